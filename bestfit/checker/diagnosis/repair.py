"""Find the one edit, with a name and no rival, that makes the working right on any numbers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from types import CodeType
from typing import Any

from helpers.inputs import Array

from ..comparison import figures_in
from ..finding import Finding
from ..working.excerpts import mark
from ..working.observation import Working
from ..working.quantities import answer_of, is_by_hand
from ..working.source import enclosing
from . import edits, substitutions
from .attempt import Attempt
from .edits import Edit, function_name
from .listed import TELLING

REWRITES = [
    edits.mixed_up_function,
    edits.step_not_needed,
    edits.steps_out_of_order,
    edits.misplaced_brackets,
    edits.wrong_way_round,
    edits.wrong_operator,
    edits.subtracted_for_negative_factor,
    edits.wrong_divisor,
    edits.wrong_position,
    edits.result_not_kept,
    edits.wrong_side_of_a_loop,
]
ALLOCATING = {"ones", "zeros", "full", "eye", "linspace", "arange", "tile", "repeat", "load"}


def one_step_rewritten(attempt: Attempt) -> Finding | None:
    """A sum where a mean is needed, or brackets that are missing."""
    found = [edit for node in _open_to_blame(attempt) for idea in REWRITES for edit in idea(node)]
    return _only_repair(attempt, [*found, *_wherever_repeated(found, attempt)])


def one_step_missing(attempt: Attempt) -> Finding | None:
    """A root, a log or an `abs` that is never taken."""
    working = attempt.working
    steps = working.steps[-1] if working else {}
    nodes = [node for node in _open_to_blame(attempt) if node in steps]
    return _only_repair(attempt, (e for n in nodes for e in edits.step_missing(n, steps[n])))


def one_value_wrong(attempt: Attempt) -> Finding | None:
    """A number or a quantity in place of another, or a term too many."""

    def candidates(working: Working) -> Iterator[Edit]:
        for node in _open_to_blame(attempt):
            yield from substitutions.wrong_number(node, working)
            yield from substitutions.wrong_quantity(node, working)
            yield from edits.term_not_needed(node)

    return _only_repair(attempt, candidates(attempt.working)) if attempt.working else None


def _open_to_blame(attempt: Attempt) -> list[Any]:
    """Not what leads to a step of the solution, nor what says how large an array is."""
    working = attempt.working
    if not working or attempt.run.error:
        return []
    right = [node for node, meaning in working.meanings.items() if meaning.is_in_solution]
    settled = working.leading_to(right)
    return [
        node
        for node in working.program.nodes
        if node not in settled
        and not any(function_name(outer) in ALLOCATING for outer in enclosing(node))
    ]


def _wherever_repeated(found: Sequence[Edit], attempt: Attempt) -> Iterator[Edit]:
    """One idea is often applied in several places, as in each row of a sum by hand.

    But if one place leads to another, the two edits may partly undo each other.
    """
    working = attempt.working
    alike: dict[tuple[str, type], dict[Any, list[Edit]]] = {}
    for edit in found:
        alike.setdefault((edit.cause, type(edit.node)), {}).setdefault(edit.node, []).append(edit)
    for by_node in alike.values():
        each = [some[0] for some in by_node.values() if len(some) == 1]
        is_repeated = len(each) == len(by_node) > 1
        if is_repeated and working and not working.leading_to([*by_node]) & {*by_node}:
            others = {edit.node: edit.change for edit in each[1:]}
            words = f"{each[0].words} The same is true in each place that is marked."
            yield replace(each[0], words=words, elsewhere=others)


def _only_repair(attempt: Attempt, candidates: Iterable[Edit]) -> Finding | None:
    """Nothing, if the budget runs out: a rival may be among the edits that were not tried."""
    working = attempt.working
    if not working or attempt.has_rival_repairs:
        return None
    repairs, codes = [], dict[Any, CodeType]()
    for edit in candidates:
        alike = tuple(edit.changes.items())
        if alike not in codes:
            codes[alike] = working.replay.compile(edit.changes)
        if _makes_it_right(attempt, working, edit, codes[alike]):
            repairs.append(edit)
        if working.budget.is_spent:
            return None
    attempt.has_rival_repairs = len({edit.cause for edit in repairs}) > 1
    if attempt.has_rival_repairs or not repairs:
        return None
    return Finding(repairs[0].cause, repairs[0].words, mark(*repairs[0].changes))


def _makes_it_right(attempt: Attempt, working: Working, edit: Edit, code: CodeType) -> bool:
    exercise, key = attempt.exercise, attempt.key
    for index, case in reversed([*enumerate(working.cases)]):  # the last is the most telling
        got = working.replay.run(code, case, **_value_in(edit, index)).numbers
        if not key.agree([got], [key.right[index]], 1e-6):
            return False
    if exercise.cases or figures_in(key.right[0]) > 2 * TELLING:
        return True
    if not is_by_hand(exercise):
        return False  # a round answer is easy to reach by chance
    return working.agrees_by_hand(edit.changes, answer_of(exercise), **_value_in(edit, 1))


def _value_in(edit: Edit, trial: int) -> dict[str, Array | float]:
    if not edit.values:
        return {}
    values = edit.values[trial]
    return {"_value": values.item() if values.size == 1 else values}
