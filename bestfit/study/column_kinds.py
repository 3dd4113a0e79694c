"""What kind of thing a column holds, and which columns to start with."""

import re

import numpy as np
import pandas as pd

from bestfit.reader import holds_dates, holds_numbers

MOST_LEVELS = 50
YES_NO = dict.fromkeys(["yes", "y", "true", "t", "1", "1.0"], "yes")
YES_NO |= dict.fromkeys(["no", "n", "false", "f", "0", "0.0"], "no")
_ALWAYS_ID = re.compile(
    r"(?i:(\b|_)(id|uuid|zip|zipcode|postcode|phone|pid|sku)(\b|_))|[a-z]I[dD]$"
)
_OFTEN_ID = re.compile(
    r"(?i)(\b|_)(no|nr|num|number|code|index|row|rownames|key|ref|serial|roll)\W*$|^#$|^unnamed"
)
_TIME = re.compile(r"(?i)year|month|week|day|hour|minute|second|time|age|^[tx]$")


def level_text(value: object) -> str:
    """A level as it is written. A gap turns a column of codes into floats, but 3.0 is still 3."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return " ".join(str(value).split())


def spellings(cells: pd.Series) -> dict[object, str]:
    """The level that each value stands for. "north" and "North " are both the commoner one."""
    values = cells.value_counts().sort_index(key=lambda index: index.astype(str))
    values = values.sort_values(ascending=False, kind="stable")  # ties ignore the rows' order
    plain = {value: level_text(value) for value in values.index[values > 0]}
    if all(text.casefold() in YES_NO for text in plain.values() if text):
        return {value: YES_NO[text.casefold()] for value, text in plain.items() if text}
    usual = {text.casefold(): text for text in reversed(plain.values())}
    return {value: usual[text.casefold()] for value, text in plain.items() if text}


def kind_of(cells: pd.Series) -> str:
    """One of: number, category, date, id, text, empty. Numbers with a stray word are "number"."""
    known = cells.dropna()
    if known.empty:
        return "empty"
    if cells.dtype.kind == "b" or isinstance(cells.dtype, pd.CategoricalDtype):
        return "category"
    if holds_dates(known):
        return "date"
    if cells.dtype.kind in "iuf":
        return "number"
    if holds_numbers(known):
        return "number"
    distinct = known.nunique()
    levels = len({*spellings(known).values()}) if distinct <= 4 * MOST_LEVELS else distinct
    if levels <= min(MOST_LEVELS, max(2, 0.6 * len(known))):
        return "category"
    spread_out = known.iloc[:: len(known) // 1000 + 1].astype(str).str.strip()
    return "text" if spread_out.str.count(" ").mean() >= 2 or distinct < len(known) else "id"


def is_numbering(cells: pd.Series, first_column: bool) -> bool:
    """Whether a column of numbers only labels the rows."""
    name, values = str(cells.name), cells.dropna().to_numpy(float)
    if (values % 1).any():
        return False
    counts = values[0] in (0, 1) and (np.diff(values) == 1).all() and not _TIME.search(name)
    labels = _OFTEN_ID.search(name) and cells.dropna().is_unique
    return bool(_ALWAYS_ID.search(name) or labels or (counts and first_column))


def first_picks(table: pd.DataFrame, y: str = "") -> tuple[str, list[str]]:
    """The last measurement as y, and the first other one as x: never an id, text or a constant."""
    kinds = {name: kind_of(table[name]) for name in table.columns[:200]}
    varying = [name for name in kinds if table[name].head(10_000).nunique() > 1]
    numeric = [n for n in varying if kinds[n] == "number" and table[n].dtype.kind in "iuf"]
    measured = [n for n in numeric if not is_numbering(table[n], n == table.columns[0])]
    others = [name for kind in ("date", "category") for name in varying if kinds[name] == kind]
    if len(measured) + len(others) < 2:  # 1, 2, 3... is all that there is to predict from
        measured = [name for name in numeric if not _ALWAYS_ID.search(str(name))]
    outputs = [name for name in measured if not re.search(r"(?i)\b(year|month|day)\b", str(name))]
    y = y or str((outputs or measured or [""])[-1])
    return y, [str(name) for name in [*measured, *others] if name != y][:1]
