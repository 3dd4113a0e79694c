"""Finish a table's columns, and give their numbers."""

import re
from itertools import islice

import numpy as np
import pandas as pd

from .cells import MISSING, RAISED_POINT, ConvertedColumn, NumberMarks, convert, looks_numeric
from .headers import Heading
from .numbering import ATTRIBUTE, pack_row_numbers, row_numbers
from .totals import summaries

_DATE = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])([0-3]\d)?")


def finish(
    table: pd.DataFrame, top: Heading, marks: NumberMarks, missing: set[str]
) -> pd.DataFrame:
    """Name and convert the columns of rows that are indexed by their numbers."""
    given, notes, names = top.names, top.notes, list[str]()
    for i, name in enumerate(given):
        name = name or f"column {i + 1}"
        while name in names or (name != given[i] and name in given):
            name += f" ({i + 1})"
        names.append(name)
    table.columns = pd.Index(names)
    readings = [_read(table[name], marks, missing) for name in names]
    values = [r.values.to_numpy(float) for r in readings if r.values.dtype.kind in "iuf"]
    if gone := summaries(table, values, notes):
        table = table.drop(gone)
        readings = [_read(table[name], marks, missing) for name in names]

    columns, details, minor = {}, [], []
    for i, (name, (cells, note, fault, ambiguous)) in enumerate(zip(names, readings, strict=True)):
        if ambiguous:
            raise ValueError(fault)
        cells = _trimmed(table[name], missing) if fault or cells.dtype.kind == "O" else cells
        whole = pd.api.types.infer_dtype(np.asarray(cells), skipna=False) == "string"  # Quick.
        gaps, numeric = 0 if whole else np.count_nonzero(cells.isna()), cells.dtype.kind in "if"
        counting = numeric and i == 0 and any(given) and cells.iloc[0] in (0, 1)
        if not given[i] and gaps == len(cells):
            minor.append(f"Left out column {i + 1}: empty, and with no name.")
        elif not given[i] and counting and (np.diff(cells) == 1).all():
            notes.append("Left out the first column, which only numbers the rows.")
        else:
            columns[name] = cells
            details.append(f"Kept as text. {fault}" if fault else note)
            if numeric and all(_DATE.fullmatch(str(cell)) for cell in cells.iloc[:200].tolist()):
                details.append(f"Column {name!r} looks like dates, but is read as plain numbers.")
            if given[i] and name != given[i]:
                details.append(f"A second column called {given[i]!r} is now {name!r}.")
            if gaps:
                minor.append(f"Column {name!r} has no value in {gaps:,} of {len(cells):,} rows.")
    if not columns:
        raise ValueError("The file holds no values.")
    details = [*filter(None, details), *minor]
    notes += details[:12] + [f"{len(details) - 12} more notes are not shown."] * (len(details) > 12)

    numbering = pack_row_numbers(table.index.to_numpy())
    table = pd.DataFrame(columns, copy=False)
    table.index = pd.RangeIndex(len(table))
    table.attrs = {"marks": list(marks), ATTRIBUTE: numbering}
    return table


def _read(cells: pd.Series, marks: NumberMarks, missing: set[str]) -> ConvertedColumn:
    """Give a column as numbers, unless it is that already, or is plainly text."""
    texts = np.asarray(cells) if cells.dtype.kind == "O" else ()
    opening = islice((c for c in texts if isinstance(c, str) and c.strip() not in missing), 200)
    numeric = any(map(looks_numeric, opening))
    return convert(cells, marks, missing) if numeric else ConvertedColumn(cells.infer_objects())


def _trimmed(cells: pd.Series, missing: set[str]) -> pd.Series:
    """Take the spaces from around text, and with them any missing values that they hid."""
    texts = np.asarray(cells).tolist()
    distinct = set(texts) if len(set(texts[:1000])) < 500 else texts  # Categories are few.
    texts = [text for text in distinct if isinstance(text, str)]
    if [*map(str.strip, texts)] != texts or "·" in "".join(texts):
        cells = cells.str.strip().str.replace(RAISED_POINT, ".", regex=True)
        return cells.mask(cells.isin(missing))
    return cells


def numbers(table: pd.DataFrame, column: str) -> pd.Series:
    """Give one column as floats, with NaN for blanks, or say why it cannot be fitted."""
    if column not in table.columns:
        names = ", ".join(map(repr, table.columns[:20]))
        raise ValueError(f"There is no column {column!r}. The table has {names}.")
    cells = table[column].set_axis(row_numbers(table))
    if cells.dtype.kind not in "biuf" and len(cells):
        marks = NumberMarks(*table.attrs.get("marks", (None, None, True)))
        cells, _, fault, _ = convert(cells.astype(str).mask(cells.isna()), marks, MISSING)
        if fault:
            raise ValueError(fault)
    if len(endless := (cells := cells.astype(float))[np.isinf(cells)]):
        cure = f'Correct it, or pass missing=["{endless.iloc[0]}"] to read_table.'
        raise ValueError(f"Column {column!r} has infinity (row {endless.index[0]}). {cure}")
    if cells.isna().all():
        raise ValueError(f"Column {column!r} is empty. Choose a column of numbers.")
    return cells.set_axis(table.index).rename(column)
