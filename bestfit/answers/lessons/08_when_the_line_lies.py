"""Lesson 08."""

import numpy as np

from bestfit.checker.define import Method, Mistakes, define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..cases import columns, pairs


def _centred(x: Array) -> Array:
    return x - x.mean()


def _for_last_row(method: Method) -> Method:
    return lambda x: method(np.array(x))[-1]


_LEVERAGE_MISTAKES: Mistakes = {
    (
        "1/n left out",
        "The 1/n is missing. Even a point at x̄ has some pull, on the intercept.",
    ): lambda x: _centred(x) ** 2 / np.sum(_centred(x) ** 2),
    (
        "variance for Sxx",
        "That divides by the variance. Sxx is the sum of the squares, not their mean.",
    ): lambda x: 1 / len(x) + _centred(x) ** 2 / x.var(),
    (
        "distance not squared",
        "The distance from x̄ is not squared on top of the fraction.",
    ): lambda x: 1 / len(x) + _centred(x) / np.sum(_centred(x) ** 2),
    (
        "x not centred",
        "x is not centred. Leverage measures the distance from x̄, not from 0.",
    ): lambda x: 1 / len(x) + x**2 / (x @ x),
}


@exercise(
    hints=[
        "Look back at what setting the derivative for b to zero told us in lesson 04.",
        "That result used nothing about the shape of the data.",
    ],
    given=columns("anscombe", "x2", "y2"),
    mistakes={
        (
            "MSE for mean residual",
            "That is the mean of their squares. The residuals themselves have signs.",
        ): lambda x, y: np.mean(ols(x, y).residuals ** 2),
        (
            "MAE for mean residual",
            "That is the mean of their sizes. Keep the signs.",
        ): lambda x, y: np.mean(abs(ols(x, y).residuals)),
        (
            "noise for mean residual",
            "That is the noise, the typical size of a residual. The residuals themselves have "
            "signs.",
        ): lambda x, y: ols(x, y).noise,
    },
)
def curved_residual_mean() -> float:
    """Least squares with an intercept always makes the residuals average zero, however wrong the
    model is. So the average tells you nothing, and you have to plot them."""
    return 0


@exercise(
    hints=["Find x̄, then the four deviations and Sxx.", "x̄ = 4 and Sxx = 9 + 4 + 1 + 36."],
    mistakes={
        **{text: _for_last_row(method) for text, method in _LEVERAGE_MISTAKES.items()},
        (
            "Sxx not centred",
            "That divides by the sum of x². Sxx adds up the squared distances from x̄.",
        ): lambda x: 1 / len(x) + (x[-1] - np.mean(x)) ** 2 / np.dot(x, x),
        (
            "first row for last",
            "That is the leverage of the first row. The question asks for the last.",
        ): lambda x: 1 / len(x) + (x[0] - np.mean(x)) ** 2 / (len(x) * np.var(x)),
    },
)
def leverage_by_hand(x: Numbers = (1, 2, 3, 10)) -> float:
    """The point is 6 from the mean, and supplies 36 of the 50 in Sxx. With a leverage this near
    1, the line goes almost wherever the point goes."""
    x = np.array(x)
    dx = x - x.mean()
    Sxx = np.sum(dx**2)
    return 1 / len(x) + dx[-1] ** 2 / Sxx


@exercise(
    hints=[
        "It is the formula from the last exercise, for every row at once.",
        "With `dx = x - x.mean()`, Sxx is `np.sum(dx ** 2)`.",
    ],
    cases=[[x] for x, _ in pairs()],
    mistakes=_LEVERAGE_MISTAKES,
)
def leverage(x: Array) -> Array:
    """Each row gets an equal share, 1/n, plus its share of Sxx. y plays no part."""
    dx = x - x.mean()
    return 1 / len(x) + dx**2 / np.sum(dx**2)


