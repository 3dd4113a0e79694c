"""Every field of `Choices` is an argument, a trait and a control, and advice is one click away."""

import inspect
from dataclasses import fields
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from bestfit.study.choices import Choices
from helpers import explore
from tests.harness.oracles import ROOT
from tests.harness.studies import PENGUINS

from .clicks import buttons, click

CURVED = ROOT / "tests/inputs/curved_yield.csv"
PICKS = {
    "log": True,
    "log_x": ("bill_length",),
    "curve": ("bill_length",),
    "categories": ("code",),
    "slope_for_each": {"bill_length": "species"},
    "reference": {"species": "Gentoo"},
    "cluster": False,
    "leave_out": (0, 5),
    "dates": "day first",
    "aim": "explain",
}


def penguins(**picks):
    table = PENGUINS.assign(code=np.arange(len(PENGUINS)) % 3)
    return explore.choose(table, "bill_depth", ["bill_length", "species", "code"], **picks)


def test_no_field_is_forgotten():
    names = {field.name for field in fields(Choices)}
    assert names == {"y", "x", *PICKS}
    assert names <= {*inspect.signature(explore.choose).parameters}
    controls = penguins().controls
    assert {name for name in names if not controls[name].folded} == {"y", "x"}


@pytest.mark.parametrize("name", PICKS)
def test_an_argument_and_a_trait_both_reach_the_study(name):
    by_argument, by_trait = penguins(**{name: PICKS[name]}), penguins()
    setattr(by_trait, name, PICKS[name])
    for chooser in (by_argument, by_trait):
        assert getattr(chooser, name) == getattr(chooser.study().choices, name) == PICKS[name]
        assert f"In use: {name}=" in repr(chooser)


def test_the_menus_and_the_box_of_rows():
    chooser = penguins()
    for name, value in [
        ("slope_for_each", ["bill_length", "one for each species"]),
        ("reference", ["species", "Gentoo"]),
        ("cluster", ["", "(nothing: rows are separate)"]),
        ("aim", ["", "to explain an effect"]),
        ("leave_out", " 0,5, "),
    ]:
        chooser.controls[name].receive(chooser, "set", value)
        assert getattr(chooser.study().choices, name) == PICKS[name]
    chooser.controls["reference"].receive(chooser, "set", ["species", "(the most common)"])
    assert chooser.reference == {}
    chooser.controls["leave_out"].receive(chooser, "set", "seven")
    assert "no row seven" in chooser.frame().problem


@pytest.mark.parametrize(
    "wrong", [{"aim": "win"}, {"slope_for_each": ["a"]}, {"curve": True}, {"cluster": True}]
)
def test_a_wrong_argument_gets_an_example(wrong):
    with pytest.raises(ValueError, match=f"Write {next(iter(wrong))}="):
        penguins(**wrong)


def test_unticking_an_input_takes_its_picks_away():
    chooser = penguins(**PICKS)
    chooser.x = ["code"]
    assert chooser.study().choices.categories == ("code",)
    assert not (chooser.curve or chooser.log_x or chooser.slope_for_each or chooser.reference)


def test_a_remedy_and_its_undo():
    chooser = explore.choose(CURVED, "Yield", ["Nitrogen", "Rain"])
    straight = chooser.study()
    label = next(r.label for f in straight.findings for r in f.remedies if "curve" in r.changes)
    click(chooser, label)
    expected = smf.ols("Yield ~ Nitrogen + I(Nitrogen**2) + Rain", pd.read_csv(CURVED)).fit()
    assert chooser.study().fit.r2 == pytest.approx(expected.rsquared)
    assert chooser.study().tried == [straight.choices] and label not in buttons(chooser)
    chooser.aim = "predict"
    click(chooser, f"Undo: {label}")
    assert (chooser.curve, chooser.aim) == ((), "predict")
    assert [model.curve for model in chooser.study().tried] == [("Nitrogen",)]


@pytest.mark.parametrize("as_frame", [False, True])
def test_a_question_has_a_button_for_each_answer(as_frame):
    x = np.arange(40.0)
    y = np.where(x % 10 == 3, -999, 2 * x + x % 3)
    table = pd.DataFrame({"x": x, "y": y})
    table.to_csv("t.csv", index=False)
    chooser = explore.choose(table if as_frame else Path("t.csv"), "y", "x")
    with pytest.raises(ValueError, match="999") as asked:
        chooser.study()
    assert buttons(chooser) == [remedy.label for remedy in asked.value.remedies]
    label = next(r.label for r in asked.value.remedies if "missing_in" in r.changes)
    click(chooser, label)
    assert chooser.study().fit.slope == pytest.approx(np.polyfit(x[y >= 0], y[y >= 0], 1)[0])
    click(chooser, f"Undo: {label}")
    assert label in buttons(chooser)


def test_ticking_through_columns_adds_no_models():
    chooser = explore.choose(PENGUINS, "bill_depth", "bill_length")
    first = chooser.study().choices
    for x in (["species"], ["species", "bill_length"], ["bill_length", "species"]):
        chooser.x = x
    assert chooser.study().tried == [first]
    chooser.x, chooser.aim = ["species", "bill_length"], "predict"
    assert chooser.study().tried == [first]


def test_columns_on_two_levels_get_a_sentence():
    table = PENGUINS.groupby("species").agg({"bill_depth": ["mean", "max"]})
    with pytest.raises(ValueError, match="several levels"):
        explore.choose(table)
