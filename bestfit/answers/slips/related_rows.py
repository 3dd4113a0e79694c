"""How the exercises on clusters and series go wrong (lesson 09d)."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import text_column
from ..quantities import OF_POINTS, applied_to, intercept, slope, sxx, sxy


def _change_slope(
    x: Array,
    y: Array,
    *,
    of_x: Method = np.diff,
    of_y: Method = np.diff,
    swapped: bool = False,
    read: Method = slope,
) -> Any:
    x, y = of_x(x), of_y(y)
    return read(y, x) if swapped else read(x, y)


def _both(changes: Method) -> dict[str, Method]:
    return {"of_x": changes, "of_y": changes}


CHANGE_SLIPS = Slips(
    _change_slope,
    {
        (
            "levels for changes",
            "The fit is to the values themselves, or to their distances from one fixed value. "
            "Subtract from each value the one before it.",
        ): _both(np.asarray),
        ("x not changed", "Only y is turned into changes. Do the same to x."): {
            "of_x": lambda x: x[1:]
        },
        ("y not changed", "Only x is turned into changes. Do the same to y."): {
            "of_y": lambda y: y[1:]
        },
        (
            "one change reversed",
            "The sign is reversed, as when x and y are subtracted in opposite orders. A change "
            "is the later value minus the earlier one.",
        ): {"of_x": lambda x: -np.diff(x), "of_y": np.diff},
        (
            "shares for changes",
            "Each value is divided by the one before. Here a change is a subtraction.",
        ): _both(lambda values: values[1:] / values[:-1]),
        (
            "first change is 0",
            "The first row is given a change of 0. It has no row before it, so leave it out.",
        ): _both(lambda values: np.diff(values, prepend=values[0])),
        (
            "first value kept",
            "The first value is counted as a change. It has no row before it, so leave it out.",
        ): _both(lambda values: np.diff(values, prepend=0)),
        (
            "last row before the first",
            "The last value is subtracted from the first, as if it came before it. In Python, "
            "position −1 is the last one. Leave the first row out.",
        ): _both(lambda values: values - np.roll(values, 1)),
        ("last change left out", "The last change is left out. n values have n − 1 changes."): (
            _both(lambda values: np.diff(values)[:-1])
        ),
        ("x and y swapped", "x and y are swapped: that fit predicts x from y."): {"swapped": True},
        ("intercept for slope", "That is the fit's intercept. Return its slope."): {
            "read": intercept
        },
        (
            "no centring",
            "That line is forced through the origin. Subtract the means first, so that the line "
            "has an intercept, which allows for a steady rise.",
        ): {"read": lambda x, y: x @ y / (x @ x)},
        (
            "mixed divisors",
            "That amounts to a covariance that divides by n − 1, over a variance that divides by "
            "n. Use the same divisor in both, or use Sxy / Sxx.",
        ): {"read": lambda x, y: np.cov(x, y)[0, 1] / x.var()},
        (
            "ratio of means",
            "That divides one mean, or total, by the other. Fit a least squares line.",
        ): {"read": lambda x, y: y.mean() / x.mean()},
        (
            "mean of ratios",
            "That is the mean of one ratio for each row. Fit one least squares line to them all.",
        ): {"read": lambda x, y: np.mean(y / x)},
        ("r for slope", "That is the correlation r, which has no units. Return the slope."): {
            "read": lambda x, y: np.corrcoef(x, y)[0, 1]
        },
    },
)
OF_CHANGES: Mapping[str, Method] = {
    "the changes in x": lambda x, y: np.diff(x),
    "the changes in y": lambda x, y: np.diff(y),
    "the mean change in x": lambda x, y: np.diff(x).mean(),
    "the mean change in y": lambda x, y: np.diff(y).mean(),
    **applied_to(
        lambda x, y: (np.diff(x), np.diff(y)),
        {"Sxy of the changes": sxy, "Sxx of the changes": sxx},
    ),
    "the slope for the values themselves, with no changes taken": OF_POINTS["the slope"],
}


def _people(person: Array) -> Array:
    return np.unique(person)


def _person_means(
    person: Array,
    values: Array,
    *,
    people: Method = _people,
    rows: Method = np.equal,
    summary: Method = lambda own, values, count: own.mean(),
) -> Array:
    count = len(_people(person))
    return np.array([summary(values[rows(person, one)], values, count) for one in people(person)])


MEAN_SLIPS = Slips(
    _person_means,
    {
        ("last person left out", "The last person is left out. `range(n)` stops before n."): {
            "people": lambda person: _people(person)[:-1]
        },
        ("first person left out", "The first person is left out. The numbers start at 0."): {
            "people": lambda person: _people(person)[1:]
        },
        (
            "a result for each row",
            "There is a result for each row, so the people are still repeated. Give one for each "
            "person: `np.unique(person)` lists each person once.",
        ): {"people": np.asarray},
        (
            "order of first rows",
            "The people are in the order of their first rows. Start with person 0, then person 1.",
        ): {"people": lambda person: [*dict.fromkeys(person)]},
        (
            "earlier people included",
            "Each result includes the rows of the people before. Start again for each person.",
        ): {"rows": np.less_equal},
        ("other people's rows", "Each result uses the other people's rows. Choose with `==`."): {
            "rows": np.not_equal
        },
        ("sum for mean", "Each person's values are added up, and not averaged."): {
            "summary": lambda own, values, count: own.sum()
        },
        (
            "divided by all rows",
            "Each sum is divided by the number of all the rows. Use that person's number of rows.",
        ): {"summary": lambda own, values, count: own.sum() / len(values)},
        (
            "divided by the people",
            "Each sum is divided by the number of people. Use that person's number of rows.",
        ): {"summary": lambda own, values, count: own.sum() / count},
        ("first row only", "Only each person's first row is used. Average all their rows."): {
            "summary": lambda own, values, count: own[0]
        },
        ("last row only", "Only each person's last row is used. Average all their rows."): {
            "summary": lambda own, values, count: own[-1]
        },
        ("median for mean", "Each result is a median. The question asks for means."): {
            "summary": lambda own, values, count: np.median(own)
        },
    },
)
OF_PEOPLE: Mapping[str, Method] = {
    "each person's number, once": lambda person, values: _people(person),
    "the number of people": lambda person, values: len(_people(person)),
    "the number of rows": lambda person, values: len(person),
    "each person's number of rows": lambda person, values: np.bincount(person),
    "each person's total": lambda person, values: np.bincount(person, values),
    "the mean of all the rows": lambda person, values: values.mean(),
}


def clustered_errors(X: Array, y: Array, names: Array, *, corrected: bool = True) -> Array:
    """statsmodels' clustered standard errors (CR1), with NumPy alone. The intercept's is first."""
    _, cluster = np.unique(names, return_inverse=True)
    design = np.column_stack([np.ones(len(y)), X])
    weights = np.linalg.pinv(design)
    residuals = y - design @ (weights @ y)
    variances = np.array([np.sum(np.bincount(cluster, row * residuals) ** 2) for row in weights])
    if corrected:
        clusters, (rows, fitted) = cluster.max() + 1, design.shape
        variances *= clusters / (clusters - 1) * (rows - 1) / (rows - fitted)
    return np.sqrt(variances)


def robust_error(X: Array, y: Array) -> np.floating:
    """HC3, for the first input's slope."""
    design = np.column_stack([np.ones(len(y)), X])
    weights = np.linalg.pinv(design)
    residuals, leverage = y - design @ (weights @ y), np.sum(design * weights.T, axis=1)
    shared = ~np.isclose(leverage, 1)  # a level's only row has no effect on this slope
    return np.linalg.norm((weights[1] * residuals)[shared] / (1 - leverage[shared]))


