"""Lesson 04."""

from typing import Any, Self

import numpy as np

from bestfit.checker.define import Slips, define_question, exercise
from helpers.inputs import Array, Numbers

from ..cases import floats, pairs
from ..quantities import OF_POINTS, applied_to, first_two, predictions_against_points
from ..slips import descent
from ..slips.best_line import WRONG_DEVIATIONS, WRONG_SLOPE_STEPS, prediction_slips, prediction_with


def _derivative(x: Numbers, y: Numbers, m: float, b: float, **slips: Any) -> float:
    return descent.gradient_of(x, y, m, b, **slips)[0]


@exercise(
    hints=[
        "Draw the parabola, with its bottom at m = 1. Mark m = 0.5 and m = 1.5.",
        "Both are equally far from the bottom. At 0.5 the curve falls. What does it do at "
        "1.5, and how steeply?",
    ],
    mistakes={
        (
            "sign not reversed",
            "That is the derivative on the left, where the curve falls. To the "
            "right of the bottom the curve rises.",
        ): lambda bottom, known_m, derivative, new_m: derivative,
        (
            "height for derivative",
            "That is the height of the curve there. The derivative is its slope.",
        ): lambda bottom, known_m, derivative, new_m: (
            derivative / (known_m - bottom) * (new_m - bottom) ** 2 / 2
        ),
        (
            "flat away from the bottom",
            "That is a flat tangent, which the curve has only at its bottom.",
        ): lambda bottom, known_m, derivative, new_m: 0,
        (
            "derivative in proportion to m",
            "That changes the derivative in proportion to m. It depends on how far m is from the "
            "bottom, and on which side.",
        ): lambda bottom, known_m, derivative, new_m: derivative * new_m / known_m,
        (
            "in proportion to m, and reversed",
            "That reverses the sign, but also changes the derivative in proportion to m. Its size "
            "depends on how far m is from the bottom, not from 0.",
        ): lambda bottom, known_m, derivative, new_m: -derivative * new_m / known_m,
        (
            "distance from the other point",
            "That is how much the derivative changes between the two places, which is also how "
            "much it grows when m increases by 1. The question asks for the derivative itself.",
        ): lambda bottom, known_m, derivative, new_m: (
            derivative / (known_m - bottom) * (new_m - known_m)
        ),
        (
            "change in m added",
            "That adds the change in m to the derivative. They are different things. The curve "
            "has the same shape on both sides of its bottom: use that.",
        ): lambda bottom, known_m, derivative, new_m: derivative + new_m - known_m,
        (
            "average slope from the bottom",
            "That is the curve's average slope between its bottom and the new m. The curve gets "
            "steeper between them, and the derivative is its slope at the new m itself.",
        ): lambda bottom, known_m, derivative, new_m: (
            derivative / (known_m - bottom) * (new_m - bottom) / 2
        ),
    },
    quantities={
        "the known m minus the bottom": lambda bottom, known_m, derivative, new_m: known_m - bottom,
        "the MSE at the new m": lambda bottom, known_m, derivative, new_m: (
            derivative / (known_m - bottom) * (new_m - bottom) ** 2 / 2
        ),
        "the new m's distance from the bottom": lambda bottom, known_m, derivative, new_m: (
            new_m - bottom
        ),
        "the derivative's growth for 1 of m": lambda bottom, known_m, derivative, new_m: (
            derivative / (known_m - bottom)
        ),
    },
)
def mirror_tangent(
    bottom: float = 1, known_m: float = 0.5, derivative: float = -7.5, new_m: float = 1.5
) -> float:
    """A parabola has the same shape on both sides of its bottom. Half a unit to the right, the
    curve rises as steeply as it falls half a unit to the left. The derivative is in proportion to
    the distance from the bottom."""
    growth_rate = derivative / (known_m - bottom)
    return growth_rate * (new_m - bottom)


@exercise(
    hints=[
        "Find the three residuals first: each is y minus the line's prediction.",
        "Multiply each residual by its own x. The derivative is −2 times the mean of those.",
    ],
    slips=Slips(
        _derivative,
        {
            **descent.IN_THE_PREDICTIONS,
            **descent.IN_EACH_DERIVATIVE,
            **descent.ABSOLUTE,
            (
                "sign reversed",
                "The sign is reversed. A residual is y − ŷ, and the formula starts with −2.",
            ): {"sign": 1},
            (
                "derivative for b",
                "x is missing from the products, as in the formula for b's derivative. "
                "For m, multiply each residual by its x.",
            ): {"terms": lambda x, y, e: (e, e)},
            (
                "factor of 2 left out",
                "That is the same as halving the derivative, as when it has no 2. The 2 comes "
                "from the square in the MSE.",
            ): {"two": 1},
            (
                "mean of the products alone",
                "A factor of −2 is missing. The 2 comes from the square, and the minus sign from "
                "y − ŷ.",
            ): {"two": 1, "sign": 1},
            (
                "divided by n twice",
                "There is an extra division by the number of points. A mean divides by it once.",
            ): {"average": lambda total, n: total / n**2},
            (
                "prediction for the residual",
                "The predictions are used in place of the residuals. A residual is y minus the "
                "prediction.",
            ): {"residual": lambda y, y_hat: y_hat},
            (
                "sums multiplied",
                "That is the same as multiplying the sum of x by the sum of the residuals. "
                "Multiply each residual by its own x, and then add.",
            ): {"terms": lambda x, y, e: (x.sum() * e, e)},
            (
                "last point left out",
                "The last point is missing from the sum. Every point has a product x·e.",
            ): {"terms": lambda x, y, e: ((x * e)[:-1], e)},
        },
    ),
    quantities=applied_to(lambda *numbers: numbers, descent.OF_A_GRADIENT),
    wrong_steps=applied_to(lambda *numbers: numbers, descent.WRONG_IN_A_GRADIENT),
)
def derivative_by_hand(
    x: Numbers = (1, 2, 4), y: Numbers = (4, 4, 13), m: float = 2, b: float = 1
) -> float:
    """The residuals are 1, −1 and 4, so the products x·e are 1, −2 and 16. The derivative is
    negative, so a steeper line would have a lower MSE."""
    x, y = np.array(x), np.array(y)
    e = y - (m * x + b)
    return -2 * np.mean(x * e)


