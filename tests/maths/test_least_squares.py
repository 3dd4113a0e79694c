"""`ols`, against published figures and exact arithmetic."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from helpers import load, ols
from tests.harness.oracles import exact_fit


def coefficients(fit):
    return [fit.intercept, *fit.slopes]


@pytest.mark.parametrize(
    ("table", "x", "y", "expected", "places"),
    [
        ("pizza", ["diameter"], "price", [1.965517, 0.976293], 6),
        ("pizza", ["diameter", "toppings"], "price", [1.1875, 1.010417, 0.395833], 6),
        ("pizza_other_shop", ["diameter"], "price", [0.896552, 1.053879], 6),
        ("houses", ["area"], "price", [180616.438356, 135.787671], 6),
        ("marks", ["hours"], "marks", [30, 5], 9),
        ("galton", ["parent"], "child", [23.9415, 0.64629], 4),
        ("ames", ["area"], "price", [13289.63, 111.694], 2),
        *[("anscombe", [f"x{i}"], f"y{i}", [3, 0.5], 2) for i in range(1, 5)],
    ],
)
def test_published_figures(table, x, y, expected, places):
    data = load(table)
    assert coefficients(ols(data[x], data[y])) == pytest.approx(expected, abs=0.5 * 10**-places)


@given(st.integers(1, 3), st.data())
def test_agrees_with_exact_arithmetic(inputs, data):
    cells = st.lists(st.integers(-50, 50), min_size=inputs + 1, max_size=inputs + 1)
    table = np.array(data.draw(st.lists(cells, min_size=inputs + 1, max_size=12))) / 4
    X, y = table[:, :-1], table[:, -1]
    try:
        expected = exact_fit(X, y)
    except ZeroDivisionError:
        with pytest.raises(ValueError, match=r"constant|collinear"):
            ols(X, y)
        assume(False)
    assert coefficients(ols(X, y)) == pytest.approx(expected, rel=1e-8, abs=1e-8)
