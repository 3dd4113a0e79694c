"""Keep the record of the learner whose kernel this is."""

import contextlib
import os
import secrets
import time
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from bestfit.shell import running_request, running_shell

from .backups import OLD_COPIES
from .blanks import is_demonstration
from .course import exercises, lesson_of, questions
from .events import (
    INHERITED,
    NOT_ATTEMPTED,
    NOT_YET,
    PASSED,
    PICK,
    PRACTICE,
    REVIEW,
    SOLUTION,
    TOTAL,
    TRY,
    Event,
    Record,
    digest,
    fold,
    merge,
)
from .folders import Work, holds_work
from .log import FOLDER, Log, place_of
from .notebooks import EVENTS, RECORD

MOST_CARRIED = 30  # events of one name and status in an output, since `check` may be in a loop


class Recorder:
    """With no folder, or one that cannot be written to, the events are only in its outputs."""

    def __init__(self, folder: Path | None = None, notebook: str = "") -> None:
        self.folder, self.notebook = folder, notebook
        self._place = secrets.token_hex(6)
        self._events: dict[str, Event] = {}
        self._sizes: dict[Path, int] = {}  # of the logs, when they were last read
        self._unwritten: list[Event] = []
        self._log = Log(folder) if folder else None

    def take_over(self) -> None:
        """Log the work that is only in outputs, which Run All may wipe, or that came with a copy.

        This also settles what is inherited, before the learner's own answers fill the blanks.
        """
        with contextlib.suppress(OSError):
            if self.folder:
                self._place = place_of(self.folder)
            work = Work()
            work.read(self._files(f"{FOLDER}/*", "*.ipynb", f"{OLD_COPIES}*/*.ipynb"))
            own = work.own_events()
            logged = {event.id for event in work.from_here}
            marked = {event.id for event in work.from_elsewhere if event.kind == INHERITED}
            settled = marked | {event.id for event in own}
            inherited = [event for event in merge(work.from_elsewhere) if event.id not in settled]
            self._write(*(Event(event.id, INHERITED, event.name) for event in inherited))
            self._add(*(replace(e, place=self._place) for e in own if e.id not in logged))

    def tried(self, name: str, status: str, cause: str, cell: str, value: str) -> dict[str, Any]:
        """Note a run of an exercise's cell, and return the metadata for the reply."""
        if is_demonstration(cell):
            return {}
        if status == NOT_ATTEMPTED:
            return {RECORD: _verdict(name, status, cause, Record(""))}
        answer = digest(f"{status} {cell} {value}")
        event = self._note(TRY, name, status=status, cause=cause, answer=answer, cell=digest(cell))
        history = self.history()
        record = fold(history).exercises[name]
        return {RECORD: _verdict(name, status, cause, record)} | _carried(history, event.lesson)

    def stopped(self, name: str, cell: str) -> None:
        """A cell that stops unexplained is no try. But a copy knows its owner by their cells."""
        cells = {e.cell for e in self.history() if e.kind in (TRY, TOTAL) and e.name == name}
        if cells and digest(cell) not in cells:
            self._note(TRY, name, cell=digest(cell))

    def saw_solution(self, name: str) -> dict[str, Any]:
        """Note it, and return the metadata for the output that shows it."""
        event = self._note(SOLUTION, name)
        return _carried(self.history(), event.lesson)

    def picked(self, name: str, option: str, is_right: bool) -> None:
        status, cause = (PASSED, "") if is_right else (NOT_YET, option)
        self._note(PICK, name, status=status, cause=cause, answer=digest(option))

    def practised(self, topic: str, seed: str, status: str, cause: str = "") -> None:
        self._note_once(PRACTICE, topic, seed=seed, status=status, cause=cause)

    def finished(self, review: str, seed: str) -> dict[str, Any]:
        """Note it, and return the metadata for the reply."""
        event = self._note_once(REVIEW, review, seed=seed, status=PASSED)
        return {EVENTS: [event.to_json()]}

    def showed_review(self, review: str, seed: str, cell: str, is_begun: bool) -> dict[str, Any]:
        """Return the metadata by which a later kernel knows the review in a saved notebook.

        One that is not begun is not logged, since Run All shows a new one each time.
        """
        note = self._note if is_begun else self._event
        return {EVENTS: [note(REVIEW, review, seed=seed, cell=cell).to_json()]}

    def _note_once(self, kind: str, name: str, **details: Any) -> Event:
        """A review's cell checks its earlier answers again at every run."""
        wanted = {"kind": kind, "name": name, **details}.items()
        known = next((event for event in self.history() if wanted <= vars(event).items()), None)
        return known or self._note(kind, name, **details)

    def _event(self, kind: str, name: str, **details: Any) -> Event:
        history = self.history()
        lesson = self.notebook
        if kind not in (PRACTICE, REVIEW):
            lesson = lesson_of(name, questions() if kind == PICK else exercises()) or lesson
        now = time.time_ns() // 1_000_000
        if history:
            now = max(now, history[-1].time + 1)  # a clock can stand still, or be put back
        return Event(secrets.token_hex(6), kind, name, lesson, now, place=self._place, **details)

    def _note(self, kind: str, name: str, **details: Any) -> Event:
        """The same thing twice running, as with Run All, is one event."""
        event = self._event(kind, name, **details)
        earlier = [each for each in self._events.values() if (each.kind, each.name) == (kind, name)]
        if not earlier or replace(merge(earlier)[-1], id=event.id, time=event.time) != event:
            self._add(event)
        return event

    def history(self) -> list[Event]:
        """With whatever other kernels have logged by now."""
        work = Work()
        with contextlib.suppress(OSError):
            sizes = {path: path.stat().st_size for path in self._files(f"{FOLDER}/*")}
            work.read(path for path, size in sizes.items() if size != self._sizes.get(path))
            self._sizes = sizes
        self._events |= {event.id: event for event in work.from_here}
        return merge(self._events.values())

    def _files(self, *patterns: str) -> list[Path]:
        """All but this kernel's own log."""
        if not (self.folder and self._log):
            return []
        found = (path for pattern in patterns for path in self.folder.glob(pattern))
        return sorted(path for path in found if holds_work(path) and path != self._log.path)

    def _add(self, *events: Event) -> None:
        self._events |= {event.id: event for event in events}
        self._write(*events)

    def _write(self, *events: Event) -> None:
        """What cannot be written now goes with the next event."""
        self._unwritten.extend(events)
        if self.folder and self._log and self._unwritten:
            writing, self._unwritten = self._unwritten, []
            try:
                self._log.append(writing)
            except OSError:
                self._unwritten.extend(writing)
                self._log = Log(self.folder)


