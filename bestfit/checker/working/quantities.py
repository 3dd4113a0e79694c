"""What a learner's steps are compared with: the course's quantities, and the solution's steps."""

import ast
import copy
import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from helpers.inputs import Array

from ..answer_key import key_of
from ..comparison import EXACT, same
from ..define import Exercise, Method
from ..runner import as_numbers, run
from .program import ANSWER, Program, assign
from .replay import Budget, Replay, numbers_of
from .source import definition_of


@dataclass(eq=False)
class Quantity:
    """Its `values` has one entry for each trial."""

    name: str  # in the course's words; empty for a step of the solution that has no name
    values: list[Array]
    is_in_solution: bool = False
    is_given: bool = False  # an argument of the function, or a number in the question
    is_a_row: bool = False  # one value of a column

    def matches(self, values: Sequence[Array | None]) -> bool:
        pairs = zip(values, self.values, strict=True)
        return all(same(a, b, EXACT, dust=1e-11) for a, b in pairs)


def is_by_hand(exercise: Exercise) -> bool:
    """True if the question states its numbers, and the learner types them."""
    return bool(exercise.numbers) and not exercise.given


def trials_of(exercise: Exercise) -> Sequence[Sequence[Any]]:
    """The sets of numbers on which two things must agree, to count as the same.

    Those of a table are too unusual to agree by chance, so one set is enough.
    """
    if exercise.cases:
        return exercise.cases
    if is_by_hand(exercise):
        return [[*exercise.numbers.values()], changed_numbers(exercise)]
    return [exercise.given]


def changed_numbers(exercise: Exercise) -> list[Any]:
    """Each is a few per cent larger. A 0 or a 1 stays, since a learner need not write it."""
    if exercise.other_numbers and not exercise.fresh:
        return [*exercise.other_numbers]
    random = np.random.default_rng(0)

    def changed(value: Any) -> Any:
        if isinstance(value, str) or as_numbers(value) is None:
            return value
        numbers = np.asarray(value, float)
        factors = np.where(
            np.isin(abs(numbers), (0, 1)), 1, random.uniform(1.02, 1.12, numbers.shape)
        )
        return (numbers * factors)[()]

    return [*map(changed, exercise.numbers.values())]


def values_of(exercise: Exercise, method: Method) -> list[Any]:
    """What a method gives in each trial."""
    limit = key_of(exercise).limit
    return [numbers_of(run(method, *trial, limit=limit).result) for trial in trials_of(exercise)]


def quantity_from(exercise: Exercise, method: Method) -> Quantity | None:
    """A mistake's results, to compare steps with. None if it fails in any trial."""
    values = values_of(exercise, method)
    return None if any(each is None for each in values) else Quantity("", values)


@lru_cache(64)
def answer_of(exercise: Exercise) -> Quantity:
    if is_by_hand(exercise):
        return Quantity("", values_of(exercise, exercise.solution))
    return Quantity("", key_of(exercise).right)


@lru_cache(64)
def quantities_of(exercise: Exercise) -> list[Quantity]:
    """No two are alike, and the named ones come first."""
    found: list[Quantity] = []

    def add(name: str, values: list[Any]) -> Quantity:
        known = next((each for each in found if each.matches(values)), None)
        if known:
            return known
        quantity = Quantity(name, values)
        if all(value is not None and value.size for value in values):
            found.append(quantity)
        return quantity

    for name, method in exercise.quantities.items():
        add(name, values_of(exercise, method))
    for position, name in enumerate(exercise.argument_names):
        values = [numbers_of(trial[position]) for trial in trials_of(exercise)]
        given = add(f"`{name}`" if exercise.cases else "", values)
        given.is_given = given.is_in_solution = True
    for values in _solution_steps(exercise):
        add("", values).is_in_solution = True
    return found


def rows_of(quantities: Sequence[Quantity]) -> list[Quantity]:
    """Each value of each column, as a quantity of its own. A sum by hand goes row by row."""
    rows = []
    for column in quantities:
        if column.values[0].size > 1 and len({values.size for values in column.values}) == 1:
            for row, values in enumerate(np.transpose(column.values), 1):
                name = f"row {row} of {column.name}" if column.name else ""
                rows.append(replace(column, name=name, values=[*values[:, None]], is_a_row=True))
    return rows


def solution_program(exercise: Exercise) -> Program | None:
    definition = definition_of(exercise.solution)
    if not isinstance(definition, ast.FunctionDef | ast.ClassDef):
        return None
    undecorated = copy.copy(definition)
    undecorated.decorator_list = []
    members = [exercise.solution, *vars(exercise.solution).values()]
    names = next(member.__globals__ for member in members if hasattr(member, "__globals__"))
    return Program([undecorated, assign(ANSWER, ast.Name(definition.name, ast.Load()))], names)


def _solution_steps(exercise: Exercise) -> list[list[Any]]:
    program = solution_program(exercise)
    if not program:
        return []
    replay = Replay(program, exercise.use or operator.call, Budget())
    watch = replay.watcher({})
    cases = trials_of(exercise) if exercise.cases or is_by_hand(exercise) else [()]
    seen = [watch(case)[1] for case in cases]
    steps = [node for node in seen[0] if not isinstance(node, ast.Constant)]
    return [[each.get(node) for each in seen] for node in steps]