@exercise(
    hints=[
        "`fit.cooks_distance.argmax()` gives the position of the most influential row.",
        "`anscombe.drop(row)` is the table without it. Fit `x3` and `y3` again on that.",
    ],
    given=columns("anscombe", "x3", "y3"),
    mistakes={
        ("no row dropped", "That is the slope with every row still in."): lambda x, y: (
            ols(x, y).slope
        ),
        (
            "largest x dropped",
            "That is the slope without the row with the largest x. It has high leverage, but "
            "another row has more influence.",
        ): lambda x, y: ols(x[x < x.max()], y[x < x.max()]).slope,
        (
            "positions counted from 1",
            "That is the slope after `anscombe.drop(3)`, which leaves out the fourth row. "
            "Positions count from 0.",
        ): lambda x, y: ols(np.delete(x, 3), np.delete(y, 3)).slope,
        (
            "first row dropped",
            "That is the slope without the first row, as in the question's example. Find the "
            "row with the largest Cook's distance.",
        ): lambda x, y: ols(x[1:], y[1:]).slope,
    },
)
def without_the_outlier() -> float:
    """One row holds the slope up. In real work, find out why it is odd before dropping it, and
    report the fit both ways."""
    anscombe = load("anscombe")
    row = ols(anscombe.x3, anscombe.y3).cooks_distance.argmax()
    rest = anscombe.drop(row)
    return ols(rest.x3, rest.y3).slope


@exercise(
    hints=[
        "Cover all but the left third of the first plot, then all but the right third.",
        "Does the middle of the band move most, or its height from top to bottom?",
    ],
    mistakes={
        (
            "fan read as a curve",
            "A broken line shows as a U or an arch, with the whole band leaving 0. A few huge "
            "houses do sit low, but something else changes all the way across.",
        ): lambda: "linearity",
        (
            "row order read",
            "These errors are linked too, but it takes the second plot to show that.",
        ): lambda: "independence",
        (
            "Q-Q plot read",
            "The Q-Q plot does bend, but the question is about the first plot.",
        ): lambda: "normality",
        (
            "fan missed",
            "A healthy plot is a level band. Compare the left of this one with the right.",
        ): lambda: "none",
    },
    also=[lambda: "variance", lambda: "homoscedasticity"],
)
def diagnose_houses() -> str:
    """The residuals open like a fan: the model misses dear houses by more dollars than cheap ones.
    So the usual give-or-take on its slope cannot be trusted."""
    return "constant variance"


@exercise(
    hints=[
        "Look for a U, long waves, a fan, and a Q-Q plot that curls well away from its line.",
        "A real pattern would survive covering any two dots with your fingers.",
    ],
    mistakes={
        (
            "chance read as a curve",
            "A curve puts most residuals on one side of 0 in the middle, and on the other at both "
            "ends. These are on both sides all the way across.",
        ): lambda: "linearity",
        (
            "chance read as waves",
            "Short runs turn up by chance. Linked errors stay on one side for long stretches.",
        ): lambda: "independence",
        (
            "chance read as a fan",
            "A band looks taller where it has more dots. A fan widens steadily towards one end.",
        ): lambda: "constant variance",
        (
            "chance read as skew",
            "With 40 rows, even normal errors wobble about the line, most of all at the ends.",
        ): lambda: "normality",
    },
)
def diagnose_students() -> str:
    """These students were simulated from a straight line, with independent, normal errors of one
    spread. Every bump that you saw is chance. Small samples always have some."""
    return "none"


define_question(
    "what_must_be_normal",
    "A histogram of your x is strongly skewed. Is an assumption broken?",
    {
        "Yes: x must be normal.": "Many checklists say so. The model assumes nothing about the "
        "shape of x, which can even be all zeros and ones.",
        "No, but y must be normal.": "Nearer, as the errors are part of y. But y also carries the "
        "shape of x, so a skewed x can make a skewed y with normal errors.",
        "No: normality is about the errors.": "And even there it matters only for intervals and "
        "tests.",
    },
    right=2,
)
define_question(
    "what_a_fan_spoils",
    "The residuals fan out as ŷ grows. What is spoiled?",
    {
        "The slope, which is too steep on average.": (
            "The wide end looks as if it should drag the line. It drags up as often as down, so "
            "the slope is right on average."
        ),
        "The usual give-or-take on the slope.": "Standard errors, and the intervals built on "
        "them, assume one spread everywhere.",
        "Nothing at all, provided that R² is high.": (
            "A high R² is reassuring, but it measures the size of the residuals and is blind to "
            "their pattern."
        ),
    },
    right=1,
)
define_question(
    "wide_but_honest",
    "Two inputs have a VIF of 20, and every assumption holds. How many of the 95% intervals for "
    "their slopes hold the truth?",
    {
        "About 95%, but they are wide.": "The slopes vary a lot from sample to sample, and the "
        "give-or-take grows to match.",
        "Far fewer, until one input is dropped.": "Many checklists say so. But the give-or-take "
        "allows for the overlap, and dropping an input that matters biases the other's slope.",
        "All, as they are so wide.": "They are wider, but the slopes stray further by just as "
        "much.",
    },
    right=0,
)
