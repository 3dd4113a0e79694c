"""Name the pattern in a plot of residuals against predictions."""

from random import Random
from statistics import NormalDist

import numpy as np

from helpers.formatting import listed, number
from helpers.inputs import Array

from ..draft import Draft, one_of

STRIPS, IN_A_STRIP = 8, 10
SIZE = (420, 260)

# For each pattern: what to say if it is there, and what to say to one who sees it when it is not.
PATTERNS = {
    "curve": (
        "The residuals are on one side of 0 at both ends, and on the other side in the middle. A "
        "straight line is the wrong shape. Try adding a squared input.",
        "In a curve, the band of dots bends: its ends are on one side of 0, and its middle is on "
        "the other. This band does not bend.",
    ),
    "fan": (
        "The residuals spread much more at one end than at the other (heteroscedasticity). The "
        "line can still be right on average, but one RMSE does not describe all the rows.",
        "In a fan, the band of dots grows steadily from narrow at one end to wide at the other. "
        "This band is about equally thick at both ends.",
    ),
    "outlier": (
        "One row is far from an even band of all the others. Check that row for a mistake, and "
        "see how much the line changes without it.",
        "An outlier is one dot that is far from the pattern of all the others. No dot here is.",
    ),
    "none": (
        "The dots make a level band that is equally thick everywhere. This plot shows no problem, "
        "though it cannot show every kind. Real plots are less even than this, even when nothing "
        "is wrong.",
        "With no problem, all the dots would be in one level band that is equally thick "
        "everywhere. These are not.",
    ),
}
HINTS = [
    "Look from left to right. Does the middle of the band of dots stay near 0?",
    "Now compare the thickness of the band at its two ends. Last, look for a dot that is alone.",
]


def _even_noise(random: Random) -> Array:
    """Each strip has nearly the same errors, in a new order, so that luck makes no pattern."""
    bell = [NormalDist().inv_cdf((i + 0.5) / IN_A_STRIP) for i in range(IN_A_STRIP)]
    errors = [error for _ in range(STRIPS) for error in random.sample(bell, IN_A_STRIP)]
    return np.array([error + random.uniform(-0.2, 0.2) for error in errors])


def simulate(pattern: str, random: Random) -> tuple[Array, Array]:
    """The predictions and residuals of a least squares line, through rows with that pattern."""
    rows = STRIPS * IN_A_STRIP
    x = np.array([(row + random.random()) / rows for row in range(rows)])
    errors, sign = _even_noise(random), random.choice([-1, 1])
    if pattern == "curve":
        errors += sign * random.uniform(30, 45) * (x - 0.5) ** 2
    elif pattern == "fan":
        errors *= 0.15 + 3 * (x if sign > 0 else 1 - x)
    elif pattern == "outlier":
        errors[random.randrange(rows // 3, 2 * rows // 3)] = sign * random.uniform(8, 11)
    y = random.choice([1, 2, 5, 10]) * (random.randint(20, 60) + 40 * x + errors)
    y_hat = np.polyval(np.polyfit(x, y, 1), x)
    return y_hat, y - y_hat


def _alt_text(residuals: Array) -> str:
    """Enough numbers to find the pattern without seeing it."""
    strips = residuals.reshape(STRIPS, IN_A_STRIP)
    ranges = listed(f"{number(each.min(), 2)} to {number(each.max(), 2)}" for each in strips)
    return (
        f"Residuals against predictions, for {residuals.size} rows. In {STRIPS} equal strips from "
        f"left to right, the residuals run from {ranges}."
    )


def _picture(y_hat: Array, residuals: Array) -> str:
    # Only now, since no other topic draws.
    from bestfit.live.marks import GUIDE, RESIDUAL, Dots, Line
    from bestfit.live.panel import Axis, Panel
    from bestfit.live.standalone import image_of

    alt, reach = _alt_text(residuals), abs(residuals).max()
    x_axis = Axis.around(y_hat, "prediction ŷ", margin=0.04)
    panel = Panel(x_axis, Axis.around([-reach, reach], "residual"), alt, size=SIZE)
    marks = [Line([x_axis.low, x_axis.high], [0, 0], GUIDE), Dots(y_hat, residuals, RESIDUAL)]
    return f"<div>{image_of(panel, marks)}</div>"


def read_a_plot(random: Random) -> Draft:
    pattern = random.choice([*PATTERNS])
    replies = {name: absent for name, (_, absent) in PATTERNS.items()}
    replies[pattern] = PATTERNS[pattern][0]
    question = "A line was fitted to simulated rows. Which problem does its residual plot show?"
    draft = one_of(question, pattern, replies, HINTS)
    return draft._replace(picture=_picture(*simulate(pattern, random)))
