"""Paths of descent, and their cost against the number of steps."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bestfit.live import Axis, Line, Panel
from bestfit.live.marks import BEST, YOURS
from helpers.formatting import count
from helpers.inputs import Array, Numbers, distinct

from .cost_surface import Bowl

# Every one of the first steps, then ever longer strides.
STEPS = distinct([*range(40), *(int(float(f"{n:.2g}")) for n in np.geomspace(40, 100_000, 110))])
TRAIL, AHEAD = YOURS.but(width=1.5, size=5), YOURS.but(width=1, opacity=0.55)
SIZE = (310, 280)
FAR = 1e60  # a path is cut off here, well before its MSE can overflow


def walk(gradient: Callable[[Array], Array], line: Array, rate: float, steps: int) -> Array:
    """Each line [m, b] on the way, for any way of working out the gradient."""
    path = [line]
    with np.errstate(over="ignore", invalid="ignore"):
        for _ in range(steps):
            line = line - rate * gradient(line)
            if not line @ line < FAR**2:
                break
            path.append(line)
    return np.array(path)


def fast_forward(bowl: Bowl, line: Array, rate: float, steps: Numbers) -> Array:
    """Where `walk` down a bowl would be after each listed number of steps, without walking.

    Along each axis of the bowl, every step multiplies the distance from the bottom by one factor.
    """
    curvatures, axes = np.linalg.eigh(bowl.curvature)
    with np.errstate(over="ignore"):
        factors = np.clip((1 - rate * curvatures) ** np.c_[steps], -FAR, FAR)
    return line + ((factors - 1) * ((line - bowl.best) @ axes)) @ axes.T


def progress(bowl: Bowl, steps: int, top: float, **options: Any) -> Panel:
    """MSE against steps, with both axes squeezed so that early and late steps can be seen."""
    ticks = [tick for tick in (0, 10, 1000, 100_000) if tick <= steps]
    across = Axis(0, 1.6 * steps, "step", ticks, np.log1p)
    up = Axis.log(max(bowl.lowest / 2, top * 1e-10), top, "MSE")
    floor = Line(across.ends, [bowl.lowest] * 2, BEST.but(width=1.5))
    return Panel(across, up, "The MSE at each step, on log scales.", [floor], **options)


def arrival(bowl: Bowl, steps: Array, costs: Array) -> str:
    arrived = costs <= 1.001 * bowl.lowest + 1e-8 * (bowl.covariance[-1, -1] or costs[0])
    if not arrived[-1]:
        return f"has not arrived after {count(steps[-1], 'step')}"
    return f"arrives after about {count(steps[arrived.argmax()], 'step')}"
