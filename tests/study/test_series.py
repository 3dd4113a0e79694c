"""Series in time: drifts, plain curves, growth curves and times in several columns."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from statsmodels.datasets import longley, macrodata

from tests.harness import coverage
from tests.harness.studies import PENGUINS, assert_same_fit, study


def by_name(found):
    return {finding.name: finding for finding in found.findings}


@pytest.mark.parametrize("case", ["random walks, 100 rows", "running totals, week ticked"])
@pytest.mark.parametrize("seed", range(3))
def test_series_that_wander_get_no_advice_on_shape(case, seed):
    table, inputs, _ = coverage.CASES[case](np.random.default_rng(seed))
    found = study(table, x=inputs)
    assert {*by_name(found)} <= {"wandering", "running totals"}
    assert ".diff()" in found.reading() and "a curve," not in found.reading().split("Checked")[1]
    assert ".diff()" not in " ".join(finding.text for finding in found.findings)


@pytest.mark.parametrize("noise", [0.5, 8])
def test_a_plain_curve_in_a_date_is_called_a_curve(noise):
    steps = np.arange(60)
    y = 0.05 * (steps - 20) ** 2 + np.random.default_rng(0).normal(0, noise, 60)
    found = study({"day": pd.date_range("2020", periods=60), "y": y}, x=["day"])
    assert "random walk" not in found.reading()
    mended = found.changed(**found.findings[0].remedies[0].changes)
    assert mended.choices.curve == ("day",) and not mended.findings


def test_a_growth_curve_that_all_units_follow_keeps_its_clustered_interval():
    random = np.random.default_rng(0)
    unit, week = np.repeat(np.arange(40), 10), np.tile(np.arange(10), 40)
    y = 5 * week + week**2 + random.normal(0, 8, 40)[unit] + random.normal(0, 5, 400)
    table = pd.DataFrame({"Animal": [f"a{code}" for code in unit], "Week": week, "y": y})
    peer = smf.ols("y ~ Week", table).fit(cov_type="cluster", cov_kwds={"groups": unit}, use_t=True)
    ends = study(table, x=["Week"]).effects.loc["Week", ["low", "high"]]
    assert ends.tolist() == pytest.approx(peer.conf_int().loc["Week"].tolist(), rel=0.02)


def test_time_is_never_unticked_for_an_overlap():
    found = study(longley.load_pandas().data, "TOTEMP", ["GNP", "UNEMP", "YEAR"])
    assert "Keep “YEAR”" in found.reading() and "Fit without" not in found.reading()


def test_two_growing_series_are_no_copy_but_a_share_of_one_is():
    table = macrodata.load_pandas().data.assign(tax=lambda rows: (0.2 * rows.realcons).round())
    assert "near copy" not in by_name(study(table, "realcons", ["realdpi"]))
    assert "near copy" in by_name(study(table, "realcons", ["tax"]))


@pytest.mark.parametrize("parts", [["year", "month"], ["month", "day"], ["year", "month", "day"]])
def test_the_snippet_repeats_a_time_that_is_in_several_columns(parts):
    when = pd.date_range("2020-07" if "year" in parts else "2020", periods=300, freq="D")
    if "day" not in parts:
        when = pd.date_range("1990", periods=300, freq="MS")
    random = np.random.default_rng(0)
    table = pd.DataFrame({part: getattr(when, part) for part in parts})
    table = table.assign(x=random.normal(size=300), y=coverage.linked(random, 300, 0.6))
    found = study(table)
    assert found.time.codes.tolist() == list(range(300))
    assert_same_fit(found, table=table)


@pytest.mark.parametrize("names", [{}, {"table": pd.DataFrame({"other": [1]})}])
def test_the_snippet_asks_for_a_table_that_has_no_name(names):
    with pytest.raises(AssertionError, match="the DataFrame that you gave to choose"):
        exec(study(PENGUINS, "bill_depth", ["bill_length"]).snippet(), names)


def test_a_slope_that_reverses_inside_groups_is_named():
    assert "Simpson's paradox" in study(PENGUINS, "bill_depth", ["bill_length"]).reading()


def test_a_typical_whole_number_is_whole():
    assert study({"x": [1, 2, 3, 4] * 3, "y": np.arange(12) ** 2}).typical() == {"x": 2}


def test_a_few_units_measured_at_the_same_ages_are_clustered():
    tree, age = np.repeat(np.arange(6), 5), np.tile([10, 45, 70, 120, 150], 6)
    random = np.random.default_rng(0)
    y = random.normal(1, 0.3, 6)[tree] * age + random.normal(size=30)
    assert study({"Tree": tree + 1, "age": age, "y": y}, x=["age"]).clusters.name == "Tree"
