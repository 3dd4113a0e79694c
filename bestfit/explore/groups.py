"""Points by group, going from one line to parallel lines to a slope for each."""

from functools import partial

import numpy as np

from bestfit.live import (
    Axis,
    Button,
    Dots,
    Explorer,
    Frame,
    Key,
    Line,
    Mark,
    Panel,
    Slider,
    Text,
    tinted,
)
from bestfit.live.marks import BEST, DATA, PLAIN, Style
from helpers.colours import GROUPS
from helpers.formatting import number
from helpers.inputs import Array, Numbers, as_columns

from .parts.build_time import at_build_time
from .parts.sample import sample, sample_note
from .scene import Scene

MODELS = ("One line", "Parallel lines", "A slope for each")
MOST_DRAWN = 2000  # the dots stand still, so there is time for more


def groups(x: Numbers, y: Numbers, group: Numbers, *, freedom: float = 1) -> Explorer:
    """`group` names each row's group. `freedom` is where the slider starts: at 0 there is one
    line, at 1 each group has its own intercept, and at 2 its own slope too."""
    scene = Scene(x, y, shift=False)
    codes, names = _levels(group, x, y)
    xs, ys = scene.all_X[:, 0], scene.all_y
    members = [np.flatnonzero(codes == code) for code in range(len(names))]
    ends = np.array([[xs[rows].min(), xs[rows].max()] for rows in members])
    for name, (low, high) in zip(names, ends, strict=True):
        if low == high:
            raise ValueError(
                f"Group {name!r} has only one value of x, so it cannot have a slope of its own. "
                "Leave it out, or join it to another group."
            )
    n = np.bincount(codes)
    x_mean, y_mean = np.bincount(codes, xs) / n, np.bincount(codes, ys) / n
    dx, dy = xs - x_mean[codes], ys - y_mean[codes]
    sxx, sxy = np.bincount(codes, dx * dx), np.bincount(codes, dx * dy)
    own, shared, overall = sxy / sxx, sxy.sum() / sxx.sum(), scene.bowl.best[0]
    least, total = np.sum((dy - own[codes] * dx) ** 2), np.sum((ys - ys.mean()) ** 2)
    gaps = ys.mean() + overall * (x_mean - xs.mean()) - y_mean  # the one line, at each centre
    styles = [Style(colour, width=3) for colour in GROUPS]
    within, reach, varies = scene.formatter.within, abs(ends).max(), np.ptp(ys) > 0

    def lines(freedom: float) -> tuple[Array, Array, Array]:
        """Each group's slope, its height above the group's centre, and the heights of its ends."""
        lift, turn = min(freedom, 1), max(freedom - 1, 0)
        slopes = (1 - lift) * overall + (lift - turn) * shared + turn * own
        off = (1 - lift) * gaps
        return slopes, off, (y_mean + off)[:, None] + slopes[:, None] * (ends - x_mean[:, None])

    y_axis = Axis.around(np.append(ys, [lines(stop)[2] for stop in range(3)]), scene.labels[1])

    def draw(e: Explorer) -> Frame:
        slopes, off, heights = lines(e.freedom)
        squares = least + n @ off**2 + sxx @ (slopes - own) ** 2
        marks: list[Mark] = [*map(Line, ends, heights, styles)]
        for name, (_, right), (_, height) in zip(names, ends, heights, strict=True):
            above = height + 0.025 * np.ptp(y_axis.ends)
            anchor = "end" if scene.x_axis.share(right) > 0.3 else "start"
            if e.freedom > 0.25:  # below that, the lines lie on one another
                marks.append(Text(right, above, PLAIN, name, anchor, halo=True))
        model = "Between models" if e.freedom % 1 else MODELS[int(e.freedom)]
        r2 = f"{max(0, 1 - squares / total):.4f}" if varies else "undefined"
        table = [
            [name, number(m, 4, within / reach), number(b, 4, within)]
            for name, m, b in zip(names, slopes, y_mean + off - slopes * x_mean, strict=True)
        ]
        return Frame(
            [marks],
            [f"{model}: R² {tinted(r2, 'score')}"],
            [["group", "slope", "intercept"], *table],
        )

    drawn = sample([xs, ys], MOST_DRAWN)
    looks = [
        DATA.but(colour=colour, square=bool(code % 2), size=6 if len(xs) > 40 else 9, opacity=0.45)
        for code, colour in enumerate(GROUPS[: len(names)])
    ]
    shown = [drawn[codes[drawn] == code] for code in range(len(names))]
    panel = Panel(
        scene.x_axis,
        y_axis,
        f"Scatter plot of {scene.labels[1]} against {scene.labels[0]}, with a line for each group.",
        [
            *(Dots(xs[rows], ys[rows], look) for rows, look in zip(shown, looks, strict=True)),
            scene.best_line(BEST.but(width=1.5)),
        ],
        note=sample_note(len(xs), most=MOST_DRAWN),
        size=(560, 340),
    )
    controls = [
        Slider("freedom", "freedom", freedom, 0, 2, 0.01),
        *(Button(model, partial(_go_to, stop)) for stop, model in enumerate(MODELS)),
    ]
    keys: list[Key] = [(Dots, look, name) for look, name in zip(looks, names, strict=True)]
    keys += [(Line, BEST, "one line for all")]
    return Explorer("One line, or one for each group?", controls, [panel], draw, keys)


def _go_to(stop: int, explorer: Explorer) -> None:
    explorer.freedom = stop


@at_build_time
def _levels(group: Numbers, x: Numbers, y: Numbers) -> tuple[Array, list[str]]:
    """Each row's group as a number, and the groups' names."""
    import pandas as pd

    if np.ndim(group) != 1:
        raise ValueError("group must be one column, such as penguins.species.")
    column = pd.Series(group)
    codes, levels = pd.factorize(column, sort=True)
    labelled = pd.Series(codes, column.index) if isinstance(group, pd.Series) else codes
    for values, name in ((x, "x"), (y, "y")):
        as_columns(labelled, values, "group", name)
    if codes.min() < 0:
        raise ValueError(
            f"Row {codes.argmin()} of group is missing. "
            "Fill it in, or drop the row from the table with .dropna()."
        )
    if not 2 <= len(levels) <= len(GROUPS):
        raise ValueError(
            f"This explorer draws 2 to {len(GROUPS)} groups, and was given {len(levels):,}. "
            "Choose another column, or keep the rows of a few groups."
        )
    return codes.astype(np.int8), [str(level) for level in levels]
