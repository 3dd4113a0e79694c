"""Lesson 04."""

from typing import Any, Self

import numpy as np

from bestfit.checker.define import Method, define_question, exercise
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..cases import floats, pairs
from ..mistakes import SLOPE_FOR_INTERCEPT, slope_mistakes, uphill
from ..quantities import OF_POINTS, applied_to, first_two, predictions_against_points


def _derivatives(x: Numbers, y: Numbers, m: float, b: float) -> Array:
    return uphill(np.array(x), np.array(y), m, b)


@exercise(
    hints=[
        "Sketch the parabola, with its bottom at m = 1. Mark m = 0.5 and m = 1.5.",
        "The two places are mirror images. One tangent goes down; what does the other do?",
    ],
    mistakes={
        (
            "sign not reversed",
            "That is the derivative on the left. It is as steep as that, but right of the "
            "bottom the curve is climbing.",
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
            "That scales the derivative in proportion to m. It depends on how far m is from the "
            "bottom, and on which side.",
        ): lambda bottom, known_m, derivative, new_m: derivative * new_m / known_m,
    },
)
def mirror_tangent(
    bottom: float = 1, known_m: float = 0.5, derivative: float = -7.5, new_m: float = 1.5
) -> float:
    """A parabola is symmetric about its bottom. Half a unit to the right, the curve climbs as
    steeply as it falls half a unit to the left. The derivative grows in step with the
    distance from the bottom."""
    steepening = derivative / (known_m - bottom)
    return steepening * (new_m - bottom)


@exercise(
    hints=[
        "Find the three residuals first: each is y minus the line's prediction.",
        "Multiply each residual by its own x. The derivative is −2 times the mean of those.",
    ],
    mistakes={
        (
            "sign reversed",
            "The sign is reversed. A residual is y − ŷ, and the formula starts with −2.",
        ): lambda x, y, m, b: -_derivatives(x, y, m, b)[0],
        (
            "derivative for b",
            "That is the derivative as b changes. For m, multiply each residual by its x.",
        ): lambda x, y, m, b: _derivatives(x, y, m, b)[1],
        (
            "sum for mean",
            "That is −2 times the sum. Divide by the number of points as well.",
        ): lambda x, y, m, b: len(x) * _derivatives(x, y, m, b)[0],
        (
            "factor of 2 left out",
            "That is half of the derivative. The mean of x·e is multiplied by −2.",
        ): lambda x, y, m, b: _derivatives(x, y, m, b)[0] / 2,
        (
            "mean of the products alone",
            "That is the mean of x·e. Multiply it by −2.",
        ): lambda x, y, m, b: _derivatives(x, y, m, b)[0] / -2,
        (
            "intercept left out",
            "Those residuals leave out b. The prediction is m·x + b.",
        ): lambda x, y, m, b: _derivatives(x, y, m, 0)[0],
    },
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
        "The best line needs two sums to be zero: Σe and Σx·e. Work out both.",
        "Σx·e is negative here. What sign does that give the derivative as m changes?",
    ],
    mistakes={
        (
            "one condition taken for both",
            "The residuals do add up to zero, but that is only one of the two conditions. Work "
            "out Σx·e as well.",
        ): lambda: "right",
        (
            "tilt reversed",
            "A positive residual is a dot above the line. Sketch the dots: is the line too low "
            "on the left, or on the right?",
        ): lambda: "too low",
    },
)
def judge_the_slope() -> str:
    """Σe is 0, but Σx·e is −6, so the derivative is positive and a lower m costs less. On the
    whole, the dots are above the line on the left, and below it on the right."""
    return "too high"


def _use(kind: type, x: Array, y: Array, new_x: Array) -> Any:
    model = kind()
    model.fit(x, y)
    return model.predict(new_x)


def _predicting(slope: Method) -> Method:
    return lambda x, y, new_x: y.mean() + slope(x, y) * (new_x - x.mean())


@exercise(
    hints=[
        "`fit` works out m and b and stores them on `self`. `predict` reads them back.",
        "In `fit`, set `self.m` to Sxy / Sxx and `self.b` to ȳ − m·x̄.",
        "`predict` is one line: the equation, with `self.m` and `self.b`.",
    ],
    cases=[
        [*pair, new_x]
        for pair, new_x in zip(
            pairs(), floats([0, 10], [3.5], [7.2, 11.5, 20], [-4.1, 0.7, 18.3, 26.9]), strict=True
        )
    ],
    use=_use,
    mistakes={
        **{text: _predicting(slope) for text, slope in slope_mistakes().items()},
        SLOPE_FOR_INTERCEPT: lambda x, y, new_x: ols(x, y).intercept * new_x + ols(x, y).slope,
        (
            "intercept left out",
            "The slope is right, but the predictions leave out the intercept.",
        ): lambda x, y, new_x: ols(x, y).slope * new_x,
    },
    quantities=applied_to(first_two, OF_POINTS),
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
            "Both are zeros, so they are easy to mix up. The derivative is the curve's slope, "
            "not its height."
        ),
        "The fitted line is flat.": "There are two slopes in play. It is the tangent to the cost "
        "curve that is flat; m can be anything.",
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
            "Much of machine learning works that way, and so does the next lesson. "
            "LinearRegression has no need to."
        ),
        "It solves the least squares problem directly.": "It uses a method from linear algebra, "
        "the SVD, and gets the same answer as our formulas.",
        "It draws the line through the two most typical points.": (
            "Two points do fix a line, but least squares uses every row."
        ),
    },
    right=1,
)
