"""The ticks and names of a 3D picture, kept inside it and clear of one another as it turns."""

from typing import NamedTuple

from bestfit.live.marks import PLAIN, Text

# A character's size in a small picture, where the 3D box has sides of 1.
LETTER_WIDTH, LETTER_HEIGHT = 0.055, 0.11
LABEL = PLAIN.but(size=11)
SHIFTS = sorted((step / 50 for step in range(-18, 19)), key=abs)  # down or up, the nearest first


class Label(NamedTuple):
    mark: Text
    left: float
    right: float

    def overlaps(self, other: "Label") -> bool:
        is_level = abs(self.mark.y - other.mark.y) < LETTER_HEIGHT
        return is_level and self.left < other.right and other.left < self.right

    def is_clear_of(self, others: list["Label"]) -> bool:
        return not any(self.overlaps(other) for other in others)


class Labels:
    """Add the ticks first: a tick cannot leave its place, and a name can."""

    def __init__(self, half_width: float, half_height: float) -> None:
        self.half_width, self.half_height = half_width, half_height
        self._ticks: list[Label] = []
        self._names: list[Label] = []

    @property
    def marks(self) -> list[Text]:
        return [label.mark for label in self._ticks + self._names]

    def add_tick(self, text: str, x: float, y: float, anchor: str = "middle") -> None:
        """It is left out if its place is taken."""
        tick = self._inside(text, x, y, anchor)
        if tick.is_clear_of(self._ticks):
            self._ticks.append(tick)

    def add_name(self, text: str, x: float, y: float) -> None:
        """It moves down or up to a clear place. If none is near, it takes the place of a tick."""
        for obstacles in (self._names + self._ticks, self._names):
            for shift in SHIFTS:
                name = self._inside(text, x, y + shift, "middle")
                if name.is_clear_of(obstacles):
                    self._ticks = [tick for tick in self._ticks if not tick.overlaps(name)]
                    self._names.append(name)
                    return

    def _inside(self, text: str, x: float, y: float, anchor: str) -> Label:
        width = LETTER_WIDTH * len(text)
        before = width if anchor == "end" else width / 2
        x = min(max(x, before - self.half_width), self.half_width - (width - before))
        y = min(max(y, 0.04 - self.half_height), self.half_height - 0.12)
        return Label(Text(x, y, LABEL, text, anchor, halo=True), x - before, x - before + width)
