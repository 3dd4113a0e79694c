"""Read a column of dates in any of their usual spellings."""

import re
import warnings

import numpy as np
import pandas as pd

from .clock_times import CLOCK_DAY, are_clock_times, clock_times, split_zones
from .column_options import remedy
from .date_order import EITHER_WAY, ORDERS, AmbiguousDates, month_first, with_centuries
from .layout import YEAR, counted
from .questions import Question

__all__ = ["ORDERS", "AmbiguousDates", "dates", "holds_dates", "is_date"]

_CELLS_JUDGED = 200
_MOST_STRAYS = 30  # More different ones than this are a spelling that is not known.
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_YEAR, _TIME = YEAR.pattern, r"(?:[ T,]+\d\d?:\d\d.*)?"
_DAY, _WEEKDAY = r"\d\d?(?:st|nd|rd|th)?", r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_SPELLINGS = [
    EITHER_WAY[1:-1],
    rf"{_YEAR}[-/.]\d\d?[-/.]\d\d?{_TIME}",
    rf"{_YEAR}[-/]\d\d?|\d\d?[-/]{_YEAR}|{_YEAR}[- ]{_MONTH}(?:[- ]\d\d?)?",
    rf"{_WEEKDAY}(?:{_DAY}[-/ .]*{_MONTH}|{_MONTH}(?: {_DAY})?)[-/ ,]*{_YEAR}{_TIME}",
    rf"{_DAY}[-/ ]{_MONTH}[-/ ]\d\d{_TIME}",
]
_SPELLED = re.compile("|".join(_SPELLINGS), re.IGNORECASE)
_REWRITTEN = {  # spellings that pandas misreads, or cannot read
    r"^(\d{1,4}) ?([-/.]) ?(\d\d?) ?\2 ?(\d{1,4})\.?(?= |$)": r"\1\2\3\2\4",  # 2023. 10. 3.
    rf"(?i)^({_MONTH})-(\d\d)$": r"1-\1-\2",  # Excel writes March 2021 as Mar-21
    rf"^(Q[1-4])[- ]({_YEAR})$": r"\2\1",
    **{rf"^({_YEAR})[- ]?Q{n}$": rf"\1-{3 * n - 2:02}" for n in range(1, 5)},
    rf"^({_YEAR})M(\d\d)$": r"\1-\2",
}
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?")


def is_date(text: str) -> bool:
    for spelling, plain in _REWRITTEN.items():
        text = re.sub(spelling, plain, text)
    return bool(_SPELLED.fullmatch(text))


def _rewritten(texts: pd.Series) -> pd.Series:
    texts = texts.astype(str).str.strip()
    for spelling, plain in _REWRITTEN.items():
        texts = texts.str.replace(spelling, plain, regex=True)
    return texts


def _digit_format(cells: pd.Series) -> str | None:
    """The format of whole numbers that are all dates, such as 20240131 or 202401."""
    known = cells.dropna().to_numpy(float)
    if len(known) < 3 or (known != known.round()).any() or np.isinf(known).any():
        return None
    for form, days in (("%Y%m%d", 100), ("%Y%m", 1)):
        (year, month), day = np.divmod(known // days, 100), known % days if days > 1 else 1
        if ((year >= 1800) & (year <= 2100) & (month >= 1) & (month <= 12)).all():
            return form if np.all((day >= 1) & (day <= 31)) else None
    return None


def holds_dates(cells: pd.Series) -> bool:
    """Whether most of a column is dates, or times of day."""
    if cells.dtype.kind in "iuf":
        return _digit_format(cells) is not None
    if cells.dtype.kind in "Mm" or isinstance(cells.dtype, pd.PeriodDtype):
        return True
    opening = cells.dropna().head(_CELLS_JUDGED).astype(str).str.strip()
    return 2 * sum(map(is_date, opening)) > len(opening) or are_clock_times(opening)


def dates(table: pd.DataFrame, column: str, order: str | None = None) -> pd.Series:
    """One column as dates. `order` is one of `ORDERS`, for dates that do not show theirs."""
    cells = table[column]
    if isinstance(cells.dtype, pd.PeriodDtype):
        return cells.dt.to_timestamp()
    if cells.dtype.kind == "M":
        return pd.to_datetime(cells, utc=True).dt.tz_localize(None)
    if cells.dtype.kind == "m":
        return CLOCK_DAY + cells
    codes, distinct = pd.factorize(cells)
    if cells.dtype.kind in "iuf":
        texts = pd.Series(distinct).astype("int64").astype(str)
        read = pd.to_datetime(texts, format=_digit_format(cells), errors="coerce")
    else:
        read = _from_text(pd.Series(distinct, name=column).astype(str).str.strip(), table, order)
    if read.isna().any():
        raise _about_strays(table, column, distinct[read.isna().to_numpy()])
    return pd.Series(read.reindex(codes).to_numpy(), cells.index, name=column)


def _from_text(texts: pd.Series, table: pd.DataFrame, order: str | None) -> pd.Series:
    if all(
        map(_ISO.fullmatch, texts.tolist())
    ):  # The usual case in large files needs no rewriting.
        return _parsed(texts)
    if are_clock_times(texts.head(_CELLS_JUDGED)):
        return clock_times(texts)
    texts, shifts = split_zones(texts)
    texts = _rewritten(texts).rename(str(texts.name))
    texts = texts.where(texts.map(_SPELLED.fullmatch).notna())
    return (
        _parsed(with_centuries(month_first(texts, order).rename(str(texts.name)), table)) + shifts
    )


def _parsed(texts: pd.Series) -> pd.Series:
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        read = pd.to_datetime(texts, errors="coerce", utc=True)  # quick: one format for them all
        odd = read.isna() & texts.notna()
        read = read.fillna(pd.to_datetime(texts[odd], errors="coerce", utc=True, format="mixed"))
    return pd.to_datetime(read, utc=True).dt.tz_localize(None)


def _about_strays(table: pd.DataFrame, column: str, strays: pd.Index) -> ValueError:
    count, texts = int(table[column].isin(strays).sum()), [str(stray) for stray in strays]
    text = f"Column {column!r} has {texts[0][:60]!r}, which is not a date."
    if count > 1:
        text += f" In all, {count:,} of its cells are not."
    if len(texts) > _MOST_STRAYS:
        return ValueError(f"{text} Write them like 2024-01-31.")
    label = f"Leave out {counted(count, 'cell')}"
    return Question(text, [remedy(table, label, "missing_in", column, texts)])
