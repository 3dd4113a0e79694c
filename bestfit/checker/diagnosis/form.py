"""Answers that are unfinished, or are not the kind of thing that was asked for."""

import ast
import inspect
import re
from typing import Any

import numpy as np

from helpers.formatting import count, listed

from ..errors.value_kinds import kind_of
from ..finding import BLANK, Finding, has_a_blank
from ..runner import Run, as_numbers
from ..working.dataflow import binds, reads
from ..working.excerpts import mark, text_of
from .attempt import Attempt


def blank_left(attempt: Attempt) -> Finding | None:
    """`m = ...`, or a function that has only `pass`."""
    blanks = [n for n in attempt.nodes if getattr(n, "value", None) is ...]
    blanks = [n for n in blanks if not isinstance(n.parent.parent, ast.Subscript)]  # not X[..., 0]
    is_begun = any(isinstance(node, ast.Call | ast.BinOp) for node in attempt.nodes)
    passes = [node for node in attempt.nodes if isinstance(node, ast.Pass)]
    has_pass = any(isinstance(vars(node)["parent"], ast.FunctionDef) for node in passes)
    if not (blanks or has_a_blank(attempt.run.result) or (has_pass and not is_begun)):
        return None
    if not (is_begun and blanks):
        return BLANK
    message = "There is still a `...` to replace."
    if attempt.run.printed:
        message += " `print` only shows a value. `return` makes it the function's result."
    return Finding("blank", message, mark(*blanks))


def caret_for_power(attempt: Attempt) -> Finding | None:
    """`3^2`, which is 1."""
    carets = [n for n in attempt.nodes if isinstance(getattr(n, "op", None), ast.BitXor)]
    powers = [n for n in carets if not isinstance(getattr(n, "left", None), ast.Call | ast.Compare)]
    if powers or (carets and isinstance(attempt.run.error, TypeError)):
        return Finding("^ for **", "In Python `^` is not a power. Write `**`.", mark(*carets))
    return None


def comma_in_a_number(attempt: Attempt) -> Finding | None:
    """`655,873.29`, or `1,7`."""
    tuples = [node for node in attempt.nodes if isinstance(node, ast.Tuple | ast.List)]
    result, needed = attempt.run.result, attempt.key.right[0].size
    is_split = isinstance(result, tuple) and len(result) > needed
    pattern = r"(?<![\d.])\d+,\d" if is_split else r"(?<![\d.])\d{1,3},\d{3}\b"
    commas = [node for node in tuples if len(node.elts) > 1 and _has_comma(node, pattern)]
    is_refused = isinstance(attempt.run.error, TypeError | ValueError)
    if commas and (is_split or is_refused) and not attempt.exercise.cases:
        return Finding(
            "comma in a number",
            "Python reads a comma as separating two numbers. Write thousands with no comma, and "
            "decimals with a point.",
            mark(*commas),
        )
    return None


def _has_comma(node: Any, pattern: str) -> bool:
    """A long list, such as [100,200,300], is taken to be meant as one."""
    is_a_list_of_data = isinstance(node, ast.List) and len(node.elts) > 2
    return not is_a_list_of_data and bool(re.search(pattern, text_of(node)))


def return_inside_a_loop(attempt: Attempt) -> Finding | None:
    for node in attempt.nodes:
        if isinstance(node, ast.Return) and isinstance(vars(node)["parent"], ast.For | ast.While):
            return Finding(
                "return inside a loop",
                "`return` ends the function immediately. This one is inside the loop, so the loop "
                "runs only once.",
                mark(node),
            )
    return None


def loop_keeps_only_its_last_turn(attempt: Attempt) -> Finding | None:
    """`total = square` in a loop, where `+=` is meant."""
    for loop in (node for node in attempt.nodes if isinstance(node, ast.For)):
        if any(isinstance(node, ast.Break) for node in ast.walk(loop)):
            continue
        for statement in loop.body:
            if name := _overwritten(statement, loop, attempt.nodes):
                return Finding(
                    "= for +=",
                    f"Each time that the loop repeats, it replaces `{name}`, so only the last "
                    "value is kept. If it should add the values, start it at 0 before the loop, "
                    "and use `+=`.",
                    mark(statement),
                )
    return None


