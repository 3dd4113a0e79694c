"""A fit, with its intervals, its scores and the spread of its residuals."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from helpers.inputs import Array

from . import collinearity, cross_validation, residual_spread
from .clusters import GroupedFit
from .dependence import Note
from .effects import Interval, Uncertainty


class Model(GroupedFit):
    """Its intervals and its folds allow for whatever its rows share."""

    @cached_property
    def uncertainty(self) -> Uncertainty:
        return Uncertainty(self)

    @property
    def lags(self) -> int | None:
        """How far back Newey–West looks, or None if the intervals do not use it."""
        return self.uncertainty.lags

    @property
    def covariance(self) -> dict[str, Any]:
        """The arguments for `smf.ols(formula, frame).fit(...)`."""
        return self.uncertainty.arguments

    @property
    def notes(self) -> list[Note]:
        """What the rows were found to share, and why any of `effects` has no interval."""
        withheld = [found.withheld for found in self.intervals.values() if found.withheld]
        notes = [*self._groups[1], *self.uncertainty.notes, *withheld]
        return list({note.text: note for note in notes}.values())

    def contrast(self, weights: Mapping[str, float] | Array | pd.Series) -> Interval:
        """A weighted sum of the slopes. Give weights by label, or one for each column of X."""
        if isinstance(weights, Mapping):
            if unknown := [label for label in weights if label not in self.X]:
                raise ValueError(f"The model has no slope called {unknown[0]!r}.")
            weights = np.array([weights.get(label, 0) for label in self.X.columns])
        return self.uncertainty.interval(np.asarray(weights, float).ravel())

    def change(self, start: Mapping[str, Any], end: Mapping[str, Any]) -> Interval:
        """How ŷ changes from one case to another. An input that neither names is typical."""
        usual = {term.name: term.accept(term.typical) for term in self.terms}
        before, after = {**usual, **start}, {**usual, **start, **end}
        rows = self.columns({name: [before[name], after[name]] for name in usual}).to_numpy()
        return self.contrast(rows[1] - rows[0])

    @cached_property
    def intervals(self) -> dict[str, Interval]:
        """For each column of X."""
        return dict(zip(self.X.columns, map(self.contrast, np.eye(self.X.shape[1])), strict=True))

    @property
    def effects(self) -> pd.DataFrame:
        """A row for each input or level: its `estimate`, and a robust 95% `low` and `high`."""
        rows = [(found.estimate, found.low, found.high) for found in self.intervals.values()]
        return pd.DataFrame(rows, list(self.intervals), ["estimate", "low", "high"])

    @cached_property
    def scores(self) -> cross_validation.Scores | None:
        return cross_validation.cross_validate([self], self.lags)[0]

    @cached_property
    def telling_rows(self) -> Array:
        return residual_spread.telling_rows(self.leverage, self.shuffled, self.X.shape[1])

    @cached_property
    def fan(self) -> Array | None:
        return residual_spread.fan(self.fit, self.telling_rows)

    @cached_property
    def level_sizes(self) -> dict[str, pd.Series]:
        return residual_spread.level_sizes(self.fit, self.telling_rows, self.fan, self.terms)

    @cached_property
    def overlaps(self) -> dict[str, list[str]]:
        return collinearity.overlaps(self.fit, self.design.parts)
