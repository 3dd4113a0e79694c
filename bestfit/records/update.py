"""bestfit --update: move the old copies aside, copy the new lessons, and carry the answers over.

Each step leaves every file whole, and can be repeated, so running it again finishes it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from .answers import Answer, Cell, Notebook, Templates, answers_in, rank
from .backups import back_up, finish, unfinished
from .carry import carry
from .copies import copy_lessons, out_of_date
from .editions import cell_digest
from .files import rewrite
from .ipynb import to_bytes, was_saved

LOCK = ".bestfit-lock"
COARSEST_CLOCK = 2  # seconds between the times that a FAT disk can tell apart


@dataclass
class Outcome:
    backups: dict[Path, list[str]] = field(default_factory=dict)  # the old copies in each
    added: list[str] = field(default_factory=list)
    carried: dict[str, list[str]] = field(default_factory=dict)  # by the lesson that they are in
    undefined: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)

    @property
    def updated(self) -> set[str]:
        return {name for names in self.backups.values() for name in names}

    def lines(self) -> Iterator[str]:
        for backup, names in self.backups.items():
            yield f"Your old copies, with all your work in them, are in {backup}"
            yield from (f"  {name}" for name in names)
        if self.carried:
            yield "Carried into the new lessons (choose Run > Run All Cells to check them again):"
            for lesson, names in sorted(self.carried.items()):
                yield f"  {lesson}: {', '.join(names)}"
        elif self.backups:
            yield "No answers were carried into the new lessons."
        if self.undefined:
            yield "These use a name that the new lesson does not set. Copy it from the old copy:"
            yield from (f"  {line}" for line in self.undefined)
        if self.left:
            yield "Only in the old copies:"
            yield from (f"  {line}" for line in sorted(self.left))


def update_lessons(folder: Path) -> Outcome:
    """If another update is running in this folder, wait for it."""
    if not out_of_date(folder) and not unfinished(folder):
        return Outcome(added=copy_lessons(folder))
    lock = FileLock(folder / LOCK)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        print("Another update is running in this folder. Waiting for it to finish.", flush=True)
        lock.acquire()
    try:
        return _update(folder)
    finally:
        lock.release()


def _update(folder: Path) -> Outcome:
    if stale := out_of_date(folder):
        back_up(folder, [*stale])
    backups, outcome = unfinished(folder), Outcome()
    for backup in backups:
        if names := sorted(path.name for path in backup.glob("[!.]*") if path.is_file()):
            outcome.backups[backup] = names
    outcome.added = [name for name in copy_lessons(folder) if name not in outcome.updated]
    _Transfer(folder, outcome).run()
    for backup in backups:
        finish(backup)
    return outcome


class _Transfer:
    """Carries the answers from an outcome's backups, and notes in it what became of each."""

    def __init__(self, folder: Path, outcome: Outcome) -> None:
        self.folder, self.outcome, self.templates = folder, outcome, Templates()
        self.old: list[Notebook] = []
        self.explained: set[Cell] = set()  # old cells that were carried, or named as left

    def run(self) -> None:
        for backup, names in self.outcome.backups.items():
            for name in names:
                self._read_old(backup / name)
        bound_for: dict[str, list[Answer]] = {old.path.name: [] for old in self.old}
        for old in self.old:
            for name, answer in answers_in(old).items():
                if home := self.templates.home(name, old.path.name):
                    bound_for.setdefault(home, []).append(answer)
                else:
                    self._leave(answer, "the lessons have no exercise of that name")
        for lesson, answers in bound_for.items():
            self._into(self.folder / lesson, answers)
        for old in self.old:
            if count := sum(cell.is_work and cell not in self.explained for cell in old.cells):
                cells = "1 other cell" if count == 1 else f"{count} other cells"
                self.outcome.left.append(f"{old.path.name}: {cells} that you added or changed")

    def _read_old(self, path: Path) -> None:
        if path.suffix == ".ipynb":
            try:
                self.old.append(self.templates.read(path))
            except ValueError:
                self.outcome.left.append(f"{path.name}: everything, because it cannot be read")

    def _leave(self, answer: Answer, reason: str) -> None:
        self.outcome.left.append(f"{answer.notebook.path.name}: {answer.name}, because {reason}")
        self.explained.update([*answer.before, answer.main, *answer.after])

    def _into(self, path: Path, answers: list[Answer]) -> None:
        try:
            lesson = self.templates.read(path)
        except (ValueError, FileNotFoundError, IsADirectoryError):
            for answer in answers:
                self._leave(answer, f"{path.name} cannot be read")
            return
        before = _content(lesson)
        modified = self._inherit_history(lesson, answers)
        present = answers_in(lesson)
        best = {answer.name: answer for answer in sorted(answers, key=rank)}
        templates = [(name, cell) for cell in lesson.cells for name in cell.checks]
        for name, template in templates:
            if name in best and (name in present or not template.is_added):
                self._carry(best.pop(name), lesson, template, present.get(name))
        for answer in best.values():
            self._leave(answer, f"your {path.name} no longer has its cell")
        if (after := _content(lesson)) != before or modified != lesson.modified:
            rewrite(path, after, modified)

    def _carry(self, answer: Answer, lesson: Notebook, template: Cell, own: Answer | None) -> None:
        home = lesson.path.name
        if own and (own.is_attempt or not answer.is_attempt):
            if not _is_same(answer, own):
                return self._leave(answer, f"{home} already has your work on it")
            there = {cell.source for cell in lesson.cells}  # an interrupted update put it here
            used = [answer.main, *(c for c in answer.notebook.cells if c.source in there)]
        else:
            used, undefined = carry(answer, lesson, template)
            if undefined:
                self.outcome.undefined.append(f"{home}: {answer.name} uses {', '.join(undefined)}")
        self.explained.update(used)
        label = answer.name if answer.is_attempt else f"your cells beside {answer.name}"
        if answer.notebook.path.name != home:
            label += f" (from {answer.notebook.path.name})"
        self.outcome.carried.setdefault(home, []).append(label)

    def _inherit_history(self, lesson: Notebook, answers: list[Answer]) -> float:
        """Returns the file's time. `where_to_go_on` opens the latest of those that were saved."""
        if was_saved(lesson.raw):
            return lesson.modified
        copies = [old for old in self.old if old.path.name == lesson.path.name]
        used = [old for old in copies if was_saved(old.raw) or answers_in(old)]
        if used:
            latest = max(used, key=lambda old: old.modified)
            if was_saved(latest.raw):
                lesson.raw["metadata"]["language_info"] = latest.raw["metadata"]["language_info"]
            return latest.modified
        if answers:  # they have never been in this lesson, so it must not look like their latest
            return max(answer.notebook.modified for answer in answers) - COARSEST_CLOCK
        return lesson.modified


def _is_same(old: Answer, new: Answer) -> bool:
    there = {cell_digest(cell.raw) for cell in [*new.before, *new.after]}
    has_main = not old.main.is_work or new.main.source.startswith(old.main.source.rstrip())
    return has_main and all(cell_digest(cell.raw) in there for cell in [*old.before, *old.after])


def _content(notebook: Notebook) -> bytes:
    return to_bytes(notebook.raw | {"cells": [cell.raw for cell in notebook.cells]})
