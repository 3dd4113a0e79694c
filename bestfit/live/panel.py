"""A pair of axes: where data goes in pixels, and the ticks and labels around it."""

import math
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from helpers.formatting import number
from helpers.inputs import Array, Numbers

from .marks import PLAIN, YOURS, Line, Mark, Style, Text

GRID, EDGE = Style(width=1, opacity=0.1), Style(width=1, opacity=0.45)
LETTER = 7  # the width of one character, in pixels, near enough
MOST_TICKS = 8


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    label: str = ""
    ticks: Numbers = None
    scale: Callable[[Any], Any] = np.asarray

    @classmethod
    def around(cls, values: Numbers, label: str, margin: float = 0.1) -> "Axis":
        low, high = float(np.min(values)), float(np.max(values))
        pad = margin * (high - low) or abs(low) / 2 or 1
        return cls(low - pad, high + pad, label)

    @classmethod
    def log(cls, low: float, high: float, label: str) -> "Axis":
        powers = np.arange(np.ceil(np.log10(low)), np.floor(np.log10(high)) + 1)
        ticks = 10 ** powers[:: len(powers) // 6 + 1]

        def scale(values: Numbers) -> Array:
            return np.log10(np.maximum(values, low / 10))

        return cls(low, high, label, ticks if len(ticks) > 1 else None, scale)

    @property
    def ends(self) -> Array:
        return np.array([self.low, self.high])

    @cached_property
    def _scaled_ends(self) -> list[float]:
        return self.scale(self.ends).tolist()

    def share(self, values: Numbers) -> Array:
        """0 at the low end and 1 at the high end."""
        low, high = self._scaled_ends
        return (self.scale(values) - low) / (high - low)

    def spanning(self, span: float) -> "Axis":
        return replace(self, low=self.at(0.5) - span / 2, high=self.at(0.5) + span / 2)

    def grid(self, points: int) -> Array:
        return np.linspace(self.low, self.high, points)

    def at(self, share: Numbers) -> Numbers:
        """The reverse of `share`, on a linear axis."""
        return self.low + share * (self.high - self.low)

    def labelled(self, most: int) -> list[tuple[float, str]]:
        ticks = self.ticks
        digits = 4
        if ticks is None:
            ticks = round_ticks(self.low, self.high, most)
            digits = min(15, 4 + int(np.log10(abs(self.ends).max() / (self.high - self.low) + 1)))
        return [(tick, short(tick, digits)) for tick in ticks if self.low <= tick <= self.high]


def round_ticks(low: float, high: float, most: int) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten, that cut the range into at most `most` parts.

    If that leaves fewer than two ticks, the step is made smaller.
    """
    least = (high - low) / most
    power = math.floor(math.log10(least))
    steps = [float(f"{digit}e{tens}") for tens in range(power - 1, power + 2) for digit in "125"]
    widest = next(index for index, step in enumerate(steps) if step >= least * (1 - 1e-9))
    for step in steps[widest::-1]:
        multiples = range(math.floor(low / step), math.ceil(high / step) + 1)
        rounded = [float(f"{n * step:.15g}") for n in multiples]  # 3 * 0.1 is a little over 0.3
        ticks = [tick for tick in rounded if low <= tick <= high]
        if len(ticks) >= 2:
            break
    return ticks


def short(tick: float, digits: int) -> str:
    for size, word in (
        (1e18, "quintillion"),
        (1e15, "quadrillion"),
        (1e12, "trillion"),
        (1e9, "billion"),
        (1e6, "million"),
    ):
        if size <= abs(tick) < 1e21 and len(number(tick / size, digits)) < 6:
            return f"{number(tick / size, digits)} {word}"
    return number(tick, digits)


@dataclass
class Panel:
    """`fixed` marks are painted once. `drag(explorer, x, y, first)` hears the pointer."""

    x: Axis
    y: Axis
    alt: str
    fixed: Sequence[Mark] = ()
    title: str = ""
    note: str = ""  # small print above the axes
    size: tuple[int, int] = (420, 300)
    drag: Callable[[Any, float, float, bool], None] | None = None
    cursor: str = "crosshair"  # the pointer's shape over a panel that hears it
    rigid: bool = False  # keep its proportions, whatever room the page has
    bare: bool = False  # no axes: the marks bring their own
    equal: bool = False  # widen the axes until a unit is as long on one as on the other

    def __post_init__(self) -> None:
        if self.equal:
            self.y = self.y.spanning(max(np.ptp(self.x.ends), np.ptp(self.y.ends)))
            self.x = self.x.spanning(np.ptp(self.y.ends) * self.box[2] / self.box[3])

    @property
    def _y_label(self) -> list[str]:
        """On two lines if it is long, since the page may give the panel little height."""
        return textwrap.wrap(self.y.label, max(16, len(self.y.label) // 2 + 6), max_lines=2)

    @property
    def _top(self) -> int:
        return 6 + (14 if self.title else 0) + (12 if self.note else 0)

    @cached_property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, width and height of the plotting area."""
        top = self._top
        if self.bare:
            return 0, top, self.size[0], self.size[1] - top
        left = (
            12
            + 14 * len(self._y_label)
            + LETTER * max([2, *(len(text) for _, text in self.y.labelled(5))])
        )
        return left, top, self.size[0] - left - 12, self.size[1] - top - 36

    def pixels(self, x: Numbers, y: Numbers) -> tuple[Array, Array]:
        left, top, width, height = self.box
        return left + width * self.x.share(x), top + height * (1 - self.y.share(y))

    def place(self, marks: Sequence[Mark]) -> list[Mark]:
        """The same marks, in pixels."""
        placed = []
        for mark in marks:
            x, y = self.pixels(mark.x, mark.y)
            if x.shape != y.shape:
                x, y = np.broadcast_arrays(x, y)
            moved = type(mark)(**vars(mark))  # a copy, made more quickly than by `copy`
            moved.x, moved.y = x, y
            placed.append(moved)
        return placed

    def place_moving(self, marks: Sequence[Mark]) -> list[Mark]:
        """The same, with a signpost if the learner's line or point has left the picture."""
        placed, (left, top, width, height) = self.place(marks), self.box
        for mark in placed:
            if mark.style is YOURS and np.min(mark.y) > top + height:
                return [
                    *placed,
                    Text(left + width / 2, top + height - 6, PLAIN, "▼ off the picture", halo=True),
                ]
            if mark.style is YOURS and np.max(mark.y) < top:
                return [
                    *placed,
                    Text(left + width / 2, top + 14, PLAIN, "▲ off the picture", halo=True),
                ]
        return placed

    def _fits(self, tick: float, text: str) -> bool:
        """Whether a label on the x axis ends inside the panel."""
        return float(self.pixels(tick, self.y.low)[0]) + LETTER * len(text) / 2 < self.size[0]

    def _x_ticks(self, wanted: int) -> list[tuple[float, str]]:
        """More than are wanted, if that is needed for two labels: one alone shows no scale."""
        for most in range(wanted, MOST_TICKS + 1):
            ticks = self.x.labelled(most)
            if sum(self._fits(tick, text) for tick, text in ticks) >= 2:
                break
        return ticks

    def _y_ticks(self) -> list[Mark]:
        left, _, width, _ = self.box
        marks: list[Mark] = []
        for tick, text in self.y.labelled(5):
            y = float(self.pixels(self.x.low, tick)[1])
            marks.append(Line([left, left + width], [y, y], GRID))
            marks.append(Text(left - 5, y + 4, PLAIN, text, "end"))
        return marks

    @property
    def _x_label_room(self) -> float:
        return self.box[2]

    def _heading(self) -> Text:
        left, _, width, _ = self.box
        return Text(left + width / 2, 13, PLAIN, self.title)

    def furniture(self) -> list[Mark]:
        """The title, grid, ticks and axis labels, in pixels."""
        left, top, width, height = self.box
        right, bottom = left + width, top + height

        def fitted(text: str, room: float) -> str:
            most = int(room / (LETTER - 1))
            return text if len(text) <= most else text[: most - 1] + "…"

        marks: list[Mark] = [self._heading()] if self.title else []
        if self.note:
            marks.append(Text(self.size[0] - 4, top - 4, PLAIN.but(size=11), self.note, "end"))
        if self.bare:
            return marks
        longest = max([0, *(len(text) for _, text in self.x.labelled(7))])
        ticks = self._x_ticks(int(np.clip(width / (LETTER * longest + 24), 2, MOST_TICKS)))
        crowded = self.size[0] - width + len(ticks) * (LETTER * longest + 6)
        for index, (tick, text) in enumerate(ticks):
            x = float(self.pixels(tick, self.y.low)[0])
            marks.append(Line([x, x], [top, bottom], GRID))
            if self._fits(tick, text):
                marks.append(Text(x, bottom + 14, PLAIN, text, room=crowded * (index % 2)))
        return [
            *marks,
            *self._y_ticks(),
            Line([left, left, right], [top, bottom, bottom], EDGE),
            Text(left + width / 2, bottom + 30, PLAIN, fitted(self.x.label, self._x_label_room)),
            *(
                Text(11 + 14 * row, top + height / 2, PLAIN, text, upright=True)
                for row, text in enumerate(self._y_label)
            ),
        ]
