"""Batch, mini-batch and stochastic descent, side by side."""

from functools import cache

import numpy as np

from bestfit.live import Axis, Dots, Explorer, Frame, Key, Line, Slider, Stops
from bestfit.live.marks import YOURS
from helpers.formatting import count, number
from helpers.inputs import Array, Numbers

from .parts.cost_surface import Bowl
from .parts.descent_paths import SIZE, TRAIL, walk
from .scene import MAP_KEYS, Scene

STEPS = 60


def batches(x: Numbers, y: Numbers) -> Explorer:
    """x is standardised. The rows are shuffled afresh for each pass through them."""
    scene = Scene(x, y, standardise=True)
    bowl, spread = scene.bowl, scene.y_spread
    largest, random = min(bowl.rows, 64), np.random.default_rng(0)
    passes = STEPS * largest // bowl.rows + 1
    order = np.concatenate([random.permutation(bowl.rows) for _ in range(passes)])[
        : STEPS * largest
    ]
    z, y = scene.u(scene.all_X[order, 0]), scene.all_y[order]
    start = bowl.best - spread * np.array([1.6, 1.2])

    @cache
    def bowls(size: int) -> list[Bowl]:
        """Each step goes downhill on the bowl of that step's rows alone."""
        if size == bowl.rows:
            return [bowl] * STEPS
        return [Bowl.of(z[i : i + size], y[i : i + size]) for i in range(0, STEPS * size, size)]

    def descend(size: int, rate: float, steps: int) -> Array:
        turns = iter(bowls(size))
        return walk(lambda line: next(turns).gradient(line), start, rate, steps)

    def draw(e: Explorer) -> Frame:
        marks, table = [], [["method", "rows per step", "rows read", "MSE"]]
        for name, size in (("batch", bowl.rows), ("mini-batch", e.size), ("stochastic", 1)):
            path = descend(size, e.rate, e.step)
            marks.append([Line.of(path, TRAIL), Dots.of(path[-1], YOURS.but(size=8))])
            table.append([name, f"{size:,}", f"{size * e.step:,}", number(bowl.mse(path[-1]))])
        lowest = f"After {count(e.step, 'step')}. The lowest possible MSE is {number(bowl.lowest)}"
        return Frame(marks, [lowest], table)

    m, b = (
        Axis(best - 2 * spread, best + 1.2 * spread, label)
        for best, label in zip(bowl.best, ("slope m_z", "intercept b_z"), strict=True)
    )
    panels = [
        scene.contour_map(m, b, size=SIZE, title=title, equal=True)
        for title in ("Batch: every row", "Mini-batch: a few rows", "Stochastic: one row")
    ]
    controls = [
        Stops.log("rate", "learning rate", 0.1, 0.005, 0.4),
        Slider("size", "mini-batch size", min(16, max(2, largest // 2)), 1, largest, 1, whole=True),
        Slider("step", "step", STEPS, 0, STEPS, 1, whole=True, play=True),
    ]
    keys: list[Key] = [*MAP_KEYS, (Line, YOURS, "descent")]
    return Explorer("Three kinds of descent", controls, panels, draw, keys)
