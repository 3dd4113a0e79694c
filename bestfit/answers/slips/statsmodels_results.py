"""How an interval or a p-value from statsmodels goes wrong (lessons 09 and 09b)."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array
from helpers.maths.fit import Fit
from helpers.maths.least_squares import ols

from ..cases import columns, text_column
from ..mistakes import TOO_NARROW
from .related_rows import clustered_errors


@cache
def _penguin_fit(x_name: str = "flipper_length", y_name: str = "mass") -> Fit:
    x, y = columns("penguins", x_name, y_name)
    measured = ~np.isnan(x + y)
    return ols(x[measured], y[measured])


def _penguin_range(
    *,
    names: tuple[str, str] = ("flipper_length", "mass"),
    at: float = 210,
    level: float = 0.8,
    interval: Method = Fit.prediction_interval,
) -> Array:
    return interval(_penguin_fit(*names), at, level)


PENGUIN_SLIPS = Slips(
    _penguin_range,
    {
        TOO_NARROW: {"interval": Fit.confidence_interval},
        (
            "95% interval",
            "The interval is for 95%, which statsmodels gives unless you change `alpha`. The "
            "question asks for 80%.",
        ): {"level": 0.95},
        (
            "level for alpha",
            "The interval is for 20%. `alpha` is the share that may fall outside the interval, "
            "and not the share inside.",
        ): {"level": 0.2},
        (
            "alpha for one end",
            "The interval is for 90%. `alpha` is the share outside both ends together.",
        ): {"level": 0.9},
        (
            "alpha doubled",
            "The interval is for 60%. `alpha` is the share outside both ends together.",
        ): {"level": 0.6},
        (
            "alpha of 0.02",
            "The interval is for 98%. Check how you have written `alpha` as a decimal.",
        ): {"level": 0.98},
        (
            "x and y swapped",
            "That fit predicts flipper length from mass. In a formula, y goes before the `~`.",
        ): {"names": ("mass", "flipper_length")},
        (
            "bill for flipper",
            "That fit uses the length of the bill. The question gives the length of the flipper.",
        ): {"names": ("bill_length", "mass")},
        (
            "the lesson's x",
            "That predicts at 8, the lesson's CGPA. Use the flipper length in the question.",
        ): {"at": 8},
    },
)


def range_from_complete_rows() -> Array:
    """A right method: a plain `dropna()` first, which also removes birds of unknown sex."""
    x, y = columns("penguins", "flipper_length", "mass")
    complete = text_column("penguins", "sex") != ""
    return ols(x[complete], y[complete]).prediction_interval(210, 0.8)


def _slope_range(level: float) -> Array:
    return _penguin_fit().slope + np.array([-1, 1]) * _penguin_fit().margins(level)[1]


PENGUIN_MISTAKES: Mistakes = {
    (
        "interval for the slope",
        "That is an interval for the slope, as `conf_int` gives. A range for one penguin's mass "
        "comes from `get_prediction`.",
    ): lambda: _slope_range(0.8),
    (
        "prediction for range",
        "That is the prediction, the middle of the range. The question asks for the two ends.",
    ): lambda: _penguin_fit().predict(210),
}
PENGUIN_QUANTITIES: Mapping[str, Method] = {
    "the predicted mass": lambda: _penguin_fit().predict(210),
    "the slope": lambda: _penguin_fit().slope,
    "the noise": lambda: _penguin_fit().noise,
    "the low end of the 80% prediction interval": lambda: _penguin_range()[0],
    "the high end of the 80% prediction interval": lambda: _penguin_range()[1],
    "the 95% confidence interval for the slope": lambda: _slope_range(0.95),
}

# What each kind of standard error takes as a row's squared error.
_SQUARED_ERRORS: Mapping[str, Method] = {
    "plain": lambda fit: fit.noise**2,
    "HC0": lambda fit: fit.residuals**2,
    "HC1": lambda fit: fit.residuals**2 * len(fit.residuals) / fit.degrees_of_freedom,
    "HC2": lambda fit: fit.residuals**2 / (1 - fit.leverage),
    "HC3": lambda fit: (fit.residuals / (1 - fit.leverage)) ** 2,
}
ROBUST_KINDS = ("HC0", "HC1", "HC2", "HC3")


@cache
def _land_test(inputs: tuple[str, ...], every: int, kind: str) -> dict[str, float]:
    """The row of a summary for the last input."""
    from scipy.special import ndtr, stdtr  # the normal and t distributions

    rows = np.column_stack(columns("ames", "price", *inputs))[::every]
    X, y = rows[:, 1:], rows[:, 0]
    fit = ols(X, y)
    weights = np.linalg.pinv(X - X.mean(axis=0))[-1]  # the slope is weights @ y
    error = np.sqrt(np.sum(weights**2 * _SQUARED_ERRORS[kind](fit)))
    t = fit.slopes[-1] / error
    return {
        "estimate": fit.slopes[-1],
        "error": error,
        "t": t,
        "p": 2 * stdtr(fit.degrees_of_freedom, -abs(t)),
        "p without use_t": 2 * ndtr(-abs(t)),
    }


def land_result(
    *,
    inputs: tuple[str, ...] = ("area", "lot_area"),
    every: int = 1,
    kind: str = "HC3",
    entry: str = "p",
) -> float:
    return _land_test(inputs, every, kind)[entry]


def _clustered_land_p(*, use_t: bool) -> float:
    from scipy.special import ndtr, stdtr

    y, *inputs = columns("ames", "price", "area", "lot_area")
    names = text_column("ames", "neighbourhood")
    error = clustered_errors(np.column_stack(inputs), y, names)[-1]
    t = abs(land_result(entry="estimate")) / error
    return 2 * (stdtr(len(set(names)) - 1, -t) if use_t else ndtr(-t))


_CLUSTERED = (
    "That p allows for linked errors in each neighbourhood, as lesson 09d does. It is the better "
    "test for these houses. But this exercise treats them as independent, so allow only for the "
    "unequal spread."
)
LAND_SLIPS = Slips(
    land_result,
    {
        (
            "plain standard errors",
            "That uses the usual standard errors, which assume an equal spread. Ask `fit` for "
            "robust ones.",
        ): {"kind": "plain"},
        (
            "area left out",
            "That fits the area of the land alone. To test what it adds to `area`, the model "
            "needs both.",
        ): {"inputs": ("lot_area",)},
        (
            "the lesson's inputs kept",
            "That model also has bedrooms and fireplaces. The question has only two inputs.",
        ): {"inputs": ("area", "bedrooms", "fireplaces", "lot_area")},
        (
            "every 50th house",
            "That uses only every 50th house. The question asks for all the rows.",
        ): {"every": 50},
        ("t for p", "That gives t. The p-values are in `pvalues`."): {"entry": "t"},
        ("estimate for p", "That gives the slope. The p-values are in `pvalues`."): {
            "entry": "estimate"
        },
        ("standard error for p", "That gives the standard error. The p-values are in `pvalues`."): {
            "entry": "error"
        },
    },
)
LAND_MISTAKES: Mistakes = {
    ("clustered by neighbourhood", _CLUSTERED): lambda: _clustered_land_p(use_t=True),
    ("clustered, without use_t", _CLUSTERED): lambda: _clustered_land_p(use_t=False),
    (
        "p halved",
        "That is half of the p-value, so it counts only one side of 0. statsmodels already gives "
        "the two-sided p.",
    ): lambda: land_result() / 2,
    (
        "p doubled",
        "That is twice the p-value. statsmodels already counts both sides of 0.",
    ): lambda: land_result() * 2,
}
LAND_QUANTITIES: Mapping[str, Method] = {
    "the slope of `lot_area`": lambda: land_result(entry="estimate"),
    "the robust standard error of `lot_area`": lambda: land_result(entry="error"),
    "the robust t of `lot_area`": lambda: land_result(entry="t"),
}
