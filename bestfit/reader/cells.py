"""Turn cells such as `1.250,50 €` into numbers."""

import io
import json
import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

_BLANKS = "NA N/A N.A. NaN -NaN <NA> null none nil missing ? : . .. ... - -- --- – — \\N #N/A #NA "
_BLANKS += "#DIV/0! #VALUE! #NUM! #REF! #NULL! #NAME? " + " ".join("*" * n for n in range(1, 13))
MISSING = {"", *f"{_BLANKS} {_BLANKS.lower()} {_BLANKS.upper()} {_BLANKS.title()}".split()}
RAISED_POINT = r"(?<=\d)·(?=\d)"  # 1·234 is a decimal, whatever the file's own mark.
_MONEY = r"(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺₪₫₦₱฿]|USD|EUR|GBP|CHF|INR|JPY|CAD|AUD|Rs\.?|kr\.?|zł|Kč)"
_POWERS = {"k": 3, "K": 3, "M": 6, "m": 6, "B": 9, "bn": 9, "TR": 12, "µ": -6}
_WIDE = dict(zip("０１２３４５６７８９．，－−–", "0123456789.,---", strict=True))
# A million prices take only a few forms, such as $9,909.90, and each form is matched just once.
_FORM = bytes.maketrans(b"12345678", b"9" * 8)


class NumberMarks(NamedTuple):
    asked: str | None = None  # The decimal mark that the learner chose.
    proven: str | None = None  # The one that other numbers in the file show.
    point: bool = False  # In this kind of file, 1.234 has a decimal point.


class ConvertedColumn(NamedTuple):
    values: pd.Series  # A column as numbers, with NaN for each word.
    note: str = ""
    fault: str = ""  # Why the values are not to be used.
    ambiguous: bool = False  # The fault is that 1,234 could be either of two numbers.


@lru_cache(maxsize=4096)
def _template(form: str, mark: str) -> str:
    """A form as Python writes it, with a zero byte for each digit. A word is written as nan."""
    gap = f"[{'.,'.replace(mark, '')} \u00a0\u2009\u202f'’]"
    whole = rf"9\d{{0,2}}(?:{gap}\d{{3}})+|9\d?(?:{gap}\d\d)+{gap}\d{{3}}|\d+|(?=[{mark}]\d)"
    pattern = (
        rf"(?:{_MONEY}\s*(?=\())?(?:(?P<bracket>\()|[-+])?(?P<money>{_MONEY}\s*-?)?"
        rf"(?P<digits>(?:{whole})(?:[{mark}·]\d*)?(?:[eE][-+]?\d+\b)?|(?i:inf|infinity))"
        r"(?P<power>[kMBµ]|bn|TR|(?(money)[Km]|(?!)))?"  # Without money, 5m may be metres.
        rf"\s*(?:{_MONEY}|%)?(?(bracket)\)|-?)[*#†‡]{{0,3}}"
    )
    if not (match := len(form) < 100 and re.fullmatch(pattern.replace(r"\d", "[09]"), form)):
        nil = re.fullmatch(rf"{_MONEY}\s*-|-\s*{_MONEY}", form)  # How accountants write 0.
        return "0" if nil else "nan#" + "\0" * len(re.findall("[09]", form))
    digits = re.sub("[09]", "\0", re.sub("[,·]", ".", re.sub(gap, "", match["digits"])))
    sign = "-" if re.search(r"\(|(?<![eE])(?<!\d[.,])-", form) else ""  # But 12,- is 12,00.
    return sign + digits + (f"e{_POWERS[match['power']]}" if match["power"] else "")


def _encode(text: str) -> bytes:
    for wide, narrow in () if text.isascii() else _WIDE.items():
        text = text.replace(wide, narrow)
    return text.encode()


@lru_cache(maxsize=4096)
def marks_for(cell: str) -> str:
    """The decimal marks with which a cell is a number: none, one of them or both."""
    form = _encode(cell.strip()).translate(_FORM).decode()
    return "".join(mark for mark in ".," if not _template(form, mark).startswith("nan"))


def looks_numeric(text: str) -> bool:
    return bool(marks_for(text))


