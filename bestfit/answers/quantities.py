"""The course's named quantities, and steps that are never right, for several exercises to share.

`check` compares each step of a learner's working with these. A name has to read well in
"`dx` is ..." and in "this step needs ...".
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from bestfit.checker.define import Method, Mistakes
from helpers.inputs import Array


def applied_to(arguments: Callable[..., Any], methods: Mapping[Any, Method]) -> dict[Any, Method]:
    """The same methods, for an exercise whose own arguments `arguments` turns into theirs."""

    def adapted(method: Method) -> Method:
        return lambda *numbers: method(*map(np.asarray, arguments(*numbers)))

    return {name: adapted(method) for name, method in methods.items()}


def first_two(*numbers: Any) -> tuple[Any, ...]:
    return numbers[:2]


def unchanged(value: Any) -> Any:
    return value


def centred(values: Array) -> Array:
    return values - values.mean()


def sxy(x: Array, y: Array) -> float:
    return np.dot(centred(x), centred(y))


def sxx(x: Array, y: Array) -> float:
    """It takes y too, so that it can stand wherever `sxy` does."""
    return sxy(x, x)


def slope(x: Array, y: Array) -> float:
    return sxy(x, y) / sxx(x, y)


def intercept(x: Array, y: Array) -> float:
    return y.mean() - slope(x, y) * x.mean()


# Methods of (x, y).
OF_POINTS: Mapping[str, Method] = {
    "x̄": lambda x, y: x.mean(),
    "ȳ": lambda x, y: y.mean(),
    "x − x̄": lambda x, y: centred(x),
    "y − ȳ": lambda x, y: centred(y),
    "the products (x − x̄)(y − ȳ)": lambda x, y: centred(x) * centred(y),
    "the squares (x − x̄)²": lambda x, y: centred(x) ** 2,
    "Sxy": sxy,
    "Sxx": sxx,
    "the sum of the squares (y − ȳ)²": lambda x, y: centred(y) @ centred(y),
    "the slope": slope,
    "the intercept": intercept,
    "the number of rows": lambda x, y: len(x),
    "the sum of x": lambda x, y: x.sum(),
    "the sum of y": lambda x, y: y.sum(),
    "the products x·y": lambda x, y: x * y,
    "the sum of x·y": lambda x, y: x @ y,
    "the sum of x²": lambda x, y: x @ x,
    "the squares x²": lambda x, y: x**2,
    "the squares (y − ȳ)²": lambda x, y: centred(y) ** 2,
    "x̄ − x": lambda x, y: -centred(x),
    "ȳ − y": lambda x, y: -centred(y),
    "the slope times x̄": lambda x, y: slope(x, y) * x.mean(),
    "the standard deviation of y (dividing by n − 1)": lambda x, y: y.std(ddof=1),
    "the standard deviation of y (dividing by n)": lambda x, y: y.std(),
    "the covariance (dividing by n − 1)": lambda x, y: np.cov(x, y)[0, 1],
    "the covariance (dividing by n)": lambda x, y: np.cov(x, y, ddof=0)[0, 1],
    "the variance of x (dividing by n − 1)": lambda x, y: x.var(ddof=1),
    "the variance of x (dividing by n)": lambda x, y: x.var(),
    "the variance of y (dividing by n − 1)": lambda x, y: y.var(ddof=1),
    "the variance of y (dividing by n)": lambda x, y: y.var(),
    "the standard deviation of x (dividing by n − 1)": lambda x, y: x.std(ddof=1),
    "the standard deviation of x (dividing by n)": lambda x, y: x.std(),
    "the correlation r": lambda x, y: np.corrcoef(x, y)[0, 1],
}

# Methods of (y, y_hat).
OF_PREDICTIONS: Mapping[str, Method] = {
    "the predictions ŷ": lambda y, y_hat: y_hat,
    "the residuals": lambda y, y_hat: y - y_hat,
    "ŷ − y (the residuals with their signs reversed)": lambda y, y_hat: y_hat - y,
    "the squared residuals": lambda y, y_hat: (y - y_hat) ** 2,
    "the absolute residuals": lambda y, y_hat: abs(y - y_hat),
    "the sum of the squared residuals": lambda y, y_hat: np.sum((y - y_hat) ** 2),
    "the sum of the absolute residuals": lambda y, y_hat: np.sum(abs(y - y_hat)),
    "the MSE": lambda y, y_hat: np.mean((y - y_hat) ** 2),
    "the RMSE": lambda y, y_hat: np.mean((y - y_hat) ** 2) ** 0.5,
    "the MAE": lambda y, y_hat: np.mean(abs(y - y_hat)),
    "the number of rows": lambda y, y_hat: len(y),
    "the total sum of squares": lambda y, y_hat: centred(y) @ centred(y),
    "the baseline's MSE": lambda y, y_hat: y.var(),
    "R²": lambda y, y_hat: 1 - np.mean((y - y_hat) ** 2) / y.var(),
}

# Methods of (x, y, m, b).
OF_A_LINE: Mapping[str, Method] = applied_to(lambda x, y, m, b: (y, m * x + b), OF_PREDICTIONS)
WRONG_RESIDUALS: Mistakes = {
    (
        "no brackets round the prediction",
        "That is y − m·x + b. A residual subtracts the whole prediction, b included, so check the "
        "brackets and the sign of b.",
    ): lambda x, y, m, b: y - m * x + b,
}


def line_against_points(result: Array, x: Array, y: Array, *_: Any) -> tuple[Array, ...]:
    """A `plot`, for a function that returns (m, b)."""
    ends = np.array([x.min(), x.max()])
    return x, y, ends, result[0] * ends + result[1]


def predictions_against_points(result: Array, x: Array, y: Array, new_x: Any) -> tuple[Array, ...]:
    """A `plot`, for a function that returns ŷ at each new x."""
    return x, y, np.atleast_1d(new_x), result
