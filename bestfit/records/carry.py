"""Put an answer from an old copy into a new lesson, with the cells and imports that it needs."""

import secrets
from typing import Any

from .answers import Answer, Cell, Notebook, sections
from .cell_code import checks_in, names_in
from .course import RUN_ALL_GOES_ON

OLD_REPLY = "The reply below is from your old copy. Run this cell for a new one."


def carry(answer: Answer, lesson: Notebook, template: Cell) -> tuple[list[Cell], list[str]]:
    """Returns the old cells that were used, and the names that the lesson leaves undefined."""
    section = next(section for section in sections(lesson) if template in section)
    above = lesson.cells[: lesson.cells.index(template)]
    earlier, imports, undefined = _needs(answer, above)
    before = sorted([*earlier, *answer.before], key=answer.notebook.cells.index)

    if answer.is_attempt:
        _write(template, _with_check(answer, template), answer.main.replies)
    first = template
    for cell in reversed(before):
        first = _place(cell, lesson, template, section, beside=first, step=-1)
    if imports:
        _write(_insert("code", lesson, template, first, -1), "\n".join(imports), [])
    last = template
    for cell in answer.after:
        last = _place(cell, lesson, template, section, beside=last, step=1)
    return [*before, answer.main, *answer.after], undefined


def _needs(answer: Answer, above: list[Cell]) -> tuple[list[Cell], list[str], list[str]]:
    """The learner's earlier cells that it uses, the imports to add, and the names still lacking."""
    cells = answer.notebook.cells
    own = [*answer.before, *answer.after, *([answer.main] if answer.main.is_work else [])]
    there = {cell.source for cell in above}
    defined = {name for cell in above if cell.is_code for name in names_in(cell.source).defined}
    needed: set[str] = set()
    earlier, imports, undefined = [], [], []
    for cell in reversed(cells[: max(map(cells.index, own)) + 1]):
        if not cell.is_code:
            continue
        names = names_in(cell.source)
        supplied, needed = needed & names.defined, needed - names.defined
        if cell in own:
            needed |= names.needed
        elif cell is answer.main or cell.source in there:
            continue
        elif supplied and _is_rough_work(cell, answer.name):
            earlier.append(cell)
            needed |= names.needed
        else:
            lacking = sorted(supplied - defined)
            imports += [names.imports[name] for name in lacking if name in names.imports]
            undefined += [name for name in lacking if name not in names.imports]
    return earlier, imports, sorted({*undefined, *(needed - defined)})


def _is_rough_work(cell: Cell, exercise: str) -> bool:
    """The learner's own, and neither a cell of the lesson's teaching nor another answer."""
    return cell.is_work and (exercise in cell.checks or (cell.is_added and not cell.checks))


def _with_check(answer: Answer, template: Cell) -> str:
    """The answer's cell to the letter, or with its `check` line back if that was removed."""
    if answer.name in checks_in(answer.main.source):
        return answer.main.source
    checking = [line for line in template.source.splitlines() if checks_in(line)]
    return "\n".join([answer.main.source.rstrip(), *checking])


def _write(cell: Cell, source: str, replies: list[dict[str, Any]]) -> None:
    """The cell keeps its id and tags. Of the old outputs, only those that hold a record come."""
    cell.source, cell.is_work = source, True
    cell.raw["source"] = source.splitlines(keepends=True)
    if cell.is_code:
        shown = [{"data": {"text/plain": [OLD_REPLY]}}, *replies] if replies else []
        cell.raw.update(execution_count=None, outputs=[*map(_as_display, shown)])


def _as_display(output: dict[str, Any]) -> dict[str, Any]:
    """Without the number of a run that has not happened in this notebook."""
    parts = {key: output.get(key, {}) for key in ("data", "metadata")}
    return {"output_type": "display_data", **parts}


def _place(
    cell: Cell, lesson: Notebook, template: Cell, section: list[Cell], beside: Cell, step: int
) -> Cell:
    """Put a cell above (-1) or below (1) another: in its own old place, if that is still there."""
    for other in section:
        is_further = (lesson.cells.index(other) - lesson.cells.index(beside)) * step > 0
        is_free = other.is_code and not other.is_work and not other.checks
        is_its_place = (cell.id and other.id == cell.id) or not other.source.strip()
        if cell.is_code and is_further and is_free and is_its_place:
            _write(other, cell.source, cell.replies)
            return other
    new = _insert(cell.raw["cell_type"], lesson, template, beside, step)
    _write(new, cell.source, cell.replies)
    if "attachments" in cell.raw:  # pictures pasted into a note
        new.raw["attachments"] = cell.raw["attachments"]
    return new


def _insert(cell_type: str, lesson: Notebook, template: Cell, beside: Cell, step: int) -> Cell:
    new = Cell({"cell_type": cell_type, "metadata": {}}, "", [], [], passed=False, is_added=True)
    if template.id:  # before nbformat 4.5, a cell may not have one
        new.raw["id"] = secrets.token_hex(4)
    if new.is_code and RUN_ALL_GOES_ON in template.raw.get("metadata", {}).get("tags", []):
        new.raw["metadata"]["tags"] = [RUN_ALL_GOES_ON]
    place = lesson.cells.index(beside)
    lesson.cells.insert(place if step < 0 else place + 1, new)
    return new
