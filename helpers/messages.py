"""What the maths says: its refusals, and how a descent went."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any

from .formatting import count, number
from .inputs import is_number

NO_SPARE_ROWS = "The fit has no extra rows with which to measure its error. Add more rows."


def too_few_rows(rows: int, inputs: int) -> str:
    return (
        f"Too few rows: fitting {inputs + 1} numbers (the slopes and the intercept) needs at "
        f"least {inputs + 1} rows, and X has {rows}. Give X one row for each example."
    )


def constant(name: str) -> str:
    return (
        f"Every value of {name} is the same, and a constant input gives no slope. "
        "Use an input that varies. (The intercept is added for you.)"
    )


def collinear(names: Iterable[str]) -> str:
    return (
        f"These inputs are exactly collinear: {', '.join(names)}. One can be calculated from the "
        "others, so many different slopes fit equally well. Leave one of them out."
    )


def check_level(level: Any) -> None:
    if not (is_number(level) and 0 < level < 1):
        raise ValueError("level must be a number between 0 and 1. For 95%, use 0.95.")


def check_descent(rate: Any, steps: Any, start: int, inputs: int) -> None:
    if start != inputs + 1:
        raise ValueError(f"start needs {inputs + 1} numbers: each slope, then b.")
    if not (isinstance(steps, Integral) and 0 <= int(steps) <= 10_000_000):
        raise ValueError("steps must be a whole number from 0 to 10,000,000, such as 1000.")
    if not (rate is None or (is_number(rate) and rate > 0)):
        raise ValueError("rate must be a number above zero, such as 0.01.")


def diverged(rate: float, limit: float, standardised: bool) -> str:
    advice = ", or standardise the inputs."
    if standardised:
        advice = ". The inputs are standardised already"
        if limit < 0.98:
            advice += (
                ", which would allow a rate of 1 if they were unrelated. These are correlated, so "
                "their steps add together, and go too far at a lower rate"
            )
        advice += "."
    return (
        f"Diverged: a learning rate of {number(rate)} goes further past the minimum at every "
        f"step. Use a rate below {number(limit)}{advice}"
    )


def descent_outcome(steps: int, converged: bool, equation: str, mse: str) -> str:
    taken, reached = count(steps, "step"), f"{equation}, with MSE {mse}"
    if not converged:
        return f"Not converged after {taken}, at {reached}."
    if steps >= 1000:  # the exact count hangs on rounding errors
        taken = f"about {number(float(f'{steps:.2g}'))} steps"
    return f"Converged in {taken} to {reached}."
