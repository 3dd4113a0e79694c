"""Printed numbers have the digits that they need, and no more."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import explore, gradient_descent, ols
from helpers.formatting import span
from tests.harness.oracles import DIAMETER, PRICE, exact_fit, numbers_in


@given(st.sampled_from([0, 2020, 1.7e9]), st.sampled_from([0, 2e3, 1e8]), st.integers(-3, 2))
def test_what_is_printed_can_be_used(x_origin, y_origin, power):
    random, noise = np.random.default_rng(1), 10.0**power
    x = x_origin + random.uniform(0, 1000, 40)
    y = y_origin + 0.0123456789 * (x - x_origin) + random.normal(0, noise, 40)
    fit, (b, m) = ols(x, y), exact_fit(x, y)
    for text in (
        repr(fit),
        repr(explore.points(x, y)).split("\n")[1],
        repr(gradient_descent(x, y)),
    ):
        slope, intercept, *_ = numbers_in(text[text.index("ŷ") :])
        assert slope * x + intercept == pytest.approx(m * x + b, abs=noise / 20, rel=0)
    summary = fit.summary()
    for line, row in zip(repr(summary).split("\n")[1:3], summary.table.to_numpy(), strict=True):
        assert numbers_in(line)[-2:] == pytest.approx(row[-2:], abs=row[1] / 10, rel=0)
    low, high = numbers_in(explore.bands(x, y).frame().lines[2])
    assert high - low == pytest.approx(2 * 2.024 * np.std(y - m * x - b, ddof=2), rel=0.05)


def test_an_interval_shows_its_width():
    assert span(2000.9871, 2001.0212) == "2,000.987 to 2,001.021"


def test_rounding_dust_is_written_as_zero():
    explorer = explore.line(DIAMETER, PRICE, at=3)
    explorer.m, explorer.b = 0.1, -0.3
    assert explorer.frame().lines[1] == "At x = 3, ŷ = 0"
    assert repr(ols([1, 2, 3, 7], [0.1, 0.2, 0.3, 0.7])) == "ŷ = 0.1·x + 0"


def test_a_fit_displays_as_its_equation():
    assert repr(ols([0, 1, 2], [-3, -1, 1])) == "ŷ = 2·x − 3"
    assert repr(ols(pd.Series([0, 1], name="a"), [2500, 0])) == "ŷ = −2,500·a + 2,500"
