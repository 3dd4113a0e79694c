"""Which exercises a notebook's cells check, and whether each answer is still a `...`.

This reads the code, and so holds for any edition of a lesson, and for a teacher's own cells.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from .cell_code import assigned_by, checks_in, parse

# A line that holds nothing of an answer, such as `m = ...` or `return ..., ...`.
ONLY_BLANKS = re.compile(r"([\w., ]+=|return)?[ (\[,]*\.\.\.[ .,)\]]*(#.*)?")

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
        parsed = parse(source) if "..." in source or blank_above else None
        if parsed is None:
            yield dict.fromkeys(checks_in(source), False)
            continue
        checked: dict[str, bool] = {}
        blank_here: set[str] = set()
        for statement in parsed.statements:
            for name, call in _checks(statement):
                checked[name] = _has_blank(call, blank_here | blank_above)
            assigned = assigned_by(statement)
            if _is_unfinished(statement, blank_here):
                blank_here |= assigned
            else:
                blank_here -= assigned
                blank_above -= assigned
        blank_above |= blank_here
        yield checked


def adds_nothing(source: str, templates: list[str]) -> bool:
    """Whether each line is in a template, is only blanks, or is a call of `check`."""
    given = {line.strip() for template in templates for line in template.splitlines()}
    added = {line.strip() for line in source.splitlines()} - given - {""}
    return all(ONLY_BLANKS.fullmatch(line) or checks_in(line) for line in added)


@lru_cache(8192)
def _checks(statement: ast.stmt) -> list[tuple[str, ast.Call]]:
    found = []
    for node in ast.walk(statement):
        match node:
            case ast.Call(func=ast.Name("check") | ast.Attribute(attr="check")):
                found += [(name, node) for name in checks_in(ast.unparse(node))]
    return found


def _is_unfinished(statement: ast.stmt, blank_names: set[str]) -> bool:
    if isinstance(statement, ast.ClassDef):
        return any(_is_unfinished(part, set()) for part in statement.body)
    if isinstance(statement, ast.FunctionDef):
        return _returns_a_blank(statement)
    match statement:
        case ast.Assign(value=ast.Constant(str(words))):  # an answer in their own words
            return words.strip() == "..."
    return _has_blank(statement, blank_names)


def _returns_a_blank(function: ast.FunctionDef) -> bool:
    """A `...` that is left above or below a working `return` does no harm."""
    blank_names: set[str] = set()
    for statement in function.body:
        if isinstance(statement, ast.Return):
            return _has_blank(statement, blank_names)
        if _has_blank(statement, blank_names):
            blank_names |= assigned_by(statement)
        else:
            blank_names -= assigned_by(statement)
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
