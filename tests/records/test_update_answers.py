"""An update carries a learner's answers into the new lessons, on a small course that changes."""

import contextlib
import itertools
import os
import shutil
import sys
import threading

import nbformat
import pytest
from filelock import FileLock
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from bestfit.command import main
from bestfit.records import copies
from bestfit.records.update import LOCK, update_lessons

from .file_faults import BACKUP, Killed, contents, fail_at

ONE, TWO, NEW = "01_one.ipynb", "02_two.ipynb", "01b_new.ipynb"
TEMPLATES = {
    "area": 'area = ...\ncheck("area", area)',
    "double": 'def double(x):\n    return ...\n\n\ncheck("double", double)',
    "total": 'total = ...\ncheck("total", total)',
}
AREA = 'area = 3 * 4\ncheck("area", area)'
DOUBLE = 'def double(x):\n    return 2 * x\n\n\ncheck("double", double)'
TOTAL = 'total = 10\ncheck("total", total)'
editions = itertools.count()


def publish(lessons, **templates):
    """A new edition of each lesson named, in which every exercise's cell has a new id."""
    for lesson, names in lessons.items():
        edition = next(editions)
        cells = [new_markdown_cell(f"# Edition {edition}")]
        cells += [new_code_cell("from helpers import check, hint\nside = 3", id="setup")]
        for name in names:
            *above, checking = (TEMPLATES | templates)[name].split("|")
            cells += [new_markdown_cell(f"Find the {name}.", id=f"{name}-question")]
            cells += [new_code_cell(source, id=f"{name}-work") for source in above]
            tags = {"tags": ["raises-exception"]}
            cells += [new_code_cell(checking, id=f"{name}-{edition}", metadata=tags)]
        notebook = new_notebook(cells=[*cells, new_markdown_cell("Next", id="next")])
        nbformat.write(notebook, copies.LESSONS / lesson)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "mine"


@pytest.fixture(autouse=True)
def bestfit(tmp_path, folder, monkeypatch, capsys):
    def run(*options):
        monkeypatch.setattr(sys, "argv", ["bestfit", str(folder), "--copy-only", *options])
        capsys.readouterr()
        main()
        return capsys.readouterr().out

    monkeypatch.setattr(copies, "LESSONS", tmp_path / "course")
    copies.LESSONS.mkdir()
    publish({ONE: ["area", "double"], TWO: ["total"]})
    run()
    return run


@contextlib.contextmanager
def editing(path):
    notebook = nbformat.read(path, 4)
    yield notebook.cells
    notebook.metadata.language_info = {"name": "python", "version": "3.11.7"}
    nbformat.write(notebook, path)


def place_of(cells, name):
    return next(i for i, cell in enumerate(cells) if f'check("{name}"' in cell.source)


def answer(path, name, source=None, above=(), below=(), outputs=()):
    with editing(path) as cells:
        i = place_of(cells, name)
        cells[i].update(source=cells[i].source if source is None else source, outputs=[*outputs])
        added = [[new_code_cell(c) if isinstance(c, str) else c for c in s] for s in (above, below)]
        cells[i : i + 1] = [*added[0], cells[i], *added[1]]


def reply(name, status):
    record = {"exercise": name, "status": status, "tries": 2, "causes": [], "cause": None}
    return new_output("execute_result", {"text/plain": status}, metadata={"bestfit_check": record})


def cells_under(path, name):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    ids = [cell.id for cell in notebook.cells]
    rest = notebook.cells[ids.index(f"{name}-question") + 1 :]
    return [*itertools.takewhile(lambda c: c.id != "next" and "-question" not in c.id, rest)]


def under(path, name):
    return [cell.source for cell in cells_under(path, name)]


@pytest.mark.parametrize(
    "source",
    [
        AREA,
        "area = 3 * 4\ncheck('area', area)",
        'result = 12  # ŷ\nprint(check( "area" , result ))',
        'check(\n    name="area",\n    answer=12,\n)',
        'area = (3 *\ncheck("area", area)',
        'width = 3\narea = ...\ncheck("area", area)',
        '%time area = 12\ncheck("area", area)',
    ],
)
def test_an_answer_goes_into_the_new_cell(folder, bestfit, source):
    answer(folder / ONE, "area", source)
    old = (folder / ONE).read_bytes()
    publish({ONE: ["double", "area"]})
    said = bestfit("--update")
    (cell,), (shipped,) = (cells_under(f / ONE, "area") for f in (folder, copies.LESSONS))
    assert (cell.source, cell.id, cell.metadata) == (source, shipped.id, shipped.metadata)
    assert (folder / BACKUP / ONE).read_bytes() == old
    assert f"  {ONE}: area\n" in said and "Only in" not in said and "shut it down" in said
    assert "none changed" in bestfit("--update")


@pytest.mark.parametrize("untouched", [None, "area=...\r\ncheck('area', area)\n", "", "area = [...]"
                                       '\ncheck("area", area)'])  # fmt: skip
