"""Explain a bare number by making slips in the solution until one of them gives it."""

import ast
from collections.abc import Iterator
from itertools import permutations
from typing import Any

from helpers.datasets import load, table_names
from helpers.inputs import Array

from ..comparison import rounds_to
from ..define import Exercise
from .edit_runner import EditRunner
from .edits import SIGNS, Edit, changed, edits_of
from .finding import Finding
from .program import Program
from .solution_steps import worked

Slip = tuple[str, str, list[Edit]]  # a label, how to put it, and the edits that make it


def spoiled_solution(exercise: Exercise, got: Array) -> Finding | None:
    """No claim is made if more than two stories fit, or time runs out before all are tried."""
    program = worked(exercise)
    if not (program and (runner := EditRunner.of(exercise, program))):
        return None
    stories = {}
    for label, story, edits in [*_in_the_data(program), *_in_the_working(program)]:
        if runner.late:
            return None
        if rounds_to(got, next(runner.runs(edits)).numbers):
            stories[story] = label
    if not 0 < len(stories) <= 2:
        return None
    cause = " or ".join(dict.fromkeys(stories.values()))
    return Finding(cause, f"That is what the right method gives {', or '.join(stories)}.")


def _word(node: Any) -> Any:
    return node.value if isinstance(node, ast.Constant) else getattr(node, "attr", None)


def _in_the_data(program: Program) -> Iterator[Slip]:
    nodes = [node for node in ast.walk(program.tree) if isinstance(_word(node), str)]
    words = {_word(node) for node in nodes}

    def renamed(**names: str) -> list[Edit]:
        found = [(node, names[_word(node)]) for node in nodes if _word(node) in names]
        field = {ast.Constant: "value", ast.Attribute: "attr"}
        return [changed(node, "", **{field[type(node)]: new}) for node, new in found]

    for table in sorted(words & {*table_names()}):
        for other in sorted({*table_names()} - {table}):
            yield "wrong table", f"on the table `{other}`", renamed(**{table: other})
        columns = list(map(str, load(table)))
        for old, new in permutations(columns, 2):
            if old in words and new not in words:
                yield "wrong column", f"with `{new}` in place of `{old}`", renamed(**{old: new})
            elif old in words and old < new:
                swapped = renamed(**{old: new, new: old})
                yield "columns swapped", f"with `{old}` and `{new}` swapped", swapped


def _in_the_working(program: Program) -> Iterator[Slip]:
    for node in (node for node in ast.walk(program.tree) if hasattr(node, "lines")):
        for edit in edits_of(node, (), ()):
            story = None
            if edit.kind == "brackets":
                story = "with a pair of brackets left out or misplaced"
            elif edit.kind == "sides":
                story = f"with the two sides of a `{SIGNS[type(node.op)]}` the wrong way round"  # type: ignore[attr-defined]
            elif edit.kind == "operator" and isinstance(node, ast.BinOp):
                story = f"with `{edit.template.split()[1]}` in place of `{SIGNS[type(node.op)]}`"
            elif edit.kind == "function" and "B" in edit.parts:
                story = f"with `{edit.parts['B'].attr}` in place of `{_word(node)}`"
            elif edit.kind == "extra":
                gone = getattr(node, "func", None) or getattr(node, "slice", None)
                gone = gone or (node.left if edit.template == "R" else node.right)  # type: ignore[attr-defined]
                story = f"with `{getattr(gone, 'attr', None) or ast.unparse(gone)}` left out"
            if story:
                label = {
                    "extra": "missing step",
                    "sides": "wrong way round",
                    "operator": "wrong operation",
                    "function": "wrong function",
                }.get(edit.kind, edit.kind)
                yield label, story, [edit]
