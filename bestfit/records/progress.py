"""Show a learner what they have passed, and where to go on."""

import os
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import quote

from helpers.formatting import listed

from .notebooks import NOT_YET, PASSED, Record, exercises, in_folder, where_to_go_on


@dataclass(frozen=True, repr=False)
class Progress:
    records: dict[str, Record]
    next_lesson: str
    damaged: list[str]
    folder: Path

    def _rows(self) -> list[tuple[str, str, str]]:
        rows = []
        for lesson in dict.fromkeys(record.lesson for record in self.records.values()):
            statuses = {n: r.status for n, r in self.records.items() if r.lesson == lesson}
            passed = [*statuses.values()].count(PASSED)
            stuck = [name for name, status in statuses.items() if status == NOT_YET]
            note = f"not yet: {listed(stuck)}" if stuck else "✓" * (passed == len(statuses))
            rows.append((lesson, f"{passed} of {len(statuses)}", note))
        return rows

    def _ending(self) -> str:
        course = (name for names in exercises().values() for name in names)
        done = all(self.records[name].status == PASSED for name in course)
        return "You have passed every exercise. You were last in" if done else "Go on with"

    def __repr__(self) -> str:
        lines = [f"{lesson:30} {passed:7} {note}".rstrip() for lesson, passed, note in self._rows()]
        return "\n".join([*lines, *self.damaged, f"{self._ending()} {self.next_lesson}. {SAVE}"])

    def _repr_html_(self) -> str:
        rows = "".join(
            "<tr>"
            + "".join(f'<td style="text-align: left">{escape(c)}</td>' for c in row)
            + "</tr>"
            for row in self._rows()
        )
        target = Path(os.path.relpath(self.folder / self.next_lesson)).as_posix()
        link = f'<a href="{quote(target)}">{self.next_lesson}</a>'
        notes = "".join(f"<p>{escape(line)}</p>" for line in self.damaged)
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f"<table>{rows}</table>{notes}<p>{self._ending()} {link}. {SAVE}</p></div>"
        )


SAVE = "Only saved work counts, so save first."


def progress(folder: str | os.PathLike[str] = ".") -> Progress:
    """The exercises passed in each lesson, from the saved notebooks in this folder."""
    path = Path(os.path.expanduser(folder))
    if not path.is_dir():
        raise ValueError(f"There is no folder {str(folder)!r}. With none, this one is used.")
    records, damaged = in_folder(path)
    return Progress(records, where_to_go_on(path, records), damaged, path)
