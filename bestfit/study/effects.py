"""Intervals for the slopes that stay honest when the errors fan out, or are linked in time."""

import warnings
from typing import Any

import numpy as np
import pandas as pd

from helpers.inputs import Array
from helpers.maths.fit import Fit
from helpers.maths.influence import has_full_leverage


def lags_for(residuals: Array) -> int:
    """How far back Newey–West looks: their rule of thumb, or Andrews' if the links are longer."""
    rows, link = len(residuals), np.clip(linkage(residuals), 0, 0.97)
    andrews = 1.1447 * (rows * (2 * link / (1 - link**2)) ** 2) ** (1 / 3)
    return int(min(max(4 * (rows / 100) ** (2 / 9), andrews), rows / 3, 500))


def spare_rows(rows: int, usual: int, lags: int | None) -> int:
    """Degrees of freedom. Newey–West sees only a few independent stretches of rows, and a trend
    uses up more of them. With the usual count, its intervals miss the truth far too often."""
    return usual if lags is None else min(usual, max(2, round(0.6 * rows / (lags + 1))))


def linkage(residuals: Array) -> float:
    """The correlation of each residual with the one before it."""
    return float(residuals[1:] @ residuals[:-1] / (residuals @ residuals or 1))


def robust(design: Array, y: Array, lags: int | None) -> tuple[Any, int]:
    """statsmodels' fit, with HC3 errors or, given `lags`, Newey–West ones; and its spare rows."""
    from statsmodels.regression.linear_model import OLS

    model = OLS(y, np.column_stack([np.ones(len(y)), design]), hasconst=True)
    with warnings.catch_warnings(action="ignore"):  # a level may have no rows here
        if lags is None:
            result = model.fit(cov_type="HC3")
        else:
            result = model.fit(cov_type="HAC", cov_kwds={"maxlags": lags, "use_correction": True})
    return result, spare_rows(len(y), int(result.df_resid), lags)


def effects(fit: Fit, in_time: Array | None, lags: int | None) -> pd.DataFrame:
    """`in_time` puts the rows in date order. A slope that rests on one row gets no interval."""
    from scipy.special import stdtrit

    data, alone = fit.data, has_full_leverage(fit.leverage)
    margin = np.zeros(len(fit.names))
    if not fit.exact:
        rows = np.flatnonzero(~alone) if in_time is None else in_time[~alone[in_time]]
        result, spare = robust(data.dx[rows] / data.spread, fit.residuals[rows], lags)
        margin = stdtrit(spare, 0.975) * result.bse[1:] / data.spread
        pull = data.dx[alone] @ data.inverse_root @ data.inverse_root.T * data.spread
        margin[(abs(pull) > 1e-7).any(axis=0)] = np.nan
    slopes = fit.slopes
    columns = {"estimate": slopes, "low": slopes - margin, "high": slopes + margin}
    return pd.DataFrame(columns, fit.names)
