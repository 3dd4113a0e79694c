"""Many samples from y = 2·x₁ + 5 + error, with each assumption broken by a chosen amount."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from helpers.inputs import Array

ROWS, SAMPLES, SLOPE, NOISE = 120, 1000, 2, 2
X_MEAN, X_VARIANCE = 5, 100 / 12  # x₁ is uniform from 0 to 10
BEND = 0.4  # the coefficient of x₁² at the end of the slider
FAN = 0.35  # there, the log of the errors' spread grows by this for each unit of x₁
SEED = 19  # its 1,000 samples give each coverage to within a point of the long-run figure


def _dot(a: Array, b: Array) -> Array:
    """The dot product of each column of one with the same column of the other."""
    return np.einsum("ij,ij->j", a, b)


class Violations:
    """Every sample has its own inputs and errors. An array has a column for each sample.

    Each amount runs from 0 to 1. The numbers are 32-bit, so that a drag is quick.
    """

    def __init__(self) -> None:
        random, shape = np.random.default_rng(SEED), (ROWS, SAMPLES)
        x1 = 10 * random.random(shape, np.float32)
        # x₁ drifts upwards down the rows. Linked errors mislead most when the input is linked too.
        order = (x1 + 2.5 * random.standard_normal(shape, np.float32)).argsort(axis=0)
        self.x1 = np.take_along_axis(x1, order, axis=0)
        # The bend averages 0 and is symmetric, so the best line for all possible rows is the same.
        self._bend = BEND * ((self.x1 - X_MEAN) ** 2 - X_VARIANCE)
        self._own = random.standard_normal(shape, np.float32)  # what x₂ does not copy from x₁
        self._shocks = random.standard_normal(shape, np.float32)
        self._skewed, self._linked = lru_cache(1)(self._skew), lru_cache(1)(self._link)

        # What `fits` needs of the inputs, and no slider changes.
        self._dx = self.x1 - self.x1.mean(axis=0)
        self._sxx = _dot(self._dx, self._dx)
        self._own_on_x1 = _dot(self._dx, self._own) / self._sxx
        self._rest = self._own - self._own.mean(axis=0) - self._own_on_x1 * self._dx
        self._rest_squares = _dot(self._rest, self._rest)

    def _skew(self, skew: float) -> Array:
        """Log-normal, with mean 0 and standard deviation 1. Near 0, that is normal."""
        s = max(skew, 1e-6)
        mean, spread = np.expm1(s * s / 2), np.sqrt(np.expm1(s * s) * np.exp(s * s))
        return (np.expm1(s * self._shocks) - float(mean)) / float(spread)

    def _link(self, skew: float, linked: float) -> Array:
        """Each error keeps a share of the last, and new noise keeps the spread the same."""
        memory = 0.95 * linked * (2 - linked)
        errors = self._skewed(skew).copy()
        errors[1:] *= float(np.sqrt(1 - memory**2))
        for last, row in pairwise(errors):
            row += memory * last
        return errors

    def misses(self, curve: float, linked: float, fan: float, skew: float) -> Array:
        """How far y is from the straight line."""
        misses = np.exp(FAN * fan * self.x1)
        misses *= NOISE / float(np.sqrt(np.mean(_dot(misses, misses)) / ROWS))
        misses *= self._linked(skew, linked)
        misses += curve * self._bend
        return misses

    def sample(self, which: int, misses: Array, twins: float) -> tuple[Array, Array, Array]:
        """One sample's x₁, x₂ and y."""
        x1 = self.x1[:, which].astype(float)
        x2 = self._copied(twins) * x1 + self._own[:, which]
        return x1, x2, SLOPE * x1 + 5 + misses[:, which]

    def vif(self, twins: float) -> float:
        """Among all possible rows. A sample's own is a little different."""
        return (1 + 3 * twins) ** 2

    def _copied(self, twins: float) -> float:
        """The multiple of x₁ that is in x₂."""
        return float(np.sqrt((self.vif(twins) - 1) / X_VARIANCE))

    def fits(self, misses: Array, twins: float) -> tuple[Array, Array]:
        """Each sample's slope of x₁, and its standard error, with x₂ in the model too.

        x₂ is a line in x₁, plus a rest that is uncorrelated with x₁. So x₁ and that rest can be
        fitted separately, and the rest's slope is the slope of x₂.
        """
        on_x1 = _dot(self._dx, misses) / self._sxx
        on_x2 = _dot(self._rest, misses) / self._rest_squares
        x2_on_x1 = self._copied(twins) + self._own_on_x1
        total = _dot(misses, misses) - ROWS * misses.mean(axis=0) ** 2
        left_over = total - on_x1**2 * self._sxx - on_x2**2 * self._rest_squares
        variances = left_over / (ROWS - 3) * (1 / self._sxx + x2_on_x1**2 / self._rest_squares)
        return SLOPE + on_x1 - x2_on_x1 * on_x2, np.sqrt(variances)
