"""Paint marks, already in pixels, as SVG for the live picture."""

from collections.abc import Iterable
from html import escape

import numpy as np

from .marks import Area, Dots, Mark, Text

FINE = 8  # SVG units to a pixel: whole numbers are much quicker to write than decimals
REACH = 20_000 * FINE


def paint(marks: Iterable[Mark]) -> str:
    return "".join(map(_element, marks))


def _element(mark: Mark) -> str:
    style = mark.style
    points = np.stack([mark.x, mark.y], axis=-1) * FINE
    if not points.size:
        return ""
    whole = tuple(np.fmin(np.fmax(points, -REACH), REACH).astype(int).ravel().tolist())
    if isinstance(mark, Text):
        turn = " rotate(-90)" if mark.upright else ""
        return (
            f'<text transform="translate{whole}{turn}" text-anchor="{mark.anchor}" '
            f'font-size="{style.size * FINE:g}" fill="{style.colour}">{escape(mark.text)}</text>'
        )
    look = f'stroke="{style.colour}" stroke-opacity="{style.opacity:g}"'
    if isinstance(mark, Dots):  # a dot is a thick line of no length
        path = "M%d %dh0" * (len(whole) // 2)
        cap = "square" if style.square else "round"
        look += f' stroke-width="{style.size * FINE:g}" stroke-linecap="{cap}"'
    else:
        corners, closed = points.shape[-2], isinstance(mark, Area)
        path = ("M%d %d" + " %d %d" * (corners - 1) + "z" * closed) * (len(whole) // 2 // corners)
        look += f' stroke-width="{style.width * FINE:g}"'
        if closed:
            look += f' fill="{style.colour}" fill-opacity="{0.25 * style.opacity:g}"'
        if style.dash:
            look += f' stroke-dasharray="{" ".join(f"{part * FINE:g}" for part in style.dash)}"'
    return f'<path d="{path % whole}" {look}/>'
