"""Check an answer and, if it is wrong, say why."""

import sys
from dataclasses import replace
from traceback import walk_tb
from types import FrameType
from typing import Any

from bestfit.records.events import NOT_ATTEMPTED, NOT_YET, PASSED
from bestfit.records.recorder import recorder, running_cell
from helpers import colours

from .comparison import written
from .define import Exercise
from .diagnosis.errors import explain
from .diagnosis.finding import BLANK, Finding
from .diagnosis.of_code import judge_code
from .diagnosis.of_value import diagnose_value, is_right, value_of
from .diagnosis.of_words import diagnose_words, is_choice
from .diagnosis.program import program_at
from .diagnosis.source import functions_in
from .lookup import find
from .note import Result, seen
from .runner import run
from .validation import fault_in


def check(name: Any, answer: Any = ...) -> Result:
    """Check a number, word, function or class. The result has `passed`, `message` and `cause`."""
    caller = sys._getframe(1)
    try:
        exercise = find(name)
    except ValueError as error:
        return seen(not_yet(Finding(None, str(error))), caller)
    return seen(_check(exercise, answer, caller), caller)


def _check(exercise: Exercise, answer: Any, caller: FrameType) -> Result:
    if not exercise.is_the_courses and (fault := fault_in(exercise)):
        blame = "This exercise has a fault, which is not yours, so your answer was not checked"
        return Result("○", f"{blame}: {fault}. Please tell its author.")
    try:
        found, praise = (BLANK, "") if answer is ... else _judge(exercise, answer, caller)
    except Exception:  # an answer can be any object, and do anything when it is looked into
        found = Finding(None, "That is not the answer, and the check could not work out why.")
    if found is BLANK:
        advice = f"Replace each `...` and run this cell again.{exercise.nudge}"
        result = Result("○", f"{BLANK.message} {advice}")
    else:
        result = (
            not_yet(found) if found else Result("✓ Correct.", praise, colours.BEST, passed=True)
        )
    value = "" if callable(answer) else repr(run(lambda: answer).numbers)
    return recorded(result, exercise, found is not BLANK, value + result.message)


def recorded(result: Result, exercise: Exercise, attempted: bool, outcome: str = "") -> Result:
    """The same cell with another `outcome` is another try. Practice is not recorded."""
    if exercise.fresh:
        return result
    status = PASSED if result.passed else NOT_YET if attempted else NOT_ATTEMPTED
    record = recorder().tried(exercise.name, status, result.cause or "", running_cell(), outcome)
    return replace(result, record=record)


def _judge(exercise: Exercise, answer: Any, caller: FrameType) -> tuple[Finding | None, str]:
    """What is wrong with the answer, if anything, and what to say if nothing is."""
    if exercise.judge:
        attempt = run(exercise.judge, answer, time_limit=lambda _: 30)
        print(attempt.printed, end="")
        if attempt.error:
            return _stopped(exercise, answer, attempt.error), ""
        passed, message = attempt.result or (False, "")
        return None if passed else Finding(None, message) if message else BLANK, message
    if exercise.cases:
        found, printed = judge_code(exercise, answer)
        print(printed, end="")
        sets = f"all {len(exercise.cases)} sets of numbers that it was given"
        return found, f"Your {exercise.kind} is right on {sets}."
    if is_choice(exercise):
        return diagnose_words(exercise, answer), exercise.reasoning
    attempt = run(lambda: answer)
    if is_right(exercise, attempt.numbers):
        return None, f"The answer is {written(value_of(exercise, exercise.solution))}."
    return diagnose_value(exercise, attempt, program_at(caller)), ""


def _stopped(exercise: Exercise, answer: Any, error: BaseException) -> Finding:
    """A teacher's judge may stop by its own fault, unless it was inside the learner's code."""
    running = {frame.f_code for frame, _ in walk_tb(error.__traceback__)}
    if exercise.is_the_courses or any(f.__code__ in running for f in functions_in(answer)):
        return explain(error)
    return Finding(
        None,
        f"The exercise's own test stopped with {type(error).__name__}. If your answer has the "
        "form that it asks for, the fault is not yours: please tell its author.",
    )


def not_yet(found: Finding) -> Result:
    return Result("Not yet.", found.message, colours.TEST, found.marked, cause=found.cause)
