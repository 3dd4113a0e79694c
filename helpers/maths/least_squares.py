"""Ordinary least squares: the line, or plane, with the lowest MSE (lessons 02, 04 and 07)."""

from typing import TYPE_CHECKING

import numpy as np

from ..inputs import Inputs, Numbers, as_pairs, as_table
from .fit import Fit
from .precision import Centred, centre, polish, solve

if TYPE_CHECKING:
    import pandas as pd


def ols(X: Numbers, y: Numbers) -> Fit:
    """Fit ŷ = m·x + b. X is one column of inputs or several; y has one number for each row."""
    x, y = as_pairs(X, y)  # x is now a table, with a column for each input

    x_mean, dx = centre(x)  # x̄, and x − x̄
    y_mean, dy = centre(y)  # ȳ, and y − ȳ
    Sxy = dx.T @ dy  # Σ(x − x̄)(y − ȳ): `@` multiplies row by row, and adds up
    Sxx = dx.T @ dx  # Σ(x − x̄)²
    data = Centred(Inputs.of(X, x.shape[1]), x_mean, y_mean, dx, dy, Sxx)  # refuses a constant x

    # With several inputs, m = Sxy / Sxx becomes the equations Sxx·m = Sxy of lesson 07.
    m = Sxy / Sxx[0] if len(Sxx) == 1 else solve(data, Sxy, dy)
    b = y_mean - m @ x_mean  # the line passes through (x̄, ȳ)

    return Fit(data, *polish(m, b, data, x, y))  # polish only wins back digits lost to rounding


def vif(X: Numbers) -> "pd.Series":
    """Each input's variance inflation factor: 1 / (1 − R²) of predicting it from the others."""
    import pandas as pd  # only now, as the web site has no pandas

    data = ols(X, np.zeros(len(as_table(X, "X")))).data  # the answer depends on X alone
    left_over = 1 / (data.inverse_root**2).sum(axis=1)  # of each Sxx, once the others have a go
    return pd.Series(data.Sxx.diagonal() / left_over, list(data.inputs.names), name="VIF")
