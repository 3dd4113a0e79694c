"""How hard one row can pull a fit, and how hard it does (lesson 08)."""

import numpy as np

from ..inputs import Array

FULL_LEVERAGE = 1 - 1e-9  # a leverage of 1, allowing for rounding


def leverage(dx: Array, rows: int, inverse_root: Array) -> Array:
    """1/n + (x − x̄)² / Sxx. With one input, `inverse_root` is 1 / √Sxx."""
    return 1 / rows + ((dx @ inverse_root) ** 2).sum(axis=1)


def has_full_leverage(leverage: Array) -> Array:
    """True for a row that the fit must pass through, such as the only row of a category."""
    return leverage >= FULL_LEVERAGE


def cooks_distance(residuals: Array, leverage: Array, noise: float, inputs: int) -> Array:
    """How far the predictions move without each row. Infinite if there is no fit without it."""
    pull = (residuals / noise if noise else 0) ** 2 * leverage / (inputs + 1)
    free = 1 - leverage
    return np.divide(pull, free**2, out=np.full(len(free), np.inf), where=free > 1e-12)
