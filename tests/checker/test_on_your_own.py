"""Lesson 05b, worked in cells: every right route passes, and each mistake is named."""

import matplotlib.pyplot as plt
import pytest

from bestfit.answers import plot_reading
from bestfit.records.copies import copy_data_files
from helpers import solution

DONE = """
import matplotlib.pyplot as plt
import pandas as pd
from sklearn.metrics import mean_absolute_error, mean_squared_error, root_mean_squared_error
from sklearn.model_selection import train_test_split
car_table = pd.read_csv("old_cars.csv")
fuel_rows = rows = car_table.dropna(subset=["km_per_litre"])
fuel_split = train, test = train_test_split(fuel_rows, test_size=0.25, random_state=0)
W, K = ["weight_kg"], "km_per_litre"
fuel_model = LinearRegression().fit(train[W], train[K])
x, y, real, p = rows.weight_kg, rows[K], test[K], fuel_model.predict(test[W])
rmse, split = root_mean_squared_error, train_test_split
"""
AX = "fig, ax = plt.subplots()\nax.set(xlabel='weight (kg)', ylabel='km per litre')\n"
MISSES = "fig, ax = plt.subplots()\nax.set(xlabel='predicted km', ylabel='real − predicted')\n"
DOTS = MISSES + "ax.scatter(p, real - p)\n"
LABELS = "plt.xlabel('peso')\nplt.ylabel('distancia')\n"
SAME = "test_size=0.25, random_state=0"

