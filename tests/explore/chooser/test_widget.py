"""Uploads, paths and picks, and what the chooser says of bad ones."""

from unittest.mock import Mock

import numpy as np
import pandas as pd
import pytest

from bestfit.reader import MAX_BYTES
from helpers import explore
from tests.harness.explorers import upload
from tests.harness.studies import PENGUINS

from .clicks import notes


def test_it_asks_only_when_day_and_month_could_be_either_way():
    table = pd.DataFrame({"d": [f"0{n}/02/2020" for n in range(1, 7)], "y": [1.0, 2, 3, 4, 5, 7]})
    chooser = explore.choose(table)
    assert "day or the month first" in repr(chooser)
    assert chooser.controls["dates"].options
    for order, unit in (("day first", "day"), ("month first", "day")):
        chooser.dates = order
        span = np.ptp(chooser.study().X.d)
        assert (span, chooser.study().terms[0].unit) == (5 if order[0] == "d" else 152, unit)
    assert not explore.choose(PENGUINS).controls["dates"].options


def test_dates_may_have_the_year_first():
    table = pd.DataFrame({"d": [f"24-03-0{n}" for n in range(1, 7)], "y": [1.0, 2, 3, 4, 5, 7]})
    chooser = explore.choose(table, dates="year first")
    assert (np.ptp(chooser.study().X.d), chooser.study().terms[0].unit) == (5, "day")
    assert "year first" in chooser.controls["dates"].options
    with pytest.raises(ValueError, match="year first"):
        explore.choose(table, dates="backwards")


def test_the_equation_says_when_it_is_for_the_log_of_y():
    chooser = explore.choose()
    assert "for the log of" not in repr(chooser)
    chooser.log = True
    assert "ŷ and R² are for the log of “Sale price”" in repr(chooser)


def test_a_study_with_a_question_open_points_to_the_buttons(monkeypatch):
    monkeypatch.setattr("bestfit.explore.chooser.widget.display", Mock())
    table = pd.DataFrame({"d": [f"0{n}/02/2020" for n in range(1, 7)], "y": [1.0, 2, 3, 4, 5, 7]})
    chooser = explore.choose(table)
    with pytest.raises(ValueError, match="day first") as in_a_script:
        chooser.study()
    assert not hasattr(in_a_script.value, "__notes__")
    chooser._ipython_display_()
    with pytest.raises(ValueError, match="Click an answer in the chooser"):
        chooser.study()


def test_an_upload_never_overwrites(tmp_path):
    chooser = explore.choose()
    for content in (b"a,b\n1,2\n2,4\n3,7\n", b"a,b\n1,1\n2,2\n3,3\n", b"a,b\n1,1\n2,2\n3,3\n"):
        upload(chooser, "t.csv", content)
    assert sorted(p.name for p in (tmp_path / "uploads").iterdir()) == ["t (2).csv", "t.csv"]
    assert (tmp_path / "uploads/t.csv").read_bytes().endswith(b"3,7\n")
    assert chooser.study().fit.slope == 1
    upload(chooser, "../up.csv", b"a,b\n1,2\n")
    assert not (tmp_path / "up.csv").exists()


def test_an_upload_over_the_limit_is_refused_before_it_is_sent():
    with pytest.raises(ValueError, match="over the limit"):
        upload(explore.choose(), "big.csv", b"", MAX_BYTES + 1)


@pytest.mark.parametrize(
    ("text", "y", "x", "says"),
    [
        ("a,b\n1,2\n2,absent\n3,5\n4,7\n", "b", ["a"], "absent"),
        ("a,b\n1,2\n2,3\n3,5\n", "b", ["b"], "cannot predict itself"),
        ("a,b\n1,2\n2,3\n3,5\n", "b", [], "at least one"),
        ("a,b\n1,2\n2,\n3,5\n", "b", ["a"], "Only 2 rows of 3"),
        ("a,b\n1,2\n2,2\n3,2\n", "b", ["a"], "same in every row"),
    ],
)
def test_a_bad_choice_is_explained_in_place(tmp_path, text, y, x, says):
    (tmp_path / "t.csv").write_text(text)
    chooser = explore.choose("t.csv")
    chooser.y, chooser.x = y, x
    assert says in " ".join([chooser.frame().problem, *notes(chooser)])


def test_a_wrong_path_leaves_no_stale_fit_and_a_way_back():
    chooser = explore.choose()
    chooser.path = "nowhere.csv"
    with pytest.raises(ValueError, match="no file"):
        chooser.study()
    chooser.path = ""
    assert len(chooser.study().y) == 77
