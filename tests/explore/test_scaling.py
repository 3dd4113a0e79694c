"""What `explore.scaling` draws and says."""

import numpy as np
import pytest

from bestfit.live import Line
from helpers import explore
from helpers.colours import YOURS
from tests.harness.explorers import TABLES, assert_rings, readout, showing, z
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.peers import peer_mse, peer_path


def test_scaling_ends_at_the_same_line():
    explorer = explore.scaling(*TABLES["houses"])
    assert readout(explorer, 1)[-1] == 9.1e-8
    assert readout(explorer, 2, scaling=100, centring=100) == [135.788, 180616]


@pytest.mark.parametrize(
    ("centring", "scaling", "u"),
    [(0, 0, x), (100, 0, x - x.mean()), (0, 100, x / x.std()), (100, 100, z)],
)
def test_scaling(centring, scaling, u):
    panels = pictures(explore.scaling(x, y), centring=centring, scaling=scaling)
    A, bottom = np.column_stack([u, np.ones(5)]), np.polyfit(u, y, 1)
    path = peer_path(u, y, (0, 0), 0.45 / np.linalg.eigvalsh(A.T @ A / 5).max(), 6)
    walked = showing(panels, lambda p: p.has_corners(Line, YOURS, *(path - bottom).T))
    assert_rings(walked, u, bottom)
    assert any(p.has_corners(Line, YOURS, range(7), peer_mse(u, y, *path.T)) for p in panels)
