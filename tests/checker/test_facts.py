"""What a reply says that it saw, whether or not it can name a cause."""

import base64
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from helpers import check
from tests.harness.oracles import PRICE

LINE = "def own_line(x, y):\n dx = x - x.mean()\n m = {}\n b = {}\n return m, b"
SLOPE = "np.sum(dx * y) / np.sum(dx**2)"
SVG = "{http://www.w3.org/2000/svg}"


def test_steps_are_named_as_far_as_the_first_unknown_one(answer):
    """The slope of the first case is 17 / 7, and its tanh is 0.984575."""
    result = answer(LINE.format(SLOPE, "np.tanh(m) + y.max()"))
    assert result.cause is None and result.method == "facts"
    assert "`dx` is x − x̄" in result.message and "`m` is the slope" in result.message
    assert "After that, `b` gives 9.98457." in result.message
    assert "In your result, slope is right and intercept is not" in result.message


def test_no_unknown_step_is_singled_out(answer):
    result = answer("before = 2.5 * 7\nafter = 1.5 * 5\nown_fare = before - after")
    assert result.cause is None and not result.code
    assert "`before` gives 17.5" in result.message and "`after` gives 7.5" in result.message
    assert "Step by step" in result.message and "After that" not in result.message


def test_a_round_number_from_an_earlier_cell_gives_no_fact(answer):
    """`Sxx` is a leftover 5. There are 5 pizzas, so the fraction equals a covariance by chance."""
    working = "dx, dy = x - x.mean(), y - y.mean()\npizza_slope = np.sum(dx * dy) / {} + 1"
    assert "covariance" in answer(working.format("len(x)")).message
    message = answer(working.format("Sxx")).message
    assert "`Sxx`" in message and "covariance" not in message


def test_a_step_is_named_for_its_value_and_not_for_its_variable(answer):
    result = answer("def own_rmse(y, p):\n mse = np.mean(abs(y - p))\n return np.tanh(mse)")
    assert "`mse` is the MAE" in result.message and "is the MSE" not in result.message


def test_a_step_that_agrees_on_only_one_case_is_not_named(answer):
    result = answer("def own_rmse(y, p):\n mean = np.sum((y - p)**2) / 3\n return np.tanh(mean)")
    assert "`mean` is the MSE" not in result.message


def test_one_small_case_is_shown(answer):
    """The misses are 1, 1 and 5, so the RMSE is the root of 27 / 3."""
    result = answer("def own_rmse(y, p):\n return y.max() + p.max()")
    expected = "With y = [1, 2, 4], p = [2, 3, 9], your function gives 13. It should give 3."
    assert expected in result.message


def test_what_an_earlier_cell_left_is_shown(answer):
    assert "`sd` is 483.3" in answer("own_fare = np.tanh(sd) + 9").message


def test_a_bare_number_is_asked_for_its_working(answer):
    result = answer("own_fare = 77")
    assert result.cause is None and "Type the calculation" in result.message


@pytest.mark.parametrize(
    "typed", ["361.1", "3.611", "-36.11", "(1.37 * 23 + 4.6) * 10", "1.37 * 23"]
)
def test_a_value_is_not_given_away(answer, typed):
    result = answer(f"own_fare = {typed}")
    assert not result.passed
    assert not re.search(r"(?<![−\d.])36\.1|times the right", result.message)


@pytest.mark.parametrize("intercept", ["0", "y.mean() + m", "1e9"])
def test_the_plot_is_valid_svg(answer, intercept):
    result = answer(LINE.format(SLOPE, intercept))
    assert result.picture in result._repr_html_()
    encoded = re.search(r'<img alt="[^"]+".*base64,([^"]+)"', result.picture)[1]
    text = base64.b64decode(encoded).decode()
    picture = ElementTree.fromstring(text)
    assert picture.tag == f"{SVG}svg" and len(picture.findall(f".//{SVG}path")) >= 3
    assert not re.search(r"\b(nan|inf)\b", text)


@pytest.mark.parametrize("intercept", ["np.nan", "np.inf", "y", "None"])
def test_what_cannot_be_drawn_has_a_reply_and_no_plot(answer, intercept):
    result = answer(LINE.format(SLOPE, intercept))
    assert result.message and not result.picture


def test_the_learners_text_stays_text(answer):
    result = answer("def own_rmse(y, p):\n raise ValueError('<b>mine</b>')")
    assert "&lt;b&gt;mine" in result._repr_html_() and "<b>mine" not in result._repr_html_()


def test_a_number_is_quoted_as_it_was_given():
    assert "150,000.7 is not" in check("log_residual", 150000.7).message


def test_without_source_it_falls_back_on_what_the_code_does():
    names = {"np": np, "residuals": PRICE}
    exec("stale = lambda y, y_hat: np.mean(residuals**2)", names)
    exec("caret = lambda y, y_hat: np.mean((y - y_hat) ^ 2)", names)
    exec("slip = lambda y, y_hat: np.mean(np.tanh(y - y_hat))", names)
    assert "TypeError" in check("mse", names["caret"]).message
    for name in ("stale", "slip"):
        result = check("mse", names[name])
        assert result.cause is None and "It should give" in result.message


def test_after_that_needs_something_before_it(answer):
    message = answer("ridge_cost = 10 / 2 + 2 * (abs(3) + abs(-4))").message
    assert "Step by step" in message and "After that" not in message


def test_no_mark_hides_the_right_prediction(answer, monkeypatch):
    drawn = []
    monkeypatch.setattr("bestfit.live.standalone.image_of", lambda _, marks: drawn.extend(marks))
    assert "Green square" in answer("def predict(x, m, b):\n return m * x - b").picture
    sizes = [mark.style.size for mark in drawn]
    assert drawn[0].style.square and sizes[0] > sizes[1] > sizes[2]


@pytest.mark.parametrize(
    ("method", "function"), [("diff", "diff"), ("median", "median"), ("sort_values", "sort")]
)
def test_a_pandas_method_on_an_array_leads_to_the_numpy_function(answer, method, function):
    assert f"`np.{function}(" in answer(f"def own_rmse(y, p):\n return y.{method}()").message
