"""Drags and Run All, in real JupyterLab."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from bestfit.records.copies import copy_lessons
from tests.harness.lab import Lab, jupyterlab, run_all, write_notebook
from tests.harness.scenes import DATA, SCENES

from . import probe
from .peers import PEERS

Row = dict[str, Any]


def measure(lab: Lab, name: str) -> Iterator[Row]:
    """Run a notebook, then drag the first slider, and the first picture, of each widget."""
    with lab.notebook(name) as page:
        began = time.perf_counter()
        run_all(page)
        yield {"run_all_s": round(time.perf_counter() - began, 1)}
        page.wait_for_timeout(3000)
        for output in (
            page.locator(".jp-Cell-outputArea").filter(has=page.locator(probe.SLIDER)).all()
        ):
            yield probe.slide_and_pull(output)


def peers(lab: Lab, names: Sequence[str]) -> Iterator[Row]:
    for name in names:
        write_notebook(lab.root / "peer.ipynb", PEERS[name], hidden=True)
        _, row = measure(lab, "peer.ipynb")
        yield row | {"table": "peers", "widget": name}


def explorers(lab: Lab, names: Sequence[str], rows: int) -> Iterator[Row]:
    for start in range(0, len(names), 4):  # about as many as a lesson has
        group = names[start : start + 4]
        cells = [DATA.format(rows=rows), *(SCENES[name] for name in group)]
        write_notebook(lab.root / "ours.ipynb", *cells)
        _, *found = measure(lab, "ours.ipynb")
        for name, row in zip(group, found, strict=True):
            yield row | {"table": "explorers", "widget": name, "rows": rows}


def lessons(lab: Lab) -> Iterator[Row]:
    for name in copy_lessons(lab.root):
        if name.endswith(".ipynb"):
            for row in measure(lab, name):
                yield {"table": "lessons", "lesson": name.split("_")[0], **row}


def run(
    rtt: int, rivals: Sequence[str], ours: Sequence[str], sizes: Sequence[int], course: bool
) -> Iterator[Row]:
    """Measure at one round-trip time, in milliseconds. At 0 there is no relay in the way."""
    with tempfile.TemporaryDirectory() as folder, jupyterlab(Path(folder), rtt=rtt) as lab:
        runs = [peers(lab, rivals), *(explorers(lab, ours, rows) for rows in sizes)]
        for row in chain(*runs, lessons(lab) if course else []):
            yield {"rtt_ms": rtt} | row
