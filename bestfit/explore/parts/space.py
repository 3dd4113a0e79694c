"""Three dimensions on a flat panel, seen by a camera that can be turned."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from bestfit.live import Axis, Line, Mark, Panel, Slider
from bestfit.live.marks import GUIDE, Style
from helpers.inputs import Numbers

from .labels import Labels

FLOOR = np.array([[0, 1, 1, 0, 0], [0, 0, 1, 1, 0], [0, 0, 0, 0, 0]])
HALF_WIDTH, HALF_HEIGHT = 1.15, 0.95  # of the panel, where the box has sides of 1


class Space:
    def __init__(self, axes: Sequence[Axis], turn: float = 30, tilt: float = 20) -> None:
        self.axes = axes
        self.controls = [
            Slider("turn", "turn (degrees)", turn, -180, 180, 0.5),
            Slider("tilt", "tilt (degrees)", tilt, 0, 90, 0.5),
        ]
        self._grip = (0.0, 0.0)
        self._names = [axis.label[:24] for axis in axes]
        self._ticks = [[(float(a.share(tick)), text) for tick, text in a.labelled(3)] for a in axes]

    def panel(self, alt: str, size: tuple[int, int], **options: Any) -> Panel:
        across, up = Axis(-HALF_WIDTH, HALF_WIDTH), Axis(-HALF_HEIGHT, HALF_HEIGHT)
        options.update(drag=self._drag, cursor="move", bare=True, rigid=True)
        return Panel(across, up, alt, size=size, **options)

    def _drag(self, e: Any, x: float, y: float, first: bool) -> None:
        if first:
            self._grip = (e.turn - 100 * x, e.tilt + 60 * y)
        else:
            e.turn = self.controls[0].snap((self._grip[0] + 100 * x + 180) % 360 - 180)
            e.tilt = self.controls[1].snap(self._grip[1] - 60 * y)

    @staticmethod
    def _flatten(e: Any, x: Numbers, y: Numbers, z: Numbers) -> tuple[Numbers, Numbers]:
        """From a place in the box, where each side runs from 0 to 1, to a place on the panel."""
        turn, tilt = math.radians(e.turn), math.radians(e.tilt)
        across = (x - 0.5) * math.cos(turn) - (y - 0.5) * math.sin(turn)
        away = (x - 0.5) * math.sin(turn) + (y - 0.5) * math.cos(turn)
        return across, 0.9 * (z - 0.5) * math.cos(tilt) + away * math.sin(tilt)

    def mark(
        self, e: Any, kind: type[Mark], x: Numbers, y: Numbers, z: Numbers, style: Style
    ) -> Mark:
        shares = (axis.share(values) for axis, values in zip(self.axes, (x, y, z), strict=True))
        across, up = np.broadcast_arrays(*self._flatten(e, *shares))
        return kind(across, up, style)

    def cage(self, e: Any) -> list[Mark]:
        """The floor and a post, with each axis named and numbered on an edge facing the camera."""
        sine, cosine = np.sin(np.radians(e.turn)), np.cos(np.radians(e.turn))
        near_x, near_y = float(sine < 0), float(cosine < 0)
        post = np.array([float(cosine < 0), float(sine > 0), 0])  # the corner furthest left
        marks: list[Mark] = [
            Line(*self._flatten(e, *FLOOR), GUIDE),
            Line(*self._flatten(e, post[0], post[1], np.array([0, 1])), GUIDE),
        ]
        labels, names = Labels(HALF_WIDTH, HALF_HEIGHT), []
        for index, edge, facing in ((0, near_y, cosine), (1, near_x, sine)):
            is_end_on = abs(facing) < 0.25 and e.tilt < 45
            for share, text in [] if is_end_on else self._ticks[index]:
                labels.add_tick(text, *self._beside_floor(e, index, edge, share, gap=0.07))
            names.append(self._beside_floor(e, index, edge, 0.5, gap=0.26))
        for share, text in self._ticks[2] if e.tilt < 65 else []:
            if share > 0.08:
                labels.add_tick(f"{text} ", *self._flatten(e, post[0], post[1], share), "end")
        x, y = self._flatten(e, post[0], post[1], 1.04)
        for name, place in zip(self._names, [*names, (x, y + 0.06)], strict=True):
            labels.add_name(name, *place)
        return [*marks, *labels.marks]

    def _beside_floor(
        self, e: Any, axis: int, edge: float, share: float, gap: float
    ) -> tuple[float, float]:
        """A place on the panel, `gap` outside the floor's edge and `share` of the way along it."""
        outside = edge + gap if edge else -gap
        x, y = self._flatten(e, *((share, outside) if axis == 0 else (outside, share)), 0)
        return x, y - 0.4 * gap - 0.04
