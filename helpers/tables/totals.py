"""Find the rows that are not data: repeated headings, footnotes and totals."""

import re

import numpy as np
import pandas as pd

from .cells import looks_numeric
from .headers import Heading, skipped
from .layout import Row

_FOOTNOTE = re.compile(r"(?i)[#*]+ |(?P<cited>(sources?|notes?)\s*:)|(\S+ ){3}")
_SUMMARY = re.compile(
    r"(?i)\b(?:(?P<total>(?:sub)?(?:total[se]?|totaal|sum|summe|gesamt))(?P<more> \w+)?"
    r"|(?P<mean>mean|average|avg|mittelwert|moyenne))\b"
    r"|^(?:(?:median|min|max|count|range|mode|variance)(?:imum)?\b|st\w*\.? ?dev|(?:sd|std|n)$)"
)


def _rows(table: pd.DataFrame) -> list[Row]:
    rows = zip(table.index, table.to_numpy(object, na_value=""), strict=True)
    return [Row(number, [str(cell).strip() for cell in cells]) for number, cells in rows]


def without_remarks(table: pd.DataFrame, top: Heading) -> pd.DataFrame:
    """Leave out rows that only repeat what stands above the table, and notes under it."""
    words = {c for row in top.above for c in [*row.cells, *row.text.rstrip().split(top.separator)]}
    words = {word for word in words if word in top.names or not looks_numeric(word)}
    again = table if top.numeric and any(top.names) else table[:0]
    for i in np.argsort([kind.kind == "O" for kind in table.dtypes]):  # Numbers are quickest.
        if top.names[i] and len(again):
            cells, name = again[i], pd.to_numeric(top.names[i], errors="coerce")
            known = cells.isin(words) | cells.isna() if cells.dtype.kind == "O" else cells == name
            again = again.iloc[np.flatnonzero(known)]
    if 0 < len(again := again.dropna(how="all")) < len(table):
        top.notes.extend(skipped(_rows(again), "repeated names"))
        table = table.drop(again.index)
    tail, count = _rows(table.iloc[-100:])[::-1], 0
    for k, row in enumerate(tail[:-1] if top.numeric or table.shape[1] > 1 else []):
        text, left = "".join(row.cells), row.cells[: min(top.numeric, default=0) + 1]
        note, lone = _FOOTNOTE.match(text), text and text in left and not looks_numeric(text)
        if not (lone or (note and note["cited"])):
            break
        if note or row.number > tail[k + 1].number + 1:
            count = k + 1  # A name with no values is a row, until a note begins.
    top.notes.extend(skipped(tail[:count][::-1], "a note"))
    return table.iloc[: len(table) - count]


def count_summaries(table: pd.DataFrame, values: list[np.ndarray], notes: list[str]) -> int:
    """How many rows at the bottom sum up the rest. `values` holds the columns of numbers."""
    tail = _rows(table.iloc[max(2, len(table) - 8) :])
    texts = [[*filter(None, row.cells)] for row in tail]
    words = [_SUMMARY.search(next((c for c in r if not looks_numeric(c)), "")) for r in texts]
    for k, word in enumerate(words):
        i = len(table) - len(tail) + k
        last = all(words[j] or len(texts[j]) < 2 for j in range(k + 1, len(tail)))
        filled = [c for c in values if np.isfinite(c[i]) and not np.isnan(c[:i][-999:]).all()]
        if not last or all(not word and (abs(c[:i][-99:]) >= abs(c[i])).any() for c in filled):
            continue
        row, above = np.array([c[i] for c in filled]), pd.DataFrame(np.transpose(filled)[:i])
        total, low, high = above.sum(), above.min(), above.max()
        if word and word["total"]:  # With another word, it may be a name: Total Energies.
            large = (row > high) & (row > 0.49 * total) & (high > 0) & (not word["more"])
            found = (np.isclose(total, row, rtol=0.02) | large).any()
        elif word and word.string not in table.iloc[:i].to_numpy():
            places = np.array([len(f"{value:.10f}".rstrip("0").partition(".")[2]) for value in row])
            means = abs(above.mean() - row) <= 0.51 * 10.0**-places
            others = ((row == low) | (row == high) | (row == i)) & any(words[k + 1 :])
            found = means.mean() >= 0.5 if word["mean"] else others.all()
        else:  # With no word to go by, chance must be ruled out: 1, 2, 3, 4, 10 is data.
            big = (abs(row) > 1.5 * np.maximum(high, -low)) & (row != 2 * high)  # Not 1, 1, 2, 4.
            sums = (np.isclose(total, row, rtol=1e-9, atol=0) & big).sum()
            enough = i > 9 or (i > 3 and len(row) < table.shape[1]) or (i > 4 and sums > 1)
            found = enough and sums >= max(len(row) / 2, min(len(row), 2))
        if found:
            notes += skipped(tail[k:], "a summary of the rows above")
            return len(tail) - k
    kept = [(row.number, word.string) for row, word in zip(tail, words, strict=True) if word]
    notes += [f"Row {number} says {label!r}, and is kept as data." for number, label in kept[:1]]
    return 0
