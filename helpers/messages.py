"""What the maths says: its refusals, a fit's summary, and how a descent went."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from numbers import Integral
from typing import TYPE_CHECKING, Any

import pandas as pd

from .formatting import count, number
from .inputs import is_number
from .markup import without_mathjax

if TYPE_CHECKING:
    from .maths.fit import Fit

NO_SPARE_ROWS = "The fit has no spare rows to measure its error with. Add more rows."


def too_few_rows(rows: int, inputs: int) -> str:
    return (
        f"Too few rows: fitting {inputs + 1} numbers (the slopes and the intercept) takes at "
        f"least {inputs + 1} rows, and X has {rows}. Give X one row for each example."
    )


def constant(name: str) -> str:
    return (
        f"Every value of {name} is the same, and a constant input gives no slope. "
        "Use an input that varies. (The intercept is added for you.)"
    )


def collinear(names: Iterable[str]) -> str:
    return (
        f"These inputs are exactly collinear: {', '.join(names)}. One can be worked out from "
        "the rest, so many different slopes fit equally well. Leave one of them out."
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
                "their steps add up and overshoot sooner"
            )
        advice += "."
    return (
        f"Diverged: a learning rate of {number(rate)} overshoots by more at every step. "
        f"Use a rate below {number(limit)}{advice}"
    )


def walked(steps: int, converged: bool, equation: str, mse: str) -> str:
    taken, reached = count(steps, "step"), f"{equation}, with MSE {mse}"
    if not converged:
        return f"Still on its way after {taken}, at {reached}."
    if steps >= 1000:  # the exact count hangs on rounding errors
        taken = f"about {number(float(f'{steps:.2g}'))} steps"
    return f"Converged in {taken} to {reached}."


def chance(p: float) -> str:
    return "<0.001" if p < 0.001 else f"{p:.3f}"


@dataclass(frozen=True, eq=False, repr=False)
class Summary:
    """The regression summary. `table` holds its numbers at full precision."""

    fit: "Fit"
    table: pd.DataFrame
    level: float
    f_p: float

    def __repr__(self) -> str:
        shown, notes = self._written()
        return notes if shown is None else f"{shown.to_string(col_space=9)}\n\n{notes}"

    def _repr_html_(self) -> str:
        shown, notes = self._written()
        table = "" if shown is None else shown.to_html(border=0)
        lines = "".join(
            f"<p>{escape(line.replace('   ', '; '))}</p>" for line in notes.splitlines()
        )
        return without_mathjax(
            f'<div style="white-space: nowrap; overflow-x: auto">{table}</div>{lines}'
        )

    def _written(self) -> tuple[pd.DataFrame | None, str]:
        fit = self.fit
        if fit.exact:
            why = "The fit is exact" if fit.data.dy.any() else "y is the same in every row"
            return None, (
                f"{fit}\n\n{why}, so there are no errors to measure: the standard errors are 0, "
                f"and t, p and F are undefined.\nrows {len(fit.data.dy):,}"
            )
        rows = [
            [number(estimate, 4, error / 20), number(error), number(t), chance(p)]
            + [number(end, 4, error / 20) for end in ends]
            for estimate, error, t, p, *ends in self.table.to_numpy()
        ]
        return pd.DataFrame(rows, self.table.index, self.table.columns), (
            f"low and high are the ends of a {number(100 * self.level)}% confidence interval\n"
            f"rows {len(fit.data.dy):,}   noise {number(fit.noise)}   R² {fit.r2:.4f}   "
            f"adjusted R² {fit.adjusted_r2:.4f}   F {number(fit.f_statistic)} "
            f"(p {chance(self.f_p)})"
        )
