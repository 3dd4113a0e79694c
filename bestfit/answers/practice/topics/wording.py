"""How a question writes its numbers."""

from collections.abc import Iterable

from helpers.formatting import EquationFormatter, listed, number


def equation(slopes: list[float], names: list[str], b: float) -> str:
    return EquationFormatter(1e-6, [1] * len(slopes)).equation(slopes, names, b)


def line(m: float, b: float) -> str:
    return equation([m], ["x"], b)


def points(x: Iterable[float], y: Iterable[float]) -> str:
    return listed(f"({number(a)}, {number(b)})" for a, b in zip(x, y, strict=True))


def values(numbers: Iterable[float]) -> str:
    return listed(map(number, numbers))
