"""The rows and columns that a learner has chosen, and their least squares fit."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd

from bestfit.reader import numbers, row_numbers
from helpers.formatting import count, listed
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from . import validation
from .choices import Choices
from .formula import Design
from .table_source import Source
from .terms import Category, make_term, read_input


class Fitted:
    """`X` and `y` are what is fitted: numbers alone, in the table's order.

    `left_out` are the rows with a gap, and `removed_rows` are those that `leave_out` names.
    """

    def __init__(self, table: pd.DataFrame, choices: Choices, source: Source) -> None:
        self.choices = choices = validation.tidied(choices)
        validation.check_names(table, choices)
        self.table, self.source = table, source
        self.output, self.log, self.order = choices.y, choices.log, choices.dates or None

        output = numbers(table, choices.y)
        inputs = {name: read_input(table, name, choices) for name in choices.x}
        values = {choices.y: output} | {name: cells for name, (_, cells) in inputs.items()}
        self._pick_rows(np.all([cells.notna() for cells in values.values()], axis=0))
        if not self.used.all():
            values = {name: cells[self.used] for name, cells in values.items()}
        for name, cells in values.items():
            if (cells == cells.iloc[0]).all():
                raise ValueError(f"{name!r} is the same in every row. Pick a column that varies.")
        self.terms = [make_term(inputs[name][0], name, values[name], choices) for name in inputs]
        self.categories = {term.name: term for term in self.terms if isinstance(term, Category)}
        validation.check_kinds(choices, self.terms)
        validation.check_logs(choices, values, self.used_rows)

        self.design = Design(choices, self.terms)
        self._require_rows(len(self.design.labels))
        self.table_y = self.y = values[choices.y]
        if self.log:
            self.y = pd.Series(np.log(self.table_y), name=f"log({self.output})")
        self.X = self.columns(values)
        self.fit = replace(ols(self.X, self.y), row_numbers=self.used_rows)

    def _pick_rows(self, complete: Array) -> None:
        self.row_numbers = names = row_numbers(self.table)
        removed = validation.rows_left_out(names, self.choices.leave_out)
        self.used, self.left_out = complete & ~removed, np.flatnonzero(~complete & ~removed)
        self.used_rows, self.removed_rows = names[self.used], names[removed]
        self.left_out_rows = names[self.left_out]
        self._require_rows(len(self.choices.x))

    def _require_rows(self, columns: int) -> None:
        rows = len(self.used_rows)
        if rows < columns + 2:
            kept = "are kept and " if len(self.removed_rows) else ""
            raise ValueError(
                f"Only {count(rows, 'row')} of {len(self.table):,} {kept}have a value in every "
                f"chosen column, and this fit needs {columns + 2}. Pick fewer columns, or columns "
                "with fewer gaps."
            )

    def changed(self, **fields: Any) -> Self:
        """The same table with some other choices: the way to try a remedy."""
        return type(self)(self.table, replace(self.choices, **fields), self.source)

    @property
    def title(self) -> str:
        return f"Predicting “{self.y.name}” from {listed(f'“{t.name}”' for t in self.terms)}"

    def __repr__(self) -> str:
        return f"{self.title}, in {self.source.name}."

    @property
    def formula(self) -> str:
        """For `smf.ols(formula, frame)`. `design.names` has each column's safe name."""
        return self.design.formula

    @property
    def frame(self) -> pd.DataFrame:
        """The rows that are used, under safe names, with each date as time since the earliest."""
        frame = self.design.frame({term.name: term.values for term in self.terms})
        frame[self.design.names[self.output]] = self.table_y.to_numpy()
        return frame

    def columns(self, cases: Mapping[str, Any] | pd.DataFrame) -> pd.DataFrame:
        """X for new cases. Each input has one value or several, as its term's `accept` gives."""
        given = {term.name: cases[term.name] for term in self.terms}
        several = any(np.ndim(values) for values in given.values())
        table = pd.DataFrame(given, index=None if several else [0], copy=False)
        for name in self.choices.log_x:
            if (table[name] <= 0).any():
                raise ValueError(f"The model takes the log of {name!r}, so it must be above 0.")
        return self.design.columns(self.design.frame({name: table[name] for name in given}))

    def typical(self) -> dict[str, Any]:
        """A case with each input at its middle or commonest value, ready for `predict`."""
        return {term.name: term.typical for term in self.terms}

    @cached_property
    def cells(self) -> pd.DataFrame:
        """Every column of the used rows, ticked or not, in a form that can be compared."""
        cells = self.table.copy(deep=False) if self.used.all() else self.table[self.used].copy()
        if cells.columns.has_duplicates:
            cells = cells.loc[:, ~cells.columns.duplicated(keep=False)].copy()
        for name, column in cells.items():
            if column.dtype == object and pd.api.types.infer_dtype(column).startswith("mixed"):
                cells[name] = column.astype(str).mask(column.isna())  # it may hold lists
            elif column.dtype.kind == "f" and np.isinf(column).any():
                cells[name] = column.replace([np.inf, -np.inf], np.nan)
        return cells

    @cached_property
    def row_keys(self) -> Array:
        """A number that looks random for each used row. It comes from the row's cells alone."""
        return pd.util.hash_pandas_object(self.cells, index=False).to_numpy()

    @cached_property
    def shuffled(self) -> Array:
        """The used rows' positions, in an order that owes nothing to the file's. Sample from it."""
        return np.argsort(self.row_keys, kind="stable")

    @cached_property
    def leverage(self) -> Array:
        return self.fit.leverage
