"""The rows and columns that a learner has chosen, their fit, and the numbers that describe it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from bestfit.reader import numbers, row_numbers
from helpers.formatting import count, listed
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from . import collinearity, cross_validation, effects, residual_spread
from .column_kinds import kind_of
from .table_source import Source
from .terms import Date, Term, read_input


class Model:
    """`X` and `y` are what is fitted: numbers alone, without the rows that have a gap."""

    def __init__(
        self,
        table: pd.DataFrame,
        y: str,
        x: Sequence[str],
        source: Source,
        log: bool = False,
        order: str | None = None,
    ) -> None:
        if not y or not x:
            raise ValueError("Pick a column to predict, and at least one to predict it from.")
        if y in x:
            raise ValueError(f"{y!r} cannot predict itself. Untick it as an input.")
        if (
            y in table
            and table[y].dtype.kind not in "biuf"
            and kind_of(table[y]) in ("category", "date")
        ):
            raise ValueError(f"{y!r} holds text or dates. Pick a column of numbers to predict.")
        self.table, self.output, self.source, self.log, self.order = table, y, source, log, order

        output, inputs = numbers(table, y), [read_input(table, name, order) for name in x]
        complete = np.all([output.notna(), *(values.notna() for _, values in inputs)], axis=0)
        self.left_out, self.row_numbers = np.flatnonzero(~complete), row_numbers(table)
        self.left_out_rows, self.used_rows = self.row_numbers[~complete], self.row_numbers[complete]
        self._require_rows(complete.sum(), len(x))
        self.table_y = output[complete]
        self.terms: list[Term] = [
            Date(name, values[complete], order) if kind is Date else kind(name, values[complete])
            for name, (kind, values) in zip(x, inputs, strict=True)
        ]
        for name, values in [(y, self.table_y), *((t.name, t.values) for t in self.terms)]:
            if (values == values.iloc[0]).all():
                raise ValueError(f"{name!r} is the same in every row. Pick a column that varies.")
        self.X = pd.concat([term.columns(term.values) for term in self.terms], axis=1)
        self._require_rows(*self.X.shape)
        self.y = self._logged() if log else self.table_y
        self.fit = replace(ols(self.X, self.y), row_numbers=self.used_rows)

    def _require_rows(self, rows: int, columns: int) -> None:
        if rows < columns + 2:
            raise ValueError(
                f"Only {count(rows, 'row')} of {len(self.table):,} have a value in every chosen "
                f"column, and this fit needs {columns + 2}. Pick fewer columns, or fuller ones."
            )

    def _logged(self) -> pd.Series:
        if (below := np.flatnonzero(self.table_y <= 0)).size:
            raise ValueError(
                f"Only numbers above 0 have a log, and {self.output!r} is "
                f"{self.table_y.iloc[below[0]]:g} in row {self.used_rows[below[0]]}. Untick log."
            )
        return pd.Series(np.log(self.table_y), name=f"log({self.output})")

    @property
    def title(self) -> str:
        return f"Predicting “{self.y.name}” from {listed(f'“{t.name}”' for t in self.terms)}"

    def __repr__(self) -> str:
        return f"{self.title}, in {self.source.name}."

    @cached_property
    def in_time(self) -> Array | None:
        """The positions of the rows in order of the first date, if an input is one."""
        when = next((term for term in self.terms if isinstance(term, Date)), None)
        return np.argsort(when.values.to_numpy(), kind="stable") if when else None

    @cached_property
    def lags(self) -> int | None:
        return None if self.in_time is None else effects.lags_for(self.fit.residuals[self.in_time])

    @cached_property
    def _effects(self) -> pd.DataFrame:
        return effects.effects(self.fit, self.in_time, self.lags)

    @property
    def effects(self) -> pd.DataFrame:
        """A row for each input or level: its `estimate`, and a robust 95% `low` and `high`."""
        return self._effects.copy()

    @cached_property
    def scores(self) -> cross_validation.Scores | None:
        return cross_validation.cross_validate(
            self.fit, self.table_y.to_numpy(), self.log, self.in_time
        )

    @cached_property
    def fan(self) -> Array | None:
        return residual_spread.fan(self.fit, self.in_time)

    @cached_property
    def level_sizes(self) -> dict[str, pd.Series]:
        return residual_spread.level_sizes(self.fit, self.in_time, self.fan, self.terms)

    @cached_property
    def overlaps(self) -> dict[str, list[str]]:
        return collinearity.overlaps(self.X, self.terms)

    def typical(self) -> dict[str, Any]:
        """A case with each input at its middle or commonest value, ready for `predict`."""
        return {term.name: term.typical for term in self.terms}
