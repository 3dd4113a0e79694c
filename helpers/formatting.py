"""Write numbers and equations the way the lessons do."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass


def number(value: float, digits: int = 4, within: float = 0) -> str:
    """`digits` significant figures, with separators; a whole part is never rounded away.

    `within` is the smallest difference that matters. Digits are added until the text is that near
    the value, and anything a million times smaller is rounding error, which is written as 0.
    """
    if abs(value) <= 1e-6 * within:
        return "0"
    if within and math.isfinite(value):
        while digits < 17 and abs(float(f"{value:.{digits}g}") - value) > within:
            digits += 1
    if not 1e-6 <= abs(value) < 1e15:
        return f"{value:.{digits}g}".replace("-", "−")
    decimals = max(0, digits - 1 - math.floor(math.log10(abs(value))))
    text = f"{value:,.{decimals}f}".replace("-", "−")
    return text.rstrip("0").rstrip(".") if decimals else text


def span(low: float, high: float, digits: int = 4) -> str:
    """An interval, with enough digits to show its width."""
    return " to ".join(number(end, digits, (high - low) / 100) for end in (low, high))


def count(amount: int, thing: str) -> str:
    return f"{amount:,} {thing}{'' if amount == 1 else 's'}"


def listed(names: Iterable[str], joint: str = "and") -> str:
    *first, last = names
    return f"{', '.join(first)} {joint} {last}" if first else last


@dataclass(frozen=True)
class EquationFormatter:
    """How finely to write a line, so that what is written predicts as the line does."""

    within: float  # a difference in y that is too small to matter
    reach: Iterable[float]  # how far from 0 each input goes

    @classmethod
    def of(cls, miss: float, y_spread: float, reach: Iterable[float]) -> "EquationFormatter":
        """A hundredth of the typical miss or, if the fit is exact, a sliver of y's spread."""
        return cls(miss / 100 or y_spread / 1e5, reach)

    def y(self, value: float, digits: int = 6) -> str:
        return number(value, digits, self.within)

    def mse(self, value: float, digits: int = 5) -> str:
        return number(value if value > (self.within / 100) ** 2 else 0, digits)

    def slopes(self, slopes: Iterable[float]) -> list[str]:
        pairs = zip(slopes, self.reach, strict=True)
        return [number(m, 6, self.within / (reach or 1)) for m, reach in pairs]

    def equation(
        self,
        slopes: Iterable[float],
        names: Iterable[str],
        b: float,
        tint: Callable[[str, str], str] = lambda text, _: text,
    ) -> str:
        """For example ŷ = 2·x − 3. `tint` marks each number as "m", "m2" or "b"."""
        text = "ŷ ="
        for index, (slope, name) in enumerate(zip(self.slopes(slopes), names, strict=True)):
            if index == 0:
                text += f" {tint(slope, 'm')}·{name}"
            else:
                text += f" {_sign(slope)} {tint(slope.lstrip('−'), 'm2')}·{name}"
        intercept = self.y(b)
        return f"{text} {_sign(intercept)} {tint(intercept.lstrip('−'), 'b')}"


def _sign(written: str) -> str:
    return "−" if written.startswith("−") else "+"
