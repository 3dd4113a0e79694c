"""A fit cannot be changed, and is honest when it is exact."""

import re

import numpy as np
import pytest

from helpers import explore, load, ols
from tests.harness.oracles import DIAMETER, PRICE

PIZZA = load("pizza")


@pytest.mark.parametrize(
    "part",
    ["residuals", "fitted", "slopes", "leverage", "cooks_distance", "standard_errors", "names"],
)
def test_a_fit_cannot_be_changed_from_outside(part):
    fit = ols(PIZZA.diameter, PIZZA.price)
    before = list(getattr(fit, part)), repr(fit.summary())
    taken = getattr(fit, part)
    taken *= 2
    assert (list(getattr(fit, part)), repr(fit.summary())) == before
    assert fit.r2 == pytest.approx(0.9100, abs=5e-5)


@pytest.mark.parametrize("y", [[7] * 5, [0] * 5, [0.1] * 5])
def test_a_constant_y_has_no_f(y):
    fit = ols(DIAMETER, y)
    assert np.isnan(fit.f_statistic)
    assert re.search("same in every row.*undefined", repr(fit.summary()))


@pytest.mark.parametrize("origin", [0, 273.15, 1e9])
def test_an_exact_fit_says_so(origin):
    celsius = np.array([-3.3, 0.1, 5.7, 12.9, 21.3, 36.6])
    fit = ols(origin + celsius, 1.8 * celsius + 32)
    assert "The fit is exact" in repr(explore.diagnostics(fit))
    assert "The fit is exact" in repr(fit.summary())
    assert not fit.cooks_distance.any()
    assert not ols(origin + celsius, 1.8 * celsius + 32 + 1e-4 * np.sin(celsius)).exact


def test_a_fit_is_unaffected_by_later_changes_to_the_data():
    x, y = DIAMETER.copy(), PRICE.copy()
    fit = ols(x, y)
    x[:], y[:] = 0, 0
    assert (fit.predict(12), fit.r2) == pytest.approx((13.681, 0.91), abs=1e-3)
