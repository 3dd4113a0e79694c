"""What `explore.guess` draws and says."""

import numpy as np
import pytest

from bestfit.live import Line
from helpers import explore
from helpers.colours import BEST
from tests.harness.explorers import drawn_dots, press, readout
from tests.harness.geometry import pictures


def test_guess():
    explorer, misses = explore.guess(), []
    first = repr(explorer)
    for guess in np.linspace(-1, 1, 9):
        (picture,) = pictures(explorer, r=guess)
        across, up = drawn_dots(picture)
        assert not [*picture.shapes(Line, BEST)] and abs(up).max() < picture.panel.y.high
        r = np.corrcoef(across, up)[0, 1]
        misses.append(abs(guess - r))
        press(explorer, "Check")
        explorer.r = round(r, 2)  # too late to count
        press(explorer, "Check")
        assert pictures(explorer)[0].has_line(BEST, *np.polyfit(across, up, 1))
        assert readout(explorer)[1:] == pytest.approx([r, guess, misses[-1]], abs=1e-6)
        assert readout(explorer, 1) == pytest.approx([len(misses), np.mean(misses)], abs=0.0051)
        press(explorer, "Next scatter")
    assert repr(explore.guess()) == first
    explorer.reset()
    assert repr(explorer) == first
