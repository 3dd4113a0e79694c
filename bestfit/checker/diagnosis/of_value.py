"""Diagnose a number, or a few of them."""

import ast
import re
from functools import lru_cache
from itertools import combinations
from typing import Any

import numpy as np

from helpers.inputs import Array

from ..comparison import CLOSE, EXACT, figures, rounds_to, same, written
from ..define import Exercise, Method, Mistake
from ..runner import Run, as_numbers, run
from . import leftovers, result_patterns
from .candidates import RANK, Repair
from .coincidence import is_method
from .dataflow import inherited
from .edit_runner import EditRunner
from .errors import MISMATCHES, explain
from .excerpts import mark, text_of
from .finding import BLANK, Finding
from .known_mistakes import name_known
from .mutated_solution import spoiled_solution
from .of_code import earlier_exercise
from .program import Program
from .search import search
from .slip_location import place
from .solution_steps import steps_of
from .type_errors import CARET

TELLING = 4  # a number with this many figures is not hit by chance


@lru_cache(1024)
def value_of(exercise: Exercise, method: Method) -> Any:
    numbers = exercise.numbers.values()
    return run(
        method, *(numbers if method is exercise.solution else exercise.given or numbers)
    ).numbers


def is_right(exercise: Exercise, got: Array | None) -> bool:
    keys = [value_of(exercise, method) for method in (exercise.solution, *exercise.also)]
    if any(same(got, key, exercise.about or CLOSE) for key in keys):
        return not _known(exercise, got, EXACT)
    return any(rounds_to(got, key) for key in keys) and not _known(exercise, got)


def _known(exercise: Exercise, got: Array | None, share: float = 0) -> list[Mistake]:
    """The mistakes that give this result: to within a share of it or, by default, when rounded."""
    values = [(mistake, value_of(exercise, mistake.method)) for mistake in exercise.mistakes]
    return [
        m for m, value in values if (same(got, value, share) if share else rounds_to(got, value))
    ]


def _figures(values: Array) -> int:
    return sum(figures(value) for value in values.tolist() if abs(value) > 1e-9)


def diagnose_value(exercise: Exercise, attempt: Run, program: Program | None) -> Finding:
    right, got = value_of(exercise, exercise.solution), attempt.numbers
    if found := _misread(attempt, right, program):
        return found
    program = None if program and _is_typed(program) else program
    known = _known(exercise, got)
    if known and rounds_to(got, right) and _figures(got) <= 3 * got.size:  # type: ignore[union-attr,arg-type]
        return Finding(None, "A common mistake rounds to that too. Give one or two more figures.")
    seen = explain(attempt.error) if attempt.error else None
    seen = seen or result_patterns.wrong_kind(attempt, right.size, exercise.parts, "Your answer is")
    if seen and (seen is BLANK or (attempt.error and seen.cause)):
        mismatch = program and seen.cause in MISMATCHES
        return seen.then(leftovers.in_value(program, exercise)) if program and mismatch else seen
    if known and ((len(known) == 1 and _figures(got) >= TELLING) or not program):  # type: ignore[arg-type]
        return name_known(known)

    runner = EditRunner.of(exercise, program)
    if runner and runner.repeats([attempt]):
        if confirmed := [mistake for mistake in known if is_method(runner, mistake.method)]:
            return name_known(confirmed)
        if slip := _slip(runner, right, bool(known)):
            return seen.then(slip) if seen else slip
    if known:
        return name_known(known)
    if stale := program and leftovers.in_value(program, exercise):
        return seen.then(stale) if seen else stale
    if seen or got is None:
        return seen or BLANK
    return result_patterns.not_finite(attempt, "Your answer is") or _from_the_number(
        exercise, got, right, not program
    )


def _is_typed(program: Program) -> bool:
    """True of bare numbers, which have no working to look into."""
    working = (ast.BinOp, ast.Call, ast.Attribute, ast.Subscript)
    return not inherited(program.body) and not any(
        isinstance(n, working) for n in ast.walk(program.tree)
    )


