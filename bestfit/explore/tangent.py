"""The derivative as the slope of the cost curve."""

import numpy as np

from bestfit.live import Axis, Button, Dots, Explorer, Frame, Key, Line, Panel, Slider
from bestfit.live.marks import CURVE, MARKER, YOURS
from helpers.formatting import number
from helpers.inputs import Numbers

from .parts.line_drag import LineDrag
from .scene import DATA_KEY, RESIDUAL_KEY, YOURS_KEY, Scene, axis_of, handle


def tangent(x: Numbers, y: Numbers) -> Explorer:
    """m moves, while b is held at its best value."""
    scene = Scene(x, y)
    bowl = scene.bowl
    best, b = bowl.best
    reach = 2 * scene.y_spread / np.hypot(bowl.mean[0], bowl.spread[0])
    m = Slider.over("m", "slope m", best - 0.6 * reach, best - reach, best + reach)
    ms = np.linspace(m.low, m.high, 101)
    costs = bowl.mse(np.column_stack([ms, np.full_like(ms, b)]))

    line_drag = LineDrag(scene, b=None)

    def draw(e: Explorer) -> Frame:
        here, tilt = bowl.mse([e.m, b]), bowl.gradient(np.array([e.m, b]))[0]
        advice = f"so {'raising' if tilt < 0 else 'lowering'} m lowers the MSE"
        if abs(e.m - best) < 1e-9 * reach:
            tilt, advice = 0, "so it is flat: this is the bottom"
        run = np.array([-0.4, 0.4]) * reach
        return Frame(
            [
                [scene.sticks(e.m, b), scene.line(e.m, b), *line_drag.marks(e.m, b)],
                [Line(e.m + run, here + tilt * run, MARKER), Dots(e.m, here, YOURS)],
            ],
            [f"The tangent's slope is {number(tilt)}, {advice}.", scene.score(e.m, b)],
        )

    curve = Panel(
        axis_of(m),
        Axis.around([0, *costs], "MSE"),
        "The cost curve in m, a parabola, with its tangent at the current m.",
        [Line(ms, costs, CURVE)],
        drag=handle("m"),
    )
    controls = [m, Button("Go to the bottom", lambda e: setattr(e, "m", best))]
    keys: list[Key] = [
        DATA_KEY,
        YOURS_KEY,
        RESIDUAL_KEY,
        (Line, CURVE, "cost curve"),
        (Line, MARKER, "tangent"),
    ]
    return Explorer(
        "The slope of the cost curve", controls, [scene.panel(drag=line_drag), curve], draw, keys
    )
