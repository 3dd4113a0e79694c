"""Answers that are worked out from something other than the exercise's own numbers."""

import ast
import inspect
import re
from functools import cache
from numbers import Number
from types import ModuleType
from typing import Any

from bestfit.records.course import code_before
from helpers.datasets import load, table_names
from helpers.formatting import listed
from helpers.inputs import Array

from ..comparison import EXACT, figures_in, same, written
from ..finding import Finding
from ..working.dataflow import binds, reads
from ..working.excerpts import mark, text_of
from ..working.observation import UNUSUAL
from ..working.quantities import is_by_hand, quantities_of, solution_program
from ..working.replay import numbers_of
from ..working.source import enclosing
from ..working.typed_numbers import is_typed_number
from .attempt import Attempt

FROM_EARLIER = "name from an earlier cell"


def name_from_outside(attempt: Attempt) -> Finding | None:
    """A function uses the notebook's `Sxy`, and so gives the same for any arguments."""
    if not attempt.exercise.cases:
        return None
    uses = [node for node in _outside_uses(attempt) if not _is_a_constant(node, attempt)]
    if not uses:
        return None
    names = [*dict.fromkeys(node.id for node in uses)]
    kind, quoted = attempt.exercise.kind, listed(f"`{name}`" for name in names)
    comes, it = ("comes", "it") if len(names) == 1 else ("come", "them")
    message = (
        f"Your {kind} uses {quoted}, which {comes} from outside it, and so cannot change when it "
        f"is given other numbers. Calculate {it} from the arguments."
    )
    stored = {node.attr for node in attempt.nodes if isinstance(node, ast.Attribute)}
    if inspect.isclass(attempt.answer) and (both := sorted(stored & {*names})):
        message += f" Plain `{both[0]}` is not the same thing as `self.{both[0]}`."
    return Finding(FROM_EARLIER, message, mark(*uses))


def another_table(attempt: Attempt) -> Finding | None:
    """A step holds a column of one of the course's tables, which this exercise is not about."""
    working, solution = attempt.working, solution_program(attempt.exercise)
    if attempt.exercise.cases or not (working and solution and attempt.exercise.is_the_courses):
        return None
    named = {node.value for node in solution.nodes if isinstance(node, ast.Constant)}
    if not named & {*table_names()}:  # its question may state numbers that are a table's
        return None
    own = [each.values[0] for each in quantities_of(attempt.exercise)]
    own += [values for (table, _), values in _course_columns().items() if table in named]
    for node, values in working.steps[0].items():
        is_typed = not reads(node) & {*working.replay.outside} - {"np"}
        if is_typed or any(same(values, each, EXACT) for each in own):
            continue
        for (table, column), each in _course_columns().items():
            if same(values, each, EXACT):
                held = f"the same numbers as `{column}` in the table `{table}`"
                if figures_in(values) <= values.size:  # such as 1, 2, 3, 4, which may be anyone's
                    held = written(values)
                message = f"`{text_of(node)}` holds {held}. This exercise is about other numbers."
                return Finding("another table", message, mark(node))
    return None


def result_from_the_lesson(attempt: Attempt) -> Finding | None:
    """A number or a model that the lesson made from other data, such as its own `Sxy`."""
    exercise = attempt.exercise
    if exercise.cases or not attempt.program:
        return None
    from_lesson = binds(ast.parse(code_before(exercise.name)))
    stale = {}
    for node in _outside_uses(attempt):
        value = attempt.program.names[node.id]
        is_a_result = isinstance(value, float) or hasattr(value, "predict")
        numbers = numbers_of(value) if is_a_result and node.id in from_lesson else None
        if is_by_hand(exercise) and figures_in(numbers) <= 2 * UNUSUAL:
            continue  # the question may be about the lesson's own round numbers
        if numbers is not None and not _belongs(numbers, attempt):
            stale[node.id] = node
    if not stale:
        return None
    was, it = ("was", "It does") if len(stale) == 1 else ("were", "They do")
    return Finding(
        FROM_EARLIER,
        f"Your answer uses {listed(f'`{name}`' for name in stale)}, which {was} set in an earlier "
        f"cell. {it} not hold what this exercise's own numbers give.",
        mark(*stale.values()),
    )


