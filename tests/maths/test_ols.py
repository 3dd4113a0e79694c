import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from helpers import load, mse, ols
from tests.harness.oracles import DIAMETER, PRICE, ROOT, digits, exact_fit

NIST = ROOT.parent / "shared" / "nist"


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


FORMS = [list, np.array, pd.Series, pd.DataFrame, lambda v: np.reshape(v, (-1, 1))]


@pytest.mark.parametrize("x_form", FORMS)
@pytest.mark.parametrize("y_form", FORMS)
def test_every_form_of_input_gives_one_answer(x_form, y_form):
    fit = ols(x_form(DIAMETER), y_form(PRICE))
    assert (fit.slope, fit.r2) == pytest.approx((0.976293, 0.9100), abs=1e-5)
    assert mse(y_form(PRICE), x_form(fit.predict(x_form(DIAMETER)))) == pytest.approx(1.7496, 1e-4)


@pytest.mark.parametrize(
    ("X", "y", "says"),
    [
        ([1, 2, 3], [1, 2], "3 rows but y has 2"),
        ([1], [1], "Too few rows"),
        ([], [], "empty"),
        ([[1, 2], [3, 5]], [1, 2], "at least 3 rows"),
        ([1, np.nan, 3], [1, 2, 3], "Row 1 of X is missing"),
        ([1, None, 3], [1, 2, 3], "Row 1 of X is missing"),
        (pd.Series([1, None, 3], dtype="Int64", name="a"), [1, 2, 3], "'a', is missing"),
        (np.ma.array([1, 2, 3], mask=[0, 1, 0]), [1, 2, 3], "missing"),
        ([1, 2, 3], [1, 2, np.inf], "Row 2 of y is infinite"),
        ([1, 2, 1e200], [1, 2, 3], "too large"),
        ([1, "two", 3], [1, 2, 3], "Row 1 of X is text, 'two'"),
        (["1", "2", "3"], [1, 2, 3], "text"),
        (pd.date_range("2020", periods=3), [1, 2, 3], "dates"),
        ([[1], [2, 3]], [1, 2], "differ in length"),
        ([1, 2, 3], [[1, 2]] * 3, "y has 2 columns"),
        ([0.1] * 7, range(7), "constant"),
        ([0.1 + 0.2, 0.3, 0.3], [1, 2, 3], "constant"),
        ([[1, 1], [1, 2], [1, 4]], [1, 2, 3], "x1 is the same"),
        (
            [[c, 1.8 * c + 32, c**2] for c in (0.1, 5.3, 9.9, 20.7, 31)],
            range(5),
            "collinear: x1, x2.",
        ),
        ([[x, 0.1 * x] for x in 1e9 + np.arange(9)], range(9), "collinear"),
    ],
)
def test_bad_input_is_explained(X, y, says):
    with pytest.raises(ValueError, match=says):
        ols(X, y)


def test_predict_matches_columns_by_name():
    pizza = load("pizza")
    fit = ols(pizza[["diameter", "toppings"]], pizza.price)
    expected = 1.1875 + 1.010417 * 6 + 0.395833 * 2
    for X in (pizza, pizza[["toppings", "diameter"]], pizza.iloc[0], [6, 2], [[6, 2]]):
        assert fit.predict(X)[0] == pytest.approx(expected, 1e-6)
    with pytest.raises(ValueError, match="needs the columns"):
        fit.predict(pizza[["diameter", "price"]])
    with pytest.raises(ValueError, match="takes 2"):
        fit.predict([1, 2, 3])
    with pytest.raises(AttributeError, match="slopes"):
        _ = fit.slope


def test_a_fit_displays_as_its_equation():
    assert repr(ols([0, 1, 2], [-3, -1, 1])) == "ŷ = 2·x − 3"
    assert repr(ols(pd.Series([0, 1], name="a"), [2500, 0])) == "ŷ = −2,500·a + 2,500"


def test_a_fit_is_unaffected_by_later_changes_to_the_data():
    x, y = DIAMETER.copy(), PRICE.copy()
    fit = ols(x, y)
    x[:], y[:] = 0, 0
    assert (fit.predict(12), fit.r2) == pytest.approx((13.681, 0.91), abs=1e-3)


def test_mse():
    four = np.arange(1, 5)
    assert [mse(four, m * four) for m in (0, 0.5, 1, 1.5, 2)] == [7.5, 1.875, 0, 1.875, 7.5]
    assert mse(four, 2.5) == 1.25
    with pytest.raises(ValueError, match="same length"):
        mse(four, [1])
