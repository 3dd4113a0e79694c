"""What `explore.collinear` draws and says."""

import numpy as np
import pytest

from helpers import explore, load
from helpers.colours import GUIDE, YOURS
from tests.harness.explorers import X, assert_plane, readout, showing
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y


def test_collinear_predictions_never_change():
    marks = load("marks")
    explorer = explore.collinear(marks[["hours", "classes"]], marks.marks)
    for m1 in (-5, 0, 3.3, 10):
        assert sum(readout(explorer, m1=m1)[:2]) == pytest.approx(5)
        assert [row[-1] for row in explorer.frame().table[1:5]] == ["35", "40", "45", "50"]


def test_collinear():
    panels = pictures(explore.collinear(X, y), m1=0.6)
    m2, b = np.polyfit(X[:, 1], y - 0.6 * x, 1)
    assert_plane(panels, 0.6, m2, b)
    trade = showing(panels, lambda p: p.has_dots(YOURS, 0.6, m2))
    assert trade.has_curve(GUIDE, lambda m1: np.polyfit(X[:, 1], (y - np.outer(m1, x)).T, 1)[0])
