"""The options that say what a column's cells mean. They answer the reader's questions."""

from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from .cells import MISSING, NumberMarks, looks_numeric
from .conversion import convert
from .numbering import row_numbers
from .questions import Remedy
from .units import factor, split_suffixes

_BY_COLUMN = {"missing_in": '{"Ozone": [-999]}', "units": '{"Mass": "kg"}'}
_LISTS = ("drop_strays", "drop_flags", "keep_codes")
COLUMN_OPTIONS = ("missing", *_BY_COLUMN, *_LISTS, "earliest_year")


def reinterpret(frame: pd.DataFrame, **options: Any) -> pd.DataFrame:
    """Apply `read_table`'s column options (`COLUMN_OPTIONS`) to a copy of any table."""
    options = _checked(frame, options)
    if not options:
        return frame
    table, notes = frame.copy(), list(frame.attrs.get("notes", []))
    for name in table.columns if "missing" in options else ():
        table[name] = _without(table, name, options["missing"])
    for name, values in options.get("missing_in", {}).items():
        table[name] = _without(table, name, values)
        notes.append(f"Column {name!r}: read {', '.join(map(repr, values))} as no value.")
    for name, unit in options.get("units", {}).items():
        table[name] = _in_unit(table, name, unit)
        notes.append(f"Column {name!r}: read in {unit or 'ones'}. {_losses(frame, table, name)}")
    for name in options.get("drop_flags", []):
        table[name] = _without_flags(table, name)
        notes.append(f"Column {name!r}: removed the letters after its numbers.")
    for name in options.get("drop_strays", []):
        table[name] = _without_strays(table, name)
        notes.append(f"Column {name!r}: kept only numbers. {_losses(frame, table, name)}")
    mended = [name for name in table if not table[name].equals(frame[name])]
    outdated = tuple(f"Kept as text. Column {name!r}" for name in mended)
    table.attrs = frame.attrs | {
        "notes": [note.strip() for note in notes if not note.startswith(outdated)],
        "options": frame.attrs.get("options", {}) | options,
        "plain": False,
    }
    return table


def remedy(table: pd.DataFrame, label: str, option: str, column: str, value: Any = None) -> Remedy:
    """A remedy that adds one column to an option, and keeps what the option holds already."""
    given = table.attrs.get("options", {})
    if option in _LISTS:
        return Remedy(label, {option: [*given.get(option, []), column]})
    earlier = given.get(option, {})
    if option == "missing_in":
        value = [*earlier.get(column, []), *value]
    return Remedy(label, {option: earlier | {column: value}})


def marks_of(table: pd.DataFrame) -> NumberMarks:
    return NumberMarks(*table.attrs.get("marks", (None, None, True)))


def as_list(values: Any) -> list[Any]:
    """One value or several, as a list that JSON can hold."""
    several = isinstance(values, Iterable) and not isinstance(values, str)
    return [v.item() if hasattr(v, "item") else v for v in (values if several else [values])]


def _checked(frame: pd.DataFrame, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that say something, as plain data."""
    checked = {}
    for option, value in options.items():
        if option not in COLUMN_OPTIONS:
            raise ValueError(f"{option}= is not for a DataFrame. It takes {COLUMN_OPTIONS}.")
        if value is None or (plain := _plain(option, value)) in ([], {}):
            continue
        checked[option] = plain
        named = plain if option in (*_BY_COLUMN, *_LISTS) else ()
        if absent := [name for name in named if name not in frame.columns]:
            names = ", ".join(map(repr, frame.columns[:20]))
            raise ValueError(f"{option}= names {absent[0]!r}, but the table has {names}.")
    return checked


def _plain(option: str, value: Any) -> Any:
    if option == "earliest_year":
        if not pd.api.types.is_integer(value) or not 1700 <= value <= 2100:
            raise ValueError(f"earliest_year needs a year, such as 1950, not {value!r}.")
        return int(value)
    if option not in _BY_COLUMN:
        return as_list(value)
    if not isinstance(value, Mapping):
        raise ValueError(f"{option} names each column, as in {option}={_BY_COLUMN[option]}.")
    return {name: str(v) if option == "units" else as_list(v) for name, v in value.items()}


def _losses(before: pd.DataFrame, after: pd.DataFrame, name: str) -> str:
    lost = before[name].count() - after[name].count()
    return f"That leaves out {lost:,} of its cells." if lost else ""


def _without(table: pd.DataFrame, name: str, values: list[Any]) -> pd.Series:
    """Blank the cells that hold these values, whether as text or as numbers."""
    words = pd.Series([str(value).strip() for value in values])
    cells = table[name]
    if cells.dtype.kind == "O":
        listed = cells.astype(str).str.strip().isin(words)
        if not listed.any():
            return cells
        cells = _as_numbers(table, cells.mask(listed))
    if cells.dtype.kind in "iuf":
        return cells.mask(cells.isin(pd.to_numeric(words, errors="coerce").dropna()))
    return cells


def _without_flags(table: pd.DataFrame, name: str) -> pd.Series:
    cells = table[name].astype(object)
    bare = cells.mask(cells.astype(str).str.fullmatch(r":\s*[a-z]+"))  # Blanks have flags too.
    digits = split_suffixes(bare)["number"]
    return _as_numbers(table, bare.mask(digits.notna(), digits))


def _without_strays(table: pd.DataFrame, name: str) -> pd.Series:
    cells = table[name]
    if cells.dtype.kind != "O":
        return cells
    values = convert(cells.astype(str).mask(cells.isna()), marks_of(table), MISSING).values
    unread = cells[values.isna()].dropna().unique()  # 2,5 among points is a number all the same.
    strays = [cell for cell in unread if not looks_numeric(str(cell))]
    return _as_numbers(table, cells.mask(cells.isin(strays)))


def _in_unit(table: pd.DataFrame, name: str, unit: str) -> pd.Series:
    """A bare number is taken to be in the unit. A cell that cannot be converted is left out."""
    parts = split_suffixes(table[name])
    factors = {found: factor(found, unit) for found in parts["suffix"].dropna().unique()}
    scale = parts["suffix"].map(factors | {"": 1.0}).astype(float)
    if scale.isna().all():
        raise ValueError(f"No cell of column {name!r} can be read in {unit!r}. Check units=.")
    cells = parts["number"].where(scale.notna()).set_axis(row_numbers(table)).rename(name)
    converted = convert(cells, marks_of(table), MISSING)
    if converted.fault:
        raise ValueError(converted.fault)
    return converted.values.set_axis(table.index) * scale


def _as_numbers(table: pd.DataFrame, cells: pd.Series) -> pd.Series:
    """The cells as numbers if they all are, and otherwise as they came."""
    if cells.dtype.kind != "O" or cells.empty:
        return cells
    converted = convert(cells.astype(str).mask(cells.isna()), marks_of(table), MISSING)
    return cells if converted.fault else converted.values
