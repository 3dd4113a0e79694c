"""Find the syntax tree behind a function, or behind a frame that is running."""

import ast
import inspect
import linecache
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType, FrameType, FunctionType, TracebackType
from typing import Any

from ..learners_code import is_learners

# Python makes one node for each of these, such as `+`, and every tree in the process shares it.
SHARED_NODES = (ast.expr_context, ast.operator, ast.unaryop, ast.boolop, ast.cmpop)


@lru_cache(32)
def parse(text: str) -> ast.Module | None:
    """Each node of its own also gets the `lines` that it came from, and its `parent`."""
    try:
        tree = ast.parse(text)
    except SyntaxError:
        return None
    lines = text.encode().splitlines()
    for node in ast.walk(tree):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, SHARED_NODES):
                vars(child).update(lines=lines, parent=node)
    return tree


def tree_of(code: CodeType) -> ast.Module | None:
    """Jupyter keeps each cell's text in `linecache`, as Python does for files."""
    return parse(text) if (text := "".join(linecache.getlines(code.co_filename))) else None


def node_at(running: FrameType | TracebackType) -> Any:
    """The piece of source that is running in a frame, or that failed in a traceback."""
    frame = running.tb_frame if isinstance(running, TracebackType) else running
    offset = running.tb_lasti if isinstance(running, TracebackType) else frame.f_lasti
    tree, place = tree_of(frame.f_code), [*frame.f_code.co_positions()][offset // 2]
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


def functions_in(value: Any) -> Iterator[FunctionType]:
    """The learner's own function, or the methods of their class."""
    for part in vars(value).values() if inspect.isclass(value) else [value]:
        if isinstance(part, FunctionType) and is_learners(part.__globals__):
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
