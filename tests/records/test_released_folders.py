"""Folders that were saved with each release open, count and update.

saved/ has each one's files, oldest first, without their pictures. They never change.
0.1.0 (commit d41ea4e) was run by nbclient. 0.2.0 (commit 6124e03) was run and saved in JupyterLab.
"""

import json
import os
import shutil
from pathlib import Path

import nbformat
import numpy as np
import pytest
from jupyter_client.manager import run_kernel

from bestfit.command import prepare
from bestfit.records import copies, in_folder, where_to_go_on
from bestfit.records.editions import UNLISTED_CELLS, cell_digest
from tests.harness.oracles import ROOT

FIRST, OWN_DATA = "01_a_line_that_predicts.ipynb", "12_your_own_data.ipynb"
DONE = {
    "0.1.0": {"mirror_tangent": ("passed", 1), "r_squared": ("passed", 1)},
    "0.2.0": {
        "change_in_y": ("passed", 2),
        "pizza_residual": ("not yet", 1),
        "predict": ("passed", 1),
        "house_price": ("passed", 1),
        "rows_left": ("passed", 1),
    },
}
SAVED_LAST = {"0.1.0": "04_the_formula.ipynb", "0.2.0": FIRST}


def unpack(version, folder):
    files = json.loads((Path(__file__).parent / f"saved/{version}.json").read_bytes())
    for day, (name, content) in enumerate(files.items(), start=19000):
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
        os.utime(path, (day * 86400, day * 86400))
    return {name: (folder / name).read_bytes() for name in files}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """With a course in which every lesson has been corrected since."""
    course = shutil.copytree(copies.LESSONS, tmp_path / "course")
    for path in course.glob("*.ipynb"):
        lesson = json.loads(path.read_bytes())
        lesson["cells"][0]["source"] = [*lesson["cells"][0]["source"], " Corrected."]
        path.write_text(json.dumps(lesson))
    monkeypatch.setattr(copies, "LESSONS", course)
    return tmp_path / "my-lessons"


def done(folder):
    records, damaged = in_folder(folder)
    assert not damaged
    return {name: (record.status, record.tries) for name, record in records.items() if record.tries}


def opens(folder):
    return where_to_go_on(folder, in_folder(folder)[0])


@pytest.mark.parametrize("version", DONE)
def test_it_counts_and_opens_in_the_same_place_before_and_after_an_update(version, folder, capsys):
    files = unpack(version, folder)
    prepare(folder, update=False)
    assert {name: (folder / name).read_bytes() for name in files} == files
    assert (done(folder), opens(folder)) == (DONE[version], SAVED_LAST[version])

    prepare(folder, update=True)
    said = capsys.readouterr().out
    assert all(name in said for name in DONE[version]) and "Only in" not in said
    assert (done(folder), opens(folder)) == (DONE[version], SAVED_LAST[version])
    (backup,) = folder.glob("old-lessons-*")
    for name, content in files.items():
        assert ((backup if name.endswith(".ipynb") else folder) / name).read_bytes() == content

    handed_in = {}
    for path in folder.glob("*.ipynb"):
        (alone := folder.parent / path.stem).mkdir()
        shutil.copy(path, alone)
        handed_in |= done(alone)
    assert handed_in == DONE[version]


@pytest.mark.parametrize("update", [False, True])
@pytest.mark.parametrize("version", DONE)
def test_its_outputs_can_be_cleared_before_any_cell_is_run(version, update, folder):
    unpack(version, folder)
    prepare(folder, update)
    for path in folder.rglob("*.ipynb"):
        notebook = json.loads(path.read_bytes())
        for cell in notebook["cells"]:
            cell.get("outputs", []).clear()
        path.write_text(json.dumps(notebook))
    assert done(folder) == DONE[version]


def run_all(path, until="never", then=""):
    """As JupyterLab does it, with each cell's id. Returns the text of the outputs."""
    texts = []

    def collect(message):
        content = message["content"]
        assert message["msg_type"] != "error", content["evalue"]
        texts.append(content.get("data", {}).get("text/plain", content.get("text", "")))

    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    last = next((i for i, cell in enumerate(cells) if until in cell.source), len(cells))
    with run_kernel(cwd=path.parent, env=os.environ | {"JPY_SESSION_NAME": path.name}) as kernel:
        for cell in [*cells[: last + 1], nbformat.v4.new_code_cell(then)]:
            kernel.session.metadata = {"cellId": cell.id}
            kernel.execute_interactive(cell.source, output_hook=collect, timeout=120)
    return [text for text in texts if text]


@pytest.mark.slow
@pytest.mark.parametrize("update", [False, True])
def test_its_file_and_picks_come_back(folder, update):
    unpack("0.2.0", folder)
    prepare(folder, update)
    asking = "print(chooser.path, chooser.y, *chooser.x, chooser.log, *chooser.study().fit.slopes)"
    *picks, per_room, per_year = run_all(folder / OWN_DATA, "explore.choose(", asking)[-1].split()
    assert picks == ["uploads/flats.csv", "rent", "rooms", "age", "True"]
    rooms, _, age, rent = np.loadtxt(folder / picks[0], delimiter=",", skiprows=1).T
    wanted = np.linalg.lstsq(np.c_[rooms, age, np.ones(8)], np.log(rent))[0][:2]
    assert [float(per_room), float(per_year)] == pytest.approx(wanted)


@pytest.mark.slow
def test_its_answers_run_in_the_new_lessons(folder):
    unpack("0.2.0", folder)
    prepare(folder, update=True)
    texts = run_all(folder / FIRST)
    verdicts = [text[:8] for text in texts if text.startswith(("✓ Correct", "Not yet."))]
    assert sorted(verdicts) == ["Not yet.", *["✓ Correc"] * 3]


@pytest.mark.parametrize("version", DONE)
def test_no_released_cell_is_taken_for_a_learners_work(version):
    known = {entry.partition(":")[2] for entry in UNLISTED_CELLS.read_text().split()}
    lessons = json.loads((ROOT / f"tests/lessons/released/{version}.json").read_bytes())
    assert {cell_digest({"source": s}) for cells in lessons.values() for s in cells} <= known
