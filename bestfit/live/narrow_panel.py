"""A panel's axes again, for when a phone shows two panels side by side.

The margins are thin, so long labels on the y axis are turned on their side, and are fewer.
"""

from functools import cached_property

from .marks import PLAIN, Mark, Text
from .panel import LETTER, Panel

SIZE = (180, 160)
ROW = 13  # pixels between lines of text
LONGEST_LEVEL = 5  # characters, in a label that is not turned
WIDEST_MARGIN = 130  # pixels, so that some plot is always left


class NarrowPanel(Panel):
    @classmethod
    def of(cls, panel: Panel) -> "NarrowPanel":
        return cls(
            panel.x, panel.y, panel.alt, (), panel.title, panel.note, size=SIZE, bare=panel.bare
        )

    @property
    def _height(self) -> int:
        return self.size[1] - self._top - (0 if self.bare else 36)

    @property
    def _longest(self) -> int:
        return max([1, *(len(text) for _, text in self.y.labelled(5))])

    @cached_property
    def _turned_labels(self) -> list[tuple[float, str]]:
        """Each with its y, in pixels. None is turned unless two fit: one alone shows no scale."""
        if self._longest <= LONGEST_LEVEL:
            return []
        labels, free_to = [], float(self.size[1])
        for tick, text in self.y.labelled(5):
            y = self._top + self._height * (1 - float(self.y.share(tick)))
            half = LETTER * len(text) / 2
            if y - half >= 0 and y + half <= free_to:
                labels.append((y, text))
                free_to = y - half - ROW / 2
        return labels if len(labels) >= 2 else []

    @cached_property
    def box(self) -> tuple[float, float, float, float]:
        if self.bare:
            return 0, self._top, self.size[0], self._height
        labels = ROW if self._turned_labels else LETTER * self._longest
        left = min(7 + ROW * len(self._y_label) + labels, WIDEST_MARGIN)
        return left, self._top, self.size[0] - left - 12, self._height

    @property
    def _x_label_room(self) -> float:
        return self.box[2] + 24  # it may reach into the margins

    def _heading(self) -> Text:
        """Over the whole panel, since it may be wider than the plot."""
        return Text(self.size[0] / 2, 13, PLAIN, self.title)

    def _y_ticks(self) -> list[Mark]:
        marks = super()._y_ticks()
        if not self._turned_labels:
            return marks
        grid, x = [mark for mark in marks if not isinstance(mark, Text)], self.box[0] - 4
        return [*grid, *(Text(x, y, PLAIN, text, upright=True) for y, text in self._turned_labels)]
