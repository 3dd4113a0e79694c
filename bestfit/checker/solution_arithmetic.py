"""Work a solution in numbers, as a pencil would."""

import ast
import re
from typing import Any

import numpy as np

from .comparison import written
from .define import Exercise
from .solution_source import source_of


def in_numbers(exercise: Exercise) -> str:
    """The solution, with comments under each line that do its arithmetic."""
    source = source_of(exercise)
    names: dict[str, Any] = {}
    lines = []
    for statement in ast.parse(source).body:
        text = ast.get_source_segment(source, statement) or ""
        exec(text, names)
        lines.append(text)
        for name, formula in _assignments(statement):
            if name.id not in exercise.numbers:
                lines += [f"#   {step}" for step in _steps(name.id, formula, names)]
    return "\n".join(lines)


def _assignments(statement: ast.stmt) -> list[tuple[Any, ast.expr]]:
    """Each name that a statement sets, with its formula. `m, b = 2, 3` has two."""
    if not isinstance(statement, ast.Assign):
        return []
    target, value = statement.targets[0], statement.value
    if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        return list(zip(target.elts, value.elts, strict=True))
    return [(target, value)]


def _steps(name: str, formula: ast.expr, names: dict[str, Any]) -> list[str]:
    """What goes into each sum or mean, what comes out, and then the formula in those numbers."""
    steps: list[str] = []

    def shown(node: ast.expr) -> str:
        return written(np.array(eval(ast.unparse(node), names)))

    class FillInNumbers(ast.NodeTransformer):
        def visit_Name(self, node: ast.expr) -> ast.Name:
            return ast.Name(re.sub("^−.*", r"(\g<0>)", shown(node)))

        def visit_Call(self, node: ast.Call) -> ast.Name:
            parts: list[ast.expr] = [part for part in node.args if isinstance(part, ast.BinOp)]
            if node is not formula:
                parts.append(node)
            steps.extend(f"{ast.unparse(part)} is {shown(part)}" for part in parts)
            return self.visit_Name(node)

    is_sum = any(isinstance(node, ast.BinOp) for node in getattr(formula, "elts", [formula]))
    filled = ast.unparse(FillInNumbers().visit(formula)).replace("-", "−").replace(" * ", " × ")
    result = shown(ast.Name(name))
    if is_sum:
        return [*steps, f"{name} is {filled}, which is {result}"]
    return [*steps, f"{name} is {result}"]
