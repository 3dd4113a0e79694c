"""Reviews, optional exercises and practice cells, in the record and through an update."""

import csv
import io
import shutil
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from bestfit.command import main
from bestfit.records import copies, in_folder, where_to_go_on
from bestfit.records.blanks import blanks_in
from bestfit.records.course import exercises, required, required_in
from bestfit.records.update import update_lessons
from helpers import progress

from .learners import attempt, save, start

PRACTICE = 'problem = practice("MSE")\n\ncheck(problem, ...)'
REVIEW = 'review = practice("part 1")\n\ncheck(review.a, ...)\ncheck(review.b, ...)'
ANSWERED = REVIEW.replace("...", "3")


def test_a_finished_review_reaches_the_teacher_and_practice_is_no_exercise(
    tmp_path, monkeypatch, capsys
):
    for seed in ("1", "1", "2 + MSE"):
        start(tmp_path / "ann").finished("part 1", seed)
    start(tmp_path / "bo", "lesson").practised("MSE", "1", "not yet", "sum for mean")
    start(tmp_path / "bo").showed_review("part 2", "1", "abc", is_begun=True)
    assert in_folder(tmp_path / "bo")[0].keys() == {n for e in exercises().values() for n in e}
    monkeypatch.setattr(sys, "argv", ["bestfit", "--progress", str(tmp_path / "*")])
    main()
    assert capsys.readouterr().out.endswith("by whom:\npart 1: 1 of 2 (ann)\n")
    sys.argv.append("--csv")
    main()
    rows = [row for row in csv.reader(io.StringIO(capsys.readouterr().out)) if row[-1] == "review"]
    assert rows == [["ann", "", "part 1", "finished", "", "2", "", "review"]]


@pytest.mark.parametrize(("cell", "counts"), [(ANSWERED, True), (REVIEW, False)])
def test_a_review_goes_with_a_copy_unless_its_answers_were_removed(tmp_path, cell, counts):
    save(tmp_path / "a" / "05b.ipynb", (cell, start(tmp_path / "a").finished("part 1", "1")))
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    assert ("Review of Part 1" in repr(progress(tmp_path / "b"))) == counts
    shutil.rmtree(tmp_path / "b" / "bestfit-record")
    assert ("Review of Part 1" in repr(progress(tmp_path / "b"))) == counts


def test_an_exercise_is_optional_by_its_title_or_by_any_heading_above_it():
    texts = {
        "a": "## Exercises\n\n**1. One.** An argument can be (optional).",
        "b": "**2. Two (optional).** Do it.",
        "c": "**3. Three.**",
        "d": "## More (optional)\n\n```\n# a comment\n```",
        "e": "### Still more\n\n**5. Five.**",
        "f": "## Review of Part 1",
    }
    cells = []
    for name, text in texts.items():
        cells += [("markdown", text), ("code", f'check("{name}", {name})')]
    assert required_in(cells) == ["a", "c", "f"]


def test_nobody_is_sent_back_to_what_is_optional(tmp_path):
    recorder = start(tmp_path)
    optional = [
        n for lesson, names in exercises().items() for n in names if n not in required()[lesson]
    ]
    assert len(optional) > len(exercises()["00b_the_python_you_need"]) > 0
    attempt(recorder, optional[0], 1, "wrong")
    assert where_to_go_on(tmp_path, in_folder(tmp_path)[0]).startswith("01_")
    attempt(recorder, optional[-1], 1, "wrong")
    for names in required().values():
        for name in names:
            attempt(recorder, name, 1)
    shown = repr(progress(tmp_path))
    assert "You have passed every exercise" in shown and "not yet" not in shown
    assert shown.count("✓") == sum(map(bool, required().values()))


@pytest.mark.parametrize(("words", "is_blank"), [("...", True), ("It is ... the best.", False)])
def test_own_words_are_blank_until_they_are_written(words, is_blank):
    assert [*blanks_in([f'idea = """{words}"""\n\ncheck("idea", idea)'])] == [{"idea": is_blank}]


def publish(edition):
    for name in ("01_one.ipynb", "02_two.ipynb"):
        cells = [new_code_cell("from helpers import check, hint, practice", id="setup")]
        for cell_id, source in {"practice": PRACTICE, "review": REVIEW}.items():
            cells.append(new_markdown_cell(f"Edition {edition}", id=f"about-{cell_id}"))
            cells.append(new_code_cell(source, id=cell_id, metadata={"tags": ["practice"]}))
        nbformat.write(new_notebook(cells=cells), copies.LESSONS / name)


@pytest.mark.parametrize(
    "edits",
    [
        {},
        {2: PRACTICE.replace("...", "7.5")},
        {2: PRACTICE.replace("...", "7.5"), 4: ANSWERED},
        {2: 'review = practice("part 1", 5)\ncheck(review.a, 1)', 4: "hint(review.a)"},
    ],
)
def test_an_update_carries_each_practice_cell_to_its_own_place(tmp_path, monkeypatch, edits):
    monkeypatch.setattr(copies, "LESSONS", tmp_path / "course")
    copies.LESSONS.mkdir()
    publish(1)
    copies.copy_lessons(folder := tmp_path / "mine")
    notebook = nbformat.read(folder / "02_two.ipynb", 4)
    for place, source in edits.items():
        notebook.cells[place].source = source
    nbformat.write(notebook, folder / "02_two.ipynb")
    publish(2)
    outcome = update_lessons(folder)
    one, two = (nbformat.read(path, 4).cells for path in sorted(folder.glob("*.ipynb")))
    assert two[1].source == "Edition 2" and len(two) == 5
    assert {place: two[place].source for place in (2, 4)} == {2: PRACTICE, 4: REVIEW} | edits
    assert (one[2].source, one[4].source) == (PRACTICE, REVIEW)
    assert not outcome.left and not outcome.undefined and bool(outcome.carried) == bool(edits)