def find_marks(cells: set[str], asked: str | None, point: bool) -> NumberMarks:
    """Judge a file's decimal mark from its first numbers: 2,5 proves a comma, 1,234 nothing."""
    if not point and any(re.fullmatch(r"[1-9]\d?\.\d{3}", cell) for cell in cells):
        # A price, a rank or a month has its point in any country: $9.50, 3. and 01.2024.
        cells = {cell for cell in cells if not re.match(rf"{_MONEY}.*\.|\d+\.$|0\d", cell)}
    proven = {*map(marks_for, cells)} & {".", ","}
    return NumberMarks(asked, min(proven) if len(proven) == 1 else None, point and not proven)


def convert(cells: pd.Series, marks: NumberMarks, missing: set[str]) -> ConvertedColumn:
    """Read a column of text, indexed by row number, as numbers."""
    texts = [cell.strip() if isinstance(cell, str) else "" for cell in np.asarray(cells).tolist()]
    data = _encode("\0".join(["" if text in missing else text for text in texts]))
    forms = data.translate(_FORM).decode().split("\0")
    fits = {form: marks_for(form) for form in dict.fromkeys(forms) if form}
    unsure = [form for form in fits if len(fits[form]) == 2 and re.search(r"\d[.,]\d", form)]
    known = marks.asked or next((found for found in fits.values() if len(found) == 1), marks.proven)
    if all(re.match("[-(]?[$£¥₹].*,", f) or (marks.point and "." in f) for f in unsure):
        known = known or "."  # Nobody writes $1,250 for a dollar and a quarter.
    mark = known or ("," if "." in unsure[0] else ".")

    # Pour all the digits into their templates, and let pandas read the lot.
    templates = {form: _template(form, mark).encode() for form in [*fits, ""]}
    plain = bytearray(b"\n").join(map(templates.__getitem__, forms))
    digits = data.translate(None, bytes({*range(256)} - {*b"0123456789"}))
    np.asarray(plain)[np.asarray(plain) == 0] = np.frombuffer(digits, np.uint8)
    kind = float if max(map(len, fits), default=0) > 18 else None  # Too long for an integer.
    read = pd.read_csv(io.BytesIO(plain), names=[0], dtype=kind, comment="#", na_values=[*missing])

    def show(form: str) -> str:
        return f"{texts[forms.index(form)][:60]!r} (row {cells.index[forms.index(form)]})"

    column, other, fault, ambiguous = f"Column {cells.name!r}", ".,".replace(mark, ""), "", False
    units = {"".join(re.findall(f"{_MONEY}|%", form)[:1]): form for form in reversed(fits)}
    if fits and not any(fits.values()):
        fault = f"holds text, such as {show(next(iter(fits)))}. Choose a column of numbers."
    elif stray := next((form for form in fits if not fits[form]), None):
        word = json.dumps(texts[forms.index(stray)][:60], ensure_ascii=False)
        cure = f"Correct it, or pass missing=[{word}] to read_table if it means no value."
        cure = "Write it as a plain number." if re.search(r"\d", stray) else cure
        fault = f"has {show(stray)}, which is not a number. {cure}"
    elif misfit := next((form for form in fits if mark not in fits[form]), None):
        fault = f'has {show(misfit)}, which needs decimal="{other}".'
        if rival := next((form for form in fits if fits[form] == mark), None):
            fault = f"mixes decimal marks: {show(rival)} and {show(misfit)}. Use only one."
    elif ambiguous := not known:
        large = read[0][forms.index(unsure[0])]
        fault = f'has {show(unsure[0])}, which could be two numbers. Pass decimal="{mark}" to read '
        fault += f'it as {large:.15g}, or decimal="{other}" to read it as {large / 1000:.15g}.'
    elif len(units) > 1 + ("" in units and "%" not in units):
        *_, one, another = (show(units[unit]) for unit in sorted(units))
        fault = f"mixes units: {another} and {one}. Use only one."

    # The note has one example of each kind of change: a sign, a flag, a separator.
    usual = mark if mark in (".", marks.asked, marks.proven) else ""
    kinds = {re.sub(rf"[-+](?!$)|[\deE·{usual}]", "", form): form for form in reversed(fits)}
    rows = sorted(forms.index(form) for kind, form in kinds.items() if kind and not fault)[:3]
    examples = ", ".join(f"{texts[row]!r} as {read[0][row]:.15g}" for row in rows)
    note, fault = examples and f"{column}: read {examples}.", fault and f"{column} {fault}"
    return ConvertedColumn(read[0].set_axis(cells.index), note, fault, ambiguous)
