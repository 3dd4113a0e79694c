"""Everything that one learner's folder says of their work."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from .course import exercises, lesson_of, questions, required
from .events import INHERITED, PASSED, Event, Record, Records, fold, merge
from .log import FOLDER, is_log, place_of, read_log
from .notebooks import Saved, read_notebook
from .ownership import Answers, learners_own

DEEPEST = 3  # folders down from the learner's, at which lessons are looked for


@dataclass
class Work:
    """What has been read from a learner's files."""

    notebooks: dict[Path, Saved] = field(default_factory=dict)
    logs: list[Path] = field(default_factory=list)
    from_here: list[Event] = field(default_factory=list)  # logged in the folder that they are in
    from_elsewhere: list[Event] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # a line for each file that was passed over

    def read(self, paths: Iterable[Path]) -> None:
        for path in paths:
            try:
                if is_log(path):
                    self._read_log(path)
                else:
                    self.notebooks[path] = read_notebook(path)
                    self.from_elsewhere.extend(self.notebooks[path].events)
            except OSError as error:
                self.cannot_open(error)
            except ValueError:
                kind = "record" if is_log(path) else "notebook"
                self.problems.append(f"{path} cannot be read as a {kind}.")

    def cannot_open(self, error: OSError) -> None:
        self.problems.append(f"{error.filename} cannot be read: {error.strerror}.")

    def _read_log(self, path: Path) -> None:
        events, unread = read_log(path)
        here = place_of(path.parent.parent)
        self.logs.append(path)
        for event in events:
            if event.place == here and event.kind != INHERITED:
                self.from_here.append(event)
            else:
                self.from_elsewhere.append(event)
        if unread:
            self.problems.append(
                f"{path} has lines that are damaged, or from a newer version of the course."
            )

    def own_events(self) -> list[Event]:
        answers: Answers = {}
        for saved in self.notebooks.values():
            for name, cells in saved.answers.items():
                answers.setdefault(name, set()).update(cells)
        return merge([*learners_own(self.from_elsewhere, answers), *self.from_here])

    def records(self) -> Records:
        """Every exercise of the course and then any others; and the questions that were tried."""
        found = fold(self.own_events())
        known = {name: lesson for lesson, names in exercises().items() for name in names}
        for name, record in found.exercises.items():
            if record.lesson:
                known.setdefault(name, record.lesson)
        for path, saved in self.notebooks.items():
            for name in saved.shown:
                known.setdefault(name, path.stem)
        records = {name: Record(lesson) for name, lesson in known.items()}
        for name, record in found.exercises.items():
            records[name] = replace(record, lesson=known.get(name, ""))
        for name, record in found.questions.items():
            record.lesson = lesson_of(name, questions()) or record.lesson
        return Records(records, found.questions, found.reviews)


def work_in(folder: Path) -> Work:
    """From the notebooks and logs in the folder, and in those below it that are not hidden."""
    work = Work()
    for parent, below, names in os.walk(folder, onerror=work.cannot_open, followlinks=True):
        is_deepest = len(Path(parent).relative_to(folder).parts) >= DEEPEST
        below[:] = sorted(
            name for name in below if name == FOLDER or not (is_deepest or name.startswith("."))
        )
        work.read(filter(holds_work, (Path(parent, name) for name in sorted(names))))
    return work


def holds_work(path: Path) -> bool:
    is_named_so = path.suffix == ".ipynb" or is_log(path)
    if path.name.startswith(".") or not is_named_so:
        return False
    try:
        return path.is_file()
    except OSError:
        return True  # reading it will say what is wrong


def in_folder(folder: Path) -> tuple[dict[str, Record], list[str]]:
    """Each exercise's record, the course's first; and a line for each file that was passed over."""
    work = work_in(folder)
    return work.records().exercises, work.problems


def _has_been_used(path: Path) -> bool:
    try:
        saved = read_notebook(path)
    except (OSError, ValueError):
        return False
    return saved.was_saved or any(saved.answers.values())


def where_to_go_on(folder: Path, records: dict[str, Record]) -> str:
    """The lesson that was saved last or, if all that it requires is passed, the next unfinished."""
    lessons = exercises()
    order = [*lessons]
    used = [*filter(_has_been_used, (folder / f"{name}.ipynb" for name in order))]
    if used:
        last = max(used, key=lambda path: path.stat().st_mtime).stem
    else:
        tried = [name for name in order if any(records[each].tries for each in lessons[name])]
        last = tried[-1] if tried else order[0]
    unfinished = (
        name
        for name in order[order.index(last) :] + order[1:]
        if not lessons[name] or any(records[n].status != PASSED for n in required()[name])
    )
    return f"{next(unfinished, last)}.ipynb"
