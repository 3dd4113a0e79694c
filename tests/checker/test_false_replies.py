"""A reply never blames what is right, and never names a cause that only happens to fit."""

import importlib
import sys

import pytest

MSE = "def mse(y, y_hat):\n return "
LINE = "def least_squares(x, y):\n dx, dy = x - x.mean(), y - y.mean()\n"
LINE += " m = np.sum(dx * dy) / np.sum(dx**2)\n b = {}\n return m, b"
PERCENT = "def percent_change(m, units):\n return "
DESCENT = """m = b = 0
for _ in range({}):
 r = shop.price - (m * shop.diameter + b)
 m, b = m + {} * 2 * np.mean(shop.diameter * r), b + {} * 2 * np.mean(r)
twenty_steps = (m, b)"""
SMALL_CLASS = """placement = load("placement")
fit = ols(placement[:50].cgpa, placement[:50].package)
misses = placement[50:].package - fit.predict(placement[50:].cgpa)
small_class_rmse = """
RIDGE = """from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
train, test = train_test_split(load("ames"), train_size=80, random_state=1)
y_train, y_test = np.log(train.price), np.log(test.price)
inputs = ["area", "year_built", "basement_area", "garage_cars"]
inputs += ["fireplaces", "lot_area", "bedrooms", "bathrooms"]
def with_pairs(model):
 pairs = PolynomialFeatures(2, interaction_only=True, include_bias=False)
 return make_pipeline(StandardScaler(), pairs, StandardScaler(), model)
"""


def marked(result):
    """The pieces of code that have ^^^ under them."""
    lines = result.code.splitlines()
    pairs = zip(lines[::2], lines[1::2], strict=True)
    return " ".join(
        "".join(a for a, b in zip(line, pointer, strict=False) if b == "^")
        for line, pointer in pairs
    )


# An answer, and the words that would be false of it.
FALSE = [
    ("sxy_by_hand = (1-2)*(2-4)+(2-2)*(3-4)+(3-2)*(7-3)", ["bracket"]),
    ("sxy_by_hand = (1-2)*(2-5)+(2-2)*(3-4)+(3-2)*(7-4)", ["bracket"]),
    ("sxy_by_hand = (1-2)*(2-4)+(2-2)*(3-4)", ["Sxx", "bracket"]),
    ("sxy_by_hand = (-1)*(-2) + 0*(-1)", ["bracket", "is x̄"]),
    ("mse_by_hand = (0**2 + -1**2 + -2**2 + -3**2) / 4", ["number of rows"]),
    ("def predict(x, m, b):\n try: b += 1\n except: pass\n return b", ["Not attempted"]),
    ("r2_by_hand = 1-(6/4)**2", ["Divide first", "bracket"]),
    ("r2_by_hand = 1-(6/4)**0.5", ["Divide first", "bracket"]),
    ("city_gap = (200 + 8*40 + 150*1 + 5*40*1) - (200 + 8*40 + 150*0 + 5*40)", ["area of 0"]),
    ("city_gap = (200 + 8*40 + 150 + 5*40) - (200 + 8*40 + 5*40)", ["area of 0"]),
    ("t_with_more_rows = 1.5 / 9", ["old t"]),
    ("t_with_more_rows = 1.5 * 100 / 900", ["old t"]),
    (DESCENT.format(20, 0.001, 0.001), ["n times", "too small"]),
    (DESCENT.format(20, 0.0025, 0.0025), ["factor of 2", "too small"]),
    (DESCENT.format(10, 0.005, 0.005), ["n times", "too small"]),
    (LINE.format("dy.mean() - m*dx.mean()"), ["slip is in `y.mean()`", "rest is right"]),
    (LINE.format("np.mean(dy - m*dx)"), ["slip is in `y.mean()`", "rest is right"]),
    (
        "pizza_slope = pizza.price.mean()/pizza.diameter.mean()",
        ["wo mistakes", "another value", "uses the column"],
    ),
    (
        "pizza_slope = pizza.price.sum()/pizza.diameter.sum()",
        ["wo mistakes", "another value", "uses the column"],
    ),
    (PERCENT + "round(100 * (np.exp(m * units) - 1))", ["bracket"]),
    (PERCENT + "int((np.exp(m * units) - 1) * 100)", ["bracket"]),
    ("curved_residual_mean = ols(anscombe.x2, anscombe.y2).residuals", ["earlier cell"]),
    (
        "f = ols(anscombe.x2, anscombe.y2)\ncurved_residual_mean = anscombe.y2 - f.fitted",
        ["earlier cell"],
    ),
]


@pytest.mark.parametrize(("source", "false"), FALSE, ids=[source[-40:] for source, _ in FALSE])
def test_false_words_are_not_said(answer, source, false):
    result = answer(source)
    assert not result.passed and result.message
    assert not [words for words in false if words in result.message], result.message


def test_a_sum_with_two_readings_is_not_told_only_the_wrong_one(answer):
    """With its last row left out, it has the same value as Sxx."""
    message = answer("sxy_by_hand = (-1)*(-2) + 0*(-1)").message
    assert "Sxx" not in message and "last point is missing" in message


@pytest.mark.parametrize("area", [3000, 350])
def test_a_function_that_has_passed_is_not_blamed(answer, area):
    function = "def fit_and_predict(x, y, new_x):\n"
    function += " return LinearRegression().fit(x.reshape(-1, 1), y).predict([[new_x]])[0]"
    assert answer(function).passed
    result = answer(f"house_price = fit_and_predict(houses.area.to_numpy(), houses.price, {area})")
    assert not result.passed and "new_x" not in repr(result)
    assert str(area) in result.message.replace(",", "")


