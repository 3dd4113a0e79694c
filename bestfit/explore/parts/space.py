"""Three dimensions on a flat panel, seen by a camera that can be turned."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from bestfit.live import Axis, Line, Mark, Panel, Slider
from bestfit.live.marks import GUIDE, PLAIN, Style, Text
from helpers.inputs import Numbers

FLOOR = np.array([[0, 1, 1, 0, 0], [0, 0, 1, 1, 0], [0, 0, 0, 0, 0]])
HALF_WIDTH, HALF_HEIGHT = 1.15, 0.95  # of the panel, where the box has sides of 1
LETTER = 0.05  # the width of a character, in the same units
LABEL = PLAIN.but(size=11)


class Space:
    def __init__(self, axes: Sequence[Axis], turn: float = 30, tilt: float = 20) -> None:
        self.axes = axes
        self.controls = [
            Slider("turn", "turn (degrees)", turn, -180, 180, 0.5),
            Slider("tilt", "tilt (degrees)", tilt, 0, 90, 0.5),
        ]
        self._grip = (0.0, 0.0)
        self._names = [axis.label[:24] for axis in axes]
        self._ticks = [[(a.share(tick), text) for tick, text in a.labelled(3)] for a in axes]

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

        def write(text: str, place: Sequence[Any], drop: float = 0, anchor: str = "middle") -> Text:
            """It is kept inside the picture, even a small one."""
            (x, y), long = self._flatten(e, *place), LETTER * len(text)
            left, right = (long, 0) if anchor == "end" else (long / 2, long / 2)
            x = min(max(x, left - HALF_WIDTH), HALF_WIDTH - right)
            y = min(max(y - drop, 0.04 - HALF_HEIGHT), HALF_HEIGHT - 0.12)
            return Text(x, y, LABEL, text, anchor, halo=True)

        for index, edge, facing in ((0, near_y, cosine), (1, near_x, sine)):
            outwards, end_on = 2 * edge - 1, abs(facing) < 0.25 and e.tilt < 45
            ticks = [] if end_on else self._ticks[index]  # or they would pile up
            labels = [*((*tick, 0.07) for tick in ticks), (0.5, self._names[index], 0.26)]
            for share, text, gap in labels:
                place = [share, edge + outwards * gap][:: 1 - 2 * index]
                marks.append(write(text, [*place, 0], 0.4 * gap + 0.04))
        for share, text in self._ticks[2] if e.tilt < 65 else []:
            if share > 0.08:
                marks.append(write(f"{text} ", [*post[:2], share], anchor="end"))
        return [*marks, write(self._names[2], [*post[:2], 1.04], -0.06)]
