"""The methods, in the order that they are tried. docs/checker.md mirrors this list."""

import contextlib
from collections.abc import Callable
from dataclasses import replace

from ..comparison import same, written
from ..errors.explain import explain
from ..finding import BLANK, Finding
from ..runner import random_numbers_left_alone
from ..working.quantities import is_by_hand
from . import fits, form, listed, other_data, repair
from .attempt import Attempt
from .facts import facts_about
from .plot import can_be_plotted, plot_of


def stopped_with_an_error(attempt: Attempt) -> Finding | None:
    if not attempt.run.error:
        return None
    found = explain(attempt.run.error)
    # A library cannot know that its input was calculated without something that it needed.
    is_refused = isinstance(attempt.run.error, ValueError)
    if is_refused and (idle := other_data.argument_not_used(attempt)):
        return replace(found, message=f"{found.message} {idle.message}")
    return found


METHODS: list[Callable[[Attempt], Finding | None]] = [
    form.blank_left,
    form.caret_for_power,
    form.comma_in_a_number,
    form.compared_with_nan,
    stopped_with_an_error,
    form.return_inside_a_loop,
    form.nothing_returned,
    form.not_a_number,
    other_data.name_from_outside,
    listed.listed_mistake,
    listed.parts_in_the_other_order,
    form.loop_keeps_only_its_last_turn,
    other_data.another_table,
    other_data.not_the_questions_number,
    other_data.result_from_the_lesson,
    listed.number_of_a_mistake,
    listed.rounded_too_far,
    listed.another_quantity,
    repair.one_step_rewritten,
    listed.two_listed_slips,
    listed.wrong_step,
    fits.another_model,
    repair.one_step_missing,
    repair.one_value_wrong,
    other_data.argument_not_used,
    form.wrong_number_of_values,
    form.not_finite,
]


def diagnose(attempt: Attempt) -> Finding:
    """The first method that applies, and then the facts."""
    with random_numbers_left_alone():
        found = _first_finding(attempt)
        if found is BLANK:
            return found
        facts = picture = ""
        with contextlib.suppress(Exception):  # an answer can do anything when it is looked into
            facts = facts_about(attempt, is_explained=bool(found and found.cause))
            picture = plot_of(attempt) if can_be_plotted(attempt) else ""
    found = found or Finding(None, _no_cause(attempt), method="facts")
    if not found.cause:
        facts = f"{facts}{attempt.exercise.nudge}".strip()
    return replace(found, facts=facts, picture=picture)


def _first_finding(attempt: Attempt) -> Finding | None:
    for method in METHODS:
        found = None
        with contextlib.suppress(Exception):  # as above; the other methods may still apply
            found = method(attempt)
        if found is BLANK:
            return found
        if found:
            return replace(found, method=found.method or method.__name__)
    return None


def _no_cause(attempt: Attempt) -> str:
    got = attempt.run.numbers
    if attempt.exercise.cases or got is None:
        return ""
    message = f"{written(got, 10)} is not the answer."
    may_be_rounded = attempt.is_bare or is_by_hand(attempt.exercise)
    if may_be_rounded and same(got, attempt.key.right[0], 0.01, attempt.key.dust):
        message += " It is within 1% of the answer."
    if attempt.is_bare:
        message += " Type the calculation, and not only its result. Then each step can be checked."
    return message
