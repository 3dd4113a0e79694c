"""The warning signs, and the remedies that come with them."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from bestfit.reader.questions import Question
from tests.harness.oracles import numbers_in
from tests.harness.studies import AMES, PENGUINS, broken, study
from tests.study.healthy import healthy

INPUTS = Path(__file__).parents[1] / "inputs"


def findings(found):
    return {finding.name: finding for finding in found.findings}


def remedied(found, name):
    return found.changed(**findings(found)[name].remedies[0].changes)


def line(rows=80):
    random = np.random.default_rng(7)
    x = random.uniform(1, 10, rows)
    return pd.DataFrame({"x": x, "y": 50 + 5 * x + random.normal(0, 3, rows)})


@pytest.mark.parametrize("sign", ["curve", "fan", "overlap", "one row"])
def test_each_check_finds_its_sign(sign):
    tables = [broken(seed)[sign] for seed in range(10)]
    found = [study(table, x=[n for n in table if n != "y"]).checks for table in tables]
    assert np.mean([sign in checks for checks in found]) >= 0.9


def test_healthy_tables_get_an_alarm_at_most_one_time_in_twenty():
    alarms = [bool(study(table, x=x).findings) for table, x in map(healthy, range(200))]
    assert np.mean(alarms) <= 0.05


def test_errors_are_linked_by_time_and_never_by_the_order_of_the_file():
    table = pd.DataFrame(broken(0)["linked errors"])
    assert "linked errors" not in study(table).checks
    dated = table.assign(day=pd.date_range("2024-01-01", periods=150))
    assert "linked errors" in study(dated.sample(frac=1, random_state=0)).checks
    assert "too narrow" not in study(PENGUINS, "mass", ["flipper_length", "species"]).reading()


def test_a_curve_is_fitted_and_its_peak_is_given():
    table = pd.read_csv(INPUTS / "curved_yield.csv")
    first = study(table, "Yield", ["Nitrogen", "Rain"])
    assert len(findings(first)["curve"].remedies) == 1  # no log makes a peak
    found = remedied(first, "curve")
    peer = smf.ols("Yield ~ Nitrogen + I(Nitrogen ** 2) + Rain", table).fit()
    assert found.fit.r2 == pytest.approx(peer.rsquared) and not found.findings
    assert "highest where “Nitrogen” is about 136.3" in found.reading()
    across, up = found.scatter().figure.axes[0].lines[0].get_xydata().T
    cases = pd.DataFrame({"Nitrogen": across, "Rain": table.Rain.mean()})
    assert up == pytest.approx(peer.predict(cases).to_numpy())


def test_unlike_slopes_are_no_curve_and_each_group_gets_its_own():
    table = pd.read_csv(INPUTS / "crossing_lines.csv")
    first = study(table, "Salary", ["Experience", "Sector"])
    assert list(first.checks) == ["slopes differ"]
    found = remedied(first, "slopes differ")
    lines = found.scatter().figure.axes[0].lines
    for drawn, (sector, rows) in zip(lines, table.groupby("Sector"), strict=True):
        peer = smf.ols("Salary ~ Experience", rows).fit()
        (said,) = (p for p in found.reading().split("\n\n") if f"“{sector}” and “Exp" in p)
        assert numbers_in(said)[1] == pytest.approx(peer.params.iloc[1], rel=1e-3)
        assert np.polyfit(*drawn.get_xydata().T, 1)[::-1] == pytest.approx([*peer.params])


@pytest.mark.parametrize(("bend", "extra", "sign"), [(0, 2, "slopes differ"), (0.4, 0, "curve")])
def test_a_curve_and_unlike_slopes_are_told_apart_when_groups_differ_in_x(bend, extra, sign):
    random, late = np.random.default_rng(1), np.arange(300) % 2
    x = random.uniform(0, 6, 300) + 4 * late
    y = x + bend * x**2 + extra * late * x + random.normal(size=300)
    found = study({"x": x, "g": np.where(late, "b", "a"), "y": y}, x=["x", "g"])
    assert {*found.checks} & {"curve", "slopes differ"} == {sign}


def test_codes_for_groups_are_found_by_name_or_by_their_jumps():
    table = pd.read_csv(INPUTS / "coded_groups.csv")
    first = study(table, "Sales", ["Region"])
    assert list(first.checks) == ["codes"]
    peer = smf.ols("Sales ~ C(Region)", table).fit()
    assert remedied(first, "codes").fit.r2 == pytest.approx(peer.rsquared)
    x = np.arange(80) % 5
    assert "codes" in study({"x": x, "y": np.array([0, 90, 10, 70, 5])[x] + line().y}).checks


def test_ames_is_told_to_log_both_and_never_the_price_alone():
    (remedy,) = findings(study(AMES, "price", ["area"]))["fan"].remedies
    assert remedy.changes == {"log": True, "log_x": ("area",)}


def test_a_wild_value_is_named_by_its_label_and_is_no_fan():
    table = line().set_axis([f"r{i}" for i in range(80)])
    table.loc["r9", "y"] *= 10
    first = study(table)
    assert list(first.checks) == ["wild value"] and "row r9," in first.reading()
    peer = smf.ols("y ~ x", table.drop("r9")).fit()
    assert remedied(first, "wild value").fit.slope == pytest.approx(peer.params["x"])
    expected = peer.predict(table).loc["r9"]
    assert numbers_in(first.findings[0].text)[-1] == pytest.approx(expected, rel=1e-3)


def test_the_deciding_row_is_the_one_that_leave_out_takes():
    table = pd.DataFrame(broken(0)["one row"]).sample(frac=1, random_state=0)
    assert findings(study(table))["one row"].remedies[0].changes == {"leave_out": (150,)}


def test_a_near_copy_of_y_can_be_unticked():
    found = study(AMES.assign(tax=(AMES.price * 0.012).round()), "price", ["area", "tax"])
    assert remedied(found, "near copy").choices.x == ("area",)


def test_a_y_of_0_and_1_is_read_as_a_chance():
    table = line().assign(y=lambda rows: (rows.y > 75).astype(int))
    found, slope = study(table), smf.ols("y ~ x", table).fit().params["x"]
    assert f"{100 * slope:.4g} percentage points higher" in found.reading()
    assert "logistic regression" in found.checks["0 and 1"] and "fan" not in found.checks
    said = found.predict({"x": 9.9})
    assert said.estimate == 1 and "impossible for a chance" in said


@pytest.mark.parametrize(("grows", "word"), [(True, "larger"), (False, "smaller")])
@pytest.mark.parametrize("slope", [30, -30])
def test_a_fan_says_which_way_it_opens(slope, grows, word):
    random = np.random.default_rng(0)
    x = random.uniform(1, 10, 300)
    spread = x if grows == (slope > 0) else 11 - x
    said = study({"x": x, "y": 500 + slope * x + random.normal(0, spread)}).checks["fan"]
    assert f"the misses are {word} where the prediction is higher" in said


def test_a_wave_is_a_curve_that_no_square_mends():
    table = line(200).assign(y=lambda rows: rows.y - 5 * rows.x + 15 * np.sin(1.2 * rows.x))
    finding = findings(study(table))["curve"]
    assert not finding.remedies and "range of the input" in finding.advice


def test_groups_alone_make_no_fan():
    wide = np.arange(200) % 2
    y = np.random.default_rng(0).normal(10 * wide, 1 + 4 * wide)
    found = study({"x": np.where(wide, "wide", "narrow"), "y": y})
    assert list(found.checks) == ["uneven groups"] and "“wide”" in found.checks["uneven groups"]


def test_a_zero_that_has_no_log_can_be_left_out_and_the_reading_says_so():
    table = pd.read_csv(INPUTS / "zero_with_log.csv")
    with pytest.raises(Question) as asked:
        study(table, "Weight", ["Length"], log=True)
    found = study(table, "Weight", ["Length"], log=True, **asked.value.remedies[0].changes)
    peer = smf.ols("np.log(Weight) ~ Length", table[table.Weight > 0]).fit()
    assert found.fit.slope == pytest.approx(peer.params["Length"])
    assert f"left out by choice: row {table.Weight.idxmin()} " in found.reading()
