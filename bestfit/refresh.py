"""python -m bestfit.refresh [FILE ...]: run lessons, store their outputs and stamp them."""

import re
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from .book.tags import PRACTICE
from .records.copies import shipped
from .records.course import CHECKED, RUN_ALL_GOES_ON
from .records.editions import stamped
from .records.notebooks import EVENTS
from .records.saving import MARK, drop_views


def refresh(path: Path) -> bool:
    """Bring a lesson's outputs and stamp up to date, and say if the file changed."""
    before = path.read_bytes()
    if path.suffix == ".ipynb":
        _store_outputs(path)
    if (after := stamped(path)) != path.read_bytes():
        path.write_bytes(after)
    return after != before


def _store_outputs(path: Path) -> None:
    """Rewrite the notebook if anything has changed."""
    before = path.read_text(encoding="utf-8")
    notebook = nbformat.reads(before, as_version=4)
    _tag_exercises(notebook)
    client = NotebookClient(
        notebook,
        record_timing=False,
        force_raise_errors=True,  # an exercise's tag is for the learner's errors, not for ours
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    )
    client.widget_registry = {}  # like nbval, count what `interact` draws as the cell's output
    client.execute()
    notebook.metadata.pop("widgets", None)
    notebook.metadata.setdefault(MARK, {})
    drop_views(notebook)
    for cell in notebook.cells:
        if PRACTICE in cell.metadata.get("tags", []):  # its numbers are new on every run
            cell.outputs, cell.execution_count = [], None
        for output in cell.get("outputs", []):
            output.get("metadata", {}).pop(EVENTS, None)  # work in this folder is not the course's
            if "alt" in cell.metadata and "image/png" in output.get("data", {}):  # plain matplotlib
                output.metadata.setdefault("image/png", {})["alt"] = cell.metadata.alt
    notebook.metadata.language_info = {"name": "python"}  # no version, which varies by machine
    after = nbformat.writes(notebook) + "\n"
    if after != before:
        path.write_text(after, encoding="utf-8", newline="\n")


def _tag_exercises(notebook: nbformat.NotebookNode) -> None:
    """Tag each cell that holds or uses a learner's answer, so that Run All goes on if it fails."""
    answers: set[str] = set()
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        answers.update(CHECKED.findall(cell.source))
        is_practice = PRACTICE in cell.metadata.get("tags", [])
        if is_practice or answers.intersection(re.findall(r"\w+", cell.source)):
            tags = cell.metadata.setdefault("tags", [])
            if RUN_ALL_GOES_ON not in tags:
                tags.append(RUN_ALL_GOES_ON)


if __name__ == "__main__":
    for path in [*map(Path, sys.argv[1:])] or shipped():
        print(f"{path.name}: {'updated' if refresh(path) else 'unchanged'}", flush=True)
