"""A study of any ordinary columns, against statsmodels and by simulation."""

import html.parser
import re
from pathlib import Path
from statistics import NormalDist

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy.signal import lfilter

from bestfit.reader import dates
from bestfit.study import Source, Study
from helpers import explore, load, ols
from tests.harness import coverage
from tests.harness.oracles import numbers_in

FLATS = Path(__file__).parents[1] / "inputs" / "flats.xlsx"
AMES, PENGUINS = load("ames"), load("penguins")
pytestmark = pytest.mark.usefixtures("elsewhere")


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def study(table, y="y", x=("x",), **options):
    return Study(pd.DataFrame(table), y, x, Source(), **options)


def test_a_category_reverses_the_penguins_slope():
    alone = explore.choose(PENGUINS, "bill_depth", "bill_length").study()
    both = explore.choose(PENGUINS, "bill_depth", ["bill_length", "species"]).study()
    peer = smf.ols("bill_depth ~ bill_length + species", PENGUINS).fit(cov_type="HC3", use_t=True)
    wanted = pd.concat([peer.params, peer.conf_int()], axis=1).iloc[[3, 1, 2]]
    assert alone.effects.estimate.tolist() == pytest.approx([-0.0850], abs=5e-5)
    assert both.effects.to_numpy() == pytest.approx(wanted.to_numpy())
    assert "“species” is “Gentoo” rather than “Adelie”" in both.reading()
    plot = both.scatter()
    assert [len(c.get_offsets()) for c in plot.figure.axes[0].collections] == [151, 68, 123]
    assert "coloured by species" in plot.alt


def test_the_flats():
    inputs = ["Area (m²)", "Rooms", "Balcony", "District"]
    found = explore.choose(FLATS, "Rent", inputs).study()
    assert (len(found.y), found.fit.r2) == (57, pytest.approx(0.983626, abs=1e-6))
    assert found.effects.estimate["Rooms"] == pytest.approx(42.183745)
    more = explore.choose(FLATS, "Rent", [*inputs, "Lift", "Listed"]).study()
    assert "“Lift” is “yes” rather than “no”" in more.reading()
    assert "“Listed” is 1 month later" in more.reading() and "Newey–West" in more.reading()


@pytest.mark.parametrize(
    "options",
    [
        {"path": FLATS, "y": "Rent", "x": ["Area (m²)", "District", "Lift", "Listed"], "log": True},
        {"x": ["Year built", "Neighbourhood"], "missing": np.array([1978])},
        {"path": PENGUINS, "y": "mass", "x": ["sex", "species"]},
    ],
)
@pytest.mark.filterwarnings("ignore:The design matrix")
def test_the_snippet_repeats_the_effects(options):
    found, names = explore.choose(**options).study(), {"PENGUINS": PENGUINS}
    exec(found.snippet(), names)
    pd.testing.assert_frame_equal(names["effects"], found.effects, check_index_type=False)


def test_a_logged_y_is_read_in_percentages():
    found = study(AMES, "price", ["central_air"], log=True)
    means = np.log(AMES.price).groupby(AMES.central_air).mean()
    percent = 100 * np.exp(means["Y"] - means["N"]) - 100
    assert f"typically {percent:.4g}% higher" in found.reading()
    assert found.predict({"central_air": True}).estimate == pytest.approx(np.exp(means["Y"]))
    with pytest.raises(ValueError, match="above 0"):
        study(AMES, "fireplaces", ["area"], log=True)


DAYS = pd.to_datetime(["2021-03-01", "2021-03-04", "2021-04-10", "2021-05-15", "2022-01-21"])


@pytest.mark.parametrize(
    "form",
    ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%m/%d/%y", "%Y/%m/%d", "%d %B %Y",
     "%b %d, %Y", "%d-%b-%y", "%Y-%m-%dT%H:%M:%SZ", "%d/%m/%Y %H:%M", "%a, %d %b %Y"],
)  # fmt: skip
def test_dates_in_their_usual_spellings(form):
    table = pd.DataFrame({"d": [*DAYS.strftime(form), None]})
    assert dates(table, "d").tolist() == [*DAYS, pd.NaT]


@pytest.mark.parametrize(
    "cells",
    [["2021-01", "2021-04", "2022-07"], [202101, 202104, 202207], ["Jan-21", "Apr-21", "Jul-22"],
     ["2021Q1", "2021 Q2", "Q3 2022"], ["1/2021", "04/2021", "July 2022"],
     [20210101, 20210401, 20220701], pd.PeriodIndex(["2021-01", "2021-04", "2022-07"], freq="M")],
)  # fmt: skip
def test_months_and_quarters(cells):
    wanted = pd.to_datetime(["2021-01-01", "2021-04-01", "2022-07-01"])
    assert dates(pd.DataFrame({"d": cells}), "d").tolist() == [*wanted]


