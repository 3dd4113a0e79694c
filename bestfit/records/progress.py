"""Show a learner what they have passed, and where to go on."""

import os
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote

from helpers.formatting import listed
from helpers.markup import without_mathjax

from .course import OPTIONAL_LESSONS, exercises, required
from .events import NOT_YET, PASSED, Record
from .folders import where_to_go_on, work_in
from .recorder import notebook_folder

READ_ONLY = "This folder is read-only, so only the work in its saved notebooks is counted."


@dataclass(frozen=True, repr=False)
class Progress:
    records: dict[str, Record]
    next_lesson: str
    notes: list[str]
    folder: Path
    reviews: dict[str, set[str]]  # the seeds that were finished

    def _rows(self) -> list[tuple[str, str, str]]:
        lessons = dict.fromkeys(record.lesson for record in self.records.values())
        rows = [*map(self._row, lessons)]
        for part, seeds in self.reviews.items():
            rows.append((f"Review of {part.title()}", f"{len(seeds)} finished", "✓"))
        return rows

    def _row(self, lesson: str) -> tuple[str, str, str]:
        """An optional exercise is counted apart, and only if it is passed."""
        statuses = {n: r.status for n, r in self.records.items() if r.lesson == lesson}
        passed = {name for name, status in statuses.items() if status == PASSED}
        if lesson in OPTIONAL_LESSONS:
            return lesson, f"{len(passed)} of {len(statuses)}", "optional"
        optional = {*exercises().get(lesson, [])} - {*required().get(lesson, [])}
        needed = [name for name in statuses if name not in optional]
        notes = []
        if stuck := [name for name in needed if statuses[name] == NOT_YET]:
            notes.append(f"not yet: {listed(stuck)}")
        elif passed.issuperset(needed):
            notes.append("✓")
        if passed & optional:
            notes.append(f"({len(passed & optional)} optional also passed)")
        return lesson, f"{len(passed - optional)} of {len(needed)}", " ".join(notes)

    def _ending(self) -> str:
        course = (name for names in required().values() for name in names)
        done = all(self.records[name].status == PASSED for name in course)
        if done:
            return "You have passed every exercise that is not optional. You were last in"
        return "Go on with"

    def __repr__(self) -> str:
        lines = [f"{lesson:30} {passed:7} {note}".rstrip() for lesson, passed, note in self._rows()]
        return "\n".join([*lines, *self.notes, f"{self._ending()} {self.next_lesson}."])

    def _repr_html_(self) -> str:
        rows = "".join(
            "<tr>"
            + "".join(f'<td style="text-align: left">{escape(c)}</td>' for c in row)
            + "</tr>"
            for row in self._rows()
        )
        target = Path(os.path.relpath(self.folder / self.next_lesson, notebook_folder())).as_posix()
        link = f'<a href="{quote(target)}">{self.next_lesson}</a>'
        notes = "".join(f"<p>{escape(line)}</p>" for line in self.notes)
        return without_mathjax(f"<table>{rows}</table>{notes}<p>{self._ending()} {link}.</p>")


def progress(folder: str | os.PathLike[str] | None = None) -> Progress:
    """The exercises passed in each lesson, in this notebook's folder or in another."""
    if folder is None:
        folder = notebook_folder() or "."
    path = Path(os.path.expanduser(folder))
    if not path.is_dir():
        raise ValueError(f"There is no folder {str(folder)!r}. With none, this one is used.")
    work = work_in(path)
    records, notes = work.records(), work.problems
    if not os.access(path, os.W_OK):
        notes.append(READ_ONLY)
    next_lesson = where_to_go_on(path, records.exercises)
    return Progress(records.exercises, next_lesson, notes, path, records.reviews)
