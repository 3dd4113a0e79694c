"""What `ols` returns: a fitted line, its predictions, and their uncertainty (lessons 04 to 09)."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from .. import messages
from ..formatting import EquationFormatter
from ..inputs import Array, Numbers
from . import influence
from .precision import Centred
from .quantiles import t_quantile

if TYPE_CHECKING:
    from ..summary import Summary


@dataclass(frozen=True, eq=False, repr=False)
class Fit:
    """Every array that it gives you is a new one, so changing that never changes the fit."""

    data: Centred
    _m: Array
    intercept: float
    row_numbers: Array | None = None  # if the rows came from a file

    def __repr__(self) -> str:
        return self.formatter.equation(self._m, self.names, self.intercept)

    @property
    def formatter(self) -> EquationFormatter:
        data = self.data
        reach = abs(data.x_mean) + abs(data.dx).max(axis=0)
        return EquationFormatter.of(self.residuals.std(), data.dy.std() or abs(data.y_mean), reach)

    @property
    def names(self) -> list[str]:
        return list(self.data.inputs.names)

    @property
    def slopes(self) -> Array:
        return self._m.copy()

    @property
    def slope(self) -> float:
        if len(self._m) > 1:
            raise AttributeError(f"This fit has {len(self._m)} inputs. Use .slopes instead.")
        return float(self._m[0])

    def predict(self, X: Numbers) -> Numbers:
        """ŷ for each row of X. A bare number gives a bare number."""
        y_hat = self.data.y_mean + self._dx(X) @ self._m
        return float(y_hat[0]) if np.isscalar(X) else y_hat

    def _dx(self, X: Numbers) -> Array:
        return self.data.inputs.match(X) - self.data.x_mean

    @property
    def fitted(self) -> Array:
        return self.data.y_mean + self.data.dx @ self._m

    @cached_property
    def _residuals(self) -> Array:
        residuals = self.data.dy - self.data.dx @ self._m
        if self.data.is_rounding_error(residuals.std(), self._m):
            return np.zeros(len(residuals))
        return residuals

    @property
    def residuals(self) -> Array:
        return self._residuals.copy()

    @property
    def exact(self) -> bool:
        return not self._residuals.any()

    @cached_property
    def r2(self) -> float:
        """1 − MSE / (MSE of predicting the mean). A constant y is fitted exactly, and gives 1."""
        return 1.0 if self.exact else float(1 - self._residuals.var() / self.data.dy.var())

    @property
    def degrees_of_freedom(self) -> int:
        """The rows left over once each fitted number has used one up."""
        spare = len(self.data.dy) - len(self._m) - 1
        if spare < 1:
            raise ValueError(messages.NO_SPARE_ROWS)
        return spare

    @cached_property
    def noise(self) -> float:
        """The estimated standard deviation of the errors (the residual standard error)."""
        return float(np.sqrt(np.sum(self._residuals**2) / self.degrees_of_freedom))

    @property
    def adjusted_r2(self) -> float:
        return 1 - (1 - self.r2) * (len(self.data.dy) - 1) / self.degrees_of_freedom

    @property
    def f_statistic(self) -> float:
        """What each input explains, over the noise squared. NaN if y has nothing to explain."""
        explained = float(np.sum((self.data.root @ self._m) ** 2)) / len(self._m)
        if self.noise == 0:
            return np.inf if explained else np.nan
        return explained / self.noise**2

    def _leverage(self, dx: Array) -> Array:
        return influence.leverage(dx, len(self.data.dy), self.data.inverse_root)

    @property
    def leverage(self) -> Array:
        return self._leverage(self.data.dx)

    @property
    def cooks_distance(self) -> Array:
        return influence.cooks_distance(self._residuals, self.leverage, self.noise, len(self._m))

    @property
    def standard_errors(self) -> Array:
        """Of the intercept first, then of each slope. With one input, that is noise / √Sxx."""
        at_zero = self._leverage(-self.data.x_mean[None])
        return self.noise * np.sqrt(np.append(at_zero, (self.data.inverse_root**2).sum(axis=1)))

    def _multiplier(self, level: float) -> float:
        """How many standard errors an interval reaches on each side: about 2 for 95%."""
        messages.check_level(level)
        return t_quantile(self.degrees_of_freedom, float(1 + level) / 2)

    def _interval(self, X: Numbers, level: float, own_error: int) -> Array:
        y_hat, leverage = self.predict(X), self._leverage(self._dx(X))
        margin = self._multiplier(level) * self.noise * np.sqrt(own_error + leverage)
        ends = np.column_stack([y_hat - margin, y_hat + margin])
        return ends[0] if np.isscalar(X) else ends

    def confidence_interval(self, X: Numbers, level: float = 0.95) -> Array:
        """(low, high) for the *average* y at each row of X."""
        return self._interval(X, level, own_error=0)

    def prediction_interval(self, X: Numbers, level: float = 0.95) -> Array:
        """(low, high) for *one new* y at each row of X."""
        return self._interval(X, level, own_error=1)

    def margins(self, level: float = 0.95) -> Array:
        """How far each confidence interval reaches on each side: the intercept's, then slopes'."""
        return self._multiplier(level) * self.standard_errors

    def summary(self, level: float = 0.95) -> "Summary":
        import pandas as pd  # only now, as nothing else in a fit needs pandas or SciPy
        from scipy.special import fdtrc, stdtr

        from ..summary import Summary

        estimate, error = np.append(self.intercept, self._m), self.standard_errors
        margin, spare = self.margins(level), self.degrees_of_freedom
        t = estimate / (np.nan if self.exact else error)
        columns = {"estimate": estimate, "standard error": error, "t": t}
        columns |= {"p": 2 * stdtr(spare, -abs(t))}
        columns |= {"low": estimate - margin, "high": estimate + margin}
        why = "The fit is exact" if self.data.dy.any() else "y is the same in every row"
        return Summary(
            table=pd.DataFrame(columns, ["intercept", *self.names]),
            level=level,
            rows=len(self.data.dy),
            noise=self.noise,
            r2=self.r2,
            adjusted_r2=self.adjusted_r2,
            f_statistic=self.f_statistic,
            f_p=float(fdtrc(len(self._m), spare, self.f_statistic)),
            exact_fit=f"{self}\n\n{why}" if self.exact else "",
        )
