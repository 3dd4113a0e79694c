"""Gradient descent, step by step: the line, its path on the map, and the falling cost."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from bestfit.live import Axis, Dots, Explorer, Frame, Key, Line, Mark, Slider, Stops
from bestfit.live.controls import round_step
from bestfit.live.marks import GUIDE, YOURS
from helpers.formatting import count
from helpers.inputs import Array, Numbers

from .parts.cost_surface import Bowl
from .parts.descent_paths import AHEAD, SIZE, STEPS, TRAIL, arrival, fast_forward, progress, walk
from .parts.line_drag import LineDrag
from .parts.own_function import own_function
from .scene import BEST_KEY, DATA_KEY, MAP_KEYS, Scene, axis_of, handle

RIGHT = GUIDE.but(width=5, opacity=0.5)  # not dotted: a diverging path would need a million dots


def descent(
    x: Numbers,
    y: Numbers,
    rate: float | None = None,
    standardise: bool = False,
    gradient: Callable[..., Any] | None = None,
) -> Explorer:
    """With `gradient(x, y, m, b)`, your function steers, beside the path of the right one."""
    scene = Scene(x, y, standardise=standardise, sample_only=gradient is not None)
    bowl, steps = scene.bowl, np.arange(61) if gradient else STEPS
    m, b = _starts(scene)
    scene.y_axis = Axis.around([0, *scene.y], scene.y_axis.label)
    limit = bowl.limit
    near = limit * np.linspace(0.98, 1.02, 21)  # so that the arrow keys can find the limit
    speed = Stops.log(
        "rate", "learning rate", round_step(limit / 5), limit / 1000, limit * 3, *near
    )
    speed.value = speed.value if rate is None else rate

    own = own_function(gradient, "gradient")

    line_drag = LineDrag(scene, "m_start", "b_start", loose=True)

    @lru_cache(1)
    def their_path(m: float, b: float, rate: float) -> Array:
        def uphill(line: Array) -> Array:
            assert own is not None
            return own(2, scene.u(scene.x), scene.y, *line.tolist())

        path = walk(uphill, np.array([m, b]), rate, steps[-1])
        return path[np.minimum(steps, len(path) - 1)]

    def draw(e: Explorer) -> Frame:
        now = int(np.searchsorted(steps, e.step))
        shown = np.concatenate([steps[:now], [e.step], steps[now:]])
        path = fast_forward(bowl, np.array([e.m_start, e.b_start]), e.rate, shown)
        costs = bowl.mse(path)
        marks: list[list[Mark]] = [[], [], []]
        if own:
            marks = [[], [Line.of(path, RIGHT)], [Line(shown, costs, RIGHT)]]
            try:
                theirs = their_path(e.m_start, e.b_start, e.rate)
            except ValueError as trouble:
                return Frame(marks, own.said(), problem=str(trouble))
            right, path = path, theirs[shown]
            costs = bowl.mse(path)
            verdict = _compare(path, right, shown, e.rate > bowl.limit, bool(own.diagnosis))
        else:
            verdict = _verdict(bowl, e.rate, shown, costs)
        line = path[now]
        marks[0] += [scene.line(*line), *line_drag.marks(*line)]
        marks[1] += [Line.of(path, AHEAD), Line.of(path[: now + 1], TRAIL), Dots.of(line, YOURS)]
        marks[1] += [Dots.of(path[: min(now, 40)], TRAIL)]
        marks[2] += [Line(shown, costs, AHEAD), Line(shown[: now + 1], costs[: now + 1], TRAIL)]
        marks[2] += [Dots(e.step, costs[now], YOURS)]
        lines = [verdict, f"After {count(e.step, 'step')}: {scene.score(*line)}"]
        if costs[now] > 1e9 * worst:
            lines[1] = f"After {count(e.step, 'step')}, the line is far outside the picture."
        elif standardise:
            back = scene.in_original_units(line, scene.origin, scene.unit)
            lines.append(f"z is x standardised. In the original units: {back}")
        return Frame(marks, lines + own.said(own.diagnosis) if own else lines)

    worst = max(bowl.mse([[m.low, b.low], [m.high, b.high], [m.low, b.high], [m.high, b.low]]))
    panels = [
        scene.panel([scene.best_line()], size=SIZE, title="The line", drag=line_drag),
        scene.contour_map(
            axis_of(m, "slope m_z" if standardise else "slope m"),
            axis_of(b, "intercept b_z" if standardise else "intercept b"),
            equal=standardise,
            size=SIZE,
            title="The path",
            drag=handle("m_start", "b_start"),
        ),
        progress(bowl, steps[-1], 10 * worst, size=SIZE, title="The cost"),
    ]
    controls = [
        speed,
        Stops("step", "step", 10 if gradient else 0, steps, whole=True, play=True),
        m,
        b,
    ]
    keys: list[Key] = [
        DATA_KEY,
        (Line, YOURS, "your gradient" if gradient else "descent"),
        BEST_KEY,
        *MAP_KEYS,
    ]
    keys += [(Line, RIGHT, "right gradient")] if gradient else []
    return Explorer("Gradient descent", controls, panels, draw, keys)


def _verdict(bowl: Bowl, rate: float, steps: Array, costs: Array) -> str:
    if rate > bowl.limit and costs[-1] > costs[0]:
        return (
            "Diverging: each step jumps across the valley and ends higher. Lower the learning rate."
        )
    outcome = arrival(bowl, steps, costs)
    if rate > bowl.limit / 2:
        return f"Oscillating: it jumps from side to side, and {outcome}."
    return f"{'Too slow' if 'not' in outcome else 'Steady'}: it {outcome}."


def _compare(path: Array, right: Array, steps: Array, too_fast: bool, wrong: bool) -> str:
    """The learner's path against the right one, as far as that stays within reach."""
    near = abs(right).max(axis=1) < 1e12 * (abs(right[:2]).max() or 1)
    apart = near & ~np.isclose(path, right, 1e-3, 1e-6 * abs(right[:9]).max()).all(axis=1)
    if apart.any():
        verdict = (
            f"Your gradient differs: it leaves the right path at step {steps[apart.argmax()]}."
        )
    elif wrong:
        verdict = "Your gradient differs from the right one, though not on this path."
    else:
        verdict = "Your gradient follows the right path."
    if too_fast:
        verdict += " At this rate even the right path diverges: lower the learning rate."
    return verdict


def _starts(scene: Scene) -> list[Slider]:
    """Sliders whose ranges take in (0, 0), the bottom, and a first jump across the valley."""
    (m, b), (u_mean, y_mean), u_spread = scene.bowl.best, scene.bowl.mean, scene.bowl.spread[0]
    dm, db = 0.6 * scene.y_spread / u_spread, 0.4 * scene.y_spread * (1 + abs(u_mean) / u_spread)
    across = 2 * u_mean * y_mean / (u_mean**2 + u_spread**2)
    return [
        Slider.over(f"{name}_start", f"starting {name}", 0, *Axis.around(values, "").ends)
        for name, values in (("m", [0, across, m - dm, m + dm]), ("b", [0, b - db, b + db]))
    ]
