"""What goes on around gradient descent's loop: the units, the rate, and when to stop."""

import math
from dataclasses import dataclass

import numpy as np

from .. import messages
from ..inputs import Array, Numbers, as_column
from .fit import Fit
from .precision import EPSILON


@dataclass(frozen=True, eq=False, repr=False)
class Descent:
    """The whole path. Entry 0 of `m`, `b` and `mse` is the start, and entry −1 is the end."""

    m: Array  # with several inputs, a row of slopes for each step
    b: Array
    mse: Array
    converged: bool
    diverged: bool
    message: str

    def __repr__(self) -> str:
        return self.message


def rate_limit(curvature: Array) -> float:
    """Above this rate, a step across the bowl's steepest direction lands higher than it began."""
    return float(2 / np.linalg.eigvalsh(curvature)[-1])


def original_units(lines: Array, origin: Numbers, unit: Numbers) -> tuple[Array, Numbers]:
    """The slopes and intercept in terms of x, for lines fitted to (x − origin) / unit."""
    slopes = lines[..., :-1] / unit
    return slopes, lines[..., -1] - slopes @ np.atleast_1d(origin)


class DescentSetup:
    """The bowl depends only on the rows' means and sums of products. So `x` and `y` are a few
    stand-in rows that have the same ones, and a step costs as little for a million rows as five."""

    def __init__(self, fit: Fit, rate: float | None, steps: int, start: Numbers) -> None:
        self.fit, data, inputs = fit, fit.data, len(fit.names)
        line = np.zeros(inputs + 1) if start is None else as_column(start, "start")
        messages.check_descent(rate, steps, len(line), inputs)
        if rate is None:  # standardise x
            self.origin, self.unit = data.x_mean, data.spread
        else:
            self.origin, self.unit = np.zeros(inputs), np.ones(inputs)
        self.m, self.b = line[:-1] * self.unit, line[-1] + line[:-1] @ self.origin

        half = np.zeros((inputs + 1, inputs + 1))
        half[:-1] = np.column_stack([data.root, data.root @ fit.slopes])
        half[-1, -1] = np.linalg.norm(fit.residuals)
        rows = np.vstack([half, -half]) * np.sqrt(len(half) / len(data.dy))
        self.x = (rows[:, :-1] + (data.x_mean - self.origin)) / self.unit
        self.y = rows[:, -1] + data.y_mean

        self.design = np.column_stack([self.x, np.ones(len(rows))])
        curvature = 2 * self.design.T @ self.design / len(rows)
        self.limit, self.size = rate_limit(curvature), data.dy.std() or abs(data.y_mean)
        self.rate = float(rate or 0.45 * self.limit)
        # A gradient this small leaves the line within a billionth of the answer, or is rounding.
        near = 1e-9 * self.size / max(1, (data.spread / self.unit).max())
        rounding = 2 * EPSILON * abs(data.y_mean) / math.sqrt(self.limit)
        self.flat = max(near * np.linalg.eigvalsh(curvature)[0], rounding, 1e-150)
        self.first_steepness = 0.0

    def is_over(self, dm: Array, db: float) -> bool:
        steepness = math.hypot(*dm.tolist(), db)
        self.first_steepness = self.first_steepness or steepness
        exploded = steepness > 1000 * self.first_steepness or self.rate * steepness > 1e50
        return steepness < self.flat or (exploded and self.rate > self.limit)

    def result(self, path: list[tuple[Array, float]]) -> Descent:
        fit, data = self.fit, self.fit.data
        lines = np.column_stack([np.array(part) for part in zip(*path, strict=True)])
        costs = np.mean((self.y - lines @ self.design.T) ** 2, axis=1)
        m, b = original_units(lines, self.origin, self.unit)
        best = data.y_mean + (self.x - self.x.mean(axis=0)) @ (fit.slopes * self.unit)
        miss = np.sqrt(np.mean((self.design @ lines[-1] - best) ** 2))
        converged = bool(miss <= 1e-6 * self.size + 1e-12 * abs(data.y_mean) + 1e-100)
        diverged = self.rate > self.limit and not converged
        if diverged:
            rescaled = np.allclose(data.spread, 1, atol=1 / len(data.dy) + 0.01)  # either divisor
            standardised = rescaled and np.allclose(data.x_mean, 0, atol=0.01)
            message = messages.diverged(self.rate, self.limit, standardised)
        else:
            reached = fit.formatter.equation(m[-1], fit.names, b[-1])
            cost = fit.formatter.mse(costs[-1], 4)
            message = messages.descent_outcome(len(b) - 1, converged, reached, cost)
        return Descent(m[:, 0] if m.shape[1] == 1 else m, b, costs, converged, diverged, message)
