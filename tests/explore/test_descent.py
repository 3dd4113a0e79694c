"""What `explore.descent` draws and says."""

import numpy as np
import pytest
from scipy import stats

from bestfit.live import Line
from helpers import explore
from helpers.colours import BEST, DATA, GUIDE, YOURS
from tests.harness.explorers import LOWEST, B, M, assert_rings, assert_says, set_to, showing, z
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER, PRICE
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.peers import peer_gradient, peer_mse, peer_path


@pytest.mark.parametrize(
    ("rate", "verdict"),
    [(2e-5, "Too slow"), (0.003, "Steady"), (0.0069, "Oscillating"), (0.00691, "Diverging")],
)
def test_descent_names_what_is_happening(rate, verdict):
    assert explore.descent(DIAMETER, PRICE, rate).frame().lines[0].startswith(verdict)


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


def test_descent_gives_its_line_in_the_original_units():
    z = stats.zscore(x)
    m, b = peer_path(z, y, (0, 0), 0.1, 7)[-1]
    explorer = set_to(explore.descent(x, y, rate=0.1, standardise=True), step=7)
    assert_says(explorer, "After", 7, m, b, peer_mse(z, y, m, b))
    assert_says(explorer, "original units", *np.polyfit(x, m * z + b, 1))
