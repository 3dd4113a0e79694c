"""Lesson 08."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..cases import columns, pairs
from ..quantities import OF_POINTS, OF_PREDICTIONS, applied_to
from ..slips import influence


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
        (
            "RMSE for mean residual",
            "That is the RMSE, which is also the standard deviation of the residuals. It measures "
            "their size. Their mean keeps the signs.",
        ): lambda x, y: ols(x, y).residuals.std(),
        (
            "sum of squares for mean residual",
            "That is the sum of their squares. The question asks for the mean of the residuals "
            "themselves, with their signs.",
        ): lambda x, y: np.sum(ols(x, y).residuals ** 2),
        (
            "sum of sizes for mean residual",
            "That is the sum of their sizes. The question asks for their mean, with the signs "
            "kept.",
        ): lambda x, y: np.sum(abs(ols(x, y).residuals)),
        (
            "residuals not averaged",
            "Those are the residuals, one for each row. The question asks for their mean.",
        ): lambda x, y: ols(x, y).residuals,
        (
            "median for mean",
            "That is the median of the residuals. The question asks for their mean.",
        ): lambda x, y: np.median(ols(x, y).residuals),
        (
            "largest residual",
            "That is the largest residual. The question asks for the mean of them all.",
        ): lambda x, y: ols(x, y).residuals.max(),
        (
            "mean of y for mean residual",
            "That is the mean of y, which is also the mean of the predictions. A residual is the "
            "difference, y − ŷ.",
        ): lambda x, y: y.mean(),
        (
            "rounded line used",
            "That is the mean residual for the rounded line, ŷ = 3 + 0.5·x. The question is about "
            "the exact least squares line.",
        ): lambda x, y: np.mean(y - (3 + 0.5 * x)),
        (
            "intercept left out",
            "That is the intercept, which is also the mean of y − m·x. A residual takes away the "
            "whole prediction, b included.",
        ): lambda x, y: ols(x, y).intercept,
        (
            "no brackets round the prediction",
            "That is the mean of y − m·x + b. A residual takes away the whole prediction, so "
            "check the brackets and the sign of b.",
        ): lambda x, y: 2 * ols(x, y).intercept,
    },
    quantities={**OF_POINTS, **applied_to(lambda x, y: (y, ols(x, y).predict(x)), OF_PREDICTIONS)},
)
def curved_residual_mean() -> float:
    """Least squares with an intercept always makes the residuals average zero, however wrong the
    model is. So the average tells you nothing, and you have to plot them."""
    return 0


@exercise(
    hints=["Find x̄, then the four deviations and Sxx.", "x̄ = 4 and Sxx = 9 + 4 + 1 + 36."],
    slips=influence.LAST_LEVERAGE_SLIPS,
    mistakes={
        (
            "equal share only",
            "That is 1/n alone, the leverage of a row at x̄. Add this row's share of Sxx.",
        ): lambda x: 1 / len(x),
        (
            "row left out of x̄ and Sxx",
            "That measures the last row against the other rows only. x̄ and Sxx come from all the "
            "rows, this one included.",
        ): lambda x: 1 / len(x) + (x[-1] - np.mean(x[:-1])) ** 2 / ((len(x) - 1) * np.var(x[:-1])),
        (
            "share of the sum of x",
            "That is the row's share of the sum of x. Leverage depends on its squared distance "
            "from x̄, as a share of Sxx.",
        ): lambda x: x[-1] / np.sum(x),
        (
            "distance for leverage",
            "That is the row's distance from x̄. Leverage is 1/n plus the square of that distance "
            "as a share of Sxx.",
        ): lambda x: x[-1] - np.mean(x),
    },
    quantities=applied_to(lambda x: [x], influence.OF_LEVERAGE),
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
    slips=influence.LEVERAGE_SLIPS,
    mistakes={
        (
            "squares added up on top",
            "That is one number, 1/n + 1, as when the squared distances are added up on top of "
            "the fraction too. Each row has its own squared distance on top.",
        ): lambda x: 1 / len(x) + 1,
    },
    wrong_steps=influence.WRONG_DISTANCES,
    quantities=influence.OF_LEVERAGE,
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
    slips=influence.OUTLIER_SLIPS,
    mistakes={
        (
            "position for slope",
            "That is the position of the row to leave out. The question asks for the slope of "
            "the fit without that row.",
        ): lambda x, y: ols(x, y).cooks_distance.argmax(),
        (
            "Cook's distance for slope",
            "That is the largest Cook's distance. The question asks for the slope of the fit "
            "without the row that has it.",
        ): lambda x, y: ols(x, y).cooks_distance.max(),
        (
            "change for slope",
            "That is how far the slope falls. The question asks for the new slope itself.",
        ): lambda x, y: ols(x, y).slope - without_the_outlier(),
    },
    quantities={
        "the Cook's distances": influence.cooks_distances,
        "the leverages": lambda x, y: ols(x, y).leverage,
        "the residuals with every row in": lambda x, y: ols(x, y).residuals,
    },
)
def without_the_outlier() -> float:
    """One row makes the slope steeper. In real work, find out why it is unusual before dropping it,
    and report the fit both ways."""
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
            "A curve shows as a U or an arch, with the whole band leaving 0. A few huge "
            "houses do sit low, but something else changes all the way across.",
        ): lambda: "linearity",
        (
            "row order read",
            "These errors are linked too, but only the second plot shows that.",
        ): lambda: "independence",
        (
            "Q-Q plot read",
            "The Q-Q plot does bend, but the question is about the first plot.",
        ): lambda: "normality",
        (
            "fan missed",
            "When all is well, the plot is a level band. Compare the left of this one with the "
            "right.",
        ): lambda: "none",
    },
    also=[lambda: "variance", lambda: "homoscedasticity"],
)
def diagnose_houses() -> str:
    """The residuals open like a fan: the model misses expensive houses by more dollars than cheap
    ones. So the usual give-or-take on its slope cannot be trusted."""
    return "constant variance"


@exercise(
    hints=[
        "Look for a U, long waves, a fan, and a Q-Q plot that curls well away from its line.",
        "A real pattern is still there when you cover any two dots.",
    ],
    mistakes={
        (
            "chance read as a curve",
            "A curve puts most residuals on one side of 0 in the middle, and on the other at both "
            "ends. These are on both sides all the way across.",
        ): lambda: "linearity",
        (
            "chance read as waves",
            "Short runs appear by chance. Linked errors stay on one side for long stretches.",
        ): lambda: "independence",
        (
            "chance read as a fan",
            "A band looks taller where it has more dots. A fan widens steadily towards one end.",
        ): lambda: "constant variance",
        (
            "chance read as skew",
            "With 40 rows, even normal errors lie a little off the line, most of all at the ends.",
        ): lambda: "normality",
    },
)
def diagnose_students() -> str:
    """These students were simulated from a straight line, with independent, normal errors of one
    spread. Every pattern that you saw is chance. Small samples always have some."""
    return "none"


define_question(
    "what_must_be_normal",
    "A histogram of your x is strongly skewed. Is an assumption broken?",
    {
        "Yes: x must be normal.": "Many checklists say so. The model assumes nothing about the "
        "shape of x, which can even be all zeros and ones.",
        "No, but y must be normal.": "That is closer, as the errors are part of y. But y also "
        "carries the shape of x, so a skewed x can make a skewed y with normal errors.",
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
            "A high R² is reassuring, but it measures the size of the residuals and ignores "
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
        "All, as they are so wide.": "They are wider, but the slopes vary more, by just as much.",
    },
    right=0,
)
