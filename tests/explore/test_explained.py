"""What `explore.explained` draws and says."""

import numpy as np
import pytest
from sklearn.metrics import r2_score

from bestfit.live import Area
from helpers import explore
from helpers.colours import DATA, GUIDE, RESIDUAL, YOURS
from tests.harness.explorers import TABLES, press, readout, sweep
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y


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
    assert readout(explorer)[-3:] == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize("name", [name for name in TABLES if np.ptp(TABLES[name][1])])
def test_explained_goes_from_the_baseline_to_r_squared_on_any_data(name):
    explorer = explore.explained(*TABLES[name])
    press(explorer, "Baseline")
    assert readout(explorer)[-1] == 0 and "no better" in repr(explorer)
    press(explorer, "Best line")
    assert readout(explorer)[-1] == pytest.approx(np.corrcoef(*TABLES[name])[0, 1] ** 2, abs=1e-4)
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
