"""Lesson 08."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.fit import Fit
from helpers.maths.least_squares import ols

from ..cases import columns, floats, pairs
from ..quantities import OF_POINTS, OF_PREDICTIONS, applied_to
from ..slips import influence, residual_plot


def _house_fit(area: Array, bedrooms: Array, price: Array) -> Fit:
    return ols(np.column_stack([area, bedrooms]), price)


@exercise(
    hints=[
        "The best line passes through (x̄, ȳ). So what is the mean of its predictions?",
        "The mean residual is ȳ minus the mean prediction. The shape of the data does not matter.",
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
            "That is the intercept, which is also the mean of y − m·x. A residual subtracts the "
            "whole prediction, b included.",
        ): lambda x, y: ols(x, y).intercept,
        (
            "no brackets round the prediction",
            "That is the mean of y − m·x + b. A residual subtracts the whole prediction, so "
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
    """The point is 6 from the mean, and gives 36 of the 50 in Sxx. With a leverage this near
    1, the line follows the point almost exactly."""
    x = np.array(x)
    dx = x - x.mean()
    Sxx = np.sum(dx**2)
    return 1 / len(x) + dx[-1] ** 2 / Sxx


@exercise(
    hints=[
        "It is the formula from exercise 5, for every row at once.",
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
    """Each row gets 1/n, plus the fraction of Sxx that comes from that row. y is not used."""
    dx = x - x.mean()
    return 1 / len(x) + dx**2 / np.sum(dx**2)


@exercise(
    hints=[
        "`ols(anscombe.x3, anscombe.y3).cooks_distance` has a distance for each row. Its "
        "`.argmax()` gives the position of the largest.",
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
    """One row makes the slope steeper. In real work, find out why it is unusual before removing it,
    and report the fit both ways."""
    # The lesson already has this line.
    anscombe = load("anscombe")

    # The lines for this exercise.
    distances = ols(anscombe.x3, anscombe.y3).cooks_distance
    row = distances.argmax()  # the position of the largest
    rest = anscombe.drop(row)
    return ols(rest.x3, rest.y3).slope


@exercise(
    hints=[
        "Each row's prediction is b, plus each input times its slope. Lesson 07 used `@`.",
        "The predictions are `X @ slopes + b`. Return them first, and then y minus them.",
    ],
    cases=[
        [*floats([[1, 2], [3, 1], [4, 5]], [12, 10, 29], [2, 3]), 5],
        [*floats([[2, 0, 1], [5, 3, -2], [1, 4, 6], [0, 1, 3]], [9, -4, 20, 2], [1.5, -2, 4]), -3],
        [*floats([[6, 2], [8, 1], [10, 0], [14, 2], [18, 0]], [7, 9, 13, 17.5, 18], [1, 0.4]), 1.2],
    ],
    slips=residual_plot.POINT_SLIPS,
    mistakes=residual_plot.WRONG_POINTS,
    quantities=residual_plot.OF_THE_PLOT,
)
def residual_points(X: Array, y: Array, slopes: Array, b: float) -> tuple[Array, Array]:
    """With several inputs there is no single x to plot against. ŷ combines them all, so this one
    plot works for any number of inputs."""
    y_hat = X @ slopes + b
    return y_hat, y - y_hat


@exercise(
    hints=[
        'Fit the formula `"price ~ area + bedrooms"` with `smf.ols`, and call the result `fit`.',
        "`fit.get_influence().cooks_distance[0]` has a distance for each row. Use `np.max` on it.",
    ],
    given=columns("ames", "area", "bedrooms", "price"),
    slips=influence.LARGEST_DISTANCE_SLIPS,
    quantities={
        "the Cook's distances": lambda *given: _house_fit(*given).cooks_distance,
        "the leverages": lambda *given: _house_fit(*given).leverage,
        "the residuals": lambda *given: _house_fit(*given).residuals,
    },
)
def largest_cooks_distance() -> float:
    """It is above 1, although this is one row among nearly 3,000. The house is very large and its
    price is low. Its `sale_condition` is "Partial": it was not finished when the city last
    recorded it."""
    # The lesson already has these lines.
    import statsmodels.formula.api as smf

    ames = load("ames")

    # The lines for this exercise.
    fit = smf.ols("price ~ area + bedrooms", ames).fit()
    return np.max(fit.get_influence().cooks_distance[0])


@exercise(
    hints=[
        "Look only at the left part of the first plot. Then look only at its right part.",
        "Which changes more from left to right: the centre of the band, or its spread?",
    ],
    mistakes={
        (
            "fan read as a curve",
            "A curve makes a U or an upside-down U, so the whole band leaves 0. A few very large "
            "houses are low, but something else changes from left to right.",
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
            "When the assumptions hold, the plot is a horizontal band. Compare the left of this "
            "one with the right.",
        ): lambda: "none",
    },
    also=[lambda: "variance", lambda: "homoscedasticity", lambda: "heteroscedasticity"],
)
def diagnose_houses() -> str:
    """The residuals form a fan, which is heteroscedasticity. The model's residuals are larger, in
    dollars, for expensive houses than for cheap ones."""
    return "constant variance"


@exercise(
    hints=[
        "Look for a U, long waves, a fan, and a Q-Q plot that bends far away from its line.",
        "A real pattern does not depend on one or two dots. Hide them with a finger, and look "
        "again.",
    ],
    mistakes={
        (
            "chance read as a curve",
            "A curve puts most residuals on one side of 0 in the middle, and on the other at both "
            "ends. These are on both sides from left to right.",
        ): lambda: "linearity",
        (
            "chance read as waves",
            "A few rows together on one side is chance. Linked errors stay there for many rows.",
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
        "follows the shape of x, so a skewed x can make a skewed y with normal errors.",
        "No: normality is about the errors.": "It matters mainly when you have few rows, or give "
        "a range for one new y.",
    },
    right=2,
)
define_question(
    "who_is_missing",
    "A gym fits weight lost to hours of training. It has rows only for members who stayed, and "
    "those who lost little weight have left. The residual plots look good. Can it trust the slope?",
    {
        "No: the rows were chosen by their y.": "The members with poor results are missing, so "
        "the slope is probably biased. Residual plots often do not show who is missing.",
        "Yes: the plots would show any problem.": "The plots show only the rows that you have. "
        "They can look good when a whole kind of row is missing.",
        "Yes, if it has many rows.": "More rows that are chosen in the same way have the "
        "same bias.",
    },
    right=0,
)
