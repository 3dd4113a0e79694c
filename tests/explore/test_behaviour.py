"""What each explorer shows, against NumPy, statsmodels and scikit-learn."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from sklearn.linear_model import Lasso, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from bestfit.live import Area, Slider
from helpers import explore, load, ols
from tests.harness.oracles import DIAMETER, PRICE, numbers_in

RANDOM = np.random.default_rng(0)
WAVE_X, WAVE_Y = RANDOM.uniform(0, 10, 125), RANDOM.normal(0, 0.3, 125)
WAVE_Y += np.sin(0.7 * WAVE_X)
WAVE = WAVE_X[:25], WAVE_Y[:25], WAVE_X[25:], WAVE_Y[25:]
Z, NOISE = RANDOM.normal(size=(2, 2000))

DATA = {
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
PLAIN = (
    "line compare points squares cost tangent bowl descent scaling batches outlier sampling bands"
)


def with_second_input(x):
    return np.column_stack([x, np.cos(np.arange(len(x)))])


MAKERS = {name: getattr(explore, name) for name in PLAIN.split()} | {
    "degree": lambda x, y: explore.degree(x, y, x, y),
    "penalty": lambda x, y: explore.penalty(x, y, x, y),
    "plane": lambda x, y: explore.plane(with_second_input(x), y),
    "collinear": lambda x, y: explore.collinear(with_second_input(x), y),
    "diagnostics": lambda x, y: explore.diagnostics(ols(x, y)),
    "standardised": lambda x, y: explore.descent(x, y, standardise=True),
}


def shown(explorer, line=0, **values):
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


@pytest.mark.parametrize("data", DATA)
@pytest.mark.parametrize("name", MAKERS)
def test_works_on_any_data_at_both_ends_of_every_slider(name, data):
    explorer = MAKERS[name](*DATA[data])
    first = repr(explorer)
    sweep(explorer)
    explorer.reset()
    assert repr(explorer) == first


@pytest.mark.parametrize("name", MAKERS)
def test_bad_data_is_explained(name):
    with pytest.raises(ValueError, match="missing"):
        MAKERS[name]([1, 2, 3, np.nan, 5], PRICE)
    with pytest.raises(ValueError, match="constant"):
        MAKERS[name]([2] * 5, PRICE)


@pytest.mark.parametrize("data", ["pizza", "houses", "billion", "tiny", "high y", "tight", "large"])
def test_the_sliders_can_come_within_one_percent_of_the_lowest_mse(data):
    x, y = map(np.asarray, DATA[data])
    explorer = explore.squares(x, y)
    origin = re.search(r"\(x − ([\d,]+)\)", repr(explorer))
    x = x - (float(origin[1].replace(",", "")) if origin else 0)
    best = np.polyfit(x, y - y.mean(), 1) + np.array([0, y.mean()])
    m = explorer.controls["m"].snap(best[0])
    b = explorer.controls["b"].snap(np.mean(y - m * x))
    reached = np.mean((y - m * x - b) ** 2)
    assert reached <= 1.01 * np.mean((y - np.polyval(best, x)) ** 2)
    assert shown(explorer, m=m, b=b)[-1] == pytest.approx(reached, rel=1e-4)


def test_a_large_table_is_drawn_as_a_labelled_sample_and_scored_whole():
    x, y = DATA["large"]
    explorer = explore.cost(x, y)
    assert "Sample of 300 of 2,000 rows" in explorer._scene["panels"][0]["axes"]
    assert shown(explorer, m=1, b=2)[-1] == pytest.approx(np.mean((y - x - 2) ** 2), rel=1e-4)
    assert shown(explore.points(x, y)) == pytest.approx(np.polyfit(x, y, 1), rel=1e-5)


def test_squares_are_square_on_the_screen():
    explorer = explore.squares(*DATA["houses"])
    (area,) = (
        m for m in explorer.panels[0].place(explorer.frame().marks[0]) if isinstance(m, Area)
    )
    assert np.ptp(area.x, axis=1) == pytest.approx(np.ptp(area.y, axis=1))


def test_squares_keeps_the_record():
    explorer = explore.squares([1, 2, 3, 4], [1, 2, 3, 4])
    shown(explorer, m=1, b=0.5)
    assert shown(explorer, 1, b=3) == [0.25]


def test_points_follow_every_edit():
    explorer = explore.points(DIAMETER, PRICE)
    explorer.y = 5
    explorer.controls["Next point"].action(explorer)
    assert shown(explorer, y=10) == [1.05388, 0.896552]  # the other shop
    explorer.controls["Remove point"].action(explorer)
    assert shown(explorer) == pytest.approx(np.polyfit([6, 10, 14, 18], [5, 13, 17.5, 18], 1), 1e-5)


@pytest.mark.parametrize(
    ("rate", "verdict"),
    [(2e-5, "Too slow"), (0.003, "Steady"), (0.0069, "Oscillating"), (0.00691, "Diverging")],
)
def test_descent_names_what_is_happening(rate, verdict):
    assert explore.descent(DIAMETER, PRICE, rate).frame().lines[0].startswith(verdict)


def test_scaling_ends_at_the_same_line():
    explorer = explore.scaling(*DATA["houses"])
    assert shown(explorer, 1)[-1] == 9.1e-8
    assert shown(explorer, 2, scaling=100, centring=100) == [135.788, 180616]


def test_collinear_predictions_never_change():
    marks = load("marks")
    explorer = explore.collinear(marks[["hours", "classes"]], marks.marks)
    for m1 in (-5, 0, 3.3, 10):
        assert sum(shown(explorer, m1=m1)[:2]) == pytest.approx(5)
        assert [row[-1] for row in explorer.frame().table[1:5]] == ["35", "40", "45", "50"]


def test_outlier_agrees_with_statsmodels():
    peer = sm.OLS([*PRICE, 4], sm.add_constant([*DIAMETER, 25])).fit().get_influence()
    expected = [peer.hat_matrix_diag[-1], peer.cooks_distance[0][-1]]
    assert shown(explore.outlier(DIAMETER, PRICE), x=25, y=4) == pytest.approx(expected, rel=5e-3)


def test_sampled_slopes_spread_as_theory_says():
    explorer = explore.sampling(DIAMETER, PRICE)
    _, mean, spread = shown(explorer, 1, samples=400, n=50, noise=2)
    assert mean == pytest.approx(0.976293, abs=0.01)
    assert spread == pytest.approx(2 / DIAMETER.std() / np.sqrt(50 - 3), rel=0.1)


@pytest.mark.parametrize(
    ("slider", "panel"), [("curve", 0), ("linked", 1), ("fan", 0), ("skew", 2)]
)
def test_each_broken_assumption_shows_in_its_plot(slider, panel):
    def sign(explorer):
        dots = explorer.frame().marks[panel][0]
        x, y = dots.x - np.mean(dots.x), dots.y
        pair = {"curve": (x**2, y), "linked": (y[1:], y[:-1]), "fan": (x, abs(y))}
        return np.mean(y**3) if slider == "skew" else np.corrcoef(*pair[slider])[0, 1]

    explorer = explore.assumptions()
    assert abs(sign(explorer)) < 0.3
    setattr(explorer, slider, 1)
    assert sign(explorer) > 0.4
    sweep(explorer)


@pytest.mark.parametrize("degree", [0, 1, 5, 12, 18])
def test_degree_is_never_truncated(degree):
    x, y, x_test, y_test = WAVE
    curve = np.polynomial.Chebyshev.fit(x, y, degree)
    expected = [degree, np.mean((y - curve(x)) ** 2), np.mean((y_test - curve(x_test)) ** 2)]
    assert shown(explore.degree(*WAVE), degree=degree) == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize("alpha", [0.0002, 0.003, 0.1, 5])
@pytest.mark.parametrize("method", ["ridge", "lasso"])
def test_penalty_agrees_with_a_scikit_learn_pipeline(method, alpha):
    x, y, x_test, y_test = WAVE
    model = Ridge(alpha) if method == "ridge" else Lasso(alpha, max_iter=2_000_000, tol=1e-10)
    powers = PolynomialFeatures(12, include_bias=False)
    peer = make_pipeline(StandardScaler(), powers, StandardScaler(), model).fit(x[:, None], y)
    expected = [np.mean((b - peer.predict(a[:, None])) ** 2) for a, b in ((x, y), (x_test, y_test))]
    explorer = explore.penalty(*WAVE)
    assert shown(explorer, method=method, alpha=alpha) == pytest.approx(expected, rel=2e-3)
    assert shown(explorer, 1)[0] == np.count_nonzero(model.coef_)


def looped_gradient(x, y, m, b):
    dm = db = 0
    for i in range(len(x)):
        residual = y[i] - (m * x[i] + b)
        dm, db = dm - 2 * x[i] * residual / len(x), db - 2 * residual / len(x)
    return dm, db


@pytest.mark.parametrize(("factor", "says"), [(1, "follows"), (-1, "climb"), (0.5, "lost its 2")])
def test_the_learners_gradient_steers(factor, says):
    def gradient(*at):
        return factor * np.array(looped_gradient(*at))

    explorer = explore.descent(DIAMETER, PRICE, 0.001, gradient=gradient)
    assert says in repr(explorer)
    assert shown(explorer, 1, step=1)[1:3] == pytest.approx([factor * 0.3252, factor * 0.0258])
    sweep(explorer)


def test_the_learners_predict_and_cost_drive_the_picture():
    line = explore.line(DIAMETER, PRICE, predict=lambda x, m, b: [m * v + b for v in x])
    assert "matches" in repr(line)
    assert "differs" in repr(explore.line(DIAMETER, PRICE, predict=lambda x, m, b: b * x + m))
    bowl = explore.bowl(DIAMETER, PRICE, cost=lambda y, y_hat: sum(abs(y - y_hat)) / len(y))
    assert shown(bowl, 2, m=1, b=2) == [1.3]


@pytest.mark.parametrize(
    ("function", "says"),
    [
        (lambda *_: 1 / 0, "ZeroDivisionError"),
        (lambda *_: "high", "text"),
        (lambda *_: [1, 2, 3], "3 numbers"),
        (lambda *_: np.nan, "NaN"),
        (lambda *_: ..., "not written yet"),
        (7, "asks for a function"),
    ],
)
@pytest.mark.parametrize("maker", ["line:predict", "bowl:cost", "descent:gradient"])
def test_a_broken_function_is_explained_in_place(maker, function, says):
    name, keyword = maker.split(":")
    explorer = getattr(explore, name)(DIAMETER, PRICE, **{keyword: function})
    assert says in explorer.frame().problem
    assert explorer.frame().marks


def test_an_explorer_recovers_when_the_function_does():
    explorer = explore.line(DIAMETER, PRICE, predict=lambda x, m, b: m * x + b + 0 / m)
    explorer.m = 0
    assert "ZeroDivisionError" in explorer.frame().problem
    explorer.m = 1
    assert not explorer.frame().problem


def test_names_stay_text():
    name = '<b>$x^$</b> "価格"'
    explorer = explore.line(pd.Series(DIAMETER, name=name), PRICE)
    assert "&lt;b&gt;$x^$&lt;/b&gt; &quot;価格&quot;" in explorer._scene["panels"][0]["axes"]
    data, metadata = explorer._repr_mimebundle_()  # as mathematics, $x^$ would not parse
    assert data["image/png"] and name in metadata["image/png"]["alt"]
