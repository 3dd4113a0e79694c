"""What `explore.correlation` draws and says."""

import numpy as np
import pytest

from helpers import explore
from helpers.colours import BEST, GUIDE
from tests.harness.explorers import drawn_dots, readout
from tests.harness.geometry import pictures


@pytest.mark.parametrize("r", [-1, -0.6, 0.25, 0.6, 0.9])
@pytest.mark.parametrize(("sd", "bend"), [(0.1, 0), (1.25, 0), (1.25, 50), (1.25, 100)])
def test_correlation(r, sd, bend):
    explorer = explore.correlation()
    (picture,) = pictures(explorer, r=r, sd=sd, bend=bend, both=True)
    across, up = drawn_dots(picture)
    assert [np.corrcoef(across, up)[0, 1], across.std(), up.std()] == pytest.approx([r, 1, sd])
    assert abs(up).max() < picture.panel.y.high
    forwards, backwards = np.polyfit(across, up, 1), np.polyfit(up, across, 1)
    assert picture.has_line(BEST, *forwards) and picture.has_line(GUIDE, 1 / backwards[0], 0)
    slopes = [readout(explorer, line)[-1] for line in (1, 2)]
    assert slopes == pytest.approx([forwards[0], backwards[0]], rel=1e-3)


def test_a_perfect_u_has_no_correlation():
    across, up = drawn_dots(*pictures(explore.correlation(), r=0, bend=100))
    assert np.corrcoef(across, up)[0, 1] == pytest.approx(0, abs=1e-12)
    assert np.corrcoef(across**2, up)[0, 1] == pytest.approx(1)
