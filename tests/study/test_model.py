"""Choices as a formula: its columns, its refusals, and its folds."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from bestfit.reader import read_table
from bestfit.reader.questions import Question
from bestfit.study import Choices, Source
from bestfit.study.cross_validation import cross_validate
from bestfit.study.model import Model
from helpers import load

PENGUINS = load("penguins")


def model(table=PENGUINS, y="mass", x=("bill_length", "species"), **choices):
    table = pd.DataFrame(table) if isinstance(table, dict) else table
    return Model(table, Choices(y, x, **choices), Source())


def test_every_choice_at_once_is_the_formula_that_a_student_would_write():
    found = model(
        x=["bill_length", "species", "flipper_length"],
        log=True,
        log_x=["bill_length"],
        curve=["flipper_length"],
        slope_for_each={"bill_length": "species"},
        reference={"species": "gentoo"},
    )
    by_hand = "np.log(bill_length) * C(species, Treatment('Gentoo'))"
    peer = smf.ols(f"np.log(mass) ~ {by_hand} + flipper_length + I(flipper_length**2)", PENGUINS)
    peer = peer.fit(cov_type="HC3", use_t=True)
    assert [*found.X] == [
        "log(bill_length)",
        "species: Adelie",
        "species: Chinstrap",
        "flipper_length",
        "flipper_length²",
        "log(bill_length) × species: Adelie",
        "log(bill_length) × species: Chinstrap",
    ]
    wanted = peer.conf_int().to_numpy()[[3, 1, 2, 6, 7, 4, 5]]
    assert found.effects[["low", "high"]].to_numpy() == pytest.approx(wanted, rel=1e-5)
    own = smf.ols(found.formula, found.frame).fit(**found.covariance)
    assert own.bse.to_numpy() == pytest.approx(peer.bse.to_numpy(), rel=1e-5)

    case = {"bill_length": 40.0, "species": "Adelie", "flipper_length": 190.0}
    ends = peer.predict(pd.DataFrame([case, case | {"flipper_length": 200.0}]))
    assert found.fit.predict(found.columns(case))[0] == pytest.approx(ends[0])
    assert found.change(case, {"flipper_length": 200.0}).estimate == pytest.approx(ends.diff()[1])
    slope = found.contrast({"log(bill_length)": 1, "log(bill_length) × species: Adelie": 1})
    wanted = peer.t_test([0, 0, 0, 1, 1, 0, 0, 0]).conf_int()[0]
    assert [slope.low, slope.high] == pytest.approx(wanted, rel=1e-5)


@pytest.mark.parametrize("name", ["1/0", "np", "C", "class", "a`b", "価格", "y ", "I(y)", "2nd"])
def test_a_name_is_never_evaluated(name):
    x = np.array([1.0, 2, 4, 8, 9, 12])
    table = {name: x, "y": 3 * np.log(x) + [0, 1] * 3, "'": ["{1/0}", "b]"] * 3}
    found = model(table, "y", [name, "'"], log_x=[name], reference={"'": "{1/0}"})
    assert found.effects.estimate.to_dict() == pytest.approx({f"log({name})": 3, "': b]": 1})


def test_codes_with_a_gap_are_levels_without_a_decimal_point():
    table = {"zone": [1, 1, 1, 2, 2, 3, 3, None], "y": [1, 2, 3, 6, 8, 0, 2, 5]}
    found = model(table, "y", ["zone"], categories=["zone"], reference={"zone": 2})
    assert found.effects.estimate.to_dict() == pytest.approx({"zone: 1": -5, "zone: 3": -6})


@pytest.mark.parametrize(
    ("choices", "says"),
    [
        ({"curve": ["sex"]}, "not an input"),
        ({"log_x": ["species"]}, "is a category"),
        ({"slope_for_each": ["species"]}, "number: category"),
        ({"reference": {"species": "King"}}, "no level 'King'"),
        ({"reference": {"bill_length": 40}}, "not a category"),
        ({"categories": ["bill_length"]}, "at most 50"),
        ({"cluster": "nest"}, "no column 'nest'"),
        ({"cluster": True}, "Name the column"),
        ({"leave_out": [9999]}, "no row 9999"),
        ({"dates": "backwards"}, "day first"),
        ({"log": ["bill_length"]}, "log_x"),
    ],
)
def test_a_bad_choice_is_refused(choices, says):
    with pytest.raises(ValueError, match=says):
        model(**choices)


def test_a_log_of_zero_offers_to_leave_out_the_row_by_its_name(tmp_path):
    (tmp_path / "t.csv").write_text("x,y\n1,2\n2,0\n3,8\n4,16\n5,32\n")
    from_file = read_table(tmp_path / "t.csv")
    labelled = pd.read_csv(tmp_path / "t.csv").set_axis([*"abcde"])
    for table, row in [(from_file, 3), (labelled, "b")]:
        with pytest.raises(Question) as asked:
            model(table, "y", ["x"], log=True)
        changes = asked.value.remedies[0].changes
        assert changes == {"leave_out": (row,)}
        assert model(table, "y", ["x"], log=True, **changes).fit.slope == pytest.approx(np.log(2))


@pytest.mark.parametrize(
    ("step", "unit", "slope"),
    [("5s", "second", 0.2), ("30s", "minute", 2), ("2h", "hour", 0.5), ("2D", "day", 0.5)],
)
def test_a_short_span_gets_a_short_unit(step, unit, slope):
    when = pd.date_range("2024-03-05 14:02", periods=20, freq=step)
    found = model({"when": when, "y": np.arange(20)}, "y", ["when"])
    assert (found.terms[0].unit, found.fit.slope) == (unit, pytest.approx(slope))
    assert when[0] < pd.Timestamp(found.typical()["when"]) < when[-1]


def test_models_are_scored_on_the_rows_that_they_share():
    plain, fuller = model(), model(x=["bill_length", "species", "sex"])
    together = cross_validate([plain, fuller], plain.lags)
    assert together[0].rows == together[1].rows == len(PENGUINS.dropna())
    assert together[0].baseline == together[1].baseline
    assert together[1].model < together[0].model


def test_folds_keep_a_cluster_together():
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(40, 2)), columns=["x", "y"]).assign(g=[*"abcde"] * 8)
    misses = [
        part.y - smf.ols("y ~ x", table[table.g != name]).fit().predict(part)
        for name, part in table.groupby("g")
    ]
    wanted = np.sqrt(np.mean(np.square(misses)))
    assert model(table, "y", ["x"], cluster="g").scores.model == pytest.approx(wanted)


def test_an_unticked_column_may_hold_anything():
    odd = PENGUINS.assign(tags=[[1, 2]] * len(PENGUINS), blank=None, date="01/02/2020")
    odd["endless"] = np.resize([np.inf, 1, 2, 3, 4, 5], len(odd))
    assert model(odd).effects.to_numpy() == pytest.approx(model().effects.to_numpy())


def test_clock_times_are_shown_without_a_date_and_may_pass_midnight():
    times = ["23:20", "23:40", "00:00", "00:20", "00:40"]
    found = model({"when": times, "y": [0, 20, 40, 60, 80]}, "y", ["when"])
    assert found.typical() == {"when": "00:00:00"}
    case = {"when": found.terms[0].accept("00:30")}
    assert found.fit.predict(found.columns(case))[0] == pytest.approx(70)
