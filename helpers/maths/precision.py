"""Numerical care. A computer keeps about 16 digits, and this file stops them being thrown away.

No lesson needs it: it changes no formula, only the order in which the sums are done.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .. import messages
from ..inputs import Array, Inputs

EPSILON = float(np.finfo(float).eps)  # the relative size of one rounding error


def centre(values: Array) -> tuple[Any, Array]:
    """Each column's mean, and the values with that mean taken away."""
    mean = np.einsum("i...->...", values) / len(values)  # sum(axis=0), but quicker on a tall table
    centred = values - mean
    leftover = np.einsum("i...->...", centred) / len(values)  # the rounding error in the first mean
    centred -= leftover
    return mean + leftover, centred


def triangle(*columns: Array) -> Array:
    """A few rows that have the same sums of squares and products as the whole table (R of QR)."""
    rows = 384  # a block of this height stays in cache, and on one thread
    qr: Any = np.linalg.qr
    blocks = [
        qr(np.column_stack([part[top : top + rows] for part in columns]), mode="r")
        for top in range(0, len(columns[0]), rows)
    ]
    return qr(np.vstack(blocks), mode="r") if len(blocks) > 1 else blocks[0]


@dataclass(frozen=True, eq=False)
class Centred:
    """The rows of a fit, measured from their means. Nothing in it can be changed."""

    inputs: Inputs
    x_mean: Array
    y_mean: float
    dx: Array
    dy: Array
    Sxx: Array

    def __post_init__(self) -> None:
        for array in (self.x_mean, self.dx, self.dy, self.Sxx):
            array.setflags(write=False)
        if len(self.dx) <= len(self.Sxx):
            raise ValueError(messages.too_few_rows(*self.dx.shape))
        is_constant = self.spread <= 2 * EPSILON * abs(self.x_mean) + 1e-150
        if is_constant.any():
            raise ValueError(messages.constant(self.inputs.names[is_constant.argmax()]))

    @property
    def spread(self) -> Array:
        return np.sqrt(self.Sxx.diagonal() / len(self.dx))

    @property
    def correlations(self) -> Array | None:
        """Sxx with no units, or None if the inputs overlap so much that it has lost digits."""
        spread = self.spread
        scaled = self.Sxx / np.outer(spread, len(self.dx) * spread)
        return scaled if np.linalg.eigvalsh(scaled)[0] > 1e-3 else None

    @cached_property
    def root(self) -> Array:
        """The square root of Sxx: root.T @ root gives it back."""
        return triangle(self.dx) if self.correlations is None else np.linalg.cholesky(self.Sxx).T

    @cached_property
    def inverse_root(self) -> Array:
        return np.linalg.inv(self.root)

    def is_rounding_error(self, miss: float, slopes: Array) -> bool:
        """Whether a typical residual of this size is nothing but rounding error."""
        size = abs(self.y_mean) + abs(slopes) @ (abs(self.x_mean) + self.spread)
        return bool(miss <= EPSILON * size + 1e-12 * self.dy.std())


def solve(data: Centred, Sxy: Array, dy: Array) -> Array:
    """The slopes for which Sxx·m = Sxy."""
    spread, rows, inputs = data.spread, len(dy), len(Sxy)
    correlations = data.correlations
    if correlations is not None:
        return np.linalg.solve(correlations, Sxy / spread) / (rows * spread)

    both = triangle(data.dx, dy)[:inputs]  # this works from the rows, and never forms Sxx
    _, sizes, mixtures = np.linalg.svd(both[:, :-1] / (np.sqrt(rows) * spread))
    rounding = EPSILON * (abs(mixtures) @ (50 + 4 * abs(data.x_mean) / spread))
    constant = mixtures[sizes <= rounding]  # mixtures of the inputs that never vary
    if len(constant) > 0:
        raise ValueError(messages.collinear(np.array(data.inputs.names)[abs(constant[0]) > 1e-6]))
    return np.linalg.solve(both[:, :-1], both[:, -1])


def polish(m: Array, b: float, data: Centred, x: Array, y: Array) -> tuple[Array, float]:
    """If ȳ − m·x̄ cancelled most of its digits, as when x is near a billion, win them back."""
    if abs(b) >= 1e-5 * (abs(data.x_mean) @ abs(m)):
        return m, float(b)
    from fractions import Fraction  # seldom needed, and slow to import on the web site

    fix = np.zeros_like(m)
    for _ in range(2):  # fit what is left over, measured from the first row
        m = m + fix
        left_mean, left = centre((y - y[0]) - (x - x[0]) @ m)
        fix = solve(data, data.dx.T @ left, left)
    rise = sum(Fraction(slope) * Fraction(value) for slope, value in zip(m, x[0], strict=True))
    return m, float(float(Fraction(y[0]) - rise) + left_mean - data.x_mean @ fix)
