"""Every usual form of input gives one answer, and bad input gets a sentence."""

import numpy as np
import pandas as pd
import pytest

from helpers import explore, gradient_descent, load, mse, ols
from tests.harness.oracles import DIAMETER, PRICE
from tests.harness.studies import PENGUINS

PIZZA = load("pizza")


def named(*names):
    return pd.DataFrame(np.column_stack([DIAMETER, PIZZA.toppings]), columns=names)


FORMS = [list, np.array, pd.Series, pd.DataFrame, lambda v: np.reshape(v, (-1, 1))]


def test_both_ways_out_work():
    turned = PIZZA.sort_values("diameter", ascending=False)
    assert ols(turned.diameter, turned.price).slope == pytest.approx(0.976293)
    assert ols(PIZZA.diameter.set_axis([*"abcde"]).to_numpy(), PIZZA.price).slope > 0.976


def test_predict_tells_a_row_from_a_column():
    fit = ols(PIZZA.diameter, PIZZA.price)
    for row in (PIZZA.iloc[0], PIZZA.set_axis([*"abcde"]).loc["a"], pd.Series({"diameter": 6})):
        assert fit.predict(row).tolist() == pytest.approx([7.823276])
    for column in (PIZZA.diameter.set_axis([*"abcde"]), pd.Series(DIAMETER), PIZZA):
        assert fit.predict(column) == pytest.approx(0.976293 * DIAMETER + 1.965517)


@pytest.mark.parametrize(
    ("fitted", "given", "says"),
    [
        (PIZZA.diameter, PIZZA.toppings, "needs the columns"),
        (PIZZA.diameter, load("houses").iloc[0], "needs the columns"),
        (DIAMETER, PIZZA.iloc[0], "has 3 values"),
        (named("x1", "x2"), named("x2", "x3"), "needs the columns"),
        (named(2020, 2021), named(2021, 2022), "needs the columns"),
        (named("a", "a"), named("a", "a"), "Two columns"),
        (PIZZA.diameter, named("diameter", "diameter"), "Two columns"),
    ],
)
def test_predict_refuses_the_wrong_columns(fitted, given, says):
    with pytest.raises(ValueError, match=says):
        ols(fitted, PRICE).predict(given)


def test_the_word_is_blamed_and_not_the_numbers_beside_it():
    with pytest.raises(ValueError, match="Row 2 of X is text, 'yes'"):
        ols(pd.Series(["2", "3", "yes"]), [1, 2, 3])


@pytest.mark.parametrize("value", ["3", np.nan, 10**400, [1, 2]], ids=lambda v: type(v).__name__)
@pytest.mark.parametrize(
    "call",
    [
        lambda value: explore.line(DIAMETER, PRICE, at=value),
        lambda value: explore.descent(DIAMETER, PRICE, rate=value),
        lambda value: gradient_descent(DIAMETER, PRICE, rate=value),
        lambda value: ols(DIAMETER, PRICE).summary(value),
        lambda value: ols([1, 2, value], [1, 2, 3]),
        lambda value: mse([1, 2, 3], value),
    ],
)
def test_a_bad_number_gets_a_sentence(call, value):
    with pytest.raises(ValueError, match=r"^.{20,200}\.$"):
        call(value)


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


def test_ols_gives_the_way_forward_for_text_and_dates():
    for column in (PENGUINS.species, pd.Series(pd.date_range("2020", periods=344))):
        with pytest.raises(ValueError, match=r"explore\.choose"):
            ols(column, range(344))
