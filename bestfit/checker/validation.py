"""Find faults in a teacher's definition, so that they are never put down to the learner."""

from itertools import chain

import numpy as np

from .answer_key import key_of
from .choices import words_in
from .comparison import same
from .define import Exercise, Method
from .runner import FOR_A_JUDGE, Run, run

_sound: set[Exercise] = set()  # a fault is looked for again, since running a cell may mend it


def _runs(exercise: Exercise, method: Method) -> list[Run]:
    given = [*exercise.numbers.values()]
    if method is exercise.solution:
        method = key_of(exercise).as_function(method)
    elif exercise.given:
        given = [*exercise.given]
    return [run(method, *case) for case in exercise.cases or [given]]


def _agree(first: list[Run], second: list[Run]) -> bool:
    return all(
        same(a.numbers, b.numbers, 1e-6, dust=0) or (words_in(a.result) or 0) == words_in(b.result)
        for a, b in zip(first, second, strict=True)
    )


def _trouble(attempt: Run, words_allowed: bool) -> str:
    if attempt.error:
        return f"stops with {type(attempt.error).__name__}: {str(attempt.error)[:160]}"
    if attempt.numbers is None:
        return "" if words_allowed and words_in(attempt.result) else "does not return numbers"
    return (
        ""
        if attempt.numbers.size and np.isfinite(attempt.numbers).all()
        else "gives NaN, or nothing"
    )


def fault_in(exercise: Exercise) -> str:
    """Why the exercise cannot be checked fairly, or nothing."""
    if exercise in _sound:
        return ""
    if not (fault := _in_judge(exercise) if exercise.judge else _in_methods(exercise)):
        _sound.add(exercise)
    return fault


def _in_judge(exercise: Exercise) -> str:
    answer = Run(exercise.solution) if exercise.is_code else run(exercise.solution)
    if answer.error:
        return f"its solution {_trouble(answer, True)}"
    verdict = run(exercise.judge, answer.result, limit=FOR_A_JUDGE)  # type: ignore[arg-type]
    if verdict.error:
        return f"its judge {_trouble(verdict, True)}"
    match verdict.result:
        case (passed, str()) | (passed, str(), str()):
            return "" if passed else "its judge does not pass its own solution"
    return "its judge must return whether the answer passes, and what to say"


def _in_methods(exercise: Exercise) -> str:
    if not exercise.cases and exercise.needs_cases:
        return "its solution takes arguments, so it needs `cases` to try"
    right = _runs(exercise, exercise.solution)
    for trouble in filter(None, (_trouble(attempt, not exercise.cases) for attempt in right)):
        return f"its solution {trouble}"
    if not _agree(right, _runs(exercise, exercise.solution)):
        return "its solution gives another answer each time, so it needs a seed"
    others = [_runs(exercise, method) for method in exercise.also]
    for attempt in chain(*others):
        if attempt.error or (exercise.cases and _trouble(attempt, False)):
            return f"a method in `also` {_trouble(attempt, False)}"
    for mistake in exercise.mistakes:
        wrong = _runs(exercise, mistake.method)
        if all(attempt.error for attempt in wrong):
            return f"its mistake “{mistake.label}” {_trouble(wrong[0], True)}"
        if _agree(wrong, right) or (exercise.cases and any(_agree(wrong, o) for o in others)):
            return f"its mistake “{mistake.label}” gives the right answer"
    return ""
