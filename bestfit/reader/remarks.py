"""Leave out rows that have the table's width but are not data: repeated names, and footnotes."""

import re

import numpy as np
import pandas as pd

from .cells import looks_numeric
from .headers import Heading
from .layout import YEAR, Row, skipped

_LONGEST_FOOTNOTES = 100


def rows_of(table: pd.DataFrame) -> list[Row]:
    rows = zip(table.index, table.to_numpy(object, na_value=""), strict=True)
    return [Row(number, [str(cell).strip() for cell in cells]) for number, cells in rows]


def without_remarks(table: pd.DataFrame, top: Heading) -> pd.DataFrame:
    again = _repeated_names(table, top)
    if 0 < len(again) < len(table):
        top.notes.extend(skipped(rows_of(again), "repeated names"))
        table = table.drop(again.index)
    footnotes = _footnotes(table, top)
    top.notes.extend(skipped(footnotes, "a note"))
    return table.iloc[: len(table) - len(footnotes)]


def _repeated_names(table: pd.DataFrame, top: Heading) -> pd.DataFrame:
    """The rows that hold only what stands above the table."""
    words = {c for row in top.above for c in [*row.cells, *row.text.rstrip().split(top.separator)]}
    words = {word for word in words if word in top.names or not looks_numeric(word)}
    again = table if top.numeric else table[:0]
    for i in np.argsort([kind.kind == "O" for kind in table.dtypes]):  # Numbers are quickest.
        if again.empty:
            break
        cells = again[i]
        year = int(top.names[i]) if YEAR.fullmatch(top.names[i]) else np.nan
        known = cells.isin(words) if cells.dtype.kind == "O" else cells == year
        again = again.iloc[np.flatnonzero(known if year > 0 else known | cells.isna())]
    return again.dropna(how="all")


def _footnotes(table: pd.DataFrame, top: Heading) -> list[Row]:
    """Go up from the last row. A name with no values is data, unless a note begins above it."""
    if not top.numeric and table.shape[1] == 1:
        return []
    rows = rows_of(table.iloc[-_LONGEST_FOOTNOTES:])
    start = len(rows)
    for i in range(len(rows) - 1, 0, -1):
        text = "".join(rows[i].cells)
        if cites_a_source(text):
            start = i
        elif not _is_lone_text(rows[i], top):
            break
        elif reads_as_a_note(text) or follows_an_empty_row(rows[i], rows[i - 1]):
            start = i
    return rows[start:]


def _is_lone_text(row: Row, top: Heading) -> bool:
    text, left = "".join(row.cells), row.cells[: min(top.numeric, default=0) + 1]
    return bool(text) and text in left and not looks_numeric(text)


def cites_a_source(text: str) -> bool:
    """`Source: the club,2023`, or `Note: rounded`."""
    return bool(re.match(r"(?i)(sources?|notes?)\s*:", text))


def reads_as_a_note(text: str) -> bool:
    """`* estimated,,`, or four words or more."""
    return bool(re.match(r"[#*]+ |(\S+ ){3}", text))


def follows_an_empty_row(row: Row, above: Row) -> bool:
    """`Provisional,,` after a gap."""
    return row.number > above.number + 1
