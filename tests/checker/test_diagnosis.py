"""Answers typed into a cell, as a learner types them, with the lesson's variables in scope."""

import json
import sys
import threading

import numpy as np
import pytest

from bestfit.checker.runner import run
from helpers import check, explore
from tests.harness.oracles import DIAMETER, LESSONS, PRICE

pytestmark = pytest.mark.filterwarnings("ignore")  # in a notebook, a run drops its warnings


def answer(cell, source):
    """The exercise is the last thing that the cell defines."""
    last = [line for line in source.splitlines() if not line.startswith(" ")][-1]
    return cell(
        source,
        last.removeprefix("def ").removeprefix("class ").split("(")[0].split(" ")[0].strip(":"),
    )


LINE = "def least_squares(x, y):\n dx = x - x.mean()\n m = {}\n b = {}\n return m, b"
SLOPE, HEIGHT = "np.sum(dx * y) / np.sum(dx**2)", "y.mean() - m * x.mean()"
GRADIENT = "def gradient(x, y, m, b):\n r = {}\n return {}, {}"
R, DM, DB = "y - (m * x + b)", "-2 * np.mean(x * r)", "-2 * np.mean(r)"
MODEL = "class MyLine:\n def fit(self, x, y):\n  self.m, self.b = np.polyfit(x, y, 1)\n  {}\n"
MODEL += " def predict(self, x):\n  return {}"
NEW = "def fit_and_predict(x, y, new_x):\n return LinearRegression().fit({}, y).predict({})"
MSE = "def mse(y, y_hat):\n return "

CAUSES = [
    (LINE.format(SLOPE, "y - m*x"), "`b` is a whole array, where one number is needed"),
    (GRADIENT.format(R, DM, "-2*r"), "`db` is a whole array"),
    (LINE.format("x.cov(y) / x.var()", HEIGHT), "`x` is already a NumPy array"),
    (NEW.format("x.to_numpy()", "[[new_x]]"), "`x` is already a NumPy array"),
    (NEW.format("x[:, None]", "new_x.reshape(1, 1)"), "`new_x` is one number"),
    (LINE.format(SLOPE, "y.mean - m * x.mean()"), "`y.mean` is a method that has not been called"),
    (LINE.format("Sxy / Sxx", HEIGHT), "uses `Sxy` and `Sxx`, which come from an earlier cell"),
    (GRADIENT.format(R, "np.mean(x * residuals)", DB), "uses `residuals`"),
    ("def step(x, y, m, b, rate):\n return m - rate*dm, b - rate*db", "uses `dm` and `db`"),
    (MODEL.format("return self", "m * x + self.b"), "not the same thing as `self.m`"),
    (MODEL.format("pass", "self.m * x + self.b"), "`return self`"),
    (LINE.format("np.sum(dx * y) / np.sum(dx)**2", HEIGHT), "brackets in `np.sum(dx)**2`"),
    (LINE.format(SLOPE, "y.mean() - m * y.mean()"), "Look at `y`"),
    (LINE.format("np.sum(dx * y) / np.sum(dx*2)", "y.mean() + m * x.mean()"), "two slips"),
    (LINE.format(SLOPE, "float(str(y[0]).strip())"), "Your m is right. The slip is in b"),
    (GRADIENT.format(R, "-np.sum(x * r)", "-np.sum(r)"), "2"),
    (
        MSE + "eval('np.sum((y - y_hat)**2) / 4', {'np': np, 'y': y, 'y_hat': y_hat})",
        "0.25 times n",
    ),
    (MSE + "1/2*len(y) * np.sum((y - y_hat)**2)", "1/2*n"),
    (MSE + "math.pow(y - y_hat, 2)", "takes one number"),
    ("def r_squared(y, y_hat):\n return r2_score(y_hat, y)", "swapped"),
    ("def ridge_slope(x, y, alpha):\n d = x - x.mean()\n return d @ y / (d @ d + 3)", "the `3`"),
    ("def predict(x, m, b):\n return mx + b", "Multiplying needs a `*`"),
    ("def predict(x, m, b):\n while m < 99:\n  b += 1", "Nothing in this one changes `m`"),
    ("def predict(x, m, b):\n while True:\n  try: b += 1\n  except Exception: pass", "stopped"),
    ("loaded_pizza = 1.2 + 1.0*12", "That is the price without the toppings.$"),
    ("loaded_pizza = 1.0*12 + 0.4*3", "That is the price without the intercept.$"),
    ("loaded_pizza = 13.2", "(1) That is the price without the intercept. (2)"),
    ("t = anscombe.drop(3)\nwithout_the_outlier = ols(t.x3, t.y3).slope", "count from 0"),
    (
        "anscombe.drop(2)\nwithout_the_outlier = ols(anscombe.x3, anscombe.y3).slope",
        "nothing keeps",
    ),
    ("interval_by_hand = (0.6 - 1.96*0.05, 0.6 + 1.96*0.05)", "1.96"),
    ("mse_by_hand = (0**2 + -1**2 + -2**2 + -3**2) / 4", "power before it applies a minus"),
    ("mse_by_hand = 0 + 1 + 4 + 9/4", "brackets in `0 + 1 + 4 + 9/4`"),
    ("next_m = 2 - 0.02 * 15", "the number `0.02`"),
    ("house_price = 655,873.29", "comma"),
    ("z_by_hand = (4,000 - 3,280) / 480", "comma"),
    ("house_price = print(655873.29)", "`print(...)`"),
    ("house_price = LinearRegression().fit(houses.area, houses.price).predict(3500)", "as a table"),
    ("house_slope = ols(x, houses.price).slope", "comes from an earlier cell"),
    ("house_slope = Sxy / Sxx", "`Sxx` and `Sxy`, which were set in an earlier cell"),
    ("pizza_slope = 1.0538793", "on the table `pizza_other_shop`"),
    ("mse_by_hand = (0^2 + 1^2 + 2^2 + 3^2) / 4", "`^` is not a power"),
    ("def leverage(x):\n return 1/4 + (x - x.mean())**2 / np.var(x)", "one mistake would be left"),
    ("next_m = 2 − 0.1 × 15", "It writes − as `-`"),
    (
        GRADIENT.format(R, DB, DM) + "\ndef step(x, y, m, b, rate):\n"
        " p, q = gradient(x, y, m, b)\n return m - rate * p, b - rate * q",
        "calls your `gradient`, which is not right yet",
    ),
]


