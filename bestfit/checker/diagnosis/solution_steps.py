"""The values that the worked solution passes through on its way to the answer."""

import ast
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from helpers.maths.fit import Fit

from ..comparison import EXACT, same
from ..define import Exercise
from ..runner import as_numbers, run
from ..solution_source import source_of
from .edits import Edit, applied, is_value
from .program import Program, program_of_value
from .sandbox import compiled, copied, is_safe
from .source import parse


def _surroundings(exercise: Exercise) -> dict[str, Any]:
    """A teacher's solution may use names from the cell or the file that it is in."""
    return dict(getattr(exercise.solution, "__globals__", {}))


def worked(exercise: Exercise) -> Program | None:
    """The solution that the learner can be shown, as a program like theirs."""
    source = source_of(exercise)
    if not (source and (tree := parse(f"{source}\ncheck('', {exercise.name})"))):
        return None
    if program := program_of_value(vars(tree.body[-1])["value"], _surroundings(exercise)):
        program.body[:0] = [s for s in tree.body[:-1] if s not in program.body]
    return program


@lru_cache(64)
def steps_of(exercise: Exercise) -> list[list[Any]]:
    """For each step short of the answer, its value in each case."""
    if not (program := worked(exercise)):
        return []
    nodes = [n for n in ast.walk(program.tree) if hasattr(n, "lines") and is_value(n)]
    notes = [Edit(node, "", f"_note({index}, A)") for index, node in enumerate(nodes)]
    code, cases = compiled(applied(program.tree, notes)), exercise.cases or [()]
    values: dict[int, dict[int, Any]] = {}

    def answer(number: int, *case: Any) -> Any:
        def note(index: int, value: Any) -> Any:
            values.setdefault(index, {})[number] = copied(value)
            return value

        space = {**program.names, "_note": note}
        exec(code, space)
        solution = space[exercise.name]
        if exercise.use:
            return exercise.use(solution, *case)
        return solution(*case) if exercise.cases else solution

    results = [run(answer, number, *case).result for number, case in enumerate(cases)]
    steps: list[list[Any]] = []
    for step in ([*by_case.values()] for by_case in values.values()):
        whole = all(alike(a, b) for a, b in zip(step, results, strict=False))
        whole = whole or (len(step) == len(cases) > 1 and _in_proportion(step, results))
        known = any(type(s[-1]) is type(step[-1]) and _twins(s[-1], step[-1]) for s in steps)
        if len(step) == len(cases) and is_safe(step) and not (whole or known):
            steps.append(step)
    return steps


def _in_proportion(step: list[Any], results: list[Any]) -> bool:
    """True of a step that is the answer but for a factor. Handing that in would hide any slip."""
    pairs = [(as_numbers(a), as_numbers(b)) for a, b in zip(step, results, strict=True)]
    ratios = [
        a[0] / b[0]
        for a, b in pairs
        if a is not None and b is not None and a.size == b.size == 1 and b[0]
    ]
    return len(ratios) == len(pairs) and bool(np.allclose(ratios, ratios[0]))


def _twins(a: Any, b: Any) -> bool:
    return getattr(a, "shape", ()) == getattr(b, "shape", ()) and alike(a, b)


def alike(a: Any, b: Any) -> bool:
    """Whether two values hold the same numbers, table or fitted line."""
    if isinstance(a, pd.DataFrame) and isinstance(b, pd.DataFrame):
        return a.equals(b)
    if isinstance(a, str) or isinstance(b, str):
        return type(a) is type(b) and a == b
    return same(_numbers(a), _numbers(b), EXACT)


def _numbers(value: Any) -> Any:
    if isinstance(value, Fit):
        return np.append(value.slopes, value.intercept)
    if hasattr(value, "coef_"):
        return np.append(value.coef_, value.intercept_)
    numbers = as_numbers(value)
    return None if numbers is None else np.nan_to_num(numbers)


def belongs(value: Any, exercise: Exercise) -> bool:
    """Whether the solution of a value exercise meets this value, or a table with it as a column."""
    for (step,) in steps_of(exercise):
        columns = [step[name] for name in step] if isinstance(step, pd.DataFrame) else []
        if any(alike(value, known) for known in [step, *columns]):
            return True
    return False
