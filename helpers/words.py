"""Write numbers and equations the way the lessons do."""

import math
from collections.abc import Iterable


def number(value: float, digits: int = 4) -> str:
    """`digits` significant figures, with separators; a whole part is never rounded away."""
    if value == 0:
        return "0"
    if not 1e-6 <= abs(value) < 1e15:
        return f"{value:.{digits}g}".replace("-", "−")
    decimals = max(0, digits - 1 - math.floor(math.log10(abs(value))))
    text = f"{value:,.{decimals}f}".replace("-", "−")
    return text.rstrip("0").rstrip(".") if decimals else text


def equation(slopes: Iterable[float], names: Iterable[str], b: float, digits: int = 4) -> str:
    """For example ŷ = 2·x − 3."""
    terms = [f"{number(m, digits)}·{name}" for m, name in zip(slopes, names, strict=True)]
    first, *rest = [*terms, number(b, digits)]
    signed = (f" − {term[1:]}" if term[0] == "−" else f" + {term}" for term in rest)
    return f"ŷ = {first}{''.join(signed)}"


def count(amount: int, thing: str) -> str:
    return f"{amount:,} {thing}{'' if amount == 1 else 's'}"
