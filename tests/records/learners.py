"""Learners at work: in a real kernel, or, more quickly, with a recorder and no kernel."""

import os

import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook, new_output

from bestfit.records import in_folder
from bestfit.records.recorder import Recorder
from tests.harness.oracles import NUMBERED

ONE = NUMBERED["01"].name


def answer(name, value):
    return f'{name} = {value}\ncheck("{name}", {name})'


def run_in(folder, name, *sources):
    """Run cells as that notebook's kernel would, and save them in its place."""
    cells = ["from helpers import ask, check, progress, solution", *sources]
    notebook = new_notebook(cells=[*map(new_code_cell, cells)])
    client = NotebookClient(notebook, allow_errors=True, resources={"metadata": {"path": folder}})
    client.execute(env=os.environ | {"JPY_SESSION_NAME": str(folder / name)})
    nbformat.write(notebook, folder / name)
    return notebook


def save(path, *cells):
    """Each cell is its source, or its source and the metadata of its output."""
    notebook = new_notebook()
    for cell in cells:
        source, *metadata = [cell] if isinstance(cell, str) else cell
        outputs = [new_output("display_data", {}, metadata=each) for each in metadata]
        notebook.cells.append(new_code_cell(source, outputs=outputs))
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)


def start(folder, notebook=""):
    """What a new kernel does when it imports `check`."""
    folder.mkdir(parents=True, exist_ok=True)
    recorder = Recorder(folder, notebook)
    recorder.take_over()
    return recorder


def attempt(recorder, name, value, cause=""):
    """With a cause it is wrong. Returns the cell, for `save`."""
    cell = answer(name, value)
    return cell, recorder.tried(name, "not yet" if cause else "passed", cause, cell, "")


def result_in(folder, name="change_in_y"):
    record = in_folder(folder)[0][name]
    return record.status, record.tries, record.causes
