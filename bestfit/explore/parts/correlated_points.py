"""Simulated points whose correlation is exactly the one asked for."""

import numpy as np

from helpers.inputs import Array
from helpers.maths.quantiles import normal_quantile

ROWS = 60


class CorrelatedPoints:
    """x, a U and some noise: each has mean 0 and sd 1, and no correlation with the other two."""

    def __init__(self, seed: int) -> None:
        x = normal_quantile(np.linspace(0.05, 0.95, ROWS))
        noise = np.random.default_rng(seed).permutation(x)
        columns, sizes = np.linalg.qr(np.column_stack([np.ones(ROWS), x, x**2, noise]))
        _, self.x, self._u, self._noise = (columns * np.sign(sizes.diagonal()) * ROWS**0.5).T

    def y(self, r: float, bend: float = 0) -> Array:
        """It has mean 0 and sd 1. As `bend` goes from 0 to 1, the scatter turns into the U."""
        angle = bend * np.pi / 2
        scatter = np.cos(angle) * self._noise + np.sin(angle) * self._u
        return r * self.x + np.sqrt(1 - r**2) * scatter
