"""What `explore.degree` draws and says."""

import numpy as np
import pytest

from helpers import explore
from helpers.colours import BEST, DATA, TEST
from tests.harness.explorers import RAISED_WAVE, WAVE, readout, showing
from tests.harness.geometry import pictures


@pytest.mark.parametrize("degree", [0, 1, 5, 12, 18])
def test_degree_is_never_truncated(degree):
    x, y, x_test, y_test = WAVE
    curve = np.polynomial.Chebyshev.fit(x, y, degree)
    expected = [degree, np.mean((y - curve(x)) ** 2), np.mean((y_test - curve(x_test)) ** 2)]
    assert readout(explore.degree(*WAVE), degree=degree) == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize("degree", [1, 4])
def test_degree(degree):
    x, y, x_test, y_test = RAISED_WAVE
    panels = pictures(explore.degree(*RAISED_WAVE), degree=degree)
    curves = [np.polynomial.Polynomial.fit(x, y, d) for d in range(8)]
    fitted = showing(panels, lambda p: p.has_curve(BEST, curves[degree]))
    assert fitted.has_dots(DATA, x, y) and fitted.has_dots(TEST, x_test, y_test)
    for colour, at, real in ((DATA, x, y), (TEST, x_test, y_test)):
        costs = [np.mean((real - curve(at)) ** 2) for curve in curves]
        assert any(p.has_dots(colour, range(8), costs) for p in panels)
