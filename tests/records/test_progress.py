"""`progress()` and `bestfit --progress`."""

import csv
import io
import os
import subprocess
import sys

import nbformat
import pytest

from bestfit.command import main
from bestfit.records import in_folder, where_to_go_on
from bestfit.records.copies import copy_lessons
from helpers import progress
from tests.harness.oracles import LESSONS, NUMBERED

from .learners import ONE, answer, attempt, run_in, save, start


@pytest.fixture(scope="module")
def learners(tmp_path_factory):
    root = tmp_path_factory.mktemp("class")
    for name in ("first", "=second", "third"):
        copy_lessons(root / name)
    tries = [answer("change_in_y", value) for value in (-7, -7, 12, -12)]
    run_in(
        root / "first", ONE, *tries, answer("pizza_residual", 15.8), answer("house_price", "1^2.0")
    )
    run_in(root / "=second", ONE, answer("change_in_y", -7))
    run_in(root / "=second", ONE, answer("change_in_y", -7), answer("change_in_y", -3))
    (root / "third" / NUMBERED["02"].name).write_text('{"cells": [')
    return root


def bestfit(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["bestfit", "--progress", *map(str, arguments)])
    main()


@pytest.mark.slow
def test_the_csv(learners, monkeypatch, capsys):
    bestfit(monkeypatch, *sorted(learners.iterdir()), "--csv")
    out, err = capsys.readouterr()
    heading, *rows = csv.reader(io.StringIO(out))
    assert heading[:6] == ["learner", "lesson", "exercise", "status", "cause", "tries"]
    assert [[row[0], *row[2:6]] for row in rows if row[3] != "not attempted"] == [
        ["'=second", "change_in_y", "not yet", "one step only", "2"],
        ["first", "change_in_y", "passed", "", "3"],
        ["first", "pizza_residual", "not yet", "prediction for residual", "1"],
        ["first", "house_price", "not yet", "^ for **", "1"],
    ]
    assert len(rows) % 3 == 0 and rows[0][1] == NUMBERED["00b"].stem
    assert err.count("\n") == 1 and NUMBERED["02"].name in err


@pytest.mark.slow
def test_the_table_has_who_is_stuck_and_the_commonest_mistakes(learners, monkeypatch, capsys):
    bestfit(monkeypatch, *sorted(learners.iterdir()), learners / "nobody")
    out, err = capsys.readouterr()
    rows = {line.split()[0]: line.split()[2:4] for line in out.splitlines() if line.strip()}
    assert [rows[name] for name in ("first", "=second", "third")] == [
        ["1*", "-"],
        ["0*", "-"],
        ["-", "-"],
    ]
    assert "change_in_y: 1 passed, 1 not yet\n    2  value for change" in out
    assert "nobody is not a folder" in err


@pytest.mark.slow
def test_a_learner_sees_their_own(learners):
    shown = repr(progress(learners / "first"))
    assert "1 of 4  not yet: pizza_residual\n" in shown  # house_price is optional
    assert f"Go on with {ONE}" in shown
    assert f"Go on with {LESSONS[0].name}" in repr(progress(learners / "third"))


def released(folder, name, exercises):
    """A notebook as version 0.1.0 saved it, with nothing in its outputs' metadata."""
    reply = nbformat.v4.new_output("execute_result", {"text/plain": "✓ Correct. The answer is 1."})
    cells = [nbformat.v4.new_code_cell(answer(each, 1), outputs=[reply]) for each in exercises]
    folder.mkdir(exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / name)


def test_work_from_before_an_update_counts_and_a_finished_lesson_leads_on(tmp_path):
    copy_lessons(tmp_path)
    names = ["change_in_y", "pizza_residual", "predict", "fit_and_predict", "house_price"]
    released(tmp_path / "old-lessons-2026-01-01", ONE, names)
    released(tmp_path / ".ipynb_checkpoints", NUMBERED["02"].name, ["bonus_marks"])
    records, damaged = in_folder(tmp_path)
    assert [name for name, record in records.items() if record.status == "passed"] == names
    assert where_to_go_on(tmp_path, records) == NUMBERED["02"].name and not damaged


@pytest.mark.slow
def test_running_several_answers_again_adds_no_tries(tmp_path):
    for _ in range(2):
        run_in(tmp_path, ONE, *(answer("change_in_y", value) for value in (-7, 12, -12)))
        record = in_folder(tmp_path)[0]["change_in_y"]
        assert (record.status, record.tries) == ("passed", 3)


