"""Lesson 10."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..cases import columns, pairs
from ..slips import folds, penalties


@exercise(
    hints=[
        "A line, of degree 1, can pass through any two points. How many for degree 2?",
        "Each coefficient lets the curve pass through one more point. The intercept is a "
        "coefficient too.",
    ],
    mistakes={
        (
            "intercept not counted",
            "That degree is enough, but it is not the lowest: the intercept is a coefficient too.",
        ): lambda points: points,
        (
            "two coefficients too many",
            "That degree has one coefficient for each point, and two more that are not needed.",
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
        "The least squares slope is Sxy / Sxx. Add `alpha` to the bottom of that fraction.",
    ],
    cases=[[*pair, alpha] for pair, alpha in zip(pairs(), [2.0, 0.7, 13.5, 41.3], strict=True)],
    slips=penalties.SLOPE_SLIPS,
    mistakes=penalties.SLOPE_MISTAKES,
    quantities=penalties.SLOPE_QUANTITIES,
    wrong_steps=penalties.SLOPE_WRONG_STEPS,
)
def ridge_slope(x: Array, y: Array, alpha: float) -> float:
    """Alpha makes the bottom of the fraction larger. That moves the slope towards zero, but never
    exactly to zero."""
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
    """The pipeline makes the same columns for both tables. The fit sees only the first table."""
    from sklearn.linear_model import LinearRegression
    from sklearn.metrics import r2_score
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler

    # The lesson's `polynomial(2)` makes this pipeline.
    make_powers = PolynomialFeatures(2, include_bias=False)
    model = make_pipeline(StandardScaler(), make_powers, StandardScaler(), LinearRegression())

    # These lines are the exercise.
    pizza, pizza_test = load("pizza"), load("pizza_test")
    model.fit(pizza[["diameter"]], pizza.price)
    y_hat = model.predict(pizza_test[["diameter"]])
    return r2_score(pizza_test.price, y_hat)


@exercise(
    hints=[
        "Start an empty list. Each time through `for number in np.unique(fold):`, fit one line, "
        "score it, and add the score to the list. After the loop, return the list's mean.",
        "`x[fold != number]` is the x of the rows outside one fold, and `x[fold == number]` is "
        "the x of the rows inside it. Do the same for y.",
        "Fit with `ols` on the rows outside the fold. Then use its `.predict` on the x inside the "
        "fold, and find the MSE against the y inside the fold.",
    ],
    cases=folds.cases(),
    slips=folds.SLIPS,
    mistakes=folds.MISTAKES,
    quantities=folds.QUANTITIES,
    wrong_steps=folds.WRONG_STEPS,
)
def cross_validated_mse(x: Array, y: Array, fold: Array) -> float:
    """Each fold is scored once, by a line that has not seen it. `cross_val_score` runs this same
    loop."""
    scores = []
    for number in np.unique(fold):
        line = ols(x[fold != number], y[fold != number])
        y_hat = line.predict(x[fold == number])
        scores.append(np.mean((y[fold == number] - y_hat) ** 2))
    return sum(scores) / len(scores)


define_question(
    "which_is_linear",
    "Which of these can linear regression not fit in the form shown?",
    {
        "ŷ = b + m₁·x + m₂·x²": "It draws a curve, but x² is only another column. Each "
        "coefficient still multiplies a known number.",
        "ŷ = b + m·√x": "A square root is not a line, but √x can be calculated before fitting.",
        "ŷ = b + x to the power m": "Here m is a power (an exponent), so it does not multiply any "
        "column.",
    },
    right=2,
)
define_question(
    "choosing_alpha",
    "How should you choose alpha?",
    {
        "Take the one with the lowest training MSE.": "That is how the slopes are chosen. For "
        "alpha it always picks 0, because any penalty raises the training MSE.",
        "By cross-validation on the training rows.": "Every score comes from rows that the fit "
        "did not see, and the test rows stay unused for the final check.",
        "Take the one with the lowest MSE on the test rows.": (
            "The error on new rows is what matters. But after the test rows have helped to "
            "choose, their score makes the choice look better than it is."
        ),
    },
    right=1,
)
