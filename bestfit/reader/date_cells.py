"""Read a column of dates in any of their usual spellings."""

import re
import warnings

import numpy as np
import pandas as pd

from .layout import YEAR

ORDERS = ("day first", "month first")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_YEAR, _TIME = YEAR.pattern, r"(?:[ T,]+\d\d?:\d\d.*)?"
_DAY, _WEEKDAY = r"\d\d?(?:st|nd|rd|th)?", r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_EITHER_WAY = rf"^(\d\d?)([-/.])(\d\d?)\2(?:{_YEAR}|\d\d){_TIME}$"  # 03/04/2021
_SPELLINGS = [
    _EITHER_WAY[1:-1],
    rf"{_YEAR}[-/.]\d\d?[-/.]\d\d?{_TIME}",
    rf"{_YEAR}[-/]\d\d?|\d\d?[-/]{_YEAR}|{_YEAR}[- ]{_MONTH}(?:[- ]\d\d?)?",
    rf"{_WEEKDAY}(?:{_DAY}[-/ .]*{_MONTH}|{_MONTH}(?: {_DAY})?)[-/ ,]*{_YEAR}{_TIME}",
    rf"{_DAY}[-/ ]{_MONTH}[-/ ]\d\d",
]
_SPELLED = re.compile("|".join(_SPELLINGS), re.IGNORECASE)
_REWRITTEN = {  # spellings that pandas misreads, or cannot read
    rf"(?i)^({_MONTH})-([0-6]\d)$": r"\1 20\2",  # Excel writes March 2021 as Mar-21
    rf"(?i)^({_MONTH})-([7-9]\d)$": r"\1 19\2",
    rf"^(Q[1-4])[- ]({_YEAR})$": r"\2\1",
    **{rf"^({_YEAR})[- ]?Q{n}$": rf"\1-{3 * n - 2:02}" for n in range(1, 5)},
    rf"^({_YEAR})M(\d\d)$": r"\1-\2",
}


class AmbiguousDates(ValueError):
    """Every date in the column makes sense with the day first, and with the month first."""


def _rewritten(texts: pd.Series) -> pd.Series:
    texts = texts.astype(str).str.strip()
    for spelling, plain in _REWRITTEN.items():
        texts = texts.str.replace(spelling, plain, regex=True)
    return texts


def _digit_format(cells: pd.Series) -> str | None:
    """The format of whole numbers that are all dates, such as 20240131 or 202401."""
    known = cells.dropna().to_numpy(float)
    if len(known) < 3 or (known % 1).any():
        return None
    for form, days in (("%Y%m%d", 100), ("%Y%m", 1)):
        (year, month), day = np.divmod(known // days, 100), known % days if days > 1 else 1
        if ((year >= 1800) & (year <= 2100) & (month >= 1) & (month <= 12)).all():
            return form if np.all((day >= 1) & (day <= 31)) else None
    return None


def holds_dates(cells: pd.Series) -> bool:
    """Whether most of a column is dates."""
    if cells.dtype.kind in "iuf":
        return _digit_format(cells) is not None
    if cells.dtype.kind == "M" or isinstance(cells.dtype, pd.PeriodDtype):
        return True
    opening = _rewritten(cells.dropna().head(200))
    return 2 * sum(bool(_SPELLED.fullmatch(text)) for text in opening) > len(opening)


def dates(table: pd.DataFrame, column: str, order: str | None = None) -> pd.Series:
    """One column as dates. `order` is "day first" or "month first", if they do not show which."""
    cells = table[column]
    if isinstance(cells.dtype, pd.PeriodDtype):
        return cells.dt.to_timestamp()
    if cells.dtype.kind == "M":
        return pd.to_datetime(cells, utc=True).dt.tz_localize(None)
    codes, distinct = pd.factorize(cells)
    if cells.dtype.kind in "iuf":
        texts = pd.Series(distinct).astype("int64").astype(str)
        read = pd.to_datetime(texts, format=_digit_format(cells), errors="coerce")
    else:
        texts = _rewritten(pd.Series(distinct))
        read = _read(texts.where(texts.map(_SPELLED.fullmatch).notna()), column, order)
    if read.isna().any():
        stray = str(distinct[int(read.isna().argmax())])
        raise ValueError(
            f"Column {column!r} has {stray!r}, which is not a date. Correct it, or pass "
            f"missing=[{stray!r}] if it means no value."
        )
    return pd.Series(read.reindex(codes).to_numpy(), cells.index, name=column)


def _read(texts: pd.Series, column: str, order: str | None) -> pd.Series:
    parts = texts.astype(object).str.extract(_EITHER_WAY)
    first, second = parts[0].astype(float), parts[2].astype(float)
    proof = {"day first": texts[first > 12], "month first": texts[second > 12]}
    shown = [way for way in ORDERS if len(proof[way])]
    if len(shown) == 2:
        one, other = (proof[way].iloc[0] for way in ORDERS)
        raise ValueError(f"Column {column!r} has both {one!r} and {other!r}. Write them one way.")
    unsure = texts[first.notna() & (first != second) & (parts[1] != ".")]  # 1.2.2021 is day first
    if not shown and len(unsure) and order not in ORDERS:
        raise AmbiguousDates(
            f"In column {column!r}, {unsure.iloc[0]!r} could have the day or the month first. "
            'Say which, or pass dates="day first" or dates="month first".'
        )
    if (shown or [order or "day first"])[0] == "day first":  # pandas takes the month first
        texts = texts.replace(r"^(\d\d?)[-/.](\d\d?)[-/.]", r"\2/\1/", regex=True)
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        read = pd.to_datetime(texts, errors="coerce", utc=True)  # quick: one format for them all
        odd = read.isna() & texts.notna()
        read = read.fillna(pd.to_datetime(texts[odd], errors="coerce", utc=True, format="mixed"))
    return pd.to_datetime(read, utc=True).dt.tz_localize(None)