@pytest.mark.parametrize(
    ("step", "unit", "days"), [(3, "day", 1), (60, "month", 30.4375), (400, "year", 365.25)]
)
def test_the_slope_is_in_a_unit_that_suits_the_span(step, unit, days):
    when = pd.Timestamp("2001-01-01") + pd.to_timedelta(step * np.arange(8), "D")
    found = study({"x": when.date, "y": 2.0 * step * np.arange(8)})
    assert f"1 {unit} later" in found.reading()
    assert found.effects.estimate["x"] == pytest.approx(2 * days)


def test_it_asks_only_when_day_and_month_could_be_either_way():
    table = pd.DataFrame({"d": [f"0{n}/02/2020" for n in range(1, 7)], "y": [1.0, 2, 3, 4, 5, 7]})
    chooser = explore.choose(table)
    assert "day or the month first" in chooser.frame().problem
    assert chooser.controls["dates"].options
    for order, unit in (("day first", "day"), ("month first", "day")):
        chooser.dates = order
        span = np.ptp(chooser.study().X.d)
        assert (span, chooser.study().terms[0].unit) == (5 if order[0] == "d" else 152, unit)
    assert not explore.choose(PENGUINS).controls["dates"].options


@pytest.mark.parametrize(
    ("cells", "says"),
    [
        (["1", "2", "1", "2", "oops", "1"], "oops"),
        (["2020-01-01"] * 5 + ["soon"], "'soon', which is not a date"),
        (["13/01/2020", "01/13/2020"] * 3, "one way"),
        ([f"F{n}" for n in range(6)], "names or ids"),
        ([f"a very nice flat, no. {n}" for n in range(6)], "free text"),
    ],
)
def test_columns_that_are_no_input(cells, says):
    with pytest.raises(ValueError, match=says):
        study({"x": cells, "y": [1, 2, 3, 5, 8, 13]})


def test_first_picks_pass_over_ids_text_and_empty_columns():
    columns = {"n": range(1, 7), "name": [*"abcdef"], "StudentID": [9, 4, 7, 12, 30, 2]}
    columns |= {"hours": [1, 3, 2, 5, 4, 4], "mark": [2, 5, 4, 9, 9, 7], "year": [2020, 2021] * 3}
    chooser = explore.choose(pd.DataFrame(columns | {"later": np.nan}))
    assert (chooser.y, chooser.x) == ("mark", ("hours",))


def test_spellings_of_one_level_are_one_level():
    found = study(
        {"x": ["North", "north ", "North", "South", "South", "South", "South"], "y": range(7)}
    )
    assert found.effects.estimate.to_dict() == {"x: North": pytest.approx(1 - 4.5)}


def test_a_level_seen_once_gets_no_interval_and_spoils_no_other():
    rows = PENGUINS.dropna().assign(species=lambda t: t.species.mask(t.index == 0, "King"))
    effects = study(rows, "mass", ["species"]).effects
    peer = smf.ols("mass ~ species", rows[1:]).fit(cov_type="HC3", use_t=True).conf_int()
    assert effects.loc["species: King"].isna().tolist() == [False, True, True]
    assert effects[["low", "high"]].to_numpy()[:2] == pytest.approx(peer.to_numpy()[1:], rel=1e-4)


def test_intervals_hold_the_truth_on_77_row_samples_of_ames():
    assert coverage.on_ames(400) >= 0.9


@pytest.mark.parametrize(("rows", "link"), [(15, 0), (170, 0.6)])
def test_intervals_hold_the_truth_when_errors_are_linked_in_time(rows, link):
    assert 0.85 <= coverage.in_time(400, rows, link) < 1


def test_cross_validation_is_in_time_order_for_dates():
    x, y = np.arange(60), np.arange(60.0) ** 2
    found = study({"x": pd.date_range("2020", periods=60)[::-1], "y": y[::-1]}).scores
    ends = range(10, 60, 10)
    model = [y[e : e + 10] - np.polyval(np.polyfit(x[:e], y[:e], 1), x[e : e + 10]) for e in ends]
    baseline = [y[e : e + 10] - y[:e].mean() for e in ends]
    wanted = np.sqrt([np.mean(np.square(model)), np.mean(np.square(baseline))])
    assert [found.model, found.baseline] == pytest.approx(wanted)


def test_cross_validation_sees_through_useless_inputs():
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 16))).add_prefix("x")
    assert "no better than the baseline" in study(table, "x0", [*table][1:]).reading()


def broken(seed):
    random = np.random.default_rng(seed)
    x, noise = random.uniform(1, 10, 150), random.normal(size=150)
    return {
        "": {"x": x, "y": x + noise},
        "curve": {"x": x, "y": 0.3 * (x - 5) ** 2 + noise},
        "fan": {"x": x, "y": 3 * x + x * noise},
        "linked errors": {"x": x, "y": x + lfilter([1], [1, -0.7], noise)},
        "overlap": {"x": x, "inches": (x / 2.54).round(1), "y": x + noise},
        "one row": {"x": [*x, 60], "y": [*(x + noise), 30]},
    }


