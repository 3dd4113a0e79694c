"""Worked solutions, shown only when asked for."""

import ast
import re
import sys
import textwrap
from functools import lru_cache
from types import ModuleType
from typing import Any

import numpy as np

from .comparison import written
from .define import Exercise
from .diagnosis.source import definition_of
from .lookup import find
from .note import Note, seen


def solution(name: Any) -> Note:
    """The reasoning, and code that can be pasted into a cell."""
    exercise = find(name)
    if exercise.withhold:
        note = Note("No solution is shown.", "This exercise's author has kept it back.")
    elif exercise.fresh:
        note = Note(
            "Solution.", "Each step is followed by its numbers.", code=_in_numbers(exercise)
        )
    else:
        note = Note("Solution.", exercise.reasoning, code=source_of(exercise))
    return seen(note, sys._getframe(1))


def _in_numbers(exercise: Exercise) -> str:
    """The solution, with comments under each line that do its arithmetic as a pencil would."""
    names: dict[str, Any] = {}
    lines = []
    for statement in ast.parse(source := source_of(exercise)).body:
        exec(text := ast.get_source_segment(source, statement) or "", names)
        lines.append(text)
        if isinstance(statement, ast.Assign):
            target, value = statement.targets[0], statement.value
            pairs: Any = [(target, value)]
            if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                pairs = zip(target.elts, value.elts, strict=True)
            for name, formula in pairs:
                if name.id not in exercise.numbers:
                    lines += [f"#   {step}" for step in _steps(name.id, formula, names)]
    return "\n".join(lines)


def _steps(name: str, formula: ast.expr, names: dict[str, Any]) -> list[str]:
    """What goes into each sum or mean, what comes out, and then the formula in those numbers."""
    steps: list[str] = []

    def shown(node: ast.expr) -> str:
        return written(np.array(eval(ast.unparse(node), names)))

    class Numbers(ast.NodeTransformer):
        def visit_Name(self, node: ast.expr) -> ast.Name:
            return ast.Name(re.sub("^−.*", r"(\g<0>)", shown(node)))

        def visit_Call(self, node: ast.Call) -> ast.Name:
            parts: list[ast.expr] = [part for part in node.args if isinstance(part, ast.BinOp)]
            parts += [node] * (node is not formula)
            steps.extend(f"{ast.unparse(part)} is {shown(part)}" for part in parts)
            return self.visit_Name(node)

    is_sum = any(isinstance(node, ast.BinOp) for node in getattr(formula, "elts", [formula]))
    filled = ast.unparse(Numbers().visit(formula)).replace("-", "−").replace(" * ", " × ")
    return [*steps, f"{name} is {f'{filled}, which is ' * is_sum}{shown(ast.Name(name))}"]


def _literal(value: Any) -> str:
    return f"np.array({value.tolist()})" if isinstance(value, np.ndarray) else repr(value)


@lru_cache(64)
def source_of(exercise: Exercise) -> str:
    """The solution's own source, less its decorator and docstring, and the course's annotations."""
    if not (found := definition_of(exercise.solution)):
        return ""
    source = textwrap.dedent(b"\n".join(found.lines[found.lineno - 1 : found.end_lineno]).decode())
    top: Any = ast.parse(source).body[0]
    lines = source.splitlines()
    if ast.get_docstring(top):
        del lines[top.body[0].lineno - 1 : top.body[0].end_lineno]
    code = "\n".join(lines[top.lineno - 1 :])
    for node in ast.walk(top):
        if isinstance(node, ast.FunctionDef) and exercise.is_the_courses:
            plain = f"def {node.name}({', '.join(argument.arg for argument in node.args.args)}):\n"
            code = re.sub(
                rf"def {node.name}\(.*?:\n+", plain, f"{code}\n", count=1, flags=re.DOTALL
            )
    code = re.sub(":\n+", ":\n", code).strip()
    if not exercise.is_code:
        code = _as_a_value(exercise, top, code)
    used = sorted(set(re.findall(r"\b(EXAMPLE|gradient_descent|load|ols|read_table)\b", code)))
    imports = ["import numpy as np"] * ("np." in code) + ["import pandas as pd"] * ("pd." in code)
    imports += [f"from helpers import {', '.join(used)}"] * bool(used)
    known = {} if exercise.is_the_courses else getattr(exercise.solution, "__globals__", {})
    for name in sorted({node.id for node in ast.walk(top) if isinstance(node, ast.Name)}):
        if isinstance(module := known.get(name), ModuleType):
            imports.append(f"import {module.__name__}" + f" as {name}" * (name != module.__name__))
    return "\n\n".join([*dict.fromkeys(imports), code])


def _as_a_value(exercise: Exercise, top: ast.FunctionDef, code: str) -> str:
    """The lines that lead to the value or, if a teacher's do not stand alone, a call."""
    heading, _, body = code.partition("\n")
    returns = [node for node in ast.walk(top) if isinstance(node, ast.Return)]
    if not (exercise.is_the_courses or (heading.endswith(":") and returns == top.body[-1:])):
        return f"{code}\n\n\n{top.name} = {top.name}()"
    numbers = "".join(f"{name} = {_literal(value)}\n" for name, value in exercise.numbers.items())
    return numbers + re.sub("^return ", f"{top.name} = ", textwrap.dedent(body), flags=re.MULTILINE)
