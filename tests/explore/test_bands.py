"""What `explore.bands` draws and says."""

import numpy as np
import pytest

from bestfit.live import Area, Line
from helpers import explore
from helpers.colours import BEST, DATA, GUIDE
from tests.harness.explorers import B, M, assert_says, set_to
from tests.harness.geometry import holds, pictures
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.peers import peer


@pytest.mark.parametrize(("colour", "single"), [(BEST, False), (GUIDE, True)])
def test_bands(colour, single):
    (picture,) = pictures(explore.bands(x, y), at=15, level=80)

    def ends(at):
        return peer(x, y).get_prediction(np.vander(at, 2, True)).conf_int(single, alpha=0.2)

    band = max(picture.shapes(Area, colour), key=len)
    grid = np.unique(band[:, 0])
    assert grid[0] <= x.min() and grid[-1] >= x.max() and len(band) == 2 * len(grid)
    assert holds(band, grid.repeat(2), ends(grid).ravel())
    assert picture.has_corners(Line, None, 15, ends([15])[0])
    assert picture.has_line(BEST, M, B) and picture.has_dots(DATA, x, y)


def test_bands_gives_each_interval_its_own_name():
    explorer, at = set_to(explore.bands(x, y), at=15, level=80), peer(x, y).get_prediction([1, 15])
    assert_says(explorer, "ŷ", 15, 15 * M + B)
    assert_says(explorer, "Confidence interval", *at.conf_int(alpha=0.2)[0])
    assert_says(explorer, "Prediction interval", *at.conf_int(obs=True, alpha=0.2)[0])
