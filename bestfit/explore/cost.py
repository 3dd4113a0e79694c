"""One line in four views: on the data, on the contour map, and on the cost curves in m and b."""

import numpy as np

from bestfit.live import Axis, Dots, Explorer, Frame, Key, Line, Panel
from bestfit.live.marks import CURVE, PLAIN, YOURS
from helpers.formatting import number
from helpers.inputs import Numbers

from .parts.line_drag import LineDrag
from .scene import DATA_KEY, MAP_KEYS, RESIDUAL_KEY, YOURS_KEY, Scene, axis_of, handle


def cost(x: Numbers, y: Numbers) -> Explorer:
    """The point can be dragged on the map and along either curve."""
    scene = Scene(x, y)
    m, b = scene.sliders()
    m_axis, b_axis, mse = axis_of(m), axis_of(b), scene.bowl.mse
    top, line_drag = 30 * scene.y_spread**2, LineDrag(scene)
    scene.y_axis = scene.y_axis.spanning(max(np.ptp(scene.y_axis.ends), 7 * scene.y_spread))
    height = Axis(-0.04 * top, top, "MSE")
    ms, bs = np.linspace(m.low, m.high, 81), np.linspace(b.low, b.high, 81)

    def draw(e: Explorer) -> Frame:
        here = mse([e.m, e.b])
        along_m = np.column_stack([ms, np.full_like(ms, e.b)])
        along_b = np.column_stack([np.full_like(bs, e.m), bs])
        cross = Line([m_axis.ends, [e.m, e.m]], [[e.b, e.b], b_axis.ends], PLAIN.but(opacity=0.3))
        return Frame(
            [
                [scene.sticks(e.m, e.b), scene.line(e.m, e.b), *line_drag.marks(e.m, e.b)],
                [cross, Dots(e.m, e.b, YOURS)],
                [Line(ms, mse(along_m), CURVE), Dots(e.m, here, YOURS)],
                [Line(bs, mse(along_b), CURVE), Dots(e.b, here, YOURS)],
            ],
            [scene.score(e.m, e.b), f"The lowest possible MSE is {number(scene.bowl.lowest, 5)}"],
        )

    def curve(axis: Axis, name: str, held: str) -> Panel:
        title = f"Cost in {name}, with {held} held"
        return Panel(axis, height, f"{title}.", title=title, size=(360, 200), drag=handle(name))

    panels = [
        scene.panel(size=(360, 250), title="The line", drag=line_drag),
        scene.contour_map(m_axis, b_axis, size=(360, 250), title="The map", drag=handle("m", "b")),
        curve(m_axis, "m", "b"),
        curve(b_axis, "b", "m"),
    ]
    keys: list[Key] = [DATA_KEY, YOURS_KEY, RESIDUAL_KEY, *MAP_KEYS]
    return Explorer("Every line has a cost", [m, b], panels, draw, keys)
