"""Events on disk, one on each line. A file has only one writer, which only ever adds to its end."""

import json
import os
import secrets
from collections.abc import Sequence
from pathlib import Path

from .events import Event, digest

FOLDER = "bestfit-record"
LARGEST = 200_000_000  # bytes in a log or a notebook


def place_of(folder: Path) -> str:
    """A name for the folder that stays when it is renamed or moved, and changes in a copy."""
    return digest(str(folder.stat().st_ino or folder.resolve()))


def is_log(path: Path) -> bool:
    return path.suffix == ".jsonl" and (path.parent.name == FOLDER or FOLDER in path.name)


def read_log(path: Path) -> tuple[list[Event], int]:
    """The events, and how many lines could not be read. A line cut short by a crash is neither."""
    if path.stat().st_size > LARGEST:
        raise ValueError("too large")
    events, unread = [], 0
    for line in path.read_bytes().splitlines(keepends=True):
        try:
            events.append(Event.from_json(json.loads(line)))
        except (ValueError, RecursionError):
            if line.strip() and line.endswith(b"\n"):
                unread += 1
    return events, unread


class Log:
    """A new file in a learner's folder, which is made when there is something to put in it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FOLDER / f"{secrets.token_hex(6)}.jsonl"

    def append(self, events: Sequence[Event]) -> None:
        """After an OSError, use another Log: this one may end in half a line."""
        lines = "".join(f"{json.dumps(event.to_json())}\n" for event in events)
        self.path.parent.mkdir(exist_ok=True)
        with self.path.open("ab") as file:
            file.write(lines.encode())
            file.flush()
            os.fsync(file.fileno())
