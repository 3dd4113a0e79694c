"""Turn a column of text into numbers, or say why that cannot be done."""

import io
import re
from typing import NamedTuple

import numpy as np
import pandas as pd

from .cells import FORM, MONEY, NumberMarks, encode, marks_for, template

_LONGEST_INTEGER = 18  # Digits that always fit in 64 bits.


class ConvertedColumn(NamedTuple):
    values: pd.Series  # A column as numbers, with NaN for each word.
    note: str = ""
    fault: str = ""  # Why the values are not to be used.
    ambiguous: bool = False  # The fault is that 1,234 could be either of two numbers.


class Forms:
    """A column's cells, each with its form: `$1,204.50` has the form `$9,909.90`."""

    def __init__(self, cells: pd.Series, missing: set[str]) -> None:
        self.rows = cells.index
        self.texts = [c.strip() if isinstance(c, str) else "" for c in np.asarray(cells).tolist()]
        self.data = encode("\0".join(["" if text in missing else text for text in self.texts]))
        if has_capital_k_for_thousands(self.data):
            self.data = re.sub(rb"(?<=\d)K", b"k", self.data)
        self.each = self.data.translate(FORM).decode().split("\0")
        # For each distinct form, the decimal marks with which it is a number.
        self.marks = {form: marks_for(form) for form in dict.fromkeys(self.each) if form}
        either = [form for form, marks in self.marks.items() if len(marks) == 2]
        self.unsure = [form for form in either if re.search(r"\d[.,]\d", form)]  # As 1,234 is.

    def show(self, form: str) -> str:
        first = self.each.index(form)
        return f"{self.texts[first][:60]!r} (row {self.rows[first]})"


def has_capital_k_for_thousands(data: bytes) -> bool:
    """`267.66K` beside `1.27M`. Alone, it may be kelvin."""
    return b"K" in data and bool(re.search(rb"\d[MB](\0|\Z)", data))


def convert(cells: pd.Series, marks: NumberMarks, missing: set[str]) -> ConvertedColumn:
    """Read a column of text, indexed by row number, as numbers."""
    forms = Forms(cells, missing)
    known = _decimal_mark(forms, marks)
    mark = known or ("," if "." in forms.unsure[0] else ".")
    values = _parse(forms, mark, missing).set_axis(cells.index)
    column = f"Column {cells.name!r}"
    if fault := _words(forms) or _other_mark(forms, mark):
        return ConvertedColumn(values, fault=f"{column} {fault}")
    if not known:
        fault = _two_readings(forms, mark, values)
        return ConvertedColumn(values, fault=f"{column} {fault}", ambiguous=True)
    if fault := _mixed_signs(forms):
        return ConvertedColumn(values, fault=f"{column} {fault}")
    usual_mark = mark if mark in (".", marks.asked, marks.proven) else ""
    examples = _examples(forms, usual_mark, values)
    return ConvertedColumn(values, note=f"{column}: read {examples}." if examples else "")


def _decimal_mark(forms: Forms, marks: NumberMarks) -> str | None:
    shown = next((found for found in forms.marks.values() if len(found) == 1), None)
    if known := marks.asked or shown or marks.proven:
        return known
    if all(is_price_in_thousands(f) or (marks.point and "." in f) for f in forms.unsure):
        return "."
    return None


def is_price_in_thousands(form: str) -> bool:
    """`$1,250`, which nobody writes for a dollar and a quarter."""
    return bool(re.match("[-(]?[$£¥₹].*,", form))


def _parse(forms: Forms, mark: str, missing: set[str]) -> pd.Series:
    """Pour all the digits into their templates, and let pandas read the lot."""
    templates = {form: template(form, mark).encode() for form in [*forms.marks, ""]}
    plain = bytearray(b"\n").join(map(templates.__getitem__, forms.each))
    digits = forms.data.translate(None, bytes({*range(256)} - {*b"0123456789"}))
    np.asarray(plain)[np.asarray(plain) == 0] = np.frombuffer(digits, np.uint8)
    kind = float if max(map(len, forms.marks), default=0) > _LONGEST_INTEGER else None
    text = io.BytesIO(plain)
    return pd.read_csv(text, names=[0], dtype=kind, comment="#", na_values=[*missing])[0]


def _words(forms: Forms) -> str:
    words = [form for form, marks in forms.marks.items() if not marks]
    if not words:
        return ""
    if len(words) == len(forms.marks):
        return f"holds text, such as {forms.show(words[0])}. Choose a column of numbers."
    return f"has {forms.show(words[0])}, which is not a number."


def _other_mark(forms: Forms, mark: str) -> str:
    misfit = next((form for form, marks in forms.marks.items() if mark not in marks), None)
    rival = next((form for form, marks in forms.marks.items() if marks == mark), None)
    if misfit and rival:
        return f"mixes decimal marks: {forms.show(rival)} and {forms.show(misfit)}. Use only one."
    if misfit:
        return f'has {forms.show(misfit)}, which needs decimal="{forms.marks[misfit]}".'
    return ""


def _two_readings(forms: Forms, mark: str, values: pd.Series) -> str:
    form, other = forms.unsure[0], ".,".replace(mark, "")
    large = values.iloc[forms.each.index(form)]
    return (
        f'has {forms.show(form)}, which could be two numbers. Pass decimal="{mark}" to read it as '
        f'{large:.15g}, or decimal="{other}" to read it as {large / 1000:.15g}.'
    )


def _mixed_signs(forms: Forms) -> str:
    """A bare 5 may stand beside $6, but not beside 6%."""
    signs = {"".join(re.findall(f"{MONEY}|%", form)[:1]): form for form in reversed(forms.marks)}
    if "%" not in signs:
        signs.pop("", None)
    if len(signs) < 2:
        return ""
    *_, one, another = (forms.show(signs[sign]) for sign in sorted(signs))
    return f"mixes units: {another} and {one}. Use only one."


def _examples(forms: Forms, usual_mark: str, values: pd.Series) -> str:
    """One example of each kind of change: a sign, a flag, a separator."""
    ordinary = rf"[-+](?!$)|[\deE·{usual_mark}]"
    changes = {re.sub(ordinary, "", form): form for form in reversed(forms.marks)}
    rows = sorted(forms.each.index(form) for change, form in changes.items() if change)[:3]
    return ", ".join(f"{forms.texts[row]!r} as {values.iloc[row]:.15g}" for row in rows)
