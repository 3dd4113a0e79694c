"""Read what a learner has done from their saved notebooks. None of their code is run."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from .copies import shipped

RECORD = "bestfit_check"  # a key in the metadata of an output of `check`
PASSED, NOT_YET, NOT_ATTEMPTED = STATUSES = ("passed", "not yet", "not attempted")
LARGEST = 200_000_000  # bytes in a notebook
_CHECKED = re.compile(r"""^check\(["'](\w+)["'], *\1\)""", re.MULTILINE)


@dataclass
class Record:
    lesson: str
    status: str = NOT_ATTEMPTED
    cause: str = ""  # of the latest try
    tries: int = 0
    causes: list[str] = field(default_factory=list)  # of every try
    answers: list[str] = field(default_factory=list)  # digests, so that a rerun is not a try

    @property
    def rank(self) -> tuple[int, int]:
        return -STATUSES.index(self.status), self.tries


def _cells(path: Path) -> list[dict[str, Any]]:
    if path.stat().st_size > LARGEST:
        raise ValueError("too large")
    cells = json.loads(path.read_bytes())["cells"]
    return [c | {"source": "".join(c["source"])} for c in cells if c["cell_type"] == "code"]


@cache
def _course() -> dict[str, list[str]]:
    lessons = (path for path in shipped() if path.suffix == ".ipynb")
    return {path.stem: [cell["source"] for cell in _cells(path)] for path in lessons}


@cache
def exercises() -> dict[str, list[str]]:
    """Each lesson's exercises, in order."""
    return {lesson: _CHECKED.findall("\n".join(cells)) for lesson, cells in _course().items()}


def _in_output(output: dict[str, Any], source: str, lesson: str) -> tuple[str, Record] | None:
    if noted := output.get("metadata", {}).get(RECORD):
        if noted["status"] not in STATUSES:
            raise ValueError("no such status")
        causes, cause = [str(cause) for cause in noted.get("causes", [])], noted.get("cause") or ""
        record = Record(lesson, noted["status"], str(cause), int(noted["tries"]), causes)
        record.answers = [str(digest) for digest in noted.get("answers", [])]
        return str(noted["exercise"]), record
    # Version 0.1.0 noted nothing, so its notebooks have only the words of the reply.
    reply, named = "".join(output.get("data", {}).get("text/plain", "")), _CHECKED.findall(source)
    status = {"✓ Correc": PASSED, "Not yet.": NOT_YET}.get(reply[:8])
    return (named[-1], Record(lesson, status, tries=1)) if status and named else None


def in_notebook(path: Path) -> list[tuple[str, Record]]:
    """A damaged notebook is a ValueError. A cell that is as it was shipped is nobody's work."""
    untouched = {source for cells in _course().values() for source in cells}
    try:
        found = [
            _in_output(output, cell["source"], path.stem)
            for cell in _cells(path)
            if cell["source"] not in untouched
            for output in cell.get("outputs", [])
        ]
    except (
        OSError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        OverflowError,
        RecursionError,
    ):
        raise ValueError(f"{path} cannot be read as a notebook.") from None
    return [pair for pair in found if pair]


def notebooks_in(folder: Path) -> Iterator[Path]:
    """Those in the folder, and up to three folders down, where `--update` keeps old copies."""
    for depth in range(4):
        for path in sorted(folder.glob("*/" * depth + "*.ipynb")):
            if path.is_file() and not any(
                p.startswith(".") for p in path.relative_to(folder).parts
            ):
                yield path


def in_folder(folder: Path) -> tuple[dict[str, Record], list[str]]:
    """Each exercise's best record, the course's first; and a line for each damaged notebook."""
    records = {name: Record(lesson) for lesson, names in exercises().items() for name in names}
    damaged = []
    for path in notebooks_in(folder):
        try:
            found = in_notebook(path)
        except ValueError as error:
            damaged.append(str(error))
            continue
        for name, record in found:
            best = records.setdefault(name, record)
            if record.rank >= best.rank:
                record.lesson, records[name] = best.lesson, record
    return records, damaged


def _is_fresh(path: Path) -> bool:
    """True of a copy that was never saved. Jupyter notes its Python's version when it saves."""
    try:
        notebook = json.loads(path.read_bytes())
        return "version" not in notebook["metadata"]["language_info"] and not in_notebook(path)
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return True


def where_to_go_on(folder: Path, records: dict[str, Record]) -> str:
    """The lesson that was saved last or, if its exercises are all passed, the next unfinished."""
    lessons = exercises()
    used = [path for name in lessons if not _is_fresh(path := folder / f"{name}.ipynb")]
    tried = [name for name in lessons if any(records[each].tries for each in lessons[name])]
    order = [*lessons]
    last = max(used, key=lambda path: path.stat().st_mtime).stem if used else [order[0], *tried][-1]
    unfinished = (
        name
        for name in order[order.index(last) :] + order[1:]
        if not lessons[name] or any(records[each].status != PASSED for each in lessons[name])
    )
    return f"{next(unfinished, last)}.ipynb"
