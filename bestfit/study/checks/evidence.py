"""What several checks need to know of one model, worked out once; and the trial of a remedy."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property

import numpy as np

from bestfit.reader.questions import Remedy

from ..cross_validation import cross_validate
from ..model import Model
from ..residual_spread import FEWEST, MOST
from ..time_errors import DRIFTS
from . import patterns
from .added_columns import Residuals
from .patterns import Pattern, outweighs

AS_GOOD = 1.005  # other folds would move an RMSE by more than this
AS_GOOD_WITH_LOG = 1.02  # a logged y predicts the middle value, which costs a little RMSE
NEAR_THE_BEST = 1.1  # a remedy that is further behind another is not worth offering


class Evidence:
    def __init__(self, model: Model) -> None:
        self.model = model

    @cached_property
    def has_residuals(self) -> bool:
        """Whether there are enough residuals to have a shape."""
        model = self.model
        return not model.fit.exact and len(model.telling_rows) >= FEWEST

    @cached_property
    def is_binary(self) -> bool:
        return bool(self.model.table_y.isin([0, 1]).all())

    @cached_property
    def drifts(self) -> bool:
        """Whether the series wander. Then luck alone makes curves, fans and overlaps."""
        in_time = self.model.uncertainty.in_time
        if any(note.name in DRIFTS for note in self.model.notes):
            return True
        has_trend = any(note.name == "shared trend" for note in self.model.notes)
        return bool(has_trend and in_time and in_time.wanders)

    @cached_property
    def residuals(self) -> Residuals:
        return Residuals(self.model)

    @cached_property
    def jumps(self) -> list[Pattern]:
        return patterns.jumps(self.model, self.residuals) if self.has_residuals else []

    @cached_property
    def codes(self) -> list[str]:
        """The inputs that look like codes for groups, by their y or by their name."""
        jumping = [pattern.number for pattern in self.jumps]
        return jumping or patterns.named_as_codes(self.model)

    @cached_property
    def _shapes(self) -> tuple[list[Pattern], list[Pattern]]:
        if not self.has_residuals:
            return [], []
        coded = self.codes
        curves = [p for p in patterns.curves(self.model, self.residuals) if p.number not in coded]
        return curves, patterns.unlike_slopes(self.model, self.residuals)

    @cached_property
    def curves(self) -> list[Pattern]:
        curves, slopes = self._shapes
        return [pattern for pattern in curves if outweighs(pattern, slopes, self.residuals)]

    @cached_property
    def unlike_slopes(self) -> list[Pattern]:
        curves, slopes = self._shapes
        return [pattern for pattern in slopes if outweighs(pattern, curves, self.residuals)]

    def after(self, remedy: Remedy) -> "Evidence | None":
        """The evidence of the refitted model, or None if the change cannot be fitted."""
        try:
            return Evidence(self.model.changed(**remedy.changes))
        except ValueError:
            return None

    def that_work(
        self, remedies: Iterable[Remedy], is_cured: Callable[["Evidence"], bool]
    ) -> list[Remedy]:
        """The remedies that remove the sign and do not predict worse, with the best first."""
        scored = [(self._score(remedy, is_cured), remedy) for remedy in remedies]
        working = sorted((pair for pair in scored if pair[0] < math.inf), key=lambda pair: pair[0])
        return [remedy for score, remedy in working if score <= NEAR_THE_BEST * working[0][0]]

    def _score(self, remedy: Remedy, is_cured: Callable[["Evidence"], bool]) -> float:
        """The RMSE with a remedy over that without, on the same rows and folds. Infinite if bad."""
        before = self if "leave_out" in remedy.changes else self.for_trials
        trial = before.after(remedy)
        if trial is None or not (trial.model.fit.exact or is_cured(trial)):
            return math.inf
        old, new = cross_validate([before.model, trial.model], before.model.lags)
        ratio = new.model / old.model if old and new and old.model else 1
        limit = AS_GOOD_WITH_LOG if remedy.changes.get("log") else AS_GOOD
        return ratio if ratio <= limit else math.inf

    @cached_property
    def for_trials(self) -> "Evidence":
        """A very large table's remedies are tried on a sample of its rows."""
        model = self.model
        if len(model.y) < 2 * MOST:
            return self
        rows = np.flatnonzero(model.used)[model.shuffled[:MOST]]
        choices = replace(model.choices, leave_out=())
        try:
            return Evidence(Model(model.table.iloc[rows], choices, model.source))
        except ValueError:  # the sample lacks a rare level that the choices need
            return self
