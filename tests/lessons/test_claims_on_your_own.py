"""What lesson 05b's prose and model answers say of the cars, and its table of names."""

import re

import nbformat
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from sklearn import metrics

from bestfit.records.course import required
from tests.answers.keys.on_your_own import CARS, RESIDUALS, ROWS, SLOPE, TEST, VALUES
from tests.harness.oracles import DIAMETER, LESSONS, NUMBERED, PRICE


def test_the_model_answers_numbers():
    assert round(100 * SLOPE, 1) == -0.7
    assert [round(VALUES[name], 1) for name in ("fuel_rmse", "fuel_baseline_rmse")] == [1.8, 3.4]


def test_the_fuel_residuals_curve_and_widen():
    heavy, light = RESIDUALS[TEST.weight_kg > 1900], RESIDUALS[TEST.weight_kg < 1100]
    middle = RESIDUALS[TEST.weight_kg.between(1200, 1700)]
    assert (heavy > 0).mean() > 0.7 and (middle < 0).mean() > 0.7
    assert (light**2).mean() > 2 * (heavy**2).mean()


def test_the_three_largest_misses_in_time_are_for_weak_engines():
    rows = CARS[CARS.horsepower.notna()].iloc[np.random.RandomState(0).permutation(400)]
    test, train = rows[:100], rows[100:]
    line = np.polyfit(train.horsepower, train.seconds, 1)
    misses = test.seconds - np.polyval(line, test.horsepower)
    assert 20 * line[0] == pytest.approx(-1, abs=0.05)
    assert (abs(misses) > 5).sum() == (misses > 5).sum() == 3
    assert (test.horsepower[misses > 5] < CARS.horsepower.median()).all()


def test_the_questions_are_true_of_the_data():
    line = np.polyfit(ROWS.weight_kg, ROWS.km_per_litre, 1)
    with_zeros = np.polyfit(CARS.weight_kg, CARS.km_per_litre.fillna(0), 1)
    assert (np.polyval(with_zeros - line, CARS.weight_kg) < 0).all()
    assert np.polyval(line, 4000) < 0


def test_litres_for_100_km_is_straighter():
    def gain_from_a_curve(y):
        left = [np.polyfit(ROWS.weight_kg, y, degree, full=True)[1][0] for degree in (1, 2)]
        return 1 - left[1] / left[0]

    assert gain_from_a_curve(100 / ROWS.km_per_litre) < gain_from_a_curve(ROWS.km_per_litre) / 2


def test_every_column_of_the_table_of_names_runs_and_agrees():
    (text,) = (c.source for c in nbformat.read(NUMBERED["05b"], 4).cells if "| Fit |" in c.source)
    imports, fits, *results = (re.findall("`(.+?)`", row) for row in text.splitlines()[2:10])
    table = pd.DataFrame({"x": DIAMETER, "y": PRICE})
    m, b = np.polyfit(table.x, table.y, 1)
    y_hat = m * table.x + b
    names = vars(metrics) | {"table": table, "new_table": table, "y": table.y, "y_hat": y_hat}
    names |= {"x": table.x, "new_x": table.x, "X": table[["x"]], "new_X": table[["x"]]}
    exec("\n".join([*imports, *fits]), names)
    expected = [m, b, y_hat, table.y - y_hat, 1.749569, 0.910002]
    for row, value in zip(results, expected, strict=True):
        assert len(row) >= 3
        for code in row:
            assert np.allclose(eval(code, names), value), code


def test_sm_ols_takes_y_first_and_adds_no_intercept():
    x, y = np.array(DIAMETER, float), np.array(PRICE, float)
    assert np.allclose(sm.OLS(y, sm.add_constant(x)).fit().params, [1.965517, 0.976293])
    assert np.allclose(sm.OLS(y, x).fit().params, [x @ y / (x @ x)])


def test_a_wrong_column_and_a_wrong_file_give_the_errors_that_are_named(tmp_path):
    with pytest.raises(KeyError):
        CARS.dropna(subset=["weight"])
    with pytest.raises(FileNotFoundError):
        pd.read_csv(tmp_path / "old_cars.csv")


def test_statsmodels_is_first_used_in_lesson_07b():
    def uses_it(lesson):
        cells = nbformat.read(lesson, 4).cells
        return any("statsmodels" in cell.source for cell in cells if cell.cell_type == "code")

    assert next(filter(uses_it, LESSONS)) == NUMBERED["07b"]


def test_progress_does_not_wait_for_the_optional_step():
    steps = required()["05b_on_your_own"]
    assert "fuel_report" in steps and "fuel_r2" not in steps
