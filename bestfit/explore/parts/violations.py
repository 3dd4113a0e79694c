"""Many samples from y = 2·x₁ + 5 + error, with each assumption broken by a chosen amount."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from helpers.inputs import Array

ROWS, SAMPLES, SLOPE, NOISE = 120, 1000, 2, 2


class Violations:
    """Every sample has the same inputs and fresh errors. Each amount runs from 0 to 1."""

    def __init__(self) -> None:
        random = np.random.default_rng(5)
        # x₁ drifts upwards down the rows. Linked errors mislead most when the input is linked too.
        drift = np.linspace(0, 1, ROWS) + random.normal(0, 0.25, ROWS)
        self.x1 = np.linspace(0, 10, ROWS)[drift.argsort().argsort()]
        # The bend, and x₂'s own part, share nothing with x₁ or each other: neither moves the slope.
        columns = [np.ones(ROWS), self.x1, self.x1**2, random.normal(size=ROWS)]
        basis, sizes = np.linalg.qr(np.column_stack(columns))
        self._level, self._along, self._bend, self._own = (basis * np.sign(sizes.diagonal())).T
        self._root_sxx = abs(sizes[1, 1])
        self._shocks = random.standard_normal((ROWS, SAMPLES), np.float32)
        self._skewed, self._linked = lru_cache(1)(self._skew), lru_cache(1)(self._link)

    def _skew(self, skew: float) -> Array:
        """Log-normal, with mean 0 and standard deviation 1. Near 0, that is normal."""
        s = max(skew, 1e-6)
        mean, spread = np.expm1(s * s / 2), np.sqrt(np.expm1(s * s) * np.exp(s * s))
        return (np.expm1(s * self._shocks) - float(mean)) / float(spread)

    def _link(self, skew: float, linked: float) -> Array:
        """Each error keeps a share of the last, and is topped up to the same spread."""
        memory = 0.95 * linked * (2 - linked)
        errors = self._skewed(skew).copy()
        errors[1:] *= float(np.sqrt(1 - memory**2))
        for last, row in pairwise(errors):
            row += memory * last
        return errors

    def misses(self, curve: float, linked: float, fan: float, skew: float) -> Array:
        """How far y is from the straight line: a column for each sample."""
        spread = np.exp(0.35 * fan * self.x1)
        spread *= NOISE / np.sqrt(np.mean(spread**2))
        misses = spread.astype(np.float32)[:, None] * self._linked(skew, linked)
        misses += (33 * curve * self._bend).astype(np.float32)[:, None]
        return misses

    def y(self, misses: Array) -> Array:
        return SLOPE * self.x1 + 5 + misses

    def vif(self, twins: float) -> float:
        return (1 + 3 * twins) ** 2

    def x2(self, twins: float) -> Array:
        return np.sqrt(self.vif(twins) - 1) * self._along + self._own

    def fits(self, misses: Array, twins: float) -> tuple[Array, Array]:
        """Each sample's slope of x₁, and its standard error, with x₂ in the model too."""
        vif = self.vif(twins)
        parts = np.array([self._level, self._along, self._own], np.float32) @ misses
        left_over = np.einsum("ij,ij->j", misses, misses) - np.sum(parts**2, axis=0)
        slopes = SLOPE + (parts[1] - np.sqrt(vif - 1) * parts[2]) / self._root_sxx
        return slopes, np.sqrt(vif * left_over / (ROWS - 3)) / self._root_sxx
