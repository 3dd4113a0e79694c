"""Diagnose a function or a class."""

import ast
import inspect
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import numpy as np

from helpers.inputs import Array

from ..comparison import same, written
from ..define import EXERCISES, Exercise, Method
from ..runner import Run, run
from ..time_limit import TimeLimitExceeded
from . import leftovers, result_patterns
from .dataflow import reads
from .edit_runner import EditRunner
from .errors import explain
from .excerpts import mark
from .finding import BLANK, Finding
from .known_mistakes import name_known
from .program import ANSWER, Program, program_of_code
from .search import search
from .slip_location import place
from .source import functions_in


def usable(exercise: Exercise, code: Method) -> Method:
    return partial(exercise.use, code) if exercise.use else code


@lru_cache(1024)
def results(exercise: Exercise, method: Method) -> list[Any]:
    method = usable(exercise, method) if method is exercise.solution else method
    return [run(method, *case).numbers for case in exercise.cases]


def judge_code(
    exercise: Exercise, answer: Any, any_result: bool = False
) -> tuple[Finding | None, str]:
    """What is wrong with the answer, if anything, and what it printed on the case that shows it."""
    if found := _not_code(exercise, answer):
        return found, ""
    runs: list[Run] = []
    for case in exercise.cases:
        stopped = runs and isinstance(runs[-1].error, TimeLimitExceeded)
        runs.append(runs[-1] if stopped else run(usable(exercise, answer), *case))
    right = results(exercise, exercise.solution)
    for index, (attempt, wanted) in enumerate(zip(runs, right, strict=True)):
        fits = attempt.numbers is not None and attempt.numbers.size == wanted.size
        if not (fits if any_result else same(attempt.numbers, wanted)):
            return _diagnose(exercise, answer, runs, index, any_result), attempt.printed
    return _keeps_self(exercise, answer), runs[0].printed


def _keeps_self(exercise: Exercise, answer: Any) -> Finding | None:
    """A model's `fit` hands the model back, as scikit-learn's does."""
    if not (exercise.use and hasattr(exercise.solution, "fit")):
        return None
    given = exercise.cases[0][: len(inspect.signature(exercise.solution.fit).parameters) - 1]
    if isinstance(run(lambda *rows: answer().fit(*rows), *given).result, answer):
        return None
    return Finding(
        "no return self",
        "The numbers are right, but `fit` does not hand the model back, so `.predict` cannot be "
        "written straight after it. End `fit` with `return self`.",
    )


def _not_code(exercise: Exercise, answer: Any) -> Finding | None:
    kind = exercise.kind
    if not callable(answer) or (exercise.use and not inspect.isclass(answer)):
        advice = "Give its name, with no brackets after it."
        return Finding(f"not a {kind}", f"This exercise asks for a {kind}. {advice}")
    wanted = exercise.solution
    pairs = [
        (getattr(answer, f.__name__, None), f)
        for f in vars(wanted).values()
        if inspect.isfunction(f)
    ]
    for theirs, ours in pairs if exercise.use else [(answer, wanted)]:
        names, signature = inspect.signature(ours).parameters, run(inspect.signature, theirs).result
        if theirs is None:
            return Finding("missing method", f"Your class needs a method called `{ours.__name__}`.")
        if signature and run(signature.bind, *names).error:
            return Finding(
                "wrong arguments",
                "Keep the arguments that the exercise lists, in the same order: "
                f"`{ours.__name__}({', '.join(names)})`.",
            )
    return None


