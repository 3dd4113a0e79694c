"""Part cells such as `61,000 km` into a number and the unit, or the flag, that follows it."""

import re

import pandas as pd

from .cells import looks_numeric

_SUFFIXED = re.compile(r"(.*?\d)\s*((?:sq\.? ?|deg )?(?:°|[^\W\d_])[^\s\d]{0,11}[23]?)")
_ORDINALS = {"st", "nd", "rd", "th"}
# The size of each unit, beside the others of its kind. Bytes go by 1,024, as memory is sold.
_SIZES: list[dict[str, float]] = [
    {"mg": 1e-3, "g": 1, "kg": 1e3, "oz": 28.349523125, "lb": 453.59237, "lbs": 453.59237},
    {"mm": 1e-3, "cm": 0.01, "m": 1, "km": 1e3, "in": 0.0254, "ft": 0.3048, "mi": 1609.344}
    | {"mile": 1609.344, "miles": 1609.344},
    {"ml": 1, "cc": 1, "cl": 10, "l": 1e3, "litre": 1e3, "litres": 1e3},
    {"ms": 1e-3, "s": 1, "sec": 1, "second": 1, "seconds": 1}
    | {"min": 60, "mins": 60, "minute": 60, "minutes": 60}
    | {"h": 3600, "hr": 3600, "hrs": 3600, "hour": 3600, "hours": 3600}
    | {"day": 86_400, "days": 86_400, "week": 604_800, "weeks": 604_800},
    {"month": 1, "months": 1, "year": 12, "years": 12},
    {"kb": 1, "mb": 1024, "gb": 1024**2, "tb": 1024**3},
    {"m2": 1, "m²": 1, "sqm": 1, "sq m": 1, "sqft": 0.09290304, "sq ft": 0.09290304},
    {"": 1, "k": 1e3},
]
_NO_SIZE = {"°", "°c", "°f", "mph", "km/h", "kph", "kw", "hp", "bhp", "kmpl", "km/kg", "mpg"}


def split_suffix(text: str) -> tuple[str, str] | None:
    """`12 kg` gives ("12", "kg") and `12` gives ("12", ""). Other text gives None."""
    if looks_numeric(text):
        return text, ""
    match = _SUFFIXED.fullmatch(text.strip()) if len(text) < 60 else None
    if match and looks_numeric(match[1]) and match[2] not in _ORDINALS:
        return match[1], match[2]
    return None


def split_suffixes(cells: pd.Series) -> pd.DataFrame:
    """The `number` and the `suffix` of each cell. Both are missing for a word or a blank."""
    codes, distinct = pd.factorize(cells)
    parts = [split_suffix(str(text)) or (None, None) for text in distinct.tolist()]
    table = pd.DataFrame(parts, columns=["number", "suffix"], dtype=object)
    return table.reindex(codes).set_axis(cells.index)


def is_known_unit(suffix: str) -> bool:
    name = suffix.lower()
    return bool(name) and (name in _NO_SIZE or any(name in sizes for sizes in _SIZES))


def is_measurement(text: str) -> bool:
    """`12 kg` or `3 rooms`, but not a code such as the class `7A`."""
    number, suffix = split_suffix(text) or ("", "")
    spaced = text.strip() != number + suffix
    return bool(suffix) and (spaced or is_known_unit(suffix) or "." in number)


def factor(unit: str, wanted: str) -> float | None:
    """What turns a number in one unit into another, or None if that is not known."""
    if unit[:1] + wanted[:1] in ("mM", "Mm") and not is_known_unit(unit):
        return None  # mW is not MW.
    unit, wanted = unit.lower().rstrip("."), wanted.lower().rstrip(".")
    for sizes in _SIZES:
        if unit in sizes and wanted in sizes:
            return sizes[unit] / sizes[wanted]
    plural = min(len(unit), len(wanted)) > 1 and unit.removesuffix("s") == wanted.removesuffix("s")
    return 1.0 if unit == wanted or plural else None
