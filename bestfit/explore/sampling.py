"""Draw sample after sample from a known line, and pile up their slopes."""

from functools import lru_cache

import numpy as np

from bestfit.live import Area, Axis, Explorer, Frame, Key, Line, Panel, Slider
from bestfit.live.controls import round_step
from bestfit.live.marks import BEST, TRUTH
from helpers.formatting import count, number
from helpers.inputs import Array, Numbers

from .scene import DATA_KEY, Scene, dots

SAMPLES, MOST_ROWS, BINS = 400, 200, 61
BAR, GHOST = BEST.but(width=0.9, dash=()), BEST.but(width=0.9, dash=(), opacity=0.3)


def sampling(x: Numbers, y: Numbers) -> Explorer:
    """The best line of x and y plays the truth. Samples are simulated around it."""
    scene = Scene(x, y, shift=False)
    (m, b), x_mean, x_spread = scene.bowl.best, scene.bowl.mean[0], scene.bowl.spread[0]
    step = round_step((np.sqrt(scene.bowl.lowest) or scene.y_spread) / 50)
    noise = Slider("noise", "noise", 0, 0, 0, step)
    noise.high = 3 * np.sqrt(scene.bowl.lowest) or scene.y_spread
    noise.value, noise.high = noise.snap(noise.high / 3), noise.snap(noise.high)
    standard_x, errors = np.random.default_rng(1).normal(size=(2, SAMPLES, MOST_ROWS))
    xs = x_mean + x_spread * standard_x
    slopes = Axis.around(
        [m - 1.1 * noise.value / x_spread, m + 1.1 * noise.value / x_spread], "slope"
    )
    edges = np.linspace(slopes.low, slopes.high, BINS + 1)

    @lru_cache(1)
    def misses(n: int) -> tuple[Array, Array]:
        """How far each sample's m and b are from the truth, when the noise is 1."""
        centres = xs[:, :n].mean(axis=1)
        dx = xs[:, :n] - centres[:, None]
        dm = np.vecdot(dx, errors[:, :n]) / np.vecdot(dx, dx)
        return dm, errors[:, :n].mean(axis=1) - dm * centres

    def draw(e: Explorer) -> Frame:
        dm, db = misses(e.n)
        ms, bs = m + e.noise * dm[: e.samples], b + e.noise * db[: e.samples]
        x = xs[e.samples - 1, : e.n]
        y = m * x + b + e.noise * errors[e.samples - 1, : e.n]
        piles = np.histogram(ms, edges)[0]
        heights = piles[piles > 0, None] / max(12, piles.max()) * [0, 0, 1, 1]
        sides = np.column_stack([edges[:-1], edges[1:]])[piles > 0][:, [0, 1, 1, 0]]
        fine = (e.noise or scene.y_spread) / x_spread / 1000
        latest, truth, average = (number(slope, 4, fine) for slope in (ms[-1], m, ms.mean()))
        lines = [f"Sample {e.samples} has slope {latest}. The truth is {truth}."]
        if e.samples > 1:
            beyond = e.samples - piles.sum()
            lines.append(
                f"The {e.samples} slopes average {average}, with standard deviation "
                f"{number(e.noise * dm[: e.samples].std(ddof=1), 3)}"
                + (f" ({count(beyond, 'slope')} outside the histogram)" if beyond else "")
            )
        recent = scene.line(ms[-16:-1, None], bs[-16:-1, None], GHOST)
        return Frame(
            [
                [recent, dots(x, y), scene.line(ms[-1], bs[-1], BEST)],
                [Area(sides, heights, BAR)],
            ],
            lines,
        )

    panels = [
        scene.panel(
            [scene.line(m, b, TRUTH)], data=False, note="", title="The latest simulated sample"
        ),
        Panel(
            slopes,
            Axis(0, 1.05, "how many samples", ticks=[]),
            "Histogram of the samples' slopes, around the true slope.",
            [Line([m, m], [0, 1.05], TRUTH)],
            "Every sample's slope",
        ),
    ]
    controls = [
        noise,
        Slider("n", "rows in a sample, n", 20, 5, MOST_ROWS, 1, whole=True),
        Slider("samples", "samples drawn", 30, 1, SAMPLES, 1, whole=True, play=True),
    ]
    keys: list[Key] = [
        DATA_KEY,
        (Line, BEST, "this sample's best line"),
        (Line, GHOST, "earlier samples"),
    ]
    keys += [(Line, TRUTH, "the truth")]
    return Explorer("Many samples", controls, panels, draw, keys)
