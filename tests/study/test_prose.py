"""A study in words."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from helpers import explore
from tests.harness.oracles import numbers_in
from tests.harness.studies import AMES, ODD, broken, odd_table, study


def test_a_logged_y_is_read_in_percentages():
    found = study(AMES, "price", ["central_air"], log=True)
    means = np.log(AMES.price).groupby(AMES.central_air).mean()
    percent = 100 * np.exp(means["Y"] - means["N"]) - 100
    assert f"typically {percent:.4g}% higher" in found.reading()
    assert found.predict({"central_air": True}).estimate == pytest.approx(np.exp(means["Y"]))
    with pytest.raises(ValueError, match="above 0"):
        study(AMES, "fireplaces", ["area"], log=True)


def test_overlapping_inputs_are_not_said_to_be_unrelated():
    reading = study(broken(0)["overlap"], x=["x", "inches"]).reading()
    assert "not already in “x”" in reading and "no relation" not in reading


def test_rows_are_numbered_as_the_spreadsheet_numbers_them():
    rows = [f"{x},{x + x % 2}" for x in range(12)]
    Path("t.csv").write_text("\n".join(["Title", "", "x,y", "1,", "", *rows, "40,0"]))
    found = explore.choose("t.csv", "y", "x").study()
    assert "row 4 " in found.rows() and "row 18 " in found.reading()
    assert "row 18" in repr(explore.diagnostics(found.fit))


def test_inputs_that_overlap_and_are_both_needed_are_not_said_to_add_little():
    size, profit, luck = np.random.default_rng(4).normal(size=(3, 100))
    table = pd.DataFrame({"income": 10 * size + profit, "x": 10 * size, "y": profit + luck / 10})
    found = study(table, x=["income", "x"])
    assert "overlap" in found.checks and "gives little information" not in found.reading()


def test_the_reading_names_columns_and_missing_rows():
    table = odd_table()
    table.to_csv("t.csv", index=False)
    reading = explore.choose("t.csv", y=ODD[2], x=ODD[1]).study().reading()
    peer = sm.OLS(table[ODD[2]], sm.add_constant(table[ODD[1]]), missing="drop").fit()
    assert "29 rows are used, and 1 left out for a missing value: row 11 " in reading
    change = peer.params.iloc[1] / 1000
    assert f"“{ODD[1]}” is 0.001 higher, “{ODD[2]}” is on average {change:.4g}" in reading
    assert f"R² is {peer.rsquared:.3f}" in reading


@pytest.mark.parametrize(("slope", "word"), [(-3, "lower"), (3, "higher"), (-0.3, None)])
def test_the_reading_gives_each_slope_its_direction_and_intervals(slope, word):
    random = np.random.default_rng(2)
    rows = pd.DataFrame(random.normal(size=(40, 2)), columns=["a", "b"])
    rows["y"] = slope * rows.a - 5 * rows.b + random.normal(size=40)
    rows.to_csv("t.csv", index=False)
    reading = explore.choose("t.csv", y="y", x=["a", "b"]).study().reading().split("\n\n")
    design = sm.add_constant(rows[["a", "b"]])
    peer = sm.OLS(rows.y, design).fit(cov_type="HC3", use_t=True)
    for name, direction in (("a", word), ("b", "lower")):
        (sentence,) = (text for text in reading if f"“{name}” is 1 higher" in text)
        size, said = re.search(r"on average (\S+) (\w+)", sentence).groups()
        assert float(size) == pytest.approx(abs(peer.params[name]), rel=1e-3)
        assert direction in (said, None) and "held still" in sentence
        assert numbers_in(sentence)[3:5] == pytest.approx([*peer.conf_int().loc[name]], rel=1e-3)
        assert ("includes 0" in sentence) == (direction is None)
    (sentence,) = (text for text in reading if "prediction interval" in text)
    ends = sm.OLS(rows.y, design).fit().get_prediction([*design.mean()]).conf_int(obs=True)[0]
    assert numbers_in(sentence)[-2:] == pytest.approx(ends, rel=1e-3)


def test_a_step_suits_the_range_of_its_input():
    random = np.random.default_rng(0)
    table = pd.DataFrame({"x": random.uniform(0.02, 0.1, 60)})
    table["y"] = np.exp(8 * table.x + random.normal(0, 0.05, 60))
    slope = np.polyfit(table.x, np.log(table.y), 1)[0]
    wanted = f"“x” is 0.01 higher, “y” is typically {100 * np.expm1(slope / 100):.4g}% higher"
    assert wanted in study(table, log=True).reading()
    power = np.polyfit(np.log(table.x), np.log(table.y), 1)[0]
    wanted = f"“x” is 10% higher, “y” is typically {100 * (1.1**power - 1):.4g}% higher"
    assert wanted in study(table, log=True, log_x=("x",)).reading()


def test_the_aim_changes_what_comes_first_and_what_is_warned_of():
    found = study(broken(0)["overlap"], x=["x", "inches"])
    to_predict, to_explain = (found.changed(aim=aim).reading() for aim in ("predict", "explain"))
    assert to_predict.index("RMSE") < to_predict.index("Where") and "leak" in to_predict
    assert to_explain.index("Where") < to_explain.index("RMSE")
    assert "mediator" in to_explain and "collider" in to_explain
