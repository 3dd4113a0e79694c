"""Lesson 09."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import columns, pairs
from ..mistakes import TOO_NARROW, two_each_way, two_noises_each_way


@exercise(
    hints=[
        "In the explorer, compare the spread of the slopes at n = 20 and at n = 80.",
        "Sxx grows in step with n, and it sits under a square root.",
    ],
    mistakes={
        (
            "square root left out",
            "That divides by the growth in n. The standard error falls with the square root of n.",
        ): lambda error, rows, new_rows: error * rows / new_rows,
        (
            "error raised by the root",
            "That is larger. More rows make the slope more certain, so the standard error falls.",
        ): lambda error, rows, new_rows: error * (new_rows / rows) ** 0.5,
        (
            "error scaled like n",
            "That grows in step with n. More rows make the slope more certain, and n acts "
            "through a square root.",
        ): lambda error, rows, new_rows: error * new_rows / rows,
        (
            "error left unchanged",
            "That is the old standard error. The noise stays the same, but more rows pin the "
            "slope down better.",
        ): lambda error, rows, new_rows: error,
        (
            "square for square root",
            "That divides by the square of the growth in n, where its square root is needed.",
        ): lambda error, rows, new_rows: error * (rows / new_rows) ** 2,
    },
    about=0.03,
)
def four_times_the_rows(error: float = 0.08, rows: float = 50, new_rows: float = 200) -> float:
    """Four times the rows gives about four times Sxx, and the square root of four is two."""
    growth = new_rows / rows
    return error / np.sqrt(growth)


@exercise(
    hints=[
        "A 95% interval reaches about two standard errors each way.",
        "Subtract 2 × 0.05 from the slope for the low end, and add it for the high end.",
    ],
    mistakes={
        (
            "one standard error each way",
            "That reaches one standard error each way, which covers only about 68%.",
        ): lambda slope, error, multiplier: (slope - error, slope + error),
        (
            "low and high swapped",
            "Those are the right ends. Give the low one first.",
        ): lambda slope, error, multiplier: (
            slope + multiplier * error,
            slope - multiplier * error,
        ),
        (
            "not centred on the slope",
            "Those are the distances. Centre them on the slope.",
        ): lambda slope, error, multiplier: (-multiplier * error, multiplier * error),
        (
            "1.96 for 2",
            "That uses 1.96 as the multiplier. It is a common choice, but this question asks "
            "for 2.",
        ): lambda slope, error, multiplier: (slope - 1.96 * error, slope + 1.96 * error),
        (
            "standard error left out",
            "That reaches the multiplier itself each way. It counts standard errors.",
        ): lambda slope, error, multiplier: (slope - multiplier, slope + multiplier),
    },
    parts=("low", "high"),
)
def interval_by_hand(
    slope: float = 0.6, error: float = 0.05, multiplier: float = 2
) -> tuple[float, float]:
    """The estimate, give or take two standard errors."""
    margin = multiplier * error
    return slope - margin, slope + margin


def _dividing_by(x: Array, y: Array, used_up: int) -> float:
    return ols(x, y).standard_errors[1] * np.sqrt((len(x) - 2) / (len(x) - used_up))


@exercise(
    hints=[
        "Estimate the noise from the residuals, which `ols(x, y).residuals` gives you.",
        "noise = √(sum of squared residuals / (n − 2)). Then divide by √Sxx.",
    ],
    cases=pairs(),
    mistakes={
        (
            "divided by n",
            "Your noise divides by n. Fitting m and b used up two rows, so divide by n − 2.",
        ): lambda x, y: _dividing_by(x, y, 0),
        (
            "divided by n − 1",
            "Your noise divides by n − 1, as for a mean. A line uses up two rows, not one.",
        ): lambda x, y: _dividing_by(x, y, 1),
        (
            "square root left out",
            "That is the square of the standard error. Take the root.",
        ): lambda x, y: _dividing_by(x, y, 2) ** 2,
        (
            "Sxx without its root",
            "That divides the noise by Sxx. Divide it by the square root of Sxx.",
        ): lambda x, y: ols(x, y).noise / np.sum((x - x.mean()) ** 2),
        (
            "noise for standard error",
            "That is the noise. Divide it by √Sxx to get the slope's error.",
        ): lambda x, y: ols(x, y).noise,
    },
)
def slope_error(x: Array, y: Array) -> float:
    """More noise makes the slope less certain. More rows, or a wider spread of x, raise Sxx and
    make it more certain."""
    residuals = ols(x, y).residuals
    noise = np.sqrt(np.sum(residuals**2) / (len(x) - 2))
    return noise / np.sqrt(np.sum((x - x.mean()) ** 2))


@exercise(
    hints=[
        "Is the question about an average, or about one person?",
        "Fit `child` on `parent`, and ask the fit for its `prediction_interval` at 71.",
    ],
    given=columns("galton", "parent", "child"),
    mistakes={
        TOO_NARROW: lambda x, y: ols(x, y).confidence_interval(71),
        (
            "x and y swapped",
            "x and y are swapped: that predicts the parents from the child.",
        ): lambda x, y: ols(y, x).prediction_interval(71),
    },
    parts=("low", "high"),
    also=[lambda x, y: two_each_way(x, y, 71), lambda x, y: two_noises_each_way(x, y, 71)],
)
def one_child() -> Array:
    """One child differs from the average child of such parents by far more than that average is
    in doubt, so this needs the prediction interval."""
    galton = load("galton")
    return ols(galton.parent, galton.child).prediction_interval(71)


@exercise(
    hints=[
        "Is the promise about the average loaf, or about the one in this wrapper?",
        "One of the two intervals shrinks to almost nothing as more loaves are weighed. Could "
        "that one hold 95 loaves in 100?",
    ],
    mistakes={
        (
            "interval for the average",
            "That is a range for the average weight. Single loaves vary around the average, so "
            "too many would fall outside it.",
        ): lambda: "confidence",
    },
    also=[lambda: "prediction interval"],
)
def range_on_the_wrapper() -> str:
    """A wrapper holds one loaf, so the range must allow for that loaf's own error."""
    return "prediction"


define_question(
    "worst_junctions",
    "A city puts cameras at the ten junctions that had the most crashes last year. This year "
    "those ten have fewer. What does that show?",
    {
        "The cameras work, since the crashes fell once they were put up.": "They may work. But "
        "the ten were picked in a bad year, so a fall was likely without them.",
        "Little: some fall was likely anyway.": "The worst ten were partly unlucky, and luck does "
        "not repeat. Compare them with equally bad junctions that got no camera.",
        "The cameras do nothing: it is all regression to the mean.": "That could explain the "
        "fall, but the cameras may have helped as well. These figures cannot separate the two.",
    },
    right=1,
)
define_question(
    "endless_rows",
    "You collect a million rows. What happens to the two bands?",
    {
        "Only the confidence band shrinks to almost nothing.": "The line becomes almost certain, "
        "but each new case still has its own error.",
        "Both shrink to almost nothing.": "More data does remove doubt about the line. It cannot "
        "remove the scatter around the line.",
        "Neither changes, as the noise is the same.": "The noise does hold the prediction band "
        "open. But it averages out of the line itself.",
    },
    right=0,
)
