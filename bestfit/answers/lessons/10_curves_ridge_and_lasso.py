"""Lesson 10."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols
from helpers.maths.squared_error import mse

from ..cases import columns, pairs
from ..mistakes import R2_SWAPPED, SCORED_ON_TRAINING


@exercise(
    hints=[
        "A line, of degree 1, can pass through any two points. What about a parabola?",
        "Each coefficient buys one point, and the intercept counts as a coefficient.",
    ],
    mistakes={
        (
            "intercept not counted",
            "That would do it, but it is not the lowest: the intercept is a coefficient too.",
        ): lambda points: points,
        (
            "two coefficients too many",
            "That is one coefficient for each point and then two more.",
        ): lambda points: points + 1,
        (
            "one coefficient too few",
            "That has fewer coefficients than there are points, so it is not sure to hit them all.",
        ): lambda points: points - 2,
    },
)
def exact_degree(points: int = 8) -> int:
    """A polynomial of degree d has d + 1 coefficients, so it can be made to hit d + 1 points."""
    coefficients = points
    return coefficients - 1


@exercise(
    hints=[
        "Ridge adds alpha times the sum of the squared slopes.",
        "The intercept is left out of the penalty.",
    ],
    mistakes={
        (
            "intercept penalised",
            "That penalises the intercept too. It only sets the height, so ridge leaves it out.",
        ): lambda slopes, intercept, squared_residuals, alpha: (
            squared_residuals + alpha * (np.dot(slopes, slopes) + intercept**2)
        ),
        (
            "lasso for ridge",
            "That uses absolute values, as lasso does. Ridge squares.",
        ): lambda slopes, intercept, squared_residuals, alpha: (
            squared_residuals + alpha * np.abs(slopes).sum()
        ),
        (
            "negative squared without brackets",
            "That keeps a minus sign after squaring. In Python a negative number needs "
            "brackets: `(-4) ** 2`.",
        ): lambda slopes, intercept, squared_residuals, alpha: (
            squared_residuals + alpha * np.dot(slopes, np.abs(slopes))
        ),
        (
            "alpha left out",
            "That adds the squared slopes without multiplying them by alpha.",
        ): lambda slopes, intercept, squared_residuals, alpha: (
            squared_residuals + np.dot(slopes, slopes)
        ),
        (
            "penalty alone",
            "That is the penalty alone. Add the squared residuals.",
        ): lambda slopes, intercept, squared_residuals, alpha: alpha * np.dot(slopes, slopes),
        (
            "squared after adding",
            "That squares the sum of the slopes. Square each one, then add.",
        ): lambda slopes, intercept, squared_residuals, alpha: (
            squared_residuals + alpha * sum(slopes) ** 2
        ),
        (
            "residuals squared twice",
            "That squares the residuals' total, which is already a sum of squares.",
        ): lambda slopes, intercept, squared_residuals, alpha: (
            squared_residuals**2 + alpha * np.dot(slopes, slopes)
        ),
    },
)
def ridge_cost(
    slopes: Numbers = (3, -4), intercept: float = 5, squared_residuals: float = 10, alpha: float = 2
) -> float:
    """The cost is the misfit plus the price of the slopes."""
    slopes = np.array(slopes)
    penalty = alpha * np.sum(slopes**2)
    return squared_residuals + penalty


@exercise(
    hints=[
        "Start from your least squares slope. What should happen to it as alpha grows?",
        "Centre x and y as before, and add `alpha` to the bottom of the fraction.",
    ],
    cases=[[*pair, alpha] for pair, alpha in zip(pairs(), [2.0, 0.7, 13.5, 41.3], strict=True)],
    mistakes={
        ("alpha left out", "That is plain least squares: alpha is not used."): lambda x, y, alpha: (
            ols(x, y).slope
        ),
        (
            "variance for Sxx",
            "That adds alpha to the variance, which is a mean. Add it to Sxx, the sum.",
        ): lambda x, y, alpha: ols(x, y).slope * x.var() / (x.var() + alpha),
        ("columns not centred", "x and y are not centred."): lambda x, y, alpha: (
            x @ y / (x @ x + alpha)
        ),
        (
            "alpha taken away",
            "That takes alpha away from Sxx. Check the signs as you collect the terms in m.",
        ): lambda x, y, alpha: ols(x, y).slope * x.var() / (x.var() - alpha / len(x)),
        (
            "alpha added after dividing",
            "That adds alpha to the whole slope. It belongs in the bottom of the fraction, "
            "inside brackets.",
        ): lambda x, y, alpha: ols(x, y).slope + alpha,
        (
            "sample variance for Sxx",
            "That adds alpha to the variance, which divides by n − 1. Add it to Sxx, the sum.",
        ): lambda x, y, alpha: np.cov(x, y)[0, 1] / (x.var(ddof=1) + alpha),
    },
)
def ridge_slope(x: Array, y: Array, alpha: float) -> float:
    """Alpha enlarges the bottom of the fraction. That shrinks the slope towards zero, but never
    all the way."""
    dx, dy = x - x.mean(), y - y.mean()
    return np.sum(dx * dy) / (np.sum(dx**2) + alpha)


def _curve(degree: int, x: Array, y: Array, x_test: Array) -> Array:
    return np.polyval(np.polyfit(x, y, degree), x_test)


def _score(y: Array, y_hat: Array) -> float:
    return 1 - mse(y, y_hat) / y.var()


def _r2(degree: int, x: Array, y: Array, x_test: Array, y_test: Array) -> float:
    return _score(y_test, _curve(degree, x, y, x_test))


@exercise(
    hints=[
        "The inputs are diameter and diameter². Fit on `pizza`, and score on `pizza_test`.",
        'With the lesson\'s `polynomial(2)`, call `.fit(pizza[["diameter"]], pizza.price)`, then '
        "`.score` with the same columns of `pizza_test`.",
    ],
    given=[*columns("pizza", "diameter", "price"), *columns("pizza_test", "diameter", "price")],
    mistakes={
        R2_SWAPPED: lambda x, y, *test: _score(_curve(2, x, y, test[0]), test[1]),
        SCORED_ON_TRAINING: lambda x, y, *test: _r2(2, x, y, x, y),
        ("line for curve", "That is the straight line's score. Add diameter² as an input."): (
            lambda x, y, *test: _r2(1, x, y, *test)
        ),
        (
            "fitted on the test rows",
            "That curve was fitted to the test pizzas. Fit on `pizza`.",
        ): lambda x, y, *test: _r2(2, *test, *test),
        (
            "degree 3 for 2",
            "That is the score for degree 3. Use diameter and diameter² alone.",
        ): lambda x, y, *test: _r2(3, x, y, *test),
    },
)
def pizza_curve_r2() -> float:
    """The same two columns are made for both tables. The fit sees only the first table."""
    train, test = load("pizza"), load("pizza_test")
    fit = ols(np.column_stack([train.diameter, train.diameter**2]), train.price)
    y_hat = fit.predict(np.column_stack([test.diameter, test.diameter**2]))
    return 1 - np.mean((test.price - y_hat) ** 2) / np.var(test.price)


define_question(
    "which_is_linear",
    "Which of these can linear regression not fit as it stands?",
    {
        "ŷ = b + m₁·x + m₂·x²": "It draws a curve, but x² is only another column. Each "
        "coefficient still multiplies a known number.",
        "ŷ = b + m·√x": "A square root is not a line, but √x can be worked out before fitting.",
        "ŷ = b + x to the power m": "Here m is in the exponent, so there is no column for it to "
        "multiply.",
    },
    right=2,
)
define_question(
    "choosing_alpha",
    "How should you choose alpha?",
    {
        "Take the one with the lowest training MSE.": "That is how the slopes are chosen. For "
        "alpha it always picks 0, as any penalty worsens the training fit.",
        "By cross-validation on the training rows.": "Every score comes from rows that the fit "
        "did not see, and the test rows stay unused for the final check.",
        "Take the one with the lowest MSE on the test rows.": (
            "It is the score you care about. But once the test rows have helped to choose, "
            "their score flatters the choice."
        ),
    },
    right=1,
)
