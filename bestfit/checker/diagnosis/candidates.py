"""Every edit worth trying on a learner's program, likeliest first."""

import ast
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from ..define import Exercise
from .dataflow import binds, inherited, reads
from .edit_runner import EditRunner
from .edits import Edit, edits_of, is_value
from .program import ANSWER
from .solution_steps import steps_of
from .source import enclosing

Repair = tuple[Edit, ...]  # one edit, or the same one wherever the learner repeated themselves

# The likelier a slip, the lower its rank. A repair is reported only if none ranks lower.
_RANKS = """brackets, minus, operator, sides, arguments, order, sequence, function, divisor, sign,
    indentation, not kept, overwritten, rows, out by one; name, value, fixed number; extra; number;
    missing step, lost sign, shape, whole; missing term, other number; part"""
RANK = {
    kind.strip(): rank for rank, kinds in enumerate(_RANKS.split(";")) for kind in kinds.split(",")
}


def candidates(runner: EditRunner) -> list[Repair]:
    exercise, program = runner.exercise, runner.program
    numbers = [abs(n) for n in exercise.numbers.values() if isinstance(n, int | float)]
    outside, edits = inherited(program.tree.body), list[Edit]()
    steps = range(len(steps_of(exercise)))
    for node, names in _places(program.tree, _names(program.body, exercise)):
        edits += (edit for edit in edits_of(node, names, numbers) if _is_plausible(edit))
        if kind := _replaceable(node, outside):
            edits += (Edit(node, kind, f"_step({step})") for step in steps)
    alike: dict[Any, list[Edit]] = {}
    for edit in edits:  # people make the same slip twice, as in both halves of a gradient
        twin = vars(edit.parts.get("B", edit)).get("attr")
        old = type(vars(edit.node).get("op")), vars(edit.node).get("attr")
        text = ast.unparse(edit.node) if RANK[edit.kind] else ""
        alike.setdefault((edit.kind, edit.template, twin, old, text), []).append(edit)
    groups = [
        tuple(group) for group in alike.values() if len(group) > 1 and group[0].kind != "part"
    ]
    groups += [pair for group in groups if 2 < len(group) < 6 for pair in combinations(group, 2)]
    return sorted([*((edit,) for edit in edits), *groups], key=rank)


def _is_plausible(edit: Edit) -> bool:
    """A number may stand in for an argument or a length, but not for some other variable."""
    if edit.kind != "fixed number":
        return True
    functions = [n for n in enclosing(edit.node) if isinstance(n, ast.FunctionDef | ast.Lambda)]
    return any(edit.template in binds(f.args) or "len(" in edit.template for f in functions)


def _replaceable(node: Any, outside: set[str]) -> str | None:
    """What kind of edit it is to put a value from the solution's working here, if any."""
    if not is_value(node):
        return None
    if isinstance(node, ast.Name):
        return "value" if node.id in outside else None
    if isinstance(node, ast.Constant):
        return (
            "value"
            if isinstance(node.value, str)
            else "other number" * (node.value not in (0, 1, 2))
        )
    loops = [n for n in enclosing(node) if isinstance(n, ast.For) or hasattr(n, "generators")]
    counters = {name for loop in loops for name in binds(getattr(loop, "generators", [loop])[0])}
    if reads(node) & counters:  # it has no one value
        return None
    working = any(isinstance(n, ast.Call | ast.BinOp | ast.Tuple) for n in ast.walk(node))
    return "part" if working else "value"


def rank(repair: Repair) -> int:
    return RANK[repair[0].kind]


def _names(body: Sequence[Any], exercise: Exercise) -> list[str]:
    """The variables of a cell or a function."""
    data = [node for node in body if not isinstance(node, ast.FunctionDef | ast.ClassDef)]
    return sorted({name for node in data for name in binds(node)} - {ANSWER, exercise.name, "_"})


def _places(node: Any, names: list[str]) -> Iterator[tuple[Any, list[str]]]:
    """Each node that the learner wrote, with the names that can be used there."""
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        own = {name for child in ast.iter_child_nodes(node) for name in binds(child)}
        first = [f"len({arg.arg})" for arg in node.args.args if arg.arg != "self"][:1]
        names = [*sorted(own - {"self"}), *first, *["self.m", "self.b"] * ("self" in own)]
    if isinstance(node, ast.JoinedStr) or ast.dump(node).startswith("Call(func=Name(id='print'"):
        return
    caller = getattr(getattr(node, "parent", None), "func", None)
    is_handed_in = isinstance(node, ast.Name) and getattr(caller, "id", "") == "check"
    if hasattr(node, "lines") and not is_handed_in:
        yield node, names
    for child in ast.iter_child_nodes(node):
        yield from _places(child, names)
