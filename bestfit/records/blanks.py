"""Which exercises a notebook's cells check, and whether each answer is still a `...`.

This reads the code, and so holds for any edition of a lesson, and for a teacher's own cells.
"""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator
from functools import lru_cache

CHECK = re.compile(r"""(?<![\w.])check\(\s*["'](\w+)["']""")
MAGIC = re.compile(r"^[%!].*", re.MULTILINE)

# Lesson 00 runs this wrong answer on purpose, in every edition so far.
DEMONSTRATION = 'from helpers import check\n\ncheck("change_in_y", -7)'


def is_demonstration(source: str) -> bool:
    return source.strip() == DEMONSTRATION


def blanks_in(sources: Iterable[str]) -> Iterator[dict[str, bool]]:
    """For each code cell in turn, the exercises that it checks, and whether each is blank."""
    blank_above: set[str] = set()  # an answer can be in one cell, and its check in the next
    for source in sources:
        if is_demonstration(source):
            yield {}
            continue
        statements = _parsed(source) if "..." in source or blank_above else None
        if statements is None:
            yield dict.fromkeys(CHECK.findall(source), False)
            continue
        checked: dict[str, bool] = {}
        blank_here: set[str] = set()
        for statement in statements:
            for name, call in _checks(statement):
                checked[name] = _has_blank(call, blank_here | blank_above)
            assigned = _assigned(statement)
            if _is_unfinished(statement, blank_here):
                blank_here |= assigned
            else:
                blank_here -= assigned
                blank_above -= assigned
        blank_above |= blank_here
        yield checked


@lru_cache(2048)  # most cells are the same for a whole class
def _parsed(source: str) -> list[ast.stmt] | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(MAGIC.sub("", source)).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


@lru_cache(8192)
def _checks(statement: ast.stmt) -> list[tuple[str, ast.Call]]:
    found = []
    for node in ast.walk(statement):
        match node:
            case ast.Call(func=ast.Name("check"), args=[ast.Constant(str(name)), *_]):
                found.append((name, node))
    return found


@lru_cache(8192)
def _assigned(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _is_unfinished(statement: ast.stmt, blank_names: set[str]) -> bool:
    if isinstance(statement, ast.ClassDef):
        return any(_is_unfinished(part, set()) for part in statement.body)
    if isinstance(statement, ast.FunctionDef):
        return _returns_a_blank(statement)
    return _has_blank(statement, blank_names)


def _returns_a_blank(function: ast.FunctionDef) -> bool:
    """A `...` that is left above or below a working `return` does no harm."""
    blank_names: set[str] = set()
    for statement in function.body:
        if isinstance(statement, ast.Return):
            return _has_blank(statement, blank_names)
        if _has_blank(statement, blank_names):
            blank_names |= _assigned(statement)
        else:
            blank_names -= _assigned(statement)
    returns = any(isinstance(node, ast.Return) for node in ast.walk(function))
    return not returns and _has_blank(function, set())


def _has_blank(node: ast.AST, blank_names: set[str]) -> bool:
    match node:
        case ast.Constant(value):
            return value is ...
        case ast.Name(name, ast.Load()):
            return name in blank_names
        case ast.Subscript(value, ast.Tuple()):  # in `x[..., None]`, the dots are NumPy's
            return _has_blank(value, blank_names)
    return any(_has_blank(part, blank_names) for part in ast.iter_child_nodes(node))
