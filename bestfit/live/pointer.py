"""Where a panel was last dragged to, so that the arrow keys can carry the drag on."""

from typing import Any

from .panel import Panel

KEY_STEP = 0.01  # of the panel's width or height


class Pointer:
    """Places are shares of a panel's width and height, from its bottom left corner."""

    def __init__(self) -> None:
        self._panel: Panel | None = None
        self._place = (0.0, 0.0)

    def move(self, explorer: Any, panel: Panel, across: float, up: float, first: bool) -> None:
        self._panel, self._place = panel, (across, up)
        if panel.drag:
            panel.drag(explorer, panel.x.at(across), panel.y.at(up), first)

    def nudge(self, explorer: Any, panel: Panel, right: float, up: float) -> None:
        """Go on in one direction until a control changes, since a slider's steps may be wide."""
        if panel is not self._panel:
            return
        (x, y), before = self._place, _values(explorer)
        for steps in range(1, round(1 / KEY_STEP) + 1):
            distance = steps * KEY_STEP
            self.move(explorer, panel, x + right * distance, y + up * distance, first=False)
            if _values(explorer) != before:
                return
        self._place = x, y


def _values(explorer: Any) -> list[Any]:
    return [getattr(explorer, name, None) for name in explorer.controls]