def _verdict(name: str, status: str, cause: str, record: Record) -> dict[str, Any]:
    counts = {"tries": record.tries, "causes": record.causes}
    return {"exercise": name, "status": status, "cause": cause or None, **counts}


def _carried(history: list[Event], lesson: str) -> dict[str, Any]:
    """An output carries its lesson's events, for a notebook that is handed in alone."""
    carried: list[dict[str, Any]] = []
    later: Counter[tuple[str, str]] = Counter()
    for event in reversed(history):
        if event.kind == PRACTICE or (event.kind == REVIEW and event.status != PASSED):
            continue
        if event.lesson == lesson and later[event.name, event.status] < MOST_CARRIED:
            later[event.name, event.status] += 1
            carried.append(event.to_json())
    return {EVENTS: carried}


def _kernel_shell() -> Any:
    """None outside a kernel."""
    shell = running_shell()
    return shell if hasattr(shell, "kernel") else None


def notebook_folder() -> Path | None:
    """Jupyter starts a kernel in its notebook's folder. A script has no notebook."""
    shell = _kernel_shell()
    return Path(shell.starting_dir) if shell else None


def running_cell() -> str:
    """The cell that is running, as it was typed."""
    return running_request().get("content", {}).get("code", "")


def recorder() -> Recorder:
    """A page's own, or else this process's."""
    return getattr(running_shell(), "recorder", None) or _of_this_process()


@cache
def _of_this_process() -> Recorder:
    notebook = Path(os.environ.get("JPY_SESSION_NAME", "")).name.removesuffix(".ipynb")
    started = Recorder(notebook_folder(), notebook)
    started.take_over()
    return started
