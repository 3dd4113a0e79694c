"""When an exercise's cell stops with an error before it reaches `check`, explain the error."""

import ast
import contextlib
import re
from dataclasses import replace
from typing import Any

from bestfit.records.recorder import recorder
from bestfit.shell import display, running_shell

from .checking import not_yet, recorded
from .choices import is_choice
from .define import Exercise
from .diagnosis.attempt import Attempt
from .diagnosis.methods import diagnose
from .errors.explain import explain
from .finding import Finding
from .learners_code import is_learners
from .lookup import find
from .runner import Run
from .working.program import program_of_value
from .working.source import enclosing, node_at

CHECK = re.compile(r"""^check\(\s*["'](\w+)["']""", re.MULTILINE)
SYMBOLS = {
    "−": "-",
    "×": "*",
    "·": "*",
    "÷": "/",
    "²": "**2",
    "√": "np.sqrt(...)",
    "Σ": "np.sum(...)",
}


def watch_cells() -> None:
    if shell := running_shell():
        shell.events.register("post_run_cell", after_cell)
        recorder()  # now, so that it reads the saved outputs before Run All replaces them


def after_cell(outcome: Any) -> None:
    error = outcome and (outcome.error_before_exec or outcome.error_in_exec)
    if not (error and (named := CHECK.search(outcome.info.raw_cell))):
        return
    recorder().stopped(named[1], outcome.info.raw_cell)
    if not isinstance(error, Exception):
        return
    with contextlib.suppress(Exception):  # Python's own report stands, whatever happens here
        exercise = find(named[1])
        if outcome.error_before_exec and isinstance(error, SyntaxError):
            found = _unreadable(error, exercise)
        else:
            found = _stopped(error, exercise)
        if found and found.cause:
            display(recorded(not_yet(found), exercise, attempted=True))


NO_QUOTES = Finding(
    "no quotes",
    "A word needs quotes around it. Without them, Python reads it as a name.",
    method="unreadable",
)


def _unreadable(error: SyntaxError, exercise: Exercise) -> Finding | None:
    line = (error.text or "").split("#")[0].strip()
    if is_choice(exercise) and re.fullmatch(rf"{exercise.name} *= *[a-zA-Z][a-zA-Z ,-]*", line):
        return NO_QUOTES
    if not (fault := _fault_in_line(error, line)):
        return None
    message = f"Python cannot read line {error.lineno}. {fault[1]}"
    return Finding(fault[0], message, method="unreadable")


def _fault_in_line(error: SyntaxError, line: str) -> tuple[str, str] | None:
    if isinstance(error, IndentationError):
        advice = (
            "The lines inside a function or a loop must be indented by four more spaces than its "
            "first line."
        )
        return "indentation", advice
    code = re.sub(r"\".*?\"|'.*?'", "", line)
    if symbols := [symbol for symbol in SYMBOLS if symbol in code]:
        return "maths symbol", f"It writes {symbols[0]} as `{SYMBOLS[symbols[0]]}`."
    if re.search(r"[(=,*/+-] *\|.+\|", code):
        return "maths symbol", "It writes the bars of |e| as `np.abs(e)`."
    if re.search(r"\d,0\d\d\b", code):
        return "comma in a number", "Write thousands with no comma."
    if joined := re.search(r"(?<![\w.])\d[\d.]*(?![\d.]|e-?\d)[a-zA-Z]\w*", code):
        return "missing *", f"In `{joined[0]}`, a number is joined to a name. To multiply, use `*`."
    return None


def _stopped(error: Exception, exercise: Exercise) -> Finding | None:
    """Only an error in the lines that lead to the answer has anything to do with the exercise."""
    trace = error.__traceback__
    while trace and not is_learners(trace.tb_frame.f_globals):
        trace = trace.tb_next
    if not (trace and (failed := node_at(trace))):
        return None
    statement = [failed, *enclosing(failed)][-1]
    calls = [s for s in statement.parent.body if CHECK.match(ast.unparse(s))]
    program = program_of_value(calls[0].value, trace.tb_frame.f_globals)
    if exercise.judge and statement.lineno < calls[0].lineno:  # any line may draw on a plot
        return replace(explain(error), method="stopped_with_an_error")
    if not program or statement not in [*program.body, calls[0]]:
        return None
    if statement is calls[0] or exercise.cases or exercise.judge:
        return replace(explain(error), method="stopped_with_an_error")
    if is_choice(exercise):
        return NO_QUOTES if isinstance(error, NameError) else None
    return diagnose(Attempt(exercise, None, [Run(error=error)], program))
