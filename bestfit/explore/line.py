"""Move m and b, and read off a prediction."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bestfit.live import Axis, Dots, Explorer, Frame, Key, Line, Mark, Slider, Toggle
from bestfit.live.marks import MARKER, TRUTH, YOURS
from helpers.formatting import number
from helpers.inputs import Numbers

from .parts.line_drag import LineDrag
from .parts.own_function import own_function
from .scene import DATA_KEY, RESIDUAL_KEY, YOURS_KEY, Scene

POINTER = MARKER.but(width=1, opacity=0.5)


def line(
    x: Numbers,
    y: Numbers,
    at: float | None = None,
    residuals: bool = False,
    predict: Callable[..., Any] | None = None,
) -> Explorer:
    """`at` is the x to predict for. With `predict(x, m, b)`, your function draws the line."""
    scene = Scene(x, y)
    if 0 < scene.x.min() < np.ptp(scene.x):  # there is room to show where the line crosses x = 0
        scene.x_axis = Axis(0, scene.x_axis.high, scene.x_axis.label)
        scene.y_axis = Axis.around([*scene.y, scene.bowl.best[1]], scene.y_axis.label, 0.25)
    where = Slider.over("at", "predict at x", scene.all_X.mean(), *scene.x_axis.ends)
    where.value = where.value if at is None else at
    grid = scene.x_axis.grid(40)

    line_drag = LineDrag(scene)
    own = own_function(predict, "predict")

    def draw(e: Explorer) -> Frame:
        y_hat = scene.predict(e.at, e.m, e.b)
        marks: list[Mark] = [scene.sticks(e.m, e.b)] if e.residuals else []
        marks += [
            scene.line(e.m, e.b, TRUTH if predict else YOURS),
            Line([e.at, e.at, scene.x_axis.low], [scene.y_axis.low, y_hat, y_hat], POINTER),
            Dots(e.at, y_hat, MARKER),
            *line_drag.marks(e.m, e.b),
        ]
        lines = [
            scene.equation(e.m, e.b),
            f"At x = {number(e.at, 12)}, ŷ = {scene.formatter.y(y_hat)}",
        ]
        if own:
            try:
                theirs = own(len(grid), scene.u(grid), e.m, e.b)
            except ValueError as trouble:
                return Frame([marks], lines + own.said(), problem=str(trouble))
            marks.insert(0, Line(grid, theirs, YOURS))
            same = np.allclose(theirs, scene.predict(grid, e.m, e.b), atol=1e-6 * scene.y_spread)
            lines.append(f"Your function {'matches' if same else 'differs from'} m·x + b here.")
            return Frame([marks], lines + own.said(own.diagnosis))
        return Frame([marks], lines)

    keys: list[Key] = (
        [(Line, YOURS, "your function"), (Line, TRUTH, "m·x + b")] if predict else [YOURS_KEY]
    )
    return Explorer(
        "A line and its prediction",
        [
            *scene.sliders(reach=4, swing=np.inf),
            where,
            Toggle("residuals", "show residuals", residuals),
        ],
        [scene.panel(size=(640, 330), drag=line_drag)],
        draw,
        [DATA_KEY, *keys, RESIDUAL_KEY, (Dots, MARKER, "prediction")],
    )
