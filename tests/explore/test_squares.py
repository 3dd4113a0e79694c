"""What `explore.squares` draws and says."""

import numpy as np
import pytest

from bestfit.live import Area
from helpers import explore
from helpers.colours import BEST, RESIDUAL
from tests.harness.explorers import TABLES, B, M, readout, scatter_with_line, showing
from tests.harness.geometry import holds, pictures
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y


def test_squares_are_square_on_the_screen():
    explorer = explore.squares(*TABLES["houses"])
    (area,) = (
        m for m in explorer.panels[0].place(explorer.frame().marks[0]) if isinstance(m, Area)
    )
    assert np.ptp(area.x, axis=1) == pytest.approx(np.ptp(area.y, axis=1))


def test_squares_keeps_the_record():
    explorer = explore.squares([1, 2, 3, 4], [1, 2, 3, 4])
    readout(explorer, m=1, b=0.5)
    assert readout(explorer, 1, b=3) == [0.25]


def test_squares():
    explorer = explore.squares(x, y)
    (picture,) = pictures(explorer, m=0.5, b=7)
    for at, *ends in zip(x, y, 0.5 * x + 7, strict=True):
        square = showing(picture.shapes(Area, RESIDUAL), lambda s, a=at, e=ends: holds(s, a, e))
        across, up = np.ptp(picture.panel.pixels(*square.T), axis=1)
        assert across == pytest.approx(up)
        assert np.ptp(square[:, 1]) == pytest.approx(np.ptp(ends))
    assert not picture.has_line(BEST, M, B)
    explorer.controls["Reveal the best line"].receive(explorer, "press", None)
    panels = pictures(explorer, residuals="sticks")
    scatter_with_line(panels, 0.5, 7)
    assert panels[0].has_line(BEST, M, B)
