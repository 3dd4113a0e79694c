"""When two inputs move together, many planes fit equally well."""

import numpy as np

from bestfit.live import Area, Axis, Dots, Explorer, Frame, Key, Line, Panel, Slider
from bestfit.live.marks import CURVE, YOURS
from helpers.formatting import number
from helpers.inputs import Array, Numbers

from .parts.plane_scene import PLANE, PlaneScene
from .scene import DATA_KEY, axis_of, handle


def collinear(X: Numbers, y: Numbers) -> Explorer:
    """X has two columns. You set m₁; m₂ and b are then the best that they can be."""
    scene = PlaneScene(X, y, turn=-20)
    mean, covariance = scene.bowl.mean, scene.bowl.covariance
    alone, reach = covariance[0, 2] / covariance[0, 0], scene.y_spread / scene.bowl.spread[0]
    m1 = Slider.over("m1", "slope m₁", alone / 2, alone / 2 - 1.5 * reach, alone / 2 + 1.5 * reach)

    def plane_for(m1: float) -> Array:
        m2 = (covariance[1, 2] - m1 * covariance[0, 1]) / covariance[1, 1]
        m2 = 0 if abs(m2) * scene.bowl.spread[1] < 1e-12 * scene.y_spread else m2
        return np.array([m1, m2, mean[2] - m1 * mean[0] - m2 * mean[1]])

    rows = np.vstack([scene.X[:4], [scene.X[:, 0].max(), scene.X[:, 1].min()]])

    fine = scene.bowl.spread / 1000

    def draw(e: Explorer) -> Frame:
        plane = plane_for(e.m1)
        known = [*(scene.formatter.y(value, 4) for value in scene.y[:4]), "a new case"]
        table = [[axis.label for axis in scene.space.axes] + ["ŷ"]]
        for (x1, x2), y in zip(rows, known, strict=True):
            table.append(
                [
                    number(x1, 4, fine[0]),
                    number(x2, 4, fine[1]),
                    y,
                    scene.formatter.y(scene.predict(x1, x2, plane), 5),
                ]
            )
        return Frame(
            [[Dots.of(plane[:2], YOURS)], scene.marks(e, plane)], [scene.score(*plane)], table
        )

    m2s = [plane_for(end)[1] for end in (m1.low, m1.high)]
    trade = Panel(
        axis_of(m1),
        Axis.around(m2s, "slope m₂"),
        "The best m₂ for each m₁, a straight line.",
        [Line([m1.low, m1.high], m2s, CURVE)],
        size=(340, 310),
        drag=handle("m1"),
    )
    panels = [
        trade,
        scene.space.panel("The data in 3D, with a plane.", (400, 310), note=scene.note),
    ]
    keys: list[Key] = [(Line, CURVE, "best m₂ for each m₁"), DATA_KEY, (Area, PLANE, "your plane")]
    return Explorer(
        "Raise one slope and lower the other", [m1, *scene.space.controls], panels, draw, keys
    )
