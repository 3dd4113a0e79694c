"""Each method of diagnosis, on answers typed into a cell with a lesson's variables in scope."""

import re

import numpy as np
import pytest

from bestfit.checker.diagnosis.methods import METHODS
from helpers import check, explore
from tests.harness.oracles import DIAMETER, PRICE, ROOT

RMSE = "def own_rmse(y, p):\n "
LOOP = RMSE + "total = 0\n for a, b in zip(y, p):\n  {}\n return (total / len(y)) ** 0.5"
OWN_LINE = "def own_line(x, y):\n m, b = np.polyfit(x, y, 1)\n return "
CLUSTERS = """import statsmodels.formula.api as smf
ames = load("ames")
fit = smf.ols("price ~ area", ames).fit(cov_type="cluster", cov_kwds={"groups": ames.lot_area})
"""

# The method, an answer that needs it, and some of the reply.
CASES = [
    ("blank_left", RMSE + "r = y - p\n return ...", "`...`"),
    ("caret_for_power", RMSE + "return np.mean((y - p)^2) ** 0.5", "`**`"),
    ("caret_for_power", "own_fare = 3^2 + 4", "`**`"),
    ("compared_with_nan", RMSE + "return np.sum((y - p)[y != np.nan])", "isnan"),
    ("comma_in_a_number", "own_fare = 36,11", "comma"),
    ("stopped_with_an_error", RMSE + "return len(y) / 0", "ZeroDivisionError"),
    ("return_inside_a_loop", LOOP.format("return (a - b) ** 2"), "only once"),
    ("nothing_returned", RMSE + "print(np.mean(y - p))", "returns nothing"),
    ("nothing_returned", RMSE + "result = np.mean(y - p)", "`return`"),
    ("not_a_number", RMSE + "return (y - p).mean", "not been called"),
    ("listed_mistake", RMSE + "return max(abs(p - y))", "largest miss"),
    ("listed_mistake", "own_fare = 23 * 1.37", "fee is left out"),
    ("parts_in_the_other_order", OWN_LINE + "b, m", "slope first"),
    ("loop_keeps_only_its_last_turn", LOOP.format("total = (a - b) ** 2"), "`+=`"),
    ("name_from_outside", RMSE + "return np.mean(residuals**2) ** 0.5", "`residuals`"),
    ("another_table", "house_slope = shop.price.max() / 3 + 1", "`pizza_other_shop`"),
    ("result_from_the_lesson", "house_slope = Sxy / Sxx + 3", "earlier cell"),
    ("not_the_questions_number", "own_fare = rate * 23 + 4.6", "it is 1.37"),
    ("number_of_a_mistake", "own_fare = 31.51", "One possible mistake gives your number"),
    ("rounded_too_far", "own_share = 0.28", "figures"),
    ("another_quantity", RMSE + "return np.mean(np.abs(y - p))", "That is the MAE"),
    ("one_step_rewritten", RMSE + "return np.sqrt(np.sum((y - p)**2))", "needs a mean"),
    ("one_step_rewritten", "own_share = 47 / 13", "divides in the wrong order"),
    (
        "two_listed_slips",
        "def own_spread(x, y):\n return np.mean((y - min(y))**3) + max(x)",
        "cubed",
    ),
    ("wrong_step", RMSE + "return np.max(y**2 - p**2) + 1", "squared by itself"),
    ("one_step_missing", RMSE + "return np.mean((y - p)**2)", "square root"),
    ("one_value_wrong", "own_fare = 1.37 * 32 + 4.6", "23"),
    ("argument_not_used", RMSE + "return np.std(y)", "never uses `p`"),
    ("wrong_number_of_values", RMSE + "return np.sin(y * p)", "3 numbers"),
    ("another_model", CLUSTERS + "clustered_error = fit.bse['area']", "Which column"),
    ("not_finite", RMSE + "return np.log(-np.sum(y * p))", "NaN"),
]
NAMES = [method.__name__ for method in METHODS]


@pytest.mark.parametrize(("method", "source", "says"), CASES, ids=[case[0] for case in CASES])
def test_a_method_finds_its_slip(answer, cell, method, source, says):
    cell("rate = 0.05")
    result = answer(source)
    assert not result.passed
    assert result.method == method and says in result.message, result.message


def test_every_method_has_a_case():
    assert {case[0] for case in CASES} == {*NAMES}


