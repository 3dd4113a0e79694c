import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bestfit.explore.parts.cost_surface import Bowl
from bestfit.explore.parts.descent_paths import fast_forward
from helpers import gradient_descent, load
from tests.harness.oracles import DIAMETER, PRICE, exact_fit

values = st.floats(-20, 20)
tables = st.lists(st.tuples(values, values), min_size=2, max_size=10).map(np.array)


def by_rows(x, y, m, b):
    return np.mean((y - m * x - b) ** 2)


@given(tables, values, values)
def test_the_bowl_gives_the_mse_and_its_finite_differences(table, m, b):
    (x, y), h = table.T, 1e-3
    bowl = Bowl.of(x, y)
    assert bowl.mse([m, b]) == pytest.approx(by_rows(x, y, m, b), abs=1e-8)
    dm = (by_rows(x, y, m + h, b) - by_rows(x, y, m - h, b)) / (2 * h)
    db = (by_rows(x, y, m, b + h) - by_rows(x, y, m, b - h)) / (2 * h)
    assert bowl.gradient(np.array([m, b])) == pytest.approx([dm, db], abs=1e-5)


@given(tables, tables)
def test_bowls_add_as_their_rows_do(first, second):
    both, rows = Bowl.of(*first.T) + Bowl.of(*second.T), np.vstack([first, second])
    assert both.mean == pytest.approx(rows.mean(axis=0), abs=1e-9)
    assert both.covariance == pytest.approx(np.cov(rows.T, ddof=0), abs=1e-9)


def test_a_ring_has_one_mse():
    ring = Bowl.of(DIAMETER, PRICE).rings(np.array([3.0]))[0]
    assert [by_rows(DIAMETER, PRICE, *line) for line in ring] == pytest.approx([10.7496] * 73, 1e-5)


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


def test_published_figures():
    path = gradient_descent(DIAMETER, PRICE, rate=0.001, steps=1)
    assert (path.m[1], path.b[1], path.mse[0]) == pytest.approx((0.3252, 0.0258, 185.85))
    assert not path.converged and "Still on its way" in path.message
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