def test_an_old_template_does_not_replace_the_new_one(folder, bestfit, untouched):
    publish({ONE: ["area"]}, area='width = 5  # given\narea = ...\ncheck("area", area)')
    bestfit("--update")
    answer(folder / ONE, "area", untouched, outputs=[reply("area", "passed")])
    publish({ONE: ["area"]}, area='height = ...\narea = ...\ncheck("area", area)')
    assert "No answers were carried" in bestfit("--update")
    assert cells_under(folder / ONE, "area") == cells_under(copies.LESSONS / ONE, "area")


@pytest.mark.parametrize("home", [NEW, TWO])
@pytest.mark.parametrize("plain_run_first", [False, True])
def test_an_answer_follows_its_exercise(folder, bestfit, home, plain_run_first):
    publish({TWO: ["total", "double"] if home == TWO else ["total"]})
    bestfit("--update")
    answer(folder / TWO, "total", TOTAL)
    answer(folder / ONE, "double", DOUBLE)
    publish({ONE: ["area"]} | ({NEW: ["double"]} if home == NEW else {}))
    if plain_run_first:
        assert "shut JupyterLab down" in bestfit()
    said = bestfit("--update")
    assert f"{home}: double (from {ONE})" in said and "1 updated" in said
    assert under(folder / home, "double") == [DOUBLE] and under(folder / TWO, "total") == [TOTAL]


def test_an_answer_in_the_new_place_is_kept(folder, bestfit):
    answer(folder / ONE, "area", AREA, outputs=[reply("area", "passed")])
    answer(folder / ONE, "double", DOUBLE)
    publish({ONE: [], NEW: ["area", "double"]})
    bestfit()
    answer(folder / NEW, "area", 'area = 7\ncheck("area", area)')
    answer(folder / NEW, "double", below=['hint("double")'])
    said = bestfit("--update")
    assert under(folder / NEW, "area") == ['area = 7\ncheck("area", area)']
    assert under(folder / NEW, "double") == [DOUBLE, 'hint("double")']
    assert f"{ONE}: area, because {NEW} already has your work on it" in said


def test_an_answer_brings_what_it_needs_and_no_more(folder, bestfit):
    with editing(folder / ONE) as cells:
        cells[1].source += "\nimport math, os\nfrom statistics import mean as average"
        cells[2:2] = map(new_code_cell, ["base = 2", "unused = 1", "base = base * 2"])
        cells.insert(5, new_markdown_cell("A note on the teaching"))
    working = [new_markdown_cell("My plan"), "width = average([side, side])", ""]
    source = 'area = math.floor(width * base)\ncheck("area", area)'
    answer(folder / ONE, "area", source, above=working, below=["print(area)"])
    publish({ONE: [], NEW: ["area"]})
    said = bestfit("--update")
    cells = cells_under(folder / NEW, "area")
    assert [cell.source for cell in cells] == [
        "from statistics import mean as average\nimport math",
        *["base = 2", "base = base * 2", "My plan", working[1], source, "print(area)"],
    ]
    names = {"side": 3, "check": lambda *_: None}
    exec("\n".join(cell.source for cell in cells if cell.cell_type == "code"), names)
    assert names["area"] == 12 and cells[0].metadata.tags == ["raises-exception"]
    assert f"{ONE}: 3 other cells that you added or changed" in said and "not set" not in said


def test_a_name_that_the_new_lesson_lacks_is_reported(folder, bestfit):
    answer(folder / ONE, "area", AREA)
    answer(folder / ONE, "double", DOUBLE.replace("2 * x", "x * area / side / 2"))
    publish({ONE: ["area"], NEW: ["double"]})
    assert f"{NEW}: double uses area\n" in bestfit("--update")


@pytest.mark.parametrize("passed", [False, True])
def test_of_duplicated_cells_the_pass_or_else_the_last_try_comes(folder, bestfit, passed):
    later = AREA.replace("*", "+")
    outputs = [reply("area", "passed" if passed else "not yet")]
    answer(folder / ONE, "area", AREA, below=[later, TEMPLATES["area"]], outputs=outputs)
    publish({ONE: ["area"]})
    assert f"{ONE}: 1 other cell that" in bestfit("--update")
    assert under(folder / ONE, "area") == [AREA if passed else later]


def test_a_cell_that_was_split_or_lost_its_check(folder, bestfit):
    definition, checking = DOUBLE.split("\n\n\n")
    answer(folder / ONE, "double", definition, below=[checking])
    answer(folder / ONE, "area", "area = 3 * 4")
    with editing(copies.LESSONS / ONE) as cells:
        cells[0].source += ", corrected"
    bestfit("--update")
    assert under(folder / ONE, "double") == [definition, checking]
    assert under(folder / ONE, "area") == [AREA]


