"""When two results count as the same, and how to write one down."""

from typing import Any

import numpy as np

from helpers.formatting import number
from helpers.inputs import Array

CLOSE = 5e-4  # rounding to four significant figures changes a number by no more than this share
EXACT = 1e-7
DUST = 1e-9  # what rounding errors leave of a 0, in a sum of ordinary numbers


def same(got: Array | None, wanted: Array | None, share: float = CLOSE, dust: float = DUST) -> bool:
    if got is None or wanted is None or got.size != wanted.size:
        return False
    with np.errstate(all="ignore"):
        is_near = abs(got - wanted) <= share * abs(wanted) + dust
    return bool(is_near.all() and np.isfinite(wanted).all())


def figures(value: float) -> int:
    """How many significant figures a number has, up to 10."""
    return next((n for n in range(1, 10) if float(f"{value:.{n}g}") == float(f"{value:.12g}")), 10)


def figures_in(values: Array | None) -> int:
    """How much evidence some numbers hold: a match on few figures may well be chance."""
    if values is None:
        return 0
    return sum(figures(value) for value in values[:20].tolist() if abs(value) > DUST)


def rounds_to(got: Array | None, wanted: Array | None, fewest: int = 3, dust: float = DUST) -> bool:
    """True if `got` is `wanted`, or is it correctly rounded to at least `fewest` figures."""
    if got is None or wanted is None or got.size != wanted.size:
        return False
    if not np.isfinite([got, wanted]).all():
        return False
    for typed, exact in zip(got.tolist(), wanted.tolist(), strict=True):
        allowed = dust
        if abs(exact) > dust:
            place = 10.0 ** (np.floor(np.log10(abs(exact))) + 1 - max(fewest, figures(typed)))
            allowed += 0.500001 * place + 1e-6 * abs(exact)
        if abs(typed - exact) > allowed:
            return False
    return True


def written(values: Any, digits: int = 6) -> str:
    if np.size(values) == 1:
        return number(np.ravel(values)[0], digits, 0)
    shown = [written(value, digits) for value in values[:8]]
    if len(values) > 8:
        shown.append("…")
    return f"[{', '.join(text.replace(',', '') if text[0] != '[' else text for text in shown)}]"
