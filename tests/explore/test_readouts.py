"""The words and numbers under each picture, against NumPy and statsmodels."""

import numpy as np
import pytest
from scipy import stats

from helpers import explore, ols
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.oracles import numbers_in
from tests.harness.peers import peer, peer_gradient, peer_mse, peer_path

M, B = np.polyfit(x, y, 1)
LOWEST = peer_mse(x, y, M, B)
X = np.column_stack([x, [2, 1, 0, 2, 0]])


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


@pytest.mark.parametrize(("a", "b", "winner"), [(1, 1.4, "A"), (1.4, 1, "B")])
def test_compare_names_the_closer_line(a, b, winner):
    explorer = set_to(explore.compare(x, y), m_a=a, b_a=2, m_b=b, b_b=2)
    assert_says(explorer, f"Line {winner} is closer")
    assert_says(explorer, "A:", a, 2, peer_mse(x, y, a, 2) ** 0.5)
    assert_says(explorer, "B:", b, 2, peer_mse(x, y, b, 2) ** 0.5)


@pytest.mark.parametrize(("m", "advice"), [(0.7, "raising m lowers"), (1.2, "lowering m lowers")])
def test_tangent_says_which_way_is_down(m, advice):
    explorer = set_to(explore.tangent(x, y), m=m)
    assert_says(explorer, advice, peer_gradient(x, y, m, B)[0])
    press(explorer, "Go to the bottom")
    assert_says(explorer, "MSE", M, B, LOWEST)


def test_cost_scores_the_line_and_the_bottom():
    explorer = set_to(explore.cost(x, y), m=0.6, b=4)
    assert_says(explorer, "ŷ", 0.6, 4, peer_mse(x, y, 0.6, 4))
    assert_says(explorer, "lowest", LOWEST)


def test_points_shows_its_working():
    explorer, dx, dy = explore.points(x, y), x - x.mean(), y - y.mean()
    assert_says(explorer, "Sxy", dx @ dy, dx @ dx, M)
    assert_says(explorer, "ȳ", x.mean(), y.mean(), B)
    rows = np.column_stack([x, y, dx, dy, dx * dy, dx**2])
    shown = [numbers_in(" ".join(row[1:])) for row in explorer.frame().table[1:]]
    assert np.allclose(shown, [*rows, rows.sum(axis=0)])


def test_bands_gives_each_interval_its_own_name():
    explorer, at = set_to(explore.bands(x, y), at=15, level=80), peer(x, y).get_prediction([1, 15])
    assert_says(explorer, "ŷ", 15, 15 * M + B)
    assert_says(explorer, "Confidence interval", *at.conf_int(alpha=0.2)[0])
    assert_says(explorer, "Prediction interval", *at.conf_int(obs=True, alpha=0.2)[0])


def test_diagnostics_names_the_row_with_most_influence_not_most_leverage():
    x, y = np.arange(10.0), np.array([0, 1.1, 2, 2.9, 4, 5.1, 12, 7, 8.1, 9])
    explorer, fit = explore.diagnostics(ols(x, y)), peer(x, y)
    assert_says(explorer, "Cook's", fit.get_influence().cooks_distance[0].max(), 6, rel=5e-3)
    assert_says(explorer, "noise", fit.scale**0.5)


def test_batches_counts_the_rows_read_and_scores_where_descent_has_got_to():
    explorer, z = set_to(explore.batches(x, y), rate=0.1, size=2, step=60), stats.zscore(x)
    rows = {row[0]: numbers_in(" ".join(row[1:])) for row in explorer.frame().table[1:]}
    assert rows["batch"] == pytest.approx([5, 300, peer(z, y).ssr / 5], rel=1e-3)
    assert rows["mini-batch"][:2] == [2, 120] and rows["stochastic"][:2] == [1, 60]


def test_descent_gives_its_line_in_the_original_units():
    z = stats.zscore(x)
    m, b = peer_path(z, y, (0, 0), 0.1, 7)[-1]
    explorer = set_to(explore.descent(x, y, rate=0.1, standardise=True), step=7)
    assert_says(explorer, "After", 7, m, b, peer_mse(z, y, m, b))
    assert_says(explorer, "original units", *np.polyfit(x, m * z + b, 1))


def test_plane_goes_to_the_best_plane():
    explorer, fit = explore.plane(X, y), peer(X, y)
    press(explorer, "Go to the best plane")
    assert [explorer.b, explorer.m1, explorer.m2] == pytest.approx(fit.params)
    assert_says(explorer, "ŷ", fit.params[0], fit.ssr / 5)
    assert_says(explorer, "lowest", fit.ssr / 5)
