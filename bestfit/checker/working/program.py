"""Gather the statements behind an answer into a program that can be run by itself."""

import ast
from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

from .dataflow import DEFINITIONS, changes, inherited
from .source import definition_of, functions_in, node_at

ANSWER = "_answer"  # the name that a program leaves its result in


@dataclass
class Program:
    """Statements which, given `names` from the notebook, leave an answer in ANSWER."""

    body: list[ast.stmt]
    names: Mapping[str, Any]
    borrowed: list[ast.stmt] = field(default_factory=list)  # definitions from other cells

    @property
    def tree(self) -> ast.Module:
        return ast.Module([*self.borrowed, *self.body], [])

    @property
    def own(self) -> list[ast.stmt]:
        """What was written for this answer. Functions from other cells are never to blame."""
        cells = [vars(n).get("lines") for statement in self.body for n in ast.walk(statement)]
        cell = next(filter(None, cells), None)
        return [s for s in self.borrowed if vars(s).get("lines", ()) is cell] + self.body

    @property
    def nodes(self) -> list[Any]:
        """Each piece of its own source, with the inner before the outer."""
        return [node for statement in self.own for node in _inside_out(statement)]

    @property
    def outside(self) -> dict[str, Any]:
        """What it takes from the notebook."""
        needed = sorted(inherited(self.tree.body))
        return {name: self.names[name] for name in needed if name in self.names}


def _inside_out(node: ast.AST) -> Iterator[ast.AST]:
    if is_only_shown(node):
        return
    for field_name, value in ast.iter_fields(node):
        children = value if isinstance(value, list) else [value]
        if field_name not in ("decorator_list", "returns", "annotation", "defaults"):
            for child in children:
                if isinstance(child, ast.AST):
                    yield from _inside_out(child)
    if hasattr(node, "lines") and hasattr(node, "lineno"):
        yield node


def is_only_shown(node: ast.AST) -> bool:
    """True of a call to `print` or `display`, and of an f-string."""
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", "") in ("print", "display")
    return isinstance(node, ast.JoinedStr)


def _define(name: str, value: Any) -> list[ast.stmt]:
    """Statements that make the learner's function or class again, under this name."""
    node = definition_of(value) if next(functions_in(value), None) else None
    if isinstance(node, DEFINITIONS):
        return [node, assign(name, ast.Name(node.name, ast.Load()))]
    return [assign(name, node)] if isinstance(node, ast.Lambda) else []


def assign(name: str, value: ast.expr) -> ast.stmt:
    return ast.fix_missing_locations(ast.Assign([ast.Name(name, ast.Store())], value))


def with_helpers(body: list[ast.stmt], names: Mapping[str, Any]) -> Program:
    """Bring in the source of any notebook function that the code calls."""
    program, seen = Program(body, names), set[str]()
    while wanted := inherited(program.tree.body) - seen:
        seen |= wanted
        for name in sorted(wanted & set(names)):
            program.borrowed[:0] = _define(name, names[name])
    return program


def program_of_code(answer: Any) -> Program | None:
    if not (body := _define(ANSWER, answer)):
        return None
    function = next(functions_in(answer))
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    closed = {name: cell.cell_contents for name, cell in cells}
    return with_helpers(body, ChainMap(closed, function.__globals__))


def program_of_value(call: Any, names: Mapping[str, Any]) -> Program | None:
    """The statements of a cell that feed the answer in its call to `check`."""
    if not isinstance(call, ast.Call):
        return None
    answers = [*call.args[1:], *(k.value for k in call.keywords if k.arg == "answer")]
    statement: Any = call
    while not isinstance(statement, ast.stmt):
        statement = statement.parent
    cell = vars(statement)["parent"]
    if not (answers and isinstance(cell, ast.Module)):
        return None
    body = [assign(ANSWER, answers[0] if len(answers) == 1 else ast.Tuple(answers, ast.Load()))]
    for earlier in reversed(cell.body[: cell.body.index(statement)]):
        if changes(earlier) & inherited(body) and not _is_given(earlier):
            body.insert(0, earlier)
    return with_helpers(body, names)


def program_at(frame: FrameType) -> Program | None:
    return program_of_value(node_at(frame), frame.f_globals)


def _is_given(statement: ast.stmt) -> bool:
    """Imports are not done again: the notebook already holds their results."""
    return isinstance(statement, ast.Import | ast.ImportFrom)
