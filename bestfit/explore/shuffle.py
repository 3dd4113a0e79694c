"""Shuffle y again and again, and see where the real slope falls among the shuffled ones."""

from typing import Any

import numpy as np

from bestfit.live import Area, Axis, Explorer, Frame, Key, Line, Panel, Slider, Text, tinted
from bestfit.live.marks import BEST, GUIDE, PLAIN, RESIDUAL
from helpers.formatting import number
from helpers.inputs import Array, Numbers

from .parts.sample import MOST_DRAWN
from .scene import Scene, dots

SHUFFLES, MOST_ROWS, BINS = 1000, 3000, 60
SHUFFLED = GUIDE.but(width=2.5, opacity=1)
NEAR, FAR = GUIDE.but(width=0.9), RESIDUAL.but(width=1.5, fill=0.9)
SIZE = (300, 280)


def shuffle(x: Numbers, y: Numbers) -> Explorer:
    """A permutation test of the slope, counting both directions."""
    scene, random = Scene(x, y, shift=False), np.random.default_rng(0)
    used = random.permutation(len(scene.all_y))[:MOST_ROWS]
    xs, ys = scene.all_X[used, 0], scene.all_y[used]
    if not np.ptp(xs):
        raise ValueError("x is the same in nearly every row. Choose an x that varies more.")
    dx, dy = xs - xs.mean(), ys - ys.mean()
    weights = dx / (dx @ dx)  # a slope is weights @ dy, whatever the order of dy
    orders = random.permuted(np.tile(dy, (SHUFFLES, 1)), axis=1)
    real, slopes = weights @ dy, orders @ weights
    shown_x, shown_orders = xs[:MOST_DRAWN], orders[:, :MOST_DRAWN] + ys.mean()
    dust = 1e-9 * scene.y_spread / dx.std()  # a tie counts, even if rounding splits it
    is_far = abs(slopes) >= abs(real) - dust
    reach = 1.15 * max(abs(real), abs(slopes).max()) or 1
    edges = np.linspace(-reach, reach, BINS + 1)
    sides = np.column_stack([edges[:-1], edges[1:]])[:, [0, 1, 1, 0]]
    real_line = scene.line(real, ys.mean() - real * xs.mean(), BEST)
    where = f" in a random {len(used):,} rows" if len(used) < len(scene.all_y) else ""

    def bars(bottoms: Array, tops: Array) -> tuple[Array, Array]:
        filled = tops > bottoms
        return sides[filled], np.column_stack([bottoms, bottoms, tops, tops])[filled]

    def draw(e: Explorer) -> Frame:
        so_far, far = slopes[: e.shuffles], is_far[: e.shuffles]
        piles = np.histogram(so_far, edges)[0]
        tallest = max(12, piles.max())
        near = np.histogram(so_far[~far], edges)[0] / tallest
        latest, hits = so_far[-1], int(far.sum())
        ceiling = 1 - 0.05 ** (1 / e.shuffles)  # a larger p gives no hits under 5% of the time
        verdict = (
            f"p is about {tinted(number(hits / e.shuffles, 2), 'score')}"
            if hits
            else f"p is probably under {tinted(number(ceiling, 2), 'score')}"
        )
        return Frame(
            [
                [real_line],
                [
                    dots(shown_x, shown_orders[e.shuffles - 1]),
                    scene.line(latest, ys.mean() - latest * xs.mean(), SHUFFLED),
                ],
                [Area(*bars(0 * near, near), NEAR), Area(*bars(near, piles / tallest), FAR)],
            ],
            [
                f"The real slope{where} is {number(real, 4, dust * 1e6)}. "
                f"Shuffle {e.shuffles:,} gives {number(latest, 4, dust * 1e6)}.",
                f"At least as far from 0: {hits:,} of {e.shuffles:,}, so {verdict}",
            ],
        )

    note = f"{MOST_DRAWN} of {len(used):,} rows are drawn" if len(used) > MOST_DRAWN else ""
    scatter: dict[str, Any] = {"data": False, "note": note, "size": SIZE}
    panels = [
        scene.panel([dots(shown_x, ys[:MOST_DRAWN])], title="The real rows", **scatter),
        scene.panel(title="The latest shuffle", **scatter),
        Panel(
            Axis(-reach, reach, "slope"),
            Axis(0, 1.2, "how many shuffles", ticks=[]),
            "Histogram of the shuffled slopes, around 0, with the real slope marked.",
            [
                Line([real, real], [0, 1.05], BEST),
                Line([-real, -real], [0, 1.05], BEST.but(width=1)),
                Text(real, 1.09, PLAIN, "real", halo=True),
            ],
            "Every shuffle's slope",
            size=SIZE,
        ),
    ]
    keys: list[Key] = [(Line, BEST, "real slope, and its mirror image")]
    keys += [(Line, SHUFFLED, "shuffled slope"), (Area, FAR, "at least as far from 0")]
    controls = [Slider("shuffles", "shuffles", 200, 1, SHUFFLES, 1, whole=True, play=True)]
    return Explorer("Could it be luck?", controls, panels, draw, keys)
