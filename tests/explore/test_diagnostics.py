"""What `explore.diagnostics` draws and says."""

import numpy as np

from helpers import explore, ols
from tests.harness.explorers import X, assert_residual_plots, assert_says
from tests.harness.geometry import pictures
from tests.harness.oracles import PRICE as y
from tests.harness.peers import peer


def test_diagnostics():
    assert_residual_plots(pictures(explore.diagnostics(ols(X, y))), peer(X, y))


def test_diagnostics_names_the_row_with_most_influence_not_most_leverage():
    x, y = np.arange(10.0), np.array([0, 1.1, 2, 2.9, 4, 5.1, 12, 7, 8.1, 9])
    explorer, fit = explore.diagnostics(ols(x, y)), peer(x, y)
    assert_says(explorer, "Cook's", fit.get_influence().cooks_distance[0].max(), 6, rel=5e-3)
    assert_says(explorer, "noise", fit.scale**0.5)