@pytest.mark.slow
def test_a_folder_that_is_not_one_learners_is_named(learners, tmp_path, monkeypatch, capsys):
    bestfit(monkeypatch, learners, tmp_path, "--csv")
    err = capsys.readouterr().err
    assert f"{learners} holds 3 folders of lessons" in err and f"{tmp_path} holds no" in err


def test_the_link_leads_into_the_folder_that_was_read(tmp_path, monkeypatch):
    copy_lessons(tmp_path / "my work")
    monkeypatch.chdir(tmp_path)
    assert f'href="my%20work/{LESSONS[0].name}"' in progress("my work")._repr_html_()


def passes(folder, file=ONE, name="change_in_y"):
    save(folder / file, attempt(start(folder, file.removesuffix(".ipynb")), name, -12))


def tried_rows(out):
    return [row for row in csv.DictReader(io.StringIO(out)) if row["tries"] != "0"]


def test_questions_and_solutions_are_reported(tmp_path, monkeypatch, capsys):
    recorder = start(tmp_path / "ann", "quiz")
    recorder.picked("q", "=wrong", is_right=False)
    recorder.saw_solution("change_in_y")
    passes(tmp_path / "ann")
    start(tmp_path / "bo", "quiz").picked("q", "right", is_right=True)
    bestfit(monkeypatch, tmp_path / "*", "--csv")
    assert [[*row.values()] for row in tried_rows(capsys.readouterr().out)] == [
        ["ann", NUMBERED["01"].stem, "change_in_y", "passed", "", "1", "yes", "exercise"],
        ["ann", "quiz", "q", "wrong", "'=wrong", "1", "", "question"],
        ["bo", "quiz", "q", "right", "", "1", "", "question"],
    ]
    bestfit(monkeypatch, tmp_path / "*")
    out = capsys.readouterr().out
    assert "1 passed, 0 not yet; 1 saw the solution before passing" in out
    assert "q: 1 of 2 right at the first try\n    1  =wrong" in out


@pytest.mark.parametrize("given", ["", "*", "*.ipynb"])
def test_a_flat_folder_has_a_learner_for_each_file(tmp_path, monkeypatch, capsys, given):
    flat = tmp_path / "downloads [1]"
    save(flat / "ann.ipynb", attempt(start(tmp_path / "a"), "change_in_y", -12))
    save(flat / "bo.ipynb", attempt(start(tmp_path / "b"), "change_in_y", 12, "sign"))
    bestfit(monkeypatch, flat / given, "--csv")
    rows = tried_rows(capsys.readouterr().out)
    assert [(r["learner"], r["status"]) for r in rows] == [("ann", "passed"), ("bo", "not yet")]


def test_a_learners_second_copy_of_a_lesson_is_no_second_learner(tmp_path, monkeypatch, capsys):
    passes(tmp_path / "ann")
    passes(tmp_path / "ann", "Copy1.ipynb")
    bestfit(monkeypatch, tmp_path / "ann", "--csv")
    out, err = capsys.readouterr()
    assert [row["learner"] for row in tried_rows(out)] == ["ann"] and not err


def test_a_teachers_notebooks_keep_their_whole_names(tmp_path, monkeypatch, capsys):
    passes(tmp_path, "homework1.ipynb", "one")
    passes(tmp_path, "homework2.ipynb", "two")
    bestfit(monkeypatch, tmp_path)
    assert capsys.readouterr().out.splitlines()[2].split()[-2:] == ["homework1", "homework2"]


def test_an_unreadable_folder_is_named_and_the_rest_go_on(tmp_path, monkeypatch, capsys):
    for name in ("ann", "bo", "cy"):
        passes(tmp_path / name)
    scandir = os.scandir

    def refusing(path):  # permissions do not stop root
        if os.path.basename(path) == "bo":
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    bestfit(monkeypatch, tmp_path / "*", "--csv")
    out, err = capsys.readouterr()
    assert {row["learner"] for row in csv.DictReader(io.StringIO(out))} == {"ann", "cy"}
    assert err == f"{tmp_path / 'bo'} cannot be read: Permission denied.\n"


COMMAND = [sys.executable, "-c", "from bestfit.command import main; main()", "--progress"]


@pytest.mark.parametrize("options", [[], ["--csv"]])
def test_redirected_output_is_utf_8_and_a_closed_pipe_is_quiet(tmp_path, options):
    for name in ("张伟", "李娜"):
        passes(tmp_path / name)
    command = [*COMMAND, tmp_path / "*", *options]
    out = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "张伟" in out.decode() and "李娜" in out.decode()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as piped:
        piped.stdout.close()
        assert piped.stderr.read() == b"" and piped.wait() == 0
