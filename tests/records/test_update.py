"""Telling which copies are older than the course's, and replacing them without loss."""

import itertools
import json
import shutil
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from bestfit.command import main
from bestfit.records import copies, editions
from bestfit.refresh import refresh

from .file_faults import BACKUP, Killed, contents, fail_at

NAMES = ["01_one.ipynb", "02_two.ipynb", "reference.md"]


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A small course with no stamps, as version 0.1.0 shipped it."""
    course = tmp_path / "course"
    course.mkdir()
    for name in NAMES[:2]:
        cells = [new_markdown_cell("# Lesson ŷ"), new_code_cell("1 + 1")]
        nbformat.write(new_notebook(cells=cells, metadata={"bestfit": {}}), course / name)
    (course / "reference.md").write_text("# Formulas\n")
    monkeypatch.setattr(copies, "LESSONS", course)
    monkeypatch.setattr(copies, "DATA_FILES", [])
    monkeypatch.setattr(editions, "UNSTAMPED", {n: editions._read(course / n)[1] for n in NAMES})
    return course


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "mes leçons"


@pytest.fixture
def bestfit(course, folder, monkeypatch, capsys):
    def run(*options):
        monkeypatch.setattr(sys, "argv", ["bestfit", str(folder), "--copy-only", *options])
        capsys.readouterr()
        main()
        return capsys.readouterr().out

    return run


def edit(path, text="my work"):
    if path.suffix == ".md":
        path.write_text(f"{path.read_text()}{text}\n", newline="\r\n")
    else:
        notebook = nbformat.read(path, 4)
        notebook.cells[1].source += f"\n# {text}"
        nbformat.write(notebook, path)


def correct(lesson):
    edit(lesson, "a correction")
    lesson.write_bytes(editions.stamped(lesson))


def older(said):
    return [line.split()[0] for line in said.splitlines() if "is older" in line]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("edited", [False, True])
@pytest.mark.parametrize("earlier_corrections", [0, 2])
def test_only_a_correction_makes_a_copy_older(
    course, folder, bestfit, name, edited, earlier_corrections
):
    for _, each in itertools.product(range(earlier_corrections), NAMES):
        correct(course / each)
    shutil.copytree(course, folder)
    for each in NAMES if edited else []:
        edit(folder / each)
    before = contents(folder)
    assert "--update" not in bestfit() and "none changed" in bestfit("--update")
    correct(course / name)
    assert older(said := bestfit()) == [name] and "--update" in said
    assert contents(folder) == before
    said = bestfit("--update")
    assert str(folder / BACKUP) in said and "0 added, 1 updated" in said
    new = {name: (course / name).read_bytes(), f"{BACKUP}/{name}": before[name]}
    assert contents(folder) == before | new
    assert older(bestfit()) == []


def test_a_new_tag_is_a_correction_unless_the_learner_added_it(course, folder, bestfit):
    bestfit()
    for path, listed in [(folder / NAMES[0], []), (course / NAMES[1], [NAMES[1]])]:
        notebook = nbformat.read(path, 4)
        notebook.cells[1].metadata.tags = ["raises-exception"]
        nbformat.write(notebook, path)
        assert older(bestfit()) == listed


def test_new_outputs_are_not_a_correction(course, bestfit):
    bestfit()
    notebook = nbformat.read(course / NAMES[0], 4)
    notebook.cells[1].outputs = [new_output("stream", text="2")]
    nbformat.write(notebook, course / NAMES[0])
    assert older(bestfit()) == []


@pytest.mark.parametrize("name", NAMES)
def test_a_newer_copy_is_left_alone(course, folder, bestfit, name):
    correct(course / name)
    earlier = (course / name).read_bytes()
    correct(course / name)
    bestfit()
    (course / name).write_bytes(earlier)
    before = contents(folder)
    assert older(bestfit()) == [] and "none changed" in bestfit("--update")
    assert contents(folder) == before


def test_corrections_arrive_even_if_the_author_did_not_refresh(course, bestfit):
    bestfit()
    for _ in range(2):
        edit(course / NAMES[0])
        assert older(bestfit()) == [NAMES[0]]
        bestfit("--update")
        assert older(bestfit()) == []


@pytest.mark.slow
def test_refresh_stamps_a_new_lesson_and_counts_its_corrections(course, bestfit):
    lesson = course / "01b_new.ipynb"
    nbformat.write(new_notebook(cells=[new_markdown_cell("New"), new_code_cell("2")]), lesson)
    for revision in (1, 2):
        edit(lesson)
        assert refresh(lesson)
        assert json.loads(lesson.read_bytes())["metadata"]["bestfit"]["revision"] == revision
        assert older(bestfit()) == [lesson.name] * (revision - 1)


@pytest.mark.parametrize(
    "damage",
    [
        b"", b'{"cells": [', b"\xff\xfe\0", b"[]", b"null", b'{"metadata": 3}',
        b'{"cells": [], "metadata": {}}', b'{"cells": [3], "metadata": {"bestfit": {}}}',
        b'{"cells": [], "metadata": {"bestfit": {"revision": "new"}}}',
    ],
)  # fmt: skip
def test_a_damaged_copy_is_named_and_kept(course, folder, bestfit, damage):
    bestfit()
    (folder / NAMES[0]).write_bytes(damage)
    assert f"{NAMES[0]} cannot be read" in bestfit()
    bestfit("--update")
    assert (folder / BACKUP / NAMES[0]).read_bytes() == damage
    assert (folder / NAMES[0]).read_bytes() == (course / NAMES[0]).read_bytes()


def test_each_update_has_its_own_backup(course, folder, bestfit):
    bestfit()
    for backup in (BACKUP, f"{BACKUP}-2", f"{BACKUP}-3"):
        edit(folder / "reference.md", f"Bound for {backup}.")
        correct(course / "reference.md")
        assert f"{folder / backup}\n" in bestfit("--update")
    kept = {path.parent.name: path.read_text() for path in folder.glob("*/reference.md")}
    assert len(kept) == 3 and all(f"Bound for {name}." in text for name, text in kept.items())


@pytest.mark.slow
@pytest.mark.parametrize("failure", [Killed, OSError, KeyboardInterrupt])
@pytest.mark.parametrize("copied", [NAMES, []], ids=["updating", "copying"])
def test_an_interruption_loses_nothing_and_a_rerun_finishes(
    course, folder, bestfit, failure, copied
):
    bestfit()
    for name in NAMES:
        edit(folder / name)
        correct(course / name)
    work, new = {name: (folder / name).read_bytes() for name in copied}, contents(course)
    for step in itertools.count():
        shutil.rmtree(folder)
        folder.mkdir()
        for name, text in work.items():
            (folder / name).write_bytes(text)
        with pytest.MonkeyPatch.context() as patch:
            failed = fail_at(step, failure, patch)
            try:
                bestfit("--update")
            except SystemExit as stop:
                assert "Nothing is lost" in str(stop)
            except Killed:
                pass
        left = contents(folder)
        assert set(work.values()) <= set(left.values())
        assert all(left[name] in (new[name], work.get(name)) for name in NAMES if name in left)
        bestfit("--update")
        left = contents(folder)
        assert {name: left.pop(name) for name in NAMES} == new
        assert sorted(left.values()) == sorted(work.values())
        if not failed:
            break
    assert step >= 6 * len(NAMES)
