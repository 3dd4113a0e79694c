"""The chooser keeps the learner's file, picks and options, and nothing stale looks current."""

import gc
import json
import os
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from bestfit.explore.chooser import saved_choices
from helpers import explore
from tests.harness.explorers import upload

from .clicks import buttons, click

FIRST = b"a,b,c\n1,2,5\n2,4,3\n3,7,9\n4,8,1\n5,11,2\n"


@pytest.fixture(autouse=True)
def in_a_notebook(monkeypatch, tmp_path):
    shell = SimpleNamespace(kernel=None, starting_dir=str(tmp_path))
    monkeypatch.setenv("JPY_SESSION_NAME", "lesson.ipynb")
    monkeypatch.setattr(saved_choices, "get_ipython", lambda: shell)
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
    assert not before.is_current()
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


def test_options_for_another_file_are_one_click_away(picked):
    chooser = explore.choose(skip_lines=[3])
    upload(chooser, "other.csv", FIRST)
    click(chooser, "Use it for this one")
    assert len(chooser.study().y) == len(explore.choose(skip_lines=[3]).study().y) == 4


@pytest.mark.parametrize("name", ["t.csv", "t (1).csv", "corrected.csv"])
def test_a_corrected_upload_keeps_options_picks_and_models(picked, name):
    chooser = explore.choose(missing=[9])
    first = chooser.study().choices
    chooser.x = ["b", "c"]
    upload(chooser, name, FIRST + b"6,12,4\n")
    for each in (chooser, explore.choose(missing=[9])):
        assert picks(each)[1:] == ("a", ("b", "c"), True)
        assert len(each.study().y) == 5 and each.study().tried == [first]


@pytest.mark.parametrize("option_first", [False, True])
def test_an_option_and_a_first_upload_in_either_order(option_first):
    chooser = explore.choose(decimal=",") if option_first else explore.choose()
    upload(chooser, "t.csv", b"a;b\n1;1,500\n2;2,250\n3;3,750\n4;4,125\n")
    study = explore.choose(decimal=",").study()
    assert (study.choices.x, list(study.y)) == (("a",), [1.5, 2.25, 3.75, 4.125])


@pytest.mark.parametrize("restart", [False, True])
def test_a_row_that_was_deleted_does_not_take_the_next_with_it(picked, restart):
    picked.leave_out = [3]
    Path(picked.path).write_bytes(FIRST.replace(b"2,4,3\n", b""))
    chooser = explore.choose() if restart else picked
    assert len(chooser.study().y) == 4 and "No longer left out" in repr(chooser)


def test_models_tried_outlast_a_restart_and_stay_with_their_table(picked):
    first = picked.study().choices
    picked.curve, picked.leave_out = ["b"], [2]
    again = explore.choose()
    assert again.study().choices == picked.study().choices and again.study().tried == [first]
    upload(again, "other.csv", FIRST.replace(b"a,b,c", b"p,q,r"))
    assert again.study().tried == [] and not (again.log or again.leave_out)


def test_a_dataframe_in_the_cell_overrules_a_remembered_file(picked):
    table = pd.DataFrame({"u": [1.5, 2, 3, 5], "v": [3.0, 4, 6, 10]})
    assert explore.choose(table).study().fit.slope == pytest.approx(2)


@pytest.mark.parametrize(
    "change",
    [
        lambda chooser: setattr(chooser, "log", False),
        lambda chooser: setattr(chooser, "path", ""),
        lambda chooser: Path(chooser.path).write_bytes(FIRST + b"6,12,4\n"),
        lambda chooser: chooser.close(),
    ],
)
def test_nothing_stale_is_saved(picked, change):
    study = picked.study()
    change(picked)
    with pytest.raises(ValueError, match="ut of date"):
        study.report("report.html")
    assert not Path("report.html").exists()


def test_a_closed_chooser_lets_go_of_its_table():
    chooser = explore.choose(pd.DataFrame({"u": [1.5, 2, 3, 5], "v": [3.0, 4, 7, 10]}))
    reading, table = chooser.study().reading(), weakref.ref(chooser.table)
    chooser.close()
    gc.collect()
    assert reading and table() is None


def test_a_new_working_folder_loses_nothing(picked, monkeypatch, tmp_path):
    (tmp_path / "data").mkdir()
    monkeypatch.chdir("data")
    for chooser in (picked, explore.choose()):
        assert len(chooser.study().y) == 5 and chooser.study().source.path.exists()
    upload(picked, "new.csv", FIRST)
    assert (tmp_path / "uploads/new.csv").exists() and not os.listdir()


def test_notebooks_that_pick_at_once_all_keep_their_picks(tmp_path):
    def pick(notebook):
        saved = saved_choices.SavedChoices(str(notebook), tmp_path)
        for turn in range(5):
            saved.store({"y": turn})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(pick, range(8)))
    assert [r["y"] for r in json.loads(Path(saved_choices.NAME).read_text())] == [4] * 8


@pytest.mark.parametrize("part", ["x", "y", "path", "curve", "asked", "options", "tried"])
@pytest.mark.parametrize("value", [None, [[None]]])
def test_one_damaged_part_is_named_and_the_rest_is_kept(picked, part, value):
    file = Path(saved_choices.NAME)
    file.write_text(json.dumps([json.loads(file.read_text())[0] | {part: value}]))
    chooser = explore.choose()
    assert f"{part} could not be read" in repr(chooser)
    assert part == "path" or (chooser.path, chooser.log) == ("uploads/t.csv", True)


def test_a_record_from_0_2_0_opens_whole():
    Path("t.csv").write_bytes(FIRST)
    record = {
        "key": {"notebook": "lesson.ipynb", "cell": "cell", "path in cell": ""},
        **{"path": "t.csv", "y": "a", "x": ["b"], "log": True, "dates": "day first"},
        "asked": {"path": "", "y": "c", "x": [], "log": False, "dates": ""},
        "options": {"skip_lines": ["[3]", "t.csv"]},
    }
    Path(saved_choices.NAME).write_text(json.dumps([record]))
    chooser = explore.choose(y="c", skip_lines=[3])
    assert (*picks(chooser), chooser.dates) == ("t.csv", "a", ("b",), True, "day first")
    assert len(chooser.study().y) == 4


def test_large_studies_do_not_wait_for_the_garbage_collector():
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(300, 700))).add_prefix("c")
    studies = []
    gc.disable()
    try:
        for _ in range(5):
            chooser = explore.choose(table, "c0", "c1")
            studies.append(weakref.ref(chooser.study()))
            chooser.close()
        assert sum(study() is not None for study in studies) <= 1
    finally:
        gc.enable()


def test_an_answer_outlasts_a_restart_and_a_corrected_upload_until_it_is_forgotten():
    content = "x,y\n" + "".join(
        f"{x},{-999 if x % 10 == 3 else 2 * x + x % 3}\n" for x in range(40)
    )
    chooser = explore.choose()
    upload(chooser, "t.csv", content.encode())
    chooser.y, chooser.x = "y", ["x"]
    asked = buttons(chooser)
    with pytest.raises(ValueError, match="999") as question:
        chooser.study()
    click(chooser, next(r.label for r in question.value.remedies if "missing_in" in r.changes))
    chooser = explore.choose()
    assert len(chooser.study().y) == 36
    upload(chooser, "t.csv", f"{content}40,81\n".encode())
    assert len(chooser.study().y) == 37
    click(chooser, "Forget my answers about this table")
    assert buttons(chooser) == asked
