"""Where the bias and variance explorer draws, against a simulation with NumPy's own fits."""

import re

import numpy as np
import pytest
from numpy.polynomial import Polynomial, legendre

from bestfit.live import Dots, Line
from helpers import colours, explore
from tests.harness.geometry import pictures


@pytest.mark.parametrize(("degree", "n", "noise"), [(0, 200, 0.1), (3, 40, 1), (12, 15, 0.3)])
def test_variance(degree, n, noise):
    explorer = explore.variance()
    fits, chart = pictures(explorer, degree=degree, n=n, noise=noise)
    ((x, y),) = (shape.T for shape in fits.shapes(Dots, colours.DATA))
    assert len(x) == n and fits.has_curve(colours.GUIDE, lambda x: np.sin(0.7 * x))
    assert fits.has_curve(colours.BEST, Polynomial.fit(x, y, degree))
    assert fits.has_curve(colours.BEST, Polynomial.fit(x, np.sin(0.7 * x), degree))

    random, at = np.random.default_rng(0), np.linspace(0, 10, 201)
    samples = np.sin(0.7 * x)[:, None] + random.normal(0, noise, (n, 8000))
    curves = legendre.legval(at / 5 - 1, legendre.legfit(x / 5 - 1, samples, degree))
    bias = np.mean((curves.mean(axis=0) - np.sin(0.7 * at)) ** 2)
    total = np.mean((np.sin(0.7 * at) + random.normal(0, noise, curves.shape) - curves) ** 2)
    wanted = [bias, curves.var(axis=0).mean(), total]
    hues = (colours.RESIDUAL, colours.GROUPS[2], colours.TEST)
    drawn = [next(chart.shapes(Line, hue))[:, 1] for hue in hues]
    assert [line[degree] for line in drawn] == pytest.approx(wanted, rel=0.05, abs=5e-4)

    sums, best = explorer.frame().lines
    read = [float(number) for number in re.findall(r"\d+\.\d+", sums)]
    assert read == pytest.approx([*wanted[:2], noise**2, total], rel=0.05, abs=1e-3)
    assert f"degree {drawn[2].argmin()} " in best
