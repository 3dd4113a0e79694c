"""The names that a code cell defines, and those that it needs from other cells. Nothing is run."""

import ast
import builtins
import re
import symtable
import warnings
from collections.abc import Iterator
from typing import NamedTuple

MAGIC = re.compile(r"^([ \t]*)[%!][%a-z].*", re.MULTILINE)  # such as %time, which is not Python
ALWAYS_THERE = {*dir(builtins), "display", "get_ipython"}


class Names(NamedTuple):
    defined: set[str]
    needed: set[str]
    imports: dict[str, str]  # for each imported name, a line that imports it alone


def names_in(source: str) -> Names:
    """A cell that is not valid Python has none."""
    source = MAGIC.sub(r"\1pass", source)
    try:
        with warnings.catch_warnings(action="ignore"):
            table, tree = symtable.symtable(source, "cell", "exec"), ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Names(set(), set(), {})
    defined = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    needed = set(_globals_read(table)) - defined - ALWAYS_THERE
    return Names(defined, needed | _changed_in_place(tree), dict(_imports(tree)))


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (s.get_name() for s in table.get_symbols() if s.is_referenced() and s.is_global())
    for inner in table.get_children():
        yield from _globals_read(inner)


def _changed_in_place(tree: ast.Module) -> set[str]:
    """Names whose first value in the cell builds on an earlier one, as in `total = total / 4`."""
    assigned: set[str] = set()
    found: set[str] = set()
    for line in tree.body:
        names = [node for node in ast.walk(line) if isinstance(node, ast.Name)]
        stored = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        loaded = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        if isinstance(line, ast.AugAssign) and isinstance(line.target, ast.Name):
            found |= {line.target.id} - assigned
        elif isinstance(line, ast.Assign):
            targets = {target.id for target in line.targets if isinstance(target, ast.Name)}
            found |= (targets & loaded) - assigned
        assigned |= stored
    return found


def _imports(tree: ast.Module) -> Iterator[tuple[str, str]]:
    for line in tree.body:
        if isinstance(line, ast.Import | ast.ImportFrom):
            start = f"from {line.module} import" if isinstance(line, ast.ImportFrom) else "import"
            for alias in line.names:
                yield alias.asname or alias.name.split(".")[0], f"{start} {ast.unparse(alias)}"
