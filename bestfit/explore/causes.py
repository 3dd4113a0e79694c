"""A confounder, a mediator and a collider: what adjusting for each does to a slope."""

import numpy as np

from bestfit.live import (
    Area,
    Axis,
    Choice,
    Dots,
    Explorer,
    Frame,
    Key,
    Line,
    Mark,
    Panel,
    Slider,
    Text,
    Toggle,
    tinted,
)
from bestfit.live.marks import BEST, GUIDE, PLAIN, TRUTH, Style
from helpers.formatting import number
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from .scene import dots

ROWS, DIRECT = 300, 1.0
THIRD = {"confounder": "income", "mediator": "practice", "collider": "prize"}
ARROWS = {
    "confounder": [("z", "x"), ("z", "y")],
    "mediator": [("x", "z"), ("z", "y")],
    "collider": [("x", "z"), ("y", "z")],
}
PLACES = {"x": (-0.62, 0.0), "y": (0.68, 0.0), "z": (0.03, 0.7), "lottery": (-0.62, -0.62)}
CHOSEN, OTHER = BEST.but(dash=()), GUIDE.but(width=2, size=7)
SIZE = (300, 260)


def simulate(role: str, strength: float, randomise: bool, luck: Array) -> tuple[Array, ...]:
    """x, y and the third variable, z. Each is the sum of its arrows, and its own luck."""
    own_x, own_y, z, lottery = luck
    if randomise:
        x = lottery
    elif role == "confounder":
        x = own_x + strength * z
    else:
        x = own_x
    if role == "collider":
        y = DIRECT * x + own_y
        return x, y, strength * (x + y) + z
    if role == "mediator":
        z = strength * x + z
    return x, DIRECT * x + strength * z + own_y, z


def less(values: Array, z: Array) -> Array:
    """The residuals of centred values on a centred z."""
    return values - z * (z @ values) / (z @ z)


def estimate(X: Array, y: Array) -> Array:
    """For the first input: the low end of its slope's 95% interval, the slope, and the high end."""
    fit = ols(X, y)
    return fit.slopes[0] + fit.margins()[1] * np.array([-1, 0, 1])


def arrow(start: str, end: str, style: Style, label: str = "") -> list[Mark]:
    """From one name to another, stopping short of both."""
    a, b = complex(*PLACES[start]), complex(*PLACES[end])
    way = (b - a) / abs(b - a)
    gap = 0.16 if way.imag else 0.36  # a name is wider than it is tall
    tail, tip = a + gap * way, b - gap * way
    head = tip - way * np.array([0, 0.11 + 0.05j, 0.11 - 0.05j])
    shaft = np.array([tail, tip - 0.1 * way])
    outward = (a + b) / 2 - complex(0.03, 0.25)
    beside = (a + b) / 2 + 0.15 * outward / abs(outward)
    return [
        Line(shaft.real, shaft.imag, style),
        Area(head.real, head.imag, style.but(width=1, fill=1)),
        Text(beside.real, beside.imag - 0.03, PLAIN, label),
    ]


def diagram(e: Explorer) -> list[Mark]:
    names = {"x": "coaching (x)", "y": "mark (y)", "z": THIRD[e.role]}
    marks = arrow("x", "y", PLAIN.but(width=2), number(DIRECT))
    if e.randomise:
        names["lottery"] = "lottery"
        marks += arrow("lottery", "x", PLAIN.but(width=2))
    for start, end in ARROWS[e.role]:
        if e.strength and not (e.randomise and end == "x"):
            marks += arrow(start, end, PLAIN.but(width=0.5 + 1.5 * e.strength), number(e.strength))
    if e.adjust:
        across, up = PLACES["z"]
        box = np.array([[-1, 1, 1, -1], [-1, -1, 1, 1]]) * [[0.28], [0.1]] + [[across], [up]]
        marks += [Area(box[0], box[1], GUIDE), Text(across, up + 0.15, PLAIN, "held still")]
    for node, name in names.items():
        marks.append(Text(PLACES[node][0], PLACES[node][1] - 0.03, PLAIN.but(size=13), name))
    return marks


def causes() -> Explorer:
    """Simulated students. The traits are `strength`, `role`, `adjust` and `randomise`."""
    luck = np.random.default_rng(17).normal(size=(4, ROWS))
    luck -= luck.mean(axis=1, keepdims=True)
    across = Axis(-5, 5, "coaching (x)")

    def draw(e: Explorer) -> Frame:
        if not e.role:
            raise ValueError(f"Choose a role: {', '.join(THIRD)}.")
        x, y, z = simulate(e.role, e.strength, e.randomise, luck)
        estimates = {False: estimate(x, y), True: estimate(np.column_stack([x, z]), y)}
        indirect = e.strength**2 if e.role == "mediator" else 0
        truth, third = DIRECT + indirect, THIRD[e.role]
        low, slope, high = (f"{value:z.2f}".replace("-", "−") for value in estimates[e.adjust])

        scatter: list[Mark] = [dots(less(x, z), less(y, z)) if e.adjust else dots(x, y)]
        scatter.append(Line(across.ends, truth * across.ends, TRUTH))
        scatter.append(Line(across.ends, estimates[e.adjust][1] * across.ends, CHOSEN))
        if e.adjust:
            scatter.append(Text(0, 7.4, PLAIN, f"minus what {third} predicts", halo=True))
        ranges: list[Mark] = [Line([truth, truth], [0, 3], TRUTH)]
        for adjusted, name, height in [(False, "not adjusted", 2), (True, "adjusted", 1)]:
            style = CHOSEN if adjusted == e.adjust else OTHER
            ends, middle = estimates[adjusted][::2], estimates[adjusted][1]
            ranges += [Line(ends, [height, height], style), Dots(middle, height, style)]
            ranges.append(Text(middle, height + 0.2, PLAIN, name, halo=True))

        parts = f": {number(DIRECT)} directly, and {indirect:.2f} through {third}"
        return Frame(
            [diagram(e), scatter, ranges],
            [
                f"{'Adjusted' if e.adjust else 'Not adjusted'} for {third}, the slope is "
                f"{tinted(slope, 'score')} (95% interval {low} to {high})",
                f"The true effect of coaching is {truth:.2f}{parts if indirect else ''}",
            ],
        )

    panels = [
        Panel(
            Axis(-1.05, 1.05),
            Axis(-0.8, 1.05),
            "Arrows from cause to effect, between coaching, the mark and a third variable.",
            title="What causes what",
            size=SIZE,
            bare=True,
            rigid=True,
        ),
        Panel(
            across,
            Axis(-9, 9, "mark (y)"),
            "Scatter plot of mark against coaching, with the fitted slope and the true effect.",
            title=f"{ROWS} simulated students",
            size=SIZE,
        ),
        Panel(
            Axis(-1.2, 3.7, "slope of coaching"),
            Axis(0.3, 2.8, ticks=[]),
            "The slope and its interval, adjusted and not, beside the true effect.",
            title="Estimate and truth",
            size=SIZE,
        ),
    ]
    controls = [
        Slider("strength", "strength", 1, 0, 1.2, 0.05),
        Choice("role", "third variable", "confounder", list(THIRD)),
        Toggle("adjust", "adjust for it"),
        Toggle("randomise", "randomise x"),
    ]
    keys: list[Key] = [(Line, CHOSEN, "your estimate"), (Line, TRUTH, "the true effect")]
    return Explorer("Adjust for it, or not?", controls, panels, draw, keys)
