"""Hard tables keep their digits."""

import re

import numpy as np
import pytest

from helpers import load, ols
from tests.harness.oracles import ROOT, digits, exact_fit

NIST = ROOT.parent / "shared" / "nist"


def coefficients(fit):
    return [fit.intercept, *fit.slopes]


@pytest.mark.parametrize("gap", [1e-2, 1e-3, 1e-4, 1e-5, 1e-6])
def test_inputs_that_nearly_copy_each_other_lose_only_the_digits_that_they_must(gap):
    """The normal equations would lose twice as many."""
    first, other, noise = np.random.default_rng(3).normal(size=(3, 40))
    X = np.column_stack([first, first + gap * other])
    y = X @ [2, 3] + 1 + gap * noise / 100
    fit = ols(X, y)
    assert digits([fit.intercept, *fit.slopes], exact_fit(X, y)) > 14 + np.log10(gap)


@pytest.mark.parametrize("noise", [0, 1e-6, 1])
@pytest.mark.parametrize("slopes", [[2], [0.1], [3, -7]])
@pytest.mark.parametrize("seed", range(4))
def test_x_near_a_billion(noise, slopes, seed):
    random = np.random.default_rng(seed)
    X = 1e9 + random.integers(0, 100, (37, len(slopes)))
    y = X @ slopes + 3 + noise * random.normal(size=37)
    assert digits(coefficients(ols(X, y)), exact_fit(X, y)) >= 7.5


def test_keeps_the_column_that_scikit_learn_drops():
    ames = load("ames")
    X = np.column_stack([ames.area, ames.area**2, ames.bedrooms])
    fit = ols(X, ames.price)
    assert digits(coefficients(fit), exact_fit(X, ames.price)) > 10
    assert round(fit.r2, 3) == 0.581


@pytest.mark.skipif(not NIST.is_dir(), reason="NIST's StRD files are not in ../shared/nist")
@pytest.mark.parametrize(
    "name", ["Norris", "Pontius", "Longley", "Filip", *(f"Wampler{i}" for i in range(1, 6))]
)
def test_nist_certified_values(name):
    lines = (NIST / f"{name}.dat").read_text().splitlines()
    rows = [line.split()[1:] for line in lines[:60] if re.match(r"\s+B\d+\s", line)]
    estimates, deviations = np.array(rows, dtype=float).T
    y, *x = np.loadtxt(lines[60:]).T
    X = np.column_stack(x) if len(x) > 1 else x[0][:, None] ** np.arange(1, len(estimates))
    fit, needed = ols(X, y), {"Filip": 6.5, "Wampler5": 5.5}.get(name, 7.5)
    assert digits(coefficients(fit), estimates) >= needed
    assert digits(fit.standard_errors, deviations) >= needed
