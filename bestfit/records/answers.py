"""Find a learner's answers in their copy of a lesson, by exercise name. Nothing is run."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .blanks import adds_nothing, blanks_in
from .cell_code import checks_in, names_in, reviews_in
from .copies import shipped
from .editions import UNLISTED_CELLS, cell_digest, list_cells
from .events import PASSED
from .ipynb import DAMAGE, source_of
from .notebooks import EVENTS, verdict_in
from .saving import MARK

# A cell with this tag checks no exercise, so an update knows it by one of these names.
PRACTICE_TAG = "practice"
PRACTICE_CELL, REVIEW_CELL = "the practice cell", "the review cell"


@dataclass(eq=False)
class Cell:
    raw: dict[str, Any]  # as the file has it
    source: str
    checks: list[str]  # the exercises that it checks
    replies: list[dict[str, Any]]  # its outputs that hold a record
    passed: bool
    has_blanks: bool = False  # what it checks still has a `...`
    is_work: bool = False  # the learner wrote or changed it
    is_added: bool = False  # it did not come with the lesson

    @property
    def is_code(self) -> bool:
        return self.raw["cell_type"] == "code"

    @property
    def id(self) -> str:
        return str(self.raw.get("id", ""))


@dataclass
class Notebook:
    path: Path
    raw: dict[str, Any]
    cells: list[Cell]
    listed: list[str]  # by its stamp: the cells that it was shipped with
    modified: float


@dataclass
class Answer:
    name: str
    notebook: Notebook
    main: Cell  # the cell that checks it
    before: list[Cell]  # the learner's other cells under the same question
    after: list[Cell]

    @property
    def is_attempt(self) -> bool:
        """False if there are only notes or rough work, beside a template that is still blank."""
        if self.main.is_work:
            return True
        written = (cell for cell in self.before if cell.is_code and names_in(cell.source).defined)
        return not self.main.has_blanks and any(written)

    @property
    def passed(self) -> bool:
        return self.is_attempt and self.main.passed


def _cell(raw: dict[str, Any]) -> Cell:
    source = source_of(raw)
    checks = checks_in(source) if raw["cell_type"] == "code" else []
    if not checks and PRACTICE_TAG in raw.get("metadata", {}).get("tags", []):
        checks = [REVIEW_CELL if reviews_in(source) else PRACTICE_CELL]
    cell = Cell(raw, source, checks, replies=[], passed=False)
    for output in raw.get("outputs", []):
        verdict = verdict_in(output, source)
        if verdict or EVENTS in output.get("metadata", {}):
            cell.replies.append(output)
        if verdict.get("status") == PASSED:
            cell.passed = True
    return cell


def _read(path: Path) -> Notebook:
    try:
        raw = json.loads(path.read_bytes())
        listed = raw["metadata"].get(MARK, {}).get("cells", "").split()
        cells = [*map(_cell, raw["cells"])]
    except DAMAGE as error:
        raise ValueError(f"{path.name} cannot be read as a lesson.") from error
    code = [cell for cell in cells if cell.is_code]
    for cell, blanks in zip(code, blanks_in(cell.source for cell in code), strict=True):
        cell.has_blanks = any(blanks.values())
    return Notebook(path, raw, cells, listed, path.stat().st_mtime)


class Templates:
    """The cells that the course ships, against which a copy is read."""

    def __init__(self) -> None:
        lessons = [_read(path) for path in shipped() if path.suffix == ".ipynb"]
        self._by_exercise: dict[str, dict[str, Cell]] = {}  # and then by lesson's file name
        for lesson in lessons:
            for cell in lesson.cells:
                for name in cell.checks:
                    self._by_exercise.setdefault(name, {})[lesson.path.name] = cell
        self._listed = UNLISTED_CELLS.read_text(encoding="ascii").split()
        self._listed += [entry for lesson in lessons for entry in list_cells(lesson.raw).split()]

    def home(self, name: str, lesson: str) -> str | None:
        """Where an answer from this lesson belongs. Another may check it just to show `check`."""
        places = self._by_exercise.get(name, {})
        if lesson in places:
            return lesson
        if name in (PRACTICE_CELL, REVIEW_CELL):  # every lesson has its own
            return None
        return max(places, key=lambda place: places[place].has_blanks, default=None)

    def read(self, path: Path) -> Notebook:
        """A copy, with the learner's cells marked. A damaged one is a ValueError."""
        notebook = _read(path)
        listed = [*self._listed, *notebook.listed]
        ids = {entry.partition(":")[0] for entry in listed} - {""}
        digests = {entry.partition(":")[2] for entry in listed}
        for cell in notebook.cells:
            is_shipped = cell_digest(cell.raw) in digests
            cell.is_work = bool(cell.source.strip()) and not is_shipped and not self._is_blank(cell)
            cell.is_added = cell.id not in ids and not is_shipped
            if cell.is_work and cell.is_code and not cell.checks:  # its `check` line was removed
                cell.checks = self._checked_by(cell.id)
            elif cell.checks in ([PRACTICE_CELL], [REVIEW_CELL]):  # whatever is typed there now
                cell.checks = self._checked_by(cell.id, path.name) or cell.checks
        return notebook

    def _checked_by(self, cell_id: str, only_in: str = "") -> list[str]:
        return [
            name
            for name, places in self._by_exercise.items()
            if cell_id in (cell.id for lesson, cell in places.items() if only_in in ("", lesson))
            and cell_id
        ]

    def _is_blank(self, cell: Cell) -> bool:
        """True of a template with nothing filled in, even from an edition that is not known."""
        places = [self._by_exercise[name] for name in cell.checks if name in self._by_exercise]
        templates = [template.source for place in places for template in place.values()]
        return bool(templates) and cell.has_blanks and adds_nothing(cell.source, templates)


def sections(notebook: Notebook) -> list[list[Cell]]:
    """The runs of cells between the lesson's own paragraphs. A question has one under it."""
    found: list[list[Cell]] = [[]]
    for cell in notebook.cells:
        if cell.is_code or cell.is_added:
            found[-1].append(cell)
        else:
            found.append([])
    return found


def answers_in(notebook: Notebook) -> dict[str, Answer]:
    """Of several tries at an exercise, the last that passed, or else the last with no blanks."""
    best: dict[str, Answer] = {}
    for section in sections(notebook):
        for cell in section:
            for name in cell.checks:
                answer = _answer(name, notebook, section, cell)
                has_work = cell.is_work or answer.before or answer.after
                if has_work and (name not in best or rank(answer) >= rank(best[name])):
                    best[name] = answer
    return best


def rank(answer: Answer) -> tuple[bool, bool, bool]:
    return answer.passed, answer.is_attempt, not answer.main.has_blanks


def _answer(name: str, notebook: Notebook, section: list[Cell], main: Cell) -> Answer:
    """Where a section has several exercises, a cell goes with the next one, or else the last."""
    is_under_question = any(name in cell.checks and not cell.is_added for cell in section)
    others = [i for i, cell in enumerate(section) if cell.checks and name not in cell.checks]
    place = section.index(main)
    start = max((i + 1 for i in others if i < place), default=0)
    end = place if any(i > place for i in others) else len(section)

    def work(cells: list[Cell]) -> list[Cell]:
        return [
            c for c in cells if c.is_work and not c.checks and (c.is_added or is_under_question)
        ]

    return Answer(name, notebook, main, work(section[start:place]), work(section[place:end]))
