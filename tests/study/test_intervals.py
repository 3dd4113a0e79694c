"""Intervals when rows share something: against statsmodels, and by simulation."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from bestfit.study import Choices, Source
from bestfit.study.model import Model
from helpers import EXAMPLE, load, read_table
from tests.harness import coverage

PANEL = Path(__file__).parents[1] / "inputs" / "panel_dates.csv"


def simulated(case, shuffle=0, **choices):
    table, inputs, _ = coverage.CASES[case](np.random.default_rng(1))
    table = table.sample(frac=1, random_state=shuffle)
    return Model(table, Choices("y", inputs, **choices), Source())


def test_shops_are_found_though_their_column_is_not_ticked():
    found = Model(read_table(PANEL), Choices("Sales", ("Month", "Rent")), Source())
    assert found.effects.loc["Rent", ["low", "high"]].round(2).tolist() == [-6.94, 12.86]
    assert (found.clusters.name, found.scores.folds) == ("Shop", "clusters")
    assert found.changed(cluster=False).clusters is None


@pytest.mark.parametrize(
    ("case", "method"),
    [
        ("healthy, 120 rows, 4 idle columns", "HC3"),
        ("20 of 5, no naming column", "cluster"),
        ("panel, shared shocks", "cluster"),
        ("trend, 60 rows, link 0", "Newey–West"),
    ],
)
def test_standard_errors_are_those_of_statsmodels_in_any_order_of_rows(case, method):
    found, again = simulated(case), simulated(case, shuffle=1)
    peer = smf.ols(found.formula, found.frame).fit(**found.covariance)
    assert found.uncertainty.method == method
    errors = [interval.standard_error for interval in found.intervals.values()]
    assert errors == pytest.approx(peer.bse.to_numpy()[1:], rel=1e-5)
    assert again.effects.to_numpy() == pytest.approx(found.effects.to_numpy())
    assert again.scores.model == pytest.approx(found.scores.model)


def test_tied_dates_sorted_by_y_are_healthy():
    table = coverage.healthy(np.random.default_rng(0), 120)[0]
    table["day"] = pd.date_range("2020", periods=12).repeat(10)
    found = Model(table.sort_values("y"), Choices("y", ("x", "day")), Source())
    peer = smf.ols("y ~ x + I(day.dt.day)", table).fit(cov_type="HC3", use_t=True)
    assert found.effects[["low", "high"]].to_numpy() == pytest.approx(
        peer.conf_int()[1:].to_numpy()
    )
    assert not found.notes


def test_a_shared_trend_has_no_interval_until_time_is_added():
    found = simulated("rising series, year unticked")
    reason = found.intervals["x"].withheld
    assert reason.name == "shared trend" and np.isnan(found.effects.low["x"])
    mended = found.changed(**reason.remedies[0].changes).intervals["x"]
    assert mended.low < 0 < mended.high


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ("4 shops of 20", "few clusters"),
        ("random walks, 100 rows", "wandering"),
        ("running totals, no time column", "running totals"),
        ("level of 2", "few rows"),
    ],
)
def test_a_withheld_interval_has_its_reason(case, reason):
    found = simulated(case)
    assert found.effects.iloc[0].isna().tolist() == [False, True, True]
    assert reason in [note.name for note in found.notes]


@pytest.mark.parametrize(
    ("table", "y", "x", "category"),
    [
        (load("penguins"), "bill_depth", "bill_length", "species"),
        (load("ames"), "price", "area", "neighbourhood"),
        (load("ames"), "price", "year_built", "neighbourhood"),
        (read_table(EXAMPLE), "Sale price", "Living area (sq ft)", "Neighbourhood"),
    ],
)
def test_a_category_that_matters_is_offered_as_an_input(table, y, x, category):
    found = Model(table, Choices(y, (x,)), Source())
    assert found.uncertainty.method == "HC3" and found.effects.notna().all(axis=None)
    assert found.notes[0].remedies[0].changes == {"x": (x, category)}


@pytest.mark.slow
@pytest.mark.parametrize(
    "case",
    [
        "Ames, 77 rows",
        "12 shops of 12",
        "trend, 60 rows, link 0.6",
        "level of 3, thrice the spread",
    ],
)
def test_intervals_seldom_miss(case):
    shares = coverage.measure(coverage.CASES[case], 150)
    assert shares["missed"] <= 0.1 and shares["held"] > 0.6


@pytest.mark.slow
def test_healthy_data_seldom_raises_an_alarm():
    assert (
        coverage.measure(coverage.CASES["healthy, 30 rows, 4 idle columns"], 200)["alarmed"] <= 0.05
    )