def _clustered_error(
    x: Array,
    y: Array,
    *,
    column: str = "neighbourhood",
    swapped: bool = False,
    corrected: bool = True,
    read: Method = lambda estimates, errors: errors[1],
) -> Any:
    if swapped:
        x, y = y, x
    errors = clustered_errors(x, y, text_column("ames", column)[: len(x)], corrected=corrected)
    return read(np.array([intercept(x, y), slope(x, y)]), errors)


def _neighbourhoods(x: Array) -> Array:
    return text_column("ames", "neighbourhood")[: len(x)]


def _with_dummies(x: Array) -> Array:
    names = _neighbourhoods(x)
    return np.column_stack([x, names[:, None] == np.unique(names)[1:]])


_AS_INPUT = (
    "That comes from a fit with `neighbourhood` as an input. Such a fit compares houses inside "
    "one neighbourhood, so it has a different slope. Keep `area` as the only input, and give the "
    "neighbourhood to `fit` as `groups`."
)
NEIGHBOURHOOD_AS_INPUT: Mistakes = {
    ("neighbourhood as an input", _AS_INPUT): (
        lambda x, y: ols(_with_dummies(x), y).standard_errors[1]
    ),
    ("neighbourhood as an input, with HC3", _AS_INPUT): (
        lambda x, y: robust_error(_with_dummies(x), y)
    ),
    (
        "neighbourhood as an input and as clusters",
        "The clusters are right, but that fit also has `neighbourhood` as an input, which gives a "
        "different slope. Keep `area` as the only input.",
    ): lambda x, y: clustered_errors(_with_dummies(x), y, _neighbourhoods(x))[1],
}
CLUSTER_SLIPS = Slips(
    _clustered_error,
    {
        **{
            (
                f"clustered by {column}",
                f"The clusters come from `{column}`. Use the column that says where a house is.",
            ): {"column": column}
            for column in ("area", "price", "building_type", "sale_condition")
        },
        (
            "x and y swapped",
            "That fit predicts area from price. In a formula, y comes before the `~`.",
        ): {"swapped": True},
        (
            "correction turned off",
            "The correction for a small number of clusters is turned off. Keep the default.",
        ): {"corrected": False},
        (
            "intercept's error",
            'The standard error that is read is the intercept\'s. Use `bse["area"]`.',
        ): {"read": lambda estimates, errors: errors[0]},
        (
            "both errors",
            'There is a standard error for the intercept too. Choose one with `bse["area"]`.',
        ): {"read": lambda estimates, errors: errors},
        ("t for error", "The number that is read is t. The standard errors are in `bse`."): {
            "read": lambda estimates, errors: estimates[1] / errors[1]
        },
        (
            "variance for error",
            "The standard error is squared, which gives a variance. `bse` has it with no square.",
        ): {"read": lambda estimates, errors: errors[1] ** 2},
    },
)
