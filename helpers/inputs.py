"""Turn what a learner passes in into arrays of floats, or say what is wrong with it."""

import sys
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Numbers = Any  # a number, list, array, Series or DataFrame

LARGEST = 1e100  # squares, and sums of squares, of anything smaller fit in a float
NOT_NUMBERS = "For categories, yes/no or dates, give the table to explore.choose(table)."
TOO_LARGE = "too large to square. Divide the column by a power of ten."


def is_number(value: Any) -> bool:
    """True of one finite number that a float can hold."""
    return isinstance(value, Real) and abs(value) < 1e308  # type: ignore[operator]


def distinct(values: Numbers) -> Array:
    """Each value of a short list once, in order. np.unique would wait for np.ma to be imported."""
    return np.array(sorted(set(values)))


def is_pandas(values: Numbers) -> bool:
    """True of a Series or a DataFrame. It does not import pandas, which the web site lacks."""
    pd = sys.modules.get("pandas")
    return pd is not None and isinstance(values, pd.Series | pd.DataFrame)


def names_of(values: Numbers) -> list[str] | None:
    """The column names that pandas holds for these values, if it has any."""
    if not is_pandas(values):
        return None
    if values.ndim == 2:
        return [str(name) for name in values.columns.tolist()]
    return None if values.name is None else [str(values.name)]


def _rows_and_columns(values: Numbers, name: str) -> Array:
    try:
        table = np.asarray(values.values if is_pandas(values) else values)
    except ValueError:
        raise ValueError(f"The rows of {name} differ in length. Make them all equal.") from None
    if table.ndim > 2:
        raise ValueError(f"{name} has {table.ndim} dimensions. Give it rows and columns only.")
    if table.ndim < 2:
        table = table.reshape(-1, 1)
    if table.size == 0:
        raise ValueError(f"{name} is empty. Give it some rows of numbers.")
    if table.dtype.kind in "mMc":
        raise ValueError(f"{name} holds dates or complex numbers. {NOT_NUMBERS}")
    return table


def as_table(values: Numbers, name: str) -> Array:
    """A 2-D array with a row for each example. A flat list becomes one column."""
    table = _rows_and_columns(values, name)

    def refusal(row: int, column: int, fault: str) -> ValueError:
        names = names_of(values)
        label = repr(names[column]) if names else column
        which = f", column {label}," if names or table.shape[1] > 1 else ""
        return ValueError(f"Row {row} of {name}{which} is {fault}")

    if table.dtype.kind not in "fiub":
        cells = np.asarray(values, dtype=object).reshape(table.shape)
        cells = np.where(_is_missing(cells), np.nan, cells)
        if stray := _stray(cells):
            raise refusal(*stray)
        table = cells
    table = table.astype(float, copy=False)
    if hasattr(values, "fill_value") and np.ma.is_masked(values):  # np.ma is slow to import
        table = np.where(values.mask.reshape(table.shape), np.nan, table)
    if not -LARGEST < table.min() <= table.max() < LARGEST:  # NaN fails this too
        row, column = np.argwhere(~(abs(table) < LARGEST))[0]
        raise refusal(row, column, _why_unusable(table[row, column]))
    return table


def _is_missing(cells: Array) -> Array:
    """None or, if pandas is in use, any of its own marks for a gap."""
    pd = sys.modules.get("pandas")
    return pd.isna(cells) if pd else np.vectorize(lambda cell: cell is None)(cells)


def _why_unusable(value: float) -> str:
    if np.isnan(value):
        return "missing (NaN). Fill it in, or drop the row from the table with .dropna()."
    if np.isinf(value):
        return "infinite. Look for a division by zero or a log of zero, or drop the row."
    return TOO_LARGE


