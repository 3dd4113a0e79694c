"""Gradient descent: its path, and what it says of it."""

import numpy as np
import pytest

from bestfit.explore.parts.cost_surface import Bowl
from bestfit.explore.parts.descent_paths import fast_forward
from helpers import gradient_descent, load
from tests.harness.oracles import DIAMETER, PRICE, digits, exact_fit, numbers_in
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.peers import peer_mse, peer_path


@pytest.mark.parametrize("rate", [None, 0.001])
def test_descent_starts_at_the_line_that_it_is_given(rate):
    path = gradient_descent(x, y, rate=rate, steps=3, start=(2, -5))
    assert [path.m[0], path.b[0], path.mse[0]] == pytest.approx([2, -5, peer_mse(x, y, 2, -5)])


@pytest.mark.parametrize(("steps", "arrived"), [(2000, False), (4000, False), (12_000, True)])
def test_converged_means_right_to_the_digits_that_are_printed(steps, arrived):
    line = peer_path(x, y, (0, 0), 0.005, steps)[-1]
    assert (digits(line, exact_fit(x, y)[::-1]) > 5) == arrived
    assert gradient_descent(x, y, rate=0.005, steps=steps).converged == arrived


@pytest.mark.parametrize("rate", [0.0001, 0.005, 0.0069, 0.00692])
def test_both_ways_of_walking_match_a_plain_loop(rate):
    m, b, expected = 2.0, -3.0, []
    for _ in range(201):
        expected.append([m, b])
        r = PRICE - m * DIAMETER - b
        m, b = m + rate * 2 * np.mean(DIAMETER * r), b + rate * 2 * np.mean(r)
    path = gradient_descent(DIAMETER, PRICE, rate, steps=200, start=(2, -3))
    np.testing.assert_allclose(np.column_stack([path.m, path.b]), expected, atol=1e-9)
    jumped = fast_forward(Bowl.of(DIAMETER, PRICE), np.array([2.0, -3]), rate, np.arange(201))
    np.testing.assert_allclose(jumped, expected, atol=1e-9)


def test_descent_published_figures():
    path = gradient_descent(DIAMETER, PRICE, rate=0.001, steps=1)
    assert (path.m[1], path.b[1], path.mse[0]) == pytest.approx((0.3252, 0.0258, 185.85))
    assert not path.converged and "Not converged" in path.message
    assert gradient_descent(DIAMETER, PRICE, rate=0.006902).converged
    assert gradient_descent(DIAMETER, PRICE, rate=0.006904).diverged
    houses = load("houses")
    assert not gradient_descent(houses.area, houses.price, rate=9.0e-8, steps=50).diverged
    assert gradient_descent(houses.area, houses.price, rate=9.2e-8, steps=50).diverged


@pytest.mark.parametrize("rate", [0.007, 1, 1e6, 1e300])
def test_divergence_is_reported_in_words(rate):
    path = gradient_descent(DIAMETER, PRICE, rate)
    assert path.diverged and "below 0.006903" in repr(path)
    assert np.isfinite([path.m, path.b, path.mse]).all()


@pytest.mark.parametrize("y_unit", [1e-9, 1, 1e12])
@pytest.mark.parametrize(("origin", "unit"), [(0, 1e-9), (0, 1), (1e9, 1), (5e14, 1e12)])
def test_with_no_rate_it_converges_whatever_the_units(origin, unit, y_unit):
    pizza = load("pizza")
    X, y = np.column_stack([origin + unit * DIAMETER, pizza.toppings]), PRICE * y_unit
    path = gradient_descent(X, y)
    assert path.converged and len(path.b) < 200
    np.testing.assert_allclose([path.b[-1], *path.m[-1]], exact_fit(X, y), rtol=1e-6)


@pytest.mark.parametrize(
    "options",
    [{"rate": 0}, {"rate": -1}, {"rate": np.nan}, {"rate": "0.1"}, {"steps": 1.5}, {"start": [1]}],
)
def test_bad_settings_are_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        gradient_descent(DIAMETER, PRICE, **options)


@pytest.mark.parametrize("ddof", [0, 1])
def test_standardised_inputs_are_not_told_to_standardise(ddof):
    ames = load("ames").select_dtypes("number")
    X = ames.drop(columns="price")
    message = gradient_descent((X - X.mean()) / X.std(ddof=ddof), ames.price, 0.4).message
    assert numbers_in(message)[1] == pytest.approx(1 / np.linalg.eigvalsh(X.corr())[-1], rel=1e-3)
    assert "correlated" in message and "or standardise" not in message
    assert "or standardise" in gradient_descent(X, ames.price, 0.4).message
