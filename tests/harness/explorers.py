"""Data for the explorers, and ways to work them and to read what they show."""

import re

import numpy as np
import pytest
from scipy import stats

from bestfit.live import Area, Dots, Line, Slider, Text
from helpers import load
from helpers.colours import BEST, DATA, GUIDE, RESIDUAL, YOURS
from tests.harness.geometry import holds
from tests.harness.oracles import DIAMETER, PRICE, numbers_in
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.peers import peer_mse

RANDOM = np.random.default_rng(0)
WAVE_X, WAVE_Y = RANDOM.uniform(0, 10, 125), RANDOM.normal(0, 0.3, 125)
WAVE_Y += np.sin(0.7 * WAVE_X)
WAVE = WAVE_X[:25], WAVE_Y[:25], WAVE_X[25:], WAVE_Y[25:]
Z, NOISE = RANDOM.normal(size=(2, 2000))
TABLES = {
    "pizza": (DIAMETER, PRICE),
    "houses": (load("houses").area, load("houses").price),
    "exact": ([1, 2, 3, 4], [1, 2, 3, 4]),
    "flat": ([1, 2, 3, 4, 5], [7] * 5),
    "zeros": ([1, 2, 3, 4, 5], [0] * 5),
    "binary": ([0, 1, 0, 1, 1, 0], [1, 5, 2, 6, 4, 0]),
    "billion": (1e9 + 30 * Z[:40], 5 - 2 * Z[:40] + NOISE[:40]),
    "tiny": (1e-8 * Z[:40], 1e-9 * (Z[:40] + NOISE[:40])),
    "high y": (Z[:40], 1e9 + Z[:40] + NOISE[:40]),
    "tight": (Z[:40] + 5, 3 * Z[:40] + 1e-4 * NOISE[:40]),
    "large": (-np.exp(Z), NOISE - Z),
}


def readout(explorer, line=0, **values):
    for name, value in values.items():
        setattr(explorer, name, value)
    return numbers_in(explorer.frame().lines[line])


def sweep(explorer):
    """Every slider at both ends: the picture is drawn, and no number is NaN or infinite."""
    for control in explorer.controls.values():
        for end in (control.low, control.high) if isinstance(control, Slider) else ():
            setattr(explorer, control.name, end)
            frame = explorer.frame()
            assert frame.lines or re.search("share one x|constant input", frame.problem)
            assert not re.search(r"\b(nan|inf)\b", repr(explorer))
            assert all(
                np.isfinite(m.x).all() and np.isfinite(m.y).all() for p in frame.marks for m in p
            )


M, B = np.polyfit(x, y, 1)
LOWEST = peer_mse(x, y, M, B)
X = np.column_stack([x, [2, 1, 0, 2, 0]])
z = stats.zscore(x)
RAISED_RANDOM = np.random.default_rng(4)
RAISED_WAVE_X = RAISED_RANDOM.uniform(0, 10, (2, 30))
RAISED_WAVE_Y = np.sin(0.7 * RAISED_WAVE_X) + 3 + RAISED_RANDOM.normal(0, 0.3, (2, 30))
RAISED_WAVE = RAISED_WAVE_X[0], RAISED_WAVE_Y[0], RAISED_WAVE_X[1, :20], RAISED_WAVE_Y[1, :20]


def showing(panels, test):
    """The first panel that passes the test."""
    found = [panel for panel in panels if test(panel)]
    assert found
    return found[0]


def titled(panels, words):
    return showing(panels, lambda p: words in p.panel.title)


def scatter_with_line(panels, m, b):
    found = showing(panels, lambda p: p.has_line(YOURS, m, b))
    assert found.has_dots(DATA, x, y)
    assert found.has_sticks(RESIDUAL, x, y, m * x + b)


