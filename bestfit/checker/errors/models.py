"""Errors from a formula, from fitting a model, and from picking out one of its terms."""

import ast
import difflib
import re
from collections.abc import Iterator
from typing import Any

from helpers.formatting import listed

from .failure import Explanation, Failure, quoted
from .names import no_column
from .value_kinds import is_column, is_table

MOST_LISTED = 15


def name_not_in_the_table(failure: Failure) -> Explanation:
    """`smf.ols("price ~ size", table)`, or `table.query("size > 3")`, with no such column."""
    is_from_text = type(failure.error).__name__ in ("PatsyError", "UndefinedVariableError")
    found = re.search(r"name '(\w+)' is not defined", str(failure.error))
    if not (is_from_text and found and isinstance(failure.node, ast.Call)):
        return None
    name = found[1]
    texts = [value for _, value in _given_to(failure) if isinstance(value, str)]
    tables = [(node, value) for node, value in _given_to(failure) if is_table(value)]
    if any(re.search(rf"\b{name}\s*[(.]", text) for text in texts):  # `log(x)`, or `np.log(x)`
        advice = "NumPy's functions need `import numpy as np`, and are written as in `np.log(x)`."
        return "name not defined", f"Nothing called `{name}` has been defined. {advice}"
    if not tables:
        return "no such column", f"The table that it was given has no column {name!r}."
    node, table = tables[0]
    words = no_column(quoted(node), name, table)
    if near := difflib.get_close_matches(name, [*map(str, table.columns)], 1, 0.7):
        words += f" Did you mean {near[0]!r}?"
    elif name not in failure.names and re.search(rf"[=!]=\s*{name}\b", " ".join(texts)):
        words += f" If it is a value, and not a column, it needs its own quotes: `'{name}'`."
    elif isinstance(failure.error, NameError) and name in failure.names:  # `query`, or `eval`
        words += f" To use your variable, write `@{name}`."
    return "no such column", words


def _given_to(failure: Failure) -> Iterator[tuple[ast.expr, Any]]:
    """Each argument of the call that failed, and then the object whose method it is."""
    call = failure.node
    nodes = [*call.args, *(keyword.value for keyword in call.keywords)]
    if isinstance(call.func, ast.Attribute):
        nodes.append(call.func.value)
    return ((node, failure.value_of(node)) for node in nodes)


def no_such_term(failure: Failure) -> Explanation:
    """`params["air"]`, where the term is "air[T.Y]". Also with `.loc`, and with a dot."""
    node, error = failure.node, failure.error
    if isinstance(node, ast.Subscript) and isinstance(error, KeyError):
        owner, name = node.value, error.args[0]
        is_by_row = isinstance(owner, ast.Attribute) and owner.attr in ("loc", "at")
        if is_by_row:
            owner = vars(owner)["value"]
    elif isinstance(node, ast.Attribute) and isinstance(error, AttributeError):
        owner, name, is_by_row = node.value, node.attr, False
    else:
        return None
    thing = failure.value_of(owner)
    if not (isinstance(name, str) and (is_column(thing) or (is_by_row and is_table(thing)))):
        return None
    return _among_labels(quoted(owner), name, [*thing.index], isinstance(node, ast.Attribute))


def _among_labels(who: str, name: str, labels: list[Any], has_a_dot: bool) -> Explanation:
    if name in labels or not all(isinstance(label, str) for label in labels):
        return None
    dummy = re.compile(rf"(C\()?{re.escape(name)}(\)|,.*\))?\[.*\]")
    opening = f"{who} has nothing called {name!r}."
    if dummies := [*filter(dummy.fullmatch, labels)]:
        return "name of a dummy", (
            f"{opening} A formula turns a column of categories into dummies, and each dummy's name "
            f"includes its level. Here that gives {_in_quotes(dummies)}."
        )
    if has_a_dot or not labels:  # it may be a misspelt method
        return None
    return "no such name", f"{opening} Its names include {_in_quotes(labels)}."


def _in_quotes(labels: list[str]) -> str:
    return listed(f'`"{label}"`' for label in labels[:MOST_LISTED])


def inputs_are_collinear(failure: Failure) -> Explanation:
    """`ols` advises leaving an input out, but an exercise may have asked for them all."""
    found = re.match(r"These inputs are exactly collinear: (.*?)\. One", str(failure.error))
    if not (isinstance(failure.error, ValueError) and found):
        return None
    return "collinear inputs", (
        f"These inputs are exactly collinear: {found[1]}. One can be calculated from the others, "
        "so no single set of slopes is best. Compare your inputs with those in the question, and "
        "check how each one was calculated."
    )
