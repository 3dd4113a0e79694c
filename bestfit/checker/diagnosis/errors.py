"""Explain one of Python's errors from the objects that were there when it happened."""

import ast
import builtins

from helpers.formatting import listed

from ..time_limit import TimeLimitExceeded
from . import name_errors, type_errors
from .dataflow import changes, reads
from .excerpts import mark, text_of
from .failure import Failure, failure_of
from .finding import Finding

MISMATCHES = ("rows do not match", "columns do not match", "shapes do not fit")


def explain(error: BaseException) -> Finding:
    """Its `cause` is None if all that can be given is the error itself."""
    failure = failure_of(error)
    headline = f"{type(error).__name__}: {str(error).splitlines()[0][:160] if str(error) else ''}"
    if not failure:
        return Finding(None, f"Your code stopped, with {headline.rstrip('.: ')}.")
    if isinstance(error, TimeLimitExceeded):
        return _endless(failure)
    quoted = f", at `{text_of(failure.node)}`" if failure.node else ""
    opening = f"Your code stopped on line {failure.line}{quoted}"
    for rule in (*name_errors.RULES, *type_errors.RULES):
        for cause, words in rule(failure):
            return Finding(cause, f"{opening}. {words}", mark(failure.node))
    if (
        failure.deeper
        and type(error) is ValueError
        and failure.deeper[-1].f_globals["__name__"].startswith(("helpers.", "bestfit."))
    ):
        return Finding(None, f"{opening}. {error}", mark(failure.node))
    return Finding(None, f"{opening}, with {headline.rstrip('.: ')}.", mark(failure.node))


def _endless(failure: Failure) -> Finding:
    loop = failure.node
    while loop and not isinstance(loop, ast.While):
        loop = getattr(loop, "parent", None)
    message = "Your code was still running when its time was up, so it was stopped."
    if not loop:
        return Finding("never ends", f"{message} Look at the loop around line {failure.line}.")
    message += " A `while` loop goes on until its condition is false, or it meets a `break`."
    tested = reads(loop.test) - {*dir(builtins), "np"}
    if tested and not tested & changes(loop):
        message += f" Nothing in this one changes {listed(f'`{n}`' for n in sorted(tested))}."
    return Finding("never ends", message, mark(loop.test))
