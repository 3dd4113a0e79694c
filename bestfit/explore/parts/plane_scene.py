"""Two inputs and a y in three dimensions, with a plane through them."""

import numpy as np

from bestfit.live import Area, Axis, Dots, Explorer, Line, Mark
from bestfit.live.marks import RESIDUAL, YOURS
from helpers.inputs import Array, Numbers

from ..scene import dots
from .sample import Sample
from .space import Space

PLANE = YOURS.but(width=0.9, opacity=0.7)
ACROSS, ALONG = np.meshgrid([0, 1], np.linspace(0, 1, 6))
GRID = np.stack([np.vstack([ACROSS, ALONG]), np.vstack([ALONG, ACROSS])], axis=-1)
CORNERS = np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]])
EDGES = np.stack([CORNERS[:-1], CORNERS[1:]], axis=1)


class PlaneScene(Sample):
    def __init__(self, X: Numbers, y: Numbers, turn: float = 30) -> None:
        super().__init__(X, y, 2)
        axes = [*map(Axis.around, self.X.T, self.labels), Axis.around(self.y, self.labels[2], 0.45)]
        self.space = Space(axes, turn)

    def predict(self, x1: Numbers, x2: Numbers, plane: Array) -> Numbers:
        return plane[0] * (x1 - self.origin[0]) + plane[1] * (x2 - self.origin[1]) + plane[2]

    def _cut(self, lines: Array, plane: Array) -> Array:
        """Of lines across the floor, the parts over which the plane is inside the box."""
        across, along, up = self.space.axes
        z = up.share(self.predict(across.at(lines[..., 0]), along.at(lines[..., 1]), plane))
        rise = np.diff(z)
        shares = np.where(rise, (np.clip(z, 0, 1) - z[:, :1]) / np.where(rise, rise, 1), [0, 1])
        inside = (z.max(axis=1) >= 0) & (z.min(axis=1) <= 1)
        return (lines[:, :1] + shares[..., None] * np.diff(lines, axis=1))[inside]

    def marks(self, e: Explorer, plane: Array) -> list[Mark]:
        space, (x1, x2) = self.space, self.X.T
        marks = space.cage(e)
        for kind, shape in (
            (Area, self._cut(EDGES, plane).reshape(-1, 2)),
            (Line, self._cut(GRID, plane)),
        ):
            floor = space.axes[0].at(shape[..., 0]), space.axes[1].at(shape[..., 1])
            marks.append(space.mark(e, kind, *floor, self.predict(*floor, plane), PLANE))
        ends = np.column_stack([self.y, self.predict(x1, x2, plane)])
        stick = RESIDUAL.but(width=2 if len(x1) <= 40 else 0.9)
        return [
            *marks,
            space.mark(e, Line, x1[:, None], x2[:, None], ends, stick),
            space.mark(e, Dots, x1, x2, self.y, dots(x1, x2).style),
        ]