def _stray(cells: Array) -> tuple[int, int, str] | None:
    """The cell to blame. One word turns a whole column into text, so "yes" comes before "2"."""
    quoted = None
    for (row, column), cell in np.ndenumerate(cells):
        try:
            float(cell)
        except OverflowError:
            return row, column, TOO_LARGE
        except (TypeError, ValueError):
            kind = "text, " if isinstance(cell, str) else ""
            advice = f"If that is a typing mistake, correct it. {NOT_NUMBERS}"
            return row, column, f"{kind}{cell!r:.40}, not a number. {advice}"
        if not quoted and isinstance(cell, str | bytes):
            advice = "Leave out the quotes, or convert the column with pd.to_numeric."
            quoted = row, column, f"text, {cell!r:.40}, not a number. {advice}"
    return quoted


def as_column(values: Numbers, name: str) -> Array:
    """A flat array, whether the values came with shape (n,) or (n, 1)."""
    table = as_table(values, name)
    if table.shape[1] != 1:
        raise ValueError(
            f"{name} has {table.shape[1]} columns. Give it one column, with one number per row."
        )
    return table[:, 0]


def as_pairs(X: Numbers, y: Numbers, first: str = "X", second: str = "y") -> tuple[Array, Array]:
    """A table, and the column whose rows go with it."""
    table, column = as_table(X, first), as_column(y, second)
    if len(table) != len(column):
        raise ValueError(
            f"{first} has {len(table)} rows but {second} has {len(column)}. "
            "They need the same length: one row each for every example."
        )
    if is_pandas(X) and is_pandas(y) and not X.index.equals(y.index):
        raise ValueError(
            f"{first} and {second} have different indexes (row labels), so their rows may not "
            "belong together. Take both from one table, after any sorting or .dropna(). If their "
            "rows are already in the same order, add .to_numpy() to pair them by position."
        )
    return table, column


def as_columns(x: Numbers, y: Numbers, first: str, second: str) -> tuple[Array, Array]:
    """Two flat arrays whose rows go together."""
    table, column = as_pairs(x, y, first, second)
    return as_column(table, first), column


@dataclass(frozen=True)
class Inputs:
    """The columns that a model was fitted to."""

    names: tuple[str, ...]
    named: bool  # False if the names are stand-ins, such as x1 and x2

    @classmethod
    def of(cls, X: Numbers, count: int) -> "Inputs":
        names = names_of(X)
        stand_ins = ["x"] if count == 1 else [f"x{i + 1}" for i in range(count)]
        return cls(tuple(names or stand_ins), _are_names(names))

    def match(self, X: Numbers) -> Array:
        """New rows, with these columns in this order."""
        if is_pandas(X) and X.ndim == 1 and self._is_one_row(X):
            X = X.to_frame().T
        wanted, given = list(self.names), names_of(X) or []
        if given and set(wanted) <= set(given):
            for name in wanted:
                if max(given.count(name), wanted.count(name)) > 1:
                    raise ValueError(
                        f"Two columns are called {name!r}, so they cannot be matched by name. "
                        "Rename one, or add .to_numpy() to match them by position."
                    )
            X = X.iloc[:, [given.index(name) for name in wanted]] if X.ndim == 2 else X
        elif self.named and _are_names(given):
            raise ValueError(
                f"X needs the columns {wanted}, but it has {given}. If those are the same "
                "things under other names, add .to_numpy()."
            )
        table = as_table(X, "X")
        if len(wanted) > 1 and np.ndim(X) == 1:
            table = table.T  # a flat list is one row
        if table.shape[1] != len(wanted):
            raise ValueError(
                f"Each row of X has {table.shape[1]} values, but this fit takes {len(wanted)}: "
                f"{', '.join(wanted)}. Give one row for each prediction."
            )
        return table

    def _is_one_row(self, X: Numbers) -> bool:
        """A Series may be a column of a table, or a row of it, as from `.iloc[0]`."""
        if str(X.name) in self.names:
            return False
        labelled = X.index.inferred_type == "string"
        if len(self.names) > 1:
            return labelled or not isinstance(X.name, str)
        has_row_number = X.name is not None and not isinstance(X.name, str)
        return labelled and (self.names[0] in X.index or has_row_number)


def _are_names(names: list[str] | None) -> bool:
    """pandas calls columns 0, 1, 2... when nobody has named them."""
    return bool(names) and names != [str(i) for i in range(len(names or []))]
