"""What a code cell checks, defines, and needs from other cells. Nothing is run."""

import ast
import builtins
import re
import symtable
import warnings
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

CHECK = re.compile(r"""\bcheck\(\s*(?:name\s*=\s*)?["'](\w+)["']""")
REVIEW = re.compile(r"""\bpractice\(\s*["'](part \d)["']""")
BLANK_CHECK = re.compile(r"\bcheck\([\w.]+,\s*\.\.\.\s*\)")
COMMENT = re.compile(r"#.*")
# IPython's own lines, such as %time. An indented `% n` may be the rest of a formula.
MAGIC = re.compile(r"^(?:[%!]|([ \t]+)[%!][%a-z]).*", re.MULTILINE)
ALWAYS_THERE = {*dir(builtins), "display", "get_ipython"}


class Names(NamedTuple):
    defined: set[str]
    needed: set[str]
    imports: dict[str, str]  # for each imported name, a line that imports it alone


class Parsed(NamedTuple):
    statements: list[ast.stmt]
    symbols: symtable.SymbolTable


def checks_in(source: str) -> list[str]:
    """The exercises that it checks, even if it is not valid Python."""
    return CHECK.findall(COMMENT.sub("", source))


def reviews_in(source: str) -> dict[str, bool]:
    """The reviews that it sets and checks, and whether every answer is still a `...`."""
    code = COMMENT.sub("", source)
    if "check(" not in code:
        return {}
    return dict.fromkeys(REVIEW.findall(code), "check(" not in BLANK_CHECK.sub("", code))


@lru_cache(2048)  # most cells are the same for a whole class
def parse(source: str) -> Parsed | None:
    """None if it is not valid Python."""
    source = MAGIC.sub(r"\1pass", source)
    try:
        with warnings.catch_warnings(action="ignore"):
            return Parsed(ast.parse(source).body, symtable.symtable(source, "cell", "exec"))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


@lru_cache(8192)
def assigned_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    return _names(statement, ast.Store)


def names_in(source: str) -> Names:
    """A cell that is not valid Python has none."""
    parsed = parse(source)
    if parsed is None:
        return Names(set(), set(), {})
    statements, table = parsed
    defined = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    needed = set(_globals_read(table)) - defined - ALWAYS_THERE
    return Names(defined, needed | _changed_in_place(statements), dict(_imports(statements)))


def _names(statement: ast.stmt, use: type[ast.expr_context]) -> set[str]:
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, use)}


def _globals_read(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (s.get_name() for s in table.get_symbols() if s.is_referenced() and s.is_global())
    for inner in table.get_children():
        yield from _globals_read(inner)


def _changed_in_place(statements: list[ast.stmt]) -> set[str]:
    """Names whose first value in the cell builds on an earlier one, as in `total = total / 4`."""
    assigned: set[str] = set()
    found: set[str] = set()
    for line in statements:
        if isinstance(line, ast.AugAssign) and isinstance(line.target, ast.Name):
            found |= {line.target.id} - assigned
        elif isinstance(line, ast.Assign):
            targets = {target.id for target in line.targets if isinstance(target, ast.Name)}
            found |= (targets & _names(line, ast.Load)) - assigned
        assigned |= assigned_by(line)
    return found


def _imports(statements: list[ast.stmt]) -> Iterator[tuple[str, str]]:
    for line in statements:
        if isinstance(line, ast.Import | ast.ImportFrom):
            start = f"from {line.module} import" if isinstance(line, ast.ImportFrom) else "import"
            for alias in line.names:
                yield alias.asname or alias.name.split(".")[0], f"{start} {ast.unparse(alias)}"
