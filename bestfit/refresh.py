"""python -m bestfit.refresh [NOTEBOOK ...]: run lessons and store their outputs."""

import re
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from .command import LESSONS
from .saving import drop_views

TIMING = re.compile(r"\d+\.\d+ seconds")  # tests/timings.cfg tells nbval the same


def refresh(path: Path) -> bool:
    """Rewrite the notebook if anything but a printed timing has changed, and say if it had."""
    before = path.read_text(encoding="utf-8")
    notebook = nbformat.reads(before, as_version=4)
    client = NotebookClient(
        notebook,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    )
    client.widget_registry = {}  # like nbval, count what `interact` draws as the cell's output
    client.execute()
    drop_views(notebook)
    notebook.metadata.language_info = {"name": "python"}  # no version, which varies by machine
    notebook.metadata.pop("widgets", None)
    after = nbformat.writes(notebook) + "\n"
    changed = TIMING.sub("", after) != TIMING.sub("", before)
    if changed:
        path.write_text(after, encoding="utf-8", newline="\n")
    return changed


if __name__ == "__main__":
    for path in [*map(Path, sys.argv[1:])] or sorted(LESSONS.glob("*.ipynb")):
        print(f"{path.name}: {'updated' if refresh(path) else 'unchanged'}", flush=True)
