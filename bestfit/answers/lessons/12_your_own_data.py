"""Lesson 12."""

from functools import cache

import numpy as np
import pandas as pd

from bestfit.checker.define import define_question, exercise
from bestfit.reader import read_table
from helpers.datasets import EXAMPLE
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..cases import floats

_GAP = np.nan


@cache
def _sales() -> pd.DataFrame:
    return read_table(EXAMPLE)


@exercise(
    hints=[
        "A slope's units are those of y, divided by those of x.",
        "Every y is now a thousand times smaller, and x has not changed.",
    ],
    mistakes={
        (
            "multiplied instead of divided",
            "That is what happens when x is put in thousands. Here it is y.",
        ): lambda slope, dollars_per_unit: slope * dollars_per_unit,
        (
            "slope left unchanged",
            "That is the old slope. The relation is the same, but the slope has units, and they "
            "have changed.",
        ): lambda slope, dollars_per_unit: slope,
        (
            "factor squared",
            "That divides by the factor twice. A slope changes in step with y.",
        ): lambda slope, dollars_per_unit: slope / dollars_per_unit**2,
    },
)
def in_thousands(slope: float = 110, dollars_per_unit: float = 1000) -> float:
    """110 dollars is 0.11 thousand dollars. R² and p have no units, and stay as they were."""
    return slope / dollars_per_unit


@exercise(
    hints=["A row is left out once, however many gaps it has.", "Count the rows with any gap."],
    mistakes={
        (
            "overlap counted twice",
            "That counts the row with both gaps twice.",
        ): lambda rows, no_x, no_y, neither: rows - no_x - no_y,
        (
            "rows lost for rows left",
            "That is the number of rows left out. How many remain?",
        ): lambda rows, no_x, no_y, neither: no_x + no_y - neither,
        (
            "only empty rows dropped",
            "That leaves out only the row that lacks both. A row needs both values, so one gap "
            "is enough.",
        ): lambda rows, no_x, no_y, neither: rows - neither,
        (
            "overlap counted three times",
            "That takes the row with both gaps away three times. It is already in both of the "
            "other counts.",
        ): lambda rows, no_x, no_y, neither: rows - no_x - no_y - neither,
        (
            "only x's gaps dropped",
            "That leaves out only the rows with no x. A row needs its y too.",
        ): lambda rows, no_x, no_y, neither: rows - no_x,
        (
            "only y's gaps dropped",
            "That leaves out only the rows with no y. A row needs its x too.",
        ): lambda rows, no_x, no_y, neither: rows - no_y,
        (
            "no rows dropped",
            "That is every row. The fit cannot use a row with a gap.",
        ): lambda rows, no_x, no_y, neither: rows,
    },
)
def rows_left(rows: int = 50, no_x: int = 4, no_y: int = 3, neither: int = 1) -> int:
    """Three rows lack only x, two lack only y, and one lacks both."""
    left_out = no_x + no_y - neither
    return rows - left_out


def _filled(x: Numbers, y: Numbers, x_fill: Numbers, y_fill: Numbers) -> float:
    return ols(np.nan_to_num(x, nan=x_fill), np.nan_to_num(y, nan=y_fill)).slope


_ZEROS = (
    "gaps filled with 0",
    "That fills the gaps with 0, which invents points far from the rest. Leave those rows out.",
)


@exercise(
    hints=[
        "`np.isnan(x)` is True at each gap. Keep the rows in which neither column has one.",
        "With `keep = ~np.isnan(x) & ~np.isnan(y)`, fit `x[keep]` and `y[keep]`.",
    ],
    cases=[
        floats([1, 2, _GAP, 4], [3, _GAP, 5, 9]),
        floats([1, 2, 4], [3, 2, 7]),
        floats([_GAP, 1.3, 2.1, 5.6, _GAP, 7.4, 9.2], [4.4, 8.1, 6.7, 1.9, _GAP, _GAP, -2.3]),
    ],
    mistakes={
        _ZEROS: lambda x, y: _filled(x, y, 0, 0),
        (
            "gaps filled with the mean",
            "That is the slope with each gap filled by the mean, which is also what `np.nanmean` "
            "and `np.nansum` come to. It invents points: leave those rows out.",
        ): lambda x, y: _filled(x, y, np.nanmean(x), np.nanmean(y)),
        (
            "gaps dropped separately",
            "The gaps were dropped from each column separately, so x and y no longer line up. "
            "Drop whole rows.",
        ): lambda x, y: ols(x[~np.isnan(x)], y[~np.isnan(y)]).slope,
    },
)
def slope_with_gaps(x: Array, y: Array) -> float:
    """One mask for both columns keeps each x beside its own y."""
    keep = ~np.isnan(x) & ~np.isnan(y)
    return ols(x[keep], y[keep]).slope


@exercise(
    hints=[
        "Pick the two columns of `sales`, and only then drop gaps.",
        '`sales[["Basement (sq ft)", "Sale price"]].dropna()` holds the rows that you can use.',
    ],
    given=["Basement (sq ft)", "Sale price"],
    mistakes={
        _ZEROS: lambda x, y: _filled(_sales()[x], _sales()[y], 0, 0),
        (
            "too many rows dropped",
            "That also drops rows whose only gap is in a column that you are not using. Pick "
            "the columns first.",
        ): lambda x, y: ols(_sales().dropna()[x], _sales().dropna()[y]).slope,
        (
            "x and y swapped",
            "x and y are swapped: that slope predicts the basement from the price.",
        ): lambda x, y: ols(*_sales()[[y, x]].dropna().to_numpy().T).slope,
    },
)
def basement_slope() -> float:
    """Choosing the columns before dropping gaps keeps every row that can be used."""
    rows = read_table(EXAMPLE)[["Basement (sq ft)", "Sale price"]].dropna()
    return ols(rows["Basement (sq ft)"], rows["Sale price"]).slope


define_question(
    "missing_for_a_reason",
    "In a pay survey, the highest earners tend to leave pay blank. Is it safe to drop those rows?",
    {
        "Yes, if plenty of rows remain.": "Many rows give a narrow interval, which feels safe. "
        "It is a narrow interval around the wrong line.",
        "No: the rows that remain are not typical.": "When a gap depends on y itself, dropping "
        "it biases the fit. Say so when you report the result.",
        "No: fill them with the mean instead.": "That keeps the row count up, but it gives the "
        "highest earners average pay.",
    },
    right=1,
)
define_question(
    "low_r2",
    "On your data, R² is 0.08 and the slope's interval is well clear of zero. What do you report?",
    {
        "There is a relation, but it predicts single cases poorly.": "The interval is about the "
        "average trend, and R² is about the scatter around it.",
        "There is no relation.": "An R² so low looks like nothing. But the interval says that "
        "the trend is unlikely to be luck.",
        "The fit has failed, as the two disagree.": "They seem to conflict, but they answer "
        "different questions, and with many rows this pair is common.",
    },
    right=0,
)
