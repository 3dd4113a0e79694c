"""Settle which part of `03/04/21` is the day, which the month and which the year, or ask."""

import datetime

import numpy as np
import pandas as pd

from .layout import YEAR
from .questions import Question, Remedy

ORDERS = ("day first", "month first", "year first")
EITHER_WAY = (
    rf"^(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)(?P<third>{YEAR.pattern}|\d\d)"
    r"(?P<time>(?:[ T,]+\d\d?:\d\d.*)?)$"
)
_PARTS = {  # Where the month, the day and the year stand.
    "day first": ["second", "first", "third"],
    "month first": ["first", "second", "third"],
    "year first": ["second", "third", "first"],
}
_SHORT_YEAR = (  # 6/15/60, 15-Jun-60 or 1 Jun 60
    r"(?i)^(?P<before>(?:\d\d?/\d\d?|\d.*[a-z]\.?)[-/ ])(?P<year>\d\d)"
    r"(?P<time>(?:[ T,]+\d\d?:\d\d.*)?)$"
)


class AmbiguousDates(Question):
    """Every date in the column makes sense in more orders than one."""


def month_first(texts: pd.Series, order: str | None) -> pd.Series:
    """Write dates such as 03/04/21 with the month first, as pandas takes them."""
    parts = texts.astype(object).str.extract(EITHER_WAY).dropna()
    if parts.empty:
        return texts
    month, day, year = (parts[part] for part in _PARTS[_order(texts[parts.index], parts, order)])
    return (
        (month + "/" + day + "/" + year.str.zfill(2) + parts["time"])
        .reindex_like(texts)
        .fillna(texts)
    )


def _order(texts: pd.Series, parts: pd.DataFrame, asked: str | None) -> str:
    first, second, third = (parts[part].astype(int) for part in ("first", "second", "third"))
    year_can_lead = second.max() <= 12 and third.between(1, 31).all()
    if year_can_lead and (asked == "year first" or not first.between(1, 31).all()):
        return "year first"
    proof = {"day first": texts[first > 12], "month first": texts[second > 12]}
    shown = [way for way in proof if len(proof[way])]
    if len(shown) == 2:
        one, other = (found.iloc[0] for found in proof.values())
        raise ValueError(
            f"Column {texts.name!r} has both {one!r} and {other!r}. Write them one way."
        )
    if asked in proof:
        return shown[0] if shown else str(asked)
    unsure = texts[(first != second) & (parts["mark"] != ".")]  # 1.2.2021 is day first.
    ways = shown or ([*proof] if len(unsure) else ["day first"])
    if year_can_lead and are_closer_with_the_year_first(parts):
        ways = [*ways, "year first"]
    if len(ways) > 1:
        example = (unsure if len(unsure) else texts).iloc[0]
        either = " or ".join(f"the {way.split()[0]}" for way in ways)
        text = f"In column {texts.name!r}, {example!r} could have {either} first."
        raise AmbiguousDates(text, [Remedy(way.capitalize(), {"dates": way}) for way in ways])
    return ways[0]


def are_closer_with_the_year_first(parts: pd.DataFrame) -> bool:
    """`24-03-01`, `24-03-02` and `24-03-03` may be three days, and not three years."""
    two_digits = (parts["first"].str.len() == 2).all()
    return bool(two_digits and parts["first"].nunique() < parts["third"].nunique())


def with_centuries(texts: pd.Series, table: pd.DataFrame) -> pd.Series:
    """Write years of two digits in full."""
    parts = texts.astype(object).str.extract(_SHORT_YEAR).dropna()
    if parts.empty:
        return texts
    years = parts["year"].astype(int)
    earliest = table.attrs.get("options", {}).get("earliest_year")
    earliest = earliest or _earliest_year(np.unique(years), table, str(texts.name))
    full = (earliest + (years - earliest) % 100).astype(str).astype(object)
    return (parts["before"] + full + parts["time"]).reindex_like(texts).fillna(texts)


def _earliest_year(short: np.ndarray, table: pd.DataFrame, column: str) -> int:
    """Years lie in the hundred that end next year, unless that tears a run of them apart."""
    earliest = datetime.date.today().year - 98
    years = np.sort(earliest + (short - earliest) % 100)
    if not are_torn_apart(years):
        return earliest
    after_the_gap = int(years[np.diff(years).argmax() + 1])
    remedies = []
    for start in sorted({after_the_gap - 100, int(years[0]), after_the_gap}):
        end = start + int(((short - start) % 100).max())
        remedies.append(Remedy(f"From {start} to {end}", {"earliest_year": start}))
    raise Question(f"Column {column!r} has years of two digits. Which years are they?", remedies)


def are_torn_apart(years: np.ndarray) -> bool:
    """`20` to `35`, read as 1929 to 1935 and 2020 to 2028."""
    return len(years) > 1 and np.diff(years).max() >= 100 - np.ptp(years)
