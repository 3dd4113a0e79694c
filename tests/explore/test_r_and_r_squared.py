"""The explorers of lesson 04b: where they draw, and what they say."""

import numpy as np
import pytest
from sklearn.metrics import r2_score

from bestfit.live import Area, Dots, Line
from helpers import explore
from helpers.colours import BEST, DATA, GUIDE, RESIDUAL, YOURS
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.oracles import numbers_in

from .test_behaviour import DATA as TABLES
from .test_behaviour import sweep


def press(explorer, label):
    explorer.controls[label].action(explorer)


def said(explorer, line=0):
    return numbers_in(explorer.frame().lines[line])


def points(picture):
    (dots,) = picture.shapes(Dots, DATA)
    return dots.T


def test_explained():
    explorer = explore.explained(x, y)
    before, after = pictures(explorer, m=1.3, b=-2)
    assert before.has_line(GUIDE, 0, y.mean()) and after.has_line(YOURS, 1.3, -2)
    for picture, colour, y_hat in ((before, GUIDE, y.mean()), (after, RESIDUAL, 1.3 * x - 2)):
        assert picture.has_dots(DATA, x, y)
        squares = np.array([*picture.shapes(Area, colour)])
        assert np.ptp(squares[..., 1], axis=1) == pytest.approx(abs(y - y_hat))
        across, up = picture.panel.pixels(squares[..., 0], squares[..., 1])
        assert np.ptp(across, axis=1) == pytest.approx(np.ptp(up, axis=1))
    assert before.panel.box == after.panel.box
    expected = [-np.sum((y - 1.3 * x + 2) ** 2), 5 * y.var(), r2_score(y, 1.3 * x - 2)]
    assert said(explorer)[-3:] == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize("name", [name for name in TABLES if np.ptp(TABLES[name][1])])
def test_explained_goes_from_the_baseline_to_r_squared_on_any_data(name):
    explorer = explore.explained(*TABLES[name])
    press(explorer, "Baseline")
    assert said(explorer)[-1] == 0 and "no better" in repr(explorer)
    press(explorer, "Best line")
    assert said(explorer)[-1] == pytest.approx(np.corrcoef(*TABLES[name])[0, 1] ** 2, abs=1e-4)
    sweep(explorer)
    assert "worse" in repr(explorer)


def test_the_line_of_explained_can_be_lifted():
    explorer = explore.explained(x, y)
    pictures(explorer, m=0.5, b=7)
    for height, first in ((13, True), (15, False)):
        explorer.panels[1].drag(explorer, 12, height, first)
    assert (explorer.m, explorer.b) == pytest.approx((0.5, 9))


def test_explained_refuses_a_constant_y():
    with pytest.raises(ValueError, match="y is constant"):
        explore.explained(x, [0.1] * 5)


def test_guess():
    explorer, misses = explore.guess(), []
    first = repr(explorer)
    for guess in np.linspace(-1, 1, 9):
        (picture,) = pictures(explorer, r=guess)
        across, up = points(picture)
        assert not [*picture.shapes(Line, BEST)] and abs(up).max() < picture.panel.y.high
        r = np.corrcoef(across, up)[0, 1]
        misses.append(abs(guess - r))
        press(explorer, "Check")
        explorer.r = round(r, 2)  # too late to count
        press(explorer, "Check")
        assert pictures(explorer)[0].has_line(BEST, *np.polyfit(across, up, 1))
        assert said(explorer)[1:] == pytest.approx([r, guess, misses[-1]], abs=1e-6)
        assert said(explorer, 1) == pytest.approx([len(misses), np.mean(misses)], abs=0.0051)
        press(explorer, "Next scatter")
    assert repr(explore.guess()) == first
    explorer.reset()
    assert repr(explorer) == first


@pytest.mark.parametrize("r", [-1, -0.6, 0.25, 0.6, 0.9])
@pytest.mark.parametrize(("sd", "bend"), [(0.1, 0), (1.25, 0), (1.25, 50), (1.25, 100)])
def test_correlation(r, sd, bend):
    explorer = explore.correlation()
    (picture,) = pictures(explorer, r=r, sd=sd, bend=bend, both=True)
    across, up = points(picture)
    assert [np.corrcoef(across, up)[0, 1], across.std(), up.std()] == pytest.approx([r, 1, sd])
    assert abs(up).max() < picture.panel.y.high
    forwards, backwards = np.polyfit(across, up, 1), np.polyfit(up, across, 1)
    assert picture.has_line(BEST, *forwards) and picture.has_line(GUIDE, 1 / backwards[0], 0)
    slopes = [said(explorer, line)[-1] for line in (1, 2)]
    assert slopes == pytest.approx([forwards[0], backwards[0]], rel=1e-3)


def test_a_perfect_u_has_no_correlation():
    across, up = points(*pictures(explore.correlation(), r=0, bend=100))
    assert np.corrcoef(across, up)[0, 1] == pytest.approx(0, abs=1e-12)
    assert np.corrcoef(across**2, up)[0, 1] == pytest.approx(1)
