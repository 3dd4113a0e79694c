"""Make a changed copy of a syntax tree, and compile it so that its arithmetic stays small."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from functools import lru_cache
from types import CodeType
from typing import Any

import numpy as np

# Each change is handed `copy`, which copies any node (the changed one too) with the other changes.
Change = Callable[[Callable[[Any], Any]], Any]

MOST_CELLS = 1_000_000  # in the result of one operation
MOST_DIGITS = 400  # in a power of a whole number
BOUNDED = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.Pow: "pow"}


def compiled(tree: ast.Module, changes: Mapping[Any, Change]) -> CodeType:
    return compile(rewritten(tree, changes, bound=True), "<copy>", "exec", dont_inherit=True)


def rewritten(tree: ast.Module, changes: Mapping[Any, Change], bound: bool = False) -> ast.Module:
    """The original tree is left as it was. With `bound`, arithmetic goes through `bounded`."""
    pending = dict(changes)

    def copy(node: Any) -> Any:
        if node in pending:
            change = pending.pop(node)
            changed = change(copy)
            pending[node] = change
            return changed
        fields = {name: copy_field(value) for name, value in ast.iter_fields(node)}
        if bound and isinstance(node, ast.BinOp) and type(node.op) in BOUNDED:
            name = ast.Constant(BOUNDED[type(node.op)])
            return call("_bounded", name, fields["left"], fields["right"])
        return type(node)(**fields)

    def copy_field(value: Any) -> Any:
        if isinstance(value, list):
            return [*map(copy_field, value)]
        return copy(value) if isinstance(value, ast.AST) and value._fields else value

    return ast.fix_missing_locations(copy(tree))


def call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(function, ast.Load()), [*arguments], [])


def from_template(template: str, **parts: Any) -> Change:
    """Code such as "_np.sqrt(A)", in which each name in `parts` stands for that node."""

    def fill(node: Any) -> Any:
        if isinstance(node, ast.Name) and node.id in parts:
            return parts[node.id]
        if isinstance(node, list):
            return [*map(fill, node)]
        if not (isinstance(node, ast.AST) and node._fields):
            return node
        return type(node)(**{name: fill(value) for name, value in ast.iter_fields(node)})

    return lambda copy: copy(fill(_parsed(template)))


def with_fields(node: Any, **fields: Any) -> Change:
    return lambda copy: copy(type(node)(**dict(ast.iter_fields(node)) | fields))


@lru_cache(1024)
def _parsed(template: str) -> ast.expr:
    return ast.parse(template, mode="eval").body


def bounded(name: str, left: Any, right: Any) -> Any:
    """One operation, refused if its result would be huge."""
    if type(left) is int and type(right) is int:
        if name == "pow" and right * math.log10(abs(left) or 1) > MOST_DIGITS:
            raise OverflowError
    elif type(left) is np.ndarray and type(right) is np.ndarray:
        if left.size * right.size > MOST_CELLS and np.broadcast(left, right).size > MOST_CELLS:
            raise MemoryError
    elif name == "mul":
        for items, times in ((left, right), (right, left)):
            is_repeat = isinstance(items, list | tuple | str) and isinstance(
                times, int | np.integer
            )
            if is_repeat and len(items) * times > MOST_CELLS:
                raise MemoryError
    return getattr(operator, name)(left, right)
