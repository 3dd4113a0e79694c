"""The chooser keeps the learner's file, picks and options, and nothing stale looks current."""

import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from bestfit.explore.chooser import saved_choices
from helpers import explore
from tests.harness.explorers import upload

FIRST = b"a,b,c\n1,2,5\n2,4,3\n3,7,9\n4,8,1\n5,11,2\n"


@pytest.fixture(autouse=True)
def in_a_notebook(monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", "lesson.ipynb")
    monkeypatch.setattr(saved_choices, "get_ipython", lambda: SimpleNamespace(kernel=None))
    monkeypatch.setattr(saved_choices, "running_cell", lambda: ("cell", "run"))


@pytest.fixture
def picked():
    chooser = explore.choose()
    upload(chooser, "t.csv", FIRST)
    chooser.y, chooser.x, chooser.log = "a", ["b"], True
    return chooser


def picks(chooser):
    return chooser.path, chooser.y, chooser.x, chooser.log


def test_the_next_run_starts_where_this_one_ended(picked, monkeypatch):
    assert picks(explore.choose()) == ("uploads/t.csv", "a", ("b",), True)
    monkeypatch.setenv("JPY_SESSION_NAME", "renamed.ipynb")
    assert picks(explore.choose()) == picks(picked)
    assert picks(explore.choose(y="c")) == ("uploads/t.csv", "c", ("b",), True)
    monkeypatch.setattr(saved_choices, "running_cell", lambda: ("another cell", "run"))
    assert explore.choose().path == ""


def test_just_looking_at_the_example_writes_nothing():
    explore.choose().study()
    assert not os.listdir()


def test_a_file_that_has_gone_is_never_replaced_by_the_example(picked):
    Path(picked.path).rename("away.csv")
    for chooser in (explore.choose(), explore.choose(), picked):
        with pytest.raises(ValueError, match=r"no file 'uploads.t\.csv'"):
            chooser.study()
    Path("away.csv").rename(picked.path)
    assert picks(explore.choose()) == ("uploads/t.csv", "a", ("b",), True)


def test_damaged_choices_are_reported_and_left_alone(picked):
    Path(saved_choices.NAME).write_text("{")
    with pytest.raises(ValueError, match="cannot be read"):
        explore.choose()
    assert Path(saved_choices.NAME).read_text() == "{"


def test_a_corrected_file_is_read_again_with_the_same_picks(picked):
    before = picked.study()
    Path(picked.path).write_bytes(FIRST + b"6,12,4\n")
    assert not before.shown.is_current()
    assert len(picked.study().y) == 6
    upload(picked, "t.csv", FIRST + b"6,12,4\n7,15,0\n")
    assert len(picked.study().y) == 7 and picks(picked)[1:] == ("a", ("b",), True)


def test_a_column_that_has_gone_is_named(picked):
    Path(picked.path).write_bytes(FIRST.replace(b"a,b", b"a,beta"))
    with pytest.raises(ValueError, match="no column 'b'"):
        explore.choose().study()


def test_options_stay_with_their_file(picked):
    chooser = explore.choose(skip_lines=[3])
    assert len(chooser.study().y) == 4
    upload(chooser, "other.csv", FIRST)
    for each in (chooser, explore.choose(skip_lines=[3])):
        assert len(each.study().y) == 5 and "another file" in repr(each)
    chooser.path = "uploads/t.csv"
    assert len(chooser.study().y) == 4


def test_the_preview_shows_y_in_a_wide_table():
    rows = [",".join(str(row * column % 11) for column in range(2, 11)) for row in range(9)]
    Path("wide.csv").write_text("\n".join([",".join("abcdefghi"), *rows]))
    assert explore.choose("wide.csv").frame().table[0][-1] == "i"
