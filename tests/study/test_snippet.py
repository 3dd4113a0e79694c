"""The snippet's code gives the study's numbers."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from bestfit.study import Source, Study
from bestfit.study.choices import Choices
from helpers import read_table
from tests.harness.studies import FLATS, ODD, PENGUINS, assert_same_fit, broken, odd_table, study

INPUTS = Path(__file__).parents[1] / "inputs"


def from_file(path, y, x, **choices):
    return Study(read_table(path), Choices(y, tuple(x), **choices), Source(Path(path)))


@pytest.mark.parametrize(
    ("path", "y", "x", "choices"),
    [
        (FLATS, "Rent", ["Area (m²)", "District", "Lift", "Listed"], {"log": True}),
        ("curved_yield.csv", "Yield", ["Nitrogen"], {"curve": ["Nitrogen"], "leave_out": [5]}),
        ("coded_groups.csv", "Sales", ["Region"], {"categories": ["Region"]}),
        ("panel_dates.csv", "Sales", ["Month", "Rent"], {"log_x": ["Rent"]}),
        (
            "crossing_lines.csv",
            "Salary",
            ["Experience", "Sector"],
            {"slope_for_each": {"Experience": "Sector"}},
        ),
    ],
)
def test_the_snippet_repeats_the_fit(path, y, x, choices):
    assert_same_fit(from_file(INPUTS / path, y, x, **choices))


def test_the_snippet_repeats_errors_that_are_linked_in_time():
    table = pd.DataFrame(broken(0)["linked errors"]).assign(year=range(1870, 2020))
    table = table.sample(frac=1, random_state=0)
    assert_same_fit(study(table), table=table)


@pytest.mark.parametrize("saved_with", [{}, {"sep": ";", "decimal": ","}])
def test_odd_names_stay_text(saved_with):
    odd_table().to_csv("it's.csv", index=False, **saved_with)
    assert_same_fit(from_file("it's.csv", ODD[2], ODD[:2]))


def test_the_snippet_stops_if_its_table_is_not_the_one_studied():
    gentoo = PENGUINS[PENGUINS.species == "Gentoo"]
    found = study(gentoo, "bill_depth", ["bill_length"])
    assert_same_fit(found, table=gentoo)
    with pytest.raises(AssertionError, match="not the rows of the study"):
        exec(found.snippet(), {"table": PENGUINS})


def test_the_snippet_keeps_the_square_of_a_very_large_input():
    table = pd.DataFrame(broken(0)["curve"]) * [1e7, 1]
    names = {"table": table}
    exec(study(table, curve=("x",)).snippet(), names)
    wanted = np.polynomial.Polynomial.fit(table.x, table.y, 2)(table.x)
    assert np.asarray(names["study_fit"].fittedvalues) == pytest.approx(np.asarray(wanted))
