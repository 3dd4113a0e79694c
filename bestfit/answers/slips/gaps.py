"""How a slope from columns with gaps goes wrong."""

from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.datasets import EXAMPLE
from helpers.inputs import Array

from ..quantities import OF_POINTS, applied_to, intercept, slope, sxx, sxy

if TYPE_CHECKING:
    import pandas as pd


def _complete(x: Array, y: Array) -> tuple[Array, Array]:
    keep = ~np.isnan(x) & ~np.isnan(y)
    return x[keep], y[keep]


def _filled_with(value: Method) -> Method:
    return lambda *columns: [np.nan_to_num(each, nan=value(each)) for each in columns]


def _slope(
    x: Array, y: Array, *, rows: Method = _complete, swapped: bool = False, fit: Method = slope
) -> float:
    x, y = rows(x, y)
    return fit(y, x) if swapped else fit(x, y)


_SLIPS: dict[tuple[str, str], dict[str, Any]] = {
    (
        "gaps filled with 0",
        "The gaps count as 0, which invents points that were never measured. Leave those rows out.",
    ): {"rows": _filled_with(lambda column: 0)},
    (
        "gaps filled with the mean",
        "Rows with a gap still count, as if each gap held its column's mean. Filling the gaps "
        "does that, and so does using `np.nanmean` with `np.nansum`. Leave those rows out first.",
    ): {"rows": _filled_with(np.nanmean)},
    (
        "gaps filled with the median",
        "The gaps are filled with the median, which invents points. Leave those rows out.",
    ): {"rows": _filled_with(np.nanmedian)},
    ("x and y swapped", "x and y are swapped: that fit predicts the input from the output."): {
        "swapped": True
    },
    ("intercept for slope", "That gives the intercept. The slope is what multiplies x."): {
        "fit": intercept
    },
    ("slope and intercept", "That gives the intercept as well. Give the slope alone."): {
        "fit": lambda x, y: (slope(x, y), intercept(x, y))
    },
    (
        "correlation for slope",
        "That gives the correlation, which has no units. The slope is the change in y for each "
        "unit of x.",
    ): {"fit": lambda x, y: np.corrcoef(x, y)[0, 1]},
    (
        "columns not centred",
        "The slope has no centring, which is right only for a line with no intercept. "
        "The line needs an "
        "intercept, so each column is measured from its mean.",
    ): {"fit": lambda x, y: x @ y / (x @ x)},
    (
        "mixed divisors, slope too steep",
        "The slope has an extra factor of n/(n − 1), as when the covariance divides by n − 1, "
        "like `np.cov`, and the variance by n, like `np.var`. Give both the same divisor.",
    ): {"fit": lambda x, y: np.cov(x, y)[0, 1] / x.var()},
    (
        "ratio of means",
        "That divides the mean of y by the mean of x. A slope says how y changes as x changes, "
        "so it needs a fitted line.",
    ): {"fit": lambda x, y: y.mean() / x.mean()},
}
GAP_SLIPS = Slips(
    _slope,
    {
        **_SLIPS,
        (
            "mean of ratios",
            "That averages y ÷ x. A slope says how y changes as x changes, so it needs a fitted "
            "line.",
        ): {"fit": lambda x, y: np.mean(y / x)},
        (
            "gaps dropped separately",
            "The gaps were dropped from each column separately, so an x can be matched with the "
            "y of another row. Drop whole rows.",
        ): {"rows": lambda x, y: (x[~np.isnan(x)], y[~np.isnan(y)])},
    },
)


def _means_from_every_row(x: Array, y: Array) -> float:
    dx, dy = _complete(x - np.nanmean(x), y - np.nanmean(y))
    return dx @ dy / (dx @ dx)


def _variance_from_every_row(x: Array, y: Array, *, top: int, bottom: int) -> float:
    """`top` and `bottom` are the `ddof` of the covariance and of the variance."""
    return np.cov(*_complete(x, y), ddof=top)[0, 1] / np.nanvar(x, ddof=bottom)


