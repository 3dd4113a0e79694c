"""Slips in working out ŷ = m·x + b. Each sets `equation`, a method of (x, m, b)."""

from collections.abc import Mapping
from typing import Any

from bestfit.checker.define import Changes

from ..mistakes import SLOPE_FOR_INTERCEPT


def line_at(x: Any, m: float, b: float) -> Any:
    return m * x + b


def without(changes: Mapping[Any, Any], *unwanted: tuple[str, str]) -> dict[Any, Any]:
    return {words: made for words, made in changes.items() if words not in unwanted}


ADDED_TO_X = (
    "added before multiplying",
    "b is added to x before multiplying. The slope multiplies only x, and b is added after.",
)
_ANYWHERE: Changes = {
    (
        "intercept left out",
        "The prediction is only m·x, which is a line through the origin, (0, 0). It needs the "
        "intercept too.",
    ): {"equation": lambda x, m, b: m * x},
    SLOPE_FOR_INTERCEPT: {"equation": lambda x, m, b: b * x + m},
    ADDED_TO_X: {"equation": lambda x, m, b: m * (x + b)},
    (
        "slope left out",
        "The prediction is x + b, with no slope. The slope turns each step in x into a change "
        "in ŷ.",
    ): {"equation": lambda x, m, b: x + b},
    (
        "slope added to x",
        "The slope is added to x. In the equation of a line, mx means m times x.",
    ): {"equation": lambda x, m, b: m + x + b},
}

EQUATION_SLIPS: Changes = {
    **_ANYWHERE,
    (
        "intercept taken away",
        "The intercept is subtracted. A line adds b, whether b is positive or negative.",
    ): {"equation": lambda x, m, b: m * x - b},
    (
        "intercept multiplied",
        "The intercept is used to multiply. Add it, so that it moves every prediction equally.",
    ): {"equation": lambda x, m, b: m * x * b},
    (
        "divided by the slope",
        "x is divided by the slope. Each step of 1 in x changes ŷ by m, so multiply.",
    ): {"equation": lambda x, m, b: x / m + b},
    (
        "equation solved for x",
        "That uses the line backwards, to find an x from a y. Here x is given, and you need ŷ.",
    ): {"equation": lambda x, m, b: (x - b) / m},
}

# Where the prediction is taken away from y, a wrong sign and missing brackets are the same thing.
EQUATION_SLIPS_IN_A_RESIDUAL: Changes = {
    **_ANYWHERE,
    (
        "no brackets round the prediction",
        "The intercept has the wrong sign. That happens if b's own sign is changed, or if "
        "y − (m·x + b) has no brackets. A residual subtracts the whole prediction.",
    ): {"equation": lambda x, m, b: m * x - b},
}
