"""Take a line by its middle to lift it, or near an end to turn it. The sliders follow."""

from collections.abc import Callable
from typing import Any

import numpy as np

from bestfit.live import Dots, Line, Mark
from bestfit.live.marks import PAPER, YOURS
from helpers.inputs import Array

from ..scene import Scene

Hold = Callable[[Any, float, float], None]  # moves the line after the pointer
HANDLES = np.array([0.1, 0.5, 0.9])  # along the part of the line that is in the picture
THIRDS = np.array([[0, 1], [2, 3], [1, 2]]) / 3
NEAR = 0.12  # of the panel, which is wide enough for a finger
HANDLE, HOLLOW = YOURS.but(size=13), YOURS.but(colour=PAPER, size=7)
TURN, LIFT = (YOURS.but(width=26, opacity=0, cursor=cursor) for cursor in ("grab", "ns-resize"))


class LineDrag:
    """`m` and `b` name the sliders. With no `b` slider, the line turns about its intercept.

    The line stops where a slider ends. If the sliders' ranges were chosen for another panel, that
    may be in the middle of this one. So a `loose` line goes on, until the pointer leaves the panel.
    """

    cursor = "default"  # over the rest of the panel, where a press does nothing

    def __init__(
        self, scene: Scene, m: str = "m", b: str | None = "b", loose: bool = False
    ) -> None:
        self.scene, self.m, self.b, self.loose = scene, m, b, loose
        self._showing = 0.0, 0.0
        self._hold: Hold | None = None

    def _slide(self, e: Any, name: Any, value: float) -> None:
        slider = e.controls[name]
        setattr(e, name, slider.rounded(value) if self.loose else slider.snap(value))

    def _in_view(self, m: float, b: float) -> Array | None:
        """The x at each end of the part of the line that can be seen."""
        x_axis = self.scene.x_axis
        left, right = self.scene.y_axis.share(self.scene.predict(x_axis.ends, m, b))
        if max(left, right) < 0 or min(left, right) > 1:
            return None
        edges = (np.array([0, 1]) - left) / (right - left) if right != left else np.array([0, 1])
        return x_axis.at(np.clip(np.sort(edges), 0, 1))

    def marks(self, m: float, b: float) -> list[Mark]:
        """The handles, and unseen strips along the line that give the pointer its shape."""
        self._showing = m, b
        if (ends := self._in_view(m, b)) is None:
            return []
        can_lift = self.b is not None
        x, strips = (ends[0] + np.ptp(ends) * shares for shares in (HANDLES, THIRDS))
        x = x if can_lift else x[::2]
        y, heights = (self.scene.predict(values, m, b) for values in (x, strips))
        return [
            Line(strips[:2], heights[:2], TURN),
            Line(strips[2], heights[2], LIFT if can_lift else TURN),
            Dots(x, y, HANDLE),
            Dots(x, y, HOLLOW),
        ]

    def __call__(self, e: Any, x: float, y: float, first: bool) -> None:
        if self.loose:
            x, y = np.clip(x, *self.scene.x_axis.ends), np.clip(y, *self.scene.y_axis.ends)
        if not first:
            return self._hold(e, x, y) if self._hold else None
        line, is_walk = self._showing, "step" in e.controls
        ends = self._in_view(*line)
        if is_walk and ends is None:  # it has diverged, so fetch the line that it started from
            line = getattr(e, self.m), getattr(e, str(self.b))
        self._hold = self._take(x, y, line, ends)
        if self._hold and is_walk:  # the line becomes the start of a new descent
            e.step = 0
            for name, value in zip((self.m, self.b), line, strict=True):
                self._slide(e, name, value)
        if self._hold and ends is None:
            self._hold(e, x, y)

    def _take(
        self, x: float, y: float, line: tuple[float, float], ends: Array | None
    ) -> Hold | None:
        scene, (m, b) = self.scene, line
        offset = y - scene.predict(x, m, b)
        if ends is None:  # it is off the picture, so a press fetches it back
            offset, is_middle, middle = 0.0, True, x
        else:
            steepness = m / scene.unit[0] * np.ptp(scene.x_axis.ends) / np.ptp(scene.y_axis.ends)
            if abs(offset) / np.ptp(scene.y_axis.ends) / np.hypot(1, steepness) > NEAR:
                return None
            middle = ends.mean()
            is_middle = abs(x - middle) <= np.ptp(ends) / 6
        can_lift = self.b is not None
        pivot = scene.u(middle) if can_lift else 0.0
        height, arm = m * pivot + b, scene.u(x) - pivot

        def lift(e: Any, _: float, to: float) -> None:
            self._slide(e, self.b, to - offset - m * scene.u(x))

        def turn(e: Any, across: float, up: float) -> None:
            """The end follows the pointer, which may not come so near the pivot that it flips."""
            reach = np.sign(arm) * max(np.sign(arm) * (scene.u(across) - pivot), abs(arm) / 4)
            self._slide(e, self.m, (up - offset - height) / (reach or 1))
            if can_lift:
                self._slide(e, self.b, height - getattr(e, self.m) * pivot)

        return lift if is_middle and can_lift else turn
