"""A 95% interval for any weighted sum of the slopes, or the reason that there is none.

Such a sum is also a weighted sum of the rows' y. Those weights show which rows it rests on.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from helpers.inputs import Array
from helpers.maths.influence import has_full_leverage

from . import cluster_errors
from .clusters import FEWEST_CLUSTERS, GroupedFit
from .dependence import Note
from .time_errors import TimeErrors, running_totals

RARE_LEVEL = 10  # a level with fewer rows shows its own spread only roughly
FEW_ROWS = Note(
    "few rows",
    "An effect that depends on only one or two rows gets no interval.",
    advice="Collect more rows like them, or join their level to another.",
)


@dataclass(frozen=True)
class Interval:
    """The ends are NaN if it is withheld."""

    estimate: float
    standard_error: float = np.nan  # statsmodels', with the model's `covariance`
    margin: float = np.nan
    withheld: Note | None = None
    widened: bool = False  # True if it is wider than statsmodels' conf_int()

    @property
    def low(self) -> float:
        return self.estimate - self.margin

    @property
    def high(self) -> float:
        return self.estimate + self.margin

    @property
    def multiplier(self) -> float:
        return self.margin / self.standard_error if self.standard_error else 0.0


def _t(freedom: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, 0.975))


class Uncertainty:
    """How a model's intervals are made. `method` is "HC3", "cluster" or "Newey–West"."""

    def __init__(self, model: GroupedFit) -> None:
        self.model, self.fit, self.clusters = model, model.fit, model.clusters
        self.in_time = TimeErrors(model, model.time) if model.time and not self.fit.exact else None
        self.method, self.lags = "HC3", None
        if self.clusters and self.clusters.count >= FEWEST_CLUSTERS:
            self.method = "cluster"
        elif self.in_time and self.in_time.matters:
            self.method, self.lags = "Newey–West", self.in_time.lags
        self.notes = self.in_time.notes if self.in_time else []
        self.alone = has_full_leverage(model.leverage)
        self.left_out_misses = self.fit.residuals / np.where(self.alone, 1, 1 - model.leverage)

    @property
    def arguments(self) -> dict[str, Any]:
        arguments: dict[str, Any] = {"cov_type": "HC3", "use_t": True}
        if self.method == "cluster" and self.clusters:
            arguments |= {"cov_type": "cluster", "cov_kwds": {"groups": self.clusters.codes}}
        elif self.method == "Newey–West" and self.model.time:
            options = {"time": self.model.time.codes, "maxlags": self.lags}
            options |= {"use_correction": False, "df_correction": False}
            arguments |= {"cov_type": "hac-groupsum", "cov_kwds": options}
        return arguments

    @cached_property
    def _running_totals(self) -> Note | None:
        return running_totals(self.model)

    @cached_property
    def _rare_levels(self) -> list[Array]:
        """The rows of each rare level. A number that takes two values has levels too."""
        found = []
        for term in self.model.terms:
            codes, levels = pd.factorize(term.values)
            if term.name in self.model.categories or len(levels) == 2:
                rare = np.flatnonzero(np.bincount(codes) < RARE_LEVEL)
                found += [np.flatnonzero(codes == code) for code in rare]
        return found

    def _freedom(self, weights: Array) -> float:
        """Welch's degrees of freedom, if the sum rests mostly on rare levels. 0 for two rows."""
        usual, total = self.fit.degrees_of_freedom, weights @ weights
        shares = np.array([weights[rows] @ weights[rows] / total for rows in self._rare_levels])
        if not len(shares) or shares.max() < 0.3:
            return usual
        spare = np.array([len(rows) - 1 for rows in self._rare_levels])
        if (shares[spare < 2] >= 0.3).any():
            return 0
        # The rarest level that matters may have the widest spread, and then it alone counts.
        return min(usual, int(spare[shares >= 0.3].min()))

    def _reason(self, weights: Array, estimate: float) -> Note | None:
        if (abs(weights[self.alone]) > 1e-7 * abs(weights).max()).any():
            return FEW_ROWS
        if self.clusters and self.clusters.count < FEWEST_CLUSTERS:
            return self.clusters.note
        if self.in_time is None:
            return self._running_totals
        return (
            self.in_time.shared_trend(weights, estimate)
            or self._running_totals
            or self.in_time.wandering(weights)
        )

    def _few_clusters(self) -> Note:
        assert self.clusters
        return Note(
            "few clusters",
            f"An effect that depends on only one or two groups of “{self.clusters.name}” gets no "
            "interval, since it cannot be separated from the chance differences of those groups.",
            advice="Collect more groups.",
        )

    def interval(self, contrast: Array) -> Interval:
        fit, data = self.fit, self.fit.data
        estimate = float(contrast @ fit.slopes)
        if fit.exact or not contrast.any():
            return Interval(estimate, 0.0, 0.0)
        weights = data.dx @ (data.inverse_root @ (contrast @ data.inverse_root))
        if reason := self._reason(weights, estimate):
            return Interval(estimate, withheld=reason)
        freedom = self._freedom(weights)
        if not freedom:
            return Interval(estimate, withheld=FEW_ROWS)

        error = float(np.linalg.norm(weights * self.left_out_misses))  # HC3
        margin, usual = _t(freedom) * error, _t(fit.degrees_of_freedom)
        if self.method == "cluster" and self.clusters:
            clustered = cluster_errors.margin(fit, self.clusters, weights)
            if clustered is None:
                return Interval(estimate, withheld=self._few_clusters())
            error = cluster_errors.standard_error(fit, self.clusters, weights)
            margin, usual = clustered, _t(self.clusters.count - 1)
        if self.in_time and self.in_time.matters:
            margin = max(margin, self.in_time.margin(weights))
            if self.method == "Newey–West":
                error = self.in_time.standard_error(weights)
        return Interval(estimate, error, margin, widened=margin > usual * error * (1 + 1e-9))
