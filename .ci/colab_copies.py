"""The Colab copies, served on loopback and run on Colab's versions, by `.ci/installs colab`.

That route puts this file in a folder beside `dist`, `builder` and `env`, and runs it in `env`.
"""

import os
import subprocess
import sys
import threading
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import nbformat
import pytest
from jupyter_core.utils import run_sync
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

HERE = Path(__file__).parent
CLONE = Path(os.environ["CLONE"])
BUILDER = HERE / "builder" / "bin"
LESSONS = sorted(path.name for path in CLONE.glob("notebooks/*.ipynb"))
VIEW = "application/vnd.jupyter.widget-view+json"
WRITE = """
import pathlib, sys
from bestfit.book.site.colab import colab_files
for name, content in colab_files(sys.argv[2]).items():
    path = pathlib.Path(sys.argv[1], name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
"""


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def packages():
    return set(output_of(sys.executable, "-m", "pip", "list", "--format=freeze").split())


PREINSTALLED = packages()


@pytest.fixture(scope="module")
def site():
    """The folder that is served, at a sub-path."""
    handler = partial(SimpleHTTPRequestHandler, directory=HERE / "www")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        folder, url = HERE / "www" / "leçons", f"http://127.0.0.1:{server.server_port}/leçons"
        output_of(BUILDER / "python", "-c", WRITE, folder, url)
        yield folder
        server.shutdown()


@contextmanager
def started(copy, folder):
    """A kernel that has run the copy's first cell, and a function that runs more code in it."""
    notebook = nbformat.read(copy, as_version=4)
    del notebook.cells[1:]
    client = NotebookClient(notebook, resources={"metadata": {"path": folder}})

    def run(source):
        notebook.cells.append(new_code_cell(source))
        return text_of(client.execute_cell(notebook.cells[-1], len(notebook.cells) - 1))

    with client.setup_kernel():
        client.execute_cell(notebook.cells[0], 0)
        yield client, run


def text_of(cell):
    return "".join(
        output.get("text") or output.get("data", {}).get("text/plain") or output.get("ename", "")
        for output in cell.outputs
    )


def test_the_wheel_holds_what_hatchlings_does_from_an_install_and_from_a_clone(site, tmp_path):
    def contents(wheel):
        with zipfile.ZipFile(wheel) as opened:
            names = [name for name in opened.namelist() if not name.endswith(("/RECORD", "/WHEEL"))]
            return {name: opened.read(name) for name in names}

    output_of(BUILDER / "python", "-c", WRITE, tmp_path, "https://example.org", cwd=CLONE)
    (hatchlings,) = HERE.glob("dist/*.whl")
    from_install, from_clone = (folder / "wheel" / hatchlings.name for folder in (site, tmp_path))
    assert contents(from_install) == contents(hatchlings)
    assert contents(from_clone) == contents(hatchlings)
    assert from_install.read_bytes() == from_clone.read_bytes()


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_copy_runs_and_prints_what_the_lesson_has_stored(site, lesson, tmp_path):
    stored, copy = (nbformat.read(site / "colab" / lesson, as_version=4) for _ in range(2))
    NotebookClient(copy, resources={"metadata": {"path": tmp_path}}).execute()
    assert text_of(copy.cells[0]) == "Best Fit is ready.\n"
    pairs = zip(stored.cells[1:], copy.cells[1:], strict=True)
    differences = [
        f"{before.source}\nStored:\n{text_of(before)}\nPrinted:\n{text_of(after)}"
        for before, after in pairs
        if before.cell_type == "code" and not agree(before, after)
    ]
    assert not differences, "\n\n".join(differences)


def agree(before, after):
    if "practice" in before.metadata.get("tags", []):  # new numbers, so nothing is stored
        return text_of(after) and all(output.output_type != "error" for output in after.outputs)
    if "@interact" in before.source:  # a run keeps its picture inside the widget, not in the cell
        return before.outputs[-1].data["text/plain"] == text_of(after)
    if any(VIEW in output.get("data", {}) for output in after.outputs):
        # ipywidgets 7 keeps only the start of a widget's text.
        return text_of(before).startswith(text_of(after).removesuffix("…"))
    return text_of(after) == text_of(before)


def test_the_first_cell_runs_twice_and_keeps_a_learners_file(site, tmp_path):
    with started(site / "colab" / "05b_on_your_own.ipynb", tmp_path) as (client, run):
        cars = tmp_path / "old_cars.csv"
        assert cars.read_bytes() == (CLONE / "notebooks" / cars.name).read_bytes()
        cars.write_text("mine")
        assert run(client.nb.cells[0].source) == "Best Fit is ready.\n"
        assert cars.read_text() == "mine"


def test_check_reads_the_learners_code_and_progress_reads_the_download(site, tmp_path):
    lesson = "03_how_wrong_is_a_line.ipynb"
    answer = 'def mse(y, y_hat):\n    return np.{}((y - y_hat) ** 2)\n\n\ncheck("mse", mse)'
    with started(site / "colab" / lesson, tmp_path) as (client, run):
        run("import numpy as np\nfrom helpers import check")
        reply = run(answer.format("sum"))
        assert "added up, and not averaged" in reply
        assert "In your calculation, `np.sum((y - y_hat) ** 2)` is" in reply
        assert "Correct" in run(answer.format("mean"))
    (handed_in := tmp_path / "ann").mkdir()  # without the runtime's record
    nbformat.write(client.nb, handed_in / lesson)
    marks = output_of(HERE / "env/bin/bestfit", "--progress", handed_in, "--csv")
    assert "ann,03_how_wrong_is_a_line,mse,passed,,2," in marks


def test_an_explorer_answers_a_request_and_closes_when_its_cell_is_run_again(site, tmp_path):
    make = "from helpers import explore\nline = explore.line([1, 2, 3], [2, 4, 7])\nline"
    with started(site / "colab" / LESSONS[0], tmp_path) as (client, run):
        client.kc.session.metadata = {"colab": {"cell_id": "first"}}  # as Colab names a cell
        run(make)
        model = client.nb.cells[-1].outputs[0].data[VIEW]["model_id"]
        request = {"id": [1, 1], "events": [["m", "slide", 2.5]]}
        message = {"comm_id": model, "data": {"method": "custom", "content": request}}
        client.kc.shell_channel.send(client.kc.session.msg("comm_msg", message))
        while not (reply := next_custom_message(client)):
            pass
        assert reply["answers"] == [1, 1] and not reply["problem"] and "<" in reply["svg"][0]
        assert run("print(line.m); old = line") == "2.5\n"
        run(make)
        assert "closed" in run("print(old)")


def next_custom_message(client):
    message = run_sync(client.kc.get_iopub_msg)(timeout=60)
    return message["content"].get("data", {}).get("content")


def test_a_workbook_is_read(site, tmp_path):
    with started(site / "colab" / LESSONS[-1], tmp_path) as (_, run):
        run("import helpers, pandas")
        run("pandas.DataFrame({'x': [1, 2], 'y': [3, 5]}).to_excel('a.xlsx', index=False)")
        assert run("print(helpers.read_table('a.xlsx').y.sum())").endswith("8\n")


def test_no_package_of_colabs_has_changed():
    """It comes last, after every first cell has run."""
    now = packages()
    assert now >= PREINSTALLED
    assert {line.split("==")[0].replace("_", "-") for line in now - PREINSTALLED} == {
        "bestfit",
        "python-calamine",
    }
