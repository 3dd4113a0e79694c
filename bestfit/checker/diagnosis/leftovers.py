"""Names that an answer takes from the lesson above it, and arguments that it never uses."""

import ast
import dis
import inspect
from collections.abc import Iterator
from numbers import Number
from types import CodeType, ModuleType
from typing import Any

from helpers.formatting import listed

from ..define import Exercise
from .dataflow import binds, inherited
from .excerpts import mark
from .finding import Finding
from .program import Program
from .solution_steps import belongs
from .source import enclosing, functions_in, node_at, tree_of

CAUSE = "name from an earlier cell"


def _is_data(value: Any) -> bool:
    return not (callable(value) or isinstance(value, ModuleType))


def _loads(code: CodeType) -> Iterator[tuple[str, Any]]:
    """Each outside name that this code reads, and its place in the source, if there is any."""
    for step in dis.get_instructions(code):
        if step.opname == "LOAD_GLOBAL":
            yield step.argval, node_at(code, step.offset)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _loads(constant)


def _only_steers(node: Any, value: Any) -> bool:
    """True of a value that is only printed, and of a model that is fitted afresh."""
    if hasattr(value, "fit"):
        cell = ast.unparse(enclosing(node)[-1]) if node else ""
        return bool(node) and f"{node.id}.fit" in cell
    return any(getattr(getattr(n, "func", None), "id", "") == "print" for n in enclosing(node))


def outside_reads(answer: Any, seen: tuple[Any, ...] = ()) -> Iterator[tuple[str, Any, Any, str]]:
    """The name, value and place of each notebook variable read, and the function that reads it."""
    for function in functions_in(answer):
        for name, node in _loads(function.__code__):
            value = function.__globals__.get(name, print)
            if _is_data(value) and not _only_steers(node, value):
                yield name, value, node, function.__name__ * bool(seen)
            elif not any(value is known for known in (*seen, answer)):
                yield from outside_reads(value, (*seen, answer))


def in_code(answer: Any, numbers_too: bool) -> Finding | None:
    """A lone number may be a constant of the learner's own, so it is blamed only on request."""
    found = [read for read in outside_reads(answer) if read[1] is not ...]
    if not found or not (numbers_too or any(not isinstance(v, Number | str) for _, v, *_ in found)):
        return None
    names = list(dict.fromkeys(name for name, *_ in found))
    cell = tree_of(next(functions_in(answer)).__code__)
    where = "outside the function" if cell and binds(cell) & set(names) else "an earlier cell"
    comes, it = ("comes", "it") if len(names) == 1 else ("come", "them")
    through = next((f" calls `{f}`, and that" for *_, f in found if f), "")
    through *= all(f for *_, f in found)
    kind = "class" if inspect.isclass(answer) else "function"
    message = f"Your {kind}{through} uses {listed(f'`{n}`' for n in names)}, which {comes} from "
    message += f"{where}. Work {it} out from the arguments."
    stored = {name for f in functions_in(answer) for name in f.__code__.co_names} - set(names)
    if kind == "class" and (both := [n for n in names if n in {"m", "b", *stored}]):
        message += f" Plain `{both[0]}` is not the same thing as `self.{both[0]}`."
    return Finding(CAUSE, message, mark(*(node for _, _, node, _ in found)))


def in_value(program: Program, exercise: Exercise) -> Finding | None:
    """Variables from earlier cells that hold nothing which this exercise's solution meets."""
    nodes = [n for n in ast.walk(program.tree) if isinstance(n, ast.Name) and hasattr(n, "lines")]
    stale = []
    for name in sorted(inherited(program.tree.body)):
        value, first = program.names.get(name, print), next(n for n in nodes if n.id == name)
        refitted = hasattr(value, "fit") and f"{name}.fit" in ast.unparse(program.tree)
        if _is_data(value) and not refitted and not belongs(value, exercise):
            stale.append(first)
    if not stale:
        return None
    were, they = ("was", "it holds") if len(stale) == 1 else ("were", "they hold")
    return Finding(
        CAUSE,
        f"Your answer is worked out from {listed(f'`{n.id}`' for n in stale)}, which {were} set "
        f"in an earlier cell. Check what {they}: this exercise has numbers of its own.",
        mark(*stale),
    )


def unused(answer: Any) -> Finding | None:
    """Every argument of an exercise matters to its result."""
    for function in functions_in(answer):
        code = function.__code__
        used = {*code.co_cellvars}
        for step in dis.get_instructions(code):
            if "LOAD_FAST" in step.opname:  # newer Pythons load two names in one step
                used |= {*step.argval} if isinstance(step.argval, tuple) else {step.argval}
        needed = code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]
        if idle := [f"`{name}`" for name in needed if name not in {*used, "self"}]:
            who = f"`{function.__name__}`" if inspect.isclass(answer) else "function"
            message = f"Your {who} never uses {listed(idle, 'or')}, and the result depends on it."
            return Finding("argument not used", message)
    return None
