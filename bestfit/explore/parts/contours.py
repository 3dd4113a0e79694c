"""A contour map of the MSE: rings with their values, shaded more deeply towards the bottom."""

import numpy as np

from bestfit.live import Area, Line, Mark, Panel, Text
from bestfit.live.marks import GUIDE, PLAIN, Style
from bestfit.live.panel import LETTER, short
from helpers import colours
from helpers.inputs import Array, distinct

from .cost_surface import Bowl

SHADE = Style(colours.HEIGHT, width=0, fill=0.12)
VALUE = PLAIN.but(size=11)


def levels_for(bowl: Bowl, radii: Array) -> Array:
    """Round values of the MSE, near those that lie these distances up from the bottom."""
    rises = np.asarray(radii, dtype=float) ** 2
    places = 10 ** np.floor(np.log10(rises / 2))
    return distinct(np.ceil((bowl.lowest + rises) / places) * places)


def contours(bowl: Bowl, levels: Array, panel: Panel, centre: Array, points: int) -> list[Mark]:
    """Each ring is filled, so the layers pile up over the low ground. `centre` is drawn at 0."""
    corners = np.stack(np.meshgrid(panel.x.ends, panel.y.ends), axis=-1) + centre
    levels = levels[levels < bowl.mse(corners).max()]
    rings = bowl.rings(np.sqrt(levels - bowl.lowest), points) - centre
    shades = [Area.of(ring, SHADE) for ring in rings]
    return [*shades, Line.of(rings, GUIDE.but(width=0.9)), *_values(bowl, levels, panel, centre)]


def _values(bowl: Bowl, levels: Array, panel: Panel, centre: Array) -> list[Text]:
    """Write each ring's value on it, wherever is furthest from the values already written."""
    (m, b), ((curve, tilt), (_, _)) = bowl.best - centre, bowl.curvature / 2
    db = np.tile(panel.y.grid(25) - b, 2)  # where each ring crosses some rows of the picture
    with np.errstate(invalid="ignore"):
        rise = np.sqrt((tilt * db) ** 2 - curve * (db**2 - (levels[:, None] - bowl.lowest)))
    ms = m + (np.repeat([-1, 1], 25) * rise - tilt * db) / curve
    (left, top, width, height), texts = panel.box, []
    taken = [(*panel.pixels(m, b), 6.0)]
    for level, across in zip(levels, ms, strict=True):
        text, (x, y) = short(level, 12), panel.pixels(across, b + db)
        half = LETTER * len(text) / 2
        sideways, upwards = abs(x - left - width / 2) + 1.5 * half, abs(y - top - height / 2) + 14
        edge = np.minimum(width / 2 - sideways, height / 2 - upwards)
        gaps = [np.maximum(abs(x - p) / (half + other), abs(y - q) / 16) for p, q, other in taken]
        clear = np.where(edge > 0, np.minimum(np.min(gaps, axis=0), 2.5) + edge / 1000, 0)
        if clear.max() > 1.5:
            best = clear.argmax()
            taken.append((x[best], y[best], half))
            texts.append(Text(across[best], b + db[best], VALUE, text, halo=True))
    return texts
