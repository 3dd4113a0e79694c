"""Lesson 10."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..cases import columns, pairs
from ..slips import penalties


@exercise(
    hints=[
        "A line, of degree 1, can pass through any two points. What about a parabola?",
        "Each coefficient lets the curve pass through one more point. The intercept is one too.",
    ],
    mistakes={
        (
            "intercept not counted",
            "That degree is enough, but it is not the lowest: the intercept is a coefficient too.",
        ): lambda points: points,
        (
            "two coefficients too many",
            "That is one coefficient for each point and then two more.",
        ): lambda points: points + 1,
        (
            "one coefficient too few",
            "That has fewer coefficients than there are points, so the curve may miss some.",
        ): lambda points: points - 2,
        (
            "straight line",
            "Degree 1 is a straight line, which is sure to pass through only two points.",
        ): lambda points: 1,
        (
            "parabola",
            "Degree 2 is a parabola, which is sure to pass through only three points.",
        ): lambda points: 2,
    },
)
def exact_degree(points: int = 8) -> int:
    """A polynomial of degree d has d + 1 coefficients, so it can pass through d + 1 points."""
    coefficients = points
    return coefficients - 1


@exercise(
    hints=[
        "Ridge adds alpha times the sum of the squared slopes.",
        "The intercept is left out of the penalty.",
    ],
    slips=penalties.COST_SLIPS,
    quantities=penalties.COST_QUANTITIES,
)
def ridge_cost(
    slopes: Numbers = (3, -4), intercept: float = 5, squared_residuals: float = 10, alpha: float = 2
) -> float:
    """The cost is the sum of the squared residuals, plus the penalty on the slopes."""
    slopes = np.array(slopes)
    penalty = alpha * np.sum(slopes**2)
    return squared_residuals + penalty


@exercise(
    hints=[
        "Start from your least squares slope. What should happen to it as alpha grows?",
        "Centre x and y as before, and add `alpha` to the bottom of the fraction.",
    ],
    cases=[[*pair, alpha] for pair, alpha in zip(pairs(), [2.0, 0.7, 13.5, 41.3], strict=True)],
    slips=penalties.SLOPE_SLIPS,
    mistakes=penalties.SLOPE_MISTAKES,
    quantities=penalties.SLOPE_QUANTITIES,
    wrong_steps=penalties.SLOPE_WRONG_STEPS,
)
def ridge_slope(x: Array, y: Array, alpha: float) -> float:
    """Alpha enlarges the bottom of the fraction. That shrinks the slope towards zero, but never
    all the way."""
    dx, dy = x - x.mean(), y - y.mean()
    return np.sum(dx * dy) / (np.sum(dx**2) + alpha)


@exercise(
    hints=[
        "The inputs are diameter and diameter². Fit on `pizza`, and score on `pizza_test`.",
        'With the lesson\'s `polynomial(2)`, call `.fit(pizza[["diameter"]], pizza.price)`, then '
        "`.score` with the same columns of `pizza_test`.",
    ],
    given=[*columns("pizza", "diameter", "price"), *columns("pizza_test", "diameter", "price")],
    slips=penalties.CURVE_SLIPS,
    mistakes=penalties.CURVE_MISTAKES,
    quantities=penalties.CURVE_QUANTITIES,
    wrong_steps=penalties.CURVE_WRONG_STEPS,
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
            "their score makes the choice look better than it is."
        ),
    },
    right=1,
)
