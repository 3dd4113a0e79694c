"""The snippet's code gives the study's numbers."""

import ast

import numpy as np
import pandas as pd
import pytest

from helpers import explore
from tests.harness.oracles import digits, exact_fit
from tests.harness.studies import FLATS, ODD, PENGUINS, odd_table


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


@pytest.mark.parametrize("saved_with", [{}, {"sep": ";", "decimal": ","}])
def test_the_snippet_gives_the_same_numbers(saved_with, capsys):
    table = odd_table()
    table.to_csv("it's.csv", index=False, **saved_with)
    study = explore.choose("it's.csv", y=ODD[2], x=ODD[:2]).study()
    assert ("helpers" in study.snippet()) == bool(saved_with)
    exec(study.snippet(), {})
    slopes, intercept, r2 = (
        ast.literal_eval(line.split(" ", 1)[1]) for line in capsys.readouterr().out.splitlines()
    )
    rows = table.dropna()
    expected = exact_fit(rows[ODD[:2]], rows[ODD[2]])
    assert list(slopes) == ODD[:2]
    assert digits([intercept, *slopes.values()], expected) > 9
    assert digits([study.fit.intercept, *study.fit.slopes], expected) > 9
    assert r2 == pytest.approx(study.fit.r2)
