"""Read times of day, and the time zones that follow dates."""

import re

import pandas as pd

CLOCK_DAY = pd.Timestamp("2000-01-01")  # The date that is given to a time with none.
_CLOCK = re.compile(
    r"(?i)^(?=.*[:m])(?P<hours>\d\d?)(?::(?P<minutes>[0-5]\d)(?::(?P<seconds>[0-5]\d(?:\.\d+)?))?)?"
    r"(?:\s*(?P<half>[ap])\.?m\.?)?$"
)
_ZONE = re.compile(
    r"(?i)^(?P<local>.*\d:\d\d(?::\d\d(?:\.\d+)?)?(?:\s*[ap]m)?)\s*"
    r"(?P<zone>(?:GMT|UTC)?[-+]\d\d?(?::?\d\d)?|Z|UTC|[A-Z]{1,4}T)$"
)
_HOURS_AHEAD = {  # Zones that change in summer, and so differ within one file.
    "Z": 0, "UTC": 0, "GMT": 0, "BST": 1, "WET": 0, "WEST": 1, "CET": 1, "CEST": 2, "EET": 2,
    "EEST": 3, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13, "AST": -4, "ADT": -3, "EST": -5,
    "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7,
}  # fmt: skip


def are_clock_times(texts: pd.Series) -> bool:
    """Whether most are times. With `25:30` among them, they may be minutes and seconds."""
    times = [*filter(None, map(_CLOCK.match, texts))]
    past_a_day = any(int(time["hours"]) > 24 and not time["seconds"] for time in times)
    return 2 * len(times) > len(texts) and not past_a_day


def clock_times(texts: pd.Series) -> pd.Series:
    """Times on `CLOCK_DAY`, with NaT for other text."""
    parts = texts.astype(object).str.extract(_CLOCK)
    hours, half = parts["hours"].astype(float), parts["half"].astype(str).str.lower()
    hours = hours.mask(half == "a", hours % 12).mask(half == "p", hours % 12 + 12)
    rest = parts[["minutes", "seconds"]].astype(float).fillna(0)
    hours += rest["minutes"] / 60 + rest["seconds"] / 3600
    if lie_around_midnight(hours):
        hours = hours.mask(hours < 12, hours + 24)
    return CLOCK_DAY + pd.to_timedelta(hours, unit="h").dt.round("us")


def lie_around_midnight(hours: pd.Series) -> bool:
    """`23:30` and `00:30`, with none for half of the day, are an hour apart."""
    early, late = hours[hours < 12], hours[hours >= 12]
    close_at_midnight = 0 <= early.min() + 24 - late.max() < 6
    return bool(close_at_midnight and late.min() - early.max() > 12)


def split_zones(texts: pd.Series) -> tuple[pd.Series, pd.Series]:
    """The texts without their zones, and what to add to put them all on one zone's clock.

    That zone is the one furthest behind, which is winter time. So one zone changes nothing.
    """
    parts = texts.astype(object).str.extract(_ZONE)
    zones = parts["zone"].dropna().unique()
    hours = pd.Series(0.0, texts.index)
    if len(zones) > 1:
        ahead = parts["zone"].map({zone: _hours_ahead(zone, texts.name) for zone in zones})
        hours = (ahead.min() - ahead).fillna(0)
    local = parts["local"].where(parts["local"].notna(), texts).rename(str(texts.name))
    return local, pd.to_timedelta(hours, unit="h")


def _hours_ahead(zone: str, column: object) -> float:
    if offset := re.search(r"([-+])(\d\d??):?(\d\d)?$", zone):
        hours = int(offset[2]) + int(offset[3] or 0) / 60
        return hours if offset[1] == "+" else -hours
    if zone.upper() not in _HOURS_AHEAD:
        cure = "Write it as an offset, such as +05:30."
        raise ValueError(f"Column {column!r} mixes time zones, and {zone} is not known. {cure}")
    return _HOURS_AHEAD[zone.upper()]
