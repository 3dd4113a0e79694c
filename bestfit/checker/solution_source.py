"""A solution's source, as a learner would type it into a cell."""

import ast
import copy
import re
import textwrap
from functools import lru_cache
from types import ModuleType
from typing import Any

import numpy as np

from .define import Exercise
from .working.source import definition_of


@lru_cache(64)
def source_of(exercise: Exercise) -> str:
    """The solution's own source, less its decorator and docstring, and the course's annotations."""
    if exercise.points:
        return f'{exercise.name} = """\n{textwrap.fill(exercise.solution(), 80)}\n"""'
    found = definition_of(exercise.solution)
    if not found:
        return ""
    source = textwrap.dedent(b"\n".join(found.lines[found.lineno - 1 : found.end_lineno]).decode())
    top: Any = ast.parse(source).body[0]
    lines = source.splitlines()
    if ast.get_docstring(top):
        del lines[top.body[0].lineno - 1 : top.body[0].end_lineno]
    code = "\n".join(lines[top.lineno - 1 :])
    if exercise.is_the_courses:
        code = _without_annotations(top, code)
    code = re.sub(":\n+", ":\n", code).strip()
    if not exercise.is_code:
        code = _as_a_value(exercise, top, code)
    return "\n\n".join([*_imports(exercise, top, code), code])


def _without_annotations(top: ast.AST, code: str) -> str:
    for node in ast.walk(top):
        if isinstance(node, ast.FunctionDef):
            heading = re.search(rf"def {node.name}\(.*?:\n+", f"{code}\n", re.DOTALL)
            assert heading is not None
            plain = f"def {node.name}({_plain_arguments(node)}):\n"
            code = code[: heading.start()] + plain + code[heading.end() :]
    return code


def _plain_arguments(function: ast.FunctionDef) -> str:
    """With their defaults."""
    arguments = copy.deepcopy(function.args)
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(arguments)


def _imports_itself(code: str, name: str) -> bool:
    """Whether the first line of the code to have this name is one that imports it."""
    first = re.search(rf"^[^#\n]*(?<![\w.]){name}\b", code, re.MULTILINE)
    return bool(first and first[0].lstrip().startswith(("import ", "from ")))


def _imports(exercise: Exercise, top: ast.AST, code: str) -> list[str]:
    """The lines that let the code run in an empty notebook."""
    imports = []
    if "np." in code and not _imports_itself(code, "np"):
        imports.append("import numpy as np")
    if "pd." in code and not _imports_itself(code, "pd"):
        imports.append("import pandas as pd")
    helpers = re.findall(r"(?<![\w.])(EXAMPLE|gradient_descent|load|ols|read_table)\b", code)
    used = sorted({name for name in helpers if not _imports_itself(code, name)})
    if used:
        imports.append(f"from helpers import {', '.join(used)}")
    known = {} if exercise.is_the_courses else getattr(exercise.solution, "__globals__", {})
    for name in sorted({node.id for node in ast.walk(top) if isinstance(node, ast.Name)}):
        module = known.get(name)
        if isinstance(module, ModuleType) and not _imports_itself(code, name):
            alias = "" if name == module.__name__ else f" as {name}"
            imports.append(f"import {module.__name__}{alias}")
    return list(dict.fromkeys(imports))


def _as_a_value(exercise: Exercise, top: ast.FunctionDef, code: str) -> str:
    """The lines that lead to the value or, if a teacher's do not stand alone, a call."""
    heading, _, body = code.partition("\n")
    returns = [node for node in ast.walk(top) if isinstance(node, ast.Return)]
    if not (exercise.is_the_courses or (heading.endswith(":") and returns == top.body[-1:])):
        return f"{code}\n\n\n{top.name} = {top.name}()"
    numbers = "".join(f"{name} = {_literal(value)}\n" for name, value in exercise.numbers.items())
    name = "answer" if exercise.fresh else top.name
    return numbers + re.sub("^return ", f"{name} = ", textwrap.dedent(body), flags=re.MULTILINE)


def _literal(value: Any) -> str:
    return f"np.array({value.tolist()})" if isinstance(value, np.ndarray) else repr(value)
