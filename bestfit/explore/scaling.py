"""Centring and scaling x turn a narrow valley into a round bowl."""

import numpy as np

from bestfit.live import Axis, Dots, Explorer, Frame, Key, Line, Panel, Slider
from bestfit.live.marks import BEST, YOURS
from helpers.formatting import number
from helpers.inputs import Numbers

from .parts.contours import contours, levels_for
from .parts.descent_paths import STEPS, TRAIL, arrival, fast_forward, progress
from .parts.sample import measured_from
from .scene import MAP_KEYS, Scene


def scaling(x: Numbers, y: Numbers) -> Explorer:
    """Descent always starts from m = 0 and b = 0, at 45% of the largest safe learning rate."""
    scene = Scene(x, y, shift=False)
    raw = scene.bowl
    reach = 1.15 * max(*abs(raw.best), abs(raw.mean[1]), scene.y_spread)
    alt = "Contour map of the MSE with equal scales on both axes, and the path of descent."
    across, up = (Axis(-reach, reach, f"{name} − best {name}") for name in "mb")

    def draw(e: Explorer) -> Frame:
        origin, unit = raw.mean[0] * e.centring / 100, raw.spread[0] ** (e.scaling / 100)
        bowl = raw.rescaled(origin, unit)
        path = fast_forward(bowl, np.zeros(2), 0.45 * bowl.limit, STEPS)
        costs, gaps = bowl.mse(path), path - bowl.best
        # The rings climb the steepest wall in even strides, so they always fill the picture.
        levels = levels_for(bowl, reach / np.sqrt(bowl.limit) * np.linspace(0.2, 1, 5))
        return Frame(
            [
                [
                    *contours(bowl, levels, panels[0], bowl.best, 73),
                    Dots(0, 0, BEST),
                    Line.of(gaps, TRAIL),
                    Dots.of(gaps[0], YOURS),
                ],
                [Line(STEPS, costs, YOURS)],
            ],
            [
                f"Descent {arrival(bowl, STEPS, costs)}.",
                f"The input is {measured_from('x', float(f'{origin:.6g}'))} / {number(unit, 6)}, "
                f"and descent diverges above a rate of {number(bowl.limit, 3)}",
                "Where it ends, in the original units: "
                + scene.in_original_units(path[-1], origin, unit),
            ],
        )

    controls = [Slider(name, f"{name} (%)", 0, 0, 100, 0.25) for name in ("scaling", "centring")]
    top = 3 * (raw.mse([0, 0]) or 1)
    panels = [Panel(across, up, alt, equal=True), progress(raw, STEPS[-1], top)]
    keys: list[Key] = [*MAP_KEYS, (Dots, YOURS, "start"), (Line, YOURS, "descent")]
    return Explorer("The shape of the valley", controls, panels, draw, keys)
