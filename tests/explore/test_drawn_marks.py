"""Where each explorer draws its marks, in data units, and how those reach the screen."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy import stats
from sklearn.linear_model import Lasso, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from bestfit.explore.parts.violations import Violations
from bestfit.live import Area, Axis, Dots, Line, Panel, Text, svg
from bestfit.live.marks import Style
from helpers import explore, ols
from helpers.colours import BEST, DATA, GUIDE, RESIDUAL, TEST, YOURS
from tests.harness.geometry import holds, pictures
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.oracles import ROOT
from tests.harness.peers import peer, peer_gradient, peer_mse, peer_path

M, B = np.polyfit(x, y, 1)
LOWEST = peer_mse(x, y, M, B)
X = np.column_stack([x, [2, 1, 0, 2, 0]])
z = stats.zscore(x)
RANDOM = np.random.default_rng(4)
WAVE_X = RANDOM.uniform(0, 10, (2, 30))
WAVE_Y = np.sin(0.7 * WAVE_X) + 3 + RANDOM.normal(0, 0.3, (2, 30))
WAVE = WAVE_X[0], WAVE_Y[0], WAVE_X[1, :20], WAVE_Y[1, :20]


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


def test_every_explorer_that_draws_is_tested_here():
    files = ROOT.glob("tests/explore/test_*.py")
    tests = "".join(path.read_text(encoding="utf-8") for path in files)
    assert [name for name in explore.__all__ if f"def test_{name}(" not in tests] == ["choose"]


def test_line():
    panels = pictures(explore.line(x, y, at=12, residuals=True), m=1.3, b=-2)
    scatter_with_line(panels, 1.3, -2)
    assert panels[0].has_dots(None, 12, 13.6)


def test_line_with_the_learners_function():
    (picture,) = pictures(explore.line(x, y, predict=lambda x, m, b: m * (x + b)), m=1.5, b=2)
    assert picture.has_line(YOURS, 1.5, 3) and picture.has_line(GUIDE, 1.5, 2)


def test_a_line_on_years_is_drawn_where_its_equation_says():
    explorer = explore.line(x + 2000, y)
    (picture,) = pictures(explorer, m=2, b=11)
    origin = re.search(r"x − ([\d,]+)", repr(explorer))[1].replace(",", "")
    assert picture.has_line(YOURS, 2, 11 - 2 * int(origin))
    assert picture.has_dots(DATA, x + 2000, y)


def test_compare():
    panels = pictures(explore.compare(x, y), m_a=0.5, b_a=7, m_b=1.4, b_b=-3)
    scatter_with_line([titled(panels, "A")], 0.5, 7)
    scatter_with_line([titled(panels, "B")], 1.4, -3)


def test_points():
    (picture,) = pictures(explore.points(x, y), x=7, y=15)
    moved = np.array([7, *x[1:]]), np.array([15, *y[1:]])
    assert picture.has_dots(DATA, *moved) and not picture.has_dots(DATA, x[0], y[0])
    assert picture.has_line(BEST, *np.polyfit(*moved, 1))
    assert picture.has_dots(None, *np.mean(moved, axis=1))


def test_squares():
    explorer = explore.squares(x, y)
    (picture,) = pictures(explorer, m=0.5, b=7)
    for at, *ends in zip(x, y, 0.5 * x + 7, strict=True):
        square = showing(picture.shapes(Area, RESIDUAL), lambda s, a=at, e=ends: holds(s, a, e))
        across, up = np.ptp(picture.panel.pixels(*square.T), axis=1)
        assert across == pytest.approx(up)
        assert np.ptp(square[:, 1]) == pytest.approx(np.ptp(ends))
    assert not picture.has_line(BEST, M, B)
    explorer.controls["Reveal the best line"].receive(explorer, "press", None)
    panels = pictures(explorer, residuals="sticks")
    scatter_with_line(panels, 0.5, 7)
    assert panels[0].has_line(BEST, M, B)


def test_cost():
    panels = pictures(explore.cost(x, y), m=0.6, b=4)
    scatter_with_line(panels, 0.6, 4)
    assert_rings(showing(panels, lambda p: p.has_dots(YOURS, 0.6, 4)), x)
    here = peer_mse(x, y, 0.6, 4)
    in_m = showing(panels, lambda p: p.has_curve(GUIDE, lambda m: peer_mse(x, y, m, 4)))
    in_b = showing(panels, lambda p: p.has_curve(GUIDE, lambda b: peer_mse(x, y, 0.6, b)))
    assert in_m.has_dots(YOURS, 0.6, here) and in_b.has_dots(YOURS, 4, here)


def test_tangent():
    panels = pictures(explore.tangent(x, y), m=0.7)
    scatter_with_line(panels, 0.7, B)
    curve = showing(panels, lambda p: p.has_curve(GUIDE, lambda m: peer_mse(x, y, m, B)))
    here, tilt = peer_mse(x, y, 0.7, B), peer_gradient(x, y, 0.7, B)[0]
    assert curve.has_dots(YOURS, 0.7, here) and curve.has_line(None, tilt, here - 0.7 * tilt)


@pytest.mark.parametrize(("standardise", "u", "rate"), [(False, x, 0.002), (True, z, 0.1)])
def test_descent(standardise, u, rate):
    explorer = explore.descent(x, y, rate=rate, standardise=standardise)
    panels = pictures(explorer, m_start=0.2, b_start=1, step=7)
    path = peer_path(u, y, (0.2, 1), rate, 7)
    costs = peer_mse(u, y, *path.T)
    line = showing(panels, lambda p: p.has_line(YOURS, *np.polyfit(x, np.polyval(path[-1], u), 1)))
    assert line.has_dots(DATA, x, y) and line.has_line(BEST, M, B)
    walked = showing(panels, lambda p: p.has_corners(Line, YOURS, *path.T))
    assert walked.has_dots(YOURS, *path[-1])
    assert_rings(walked, u)
    falling = showing(panels, lambda p: p.has_corners(Line, YOURS, range(8), costs))
    assert falling.has_dots(YOURS, 7, costs[-1]) and falling.has_line(BEST, 0, LOWEST)


def test_descent_with_the_learners_gradient():
    explorer = explore.descent(x, y, rate=0.002, gradient=lambda *at: peer_gradient(*at) / 2)
    theirs, right = (peer_path(x, y, (0, 0), rate, 5).T for rate in (0.001, 0.002))
    walked = showing(pictures(explorer, step=5), lambda p: p.has_corners(Line, YOURS, *theirs))
    assert walked.has_corners(Line, GUIDE, *right)


@pytest.mark.parametrize(
    ("centring", "scaling", "u"),
    [(0, 0, x), (100, 0, x - x.mean()), (0, 100, x / x.std()), (100, 100, z)],
)
def test_scaling(centring, scaling, u):
    panels = pictures(explore.scaling(x, y), centring=centring, scaling=scaling)
    A, bottom = np.column_stack([u, np.ones(5)]), np.polyfit(u, y, 1)
    path = peer_path(u, y, (0, 0), 0.45 / np.linalg.eigvalsh(A.T @ A / 5).max(), 6)
    walked = showing(panels, lambda p: p.has_corners(Line, YOURS, *(path - bottom).T))
    assert_rings(walked, u, bottom)
    assert any(p.has_corners(Line, YOURS, range(7), peer_mse(u, y, *path.T)) for p in panels)


def test_batches():
    panels = pictures(explore.batches(x, y), rate=0.1, size=5, step=10)
    paths = {}
    for name in ("Batch", "Mini-batch", "Stochastic"):
        picture = titled(panels, name)
        paths[name] = showing(picture.shapes(Line, YOURS), lambda s: len(s) == 11)
        assert picture.has_dots(YOURS, *paths[name][-1])
        assert_rings(picture, z)
    whole = peer_path(z, y, paths["Batch"][0], 0.1, 10)
    assert np.allclose(paths["Batch"], whole) and np.allclose(paths["Mini-batch"], whole)
    path = paths["Stochastic"]
    used = [
        row
        for step in range(10)
        for row in range(5)
        if np.allclose(path[step + 1], peer_path(z[[row]], y[[row]], path[step], 0.1, 1)[1])
    ]
    assert sorted(used[:5]) == sorted(used[5:]) == [0, 1, 2, 3, 4]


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


@pytest.mark.parametrize(("turn", "tilt"), [(30, 20), (-110, 55)])
def test_plane(turn, tilt):
    panels = pictures(explore.plane(X, y), m1=0.8, m2=-0.5, b=4, turn=turn, tilt=tilt)
    assert_plane(panels, 0.8, -0.5, 4)


def test_collinear():
    panels = pictures(explore.collinear(X, y), m1=0.6)
    m2, b = np.polyfit(X[:, 1], y - 0.6 * x, 1)
    assert_plane(panels, 0.6, m2, b)
    trade = showing(panels, lambda p: p.has_dots(YOURS, 0.6, m2))
    assert trade.has_curve(GUIDE, lambda m1: np.polyfit(X[:, 1], (y - np.outer(m1, x)).T, 1)[0])


def test_bowl():
    explorer = explore.bowl(x, y, cost=lambda y, y_hat: np.mean(abs(y - y_hat)))
    lines = [(M, B), (0.5, 7), (1.2, 1), (0.9, 0), (1.1, -2), (0.7, 3), (1.3, -1)]
    for index, power in enumerate((2, 1)):
        places, seen = [], []
        for m, b in lines:
            picture = pictures(explorer, m=m, b=b)[1 + index]
            places.append([m, b, np.mean(abs(y - m * x - b) ** power)])
            seen.append(next(picture.shapes(Dots, YOURS))[0])
        camera(places, seen)
        assert picture.has_corners(Line, YOURS, *seen[-1])
        assert power == 1 or picture.has_dots(BEST, *seen[0])


def test_the_bowls_mesh_lies_on_the_mse():
    explorer = explore.bowl(x, y)
    views, meshes = [], []
    lines = np.array([(0.5, 7), (1.2, 1), (0.9, 0), (1.1, -2), (0.7, 3)])
    for turn in (20, 75):  # two views of a point say where it is
        seen = [pictures(explorer, turn=turn, m=m, b=b)[1] for m, b in lines]
        dots = [next(picture.shapes(Dots, YOURS))[0] for picture in seen]
        views.append(camera(np.column_stack([lines, peer_mse(x, y, *lines.T)]), dots))
        meshes.append([s for s in seen[0].shapes(Line, GUIDE) if len(s) > 8][-1])  # the rim
        faces = np.vstack([*seen[0].shapes(Area)])
        assert holds(faces, *meshes[-1].T)
    view = np.hstack(views)
    m, b, height = np.linalg.lstsq(view[:3].T, (np.hstack(meshes) - view[3]).T)[0]
    assert np.allclose(height, peer_mse(x, y, m, b)) and height.min() > LOWEST


def test_outlier():
    (picture,) = pictures(explore.outlier(x, y), x=25, y=4)
    m, b = np.polyfit([*x, 25], [*y, 4], 1)
    assert picture.has_dots(DATA, x, y) and picture.has_dots(None, 25, 4)
    assert picture.has_line(BEST, m, b) and picture.has_line(GUIDE, M, B)
    assert picture.has_sticks(RESIDUAL, [25], [4], [25 * m + b])


def assert_residual_plots(panels, fit):
    scaled, rows = fit.resid / fit.scale**0.5, np.arange(len(fit.resid))
    assert titled(panels, "against ŷ").has_dots(RESIDUAL, fit.fittedvalues, scaled)
    assert titled(panels, "row order").has_dots(RESIDUAL, rows, scaled)
    normal = titled(panels, "Q-Q")
    assert normal.has_dots(RESIDUAL, stats.norm.ppf((rows + 0.5) / len(rows)), np.sort(scaled))
    assert normal.has_line(GUIDE, 1, 0) and titled(panels, "against ŷ").has_line(GUIDE, 0, 0)


def test_diagnostics():
    assert_residual_plots(pictures(explore.diagnostics(ols(X, y))), peer(X, y))


@pytest.mark.parametrize("broken", [None, "curve", "linked", "fan", "skew", "twins"])
def test_assumptions(broken):
    panels = pictures(explore.assumptions(), **({broken: 1} if broken else {}))
    data = titled(panels, "simulated data")
    x1, y = max(data.shapes(Dots, DATA), key=len).T
    x2 = Violations().x2(twins=broken == "twins")
    assert_residual_plots(panels, peer(np.column_stack([x1, x2]), y))
    assert data.has_line(BEST, *np.polyfit(x1, y, 1))
    errors = y - (2 * x1 + 5)
    signs = {
        "curve": np.corrcoef(errors, (x1 - 5) ** 2)[0, 1] > 0.5,
        "linked": np.corrcoef(errors[1:], errors[:-1])[0, 1] > 0.5,
        "fan": errors[x1 > 5].std() > 2 * errors[x1 < 5].std(),
        "skew": stats.skew(errors) > 1.5,
        "twins": np.corrcoef(x1, x2)[0, 1] > 0.9,
    }
    assert [name for name, shows in signs.items() if shows] == [broken] * bool(broken)


def test_sampling():
    explorer, slopes, errors = explore.sampling(x, y), [], []
    for samples in range(1, 26):
        panels = pictures(explorer, n=40, noise=2, samples=samples)
        latest = titled(panels, "latest")
        rows = max(latest.shapes(Dots, DATA), key=len).T
        m, b = np.polyfit(*rows, 1)
        assert rows.shape == (2, 40) and latest.has_line(BEST, m, b)
        slopes.append(m)
        errors.append(rows[1] - (M * rows[0] + B))
    assert latest.has_line(GUIDE, M, B) and np.std(errors) == pytest.approx(2, rel=0.1)
    pile = titled(panels, "slope")
    assert any(np.allclose(shape[:, 0], M) for shape in pile.shapes(Line, GUIDE))
    bars = np.array([[*np.sort(s[:, 0])[[0, -1]], s[:, 1].max()] for s in pile.shapes(Area, BEST)])
    counts = np.array([sum(left <= m < right for m in slopes) for left, right, _ in bars])
    assert counts.sum() == 25 and np.allclose(bars[:, 2] / bars[:, 2].max(), counts / counts.max())


@pytest.mark.parametrize(("colour", "single"), [(BEST, False), (GUIDE, True)])
def test_bands(colour, single):
    (picture,) = pictures(explore.bands(x, y), at=15, level=80)

    def ends(at):
        return peer(x, y).get_prediction(np.vander(at, 2, True)).conf_int(single, alpha=0.2)

    band = max(picture.shapes(Area, colour), key=len)
    grid = np.unique(band[:, 0])
    assert grid[0] <= x.min() and grid[-1] >= x.max() and len(band) == 2 * len(grid)
    assert holds(band, grid.repeat(2), ends(grid).ravel())
    assert picture.has_corners(Line, None, 15, ends([15])[0])
    assert picture.has_line(BEST, M, B) and picture.has_dots(DATA, x, y)


@pytest.mark.parametrize("degree", [1, 4])
def test_degree(degree):
    x, y, x_test, y_test = WAVE
    panels = pictures(explore.degree(*WAVE), degree=degree)
    curves = [np.polynomial.Polynomial.fit(x, y, d) for d in range(8)]
    fitted = showing(panels, lambda p: p.has_curve(BEST, curves[degree]))
    assert fitted.has_dots(DATA, x, y) and fitted.has_dots(TEST, x_test, y_test)
    for colour, at, real in ((DATA, x, y), (TEST, x_test, y_test)):
        costs = [np.mean((real - curve(at)) ** 2) for curve in curves]
        assert any(p.has_dots(colour, range(8), costs) for p in panels)


@pytest.mark.parametrize(
    ("method", "model"), [("ridge", Ridge(0.5)), ("lasso", Lasso(0.03, tol=1e-12, max_iter=10**6))]
)
def test_penalty(method, model):
    panels = pictures(explore.penalty(*WAVE), method=method, alpha=model.alpha)
    powers = PolynomialFeatures(12, include_bias=False)
    fit = make_pipeline(StandardScaler(), powers, StandardScaler(), model)
    fit.fit(WAVE[0][:, None], WAVE[1])
    assert any(p.has_curve(BEST, lambda x: fit.predict(x[:, None]), 1e-4) for p in panels)
    heights = np.zeros(12)
    for bar in showing(panels, lambda p: "power" in p.panel.x.label).shapes(Area, BEST):
        heights[round(bar[:, 0].mean()) - 1] = max(bar[:, 1], key=abs)
    assert heights == pytest.approx(model.coef_, abs=1e-4)


@pytest.fixture
def panel():
    return Panel(Axis(10, 30, "across"), Axis(-4, 4, "up"), "A test.")


def test_data_goes_to_pixels_with_y_upwards(panel):
    left, top, width, height = panel.box
    (placed,) = panel.place([Dots(np.array([10, 30, 15]), np.array([-4, 4, 2]))])
    assert placed.x == pytest.approx([left, left + width, left + width / 4])
    assert placed.y == pytest.approx([top + height, top, top + height / 4])


def test_a_log_axis_gives_each_power_of_ten_the_same_room():
    assert Axis.log(1, 1000, "").share(np.array([1, 10, 1000])) == pytest.approx([0, 1 / 3, 1])


def test_equal_axes_make_a_unit_as_long_across_as_up():
    panel = Panel(Axis(0, 3), Axis(0, 20), "A test.", equal=True)
    across, up = np.ptp(panel.pixels(np.array([0, 1]), np.array([0, 1])), axis=1)
    assert across == pytest.approx(up)


def test_each_tick_is_labelled_where_its_value_is_drawn(panel):
    texts = {m.text: m for m in panel.furniture() if isinstance(m, Text)}
    left, top, width, height = panel.box
    assert texts["20"].x == pytest.approx(left + width / 2)
    assert texts["−2"].y == pytest.approx(top + 0.75 * height, abs=6)
    assert texts["across"].y > top + height and texts["up"].x < left


def strokes(markup, colour):
    """Each stroke of that colour, as rows of pixels."""
    return [
        np.array(re.findall(r"(-?\d+) (-?\d+)", stroke), float) / svg.FINE
        for path in ElementTree.fromstring(f"<g>{markup}</g>").iter("path")
        if path.get("stroke") == colour
        for stroke in path.get("d").split("M")[1:]
    ]


@pytest.mark.parametrize(("kind", "count"), [(Line, 2), (Area, 2), (Dots, 6)])
def test_pixels_go_to_svg(kind, count):
    points = np.array([[[1, 2], [30.5, 4], [5, 60]], [[7, 8], [-9, 10], [11, 12.25]]])
    markup = svg.paint([kind.of(points, Style(DATA))], (0, 0, 99, 99))
    drawn = strokes(markup, DATA)
    assert len(drawn) == count and np.array_equal(np.vstack(drawn), points.reshape(-1, 2))
    assert (f'fill="{DATA}"' in markup) == (kind is Area)


def test_the_browser_is_sent_the_line_and_the_data(monkeypatch):
    explorer, sent = explore.line(x, y), []
    monkeypatch.setattr(explorer, "send", sent.append)
    explorer.m, explorer.b = 0.8, 3
    (panel,) = explorer.panels
    left, top, width, height = panel.box

    def in_data_units(pixels):
        across = np.interp(pixels[:, 0], [left, left + width], panel.x.ends)
        return across, panel.y.high - (pixels[:, 1] - top) / height * np.ptp(panel.y.ends)

    lines = [in_data_units(s) for s in strokes(sent[-1]["svg"][0], YOURS) if len(s) > 1]
    assert any(np.allclose(up, 0.8 * across + 3, atol=0.05) for across, up in lines)
    dots = np.vstack(strokes(explorer._scene["panels"][0]["fixed"], DATA))
    assert np.allclose(in_data_units(dots), [x, y], atol=0.05)
