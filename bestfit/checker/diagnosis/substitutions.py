"""Edits that put one of the exercise's own quantities or numbers in place of the learner's."""

import ast
from collections.abc import Iterator
from typing import Any

import numpy as np

from ..comparison import written
from ..working.excerpts import text_of
from ..working.observation import Working
from ..working.quantities import (
    Quantity,
    answer_of,
    is_by_hand,
    quantities_of,
    rows_of,
    solution_program,
)
from ..working.rewriting import from_template, with_fields
from ..working.typed_numbers import is_typed_number
from .edits import Edit

VALUE = from_template("_value")


def _usable(working: Working) -> list[Quantity]:
    """Not the answer, nor a part of it: to hand that in would hide any slip."""
    answer = answer_of(working.exercise)
    whole = [answer, *rows_of([answer])]
    known = quantities_of(working.exercise)
    return [each for each in known if not any(each.matches(part.values) for part in whole)]


def wrong_number(node: Any, working: Working) -> Iterator[Edit]:
    """3000 where the question says 3,500, or a 3 where ȳ is 4."""
    if is_typed_number(node) and is_by_hand(working.exercise):
        yield from _from_the_working(node, working)
    elif isinstance(node, ast.Constant) and not working.exercise.cases:
        yield from _from_the_question(node, working)


def _from_the_working(node: Any, working: Working) -> Iterator[Edit]:
    known = [each for each in _usable(working) if each.is_in_solution]
    parent = node.parent
    if isinstance(getattr(parent, "op", None), ast.Pow) and node is parent.right:
        return
    typed = [each.value for each in working.program.nodes if is_typed_number(each)]
    meaningful = abs(np.concatenate([each.values[0] for each in quantities_of(working.exercise)]))
    has_a_meaning = np.isclose(meaningful, node.value).any()
    for quantity in [*known, *rows_of(known)]:
        is_in_other_rows = typed.count(quantity.values[0][0]) > 1
        is_mistyped = not has_a_meaning and (quantity.is_given or quantity.is_a_row)
        if not (is_in_other_rows or is_mistyped):  # anything else would hide a deeper slip
            continue
        if quantity.values[0].size == 1 and (quantity.name or quantity.is_given):
            needed = quantity.name or f"the question's {written(quantity.values[0])}"
            words = f"The `{text_of(node)}` that is marked is not the right number. This place "
            cause = f"wrong number for {needed}"
            yield Edit(node, VALUE, cause, f"{words}needs {needed}.", quantity.values)


def _from_the_question(node: Any, working: Working) -> Iterator[Edit]:
    """The constants in a solution that works on a table are the question's numbers and columns."""
    solution = solution_program(working.exercise)
    nodes = solution.nodes if solution else []
    constants: list[Any] = [node for node in nodes if isinstance(node, ast.Constant)]
    stated = {n.value for n in constants if not isinstance(n.parent, ast.Expr)} - {node.value}
    for value in sorted(stated - {0, 1, 2, None}, key=repr):
        if isinstance(value, str) == isinstance(node.value, str):
            needed = f"`{value}`" if isinstance(value, str) else written(value)
            words = f"You have `{text_of(node)}` where the question asks for {needed}."
            yield Edit(node, with_fields(node, value=value), "not the question's value", words)


def wrong_quantity(node: Any, working: Working) -> Iterator[Edit]:
    """`np.sum(dy**2)`, which is Syy, where Sxx is needed. Or a fixed 5, for the number of rows."""
    meaning, text = working.meanings.get(node), text_of(node)
    is_fixed = is_typed_number(node) and node in working.steps[-1] and bool(working.exercise.cases)
    if is_fixed and node.value not in (0, 1):
        opening = f"The `{text}` is the same for any data, and this step needs"
    elif meaning and meaning.name and not meaning.is_a_row:
        opening = f"`{text}` is {meaning.name}, and this step needs"
        if meaning.name == f"`{text}`":
            opening = f"This step uses `{text}`, and it needs"
    else:
        return
    sizes = [0 if values is None else values.size for values in working.values(node)]
    for quantity in _usable(working):
        fits = all(
            size == values.size for size, values in zip(sizes, quantity.values, strict=False)
        )
        is_needed = quantity.is_in_solution or is_fixed
        if quantity.name and is_needed and fits and quantity is not meaning:
            words = f"{opening} {quantity.name}."
            yield Edit(node, VALUE, f"needs {quantity.name}", words, quantity.values)