def _sxx_from_every_row(x: Array, y: Array) -> float:
    return sxy(*_complete(x, y)) / sxx(x[~np.isnan(x)], y)


_OTHER_ROWS = (
    "The top of the fraction uses only the complete rows, but the bottom also uses each x whose y "
    "is missing. Leave out the rows with a gap first, so that both use the same rows."
)
_FROM_OTHER_ROWS: Mistakes = {
    ("variance from other rows", _OTHER_ROWS): partial(_variance_from_every_row, top=1, bottom=1),
    ("variance from other rows, dividing by n", _OTHER_ROWS): partial(
        _variance_from_every_row, top=0, bottom=0
    ),
    (
        "variance from other rows, with mixed divisors",
        f"{_OTHER_ROWS} Also, the covariance divides by n − 1 and the variance by n. Give both the "
        "same divisor.",
    ): partial(_variance_from_every_row, top=1, bottom=0),
    ("Sxx from other rows", _OTHER_ROWS): _sxx_from_every_row,
}
GAP_MISTAKES: Mistakes = {
    **_FROM_OTHER_ROWS,
    (
        "means taken before dropping",
        "The means include values from rows that are then left out. Take the means from the "
        "complete rows alone.",
    ): _means_from_every_row,
}
GAP_QUANTITIES = applied_to(
    _complete, {f"{name} for the complete rows": method for name, method in OF_POINTS.items()}
) | {
    "x in the complete rows": lambda x, y: _complete(x, y)[0],
    "y in the complete rows": lambda x, y: _complete(x, y)[1],
    "True where x has a gap": lambda x, y: np.isnan(x),
    "True where y has a gap": lambda x, y: np.isnan(y),
    "True where a row has no gap": lambda x, y: ~np.isnan(x + y),
    "True where a row has a gap": lambda x, y: np.isnan(x + y),
}
GAP_WRONG_STEPS: Mistakes = {
    (
        "one value taken as enough",
        "That is True for a row that has either value. A row needs both, so one gap is enough "
        "to leave it out.",
    ): lambda x, y: ~np.isnan(x) | ~np.isnan(y),
    (
        "only empty rows found",
        "That is True only where both values are missing. One gap is enough to leave a row out.",
    ): lambda x, y: np.isnan(x) & np.isnan(y),
}


def read_table(path: Path) -> "pd.DataFrame":
    """The reader is imported only now, because it needs pandas and the web site has none."""
    from bestfit import reader

    return reader.read_table(path)


@cache
def _sales() -> "pd.DataFrame":
    return read_table(EXAMPLE)


def _columns(x: str = "Basement (sq ft)") -> tuple[Array, Array]:
    return _sales()[x].to_numpy(dtype=float), _sales()["Sale price"].to_numpy(dtype=float)


def _basement_slope(*, column: str = "Basement (sq ft)", **slips: Any) -> float:
    return _slope(*_columns(column), **slips)


def _with_no_gap_anywhere(x: Array, y: Array) -> tuple[Array, Array]:
    keep = _sales().notna().all(axis=1).to_numpy()
    return x[keep], y[keep]


BASEMENT_SLIPS = Slips(
    _basement_slope,
    {
        **_SLIPS,
        (
            "too many rows dropped",
            "That also drops rows whose only gap is in a column that you are not using. Only "
            "gaps in the two columns that you need should count.",
        ): {"rows": _with_no_gap_anywhere},
        (
            "houses with no basement dropped",
            "That also drops the houses whose basement is 0. A 0 is a real value, and not a gap.",
        ): {"rows": lambda x, y: _complete(x[x > 0], y[x > 0])},
        ("living area for basement", "The input is the living area. Use the basement's column."): {
            "column": "Living area (sq ft)"
        },
    },
)
BASEMENT_MISTAKES: Mistakes = {
    reason: lambda method=method: method(*_columns()) for reason, method in _FROM_OTHER_ROWS.items()
}
BASEMENT_QUANTITIES: Mapping[str, Method] = applied_to(_columns, GAP_QUANTITIES)
