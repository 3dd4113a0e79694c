"""The cost of every line as a surface that can be turned."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bestfit.live import Axis, Dots, Explorer, Frame, Key, Line, Mark, Slider, Stops, tinted
from bestfit.live.marks import BEST, YOURS
from helpers.formatting import count, number
from helpers.inputs import Array, Numbers

from .parts.descent_paths import STEPS, TRAIL, fast_forward
from .parts.line_drag import LineDrag
from .parts.own_function import own_function
from .parts.space import Space
from .parts.surface_mesh import SurfaceMesh
from .scene import DATA_KEY, Scene, axis_of


def bowl(
    x: Numbers, y: Numbers, cost: Callable[..., Any] | None = None, rate: float | None = None
) -> Explorer:
    """With `cost(y, y_hat)`, your function's surface stands beside that of the MSE.

    With a `rate`, gradient descent on the MSE rolls down from your line.
    """
    scene = Scene(x, y, sample_only=cost is not None)
    rings = scene.bowl.rings(np.linspace(0, scene.y_spread, 11), 49)
    start, best = rings[8, 28], scene.bowl.best
    m = Slider.over("m", "slope m", start[0], rings[..., 0].min(), rings[..., 0].max())
    b = Slider.over("b", "intercept b", start[1], rings[..., 1].min(), rings[..., 1].max())
    scene.y_axis = scene.y_axis.spanning(max(np.ptp(scene.y_axis.ends), 5 * scene.y_spread))
    own = own_function(cost, "mae", any_result=True)
    rolling = [] if rate is None else _descent_controls(rate, scene.bowl.limit)
    line_drag = LineDrag(scene)

    def theirs(lines: Array) -> Array:
        assert own is not None
        y_hats = scene.predict(scene.x, lines[..., :1], lines[..., 1:]).reshape(-1, len(scene.x))
        return np.reshape([own(1, scene.y, y_hat) for y_hat in y_hats], lines.shape[:-1])

    costs: dict[str, Callable[[Array], Array]]
    costs = {"MSE": scene.bowl.mse, "your cost": theirs} if cost else {"MSE": scene.bowl.mse}
    surfaces, trouble = [], ""
    for name, height in costs.items():
        try:
            z = height(rings)
        except ValueError as error:
            trouble = str(error)
            continue
        top = Axis.around([0, z.min(), z.max()], name, 0.02)
        ticks = [tick for tick, _ in top.labelled(3)]
        raised = Axis(top.at(-0.3), top.high, name, ticks)  # so that the floor can be seen
        space = Space([axis_of(m), axis_of(b), raised], 65, 35)
        surfaces.append((name, height, SurfaceMesh(space, rings, z)))

    def draw(e: Explorer) -> Frame:
        path = np.array([[e.m, e.b]])
        if rolling:
            path = fast_forward(scene.bowl, path[0], e.rate, [*STEPS[e.step > STEPS], e.step])
        line, problem = path[-1], trouble
        marks: list[list[Mark]] = [
            [scene.sticks(*line), scene.line(*line), *line_drag.marks(*line)]
        ]
        lines = [scene.equation(*line)]
        if rolling:
            far = abs(line).max() > 1e6 * abs(rings).max()
            lines = [
                f"After {count(e.step, 'step')}: "
                + ("far outside the picture" if far else lines[0])
            ]
        for name, height, mesh in surfaces:
            space, floor = mesh.space, mesh.space.axes[2].low
            marks.append(surface := [*space.cage(e), *mesh.marks(e)])
            if name == "MSE":
                surface.append(space.mark(e, Dots, best[0], best[1], scene.bowl.lowest, BEST))
                surface.append(space.mark(e, Line, path[:, 0], path[:, 1], height(path), TRAIL))
            try:
                here = float(height(line))
            except ValueError as error:
                problem = str(error)
                continue
            surface.append(
                space.mark(e, Line, line[0], line[1], np.array([floor, here]), YOURS.but(width=1))
            )
            surface.append(space.mark(e, Dots, line[0], line[1], here, YOURS))
            lines.append(f"{name} = {tinted(number(here, 5), 'score')}")
        return Frame(marks, lines + (own.said() if own else []), problem=problem)

    panels = [scene.panel(size=(320, 330), drag=line_drag)]
    panels += [
        mesh.space.panel(f"A 3D surface of {name} over m and b.", (430, 330))
        for name, _, mesh in surfaces
    ]
    keys: list[Key] = [DATA_KEY, (Dots, YOURS, "your line"), (Dots, BEST, "lowest MSE")]
    controls = [*rolling, *surfaces[0][2].space.controls, m, b]
    return Explorer("The bowl: the cost of every line", controls, panels, draw, keys)


def _descent_controls(rate: float, limit: float) -> list[Stops]:
    """`limit` is the rate at which descent begins to diverge."""
    rates = Stops.log("rate", "learning rate", limit / 2, limit / 1000, 1.2 * limit)
    rates.value = rate
    return [Stops("step", "step", 300, STEPS, whole=True, play=True), rates]
