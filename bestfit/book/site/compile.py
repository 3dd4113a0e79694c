"""Compile every module that a page imports, so that no learner's phone has to.

Bytecode belongs to one version of Python, so compile.mjs runs this under Pyodide itself.
"""

import importlib
import os
import pkgutil
import py_compile
import re
import sys

UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH  # unpacking changes a file's time
IN_STDLIB = re.compile(r"/lib/python\d+\.zip/(.*\.py)")


def import_everything() -> None:
    sys.path[:0] = ["/course", "/packages"]
    for name in ("numpy.random", "numpy.linalg", "numpy.polynomial", "numpy.ma"):
        importlib.import_module(name)
    importlib.import_module("bestfit.book.in_browser.session")
    importlib.import_module("bestfit.checker.define").load_lessons()
    importlib.import_module("helpers").practice  # noqa: B018
    for module in pkgutil.iter_modules(importlib.import_module("bestfit.explore").__path__):
        importlib.import_module(f"bestfit.explore.{module.name}")


def compile_imported() -> None:
    for module in [*sys.modules.values()]:
        file = getattr(module, "__file__", None) or ""
        if not file.endswith(".py"):
            continue
        if inside := IN_STDLIB.fullmatch(file):
            replace_with_bytecode(f"/stdlib/{inside[1]}", file)
        elif file.startswith("/packages"):
            replace_with_bytecode(file, file)
        elif file.startswith("/course"):  # the checker reads its source and its docstrings
            py_compile.compile(file, doraise=True, invalidation_mode=UNCHECKED)


def replace_with_bytecode(source: str, known_as: str) -> None:
    """With no docstrings, it is less to fetch than the source."""
    if os.path.exists(source):  # a module may have two names
        py_compile.compile(source, f"{source}c", known_as, True, 2, UNCHECKED)
        os.remove(source)


if __name__ == "__main__":
    import_everything()
    compile_imported()
