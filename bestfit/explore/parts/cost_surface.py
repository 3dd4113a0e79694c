"""The MSE of every possible line, from a few numbers that summarise the data.

A line is written `line = [m, b]`, or `[m1, m2, ..., b]` with more inputs. Its MSE is the variance
of its residuals plus their mean squared, and both follow from the means and covariances of the
columns. So a million rows cost no more than five, once they are summarised.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from helpers.inputs import Array, Numbers
from helpers.maths.descent_setup import rate_limit
from helpers.maths.precision import centre


@dataclass(frozen=True)
class Bowl:
    rows: int
    mean: Array  # of each input, then of y
    covariance: Array  # of the same columns, dividing by n

    @classmethod
    def of(cls, X: Array, y: Array) -> "Bowl":
        mean, centred = centre(np.vstack([X.T, y]).T)
        return cls(len(y), mean, centred.T @ centred / len(y))

    def __add__(self, other: "Bowl") -> "Bowl":
        """The bowl of both sets of rows together."""
        rows = self.rows + other.rows
        share, gap = other.rows / rows, other.mean - self.mean
        within = (1 - share) * self.covariance + share * other.covariance
        between = share * (1 - share) * np.outer(gap, gap)
        return Bowl(rows, self.mean + share * gap, within + between)

    def rescaled(self, origin: Numbers, unit: Numbers) -> "Bowl":
        """The bowl when each input x is replaced by (x − origin) / unit."""
        origin, unit = np.append(origin, 0), np.append(unit, 1)
        return Bowl(self.rows, (self.mean - origin) / unit, self.covariance / np.outer(unit, unit))

    @property
    def spread(self) -> Array:
        """The standard deviation of each input, then of y."""
        return np.sqrt(np.diag(self.covariance))

    def mse(self, line: Numbers) -> Numbers:
        """The MSE of one line, or of an array of lines."""
        line = np.asarray(line, dtype=float)
        weights = -line
        weights[..., -1] = 1  # a residual is 1·y − m·x, less the constant b
        variance = ((weights @ self.covariance) * weights).sum(axis=-1)
        error = variance + (weights @ self.mean - line[..., -1]) ** 2
        return np.where(error < 1e-14 * self.covariance[-1, -1], 0.0, error)[()]  # rounding dust

    @cached_property
    def curvature(self) -> Array:
        """How fast the gradient changes as the line changes."""
        mean = np.append(self.mean[:-1], 1)
        curvature = 2 * np.outer(mean, mean)
        curvature[:-1, :-1] += 2 * self.covariance[:-1, :-1]
        return curvature

    @cached_property
    def _gradient_at_zero(self) -> Array:
        mean_xy = self.covariance[:-1, -1] + self.mean[:-1] * self.mean[-1]
        return -2 * np.append(mean_xy, self.mean[-1])

    def gradient(self, line: Array) -> Array:
        """−2·mean(x·residual) for each slope, then −2·mean(residual) for b."""
        return self._gradient_at_zero + self.curvature @ line

    @cached_property
    def limit(self) -> float:
        """Gradient descent diverges at any learning rate above this."""
        return rate_limit(self.curvature)

    @cached_property
    def best(self) -> Array:
        """The line at the bottom."""
        slopes = np.linalg.solve(self.covariance[:-1, :-1], self.covariance[:-1, -1])
        return np.append(slopes, self.mean[-1] - self.mean[:-1] @ slopes)

    @cached_property
    def lowest(self) -> float:
        return float(self.mse(self.best))

    def rings(self, radii: Array, points: int = 73) -> Array:
        """For one input: the loops of lines whose MSE is `lowest + radius²`."""
        angle = np.linspace(0, 2 * np.pi, points)
        dm = np.outer(radii, np.cos(angle)) / self.spread[0]
        db = np.outer(radii, np.sin(angle)) - dm * self.mean[0]
        return self.best + np.stack([dm, db], axis=-1)
