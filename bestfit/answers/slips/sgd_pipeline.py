"""The slips in reading a slope from a pipeline of a scaler and SGD (lesson 06)."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array

from ..mistakes import SCALED_UNITS
from ..quantities import centred

Column = tuple[float, ...]


@lru_cache(16)
def _fitted(x: Column, y: Column) -> tuple[float, float]:
    """SGD ends only near the best line, so the formula cannot stand in for it."""
    from sklearn.linear_model import SGDRegressor

    sgd = SGDRegressor(penalty=None, max_iter=100, tol=None, random_state=0)
    sgd.fit(np.reshape(x, (-1, 1)), y)
    return sgd.coef_[0], sgd.intercept_[0]


def _line(x: Array, y: Array) -> tuple[float, float]:
    return _fitted(tuple(x), tuple(y))


def _z(x: Array) -> Array:
    return centred(x) / x.std()


def _slope(
    x: Array,
    y: Array,
    *,
    roles: Method = lambda x, y: (x, y),
    read: Method = lambda m_z, b_z: m_z,
    convert: Method = lambda m_z, x, y: m_z / x.std(),
) -> float:
    x, y = roles(x, y)
    return convert(read(*_line(_z(x), y)), x, y)


_DIVIDE = "Divide it by the standard deviation of the input, which the scaler keeps in `scale_`."
SLOPE_SLIPS = Slips(
    _slope,
    {
        SCALED_UNITS: {"convert": lambda m_z, x, y: m_z},
        (
            "multiplied by the standard deviation",
            f"The slope is multiplied by the standard deviation. {_DIVIDE}",
        ): {"convert": lambda m_z, x, y: m_z * x.std()},
        ("divided by the variance", f"The slope is divided by the variance. {_DIVIDE}"): {
            "convert": lambda m_z, x, y: m_z / x.var()
        },
        ("divided by the mean", f"The slope is divided by the mean of the input. {_DIVIDE}"): {
            "convert": lambda m_z, x, y: m_z / x.mean()
        },
        (
            "divided by the sd of y",
            f"The slope is divided by the standard deviation of y. {_DIVIDE}",
        ): {"convert": lambda m_z, x, y: m_z / y.std()},
        ("fraction upside down", f"The standard deviation is divided by the slope. {_DIVIDE}"): {
            "convert": lambda m_z, x, y: x.std() / m_z
        },
        (
            "slope converted like a value of x",
            "Multiplying by the sd and adding the mean, as `inverse_transform` does, turns a z "
            f"into an x. But a slope is not a z. {_DIVIDE}",
        ): {"convert": lambda m_z, x, y: m_z * x.std() + x.mean()},
        (
            "slope standardised",
            f"The slope is standardised, as if it were a value of x. {_DIVIDE}",
        ): {"convert": lambda m_z, x, y: (m_z - x.mean()) / x.std()},
        ("intercept for slope", "That uses the intercept. The slope is in `coef_`."): {
            "read": lambda m_z, b_z: b_z
        },
        (
            "x and y swapped",
            "That predicts the flipper's length from the mass. The length is the input.",
        ): {"roles": lambda x, y: (y, x)},
    },
)
SLOPE_MISTAKES: Mistakes = {
    (
        "no scaler",
        "SGD was given the lengths without scaling, and it diverged. Put a `StandardScaler` "
        "before it, and fit the whole pipeline.",
    ): lambda x, y: _line(x, y)[0],
    (
        "ratio of means",
        "That is the mean mass divided by the mean length. A slope is the change in mass for one "
        "more millimetre, and the line need not pass through zero.",
    ): lambda x, y: y.mean() / x.mean(),
    (
        "prediction for slope",
        "That is the prediction for a length of 1 millimetre, which includes the intercept. The "
        "slope is how much the prediction changes for one more millimetre.",
    ): lambda x, y: np.dot(_line(_z(x), y), [(1 - x.mean()) / x.std(), 1]),
}
OF_THE_PIPELINE: Mapping[str, Method] = {
    "the mean length": lambda x, y: x.mean(),
    "the lengths' standard deviation": lambda x, y: x.std(),
    "the lengths' variance": lambda x, y: x.var(),
    "the standardised lengths": lambda x, y: _z(x),
    "the slope for each sd of length": lambda x, y: _line(_z(x), y)[0],
    "the prediction at the mean length": lambda x, y: _line(_z(x), y)[1],
    "the mean mass": lambda x, y: y.mean(),
}
