"""Residuals drawn as true squares: the MSE is their average area."""

import numpy as np

from bestfit.live import Area, Button, Choice, Explorer, Frame, Key, Mark
from bestfit.live.marks import RESIDUAL
from helpers.formatting import number
from helpers.inputs import Numbers

from .parts.line_drag import LineDrag
from .parts.residual_squares import residual_squares
from .scene import BEST_KEY, DATA_KEY, RESIDUAL_KEY, YOURS_KEY, Scene

SQUARE = RESIDUAL.but(width=0.9)


def squares(x: Numbers, y: Numbers) -> Explorer:
    """Keeps your best MSE so far, and has a button that reveals the best line."""
    scene = Scene(x, y)
    line_drag = LineDrag(scene)
    panel = scene.panel(size=(560, 380), drag=line_drag, rigid=True)
    record, revealed, lowest = np.inf, False, number(scene.bowl.lowest, 5)

    def forget() -> None:
        nonlocal record, revealed
        record, revealed = np.inf, False

    def reveal(_: Explorer) -> None:
        nonlocal revealed
        revealed = True

    def draw(e: Explorer) -> Frame:
        nonlocal record
        record = min(record, scene.bowl.mse([e.m, e.b]))
        marks: list[Mark] = [
            scene.sticks(e.m, e.b),
            scene.line(e.m, e.b),
            *line_drag.marks(e.m, e.b),
        ]
        if e.residuals == "squares":
            marks[0] = residual_squares(
                panel, scene.x, scene.y, scene.predict(scene.x, e.m, e.b), SQUARE
            )
        lines = [scene.score(e.m, e.b), f"Your best MSE so far: {number(record, 5)}"]
        if revealed:
            marks.append(scene.best_line())
            lines.append(f"The best line: {scene.equation(*scene.bowl.best)}, with MSE {lowest}")
        return Frame([marks], lines)

    controls = [
        *scene.sliders(),
        Choice("residuals", "Draw the residuals as", "squares", ["squares", "sticks"]),
        Button("Reveal the best line", reveal),
    ]
    keys: list[Key] = [
        DATA_KEY,
        YOURS_KEY,
        (Area, SQUARE, "squared residual"),
        RESIDUAL_KEY,
        BEST_KEY,
    ]
    return Explorer("The squares of the residuals", controls, [panel], draw, keys, forget)
