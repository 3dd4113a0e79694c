"""Find the rows that sum up the rest. A label is never enough: the numbers must bear it out."""

import re
from typing import NamedTuple

import numpy as np
import pandas as pd

from .cells import looks_numeric
from .layout import Row, skipped
from .remarks import rows_of

_LAST_ROWS = 8  # A block of summaries is no longer than this.
_ROUNDING = 0.02  # How far a published total may be from the sum of its rounded parts.
_LABEL = re.compile(
    r"(?i)\b(?:(?P<total>(?:sub|grand )?(?:total[se]?|totaal|sum|summe|gesamt)|^all\b)"
    r"(?P<more> \w+)?|(?P<mean>means?|averages?|avg|mittelwert|moyenne))\b|^(?:s\.?[de]\.?|std|n)$"
    r"|^(?:median|min|max|highest|lowest|count|range|mode|variance|st\w*\.? ?dev\w*)(?:imum)?\b"
)


class Candidate(NamedTuple):
    """A row that may be a summary, beside the rows that it would sum up."""

    values: np.ndarray
    others: pd.DataFrame  # One column for each of its values.
    is_last: bool  # No data follows it.
    has_blanks: bool
    has_text_columns: bool


def summaries(table: pd.DataFrame, columns: list[np.ndarray], notes: list[str]) -> list[int]:
    """The numbers of the rows that sum up the rest. `columns` holds the columns of numbers."""
    tail = rows_of(table.iloc[max(2, len(table) - _LAST_ROWS) :])
    gone: list[Row] = []
    for k, row in enumerate(tail):
        place = len(table) - len(tail) + k
        if _is_summary(table, [c[: place + 1] for c in columns], row, tail[k + 1 :]):
            gone = [row, *filter(_is_not_data, tail[k + 1 :])]
            break
    notes += skipped(gone, "a summary of the rows above")
    doubts = [row for row in tail if _label(row) or (gone and row.number > gone[0].number)]
    notes += [_kept(row) for row in doubts if row not in gone][:3]
    end = table.index.get_loc(gone[0].number) if gone else len(table)
    first = rows_of(table.iloc[:1])
    if first and is_total_at_the_top(table, [column[:end] for column in columns], first[0]):
        notes += skipped(first, "a summary of the rows below")
        gone += first
    return [row.number for row in gone]


def is_total_at_the_top(table: pd.DataFrame, columns: list[np.ndarray], row: Row) -> bool:
    """`Total,19912,3583` as the first row, judged as if the table were upside down."""
    enough_rows = bool(columns) and len(columns[0]) > 3
    return enough_rows and _is_summary(table, [column[::-1] for column in columns], row, [])


def _kept(row: Row) -> str:
    return f"Row {row.number} is kept as data: {' '.join(row.cells)[:60]!r}."


def _label(row: Row) -> re.Match[str] | None:
    return _LABEL.search(next((cell for cell in row.cells if cell and not looks_numeric(cell)), ""))


def _is_not_data(row: Row) -> bool:
    return bool(_label(row)) or sum(map(bool, row.cells)) < 2


def _is_summary(table: pd.DataFrame, columns: list[np.ndarray], row: Row, below: list[Row]) -> bool:
    """Each of the columns ends with the row's own value."""
    label = _label(row)
    filled = [c for c in columns if np.isfinite(c[-1]) and not np.isnan(c[-1000:-1]).all()]
    # Most rows are plainly no larger than their neighbours, which saves summing a million rows.
    if not filled or (not label and all((abs(c[-100:-1]) >= abs(c[-1])).any() for c in filled)):
        return False
    candidate = Candidate(
        values=np.array([column[-1] for column in filled]),
        others=pd.DataFrame(np.transpose(filled)[:-1]),
        is_last=all(map(_is_not_data, below)),
        has_blanks=not all(row.cells),
        has_text_columns=len(filled) < table.shape[1],
    )
    if label and label["total"]:
        return has_a_sum(candidate) or is_total_of_more_rows(candidate, label)
    if not candidate.is_last:
        return False
    if not label or is_a_rating(label, table):
        return has_a_telling_sum(candidate) or has_many_sums(candidate)
    if label["mean"]:
        return has_the_means(candidate)
    return has_other_statistics(candidate) and not could_be_a_name(candidate, below)


def has_a_sum(row: Candidate) -> bool:
    """`Total,62,332`."""
    tolerance = _ROUNDING if row.is_last else 1e-9
    return bool(np.isclose(row.others.sum(), row.values, rtol=tolerance).any())


def is_total_of_more_rows(row: Candidate, label: re.Match[str]) -> bool:
    """`Total,950` under a top ten that adds up to 800. `Total Energies` may be a name."""
    if not row.is_last or label.start() > 0 or label["more"]:
        return False
    highest = row.others.max()
    large = (row.values > highest) & (row.values > 0.49 * row.others.sum()) & (highest > 0)
    return bool(large.any())


def is_a_rating(label: re.Match[str], table: pd.DataFrame) -> bool:
    """`Average` in more rows than one."""
    return bool((table.to_numpy() == label.string).sum() > 1)


def has_the_means(row: Candidate) -> bool:
    """`Class average,12.4,66.4`, where at least half the values are means, as rounded."""
    places = np.array([len(f"{value:.10f}".rstrip("0").partition(".")[2]) for value in row.values])
    tolerance = np.maximum(0.51 * 10.0**-places, (row.others.max() - row.others.min()) / 100)
    return bool((abs(row.others.mean() - row.values) <= tolerance).mean() >= 0.5)


def has_other_statistics(row: Candidate) -> bool:
    """`Min,12,55`: every value is its column's least, greatest, count or median."""
    values, others = row.values, row.others
    extreme = (values == others.min()) | (values == others.max())
    return bool((extreme | (values == len(others)) | np.isclose(values, others.median())).all())


def could_be_a_name(row: Candidate, below: list[Row]) -> bool:
    """`Max,9`, with no other summary under it, or with one value and only a mean under it."""
    labels = [*filter(None, map(_label, below))]
    return not labels or (len(row.values) == 1 and all(label["mean"] for label in labels))


def _exact_sums(row: Candidate) -> np.ndarray:
    """The values that are sums, and are too large to be the next in a series: 1, 1, 2, 4."""
    lowest, highest = row.others.min(), row.others.max()
    large = (abs(row.values) > 1.5 * np.maximum(highest, -lowest)) & (row.values != 2 * highest)
    return row.values[np.isclose(row.others.sum(), row.values, rtol=1e-9, atol=0) & large]


def has_a_telling_sum(row: Candidate) -> bool:
    """`England,1287`: a sum that is too large, and too far from round, to come by chance."""
    return len(row.others) > 2 and any(abs(value) > 500 and value % 5 for value in _exact_sums(row))


def has_many_sums(row: Candidate) -> bool:
    """`,45,90`: most values are sums, over enough rows. But 1, 2, 3, 4, 10 is data."""
    sums, values = len(_exact_sums(row)), len(row.values)
    if sums < max(values / 2, min(values, 2)):
        return False
    if row.has_blanks or (sums > 1 and row.has_text_columns):
        return len(row.others) >= 4
    return len(row.others) >= (5 if sums > 1 else 10)
