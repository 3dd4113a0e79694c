"""Give a column as numbers to fit, or ask what only the table's owner can know about it."""

import numpy as np
import pandas as pd

from .cells import MISSING, looks_numeric
from .codes import suspected_codes
from .column_options import marks_of, remedy
from .conversion import convert
from .layout import counted
from .numbering import row_numbers
from .questions import Question, Remedy
from .units import are_flags, factor, is_known_unit, is_measurement, split_suffixes, without_unit

_MOST_SHOWN = 3


def holds_numbers(cells: pd.Series) -> bool:
    """Whether at least half of a column is numbers, with or without units."""
    known = cells.dropna()
    texts = known.iloc[:: len(known) // 1000 + 1].astype(str).str.strip()
    if texts.empty:
        return False
    measured = split_suffixes(texts[[*map(is_measurement, texts)]])
    plain, suffixes = sum(map(looks_numeric, texts)), measured["suffix"].tolist()
    if not (share_a_unit(measured) or (plain and are_flags(suffixes))):
        suffixes = [*filter(is_known_unit, suffixes)]
    return 2 * (plain + len(suffixes)) >= len(texts)


def share_a_unit(measured: pd.DataFrame) -> bool:
    """`3 rooms`, `4 rooms` and `1 room`, unlike the levels `1 low` and `2 high`."""
    units = measured["suffix"].str.lower().str.removesuffix("s")
    if units.empty:
        return False
    usual = units == units.mode()[0]
    return bool(usual.mean() >= 0.8 and measured["number"][usual].nunique() > 1)


def numbers(table: pd.DataFrame, column: str) -> pd.Series:
    """Give one column as floats, with NaN for blanks, or say why it cannot be fitted."""
    if column not in table.columns:
        names = ", ".join(map(repr, table.columns[:20]))
        raise ValueError(f"There is no column {column!r}. The table has {names}.")
    cells = table[column].set_axis(row_numbers(table))
    if cells.dtype.kind not in "biuf" and len(cells):
        cells = _from_text(table, cells)
    values = cells.to_numpy(float, na_value=np.nan)
    known = values[~np.isnan(values)]
    if not len(known):
        raise ValueError(f"Column {column!r} is empty. Choose a column of numbers.")
    if np.isinf(known).any():
        text = f"Column {column!r} has infinity (row {cells.index[np.isinf(values).argmax()]})."
        endless = [str(value) for value in np.unique(known[np.isinf(known)])]
        raise Question(text, [remedy(table, "Leave it out", "missing_in", column, endless)])
    kept = column in table.attrs.get("options", {}).get("keep_codes", [])
    if not kept and (codes := suspected_codes(known)):
        raise _about_codes(table, column, known, codes)
    return pd.Series(values, table.index, name=column)


def _from_text(table: pd.DataFrame, cells: pd.Series) -> pd.Series:
    texts, marks = cells.astype(str).str.strip().mask(cells.isna()), marks_of(table)
    texts = texts.mask(texts.isin(MISSING))
    converted = convert(texts, marks, MISSING)
    if not converted.fault:
        return converted.values
    converted = without_unit(texts, marks) or converted
    strays = texts[converted.values.isna()].dropna()
    only_marks_differ = all(map(looks_numeric, strays))
    if not only_marks_differ and (converted.values.notna().any() or holds_numbers(texts)):
        raise _about_strays(table, texts.dropna(), strays)
    if converted.fault:
        raise ValueError(converted.fault)
    return converted.values


def _about_codes(
    table: pd.DataFrame, name: str, values: np.ndarray, codes: list[float]
) -> Question:
    coded = np.isin(values, codes)
    shown, rest = " or ".join(map(str, codes)), values[~coded]
    text = (
        f"Column {name!r} has {shown} in {counted(int(coded.sum()), 'row')}, and its other values "
        f'are from {rest.min():g} to {rest.max():g}. Is {shown} a code for "no value"?'
    )
    blank = remedy(table, "It means no value", "missing_in", name, codes)
    return Question(text, [blank, remedy(table, "It is a real value", "keep_codes", name)])


def _about_strays(table: pd.DataFrame, texts: pd.Series, strays: pd.Series) -> Question:
    """Ask about all the cells that are not plain numbers at once."""
    name = str(texts.name)
    text = _stray_cells(name, strays)
    leave_out = remedy(table, f"Leave out {counted(len(strays), 'cell')}", "drop_strays", name)
    suffixes = split_suffixes(strays)["suffix"].value_counts().sort_index()
    found = list(suffixes.sort_values(ascending=False, kind="stable").index)
    has_plain = len(strays) < len(texts)
    if has_plain and are_flags(found):
        drop = remedy(table, "Keep the numbers, and remove the letters", "drop_flags", name)
        return Question(text, [drop, leave_out])
    units = [unit for unit in found if is_known_unit(unit) or not has_plain][:_MOST_SHOWN]
    remedies = [_unit_remedy(table, name, texts, unit) for unit in units]
    if has_plain and "K" in units:
        remedies.insert(0, remedy(table, "Read K as thousands", "units", name, ""))
    if len(units) > 1:
        text = f"Column {name!r} mixes units: {', '.join(units)}. Which one should it be read in?"
    elif units and not has_plain:  # The unit is no fault, so name only the other cells.
        text = _stray_cells(name, strays[split_suffixes(strays)["suffix"] != units[0]])
    return Question(text, [*remedies, leave_out] if has_plain else remedies)


def _stray_cells(name: str, strays: pd.Series) -> str:
    shown = strays.drop_duplicates().head(_MOST_SHOWN)
    examples = ", ".join(f"{text[:60]!r} (row {row})" for row, text in shown.items())
    if len(strays) == 1:
        return f"Column {name!r} has {examples}, which is not a number."
    return f"Column {name!r} has {len(strays):,} cells that are not numbers, such as {examples}."


def _unit_remedy(table: pd.DataFrame, name: str, texts: pd.Series, unit: str) -> Remedy:
    counts = split_suffixes(texts)["suffix"].value_counts()
    usable = [suffix for suffix in counts.index if not suffix or factor(suffix, unit)]
    label = f"Read it in {unit}"
    if "" in counts:
        label += f", reading plain numbers as {unit}"
    if lost := len(texts) - int(counts[usable].sum()):
        label += f", and leave out {counted(lost, 'cell')}"
    return remedy(table, label, "units", name, unit)
