"""When two results count as the same, and how to write one down."""

from typing import Any

import numpy as np

from helpers.formatting import number
from helpers.inputs import Array

CLOSE = 5e-4  # rounding to four significant figures changes a number by no more than this share
EXACT = 1e-6


def same(got: Array | None, wanted: Array | None, share: float = CLOSE) -> bool:
    if got is None or wanted is None or got.size != wanted.size:
        return False
    with np.errstate(all="ignore"):
        return bool(
            (abs(got - wanted) <= share * abs(wanted) + 1e-9).all() and np.isfinite(wanted).all()
        )


def figures(value: float) -> int:
    """How many significant figures a number has, up to 10."""
    return next((n for n in range(1, 10) if float(f"{value:.{n}g}") == float(f"{value:.12g}")), 10)


def rounds_to(got: Array | None, wanted: Array | None, fewest: int = 3) -> bool:
    """True if `got` is `wanted`, or is it correctly rounded to at least `fewest` figures."""
    if got is None or wanted is None or got.size != wanted.size:
        return False
    if not np.isfinite([got, wanted]).all():
        return False
    for a, b in zip(got.tolist(), wanted.tolist(), strict=True):
        place = 10.0 ** (np.floor(np.log10(abs(b) or 1)) + 1 - max(fewest, figures(a)))
        if not abs(a - b) <= (0.500001 * place + EXACT * abs(b)) * (abs(b) > 1e-9) + 1e-9:
            return False
    return True


def written(values: Any, digits: int = 6) -> str:
    if np.size(values) == 1:
        return number(np.ravel(values)[0], digits, 0)
    shown = [written(value, digits) for value in values[:8]] + ["…"] * (len(values) > 8)
    return f"[{', '.join(text.replace(',', '') if text[0] != '[' else text for text in shown)}]"
