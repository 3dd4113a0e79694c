"""What `explore.outlier` draws and says."""

import numpy as np
import pytest
import statsmodels.api as sm

from helpers import explore
from helpers.colours import BEST, DATA, GUIDE, RESIDUAL
from tests.harness.explorers import B, M, readout
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER, PRICE
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y


def test_outlier_agrees_with_statsmodels():
    peer = sm.OLS([*PRICE, 4], sm.add_constant([*DIAMETER, 25])).fit().get_influence()
    expected = [peer.hat_matrix_diag[-1], peer.cooks_distance[0][-1]]
    assert readout(explore.outlier(DIAMETER, PRICE), x=25, y=4) == pytest.approx(expected, rel=5e-3)


def test_outlier():
    (picture,) = pictures(explore.outlier(x, y), x=25, y=4)
    m, b = np.polyfit([*x, 25], [*y, 4], 1)
    assert picture.has_dots(DATA, x, y) and picture.has_dots(None, 25, 4)
    assert picture.has_line(BEST, m, b) and picture.has_line(GUIDE, M, B)
    assert picture.has_sticks(RESIDUAL, [25], [4], [25 * m + b])
