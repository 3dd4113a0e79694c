"""Two inputs: the line becomes a plane."""

import numpy as np

from bestfit.live import Area, Axis, Button, Explorer, Frame, Slider
from helpers.formatting import number
from helpers.inputs import Numbers
from helpers.maths.least_squares import ols

from .parts.plane_scene import PLANE, PlaneScene
from .scene import DATA_KEY, RESIDUAL_KEY


def plane(X: Numbers, y: Numbers) -> Explorer:
    """X has two columns. Drag the picture to turn it."""
    ols(X, y)  # refuses inputs that have no single best plane
    scene = PlaneScene(X, y)
    bowl = scene.bowl
    finest = 0.1 * np.sqrt(bowl.lowest) or np.inf
    reach = 1.3 * scene.y_spread / bowl.spread[:2] + 0.3 * abs(bowl.best[:2])
    # It starts a little off in all three, so that mending any one keeps the plane in the box.
    lever = np.hypot(bowl.mean[:2], bowl.spread[:2]) / scene.y_spread
    starts = bowl.best[:2] - np.clip(bowl.best[:2], -1 / lever, 1 / lever)
    sliders = [
        Slider.over(
            name, label, start, min(best, 0) - far / 2, max(best, 0) + far / 2, finest / spread
        )
        for name, label, start, best, far, spread in zip(
            ("m1", "m2"),
            ("slope m₁", "slope m₂"),
            starts,
            bowl.best,
            reach,
            bowl.spread,
            strict=False,
        )
    ]
    heights = Axis.around(
        [bowl.best[2] - scene.y_spread, bowl.best[2] + scene.y_spread, bowl.mean[2]], "", 0.4
    )
    start = bowl.best[2] + 0.4 * scene.y_spread
    sliders.append(Slider.over("b", "intercept b", start, heights.low, heights.high, finest))

    def settle(e: Explorer) -> None:
        e.m1, e.m2, e.b = bowl.best

    def draw(e: Explorer) -> Frame:
        plane = np.array([e.m1, e.m2, e.b])
        lowest = f"The lowest possible MSE is {number(bowl.lowest, 5)}"
        return Frame([scene.marks(e, plane)], [scene.score(*plane), lowest])

    return Explorer(
        "A plane for two inputs",
        [*sliders, *scene.space.controls, Button("Go to the best plane", settle)],
        [scene.space.panel("The data in 3D, with a plane.", (500, 390), note=scene.note)],
        draw,
        [DATA_KEY, (Area, PLANE, "your plane"), RESIDUAL_KEY],
    )
