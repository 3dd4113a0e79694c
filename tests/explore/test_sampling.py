"""What `explore.sampling` draws and says."""

import numpy as np
import pytest

from bestfit.live import Area, Dots, Line
from helpers import explore
from helpers.colours import BEST, DATA, GUIDE
from tests.harness.explorers import B, M, readout, titled
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER, PRICE
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y


def test_sampled_slopes_spread_as_theory_says():
    explorer = explore.sampling(DIAMETER, PRICE)
    _, mean, spread = readout(explorer, 1, samples=400, n=50, noise=2)
    assert mean == pytest.approx(0.976293, abs=0.01)
    assert spread == pytest.approx(2 / DIAMETER.std() / np.sqrt(50 - 3), rel=0.1)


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
