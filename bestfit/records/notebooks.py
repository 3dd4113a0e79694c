"""Read the answers and events in a saved notebook. None of its code is run."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .blanks import blanks_in, is_demonstration
from .cell_code import checks_in, reviews_in
from .events import FORMAT, NOT_ATTEMPTED, NOT_YET, PASSED, TOTAL, Event, digest
from .ipynb import DAMAGE, source_of, was_saved
from .log import LARGEST
from .ownership import Answers

RECORD = "bestfit_check"  # a key in the metadata of an output of `check`
EVENTS = "bestfit_events"  # another, in an output of `check` or `solution`
OPENING_WORDS = {"✓ Correct": PASSED, "Not yet.": NOT_YET}  # of a reply from version 0.1.0


@dataclass
class Saved:
    answers: Answers = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)  # the exercises that `check` has replied to
    was_saved: bool = False  # by Jupyter


def read_notebook(path: Path) -> Saved:
    """A damaged notebook is a ValueError."""
    if path.stat().st_size > LARGEST:
        raise ValueError("too large")
    try:
        return _read(json.loads(path.read_bytes()), path.stem)
    except DAMAGE as error:
        raise ValueError("not a notebook") from error


def _read(notebook: dict[str, Any], lesson: str) -> Saved:
    saved = Saved(was_saved=was_saved(notebook))
    cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    sources = [source_of(cell) for cell in cells]
    for cell, source, blanks in zip(cells, sources, blanks_in(sources), strict=True):
        for output in cell.get("outputs", []):
            metadata = output.get("metadata", {})
            saved.events.extend(map(Event.from_json, metadata.get(EVENTS, [])))
            verdict = verdict_in(output, source)
            if not verdict or is_demonstration(source):
                continue
            name = str(verdict["exercise"])
            saved.shown.append(name)
            if verdict["status"] == NOT_ATTEMPTED:  # whatever is typed there now has not been run
                blanks[name] = True
            elif EVENTS not in metadata and not blanks.get(name):
                saved.events.append(_total(verdict, source, lesson))
        for name, is_blank in (blanks | reviews_in(source)).items():
            answers = saved.answers.setdefault(name, set())
            if not is_blank:
                answers.add(digest(source))
    return saved


def verdict_in(output: dict[str, Any], source: str) -> dict[str, Any]:
    """Empty, unless the output is a reply from `check`. Version 0.1.0 saved only the words."""
    if verdict := output.get("metadata", {}).get(RECORD):
        return dict(verdict)
    reply = "".join(output.get("data", {}).get("text/plain", ""))
    for opening, status in OPENING_WORDS.items():
        if reply.startswith(opening) and checks_in(source):
            return {"exercise": checks_in(source)[-1], "status": status, "tries": 1}
    return {}


def _total(verdict: dict[str, Any], source: str, lesson: str) -> Event:
    """Version 0.2.0 kept no events, but only what they came to."""
    total = {
        "format": FORMAT,
        "kind": TOTAL,
        "name": verdict["exercise"],
        "status": verdict["status"],
        "cause": verdict.get("cause") or "",
        "tries": verdict["tries"],
        "causes": verdict.get("causes", []),
        "cell": digest(source),
    }
    return Event.from_json(total | {"id": digest(json.dumps(total)), "lesson": lesson})
