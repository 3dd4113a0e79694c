"""A bowl as a solid surface, shaded by height, with its contours on the floor."""

from typing import Any

import numpy as np

from bestfit.live import Area, Line, Mark
from bestfit.live.marks import GUIDE, Style
from helpers import colours
from helpers.inputs import Array

from .contours import SHADE
from .space import Space

INSIDE = (colours.HEIGHT, "#dbe6f7")  # at the bottom, and at the rim
OUTSIDE = ("#22375c", "#7f9bc7")
RIB = GUIDE.but(width=0.9, opacity=0.45)


def _blend(start: str, end: str, share: float) -> str:
    """The colour that lies this share of the way between two others, each written as #rrggbb."""
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + share * (b - a)) for a, b in channels).hex()


class SurfaceMesh:
    """`rings` are loops of (m, b), from the middle outwards, and `z` is the height along each."""

    def __init__(self, space: Space, rings: Array, z: Array) -> None:
        self.space, self.rings, self.z = space, rings, z
        heights = (z[1:].mean(axis=1) - z.min()) / (np.ptp(z) or 1)
        self.styles = [
            [Style(_blend(*shades, height), width=0.9, fill=1) for height in heights]
            for shades in (INSIDE, OUTSIDE)
        ]

    def marks(self, e: Any) -> list[Mark]:
        """A bowl bulges one way, so the faces that show their outside hide all the others."""
        m, b = self.rings.transpose(2, 0, 1)
        floor = self.space.mark(e, Line, m[2::2, ::2], b[2::2, ::2], self.space.axes[2].low, GUIDE)
        marks: list[Mark] = [Area(x, y, SHADE) for x, y in zip(floor.x, floor.y, strict=True)]
        marks.append(floor)
        flat = self.space.mark(e, Line, m, b, self.z, RIB)
        x, y = flat.x, flat.y
        turning = (x[1:, :-1] - x[:-1, 1:]) * (y[1:, 1:] - y[:-1, :-1])
        turning -= (y[1:, :-1] - y[:-1, 1:]) * (x[1:, 1:] - x[:-1, :-1])
        corners = np.stack([x, y])
        for facing, styles in zip((turning >= 0, turning < 0), self.styles, strict=True):
            # A run of faces in a band starts at one change and ends at the next.
            bands, changes = np.nonzero(np.diff(facing, prepend=False, append=False))
            for band, start, end in zip(bands[::2], changes[::2], changes[1::2], strict=True):
                run = corners[:, band : band + 2, start : end + 1]
                across, up = np.concatenate([run[:, 0], run[:, 1, ::-1]], axis=1)
                marks.append(Area(across, up, styles[band]))
        return [*marks, Line(x[-1], y[-1], GUIDE.but(opacity=1))]
