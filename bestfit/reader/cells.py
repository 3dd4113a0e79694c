"""Tell whether a cell such as `1.250,50 €` is a number, and with which decimal mark."""

import re
from functools import lru_cache
from typing import NamedTuple

_BLANKS = "NA N/A N.A. NaN -NaN <NA> null none nil missing ? : . .. ... - -- --- – — \\N #N/A #NA "
_BLANKS += "#DIV/0! #VALUE! #NUM! #REF! #NULL! #NAME? " + " ".join("*" * n for n in range(1, 13))
MISSING = {"", *f"{_BLANKS} {_BLANKS.lower()} {_BLANKS.upper()} {_BLANKS.title()}".split()}
MISSING |= {"#N/A N/A", "-nan", "1.#IND", "-1.#IND", "1.#QNAN", "-1.#QNAN"}  # As pandas has them.
NONE_WORDS = {"none", "None", "NONE", "nil", "Nil", "NIL"}  # Among categories, these are a level.
RAISED_POINT = r"(?<=\d)·(?=\d)"  # 1·234 is a decimal, whatever the file's own mark.
MONEY = r"(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺₪₫₦₱฿]|USD|EUR|GBP|CHF|INR|JPY|CAD|AUD|Rs\.?|kr\.?|zł|Kč)"
_POWERS = {"k": 3, "K": 3, "M": 6, "m": 6, "B": 9, "bn": 9, "TR": 12, "µ": -6}
_WIDE = dict(zip("０１２３４５６７８９．，－−–", "0123456789.,---", strict=True))
# A million prices take only a few forms, such as $9,909.90, and each form is matched just once.
FORM = bytes.maketrans(b"12345678", b"9" * 8)


class NumberMarks(NamedTuple):
    asked: str | None = None  # The decimal mark that the learner chose.
    proven: str | None = None  # The one that other numbers in the file show.
    point: bool = False  # In this kind of file, 1.234 has a decimal point.

    @property
    def decimal(self) -> str | None:
        return self.asked or self.proven or ("." if self.point else None)


@lru_cache(maxsize=4096)
def template(form: str, mark: str) -> str:
    """A form as Python writes it, with a zero byte for each digit. A word is written as nan."""
    gap = f"[{'.,'.replace(mark, '')} \u00a0\u2009\u202f'’]"
    match = re.fullmatch(_number_pattern(mark, gap), form) if len(form) < 100 else None
    if not match:
        return "0" if is_accountants_zero(form) else "nan#" + "\0" * len(re.findall("[09]", form))
    digits = re.sub("[09]", "\0", re.sub("[,·]", ".", re.sub(gap, "", match["digits"])))
    sign = "-" if re.search(r"\(|(?<![eE])(?<!\d[.,])-", form) else ""  # But 12,- is 12,00.
    return sign + digits + (f"e{_POWERS[match['power']]}" if match["power"] else "")


@lru_cache
def _number_pattern(mark: str, gap: str) -> str:
    in_thousands = rf"9\d{{0,2}}(?:{gap}\d{{3}})+"  # 1,250,000
    in_lakhs = rf"9\d?(?:{gap}\d\d)+{gap}\d{{3}}"  # 12,50,000
    whole = rf"{in_thousands}|{in_lakhs}|\d+|(?=[{mark}]\d)"
    before = rf"(?:{MONEY}\s*(?=\())?(?:(?P<bracket>\()|[-+])?(?P<money>{MONEY}\s*-?)?"
    digits = rf"(?P<digits>(?:{whole})(?:[{mark}·]\d*)?(?:[eE][-+]?\d+\b)?|(?i:inf|infinity))"
    power = r"(?P<power>[kMBµ]|bn|TR|(?(money)[Km]|(?!)))?"  # Without money, 5m may be metres.
    after = rf"\s*(?:{MONEY}|%)?(?(bracket)\)|-?)"
    flags = "[*#†‡]{0,3}"
    return (before + digits + power + after + flags).replace(r"\d", "[09]")


def is_accountants_zero(form: str) -> bool:
    """`$-`."""
    return bool(re.fullmatch(rf"{MONEY}\s*-|-\s*{MONEY}", form))


def encode(text: str) -> bytes:
    for wide, narrow in () if text.isascii() else _WIDE.items():
        text = text.replace(wide, narrow)
    return text.encode()


@lru_cache(maxsize=4096)
def marks_for(cell: str) -> str:
    """The decimal marks with which a cell is a number: none, one of them or both."""
    form = encode(cell.strip()).translate(FORM).decode()
    return "".join(mark for mark in ".," if not template(form, mark).startswith("nan"))


def looks_numeric(text: str) -> bool:
    return bool(marks_for(text))


def find_marks(cells: set[str], asked: str | None, point: bool) -> NumberMarks:
    """Judge a file's decimal mark from its first numbers: 2,5 proves a comma, 1,234 nothing."""
    if not point and any(re.fullmatch(r"[1-9]\d?\.\d{3}", cell) for cell in cells):
        cells = {cell for cell in cells if not has_a_point_in_any_country(cell)}
    proven = {*map(marks_for, cells)} & {".", ","}
    return NumberMarks(asked, min(proven) if len(proven) == 1 else None, point and not proven)


def has_a_point_in_any_country(cell: str) -> bool:
    """`$9.50`, the rank `3.` and the month `01.2024`."""
    return bool(re.match(rf"{MONEY}.*\.|\d+\.$|0\d", cell))