def _diagnose(
    exercise: Exercise, answer: Any, runs: Sequence[Run], index: int, any_result: bool
) -> Finding:
    """Why the answer is wrong. `index` is the first case on which it is."""
    right, attempt = results(exercise, exercise.solution), runs[index]
    program = program_of_code(answer)
    if found := _unfinished(answer, attempt, program):
        return found
    got: list[Any] = [each.numbers for each in runs]
    known = [m for m in exercise.mistakes if all(map(same, got, results(exercise, m.method)))]
    stale = leftovers.in_code(answer, numbers_too=False)
    if known and not any_result:
        return name_known(known).then(stale)

    subject = "Your function returns" if not exercise.use else "Your class gives"
    if attempt.error:
        seen: Finding | None = explain(attempt.error)
    else:
        seen = result_patterns.wrong_kind(attempt, right[index].size, exercise.parts, subject)
    if stale:
        return stale.then(seen if attempt.error and seen and seen.cause else None)
    if seen and (seen is BLANK or any_result or (attempt.error and seen.cause)):
        return seen

    runner, slip = EditRunner.of(exercise, program), None
    if program and runner and runner.repeats(runs):
        wrong = {mistake: results(exercise, mistake.method) for mistake in exercise.mistakes}
        slip = earlier_exercise(runner, right) or place(search(runner, right, wrong), program)
    numbers = leftovers.in_code(answer, numbers_too=True)
    if numbers and (not slip or _touches(slip, numbers)):
        return numbers
    if slip:
        return seen.then(slip) if seen else slip
    idle = leftovers.unused(answer)
    if seen := seen or result_patterns.not_finite(attempt, subject):
        return seen.then(idle)

    example = _example(exercise, index, got[index], right[index])
    if any(a is None or a.shape != b.shape for a, b in zip(got, right, strict=True)):
        return idle.then(example) if idle else example
    rows = [len(case[0]) if np.ndim(case[0]) else 1 for case in exercise.cases]
    found = idle or result_patterns.multiple(got, right, rows)
    found = found or result_patterns.wrong_part(got, right, rows, exercise.parts)
    return found.then(example) if found else example


def _touches(slip: Finding, stale: Finding) -> bool:
    """Whether the search's repair is at a left-over name, which is then the better story."""
    return slip.cause in (leftovers.CAUSE, "slip in one part") or leftovers.CAUSE in str(slip.cause)


def _unfinished(answer: Any, attempt: Run, program: Program | None) -> Finding | None:
    """A blank that is left, or a function that hands back nothing, or does so too soon."""
    nodes = [node for part in (program.body if program else []) for node in ast.walk(part)]
    if gaps := [node for node in nodes if isinstance(node, ast.Constant) and node.value is ...]:
        if not any(isinstance(node, ast.Call | ast.BinOp) for node in nodes):
            return BLANK
        printing = " `print` only shows a value; `return` hands it back." * bool(attempt.printed)
        return Finding("blank", f"There is still a `...` to replace.{printing}", mark(*gaps))
    for node in nodes:
        if isinstance(node, ast.Return) and isinstance(vars(node)["parent"], ast.For | ast.While):
            message = "`return` ends the function at once, and this one is inside the loop, so the "
            return Finding("return inside a loop", f"{message}loop runs only once.", mark(node))
    if attempt.error or attempt.result is not None:
        return None
    if attempt.printed:
        return Finding(
            "print for return",
            "Your function prints its result but returns nothing. `print` only shows a value; "
            "`return` hands it back to the code that asked.",
        )
    if all(len(function.__code__.co_code) <= 8 for function in functions_in(answer)):  # `pass`
        return BLANK
    who = "`predict`" if inspect.isclass(answer) else "function"
    return Finding("no return", f"Your {who} returns `None`. End it with `return` and the result.")


def earlier_exercise(runner: EditRunner, right: Sequence[Array]) -> Finding | None:
    """The answer is right, but it calls the learner's answer to another exercise, which is not."""
    program = runner.program
    called = {name for statement in program.body for name in reads(statement)} & set(EXERCISES)
    for name in sorted(called - {runner.exercise.name, ANSWER}):
        theirs = [s for s in program.borrowed if getattr(s, "name", None) == name]
        others = Program(
            program.body, program.names, [s for s in program.borrowed if s not in theirs]
        )
        ours = {name: EXERCISES[name].solution}
        runs = replace(runner, program=others, fresh=lambda ours=ours: runner.fresh() | ours).runs()  # type: ignore[misc]
        if theirs and all(same(r.numbers, b) for r, b in zip(runs, reversed(right), strict=True)):
            return Finding(
                "earlier exercise",
                f"This is right, but it calls your `{name}`, which is not right yet. Get "
                f"`{name}` to pass its own check, then run this cell again.",
            )
    return None


def _example(exercise: Exercise, index: int, got: Array, right: Array) -> Finding:
    names = inspect.signature(usable(exercise, exercise.solution)).parameters
    values = [
        f"[{written(v)}]" if np.shape(v) == (1,) else written(v) for v in exercise.cases[index]
    ]
    given = ", ".join(f"{name} = {value}" for name, value in zip(names, values, strict=True))
    kind = exercise.kind
    message = f"With {given}, your {kind} gives {written(got)}. It should give {written(right)}."
    return Finding(None, message)