def test_the_docs_list_the_methods_in_order():
    page = (ROOT / "docs/checker.md").read_text("utf-8")
    section = page.partition("\n## Methods\n")[2].partition("\n## ")[0]
    assert re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE) == NAMES


LINE = "def least_squares(x, y):\n dx = x - x.mean()\n m = {}\n b = {}\n return m, b"
SLOPE, HEIGHT = "np.sum(dx * y) / np.sum(dx**2)", "y.mean() - m * x.mean()"
GRADIENT = "def gradient(x, y, m, b):\n r = {}\n return {}, {}"
R, DM, DB = "y - (m * x + b)", "-2 * np.mean(x * r)", "-2 * np.mean(r)"
MODEL = "class MyLine:\n def fit(self, x, y):\n  self.m, self.b = np.polyfit(x, y, 1)\n  {}\n"
MODEL += " def predict(self, x):\n  return {}"
NEW = "def fit_and_predict(x, y, new_x):\n return LinearRegression().fit({}, y).predict({})"
MSE = "def mse(y, y_hat):\n return "

IN_THE_LESSONS_WORDS = ("listed_mistake", "number_of_a_mistake", "two_listed_slips", "wrong_step")
CAUSES = [
    (LINE.format(SLOPE, "y - m*x"), "mean"),
    (GRADIENT.format(R, DM, "-2*r"), "mean"),
    (LINE.format("x.cov(y) / x.var()", HEIGHT), "`x` is a NumPy array"),
    (NEW.format("x.to_numpy()", "[[new_x]]"), "`x` is a NumPy array"),
    (NEW.format("x[:, None]", "new_x.reshape(1, 1)"), "`new_x` is one number"),
    (LINE.format(SLOPE, "y.mean - m * x.mean()"), "`y.mean` is a method that has not been called"),
    (LINE.format("Sxy / Sxx", HEIGHT), "uses `Sxy` and `Sxx`"),
    (GRADIENT.format(R, "np.mean(x * residuals)", DB), "`residuals`"),
    ("def step(x, y, m, b, rate):\n return m - rate*dm, b - rate*db", "uses `dm` and `db`"),
    (MODEL.format("return self", "m * x + self.b"), "not the same thing as `self.m`"),
    (MODEL.format("pass", "self.m * x + self.b"), "`return self`"),
    (LINE.format("np.sum(dx * y) / np.sum(dx)**2", HEIGHT), "square"),
    (GRADIENT.format(R, "-np.sum(x * r)", "-np.sum(r)"), "2"),
    (MSE + "1/2*len(y) * np.sum((y - y_hat)**2)", "1/2*n"),
    (MSE + "math.pow(y - y_hat, 2)", "takes one number"),
    ("def r_squared(y, y_hat):\n return r2_score(y_hat, y)", "swapped"),
    ("def ridge_slope(x, y, alpha):\n d = x - x.mean()\n return d @ y / (d @ d + 3)", "`3`"),
    ("def predict(x, m, b):\n return mx + b", "Multiplying needs a `*`"),
    ("def predict(x, m, b):\n while m < 99:\n  b += 1", "Nothing in this one changes `m`"),
    ("def predict(x, m, b):\n while True:\n  try: b += 1\n  except Exception: pass", "stopped"),
    ("loaded_pizza = 1.2 + 1.0*12", "toppings"),
    ("loaded_pizza = 1.0*12 + 0.4*3", "intercept"),
    ("loaded_pizza = 13.2", "(2)"),
    ("t = anscombe.drop(3)\nwithout_the_outlier = ols(t.x3, t.y3).slope", "count from 0"),
    ("anscombe.drop(2)\nwithout_the_outlier = ols(anscombe.x3, anscombe.y3).slope", "every row"),
    ("interval_by_hand = (0.6 - 1.96*0.05, 0.6 + 1.96*0.05)", "1.96"),
    ("next_m = 2 - 0.02 * 15", "0.02"),
    ("house_price = 655,873.29", "comma"),
    ("z_by_hand = (4,000 - 3,280) / 480", "comma"),
    ("house_price = print(655873.29)", "`print(...)`"),
    ("house_price = LinearRegression().fit(houses.area, houses.price).predict(3500)", "as a table"),
    ("house_slope = Sxy / Sxx", "`Sxy` and `Sxx`, which were set in an earlier cell"),
    ("mse_by_hand = (0^2 + 1^2 + 2^2 + 3^2) / 4", "`^` is not a power"),
    ("next_m = 2 − 0.1 × 15", "It writes − as `-`"),
]
# These need not have a cause, but the reply has to lead to the place.
PLACES = [
    ("def pizza_area(diameter):\n return 3.14 * diameter**2", "used as the radius"),
    (
        "def simulate_sleep(coffee, a, b):\n sleep = coffee - 0.4 + a\n"
        " s = 2 * coffee + 8 * sleep + b\n"
        " return ols(coffee, s).slope, ols(np.column_stack([coffee, sleep]), s).slopes[0]",
        "`coffee - 0.4` subtracts 0.4 once",
    ),
    (LINE.format(SLOPE, "y.mean() - m * y.mean()"), "y.mean()`"),
    (LINE.format("np.sum(dx * y) / np.sum(dx*2)", "y.mean() + m * x.mean()"), "`dx*2`"),
    (LINE.format(SLOPE, "float(str(y[0]).strip())"), "In your result, m is right"),
    ("house_slope = ols(x, houses.price).slope", "`x`"),
]