# The exercise, the lines before its answer, and the answer.
RIGHT = [
    ("car_table", "", "pd.read_csv('old_cars.csv', index_col='name')"),
    ("car_table", "", "pd.read_csv('old_cars.csv').convert_dtypes()"),
    ("fuel_rows", "", "car_table[['weight_kg', K]].dropna().reset_index(drop=True)"),
    ("fuel_rows", "", "car_table[car_table[K] > 0]"),
    ("fuel_plot", AX + "ax.scatter(x, y)", "fig"),
    ("fuel_plot", AX + "ax.scatter(x, y)\nax.plot(test[W], p)", "ax"),
    ("fuel_plot", AX + "ax.scatter(x, y)\nax.scatter(test[W], p)", "ax"),
    ("fuel_plot", AX + "ax.scatter(train[W], train[K])\nax.scatter(test[W], real)", "ax"),
    ("fuel_plot", AX + "fig.colorbar(ax.scatter(x, y, c=rows.seconds))", "fig"),
    ("fuel_plot", AX, "ax.scatter(car_table.weight_kg, car_table[K])"),
    ("fuel_plot", AX, "ax.plot(x, y, 'o')"),
    ("fuel_plot", "", "rows.plot.scatter('weight_kg', K)"),
    ("fuel_plot", "plt.scatter(x, y)\n" + LABELS, "plt.gca()"),
    ("fuel_plot", "plt.plot(x, y, '.')\n" + LABELS, "plt.gcf()"),
    ("fuel_split", "", "split(rows, random_state=0)"),
    ("fuel_split", "", f"split(rows[W], y, {SAME})"),
    ("fuel_split", "", f"split(x.to_numpy(), y.to_numpy(), {SAME})"),
    ("fuel_model", "", "LinearRegression().fit(train[W].to_numpy(), train[[K]])"),
    ("fuel_rmse", "", "np.sqrt(mean_squared_error(real, p))"),
    ("fuel_rmse", "", "round(rmse(p, real), 2)"),
    ("fuel_baseline_rmse", "", "np.sqrt(np.mean((real - train[K].mean()) ** 2))"),
    ("fuel_baseline_rmse", "", "3.36"),
    ("fuel_r2", "", "fuel_model.score(test[W], real)"),
    ("fuel_residual_plot", MISSES + "ax.scatter(p, real - p)\nax.axhline(0)", "ax"),
    ("fuel_residual_plot", MISSES + "ax.plot(p, real - p, 'x')\nax.hlines(0, 3, 15)", "fig"),
    ("fuel_residual_plot", DOTS + "ax.plot(p, 0 * p)", "ax"),
    ("fuel_residual_plot", DOTS + "ax.axline((0, 0), slope=0)", "ax"),
    ("fuel_residual_plot", DOTS + "plt.axhline(linestyle='--')", "ax"),
]
# The same, and some of the reply.
WRONG = [
    ("car_table", "", "'old_cars.csv'", "That is text"),
    ("car_table", "", "car_table.head()", "has 5 rows"),
    ("car_table", "", "pd.read_csv", "not been called"),
    ("car_table", "", "pd.read_csv('old_cars.csv', header=None)", "no column `weight_kg`"),
    ("fuel_rows", "", "car_table.dropna()", "loses 6 cars"),
    ("fuel_rows", "", "car_table.dropna(subset=['horsepower'])", "still has 8 rows"),
    ("fuel_rows", "", "car_table.dropna(inplace=True)", "inplace"),
    ("fuel_rows", "", "car_table.fillna(0)", "have been filled"),
    ("fuel_rows", "", "car_table.dropna(axis=1)", "no column `km_per_litre`"),
    ("fuel_rows", "", "rows.sort_values(K)", "another order"),
    ("fuel_rows", "", "rows[:50]", "has 50 rows"),
    ("fuel_plot", AX + "ax.scatter(y, x)", "ax", "takes x first"),
    ("fuel_plot", AX + "ax.scatter(rows.horsepower, y)", "ax", "has `horsepower` on the x"),
    ("fuel_plot", AX + "ax.scatter(train[W], train[K])", "ax", "dots are the training rows"),
    ("fuel_plot", AX + "ax.scatter(x[:9], y[:9])", "ax", "has 9 dots"),
    ("fuel_plot", AX + "ax.plot(x, y)", "ax", "no separate dots"),
    ("fuel_plot", AX + "ax.scatter(x, y)\nax.scatter(x, rows.seconds)", "ax", "other dots too"),
    ("fuel_plot", AX, "ax", "no dots"),
    ("fuel_plot", "plt.scatter(x, y)", "plt.gca()", "neither axis"),
    ("fuel_plot", "plt.scatter(x, y)\nplt.xlabel('kg')", "plt.gca()", "the y axis has no"),
    ("fuel_plot", AX + "ax.scatter(x, y)\nax.set_xlabel('horsepower')", "ax", '"horsepower"'),
    ("fuel_plot", AX + "ax.scatter(x, y)\nax.set_ylabel('weight (kg)')", "ax", "same label"),
    ("fuel_plot", AX + "ax.set(xlabel='km', ylabel='kg')", "ax.scatter(x, y)", "wrong axes"),
    ("fuel_plot", AX, "ax.scatter(car_table.horsepower, car_table.seconds)", "`seconds` on the y"),
    ("fuel_residual_plot", AX + "ax.scatter(p, real - p)", "ax", 'label "weight (kg)"'),
    ("fuel_plot", "plt.scatter(rows.weight, y)", "plt.gca()", "no column 'weight'"),
    ("fuel_r2", "from sklearn import r2_score", "r2_score(real, p)", "from sklearn.metrics"),
    ("fuel_plot", "", "None", "`plt.show()` gives"),
    ("fuel_plot", "", "rows", "a whole table"),
    ("fuel_split", "", "train", "needs both parts"),
    ("fuel_split", "", "test, train", "wrong way round"),
    ("fuel_split", "", "split(rows, test_size=0.25, random_state=42)", "other cars"),
    ("fuel_split", "", "split(rows, test_size=0.2, random_state=0)", "20% of the cars"),
    ("fuel_split", "", f"split(car_table, {SAME})", "have a gap"),
    ("fuel_split", "", f"split(y, x, {SAME})", "X and y are swapped"),
    ("fuel_model", "", "LinearRegression()", "not been fitted"),
    ("fuel_model", "", "LinearRegression().fit(train[[K]], train[W])", "want to predict"),
    ("fuel_model", "", "LinearRegression().fit(train[[K]].values, train[W])", "`weight_kg` from"),
    ("fuel_model", "", "LinearRegression().fit(rows[W], y)", "fitted to all the cars"),
    ("fuel_model", "", "LinearRegression().fit(test[W], real)", "fitted to the test rows"),
    ("fuel_model", "", "LinearRegression().fit(train[W], train.seconds)", "predicts `seconds`"),
    ("fuel_model", "", "LinearRegression().fit(train[[*W, 'seconds']], train[K])", "alone"),
    ("fuel_model", "", "LinearRegression().fit(train[K], train[W])", "Are the two swapped?"),
    ("fuel_model", "", "LinearRegression().fit(train.weight_kg, train[K])", "Two pairs"),
    ("fuel_rmse", "", "mean_squared_error(real, p)", "is the MSE of the line, on the test"),
    ("fuel_rmse", "", "mean_absolute_error(real, p)", "is the MAE"),
    ("fuel_rmse", "", "rmse(train[K], fuel_model.predict(train[W]))", "on the training rows"),
    ("fuel_rmse", "", "mean_squared_error(y, fuel_model.predict(rows[W]))", "leaves out"),
    ("fuel_rmse", "", "1.8", "too few digits"),
    ("fuel_rmse", "", "p", "100 numbers"),
    ("fuel_rmse", "", "rmse(test[W], p)", "It is not the RMSE"),
    ("fuel_baseline_rmse", "", "np.std(real)", "must not use the test rows"),
    ("fuel_baseline_rmse", "", "rmse(real, p)", "is the RMSE of the line"),
    ("fuel_r2", "", "fuel_model.score(real, p)", "makes its own predictions"),
    ("fuel_r2", "", "r2_score(p, real)", "real values first"),
    ("fuel_residual_plot", MISSES + "ax.scatter(p, p - real)", "ax", "real value minus"),
    ("fuel_residual_plot", MISSES + "ax.scatter(real, real - p)", "ax", "`km_per_litre` on the x"),
    ("fuel_residual_plot", MISSES + "ax.scatter(p, real)", "ax", "`km_per_litre` on the y"),
    ("fuel_residual_plot", MISSES + "ax.scatter(p, abs(real - p))", "ax", "Keep the signs"),
    ("fuel_residual_plot", MISSES + "ax.scatter(test[W], real - p)", "ax", "against the input"),
    ("fuel_residual_plot", DOTS, "ax", "no flat line"),
    ("fuel_residual_plot", DOTS + "ax.plot(p, real - p)", "ax", "no flat line"),
    ("fuel_residual_plot", DOTS + "ax.axvline(0)", "ax", "line is vertical"),
    ("fuel_residual_plot", DOTS + "ax.vlines(0, -4, 4)", "ax", "line is vertical"),
    ("fuel_residual_plot", DOTS + "ax.axhline(1)", "ax", "flat line is at 1."),
    ("fuel_plot", AX + "ax.scatter('weight_kg', K)", "ax", "was given text"),
    ("car_table", "", "pd.read_csv('old_cars.csv', header=None)", "names are in its first row"),
    ("car_table", "", "pd.DataFrame(['old_cars.csv'])", "holds the file's name"),
    ("fuel_rows", "", "car_table.dropna(axis='columns')", "columns that have no gap"),
    ("fuel_rmse", "", "np.sqrt(rmse(real, p))", "already a square root"),
    ("fuel_baseline_rmse", "", "rmse(p, 0 * p + train[K].mean())", "predictions as the real"),
    ("fuel_split", "", "..., ...", "Not attempted"),
    ("fuel_split", "", "[train, ...]", "Not attempted"),
]  # fmt: skip