def _belongs(numbers: Array, attempt: Attempt) -> bool:
    """A round number may equal some quantity by chance, so it has to be one that is needed."""
    is_round = figures_in(numbers) < UNUSUAL
    known = [q for q in quantities_of(attempt.exercise) if q.is_in_solution or not is_round]
    solution = solution_program(attempt.exercise)
    stated = [n.value for n in solution.nodes if is_typed_number(n)] if solution else []
    is_stated = numbers.size == 1 and numbers[0] in stated
    return is_stated or any(same(numbers, each.values[0], EXACT) for each in known)


def not_the_questions_number(attempt: Attempt) -> Finding | None:
    """The lesson's `m` is used, in a question that states an m of its own."""
    if not (is_by_hand(attempt.exercise) and attempt.program):
        return None
    for node in _outside_uses(attempt):
        stated = numbers_of(attempt.exercise.numbers.get(node.id))
        held = numbers_of(attempt.program.names[node.id])
        if stated is not None and held is not None and not same(held, stated, 0.01):
            return Finding(
                FROM_EARLIER,
                f"`{node.id}` comes from an earlier cell, and holds {written(held)}. In this "
                f"question it is {written(stated)}.",
                mark(node),
            )
    return None


def argument_not_used(attempt: Attempt) -> Finding | None:
    """Every argument of an exercise matters to its result."""
    if not (attempt.exercise.cases and attempt.program):
        return None
    inside = [*ast.walk(attempt.program.body[0])]
    for function in inside:
        if not isinstance(function, ast.FunctionDef | ast.Lambda):
            continue
        if not any(isinstance(n, ast.FunctionDef) and n in inside for n in enclosing(function)):
            used = {vars(node)["id"] for node in ast.walk(function) if _is_read(node)} | {"self"}
            used |= _names_in_text(function)
            if used & {"locals", "vars"}:  # which hand over every argument
                continue
            needed = function.args.args[: len(function.args.args) - len(function.args.defaults)]
            if idle := [argument for argument in needed if argument.arg not in used]:
                names = listed((f"`{argument.arg}`" for argument in idle), "or")
                message = f"Your code never uses {names}, but the right result depends on it."
                return Finding("argument not used", message, mark(*idle))
    return None


def _names_in_text(function: ast.AST) -> set[str]:
    """A formula, or the text given to `query` or `eval`, can read the function's variables."""
    found: set[str] = set()
    for node in ast.walk(function):
        text = node.value if isinstance(node, ast.Constant) else None
        is_docstring = isinstance(vars(node).get("parent"), ast.Expr)
        if isinstance(text, str) and not (is_docstring or text.isidentifier()):  # or only a label
            found.update(re.findall(r"\w+", text))
    return found


def _is_read(node: Any) -> bool:
    is_added_to = isinstance(vars(node).get("parent"), ast.AugAssign)
    return isinstance(node, ast.Name) and (isinstance(node.ctx, ast.Load) or is_added_to)


def _outside_uses(attempt: Attempt) -> list[Any]:
    """Each place where the learner's own code reads data from the notebook."""
    if not attempt.program:
        return []
    outside, source = attempt.program.outside, ast.unparse(attempt.program.tree)
    uses = []
    for node in filter(_is_read, attempt.nodes):
        value = outside.get(node.id, print)
        is_data = not (callable(value) or isinstance(value, ModuleType) or value is ...)
        is_fitted_afresh = hasattr(value, "fit") and f"{node.id}.fit" in source
        functions = [n for n in enclosing(node) if isinstance(n, ast.FunctionDef | ast.Lambda)]
        is_local = any(node.id not in reads(function) for function in functions)
        if is_data and not (is_fitted_afresh or is_local):
            uses.append(node)
    return uses


def _is_a_constant(node: Any, attempt: Attempt) -> bool:
    """A plain number that the learner set in the same cell, such as a step size."""
    assert attempt.program is not None
    cell = enclosing(node)[-1].parent
    is_number = isinstance(attempt.program.names[node.id], Number | str)
    return is_number and any(node.id in binds(statement) for statement in cell.body)


@cache
def _course_columns() -> dict[tuple[str, str], Array]:
    tables = {name: load(name).select_dtypes("number") for name in table_names()}
    return {
        (name, column): table[column].fillna(0).to_numpy(float)
        for name, table in tables.items()
        for column in map(str, table)
    }
