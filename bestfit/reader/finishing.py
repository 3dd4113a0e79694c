"""Finish a table's columns: name them, convert them, and leave out those that hold nothing."""

import re
import unicodedata
from itertools import islice

import numpy as np
import pandas as pd

from .cells import NONE_WORDS, RAISED_POINT, NumberMarks, looks_numeric
from .conversion import ConvertedColumn, convert
from .date_cells import holds_dates
from .headers import Heading
from .numbering import ATTRIBUTE, pack_row_numbers
from .totals import summaries
from .units import is_measurement, without_unit

_DATE = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])([0-3]\d)?")
_CELLS_JUDGED = 200
_MOST_NOTES = 12
_TRUTHS = {"true": True, "false": False}


def finish(
    table: pd.DataFrame, top: Heading, marks: NumberMarks, missing: set[str]
) -> pd.DataFrame:
    """Name and convert the columns of rows that are indexed by their numbers."""
    table.columns = pd.Index(_distinct_names(top.names))
    readings = [_read(table[name], marks, missing) for name in table.columns]
    numeric = [r.values.to_numpy(float) for r in readings if r.values.dtype.kind in "iuf"]
    if gone := summaries(table, numeric, top.notes):
        table = table.drop(gone)
        readings = [_read(table[name], marks, missing) for name in table.columns]

    finished = pd.DataFrame(_kept_columns(table, readings, top, missing), copy=False)
    finished.index = pd.RangeIndex(len(finished))
    finished.attrs = {"marks": list(marks), ATTRIBUTE: pack_row_numbers(table.index.to_numpy())}
    return finished


def _distinct_names(given: list[str]) -> list[str]:
    names: list[str] = []
    for number, original in enumerate(given, 1):
        name = original or f"column {number}"
        while name in names or (name != original and name in given):
            name += f" ({number})"
        names.append(name)
    return names


def _read(cells: pd.Series, marks: NumberMarks, missing: set[str]) -> ConvertedColumn:
    """Give a column as numbers, unless it is that already, or is plainly text."""
    missing = missing | NONE_WORDS
    texts = np.asarray(cells) if cells.dtype.kind == "O" else ()
    known = (cell for cell in texts if isinstance(cell, str) and cell.strip() not in missing)
    opening = [*islice(known, _CELLS_JUDGED)]
    if any(map(looks_numeric, opening)):
        return convert(cells, marks, missing)
    if opening and all(map(is_measurement, opening)):
        trimmed = _trimmed(cells, missing)
        if converted := without_unit(trimmed.mask(trimmed.isin(missing)), marks):
            return converted
    return ConvertedColumn(cells.infer_objects())


def _kept_columns(
    table: pd.DataFrame, readings: list[ConvertedColumn], top: Heading, missing: set[str]
) -> dict[str, pd.Series]:
    columns, changes, gap_notes = {}, [], []
    for i, (name, reading) in enumerate(zip(table.columns, readings, strict=True)):
        if reading.ambiguous:
            raise ValueError(reading.fault)
        cells, given = reading.values, top.names[i]
        if reading.fault or cells.dtype.kind == "O":
            cells = _text(table[name], reading, missing)
        gaps = _count_gaps(cells)
        if not given and gaps == len(cells):
            gap_notes.append(f"Left out column {i + 1}: empty, and with no name.")
        elif i == 0 and only_numbers_the_rows(cells, top.names):
            top.notes.append("Left out the first column, which only numbers the rows.")
        else:
            columns[name] = cells
            changes += _changes(name, given, cells, reading)
            if gaps:
                gap_notes.append(
                    f"Column {name!r} has no value in {gaps:,} of {len(cells):,} rows."
                )
    if not columns:
        raise ValueError("The file holds no values.")
    notes = changes + gap_notes
    top.notes.extend(notes[:_MOST_NOTES])
    if len(notes) > _MOST_NOTES:
        top.notes.append(f"{len(notes) - _MOST_NOTES} more notes are not shown.")
    return columns


def _text(cells: pd.Series, reading: ConvertedColumn, missing: set[str]) -> pd.Series:
    cells = _trimmed(cells, missing)
    opening = cells.iloc[:_CELLS_JUDGED].dropna()
    others = opening[~opening.isin(NONE_WORDS)]
    if len(others) and {*others.astype(str).str.lower()} <= _TRUTHS.keys():
        return _truths(cells)
    if reading.fault or not none_is_a_level(cells, others):
        cells = cells.mask(cells.isin(NONE_WORDS))
        return cells if len(others) or cells.count() else cells.astype(float)
    return cells


def _truths(cells: pd.Series) -> pd.Series:
    """Python writes True, False and None, where None is no value."""
    nones = cells.isin(NONE_WORDS)
    if not nones.any():
        return cells
    return cells.astype(object).map(lambda cell: _TRUTHS.get(str(cell).lower(), cell)).mask(nones)


def none_is_a_level(cells: pd.Series, others: pd.Series) -> bool:
    """`None` beside `Light` and `Heavy`, but not among dates, or alone."""
    if others.empty:
        return not cells.dropna().isin(NONE_WORDS).all()
    return not holds_dates(others)


def only_numbers_the_rows(cells: pd.Series, names: list[str]) -> bool:
    """`0`, `1`, `2` down a first column that alone has no name, as pandas writes its index."""
    if names[0] or not any(names) or cells.dtype.kind not in "if":
        return False
    return cells.iloc[0] in (0, 1) and bool((np.diff(cells) == 1).all())


def _count_gaps(cells: pd.Series) -> int:
    if pd.api.types.infer_dtype(np.asarray(cells), skipna=False) == "string":  # Quicker than isna.
        return 0
    return int(np.count_nonzero(cells.isna()))


def _changes(name: str, given: str, cells: pd.Series, reading: ConvertedColumn) -> list[str]:
    notes = [f"Kept as text. {reading.fault}" if reading.fault else reading.note]
    opening = cells.iloc[:_CELLS_JUDGED].tolist()
    if cells.dtype.kind in "if" and all(_DATE.fullmatch(str(cell)) for cell in opening):
        notes.append(f"Column {name!r} looks like dates, but is read as plain numbers.")
    if cells.dtype.kind == "O" and (words := sorted(NONE_WORDS.intersection(opening))):
        cure = f'If it means no value, pass missing=["{words[0]}"].'
        notes.append(f"Column {name!r}: {words[0]!r} is kept as a category. {cure}")
    if given and name != given:
        notes.append(f"A second column called {given!r} is now {name!r}.")
    return [*filter(None, notes)]


def _trimmed(cells: pd.Series, missing: set[str]) -> pd.Series:
    """Take the spaces from around text, and with them any missing values that they hid."""
    texts = np.asarray(cells).tolist()
    distinct = set(texts) if len(set(texts[:1000])) < 500 else texts  # Categories are few.
    texts = [text for text in distinct if isinstance(text, str)]
    joined = "\n".join(texts)
    split_accents = not unicodedata.is_normalized("NFC", joined)  # Or é would be two levels.
    if [*map(str.strip, texts)] != texts or "·" in joined or split_accents:
        cells = cells.str.strip().str.normalize("NFC").str.replace(RAISED_POINT, ".", regex=True)
        return cells.mask(cells.isin(missing))
    return cells