@pytest.mark.parametrize(("source", "says"), CAUSES, ids=lambda text: text[-40:])
def test_the_cause_or_the_place_is_named(cell, source, says):
    result = answer(cell, source)
    assert not result.passed and result.cause
    assert says in f"{result.message}$"


def test_the_place_is_marked_on_the_learners_line_and_the_mend_is_not_given(cell):
    result = answer(cell, "def mse(ŷ, y):\n    return np.mean(ŷ - y**2)")
    line, pointer = result.code.splitlines()
    assert line.endswith("return np.mean(ŷ - y**2)") and line.startswith("line 2")
    assert "".join(a for a, b in zip(line, pointer, strict=False) if b == "^") == "ŷ - y**2"
    assert "y)**2" not in repr(result).replace(" ", "")


@pytest.mark.parametrize(
    "source",
    [
        "two_changes = -2 + 0",  # `abs` would mend it, by chance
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
def test_no_claim_is_better_than_a_false_one(cell, source):
    result = answer(cell, source)
    assert not result.passed and result.cause in (None, "sign")
    assert result.cause is None or source.startswith("two_changes = -2")


def test_a_number_is_quoted_as_it_was_given():
    assert "150,000.7 is not" in check("log_residual", 150000.7).message


@pytest.mark.parametrize(
    "source",
    [
        "small_class_rmse = 0.3314",
        "without_the_outlier = 0.345",
        "log_residual = 183000",
        "house_slope = 136",
        "loaded_pizza = f'${14.4:.2f}'",
        "four_times_the_rows = 0.08 * math.sqrt(48 / 198)",
        "def normal_equations(X, y):\n f = ols(X, y)\n return f.intercept, f.slopes",
        "h = 1e-7\ndef gradient(x, y, m, b):\n c = lambda m, b: mse(y, m * x + b)\n"
        " return (c(m + h, b) - c(m - h, b)) / (2 * h), (c(m, b + h) - c(m, b - h)) / (2 * h)",
    ],
)
def test_right_answers_pass(cell, source):
    result = answer(cell, source)
    assert result.passed and result.cause is None


def test_three_figures_pass_unless_a_known_mistake_rounds_to_the_same():
    assert check("small_class_rmse", 0.331).passed
    assert not check("small_class_rmse", 0.332).passed
    assert not check("small_class_rmse", 0.33).passed


def test_the_pizza_slope_cannot_be_copied_from_the_lesson():
    names = {}
    for each in json.loads(LESSONS[2].read_text(encoding="utf-8"))["cells"]:
        if each["cell_type"] == "code" and "show(" not in "".join(each["source"]):
            exec("".join(each["source"]), names)
    values = [getattr(value, "slope", value) for value in names.values()]
    assert not any(check("pizza_slope", v).passed for v in values if isinstance(v, float))


@pytest.mark.parametrize(
    "effect",
    [
        "log.append(1)",
        "x.fill(0)",
        "pizza['price'] = pizza.price * 2",
        "np.savetxt(f'{len(log)}-{np.random.rand()}.txt', y)",
        "pizza.to_csv(f'{np.random.rand()}.csv')",
        "open('log.txt', 'a').write('.')",
        "note()",
        "np.random.rand()",
        "global dm; dm += 1",
        "print('here')",
        "display('here')",
    ],
)
def test_a_search_has_no_effects_beyond_the_learners_own_run(
    cell, effect, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    cell("log = []\ndef note():\n log.append(2)")

    def after(result):
        cell("x = x.copy(); log.clear(); dm = 0; pizza = load('pizza'); np.random.seed(0)")
        for path in tmp_path.iterdir():
            path.unlink()
        capsys.readouterr()
        answer(cell, f"def mse(y, y_hat):\n {effect}\n return {result}")
        names, files = cell.names, sorted((p.name, p.stat().st_size) for p in tmp_path.iterdir())
        shown = capsys.readouterr().out.count("here")
        return repr([names["log"], names["dm"], names["pizza"], np.random.rand(), files, shown])

    assert after("np.mean(y - y_hat**2)") == after("np.mean((y - y_hat)**2)")


def test_a_search_leaves_a_model_and_a_table_as_they_were(cell):
    cell("model = LinearRegression().fit(x[:, None], y)")
    result = answer(
        cell,
        "X = houses[['area']]\nmodel.fit(X, houses.price)\nhouse_price = model.predict([[350]])",
    )
    assert "350" in result.message
    assert cell.names["model"].coef_ == pytest.approx([135.787671])


@pytest.mark.parametrize(
    ("data", "change", "read"),
    [
        ("np.zeros(2)", "data[0] += 1", "data[0]"),
        ("[[0]]", "data[0].append(1)", "sum(data[0])"),
        ("{'runs': 0}", "data['runs'] += 1", "data['runs']"),
        ("pizza.assign(price=0)", "data['price'] = data['price'] + 1", "data.price[0]"),
    ],
)
def test_a_search_changes_only_copies_of_the_learners_data(cell, data, change, read):
    """The cell changes the data once. The search runs that line many times more."""
    cell(f"data = {data}")
    result = answer(
        cell, f"{change}\npizza_slope = np.sum((x - x.mean()) * y) / np.sum(x**2) + 0 * {read}"
    )
    assert not result.passed
    assert cell(read) == 1


def test_an_altered_copy_that_never_ends_is_passed_over(cell):
    source = "def mse(y, y_hat):\n i = t = 0\n while i < len(y):\n  t += y[i] - y_hat[i]**2\n"
    source += "  i += 1\n return t / i"
    assert "brackets in `y[i] - y_hat[i]**2`" in answer(cell, source).message


def test_without_source_it_falls_back_on_what_the_code_does():
    names = {"np": np, "residuals": PRICE}
    exec("stale = lambda y, y_hat: np.mean(residuals**2)", names)
    exec("caret = lambda y, y_hat: np.mean((y - y_hat) ^ 2)", names)
    exec("slip = lambda y, y_hat: np.mean(y - y_hat**2)", names)
    assert "uses `residuals`" in check("mse", names["stale"]).message
    assert "`^` is not a power" in check("mse", names["caret"]).message
    result = check("mse", names["slip"])
    assert result.cause is None and "It should give" in result.message


def test_a_debugging_print_is_shown_once(capsys):
    def mse(y, y_hat):
        print("rows:", len(y))
        return np.mean((y - y_hat) ** 2)

    assert check("mse", mse).passed
    assert capsys.readouterr().out.count("rows:") == 1


def test_a_hint_or_a_check_shows_from_any_line_of_a_cell(cell):
    cell(
        "hint('mae')\nfor value in (12, 6):\n"
        "  check('doubled_residuals', value)\nkept = hint('mae')\n0"
    )
    assert [each.heading[:4] for each in cell.shown] == ["Hint", "✓ Co", "Not "]


def test_what_another_thread_prints_is_not_lost(capsys):
    def steer():
        print("mine")
        other = threading.Thread(target=print, args=["theirs"])
        other.start()
        other.join()

    stream = sys.stdout
    assert run(steer).printed == "mine\n"
    assert capsys.readouterr().out == "theirs\n" and sys.stdout is stream


def test_an_explorer_gives_the_same_diagnosis_as_check():
    def gradient(x, y, m, b):
        r = y - m * x + b
        return -2 * np.mean(x * r), -2 * np.mean(r)

    frame = explore.descent(DIAMETER, PRICE, 0.001, gradient=gradient).frame()
    assert "differs" in frame.lines[0] and frame.lines[-1] == check("gradient", gradient).message


def test_a_right_gradient_that_diverges_is_told_both():
    def gradient(x, y, m, b):
        print("at", m)
        r = y - (m * x + b)
        return -2 * np.mean(x * r), -2 * np.mean(r)

    explorer = explore.descent(DIAMETER, PRICE, 0.008, gradient=gradient)
    assert "follows the right path" in repr(explorer) and "diverges" in repr(explorer)
    assert "Your function printed: at 0" in repr(explorer)


def test_an_explorer_stops_an_endless_loop_once():
    calls = []

    def predict(x, m, b):
        calls.append(m)
        while True:
            pass

    explorer = explore.line(DIAMETER, PRICE, predict=predict)
    explorer.m = 2
    assert "it was stopped" in explorer.frame().problem and len(calls) == 1
