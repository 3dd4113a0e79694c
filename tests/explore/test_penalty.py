"""What `explore.penalty` draws and says."""

import numpy as np
import pytest
from sklearn.linear_model import Lasso, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from bestfit.live import Area
from helpers import explore
from helpers.colours import BEST
from tests.harness.explorers import RAISED_WAVE, WAVE, readout, showing
from tests.harness.geometry import pictures


@pytest.mark.parametrize("alpha", [0.0002, 0.003, 0.1, 5])
@pytest.mark.parametrize("method", ["ridge", "lasso"])
def test_penalty_agrees_with_a_scikit_learn_pipeline(method, alpha):
    x, y, x_test, y_test = WAVE
    model = Ridge(alpha) if method == "ridge" else Lasso(alpha, max_iter=2_000_000, tol=1e-10)
    powers = PolynomialFeatures(12, include_bias=False)
    peer = make_pipeline(StandardScaler(), powers, StandardScaler(), model).fit(x[:, None], y)
    expected = [np.mean((b - peer.predict(a[:, None])) ** 2) for a, b in ((x, y), (x_test, y_test))]
    explorer = explore.penalty(*WAVE)
    assert readout(explorer, method=method, alpha=alpha) == pytest.approx(expected, rel=2e-3)
    assert readout(explorer, 1)[0] == np.count_nonzero(model.coef_)


@pytest.mark.parametrize(
    ("method", "model"), [("ridge", Ridge(0.5)), ("lasso", Lasso(0.03, tol=1e-12, max_iter=10**6))]
)
def test_penalty(method, model):
    panels = pictures(explore.penalty(*RAISED_WAVE), method=method, alpha=model.alpha)
    powers = PolynomialFeatures(12, include_bias=False)
    fit = make_pipeline(StandardScaler(), powers, StandardScaler(), model)
    fit.fit(RAISED_WAVE[0][:, None], RAISED_WAVE[1])
    assert any(p.has_curve(BEST, lambda x: fit.predict(x[:, None]), 1e-4) for p in panels)
    heights = np.zeros(12)
    for bar in showing(panels, lambda p: "power" in p.panel.x.label).shapes(Area, BEST):
        heights[round(bar[:, 0].mean()) - 1] = max(bar[:, 1], key=abs)
    assert heights == pytest.approx(model.coef_, abs=1e-4)
