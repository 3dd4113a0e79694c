"""Would more columns explain the residuals? Answered from the fit that we have, with no refit."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from helpers.inputs import Array

from ..model import Model
from .finding import RARE


@dataclass(frozen=True)
class Gain:
    p: float = 1.0  # the chance of so large a gain, if the columns had nothing to add
    share: float = 0.0  # of the residuals' sum of squares


def _basis(columns: Array, least: float) -> Array:
    """Columns of length 1, at right angles, that span the same directions."""
    sizes, mixtures = np.linalg.eigh(columns.T @ columns)
    real = sizes > least
    return columns @ (mixtures[:, real] / np.sqrt(sizes[real]))


class Residuals:
    """A fit's residuals, on at most 20,000 rows."""

    def __init__(self, model: Model) -> None:
        data = model.fit.data
        self.model, self.rows = model, model.telling_rows
        level = np.full(len(self.rows), len(data.dy) ** -0.5)
        self.basis = _basis(np.column_stack([level, data.dx[self.rows] @ data.inverse_root]), 1e-9)
        self.leverage = np.einsum("ij,ij->i", self.basis, self.basis)
        self.values = self.unexplained(model.fit.residuals[self.rows])

    def unexplained(self, columns: Array) -> Array:
        """What is left of the columns when the model's own have predicted them."""
        return columns - self.basis @ (self.basis.T @ columns)

    def standardised(self, values: pd.Series) -> Array:
        chosen = values.to_numpy()[self.rows].astype(float)
        return (chosen - chosen.mean()) / (chosen.std() or 1)

    def shares(self, columns: Array) -> Array:
        """The share of the residuals that each column would explain alone."""
        new = self.unexplained(columns)
        sizes = np.maximum(np.einsum("ij,ij->j", new, new), 1e-6)
        return (self.values @ new) ** 2 / sizes / (self.values @ self.values)

    def gain(self, columns: Array, beyond: Array | None = None) -> Gain:
        """What the columns add to the model, and to any columns in `beyond`."""
        from scipy.special import fdtrc

        rival = _basis(self.unexplained(columns[:, :0] if beyond is None else beyond), 1e-6)
        new = self.unexplained(columns)
        new = _basis(new - rival @ (rival.T @ new), 1e-6)
        before = self.values - rival @ (rival.T @ self.values)
        added, slopes = new.shape[1], new.T @ before
        spare = len(before) - self.basis.shape[1] - rival.shape[1] - added
        if not added or spare < 3 or before @ before < 1e-18 * (self.values @ self.values):
            return Gain()
        after, share = before - new @ slopes, float(slopes @ slopes / (before @ before))
        if share > 1 - 1e-9:
            return Gain(0, share)
        textbook = fdtrc(added, spare, share / added / ((1 - share) / spare))
        leverage = self.leverage + (rival**2).sum(axis=1) + (new**2).sum(axis=1)
        if textbook > RARE:
            return Gain(float(textbook), share)
        covariance, stretches = self._covariance(
            new * (after / np.maximum(1 - leverage, 1e-3))[:, None]
        )
        wald = slopes @ np.linalg.pinv(covariance, hermitian=True) @ slopes
        robust = fdtrc(added, min(spare, stretches), wald / added)
        return Gain(float(max(textbook, robust)), share)  # each is too eager on some tables

    def _covariance(self, pulls: Array) -> tuple[Array, float]:
        """The slopes' covariance from each row's pull, and how many separate pieces it rests on."""
        model = self.model
        if model.clusters and model.clusters.count > 2 * pulls.shape[1] + 2:
            totals = pd.DataFrame(pulls).groupby(model.clusters.codes[self.rows]).sum().to_numpy()
            return totals.T @ totals, len(totals) - 1
        if not model.time or not model.lags:
            return pulls.T @ pulls, len(pulls)
        totals = pd.DataFrame(pulls).groupby(model.time.codes[self.rows]).sum().to_numpy()
        covariance = totals.T @ totals
        for lag in range(1, model.lags + 1):  # Newey–West
            near = totals[lag:].T @ totals[:-lag]
            covariance += (1 - lag / (model.lags + 1)) * (near + near.T)
        return covariance, max(2, len(totals) / (model.lags + 1))