def assert_rings(picture, x, centre=(0, 0)):
    """Several closed curves round the bottom, each with one MSE all the way round."""
    rings = [
        s + centre for s in picture.shapes(Line, GUIDE) if len(s) > 20 and holds(s[:1], *s[-1])
    ]
    costs = [peer_mse(x, y, *ring.T) for ring in rings]
    assert len({round(cost[0], 6) for cost in costs}) >= 4
    values = [mark for mark in picture.marks if isinstance(mark, Text)]
    assert len(values) >= 2
    for value in values:
        here = peer_mse(x, y, *np.add([value.x, value.y], centre))
        assert float(value.text.replace(",", "")) == pytest.approx(here, rel=0.01)
    assert all(np.allclose(cost, cost[0]) for cost in costs)
    assert picture.has_dots(BEST, *(np.polyfit(x, y, 1) - centre))


def camera(places, seen):
    """The flat view that takes these places to where they are seen. It must take them all."""
    A = np.column_stack([places, np.ones(len(places))])
    view = np.linalg.lstsq(A, seen)[0]
    assert np.allclose(A @ view, seen) and np.linalg.matrix_rank(view[:3]) == 2
    assert abs(view[2, 0]) < 1e-9 < view[2, 1]  # up is up
    return view


def assert_plane(panels, m1, m2, b):
    """The data fixes the camera, and the camera says where the plane and residuals belong."""
    picture = showing(panels, lambda p: p.panel.bare)
    seen = showing(picture.shapes(Dots, DATA), lambda s: len(s) == 5)
    view = camera(np.column_stack([X, y]), seen)
    plane = np.array([[1, 0, m1, 0], [0, 1, m2, 0], [0, 0, b, 1]]) @ view
    feet = X @ plane[:2] + plane[2]
    assert picture.has_sticks(RESIDUAL, seen[:, 0], seen[:, 1], feet[:, 1])
    # Only on the right plane do the sheet's corners stand over a rectangle round the data.
    sheet = showing(picture.shapes(Area, YOURS), lambda s: len(s) == 8)[::2]
    low, also_low, also_high, high = np.sort((sheet - plane[2]) @ np.linalg.inv(plane[:2]), axis=0)
    assert np.allclose(low, also_low) and np.allclose(high, also_high)
    assert (low <= X.min(axis=0)).all() and (high >= X.max(axis=0)).all()


def assert_residual_plots(panels, fit):
    scaled, rows = fit.resid / fit.scale**0.5, np.arange(len(fit.resid))
    assert titled(panels, "against ŷ").has_dots(RESIDUAL, fit.fittedvalues, scaled)
    assert titled(panels, "row order").has_dots(RESIDUAL, rows, scaled)
    normal = titled(panels, "Q-Q")
    assert normal.has_dots(RESIDUAL, stats.norm.ppf((rows + 0.5) / len(rows)), np.sort(scaled))
    assert normal.has_line(GUIDE, 1, 0) and titled(panels, "against ŷ").has_line(GUIDE, 0, 0)


HOUSES, PIZZA = load("houses"), load("pizza")


def set_to(explorer, **settings):
    for name, value in settings.items():
        setattr(explorer, name, value)
    return explorer


def press(explorer, button):
    explorer.controls[button].receive(explorer, "press", None)


def assert_says(explorer, words, *numbers, rel=1e-3):
    """The line that has these words has these numbers, one after another."""
    line = next(line for line in explorer.frame().lines if words in line)
    found = numbers_in(line)
    runs = [found[start : start + len(numbers)] for start in range(len(found) + 1)]
    assert pytest.approx(list(numbers), rel=rel) in runs, line


def drawn_dots(picture):
    (dots,) = picture.shapes(Dots, DATA)
    return dots.T


def upload(chooser, name, content, size=None):
    piece = {"file": name, "size": size or len(content), "offset": 0, "bytes": content}
    chooser.controls["upload"].receive(chooser, "piece", piece)


PLAIN = (
    "line compare points squares cost tangent bowl descent scaling batches outlier sampling bands"
)
