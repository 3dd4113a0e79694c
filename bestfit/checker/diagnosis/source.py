"""Find the code behind an answer: a function's definition, or the lines that lead to a value."""

import ast
import inspect
import linecache
from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from types import CodeType, FrameType, FunctionType
from typing import Any

from ..runner import is_learners

ANSWER = "_answer"  # the name that a program leaves its result in
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


@dataclass
class Program:
    """Statements which, given `names` from the notebook, leave an answer in ANSWER."""

    body: list[ast.stmt]
    names: Mapping[str, Any]
    borrowed: list[ast.stmt] = field(default_factory=list)  # definitions from other cells

    @property
    def tree(self) -> ast.Module:
        return ast.Module([*self.borrowed, *self.body], [])


@lru_cache(32)
def parse(text: str) -> ast.Module | None:
    """Each node also gets the `lines` that it came from, and its `parent`."""
    try:
        tree = ast.parse(text)
    except SyntaxError:
        return None
    lines = text.encode().splitlines()
    for node in ast.walk(tree):
        for child in ast.iter_child_nodes(node):
            vars(child).update(lines=lines, parent=node)
    return tree


def tree_of(code: CodeType) -> ast.Module | None:
    """Jupyter keeps each cell's text in `linecache`, as Python does for files."""
    return parse(text) if (text := "".join(linecache.getlines(code.co_filename))) else None


def node_at(code: CodeType, offset: int) -> Any:
    """The piece of source that an instruction came from."""
    tree, place = tree_of(code), next(islice(code.co_positions(), offset // 2, None))
    found = [n for n in ast.walk(tree) if _end(n) == (place[1], place[3])] if tree else []
    exact = [n for n in found if _start(n) == (place[0], place[2])]
    return next(reversed(exact or [n for n in found if isinstance(n, ast.Call)]), None)


def _start(node: Any) -> tuple[int, int]:
    return node.lineno, node.col_offset


def _end(node: Any) -> tuple[int, int] | None:
    return (node.end_lineno, node.end_col_offset) if hasattr(node, "lineno") else None


def enclosing(node: Any) -> list[Any]:
    found = []
    while (node := getattr(node, "parent", None)) and not isinstance(node, ast.Module):
        found.append(node)
    return found


def text_of(node: Any) -> str:
    if node.lineno != node.end_lineno:
        return ast.unparse(node).split("\n")[0]
    return node.lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()


def mark(*nodes: Any) -> str:
    """The lines that hold these nodes, with ^^^ under each."""
    carets: dict[tuple[int, bytes], set[int]] = {}
    for node in filter(None, nodes):
        line = node.lines[node.lineno - 1]
        end = node.end_col_offset if node.end_lineno == node.lineno else len(line)
        columns = range(len(line[: node.col_offset].decode()), len(line[:end].decode()))
        carets.setdefault((node.lineno, line), set()).update(columns)
    shown = []
    for (number, line), under in sorted(carets.items(), key=lambda item: item[0]):
        pointer = "".join("^" if i in under else " " for i in range(max(under) + 1))
        shown += [f"line {number:<3} {line.decode()}", f"{'':8} {pointer}"]
    return "\n".join(shown)


def reads(node: ast.AST) -> set[str]:
    """The names that a piece of code takes from outside itself."""
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Load) else set()
    found = {name for child in ast.iter_child_nodes(node) for name in reads(child)}
    if isinstance(node, ast.AugAssign):
        found |= binds(node.target)
    if isinstance(node, ast.FunctionDef | ast.Lambda) or hasattr(node, "generators"):
        found -= {name for child in ast.iter_child_nodes(node) for name in binds(child)}
    return found


def binds(node: ast.AST) -> set[str]:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name):
            return {name}
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.alias(name, alias):
            return {alias or name.split(".")[0]}
    if isinstance(node, ast.Lambda) or hasattr(node, "generators"):
        return set()
    return {name for child in ast.iter_child_nodes(node) for name in binds(child)}


def inherited(body: list[ast.stmt]) -> set[str]:
    """The names that these statements read before they have set them."""
    found, known = set[str](), set[str]()
    for statement in body:
        if isinstance(statement, ast.For):
            found |= (
                reads(statement.iter) | inherited(statement.body) - binds(statement.target)
            ) - known
        elif isinstance(statement, ast.While):
            found |= (reads(statement.test) | inherited(statement.body)) - known
        else:
            found |= reads(statement) - known
        known |= binds(statement)
    return found


def functions_in(value: Any) -> Iterator[FunctionType]:
    """The learner's own function, or the methods of their class."""
    for part in vars(value).values() if inspect.isclass(value) else [value]:
        if isinstance(part, FunctionType) and is_learners(part.__code__):
            yield part


def definition_of(value: Any) -> Any:
    """The node that defines a function, or a class with methods. None if its source has gone."""
    parts = vars(value).values() if inspect.isclass(value) else [value]
    function = next((part for part in parts if isinstance(part, FunctionType)), None)
    if not (function and (tree := tree_of(function.__code__))):
        return None
    code = function.__code__
    spans = [p for p in code.co_positions() if p[2] or p[3]]
    holders: list[Any] = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and getattr(node, "name", "<lambda>") == code.co_name
        and min(n.lineno for n in [node, *getattr(node, "decorator_list", [])])
        == code.co_firstlineno
        and all(_start(node) <= (p[0], p[2]) and (p[1], p[3]) <= _end(node) for p in spans)  # type: ignore[operator]
    ]
    if not holders:
        return None
    return holders[-1].parent if inspect.isclass(value) else holders[-1]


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
    answers = [*call.args[1:2], *(k.value for k in call.keywords if k.arg == "answer")]
    statement: Any = call
    while not isinstance(statement, ast.stmt):
        statement = statement.parent
    cell = vars(statement)["parent"]
    if not (answers and isinstance(cell, ast.Module)):
        return None
    body = [assign(ANSWER, answers[0])]
    for earlier in reversed(cell.body[: cell.body.index(statement)]):
        if changes(earlier) & inherited(body) and not _is_given(earlier):
            body.insert(0, earlier)
    return with_helpers(body, names)


def program_at(frame: FrameType) -> Program | None:
    return program_of_value(node_at(frame.f_code, frame.f_lasti), frame.f_globals)


def changes(statement: ast.stmt) -> set[str]:
    """What a statement sets, and what it may alter in place, as `model.fit(X, y)` does."""
    changed = binds(statement)
    for node in [] if isinstance(statement, DEFINITIONS) else ast.walk(statement):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            changed |= reads(node.value.func) - {"print", "plt", "show", "display", "explore"}
        elif isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store):
            changed |= reads(node.value)
    return changed


def _is_given(statement: ast.stmt) -> bool:
    """Imports and files are not done again: the notebook already holds their results."""
    return isinstance(statement, ast.Import | ast.ImportFrom) or "read_table" in reads(statement)
