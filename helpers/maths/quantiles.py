"""The value that a given share of a normal or a t distribution lies below (lessons 08 and 09).

SciPy has both, as `ndtri` and `stdtrit`. These need only NumPy, so they also run on the web site.
"""

import math
from functools import cache, lru_cache

import numpy as np

from ..inputs import Array, Numbers


def normal_quantile(shares: Numbers) -> Array:
    """One value for each share. A share is more than 0 and less than 1."""
    from statistics import NormalDist  # slow to import on the web site, so it waits until needed

    return np.vectorize(NormalDist().inv_cdf, otypes=[float])(shares)


@lru_cache(1024)
def t_quantile(degrees_of_freedom: int, share: float) -> float:
    """Write t as √(degrees of freedom) · tan(angle), and the bell becomes a power of cos(angle)."""
    if share in (0, 1):
        return math.copysign(math.inf, share - 0.5)
    end = min(math.pi / 2, 14 / math.sqrt(degrees_of_freedom))  # no area to speak of lies beyond
    places, weights = _integration_rule()

    def height(angle: Numbers) -> Numbers:
        return np.exp((1 - degrees_of_freedom) / 2 * np.log1p(np.tan(angle) ** 2))

    def area_beyond(angle: float) -> float:
        return (end - angle) * float(weights @ height(angle + (end - angle) * places))

    wanted = 2 * min(share, 1 - share) * area_beyond(0)
    angle = 0.0
    for _ in range(100):  # Newton's method, which here never overshoots
        step = (area_beyond(angle) - wanted) / height(angle)
        angle += step
        if step <= 1e-15 * angle:
            break
    return math.copysign(math.sqrt(degrees_of_freedom) * math.tan(angle), share - 0.5)


@cache
def _integration_rule() -> tuple[Array, Array]:
    """Places from 0 to 1, and weights, that give the area under a smooth curve (Gauss-Legendre)."""
    places, weights = np.polynomial.legendre.leggauss(48)
    return (places + 1) / 2, weights / 2