def _overwritten(statement: ast.stmt, loop: ast.For, nodes: list[Any]) -> str:
    """A name that gets a new calculation on each turn, and is read only after the loop."""
    match statement:
        case ast.Assign([ast.Name(name)], ast.BinOp() as value) if name not in reads(loop):
            later = (node for node in nodes if node.lineno > (loop.end_lineno or 0))
            is_read = any(isinstance(node, ast.Name) and name in reads(node) for node in later)
            is_set_again = sum(name in binds(n) for n in nodes if isinstance(n, ast.Name)) > 2
            if (
                reads(value) & binds(loop)
                and reads(loop) & binds(loop.target)
                and is_read
                and not is_set_again
            ):
                return name
    return ""


def nothing_returned(attempt: Attempt) -> Finding | None:
    if attempt.run.error or attempt.run.result is not None:
        return None
    if not attempt.exercise.cases:
        return Finding(
            "print for a value",
            "Your answer is `None`. That is what `print(...)` gives, and so does a function with "
            "no `return`. They may show a value, but they return nothing.",
        )
    if attempt.run.printed:
        return Finding(
            "print for return",
            "Your function prints, but it returns nothing. `print` only shows a value. `return` "
            "gives the value to the code that called the function.",
        )
    who = "`predict`" if inspect.isclass(attempt.answer) else "function"
    return Finding("no return", f"Your {who} returns `None`. End it with `return` and the result.")


def not_a_number(attempt: Attempt) -> Finding | None:
    """A whole model, a method that was not called, or text."""
    return describe_non_number(attempt.run, attempt.subject)


def wrong_number_of_values(attempt: Attempt) -> Finding | None:
    """An array where its mean is asked for, or a pair where one of the two is."""
    needed = attempt.key.right[attempt.case].size
    return describe_count(attempt.run, needed, attempt.exercise.parts, attempt.subject)


def compared_with_nan(attempt: Attempt) -> Finding | None:
    """`x != np.nan`, which is true of every value."""
    for node in (node for node in attempt.nodes if isinstance(node, ast.Compare)):
        sides = [text_of(side) for side in [node.left, *node.comparators]]
        if isinstance(node.ops[0], ast.Eq | ast.NotEq) and {*sides} & {"np.nan", "math.nan"}:
            return Finding(
                "compared with NaN",
                f"`{text_of(node)}` cannot find a gap, because NaN is not equal to anything, not "
                "even to itself. Use `np.isnan`.",
                mark(node),
            )
    return None


def not_finite(attempt: Attempt) -> Finding | None:
    """NaN or infinity, and the step at which it first appears."""
    if attempt.run.numbers is None or np.isfinite(attempt.run.numbers).all():
        return None
    steps = attempt.working.steps[attempt.case] if attempt.working else {}
    first = next((node for node, values in steps.items() if not np.isfinite(values).all()), None)
    if not first:
        return Finding(None, f"{attempt.subject} NaN or infinity. {NOT_FINITE}")
    opening = f"{attempt.subject} NaN or infinity. That first appears in `{text_of(first)}`."
    return Finding(None, f"{opening} {NOT_FINITE}", mark(first))


NOT_FINITE = (
    "That comes from a gap in the data, a division by zero, a log or a root of a negative number, "
    "or a number that grew too large."
)


def describe_non_number(done: Run, subject: str) -> Finding | None:
    if done.error or done.numbers is not None:
        return None
    parts = done.result if isinstance(done.result, tuple | list) else [done.result]
    odd = next((part for part in parts if as_numbers(part) is None), done.result)
    advice = ""
    if isinstance(odd, str):
        advice = " Give the number alone, with no quotes or words."
    elif callable(odd):
        advice = " Brackets after its name call it, and give its result."
    elif hasattr(odd, "predict") or hasattr(odd, "mse"):
        advice = " Select the part that the exercise asks for."
    return Finding("not a number", f"{subject} {kind_of(odd)}, where a number is needed.{advice}")


def describe_count(done: Run, needed: int, names: Any, subject: str) -> Finding | None:
    if done.numbers is None or done.numbers.size == needed:
        return None
    parts = done.result if isinstance(done.result, tuple | list) else [done.result]
    if len(parts) == len(names) == needed:
        many = [name for name, part in zip(names, parts, strict=True) if np.size(part) != 1]
        verb = "is a whole array" if len(many) == 1 else "are whole arrays"
        message = f"Your {listed(many)} {verb}, where one number is needed."
        return Finding("array for a number", message)
    message = f"{subject} {count(done.numbers.size, 'number')}, where {count(needed, 'number')} "
    message += "is needed" if needed == 1 else "are needed"
    if len(names) == needed > 1:
        message += f": {listed(names)}"
    return Finding("wrong number of values", f"{message}.")
