"""Which of a lesson's names can go to a page, where NumPy is the only library."""

import ast
import pickle
import sys
from collections.abc import Iterable
from typing import Any

import numpy as np

from bestfit.records.cell_code import names_in

FROM_HELPERS = {"check", "hint", "solution", "practice", "mse", "ols", "vif", "gradient_descent"}
LONG = 8_000  # bytes; a longer value is slow to fetch, so it goes only if some code names it


def imports_only_numpy(source: str) -> bool:
    return all(map(_is_on_the_site, ast.walk(ast.parse(source))))


def _is_on_the_site(node: ast.AST) -> bool:
    match node:
        case ast.ImportFrom("helpers", names):
            return all(alias.name in FROM_HELPERS for alias in names)
        case ast.ImportFrom(str(module)):
            return _is_installed(module)
        case ast.Import(names):
            return all(_is_installed(alias.name) for alias in names)
    return True


def _is_installed(module: str) -> bool:
    return module.partition(".")[0] in {"numpy", *sys.stdlib_module_names}


def is_plain(value: Any) -> bool:
    if type(value) in (list, tuple, set):
        return all(map(is_plain, value))
    if type(value) is dict:
        return is_plain([*value.items()])
    if type(value) is np.ndarray:
        return value.dtype != object
    scalars = int | float | str | range | np.generic | np.random.Generator
    return value is None or isinstance(value, scalars)


class PortableNames:
    """It is told of each of the lesson's own cells, once that has run in `live`."""

    def __init__(self, live: dict[str, Any]) -> None:
        self._live = live
        self._values: dict[str, Any] = {}
        self._definitions: dict[str, str] = {}

    def note(self, source: str) -> None:
        names = names_in(source)
        for name in names.defined & self._live.keys():
            self._definitions.pop(name, None)
            self._values.pop(name, None)
            if is_plain(self._live[name]):
                self._values[name] = self._live[name]
        code = dict(names.imports)
        for node in ast.parse(source).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                code[node.name] = ast.get_source_segment(source, node) or ""
        for name, text in code.items():
            if imports_only_numpy(text) and names_in(text).needed <= self.names():
                self._definitions[name] = text

    def names(self) -> set[str]:
        return {*self._values, *self._definitions}

    def drop_long_values(self, exercises: Iterable[str]) -> None:
        sources = [*exercises, *self._definitions.values()]
        needed = {name for source in sources for name in names_in(source).needed}
        self._values = {
            name: value
            for name, value in sorted(self._values.items())
            if name in needed or len(pickle.dumps(value)) <= LONG
        }

    def values(self) -> dict[str, Any]:
        return self._values

    def definitions(self) -> list[str]:
        return [*self._definitions.values()]

    def left_out(self) -> set[str]:
        return {name for name in self._live if not name.startswith("_")} - self.names()
