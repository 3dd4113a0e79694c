"""Paint the same marks with matplotlib, for readers who have no running Python."""

import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.text import Text as Label
from matplotlib.transforms import Affine2D, Bbox, TransformedBbox

from bestfit.png import fonts
from bestfit.records.saving import NOTICE
from helpers import colours

from .marks import (
    GUIDE,
    INK,
    PAPER,
    PLAIN,
    SWATCH,
    Area,
    Dots,
    Frame,
    Key,
    Mark,
    Style,
    Text,
    swatch,
)
from .panel import LETTER, Panel

ALIGN = {"start": "left", "middle": "center", "end": "right"}
ROW = 19  # pixels between lines of text


def still(
    panels: Sequence[Panel], columns: int, legend: Sequence[Key], frame: Frame
) -> tuple[Figure, int]:
    """The picture, and the height of its footer, which holds all that makes no sense on paper."""
    figure = Figure(dpi=72, facecolor="none")  # at 72 dots an inch, a point is a pixel
    page = Affine2D()  # from pixels, counted downwards, to the figure; set once its size is known

    def paint(marks: Sequence[Mark], x: float, y: float, clip: Bbox | None = None) -> None:
        transform = Affine2D().translate(x, y) + page + figure.dpi_scale_trans
        for mark in marks:
            artist = _artist(mark)
            artist.set(transform=transform, zorder=1)
            artist.set_clip_box(clip and TransformedBbox(clip, transform))
            figure.add_artist(artist)

    width = max(560, sum(panel.size[0] for panel in panels[:columns]))
    x = y = 0
    for index, panel in enumerate(panels):
        if index and index % columns == 0:
            x, y = 0, y + panels[index - 1].size[1]
        moving = frame.marks[index] if frame.marks else []
        paint(panel.furniture(), x, y)
        paint(
            panel.place(panel.fixed) + panel.place_moving(moving),
            x,
            y,
            Bbox.from_bounds(*panel.box),
        )
        x += panel.size[0]
    y += panels[-1].size[1] + 4
    for row_of_keys in _legend_rows(legend, width):
        for x, (kind, style, label) in row_of_keys:
            paint([swatch(kind, style), Text(SWATCH[0] + 4, 11, PLAIN, label, "start")], x, y)
        y += ROW
    y += ROW

    def write(line: str, style: Style = PLAIN) -> None:
        nonlocal y
        for part in textwrap.wrap(line, width // LETTER):
            paint([Text(8, y, style, part, "start")], 0, 0)
            y += ROW

    for line in frame.lines:
        write(line)
    paint(_table(frame.table, width), 0, y)
    y += ROW * len(frame.table)
    footer_top = y - ROW + 5  # just under the tails of the last line's letters
    write(frame.problem)
    write(f"A still picture. {NOTICE}", Style(GUIDE.colour))
    height = y - ROW + 8
    figure.set_size_inches(width / 72, height / 72)
    page.translate(0, -height).scale(1 / 72, -1 / 72)
    return figure, height - footer_top


def _legend_rows(legend: Sequence[Key], width: int) -> list[list[tuple[int, Key]]]:
    """The keys, wrapped to the width, each with its distance from the left."""
    rows: list[list[tuple[int, Key]]] = [[]]
    x = 8
    for key in legend:
        room = SWATCH[0] + LETTER * len(key[2]) + 14
        if x + room > width:
            rows.append([])
            x = 8
        rows[-1].append((x, key))
        x += room
    return rows


def _table(table: Sequence[Sequence[str]], width: int) -> list[Mark]:
    return [
        Text((width - 16) / len(row) * (across + 1), ROW * down, PLAIN, cell, "end")
        for down, row in enumerate(table)
        for across, cell in enumerate(row)
    ]


def _artist(mark: Mark) -> Any:
    style = mark.style
    colour = to_rgba(
        {INK: colours.INK, PAPER: "white"}.get(style.colour, style.colour), style.opacity
    )
    if isinstance(mark, Text):
        return Label(
            float(mark.x), float(mark.y), mark.text, color=colour, fontsize=style.size - 0.5,
            ha=ALIGN[mark.anchor], rotation=90 * mark.upright, rotation_mode="anchor",
            fontfamily=fonts(), parse_math=False,
        )  # fmt: skip
    points = np.clip(np.stack([mark.x, mark.y], axis=-1), -20_000, 20_000)
    if isinstance(mark, Dots):
        x, y = points.reshape(-1, 2).T
        shape = "s" if style.square else "o"
        return Line2D(x, y, ls="", marker=shape, ms=style.size, mew=0, color=colour)
    shapes = list(points.reshape(-1, *points.shape[-2:])) if points.size else []
    if isinstance(mark, Area):
        fill = (*colour[:3], style.fill * style.opacity)
        return PolyCollection(shapes, facecolor=fill, edgecolor=colour, lw=style.width)
    dash = (0, [part / (style.width or 1) for part in style.dash]) if style.dash else "solid"
    return LineCollection(shapes, color=colour, lw=style.width, linestyle=dash)
