"""Turn what a learner passes in into arrays of floats, or say what is wrong with it."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Array = NDArray[Any]
Numbers = Any  # a number, list, array, Series or DataFrame

PANDAS = (pd.Series, pd.DataFrame)
LARGEST = 1e100  # squares, and sums of squares, of anything smaller fit in a float


def names_of(values: Numbers) -> list[str] | None:
    """The column names that pandas holds for these values, if it has any."""
    if isinstance(values, pd.DataFrame):
        return [str(name) for name in values.columns.tolist()]
    if isinstance(values, pd.Series) and values.name is not None:
        return [str(values.name)]
    return None


def as_table(values: Numbers, name: str) -> Array:
    """A 2-D array with a row for each example. A flat list becomes one column."""
    try:
        table = np.asarray(values.values if isinstance(values, PANDAS) else values)
    except ValueError:
        raise ValueError(f"The rows of {name} differ in length. Make them all equal.") from None
    if table.ndim > 2:
        raise ValueError(f"{name} has {table.ndim} dimensions. Give it rows and columns only.")
    if table.ndim < 2:
        table = table.reshape(-1, 1)
    if table.size == 0:
        raise ValueError(f"{name} is empty. Give it some rows of numbers.")

    def place(row: int, column: int) -> str:
        names = names_of(values)
        label = repr(names[column]) if names else column
        which = f", column {label}," if names or table.shape[1] > 1 else ""
        return f"Row {row} of {name}{which}"

    if table.dtype.kind in "mMc":
        raise ValueError(f"{name} holds dates or complex numbers. Turn them into plain numbers.")
    if table.dtype.kind not in "fiub":
        cells = np.asarray(values, dtype=object).reshape(table.shape)
        cells = np.where(pd.isna(cells), np.nan, cells)
        for (row, column), cell in np.ndenumerate(cells):
            if isinstance(cell, str) or not hasattr(cell, "__float__"):
                kind = "text, " if isinstance(cell, str) else ""
                raise ValueError(
                    f"{place(row, column)} is {kind}{cell!r:.40}, not a number. "
                    "Convert it to a number, or leave it out."
                )
        table = cells
    table = table.astype(float, copy=False)
    if np.ma.is_masked(values):
        table = np.where(values.mask.reshape(table.shape), np.nan, table)
    if not -LARGEST < table.min() <= table.max() < LARGEST:  # NaN fails this too
        row, column = np.argwhere(~(abs(table) < LARGEST))[0]
        if np.isnan(table[row, column]):
            advice = "missing (NaN). Fill it in, or drop the row from the table with .dropna()."
        elif np.isinf(table[row, column]):
            advice = "infinite. Look for a division by zero or a log of zero, or drop the row."
        else:
            advice = "too large to square. Divide the column by a power of ten."
        raise ValueError(f"{place(row, column)} is {advice}")
    return table


def as_column(values: Numbers, name: str) -> Array:
    """A flat array, whether the values came with shape (n,) or (n, 1)."""
    table = as_table(values, name)
    if table.shape[1] != 1:
        raise ValueError(
            f"{name} has {table.shape[1]} columns. Give it one column, with one number per row."
        )
    return table[:, 0]


def same_length(**arrays: Array) -> None:
    (first, a), (second, b) = arrays.items()
    if len(a) != len(b):
        raise ValueError(
            f"{first} has {len(a)} rows but {second} has {len(b)}. "
            "They need the same length: one row each for every example."
        )


def as_examples(X: Numbers, y: Numbers) -> tuple[Array, Array]:
    """A table of inputs and the column of outputs that goes with it."""
    table, column = as_table(X, "X"), as_column(y, "y")
    same_length(X=table, y=column)
    return table, column


def input_names(X: Numbers, count: int) -> list[str]:
    return names_of(X) or (["x"] if count == 1 else [f"x{i + 1}" for i in range(count)])


def centre(values: Array) -> tuple[Any, Array]:
    """Each column's mean, and the values with that mean taken away."""
    mean = np.einsum("i...->...", values) / len(values)  # sum(axis=0), but quicker on a tall table
    centred = values - mean
    leftover = np.einsum("i...->...", centred) / len(values)  # the rounding error in the first mean
    centred -= leftover
    return mean + leftover, centred
