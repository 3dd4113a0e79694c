"""Find the rows that are not data: repeated headings, footnotes and totals."""

import re

import numpy as np
import pandas as pd

from .cells import looks_numeric
from .headers import Heading, skipped
from .layout import YEAR, Row

_FOOTNOTE = re.compile(r"(?i)[#*]+ |(?P<cited>(sources?|notes?)\s*:)|(\S+ ){3}")
_SUMMARY = re.compile(
    r"(?i)\b(?:(?P<total>(?:sub|grand )?(?:total[se]?|totaal|sum|summe|gesamt)|^all\b)"
    r"(?P<more> \w+)?|(?P<mean>means?|averages?|avg|mittelwert|moyenne))\b|^(?:s\.?[de]\.?|std|n)$"
    r"|^(?:median|min|max|highest|lowest|count|range|mode|variance|st\w*\.? ?dev\w*)(?:imum)?\b"
)


def _rows(table: pd.DataFrame) -> list[Row]:
    rows = zip(table.index, table.to_numpy(object, na_value=""), strict=True)
    return [Row(number, [str(cell).strip() for cell in cells]) for number, cells in rows]


def without_remarks(table: pd.DataFrame, top: Heading) -> pd.DataFrame:
    """Leave out rows that only repeat what stands above the table, and notes under it."""
    words = {c for row in top.above for c in [*row.cells, *row.text.rstrip().split(top.separator)]}
    words = {word for word in words if word in top.names or not looks_numeric(word)}
    again = table if top.numeric else table[:0]
    for i in np.argsort([kind.kind == "O" for kind in table.dtypes]):  # Numbers are quickest.
        if len(cells := again[i]):
            year = int(top.names[i]) if YEAR.fullmatch(top.names[i]) else np.nan
            known = cells.isin(words) if cells.dtype.kind == "O" else cells == year
            again = again.iloc[np.flatnonzero(known if year > 0 else known | cells.isna())]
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


def summaries(table: pd.DataFrame, values: list[np.ndarray], notes: list[str]) -> list[int]:
    """The numbers of the last rows that sum up the rest. `values` holds the columns of numbers."""
    tail = _rows(table.iloc[max(2, len(table) - 8) :])
    texts = [[*filter(None, row.cells)] for row in tail]
    words = [_SUMMARY.search(next((c for c in r if not looks_numeric(c)), "")) for r in texts]
    gone: list[Row] = []
    for k, word in enumerate(words):
        i, below = len(table) - len(tail) + k, range(k + 1, len(tail))
        following = [tail[j] for j in below if words[j] or len(texts[j]) < 2]
        last = len(following) == len(below)
        filled = [c for c in values if np.isfinite(c[i]) and not np.isnan(c[:i][-999:]).all()]
        if all(not word and (abs(c[:i][-99:]) >= abs(c[i])).any() for c in filled):
            continue
        row, above = np.array([c[i] for c in filled]), pd.DataFrame(np.transpose(filled)[:i])
        total, low, high = above.sum(), above.min(), above.max()
        if word and word["total"]:  # With another word, it may be a name: Total Energies.
            alone = last and word.start() == 0 and not word["more"]
            large = (row > high) & (row > 0.49 * total) & (high > 0) & alone
            found = (np.isclose(total, row, rtol=0.02 if last else 1e-9) | large).any()
        elif word and last and (table.to_numpy() == word.string).sum() < 2:  # Or it is a rating.
            places = np.array([len(f"{value:.10f}".rstrip("0").partition(".")[2]) for value in row])
            means = abs(above.mean() - row) <= np.maximum(0.51 * 10.0**-places, (high - low) / 100)
            others = (row == low) | (row == high) | (row == i) | np.isclose(row, above.median())
            backed = any(w and (len(row) > 1 or not w["mean"]) for w in words[k + 1 :])  # Not Max.
            found = means.mean() >= 0.5 if word["mean"] else others.all() and backed
        else:  # With no word to go by, chance must be ruled out: 1, 2, 3, 4, 10 is data.
            big = (abs(row) > 1.5 * np.maximum(high, -low)) & (row != 2 * high)  # Not 1, 1, 2, 4.
            sums = row[np.isclose(total, row, rtol=1e-9, atol=0) & big]
            blank, labelled = len(texts[k]) < table.shape[1], len(row) < table.shape[1]
            enough = i > 9 or (i > 3 and blank) or (i + labelled > 4 and len(sums) > 1)
            telling = i > 2 and any(abs(value) > 500 and value % 5 for value in sums)
            most = len(sums) >= max(len(row) / 2, min(len(row), 2))
            found = last and (telling or (enough and most))
        if found:
            gone = [tail[k], *following]
            break
    notes += skipped(gone, "a summary of the rows above")
    doubts = [r for r, w in zip(tail, words, strict=True) if w or (gone and r > gone[0])]
    doubts = [row for row in doubts if row not in gone]
    notes += [f"Row {r.number} is kept as data: {' '.join(r.cells)[:60]!r}." for r in doubts[:3]]
    return [row.number for row in gone]
