"""The MSE of every line, against a sum over the rows."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bestfit.explore.parts.cost_surface import Bowl
from tests.harness.oracles import DIAMETER, PRICE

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
