"""Mistakes that several exercises share. Each is a method, so it is recognised on any data."""

import numpy as np

from bestfit.checker.define import Method, Mistakes
from helpers.inputs import Array
from helpers.maths.least_squares import ols


def on_arrays(method: Method) -> Method:
    """The same method, for a question whose columns are written as tuples."""
    return lambda *numbers: method(*map(np.array, numbers))


SLOPE_FOR_INTERCEPT = (
    "slope and intercept swapped",
    "Slope and intercept are swapped. The slope is the one that multiplies x; the intercept is the "
    "height at x = 0.",
)

# Methods of (y, y_hat).
MSE_MISTAKES: Mistakes = {
    (
        "measured from the mean",
        "That measures y from its own mean, which gives its variance. A residual measures each y "
        "from its prediction.",
    ): lambda y, y_hat: np.var(y),
    (
        "predictions measured from the mean",
        "That measures the predictions from the mean of y. A residual compares each prediction "
        "with its own y.",
    ): lambda y, y_hat: np.mean((y_hat - y.mean()) ** 2),
}


SCALED_UNITS = (
    "left in standardised units",
    "The slope is still in standardised units: it is the change for one standard deviation of x. "
    "Convert it back to the units of x.",
)
SCORED_ON_TRAINING = (
    "scored on training rows",
    "That scores the model on its training rows, which it has already seen. Score its "
    "predictions for the test rows.",
)
TOO_NARROW = (
    "confidence for prediction interval",
    "The margin is that of the confidence interval, which is for the average of many such cases. "
    "One new case has its own error as well, and needs the prediction interval.",
)
R2_SWAPPED = (
    "real and predicted values swapped",
    "The baseline comes from the predictions, as when the real values and the predictions are "
    "swapped. It should come from the real values, which go first if you use `r2_score`.",
)


def two_each_way(x: Array, y: Array, new_x: float) -> Array:
    """A right method: the prediction interval by its formula, with 2 as the multiplier."""
    fit = ols(x, y)
    leverage = 1 / len(x) + (new_x - x.mean()) ** 2 / np.sum((x - x.mean()) ** 2)
    return fit.predict(new_x) + np.array([-2, 2]) * fit.noise * np.sqrt(1 + leverage)


def two_noises_each_way(x: Array, y: Array, new_x: float) -> Array:
    """The same without the leverage, which is right when there are many rows."""
    fit = ols(x, y)
    return fit.predict(new_x) + np.array([-2, 2]) * fit.noise
