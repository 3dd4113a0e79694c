"""Paint marks, already in pixels, as SVG that stretches to any size.

Shapes stretch with the plotting area. Text and the widths of lines are in em, so they do not.
"""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

import numpy as np

from .marks import Area, Dots, Mark, Style, Text

EM = 14  # pixels
FINE = 4  # SVG units to a pixel: whole numbers are much quicker to write than decimals
REACH = 20_000 * FINE
Box = tuple[float, float, float, float]  # left, top, width and height


def paint(marks: Iterable[Mark], box: Box) -> str:
    shapes = "".join(_shape(mark) for mark in marks if not isinstance(mark, Text))
    texts = "".join(_text(mark, box) for mark in marks if isinstance(mark, Text))
    view = " ".join(f"{side * FINE:g}" for side in box)
    return f'<svg viewBox="{view}" preserveAspectRatio="none">{shapes}</svg>{texts}'


def _text(mark: Text, box: Box) -> str:
    """It is tied to the nearest place in the box, and stands off from there by a fixed amount."""
    places, gaps, size = [], [], mark.style.size
    for value, start, length in zip((mark.x, mark.y), box[:2], box[2:], strict=True):
        share = min(max((float(value) - start) / length, 0), 1)
        places.append(f"{100 * share:.4g}%")
        gaps.append((float(value) - start - share * length) / size)
    font = f"{size / EM:.3g}em"
    if mark.room:  # it has no size at all in a panel that is narrower than this
        font = f"clamp(0em, (100cqw - {mark.room / EM:.3g}em) * 99, {font})"
    look = f'text-anchor="{mark.anchor}" style="font-size:{font}" fill="{mark.style.colour}"'
    if mark.halo:
        look += ' class="bf-halo"'
    if mark.upright:
        turned = f'<text transform="rotate(-90)" dy="{gaps[0]:.3g}em" {look}>'
        return f'<svg x="{places[0]}" y="{places[1]}">{turned}{escape(mark.text)}</text></svg>'
    where = f'x="{places[0]}" y="{places[1]}" dx="{gaps[0]:.3g}em" dy="{gaps[1]:.3g}em"'
    return f"<text {where} {look}>{escape(mark.text)}</text>"


def _shape(mark: Mark) -> str:
    if not np.size(mark.x):
        return ""
    points = np.empty((*np.shape(mark.x), 2))
    points[..., 0], points[..., 1] = mark.x, mark.y
    whole = tuple(np.fmin(np.fmax(points * FINE, -REACH), REACH).astype(int).ravel().tolist())
    if isinstance(mark, Dots):  # a dot is a thick line of almost no length
        path = "M%d %dh.1" * (len(whole) // 2)
    else:
        corners = points.shape[-2]
        outline = "M%d %d" + " %d %d" * (corners - 1)
        if isinstance(mark, Area):
            outline += "z"
        path = outline * (len(whole) // 2 // corners)
    return f'<path d="{path % whole}" {_look(type(mark).__name__, mark.style)}/>'


@lru_cache(512)
def _look(kind: str, style: Style) -> str:
    width = style.size if kind == "Dots" else style.width
    look = f'stroke="{style.colour}" stroke-width="{width / EM:.3g}em"'
    if style.opacity != 1:
        look += f' stroke-opacity="{style.opacity:g}"'
    if style.cursor:
        look += f' cursor="{style.cursor}"'
    if kind == "Dots":
        return f'{look} stroke-linecap="{"square" if style.square else "round"}"'
    if kind == "Area":
        look += f' fill="{style.colour}" fill-opacity="{style.fill * style.opacity:g}"'
    if style.dash:
        look += f' stroke-dasharray="{" ".join(f"{part / EM:.3g}em" for part in style.dash)}"'
    return look
