"""Ordinary calls that could give a plausible wrong number."""

import inspect
import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import EXAMPLE, explore, gradient_descent, load, mse, ols, read_table
from helpers.formatting import span
from tests.explore.test_behaviour import PLAIN
from tests.harness.oracles import DIAMETER, PRICE, exact_fit, numbers_in

PIZZA = load("pizza")
PAIRED = {name: getattr(explore, name) for name in PLAIN.split()} | {
    "ols": ols,
    "mse": mse,
    "gradient_descent": gradient_descent,
    "plane": lambda x, y: explore.plane(pd.DataFrame({"a": x, "b": x**2}), y),
    "collinear": lambda x, y: explore.collinear(pd.DataFrame({"a": x, "b": x**2}), y),
    "degree": lambda x, y: explore.degree(DIAMETER, PRICE, x, y),
    "penalty": lambda x, y: explore.penalty(x, y, DIAMETER, PRICE),
}


@pytest.mark.parametrize("name", PAIRED)
def test_series_that_are_out_of_step_are_refused_with_both_ways_out(name):
    for x, y in [
        (PIZZA.diameter.sort_values(ascending=False), PIZZA.price),
        (PIZZA.diameter.drop(1), PIZZA.price.drop(3)),
    ]:
        with pytest.raises(ValueError, match=r"different indexes.*one table.*to_numpy"):
            PAIRED[name](x, y)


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


def named(*names):
    return pd.DataFrame(np.column_stack([DIAMETER, PIZZA.toppings]), columns=names)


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


def test_the_word_is_blamed_and_not_the_numbers_beside_it():
    with pytest.raises(ValueError, match="Row 2 of X is text, 'yes'"):
        ols(pd.Series(["2", "3", "yes"]), [1, 2, 3])


@pytest.mark.parametrize("ddof", [0, 1])
def test_standardised_inputs_are_not_told_to_standardise(ddof):
    ames = load("ames").select_dtypes("number")
    X = ames.drop(columns="price")
    message = gradient_descent((X - X.mean()) / X.std(ddof=ddof), ames.price, 0.4).message
    assert numbers_in(message)[1] == pytest.approx(1 / np.linalg.eigvalsh(X.corr())[-1], rel=1e-3)
    assert "correlated" in message and "or standardise" not in message
    assert "or standardise" in gradient_descent(X, ames.price, 0.4).message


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


@pytest.mark.parametrize("value", [3, "3", None, [1.5]])
def test_skip_lines_needs_a_list(value):
    with pytest.raises(ValueError, match="list of line numbers"):
        read_table(EXAMPLE, skip_lines=value)


@pytest.mark.parametrize(
    ("function", "shows"),
    [(mse, "np.mean(residuals**2)"), (ols, "Sxy / Sxx"), (gradient_descent, "m - rate * dm")],
)
def test_the_maths_reads_like_its_lesson_within_a_screen(function, shows):
    source = inspect.getsource(function)
    assert shows in source and source.count("\n") <= 25
