"""Show a learner what they have passed, and where to go on."""

import os
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote

from helpers.formatting import listed
from helpers.markup import without_mathjax

from .course import exercises
from .events import NOT_YET, PASSED, Record
from .folders import in_folder, where_to_go_on
from .recorder import notebook_folder

READ_ONLY = "This folder is read-only, so only the work in its saved notebooks is counted."


@dataclass(frozen=True, repr=False)
class Progress:
    records: dict[str, Record]
    next_lesson: str
    notes: list[str]
    folder: Path

    def _rows(self) -> list[tuple[str, str, str]]:
        rows = []
        for lesson in dict.fromkeys(record.lesson for record in self.records.values()):
            statuses = {n: r.status for n, r in self.records.items() if r.lesson == lesson}
            passed = [*statuses.values()].count(PASSED)
            stuck = [name for name, status in statuses.items() if status == NOT_YET]
            note = ""
            if stuck:
                note = f"not yet: {listed(stuck)}"
            elif passed == len(statuses):
                note = "✓"
            rows.append((lesson, f"{passed} of {len(statuses)}", note))
        return rows

    def _ending(self) -> str:
        course = (name for names in exercises().values() for name in names)
        done = all(self.records[name].status == PASSED for name in course)
        return "You have passed every exercise. You were last in" if done else "Go on with"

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
    records, notes = in_folder(path)
    if not os.access(path, os.W_OK):
        notes.append(READ_ONLY)
    return Progress(records, where_to_go_on(path, records), notes, path)