@pytest.fixture
def step(cell, tmp_path, monkeypatch):
    """Answers one step, in a notebook where the earlier ones are right."""
    copy_data_files(tmp_path)
    monkeypatch.chdir(tmp_path)
    plt.switch_backend("agg")
    cell(DONE)
    yield lambda name, before, answer: cell(f"{before}\n{name} = {answer}", name)
    plt.close("all")


@pytest.mark.parametrize(("name", "before", "answer"), RIGHT)
def test_a_right_route_passes(step, name, before, answer):
    result = step(name, before, answer)
    assert result.passed, result.message


@pytest.mark.parametrize(("name", "before", "answer", "says"), WRONG)
def test_a_mistake_is_named(step, name, before, answer, says):
    result = step(name, before, answer)
    assert not result.passed and says in result.message, result.message


@pytest.mark.parametrize("name", sorted({case[0] for case in RIGHT}))
def test_the_solution_passes_in_the_learners_folder(step, cell, name):
    assert cell(solution(name).code, name).passed


def test_a_step_points_to_the_first_wrong_one_before_it(step, cell):
    cell(f"fuel_rows = car_table.dropna()\nfuel_split = train, test = split(fuel_rows, {SAME})")
    result = step("fuel_model", "", "LinearRegression().fit(train[W], train[K])")
    assert result.message.startswith("Step 2, `fuel_rows`, is not right yet")


def test_a_step_says_when_the_one_before_is_unfinished(step, cell):
    cell("fuel_rows = ...")
    assert "`fuel_rows` is still `...`" in step("fuel_split", "", "split(fuel_rows)").message
    assert "Step 2, `fuel_rows`, is not finished" in step("fuel_split", "", "test, train").message
    assert step("fuel_split", "", "train, test").passed


def test_a_plot_from_an_earlier_cell_is_named_as_that(step, cell):
    cell(AX + "ax.scatter(p, real)\nplt.close()")
    for answer in ("ax", "fig"):
        message = step("fuel_plot", "plt.scatter(x, y)\n" + LABELS, answer).message
        assert message.startswith(f"`{answer}` is a plot from an earlier cell")
    for start in (AX, "if True:\n fig, ax = plt.subplots()\n"):
        assert "earlier" not in step("fuel_plot", start + "ax.scatter(y, x)", "ax").message


def test_a_squared_correlation_is_not_blamed_on_a_second_fit(step):
    message = step("fuel_r2", "", "test.weight_kg.corr(real) ** 2").message
    assert "square of the correlation" in message and "again" not in message


def test_a_file_of_the_learners_own_with_that_name_is_pointed_out(step, tmp_path):
    (tmp_path / "old_cars.csv").write_text("make,price\nford,900\n")
    assert "not the course's file" in step("car_table", "", "pd.read_csv('old_cars.csv')").message


def test_a_plot_is_found_after_it_has_been_shown(step, cell, monkeypatch):
    """A notebook's `plt.show()` closes the figure."""
    monkeypatch.setitem(plt.rcParams, "figure.hooks", [])
    monkeypatch.setattr(plot_reading, "running_shell", cell.names["get_ipython"])
    runs = []
    cell.names["get_ipython"]().events.register("pre_run_cell", runs.append)
    monkeypatch.setattr(plot_reading, "run_number", lambda: len(runs))
    assert step("fuel_rows", "", "rows").passed
    shown = f"plt.scatter(x, y)\n{LABELS}plt.close()"
    assert step("fuel_plot", shown, "plt.gca()").passed
    cell(f"plt.close()\n{shown}")
    assert "no dots" in step("fuel_plot", "", "plt.gca()").message
