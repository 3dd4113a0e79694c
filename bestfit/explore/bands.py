"""The confidence band beside the prediction band."""

from functools import lru_cache

import numpy as np

from bestfit.live import Area, Axis, Explorer, Frame, Key, Line, Slider, Stops
from bestfit.live.marks import BEST, GUIDE, MARKER
from helpers.formatting import number, span
from helpers.inputs import Array, Numbers
from helpers.maths.fit import Fit
from helpers.maths.least_squares import ols

from .parts.sample import MOST_DRAWN
from .scene import BEST_KEY, DATA_KEY, Scene, axis_of, dots, handle

CONFIDENCE, PREDICTION = BEST.but(width=0.9, dash=(), opacity=1), GUIDE.but(width=0.9, opacity=0.6)


def bands(x: Numbers, y: Numbers) -> Explorer:
    """The `rows` slider fits to only that many rows, picked at random."""
    scene = Scene(x, y, shift=False)
    total = scene.bowl.rows
    if total < 4:
        raise ValueError(
            "Bands need at least 4 rows, so that there are enough to measure the noise."
        )
    order = np.random.default_rng(0).permutation(total)
    x, y = scene.all_X[order, 0], scene.all_y[order]
    at = Slider.over(
        "at", "predict at x", scene.x_axis.at(0.7), *Axis.around(scene.x, "", 0.3).ends
    )
    scene.x_axis = axis_of(at, scene.x_axis.label)
    scene.y_axis = Axis.around(scene.y, scene.y_axis.label, 0.5)
    grid = np.linspace(at.low, at.high, 25)

    @lru_cache(1)
    def fit_to(rows: int) -> Fit:
        return ols(x[:rows], y[:rows])

    def band(ends: Array) -> tuple[Array, Array]:
        return np.append(grid, grid[::-1]), np.append(ends[:-1, 0], ends[-2::-1, 1])

    def draw(e: Explorer) -> Frame:
        fit, places, shown = fit_to(e.rows), np.append(grid, e.at), min(e.rows, MOST_DRAWN)
        average = fit.confidence_interval(places, e.level / 100)
        single = fit.prediction_interval(places, e.level / 100)
        marks = [
            Area(*band(single), PREDICTION),
            Area(*band(average), CONFIDENCE),
            dots(scene.x, scene.y) if e.rows == total else dots(x[:shown], y[:shown]),
            scene.line(fit.slope, fit.intercept, BEST.but(width=1.5)),
            Line(e.at, single[-1], MARKER.but(width=1)),
            Line(e.at, average[-1], MARKER.but(width=5)),
        ]
        lines = [f"At x = {number(e.at, 12)}, ŷ = {scene.formatter.y(fit.predict(e.at), 4)}"]
        for kind, ends in (
            ("Confidence interval, for the average y", average),
            ("Prediction interval, for one new y", single),
        ):
            lines.append(f"{kind}: {span(*ends[-1])}")
        return Frame([marks], lines)

    controls = [
        at,
        Slider("level", "level (%)", 95, 50, 99.9, 0.1),
        Stops("rows", "rows used", total, np.geomspace(3, total, 150).round(), whole=True),
    ]
    note = scene.note and f"At most {MOST_DRAWN} of the rows used are drawn"
    panel = scene.panel(data=False, size=(640, 340), drag=handle("at"), note=note)
    keys: list[Key] = [DATA_KEY, BEST_KEY, (Area, CONFIDENCE, "confidence band (inner)")]
    keys += [(Area, PREDICTION, "prediction band (outer)")]
    return Explorer("Two kinds of doubt", controls, [panel], draw, keys)
