"""Two candidate lines through the same data."""

from dataclasses import replace

import numpy as np

from bestfit.live import Explorer, Frame, tinted
from helpers.formatting import number
from helpers.inputs import Numbers

from .parts.line_drag import LineDrag
from .scene import DATA_KEY, RESIDUAL_KEY, YOURS_KEY, Scene


def compare(x: Numbers, y: Numbers) -> Explorer:
    """Lines A and B, each with its residuals and its typical miss (the RMSE)."""
    scene = Scene(x, y)
    m, b = scene.sliders()
    steep = m.snap(scene.bowl.best[0] + 0.7 * (scene.bowl.best[0] - m.value))

    def through_the_middle(slope: float) -> float:
        return b.snap(scene.bowl.mean[1] - slope * scene.bowl.mean[0])

    controls = [
        replace(m, name="m_a", label="A: slope m"),
        replace(b, name="b_a", label="A: intercept b", value=through_the_middle(m.value)),
        replace(m, name="m_b", label="B: slope m", value=steep),
        replace(b, name="b_b", label="B: intercept b", value=through_the_middle(steep)),
    ]

    line_drags = {"A": LineDrag(scene, "m_a", "b_a"), "B": LineDrag(scene, "m_b", "b_b")}

    def draw(e: Explorer) -> Frame:
        lines = {"A": (e.m_a, e.b_a), "B": (e.m_b, e.b_b)}
        miss = {name: np.sqrt(scene.bowl.mse(line)) for name, line in lines.items()}
        winner = "A" if miss["A"] < miss["B"] else "B"
        return Frame(
            [
                [scene.sticks(*line), scene.line(*line), *line_drags[name].marks(*line)]
                for name, line in lines.items()
            ],
            [
                "The two lines are equally close."
                if miss["A"] == miss["B"]
                else f"Line {winner} is closer overall.",
                *(
                    f"{name}: {scene.equation(*line)}, with typical miss "
                    f"{tinted(number(miss[name]), 'score')}"
                    for name, line in lines.items()
                ),
            ],
        )

    panels = [scene.panel(title=f"Line {name}", drag=line_drags[name]) for name in "AB"]
    return Explorer("Two lines", controls, panels, draw, [DATA_KEY, YOURS_KEY, RESIDUAL_KEY])