@pytest.mark.parametrize("sign", broken(0))
def test_each_check_finds_its_sign_and_healthy_data_passes(sign):
    tables = [broken(seed)[sign] for seed in range(40)]
    found = [study(table, x=[n for n in table if n != "y"]).checks for table in tables]
    assert np.mean([sign in checks if sign else not checks for checks in found]) >= 0.9


def test_overlapping_inputs_are_not_said_to_be_unrelated():
    reading = study(broken(0)["overlap"], x=["x", "inches"]).reading()
    assert "adds little beyond “x”" in reading and "no relation" not in reading


def test_rows_are_numbered_as_the_spreadsheet_numbers_them():
    rows = [f"{x},{x + x % 2}" for x in range(12)]
    Path("t.csv").write_text("\n".join(["Title", "", "x,y", "1,", "", *rows, "40,0"]))
    found = explore.choose("t.csv", "y", "x").study()
    assert "row 4 " in found.rows() and "row 18 " in found.reading()
    assert "row 18" in repr(explore.diagnostics(found.fit))


def test_predict():
    found = study(PENGUINS, "bill_depth", ["bill_length", "species"])
    case = {"bill_length": 45, "species": "Gentoo"}
    peer = smf.ols("bill_depth ~ bill_length + species", PENGUINS).fit()
    wanted = peer.get_prediction(pd.DataFrame([case])).conf_int(obs=True)[0]
    said = found.predict(case)
    assert [said.low, said.high] == pytest.approx(wanted) and not said.outside
    assert numbers_in(said)[-2:] == pytest.approx(wanted, rel=1e-3)
    assert "outside the data" in found.predict(case | {"bill_length": 90})
    for wrong, says in [
        (case | {"species": "King"}, "'Adelie', 'Chinstrap', 'Gentoo'"),
        ({"species": "Gentoo"}, "bill_length"),
        (case | {"bill_length": "long"}, "needs a number"),
        (45, "a value for each input"),
    ]:
        with pytest.raises(ValueError, match=says):
            found.predict(wrong)


def test_under_a_fan_the_prediction_interval_follows_the_spread():
    found = study(broken(0)["fan"])
    for x in (2, 9):
        said = found.predict({"x": x})
        assert (said.high - said.low) / 2 == pytest.approx(1.96 * x, rel=0.35)


@pytest.mark.parametrize("gap", [0, 20])
def test_a_prediction_interval_holds_in_the_noisy_group_and_in_the_quiet_one(gap):
    random, held = np.random.default_rng(3), {"quiet": [], "noisy": []}
    for _ in range(15):
        x, noisy = random.uniform(0, 10, 120), np.arange(120) % 3 == 0
        y = x + gap * noisy + random.normal(0, np.where(noisy, 5, 1))
        table = pd.DataFrame({"x": x, "kind": np.where(noisy, "noisy", "quiet"), "y": y})
        found = study(table, x=["x", "kind"])
        assert {"fan", "uneven groups"} & {*found.checks}
        for kind, mean, sd in [("quiet", 5, 1), ("noisy", 5 + gap, 5)]:
            said, truth = found.predict({"x": 5, "kind": kind}), NormalDist(mean, sd)
            held[kind].append(truth.cdf(said.high) - truth.cdf(said.low))
    assert [np.mean(shares) for shares in held.values()] == pytest.approx([0.95] * 2, abs=0.03)


def test_inputs_that_overlap_and_are_both_needed_are_not_said_to_add_little():
    size, profit, luck = np.random.default_rng(4).normal(size=(3, 100))
    table = pd.DataFrame({"income": 10 * size + profit, "x": 10 * size, "y": profit + luck / 10})
    found = study(table, x=["income", "x"])
    assert "overlap" in found.checks and "adds little" not in found.reading()


def test_the_report_is_whole_keeps_text_as_text_and_overwrites_nothing():
    name = "<script>$x^$</script>"
    table = pd.DataFrame(
        {name: ["<i>a", "_b"] * 6, "x": [*range(11), None], "y": np.arange(12) ** 2}
    )
    Path("mine.html").write_text("my essay")
    found = study(table, x=["x", name])
    path = found.report("mine.html")
    assert (path.name, Path("mine.html").read_text()) == ("mine (2).html", "my essay")
    assert found.report("mine.html") == path

    tags, parser, page = [], html.parser.HTMLParser(), path.read_text(encoding="utf-8")
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page)
    assert not {"script", "i", "link"} & {tag for tag, _ in tags}
    images = [attributes for tag, attributes in tags if tag == "img"]
    assert len(images) == 2 and all(i["src"].startswith("data:") and i["alt"] for i in images)
    assert len(re.findall("<h2>", page)) == 8 and "1 left out" in page


def test_ols_gives_the_way_forward_for_text_and_dates():
    for column in (PENGUINS.species, pd.Series(pd.date_range("2020", periods=344))):
        with pytest.raises(ValueError, match=r"explore\.choose"):
            ols(column, range(344))