@pytest.mark.parametrize("slope", [2, 1.5])
def test_the_questions_data_is_not_blamed_for_a_function_with_no_intercept(answer, cell, slope):
    cell("def cost(x, y, m):\n return np.mean((y - m * x) ** 2)")
    result = answer(f"x = y = np.array([1, 2, 3, 4])\nmse_by_hand = cost(x, y, {slope})")
    assert not result.passed and "Look at `y`" not in result.message
    assert marked(result) not in ("x", "y")


@pytest.mark.parametrize("spread", ["np.std(misses)", "misses.std()"])
def test_the_questions_own_slice_is_not_blamed(answer, spread):
    result = answer(SMALL_CLASS + spread)
    assert not result.passed and "placement[" not in marked(result)


@pytest.mark.parametrize(
    "pair",
    [
        "(100, model.score(test[inputs], y_test))",
        "(mse(y_test, model.predict(test[inputs])), 100)",
        "(100, round(mse(y_test, model.predict(test[inputs])), 3))",
    ],
)
def test_names_that_the_question_asks_for_are_not_left_over(answer, cell, pair):
    cell(RIDGE)
    result = answer(
        f"model = with_pairs(Ridge(100)).fit(train[inputs], y_train)\names_ridge = {pair}"
    )
    assert not result.passed and "`inputs`" not in result.message, result.message
    assert "earlier cell" not in (result.cause or "")


def test_a_librarys_own_message_stands(answer, cell):
    cell('ames = load("ames")\nX = ames[["area", "bathrooms"]]')
    assert answer("bathroom_slope = ols(X, ames.price).slope") is None  # only the traceback
    cell("from sklearn.pipeline import make_pipeline")
    result = answer(
        "bathroom_slope = make_pipeline(LinearRegression()).fit(X, ames.price).coef_[1]"
    )
    assert "last step" in result.message and "for example" not in result.message


@pytest.mark.parametrize("file", ["elsewhere.py", "elsewhere/__init__.py"])
def test_a_library_in_any_folder_is_not_the_learners(answer, cell, file, tmp_path, monkeypatch):
    path = tmp_path / "user-packages" / file
    path.parent.mkdir(parents=True)
    path.write_text("def score(a, b):\n    return a.inner_detail\n")
    monkeypatch.syspath_prepend(tmp_path / "user-packages")
    cell.names["elsewhere"] = importlib.import_module("elsewhere")
    del sys.modules["elsewhere"]
    assert marked(answer(MSE + "elsewhere.score(y, y_hat)")) == "elsewhere.score(y, y_hat)"


@pytest.mark.parametrize("name", ["sum", "len"])
def test_an_overwritten_function_is_not_a_missing_star(answer, cell, name):
    cell(f"{name} = 0")
    result = answer(MSE + "sum((y - y_hat) ** 2) / len(y)")
    assert f"`{name}` was a function" in result.message and "`*`" not in result.message


@pytest.mark.parametrize("after", ["print(foo)", "other = foo + 1", "1 / 0"])
def test_an_error_after_a_right_answer_gets_no_reply(cell, after):
    cell(f'name_the_walk = "oscillating"\ncheck("name_the_walk", name_the_walk)\n{after}')
    assert [each.passed for each in cell.shown] == [True]


def test_an_error_in_a_line_that_is_not_the_answers_gets_no_reply(cell):
    assert cell('print(foo)\nname_the_walk = "oscillating"', "name_the_walk") is None


@pytest.mark.parametrize(
    "source",
    [
        "own_fare = -36 - 0.11",  # `abs` would mend it, by chance
        "two_changes = 1 + 3",
        "exact_degree = 10 - 5",
        "curved_residual_mean = 3 - 1",
        "log_residual = 150000.7",
        "price_range = (12.31, 12.35)",
        "log_residual = np.exp(11.9 + 0.2)",
        MSE + "float(open('/')) + y + y_hat",
        MSE + "float(f'{y.max()}') ** y_hat.min()",
    ],
)
def test_no_claim_is_better_than_a_false_one(answer, source):
    result = answer(source)
    assert not result.passed and result.cause is None, result.message


@pytest.mark.parametrize(
    "source",
    [
        "old = 3*2 + 4*3 + 25\nnew = 3*2 + 4*-1 + 25\ntwo_changes = new - old",
        "inside, outside = 200 + 8*40 + 150 + 5*40, 200 + 8*40\n"
        "city_gap = 100 * (inside - outside) / outside",
        "sxy_by_hand = -2 + -1 + 3",
    ],
)
def test_an_edit_or_a_reading_that_works_by_accident_is_not_a_cause(answer, source):
    result = answer(source)
    assert not result.passed and result.cause is None


def test_a_right_step_is_not_turned_over_with_a_wrong_one(answer):
    assert "-14 / 16" not in answer("slope = -14 / 16\nr_by_hand = slope * 5 / 4").message


def test_words_joined_by_and_are_not_taken_for_a_choice_of_one(answer):
    assert answer('adverts_that_fail = "leaflets" and "posters"').cause == "and for a comma"


def test_the_turns_of_a_loop_do_not_show_the_answer(answer):
    result = answer("now = 2\nfor _ in range(6):\n now = now - 1.5 * (now - 1)\nnext_m = now")
    assert not result.passed and "0.5" not in result.message
