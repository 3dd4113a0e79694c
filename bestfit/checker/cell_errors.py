"""When an exercise's cell stops with an error before it reaches `check`, explain the error."""

import ast
import contextlib
import re
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from bestfit.records.recorder import recorder

from .checking import not_yet, recorded
from .diagnosis.errors import explain
from .diagnosis.finding import Finding
from .diagnosis.of_value import diagnose_value
from .diagnosis.of_words import is_choice
from .diagnosis.program import program_of_value
from .diagnosis.source import tree_of
from .lookup import find
from .runner import Run, is_learners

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
    if shell := get_ipython():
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
        found = _unreadable(error) if isinstance(error, SyntaxError) else _stopped(error, named[1])
        if found and found.cause:
            display(recorded(not_yet(found), find(named[1]), attempted=True))


def _unreadable(error: SyntaxError) -> Finding | None:
    line, opening = (error.text or "").strip(), f"Python cannot read line {error.lineno}."
    if isinstance(error, IndentationError):
        advice = "The lines inside a function or a loop start four spaces further in than it does."
        return Finding("indentation", f"{opening} {advice}")
    for symbol in (symbol for symbol in SYMBOLS if symbol in line):
        return Finding("maths symbol", f"{opening} It writes {symbol} as `{SYMBOLS[symbol]}`.")
    if line.count("|") == 2:
        return Finding("maths symbol", f"{opening} It writes upright bars as `np.abs(...)`.")
    if re.search(r"\d,\d{3}", line):
        return Finding("comma in a number", f"{opening} Write thousands with no comma.")
    if joined := re.search(r"(?<![\w.\"'])[\d.]+(?!e-?\d)[a-zA-Z]\w*", line):
        return Finding("missing *", f"{opening} In `{joined[0]}`, multiplying needs a `*`.")
    return None


def _stopped(error: Exception, name: str) -> Finding | None:
    exercise, trace = find(name), error.__traceback__
    while trace and not is_learners(trace.tb_frame.f_code):
        trace = trace.tb_next
    if isinstance(error, NameError) and is_choice(exercise):
        return Finding("no quotes", "A word needs quotes round it, or Python takes it for a name.")
    if exercise.cases or exercise.judge or not (trace and (cell := tree_of(trace.tb_frame.f_code))):
        return explain(error)
    call = next(
        node.value
        for node in cell.body
        if isinstance(node, ast.Expr) and CHECK.match(ast.unparse(node))
    )
    program = program_of_value(call, trace.tb_frame.f_globals)
    return diagnose_value(exercise, Run(error=error), program)
