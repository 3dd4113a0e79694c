"""Check an answer and, if it is wrong, say why."""

import sys
from dataclasses import replace
from traceback import walk_tb
from types import FrameType
from typing import Any

from bestfit.records.events import NOT_ATTEMPTED, NOT_YET, PASSED
from bestfit.records.recorder import recorder, running_cell
from bestfit.shell import how_to_try_again
from helpers import colours

from .answer_key import key_of
from .choices import is_choice, joined_with_and, judge_choice
from .comparison import written
from .define import Exercise
from .diagnosis.attempt import Attempt
from .diagnosis.earlier_plot import about_an_earlier_plot
from .diagnosis.methods import diagnose
from .errors.explain import explain
from .finding import BLANK, Finding, has_a_blank
from .functions import judge_code
from .learners_code import note_script
from .lookup import find
from .note import Result, seen
from .own_words import beside_the_model, fault_in_words
from .runner import FOR_A_JUDGE, is_running, run
from .validation import fault_in
from .working.program import program_at
from .working.source import functions_in


def check(name: Any = None, answer: Any = ..., *more: Any) -> Result:
    """Check a number, word, function or class. The result has `passed`, `message` and `cause`."""
    if is_running.get():  # a function that checks itself would never finish
        return Result("○", "`check` does nothing inside an answer.")
    caller = sys._getframe(1)
    note_script(caller.f_globals)
    try:
        exercise = find(name)
    except ValueError as error:
        return seen(not_yet(Finding(None, str(error), is_a_try=False)), caller)
    result = _check(exercise, (answer, *more) if more else answer, caller)
    if exercise.fresh:
        result = name.reply(result, caller)
    return seen(result, caller)


def _check(exercise: Exercise, answer: Any, caller: FrameType) -> Result:
    if not exercise.is_the_courses and (fault := fault_in(exercise)):
        blame = "This exercise has a fault, which is not yours, so your answer was not checked"
        return Result("○", f"{blame}: {fault}. Please tell its author.")
    try:
        found, praise = _judge(exercise, answer, caller)
    except Exception:  # an answer can be any object, and do anything when it is looked into
        found = Finding(None, "That is not the answer, and the check could not find the reason.")
    if found is BLANK:
        advice = f"Replace each `...` and {how_to_try_again()}.{exercise.nudge}"
        result = Result("○", f"{BLANK.message} {advice}")
    elif found:
        result = not_yet(found)
    elif exercise.points:
        result = beside_the_model(exercise, answer)
    else:
        result = Result("✓ Correct.", praise, colours.BEST, passed=True)
    value = "" if callable(answer) else repr(run(lambda: answer).numbers)
    return recorded(result, exercise, not found or found.is_a_try, value + result.message)


def recorded(result: Result, exercise: Exercise, attempted: bool, outcome: str = "") -> Result:
    """The same cell with another `outcome` is another try. Practice records itself."""
    if exercise.fresh:
        return result
    status = PASSED if result.passed else NOT_YET if attempted else NOT_ATTEMPTED
    record = recorder().tried(exercise.name, status, result.cause or "", running_cell(), outcome)
    return replace(result, record=record)


def _judge(exercise: Exercise, answer: Any, caller: FrameType) -> tuple[Finding | None, str]:
    """What is wrong with the answer, if anything, and what to say if nothing is."""
    if answer is ...:
        return BLANK, ""
    if exercise.points:
        return fault_in_words(answer), ""
    if answer is exercise.defined_as and not exercise.is_the_courses:
        return _own_solution(exercise), ""
    if exercise.judge:
        return _ask_its_judge(exercise, answer, caller)
    if exercise.cases:
        found, printed = judge_code(exercise, answer)
        print(printed, end="")
        sets = f"all {len(exercise.cases)} sets of numbers that it was given"
        return found, f"Your {exercise.kind} is right on {sets}."
    if is_choice(exercise):
        found = judge_choice(exercise, answer)
        if found:
            found = joined_with_and(program_at(caller)) or found
        return found, exercise.reasoning
    key, done = key_of(exercise), run(lambda: answer)
    if key.accepts_value(done.numbers):
        return None, f"The answer is {written(key.right[0])}."
    return diagnose(Attempt(exercise, answer, [done], program_at(caller))), ""


def _own_solution(exercise: Exercise) -> Finding:
    """A teacher's solution in a cell keeps its name, until the learner's answer takes it."""
    name = exercise.name
    message = (
        f"`{name}` is still the exercise's own solution, in which no fault was found. Give your "
        f"answer exactly that name, `{name}`, and {how_to_try_again()}."
    )
    return Finding(None, message, is_a_try=False)


def _ask_its_judge(
    exercise: Exercise, answer: Any, caller: FrameType
) -> tuple[Finding | None, str]:
    if has_a_blank(answer):
        return BLANK, ""
    judge = exercise.judge
    assert judge is not None
    done = run(lambda: judge(answer), limit=FOR_A_JUDGE)
    print(done.printed, end="")
    if done.error:
        return _stopped(exercise, answer, done.error), ""
    passed, message, *cause = done.result or (False, "")
    if passed:
        return None, message
    if not message:
        return BLANK, ""
    if exercise.fresh:  # a practice problem has a judge only when it is not to be marked
        return Finding(None, message, is_a_try=False), ""
    opening = about_an_earlier_plot(exercise.name, answer, program_at(caller))
    return Finding(cause[0] if cause else None, f"{opening}{message}", method="judge"), ""


def _stopped(exercise: Exercise, answer: Any, error: BaseException) -> Finding:
    """A teacher's judge may stop by its own fault, unless it was inside the learner's code."""
    running = {frame.f_code for frame, _ in walk_tb(error.__traceback__)}
    if exercise.is_the_courses or any(f.__code__ in running for f in functions_in(answer)):
        return replace(explain(error), method="stopped_with_an_error")
    return Finding(
        None,
        f"The exercise's own test stopped with {type(error).__name__}. If your answer has the "
        "form that it asks for, the fault is not yours: please tell its author.",
    )


def not_yet(found: Finding) -> Result:
    heading, colour = ("Not yet.", colours.TEST) if found.is_a_try else ("○", colours.GUIDE)
    details = {"cause": found.cause, "method": found.method, "picture": found.picture}
    message = "\n".join(filter(None, [found.message, found.facts]))
    return Result(heading, message, colour, found.marked, **details)  # type: ignore[arg-type]
