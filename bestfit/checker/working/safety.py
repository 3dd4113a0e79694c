"""Whether a copy of a learner's code can be run with no effect but its result.

This keeps the checker from repeating side effects. It is no defence against hostile code.
"""

import ast
import builtins
import re
from numbers import Number
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from .dataflow import inherited
from .program import Program

# Code from these only computes, but for the names in EFFECTS.
PACKAGES = (
    "numpy", "pandas", "scipy", "sklearn", "statsmodels", "math", "statistics", "fractions",
    "itertools", "pathlib", "helpers.maths", "helpers.datasets", "bestfit.reader",
)  # fmt: skip
EFFECTS = re.compile(
    r"__.*|(save|dump|write|fetch_|seterr|set_option|set_config|set_printoptions|reset_option).*"
    r"|to_(?!numpy|list|frame|dict|numeric|datetime).*|tofile|memmap|options|memory|n_jobs"
    r"|.*plot.*|hist|open|unlink|rename|replace|touch|mkdir|rmdir|chmod"
)
BUILTINS = """abs all any bool dict divmod enumerate filter float int isinstance len list map max
    min next iter object pow range reversed round set sorted str sum super tuple type zip
    Exception ValueError TypeError ZeroDivisionError""".split()  # noqa: SIM905
SILENCED = ("print", "display")
FROM_HELPERS = ("ols", "vif", "mse", "gradient_descent", "load", "read_table", "EXAMPLE")
LARGEST = 200_000  # cells in an array or a table


def is_safe_to_run(program: Program) -> bool:
    from_python = inherited(program.tree.body) - {*program.names, *BUILTINS, *SILENCED}
    if any(hasattr(builtins, name) for name in from_python):
        return False
    values = [value for name, value in program.outside.items() if name not in SILENCED]
    return all(map(is_safe, values)) and all(map(_only_computes, ast.walk(program.tree)))


def is_safe(value: Any) -> bool:
    """True of data that can be copied, and of functions and modules that only compute."""
    if value is None or value is ... or isinstance(value, Number | str | range):
        return True
    if type(value) in (list, tuple, set, dict, SimpleNamespace):
        items = vars(value) if type(value) is SimpleNamespace else value
        items = items.values() if type(items) is dict else items
        return len(items) <= LARGEST and all(map(is_safe, items))
    if isinstance(value, ModuleType):
        return _is_allowed(value.__name__)
    if not callable(value):
        return _is_allowed(type(value).__module__) and cells_in(value) <= LARGEST
    owner = getattr(value, "__self__", np)  # a method would carry its object in with it, uncopied
    module = getattr(value, "__module__", None) or type(value).__module__
    has_effects = EFFECTS.fullmatch(getattr(value, "__name__", ""))
    return isinstance(owner, ModuleType) and _is_allowed(module) and not has_effects


def cells_in(value: Any) -> int:
    size = getattr(value, "size", 0)
    return size if isinstance(size, int) else 0


def _is_allowed(module: str) -> bool:
    return any(module == package or module.startswith(f"{package}.") for package in PACKAGES)


def _only_computes(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(attr=name) | ast.keyword(arg=str(name)):
            return not EFFECTS.fullmatch(name)
        case ast.Import(names):
            return all(_is_allowed(alias.name) for alias in names)
        case ast.ImportFrom("helpers", names):
            return all(alias.name in FROM_HELPERS for alias in names)
        case ast.ImportFrom(module, names):
            return _is_allowed(module or "") and not any(EFFECTS.fullmatch(a.name) for a in names)
    return True