def _misread(attempt: Run, right: Array, program: Program | None) -> Finding | None:
    """Things that Python reads in another way than a person does."""
    result, nodes = attempt.result, [*ast.walk(program.tree)] if program else []
    if result is None and not attempt.error:
        return Finding(
            "print for a value",
            "Your answer is `None`. That is what `print(...)` gives, and a function with no "
            "`return`: they may show a value, but they hand nothing back.",
        )
    if carets := [node for node in nodes if isinstance(getattr(node, "op", None), ast.BitXor)]:
        return Finding(*CARET, mark(*carets))
    commas = [n for n in nodes if isinstance(n, ast.Tuple) and re.search(r"\d,\d", text_of(n))]
    split = isinstance(result, tuple) and len(result) > right.size and type(result[0]) is int
    if split and (commas or not program):
        return Finding(
            "comma in a number",
            "Python reads a comma as separating two numbers. Write thousands with no comma, and "
            "decimals with a point.",
            mark(*commas),
        )
    return None


def _slip(runner: EditRunner, right: Array, foreseen: bool) -> Finding | None:
    """A round answer is easy to hit by chance, so a repair for one has to prove itself."""
    exercise, telling = runner.exercise, _figures(right) > TELLING

    def believed(repair: Repair) -> bool:
        if telling or is_method(runner, exercise.solution, repair):
            return True
        return (
            repair[0].kind in ("minus", "brackets")
            and bool(right.any())
            and not (foreseen and repair[0].kind != "minus")
        )

    worst = RANK["part" if telling else "missing term"]
    if foreseen:  # only a plain slip may overrule the list, or choose from it
        worst = RANK["number" if telling else "minus"]
    found = earlier_exercise(runner, [right])
    values = {mistake: value_of(exercise, mistake.method) for mistake in exercise.mistakes}
    known = {
        m: [value] for m, value in values.items() if value is not None and _figures(value) > TELLING
    }
    known = {} if exercise.numbers else known  # a short sum is too easily cut down to one of them
    if stale := leftovers.in_value(runner.program, exercise):  # that is the likelier story
        worst = min(worst, RANK["value"])
    two = telling and not (foreseen or stale)
    return found or place(
        search(runner, [right], known if two else None, believed, worst), runner.program
    )


def _from_the_number(exercise: Exercise, got: Array, right: Array, bare: bool) -> Finding:
    """With no working to go on, a claim needs enough figures to rule out chance."""
    if rounds_to(got, right, fewest=2):
        return Finding("rounded too far", "That is close. Keep three or more significant figures.")
    if found := result_patterns.wrong_part([got], [right], [1], exercise.parts):
        return found
    if rounds_to(-got, right) and right.any():
        return result_patterns.SIGN
    scaled = result_patterns.multiple([got], [right], [1])
    if scaled and (_figures(got) >= TELLING or len(got) > 1):
        return scaled
    if _figures(got) > TELLING and (found := _two_known(exercise, got, right)):
        return found
    if _figures(got) >= TELLING - bool(exercise.numbers):
        if any(rounds_to(got, as_numbers(step)) for (step,) in steps_of(exercise)):
            return Finding("stopped early", "That is a number from the working, and not its end.")
        if found := spoiled_solution(exercise, got):
            return found
    close = " It is within 1% of it: if you rounded along the way, round only at the end."
    if scaled and np.log10(abs(got[0] / right[0])).round(6) % 1 == 0:  # a slipped decimal point
        return scaled
    advice = "Try your method on a case small enough to do by hand."
    if bare:
        advice = "Put your working in the cell, and the check can look for the slip in it."
    return Finding(
        None,
        f"{written(got, 10)} is not the answer.{close * same(got, right, 0.01)} {advice}"
        + exercise.nudge,
    )


def _two_known(exercise: Exercise, got: Array, right: Array) -> Finding | None:
    """Two mistakes that each multiply the result, made together."""
    values = [(m, value_of(exercise, m.method)) for m in exercise.mistakes]
    usable = [(m, value) for m, value in values if value is not None and value.size == right.size]
    pairs = [
        (a, b)
        for (a, p), (b, q) in combinations(usable, 2)
        if right.all() and rounds_to(got, p * q / right)
    ]
    if len(pairs) != 1:
        return None
    first, second = pairs[0]
    return Finding(
        f"{first.label}, and {second.label}",
        f"That is what two mistakes give together. (1) {first.explanation} "
        f"(2) {second.explanation}",
    )