@pytest.mark.parametrize(("source", "says"), PLACES, ids=lambda text: text[-40:])
def test_a_reply_leads_to_the_place(answer, source, says):
    result = answer(source)
    assert not result.passed and says in result.message, result.message


@pytest.mark.parametrize(("source", "says"), CAUSES, ids=lambda text: text[-40:])
def test_a_slip_in_one_of_the_courses_exercises_is_named(answer, source, says):
    result = answer(source)
    assert not result.passed and result.cause, result.message
    assert says in result.message or result.method in IN_THE_LESSONS_WORDS, result.message


def test_the_place_is_marked_on_the_learners_line_and_the_mend_is_not_given(answer):
    result = answer("def own_rmse(ŷ, y):\n    return np.mean(ŷ - y**2) ** 0.5")
    line, pointer = result.code.splitlines()
    assert line.endswith("np.mean(ŷ - y**2) ** 0.5") and line.startswith("line 2")
    assert "".join(a for a, b in zip(line, pointer, strict=False) if b == "^") == "ŷ - y**2"
    assert "y)**2" not in repr(result).replace(" ", "")


def test_an_altered_copy_that_never_ends_is_passed_over(answer):
    source = "def own_rmse(y, y_hat):\n i = t = 0\n while i < len(y):\n  t += y[i] - y_hat[i]**2\n"
    source += "  i += 1\n return (t / i) ** 0.5"
    assert "`y[i] - y_hat[i]` has to be calculated first" in answer(source).message


def test_an_explorer_gives_the_same_diagnosis_as_check():
    def gradient(x, y, m, b):
        r = y - m * x + b
        return -2 * np.mean(x * r), -2 * np.mean(r)

    frame = explore.descent(DIAMETER, PRICE, 0.001, gradient=gradient).frame()
    assert "differs" in frame.lines[0]
    assert frame.lines[-1] == check("gradient", gradient).message.splitlines()[0]


def test_a_right_gradient_that_diverges_is_told_both():
    def gradient(x, y, m, b):
        print("at", m)
        r = y - (m * x + b)
        return -2 * np.mean(x * r), -2 * np.mean(r)

    explorer = explore.descent(DIAMETER, PRICE, 0.008, gradient=gradient)
    assert "follows the right path" in repr(explorer) and "diverges" in repr(explorer)
    assert "Your function printed: at 0" in repr(explorer)


def test_a_comma_in_a_number_is_found_inside_a_list(answer):
    model = "LinearRegression().fit(houses[['area']], houses.price)"
    result = answer(f"house_price = {model}.predict([[3,500]])")
    assert result.method == "comma_in_a_number"


def test_a_wrong_mean_in_one_row_is_marked(answer):
    """ȳ is (2 + 3 + 7) / 3, which is 4. The 3 is also an x and a y of the question."""
    result = answer("sxy_by_hand = (1-2)*(2-4) + (2-2)*(3-4) + (3-2)*(7-3)")
    line, pointer = result.code.splitlines()
    assert "This place needs ȳ" in result.message
    assert line[pointer.index("^") :] == "3)" and pointer.count("^") == 1


def test_the_reply_to_a_list_names_one_item(answer):
    """The answer is leaflets and posters, so to name every change would give it away."""
    several = answer("adverts_that_fail = ['radio']").message.lower()
    assert sum(advert in several for advert in ("leaflets", "posters", "radio", "vouchers")) == 1
    assert "not the only change" in several
    one = answer("adverts_that_fail = ['leaflets']").message
    assert "posters" in one and "not the only change" not in one