@exercise(
    hints=[
        "For the best line, two sums are zero: Σe and Σx·e, where e is a residual. Calculate both.",
        "Σx·e is negative here, and the derivative is −2/n times that sum. A negative derivative "
        "means that m is too low, and a positive one means that m is too high.",
    ],
    mistakes={
        (
            "one condition taken for both",
            "The residuals do add up to zero, but that is only one of the two conditions. What "
            "does the other one, on Σx·e, say?",
        ): lambda: "right",
        (
            "tilt reversed",
            "A positive residual is a dot above the line. Draw the dots: is the line too low "
            "on the left, or on the right?",
        ): lambda: "too low",
    },
)
def judge_the_slope() -> str:
    """Σe is 0, but Σx·e is −6, so the derivative is positive and a lower m has a lower MSE.
    Mostly, the dots are above the line on the left, and below it on the right."""
    return "too high"


def _use(kind: type, x: Array, y: Array, new_x: Array) -> Any:
    model = kind()
    model.fit(x, y)
    return model.predict(new_x)


@exercise(
    hints=[
        "`fit` calculates m and b, and stores them on `self`. `predict` uses them.",
        "In `fit`, set `self.m` to Sxy / Sxx and `self.b` to ȳ − m·x̄.",
        "`predict` returns m·x + b. Write `self.m` for m, and `self.b` for b.",
    ],
    cases=[
        [*pair, new_x]
        for pair, new_x in zip(
            pairs(), floats([0, 10], [3.5], [7.2, 11.5, 20], [-4.1, 0.7, 18.3, 26.9]), strict=True
        )
    ],
    use=_use,
    slips=Slips(prediction_with, prediction_slips()),
    mistakes={
        (
            "predicted for the old x",
            "Those are predictions for the x that `fit` was given. `predict` has its own x.",
        ): lambda x, y, new_x: prediction_with(x, y, x),
        (
            "line for x from y",
            "x and y are swapped everywhere in `fit`: that line predicts x from y.",
        ): lambda x, y, new_x: prediction_with(y, x, new_x),
    },
    quantities=applied_to(first_two, OF_POINTS),
    wrong_steps=applied_to(first_two, {**WRONG_DEVIATIONS, **WRONG_SLOPE_STEPS}),
    plot=predictions_against_points,
)
class MyLine:
    """`fit` does the learning once and keeps the two numbers. `predict` needs nothing else, so
    it works on inputs that the model has never seen."""

    def fit(self, x: Array, y: Array) -> Self:
        dx, dy = x - x.mean(), y - y.mean()
        self.m = np.sum(dx * dy) / np.sum(dx**2)
        self.b = y.mean() - self.m * x.mean()
        return self

    def predict(self, x: Array) -> Array:
        return self.m * x + self.b


define_question(
    "zero_derivative",
    "At some m, the derivative of the cost curve is zero. What do you know?",
    {
        "The MSE is zero there, so the line hits every point.": (
            "Both are zeros, so they are easy to confuse. The derivative is the curve's slope, "
            "not its height."
        ),
        "The fitted line is flat.": "There are two different slopes. It is the tangent to the cost "
        "curve that is flat. The slope m can have any value.",
        "No other m gives a lower MSE, with that b.": "The curve is a parabola, and its only "
        "flat place is the bottom.",
    },
    right=2,
)
define_question(
    "how_sklearn_fits",
    "How does scikit-learn's LinearRegression find m and b?",
    {
        "It tries many lines, improving a little each time.": (
            "Much of machine learning works that way, and so does lesson 05. LinearRegression "
            "does not need to."
        ),
        "It solves the least squares problem directly.": "It uses a method from linear algebra, "
        "the SVD, and gets the same answer as our formulas.",
        "It draws the line through the two most typical points.": (
            "Two points are enough to draw a line, but least squares uses every row."
        ),
    },
    right=1,
)
