"""Drag one extra point, and see how hard it pulls."""

import numpy as np

from bestfit.live import Axis, Dots, Explorer, Frame, Key, Line, Slider
from bestfit.live.marks import BEST, DATA, TRUTH
from helpers.formatting import number
from helpers.inputs import Numbers
from helpers.maths.influence import cooks_distance, leverage

from .parts.cost_surface import Bowl
from .scene import DATA_KEY, Scene, axis_of, handle, sticks

EXTRA = DATA.but(size=13, square=True)


def outlier(x: Numbers, y: Numbers) -> Explorer:
    """The traits `x` and `y` are the position of the extra point."""
    scene = Scene(x, y, shift=False)
    without = scene.bowl
    wide, tall = Axis.around(scene.x, "", 1), Axis.around(scene.y, "", 1.2)
    across = Slider.over("x", "extra point's x", without.mean[0], *wide.ends)
    up = Slider.over("y", "extra point's y", tall.at(0.8), *tall.ends)
    scene.x_axis, scene.y_axis = (
        axis_of(across, scene.x_axis.label),
        axis_of(up, scene.y_axis.label),
    )

    def draw(e: Explorer) -> Frame:
        point = np.array([e.x]), np.array([e.y])
        both = without + Bowl.of(*point)
        m, b = both.best
        inverse_root = (both.rows * both.covariance[:1, :1]) ** -0.5
        pull = leverage(point[0][:, None] - both.mean[0], both.rows, inverse_root)
        noise = np.sqrt(both.lowest * both.rows / (both.rows - 2))
        (cook,) = cooks_distance(point[1] - (m * point[0] + b), pull, noise, 1)
        return Frame(
            [[sticks(*point, m * point[0] + b), scene.line(m, b, BEST), Dots(*point, EXTRA)]],
            [
                f"Leverage {number(pull[0], 3)}, Cook's distance {number(round(cook, 12), 3)}",
                f"With the extra point: {scene.equation(m, b)}",
                f"Without it: {scene.equation(*without.best)}",
            ],
        )

    panel = scene.panel([scene.best_line(TRUTH)], size=(640, 340), drag=handle("x", "y"))
    keys: list[Key] = [DATA_KEY, (Dots, EXTRA, "extra point"), (Line, BEST, "best line with it")]
    keys += [(Line, TRUTH, "without it")]
    return Explorer("What one outlier does", [across, up], [panel], draw, keys)
