"""The things that a picture is made of. The live picture and the still one both paint these."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np

from helpers import colours
from helpers.inputs import Array, Numbers

from .coloured_text import parts

INK = "currentColor"  # the page's text colour, light or dark
PAPER = "var(--paper)"  # and its background


@dataclass(frozen=True)
class Style:
    colour: str = INK
    width: float = 1.5  # of a line, in pixels
    size: float = 12  # of a dot or of text, in pixels
    opacity: float = 1
    dash: tuple[float, ...] = ()
    square: bool = False  # for dots
    fill: float = 0.25  # how solid an area is
    cursor: str = ""  # the pointer's shape over it, as CSS names it

    def but(self, **changes: Any) -> "Style":
        return replace(self, **changes)


PLAIN = Style()
DATA = Style(colours.DATA, size=9)
TEST = Style(colours.TEST, width=2, size=6, square=True)
YOURS = Style(colours.YOURS, width=2.5, size=12)
BEST = Style(colours.BEST, width=2.5, size=9, dash=(7, 5), square=True)
RESIDUAL = Style(colours.RESIDUAL, width=1.5, size=6)
GUIDE = Style(colours.GUIDE, width=1, size=6, opacity=0.75)
CURVE = Style(colours.GUIDE, width=2)  # a cost curve
TRUTH = Style(colours.GUIDE, width=2, dash=(2, 4))
MARKER = Style(width=1.5, size=7)  # points something out, in the colour of the text


@dataclass
class Mark:
    """For lines and areas, a 2-D x and y hold many of them, one to a row."""

    x: Numbers
    y: Numbers
    style: Style = PLAIN

    @classmethod
    def of(cls, pairs: Array, style: Style) -> Self:
        """From an array whose last axis is (x, y)."""
        return cls(pairs[..., 0], pairs[..., 1], style)


class Line(Mark):
    pass


class Dots(Mark):
    pass


class Area(Mark):
    """A see-through polygon."""


@dataclass
class Text(Mark):
    text: str = ""
    anchor: str = "middle"  # or "start" or "end"
    upright: bool = False  # turned to read from bottom to top
    halo: bool = False  # set off from the marks under it
    room: float = 0  # it is left out of a panel narrower than this, in pixels


@dataclass
class Frame:
    """What an explorer shows for the current values of its controls."""

    marks: Sequence[Sequence[Mark]] = ()  # one list for each panel
    lines: Sequence[str] = ()  # the readout under the picture
    table: Sequence[Sequence[str]] = field(default_factory=list)  # its first row is the heading
    problem: str = ""

    def __post_init__(self) -> None:
        self.parts = [parts(line) for line in self.lines]
        self.lines = ["".join(text for text, _ in line) for line in self.parts]


Key = tuple[type[Mark], Style, str]  # one entry of a legend
SWATCH = (26, 14)


def swatch(kind: type[Mark], style: Style) -> Mark:
    """A small sample of a mark, in pixels, for the legend."""
    if kind is Area:
        return Area([7, 19, 19, 7], [1, 1, 13, 13], style)
    return Dots(13, 7, style) if kind is Dots else Line([1, 25], [7, 7], style)


def shows(key: Key, marks: Iterable[Mark]) -> bool:
    """Whether the legend's entry stands for any of these marks."""
    kind, style, _ = key
    return any(
        type(mark) is kind
        and (mark.style.colour, mark.style.dash) == (style.colour, style.dash)
        and mark.style.opacity
        and np.size(mark.x)
        for mark in marks
    )