def test_an_exercise_that_starts_from_an_empty_cell(folder, bestfit):
    empty = {"area": '|check("area", area)', "double": '# Your code\n|check("double", double)'}
    publish({ONE: ["area", "double"]}, **empty)
    bestfit("--update")
    with editing(folder / ONE) as cells:
        cells[place_of(cells, "area") - 1].source = "area = width * 4"
        cells.insert(place_of(cells, "area") - 1, new_code_cell("width = 3"))
    answer(folder / ONE, "area", outputs=[reply("area", "passed")])
    publish({ONE: [], NEW: ["area", "double"]}, **empty | {"double": '|check("double", double)'})
    assert f"{NEW}: area (from {ONE})\n" in bestfit("--update")
    *work, checking = cells_under(folder / NEW, "area")
    assert [cell.source for cell in work] == ["width = 3", "area = width * 4"]
    assert work[1].id == "area-work" and checking.outputs[-1].data["text/plain"] == "passed"
    assert under(folder / NEW, "double") == ["", 'check("double", double)']


def test_rough_work_comes_without_the_old_template(folder, bestfit):
    answer(folder / ONE, "area", above=["width = 3"])
    publish({ONE: ["area"]}, area='area = (..., ...)\ncheck("area", area)')
    assert "your cells beside area" in bestfit("--update")
    assert under(folder / ONE, "area") == ["width = 3", 'area = (..., ...)\ncheck("area", area)']


def test_only_the_reply_is_kept_of_the_outputs_and_it_says_that_it_is_old(folder, bestfit):
    outputs = [new_output("stream", text="12"), reply("area", "passed")]
    answer(folder / ONE, "area", AREA, outputs=outputs)
    publish({ONE: ["area"]})
    bestfit("--update")
    (cell,) = cells_under(folder / ONE, "area")
    notice, kept = cell.outputs
    assert "from your old copy" in notice.data["text/plain"] and cell.execution_count is None
    assert (kept.data, kept.metadata) == (outputs[1].data, outputs[1].metadata)


def test_an_answer_with_nowhere_to_go_is_named(folder, bestfit):
    answer(folder / ONE, "area", AREA)
    answer(folder / ONE, "double", DOUBLE)
    publish({ONE: [], NEW: ["double"]})
    bestfit()
    with editing(folder / NEW) as cells:
        del cells[place_of(cells, "double")]
    said = bestfit("--update")
    assert "area, because the lessons have no exercise of that name" in said
    assert f"double, because your {NEW} no longer has its cell" in said


def test_a_relative_link_is_kept_whole(tmp_path, folder, bestfit):
    answer(folder / ONE, "area", AREA)
    answer(folder / ONE, "double", DOUBLE)
    publish({ONE: ["area"], NEW: ["double"]})
    bestfit()
    old = (folder / ONE).read_bytes()
    for name in (ONE, NEW):
        (folder / name).rename(tmp_path / name)
        (folder / name).symlink_to(f"../{name}")
    bestfit("--update")
    assert (folder / BACKUP / ONE).read_bytes() == (tmp_path / ONE).read_bytes() == old
    assert under(folder / ONE, "area") == [AREA]
    assert (folder / NEW).is_symlink() and under(tmp_path / NEW, "double") == [DOUBLE]


def test_updates_at_once_take_turns(folder):
    answer(folder / ONE, "area", AREA)
    publish({ONE: ["area"], TWO: ["total"]})
    before, outcomes = contents(folder), []
    updates = [
        threading.Thread(target=lambda: outcomes.append(update_lessons(folder))) for _ in "ab"
    ]
    with FileLock(folder / LOCK):
        for thread in updates:
            thread.start()
            thread.join(0.2)
        assert contents(folder) == before
    for thread in updates:
        thread.join()
    assert sorted((len(o.updated), len(o.added)) for o in outcomes) == [(0, 0), (2, 0)]
    assert under(folder / ONE, "area") == [AREA] and len([*folder.glob("old-lessons-*")]) == 1


@pytest.mark.slow
@pytest.mark.parametrize("failure", [Killed, OSError])
@pytest.mark.parametrize("plain_run_between", [False, True])
def test_an_interrupted_update_is_finished_by_the_next(
    tmp_path, folder, bestfit, failure, plain_run_between
):
    answer(folder / ONE, "area", AREA, above=["width = 3"])
    answer(folder / ONE, "double", DOUBLE)
    answer(folder / TWO, "total", TOTAL)
    os.utime(folder / ONE, (2000, 2000))
    os.utime(folder / TWO, (1000, 1000))
    publish({ONE: ["total"], TWO: ["area"], NEW: ["double"]})
    start = shutil.copytree(folder, tmp_path / "start")
    for step in itertools.count():
        shutil.rmtree(folder)
        shutil.copytree(start, folder)
        with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed, SystemExit):
            failed = fail_at(step, failure, patch)
            bestfit("--update")
        if plain_run_between:
            bestfit()
        assert "Only in" not in bestfit("--update")
        assert under(folder / TWO, "area") == ["width = 3", AREA]
        assert under(folder / ONE, "total") == [TOTAL] and under(folder / NEW, "double") == [DOUBLE]
        assert set(contents(start).values()) <= set(contents(folder).values())
        assert [(folder / name).stat().st_mtime for name in (ONE, TWO)] == [2000, 1000]
        assert (folder / NEW).stat().st_mtime < 2000 and "--update" not in bestfit()
        if not failed:
            break
    assert step > 30
