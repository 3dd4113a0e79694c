"""Results that the exercise's author foresaw: listed mistakes, and other quantities."""

from collections.abc import Sequence

import numpy as np

from ..comparison import EXACT, figures_in, rounds_to, same
from ..define import Method, Mistake
from ..finding import Finding
from ..working.excerpts import mark, text_of
from ..working.fewer_rows import agrees_on_fewer_rows
from ..working.quantities import Quantity, is_by_hand, quantities_of, quantity_from
from .attempt import Attempt

TELLING = 4  # a number with this many figures is seldom reached by chance


def agrees_on_other_numbers(attempt: Attempt, method: Method) -> bool | None:
    """Whether working that gives a method's result is that method. None if it cannot be tried."""
    exercise, working = attempt.exercise, attempt.working
    if exercise.cases:
        return True  # its cases are other numbers already
    if not working:
        return None
    if not is_by_hand(exercise):
        return agrees_on_fewer_rows(working, method)
    target = quantity_from(exercise, method)
    if not target:
        return None
    if not np.any(target.values):  # deviations of any kind add up to 0, so that proves nothing
        return None
    # The learner may have worked out on paper a number that we cannot read, so this never refutes.
    return working.agrees_by_hand({}, target) or None


def listed_mistake(attempt: Attempt) -> Finding | None:
    """The working is one of the exercise's mistakes, whatever numbers it is given."""
    giving = attempt.key.mistakes_giving(attempt.results)
    proved = [m for m in giving if agrees_on_other_numbers(attempt, m.method)]
    if len(proved) > 1 and is_by_hand(attempt.exercise):
        proved = _plainest(attempt, proved)
    if len(proved) == 1:
        # Another slip may give it too.
        opening = "Your calculation gives the same result as this mistake:"
        return Finding(proved[0].label, f"{opening} {proved[0].explanation}")
    return _one_of(proved) if proved else None


def _plainest(attempt: Attempt, mistakes: Sequence[Mistake]) -> list[Mistake]:
    """Those that a sum by hand is, with the fewest of its numbers left without a meaning."""
    assert attempt.working is not None
    unexplained = {}
    for mistake in mistakes:
        target = quantity_from(attempt.exercise, mistake.method)
        assert target is not None  # it has been proved already
        reading = attempt.working.reading_as(target, {})
        if reading is None:  # the budget has run out
            return [*mistakes]
        unexplained[mistake] = sum(node.value == value for node, value in reading.items())
    return [each for each in mistakes if unexplained[each] == min(unexplained.values())]


def two_listed_slips(attempt: Attempt) -> Finding | None:
    """The working is the solution with two of its listed slips. If other pairs would do as well,
    only a slip that is in them all is named."""
    slips, key = attempt.exercise.slips, attempt.key
    if not slips or attempt.is_bare or attempt.run.numbers is None:
        return None
    proved = [
        pair
        for pair, method in slips.pairs.items()
        if key.agree(attempt.results, key.results_of(method), 1e-6) and _is_proved(attempt, method)
    ]
    if len(proved) == 1:
        first, second = proved[0]
        return Finding(
            f"{first.label}, and {second.label}",
            "Your calculation gives the same result as these two mistakes together."
            f"\n(1) {first.explanation}\n(2) {second.explanation}",
        )
    shared = [slip for slip in proved[0] if all(slip in pair for pair in proved)] if proved else []
    if shared:
        return Finding(shared[0].label, f"{shared[0].explanation} That is not the only mistake.")
    return None


def _is_proved(attempt: Attempt, method: Method) -> bool:
    """Or cannot be tried on other numbers, but agrees to too many figures for chance."""
    agrees = agrees_on_other_numbers(attempt, method)
    return figures_in(attempt.run.numbers) > 2 * TELLING if agrees is None else agrees


def number_of_a_mistake(attempt: Attempt) -> Finding | None:
    """The same result as a listed mistake, where there is no working that could prove it."""
    if attempt.exercise.cases:
        return None
    got = attempt.run.numbers
    if not (attempt.is_bare or figures_in(got) >= TELLING):
        return None
    giving = attempt.key.mistakes_giving([got])
    possible = [m for m in giving if agrees_on_other_numbers(attempt, m.method) is None]
    if len(possible) == 1:
        opening = "One possible mistake gives your number. Check whether you made it."
        return Finding(possible[0].label, f"{opening}\n{possible[0].explanation}")
    return _one_of(possible) if possible else None


def _one_of(mistakes: Sequence[Mistake]) -> Finding:
    options = "".join(f"\n({n}) {mistake.explanation}" for n, mistake in enumerate(mistakes, 1))
    return Finding(
        " or ".join(mistake.label for mistake in mistakes),
        f"Each of these mistakes gives your result. Check whether you made one of them.{options}",
    )


def parts_in_the_other_order(attempt: Attempt) -> Finding | None:
    parts = attempt.exercise.parts
    backwards = [None if got is None else got[::-1] for got in attempt.results]
    if len(parts) == 2 and attempt.key.agree(backwards, attempt.key.right):
        return Finding("order of the values", f"Both values are right. Give {parts[0]} first.")
    return None


def rounded_too_far(attempt: Attempt) -> Finding | None:
    """A bare 0.33, for 0.3314."""
    got, right = attempt.run.numbers, attempt.key.right[0]
    if (
        attempt.is_bare
        and rounds_to(got, right, 2, attempt.key.dust)
        and figures_in(right) > TELLING
    ):
        return Finding("rounded too far", "That is close. Keep three or more significant figures.")
    return None


def another_quantity(attempt: Attempt) -> Finding | None:
    """The result is something else that has a name, such as the MSE for R²."""
    for quantity in quantities_of(attempt.exercise):
        if quantity.name and not quantity.is_in_solution and _is(attempt, quantity):
            opening = "That is the same number as" if attempt.is_bare else "That is"
            message = f"{opening} {quantity.name}. This exercise asks for something else."
            return Finding(f"gave {quantity.name}", message)
    return None


def _is(attempt: Attempt, quantity: Quantity) -> bool:
    exercise, got = attempt.exercise, attempt.run.numbers
    if exercise.cases:
        return quantity.matches(attempt.results)
    if attempt.is_bare:
        return figures_in(got) >= TELLING - 1 and rounds_to(got, quantity.values[0])
    if not same(got, quantity.values[0], EXACT):
        return False
    if is_by_hand(exercise) and figures_in(got) <= TELLING:
        return bool(attempt.working and attempt.working.agrees_by_hand({}, quantity))
    return figures_in(got) >= TELLING - 1


def wrong_step(attempt: Attempt) -> Finding | None:
    """One step is a listed one that no right method has, whatever else may be wrong."""
    working = attempt.working
    if not working:
        return None
    for mistake in attempt.exercise.wrong_steps:
        wrong = quantity_from(attempt.exercise, mistake.method)
        if not wrong:
            continue
        for node in working.steps[-1]:
            if node not in working.meanings and working.is_step(node, wrong):
                message = f"Look at `{text_of(node)}`. {mistake.explanation}"
                return Finding(mistake.label, message, mark(node))
    return None
