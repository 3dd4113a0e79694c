"""Part cells such as `61,000 km` into a number and the unit, or the flag, that follows it."""

import re

import pandas as pd

from .cells import MISSING, NumberMarks, looks_numeric
from .conversion import ConvertedColumn, convert

_SUFFIXED = re.compile(r"(.*?\d)\s*((?:sq\.? ?|deg )?(?:°|[^\W\d_])[^\s\d]{0,11}[23]?)")
_NOT_UNITS = {"st", "nd", "rd", "th", "am", "pm", "a.m.", "p.m."}
# The size of each unit, beside the others of its kind. Bytes go by 1,024, as memory is sold.
_SIZES: list[dict[str, float]] = [
    {"mg": 1e-3, "g": 1, "kg": 1e3, "oz": 28.349523125, "lb": 453.59237, "lbs": 453.59237},
    {"mm": 1e-3, "cm": 0.01, "m": 1, "km": 1e3, "in": 0.0254, "ft": 0.3048, "mi": 1609.344}
    | {"mile": 1609.344, "miles": 1609.344},
    {"ml": 1, "cc": 1, "cl": 10, "l": 1e3, "litre": 1e3, "litres": 1e3},
    {"ms": 1e-3, "s": 1, "sec": 1, "second": 1, "seconds": 1}
    | {"min": 60.0, "mins": 60, "minute": 60, "minutes": 60}
    | {"h": 3600.0, "hr": 3600, "hrs": 3600, "hour": 3600, "hours": 3600}
    | {"day": 86_400.0, "days": 86_400, "week": 604_800, "weeks": 604_800},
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
    if match and looks_numeric(match[1]) and match[2].lower() not in _NOT_UNITS:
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
    """Whether a cell is a number with a unit: 12kg, 1.5V or 3 rooms."""
    number, suffix = split_suffix(text) or ("", "")
    if not suffix or is_a_code(text.strip()):
        return False
    return text.strip() != number + suffix or is_known_unit(suffix) or "." in number


def is_a_code(text: str) -> bool:
    """`4G`, the class `7S` or the decade `1990s`. But K is thousands, and L is litres."""
    return bool(re.fullmatch(r"\d\d?[A-JM-Z]|(19|20)\d0s", text))


def are_flags(suffixes: list[str]) -> bool:
    """`825 p` and `383 e` among plain numbers, as statistical offices mark estimates."""
    letters = all(re.fullmatch("[a-z]{1,3}|[A-JL-Z]", suffix) for suffix in suffixes)
    return letters and not all(map(is_known_unit, suffixes))


def without_unit(cells: pd.Series, marks: NumberMarks) -> ConvertedColumn | None:
    """Read trimmed text as numbers, if every cell has the same unit."""
    known = cells.dropna()
    if known.empty or not all(map(is_measurement, known.head(200))):
        return None
    parts = split_suffixes(cells)
    suffixes = parts["suffix"].dropna().unique()
    unit = max(suffixes, key=lambda suffix: (len(suffix), suffix))
    if parts["suffix"].count() < len(known) or any(factor(s, unit) != 1 for s in suffixes):
        return None
    digits = parts["number"].rename(str(cells.name))
    converted = convert(digits, marks, MISSING)
    if converted.ambiguous and are_round_thousands(digits):
        converted = convert(digits, marks._replace(asked="."), MISSING)
    note = f"Column {cells.name!r}: removed the unit {unit!r} from every cell. {converted.note}"
    return converted._replace(note=note.strip(), ambiguous=False)  # The other columns can be used.


def are_round_thousands(digits: pd.Series) -> bool:
    """`61,000 km` and `8,500 km`, since nobody gives three decimals that all end in 00."""
    return all(text.endswith("00") and "," in text for text in digits.dropna() if len(text) > 4)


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
