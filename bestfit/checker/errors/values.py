"""Errors that come of using a value of the wrong kind, shape or size."""

import ast
import inspect
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from helpers.formatting import listed

from ..runner import run
from ..working.source import enclosing
from .failure import UNKNOWN, Explanation, Failure, quoted
from .names import no_column
from .value_kinds import is_column, is_table, kind_of

TESTING = (ast.If, ast.IfExp, ast.While, ast.BoolOp, ast.UnaryOp)


def _call(failure: Failure) -> tuple[Any, list[Any]] | None:
    """The function that was called, and its arguments."""
    node = failure.node
    if not isinstance(node, ast.Call) or (function := failure.value_of(node.func)) is UNKNOWN:
        return None
    return function, [*map(failure.value_of, node.args)]


def _operands(failure: Failure) -> Iterator[tuple[str, Any]]:
    """Each thing that had to be a number, quoted, with its value."""
    node = failure.node
    if not isinstance(failure.error, TypeError | ValueError):
        return
    sides = [getattr(node, side) for side in ("left", "right", "operand") if hasattr(node, side)]
    if isinstance(node, ast.AugAssign):
        sides.append(node.value)
    if call := _call(failure):
        package = str(getattr(call[0], "__module__", "")).split(".")[0]
        is_for_numbers = package in ("numpy", "math", "helpers")
        if call[0] in (np.apply_along_axis, np.vectorize, np.fromfunction):  # these take a function
            sides += node.args[1:]
        elif is_for_numbers or call[0] in (len, sum, abs, round, float):
            sides += node.args
    for side in sides:
        yield quoted(side), failure.value_of(side)


def model_not_made(failure: Failure) -> Explanation:
    """`LinearRegression.fit(X, y)`."""
    owner = getattr(getattr(failure.node, "func", None), "value", None)
    kind = failure.value_of(owner) if isinstance(owner, ast.expr) else None
    if isinstance(kind, type) and hasattr(kind, "fit"):
        words = (
            f"{quoted(owner)} is a class. Add brackets to make a model from it: "
            f"`{kind.__name__}()`."
        )
        return "model not made", words
    return None


def model_not_fitted(failure: Failure) -> Explanation:
    if type(failure.error).__name__ == "NotFittedError":
        return "model not fitted", "The model has not been fitted. Call its `fit` first."
    return None


def reshape_not_kept(failure: Failure) -> Explanation:
    """`x.reshape(-1, 1)` on a line of its own, and then `fit(x, y)`."""
    if not (isinstance(failure.node, ast.Call) and x_is_not_a_table(failure)):
        return None
    given = ast.unparse(failure.node.args[0])
    for statement in ast.walk(enclosing(failure.node)[-1].parent):
        if isinstance(statement, ast.Expr) and ast.unparse(statement).startswith(
            f"{given}.reshape("
        ):
            words = f"{quoted(statement)} makes a new array and nothing keeps it, so `{given}` is "
            return "result not kept", f"{words}still flat. Give the result a name, and use that."
    return None


def x_is_not_a_table(failure: Failure) -> Explanation:
    """scikit-learn is given a flat array, or a bare number."""
    call = _call(failure)
    if not (call and call[1] and hasattr(getattr(call[0], "__self__", None), "get_params")):
        return None
    X = call[1][0]
    shape = run(np.shape, X).result
    if X is UNKNOWN or shape is None or len(shape) > 1 or not isinstance(failure.error, ValueError):
        return None
    words = "scikit-learn wants X as a table, with a row for each example. "
    words += f"{quoted(failure.node.args[0])} is "
    if not shape:
        words += f"{kind_of(X)}. One row needs two pairs of brackets, as in `[[12]]`."
    elif is_column(X):
        words += 'one column. Two pairs of brackets give a table, as in `table[["x"]]`.'
    else:
        words += "flat. `np.reshape(..., (-1, 1))` makes it a table with one column."
    if len(call[1]) == 2 and is_table(call[1][1]):
        words += " The second argument is a table. Are the two swapped? X comes first, then y."
    elif call[0].__name__ == "score":
        words += " A model's `score` takes X and the real y, and makes its own predictions."
    return "X is not a table", words


def not_a_function(failure: Failure) -> Explanation:
    """`2(x + 1)`, `fit.slope()` or `table("price")`."""
    call = _call(failure)
    if not call or callable(call[0]) or not isinstance(failure.error, TypeError):
        return None
    thing, arguments = call
    words = f"{quoted(failure.node.func)} is {kind_of(thing)}, and round brackets try to call it."
    if not arguments:
        words += " It needs no brackets after it."
    elif isinstance(thing, int | float | np.number):
        words += " To multiply, write `*` before the bracket."
    else:
        words += " To pick from it, use square brackets. To multiply, write `*`."
    return "not a function", words


def not_a_number(failure: Failure) -> Explanation:
    """`y.mean - 1`, or arithmetic on what `print` gave."""
    for who, value in _operands(failure):
        if value is ...:
            return "blank", f"{who} is still `...`. Replace that with your own code."
        if value is None and who != "`None`":
            words = f"{who} is `None`, as from `print` or from a function with no `return`."
            return "nothing returned", words
        if callable(value) and not isinstance(value, type):
            return "not called", f"{who} is {kind_of(value)}. Brackets after it give its result."
        if hasattr(value, "predict") or hasattr(value, "converged"):
            return "not a number", f"{who} is {kind_of(value)}. Select the part that you need."
    return None


def arithmetic_on_a_list(failure: Failure) -> Explanation:
    if not (isinstance(failure.error, TypeError) and isinstance(failure.node, ast.BinOp)):
        return None
    advice: dict[type, str] = {
        list: " `np.array(...)` makes one that can.",
        tuple: " It holds several values.",
        str: "",
    }
    for who, value in _operands(failure):
        if type(value) in advice:
            words = f"{who} is {kind_of(value)}, which cannot do this arithmetic."
            return f"arithmetic on a {type(value).__name__}", words + advice[type(value)]
    return None


def array_as_true_or_false(failure: Failure) -> Explanation:
    """Not where the test is inside a function that was called, as in `max(residuals, 0)`."""
    node = failure.node
    is_a_test = isinstance(getattr(node, "parent", None), TESTING)
    if isinstance(node, ast.Call) and not is_a_test:
        return None
    if isinstance(failure.error, ValueError) and "truth value of a" in str(failure.error):
        return "array as true or false", (
            "`and`, `or`, `not` and `if` need one true or false, and this is a whole array. "
            "For arrays, `&` means and, `|` means or, and `~` means not."
        )
    return None


def shapes_do_not_fit(failure: Failure) -> Explanation:
    if not (isinstance(failure.node, ast.BinOp) and isinstance(failure.error, ValueError)):
        return None
    if not re.search("shape|dimension|length", str(failure.error), re.IGNORECASE):
        return None
    (left, a), (right, b) = _operands(failure)
    if not (hasattr(a, "shape") and hasattr(b, "shape")):
        return None
    words = (
        f"{left} has shape {a.shape} and {right} has shape {b.shape}, and those shapes do not "
        "match."
    )
    if isinstance(failure.node.op, ast.Mult) and a.ndim == 2 and a.shape[1] == len(b):
        words += " `*` multiplies entry by entry. The matrix product is `@`."
    return "shapes do not fit", words


def array_for_a_number(failure: Failure) -> Explanation:
    """`math.sqrt(x)` or `range(x)`, with an array."""
    call = _call(failure)
    if not (call and isinstance(failure.error, TypeError)):
        return None
    function, values = call
    if getattr(function, "__module__", "") == "math" or function in (float, int, round, range):
        for argument, value in zip(failure.node.args, values, strict=True):
            if getattr(value, "ndim", 0):
                words = f"{quoted(failure.node.func)} takes one number, and {quoted(argument)} is "
                return "array for a number", f"{words}a whole array."
    return None


def number_for_an_array(failure: Failure) -> Explanation:
    """`sum(3.5)`, or `for i in len(x)`."""
    node, call = failure.node, _call(failure)
    if not isinstance(failure.error, TypeError):
        return None
    function, values = call or (None, [])
    if values and function in (len, sum) and isinstance(values[0], int | float | np.number):
        words = (
            f"{quoted(node.args[0])} is one number, and {quoted(node.func)} needs a list of them."
        )
        return "number for an array", words
    source = getattr(getattr(node, "generators", [node])[0], "iter", node)
    is_a_loop = "not iterable" in str(failure.error) and isinstance(source, ast.expr)
    if is_a_loop and isinstance(failure.value_of(source), int):
        words = f"{quoted(source)} is one number. To count to that number, use `range(...)`."
        return "loop over a number", words
    return None


def not_square(failure: Failure) -> Explanation:
    call = _call(failure)
    if not (call and call[1] and call[0] in (np.linalg.solve, np.linalg.inv)):
        return None
    shape: tuple[int, ...] = getattr(call[1][0], "shape", ())
    if len(shape) == 2 and shape[0] != shape[1]:
        words = f"{quoted(failure.node.func)} needs a square table, and "
        return "not square", f"{words}{quoted(failure.node.args[0])} has shape {shape}."
    return None


def wrong_arguments(failure: Failure) -> Explanation:
    call = _call(failure)
    if not (call and isinstance(failure.error, TypeError)):
        return None
    function, values = call
    signature = run(inspect.signature, function).result
    is_plain = not failure.node.keywords and not any(
        isinstance(argument, ast.Starred) for argument in failure.node.args
    )
    if not (signature and is_plain and run(signature.bind, *range(len(values))).error):
        return None
    needed = [f"`{name}`" for name, p in signature.parameters.items() if p.default is p.empty]
    takes = listed(needed) if needed else "nothing"
    words = f"{quoted(failure.node.func)} needs {takes}. Here it is given {len(values)} in all."
    return "wrong arguments", words


def _pick(failure: Failure) -> tuple[Any, Any, str] | None:
    """What is picked from, with what, and how to quote it."""
    node = failure.node
    if not isinstance(node, ast.Subscript):
        return None
    has_slice = any(isinstance(part, ast.Slice) for part in ast.walk(node.slice))
    thing, key = failure.value_of(node.value), None if has_slice else failure.value_of(node.slice)
    return None if thing is UNKNOWN or key is UNKNOWN else (thing, key, quoted(node.value))


def no_such_column(failure: Failure) -> Explanation:
    match _pick(failure):
        case table, key, who if is_table(table) and isinstance(failure.error, KeyError):
            if isinstance(key, tuple):
                words = "Several columns go in a list, so they need two pairs of brackets."
                return "one pair of brackets", words
            for name in key if isinstance(key, list) else [key]:
                if isinstance(name, str | int) and name not in table:
                    return "no such column", no_column(who, name, table)
    return None


def cannot_be_picked(failure: Failure) -> Explanation:
    """`x[i]`, where i is a value of x and not a position."""
    match _pick(failure):
        case thing, _, who if isinstance(thing, np.number) or not hasattr(thing, "__getitem__"):
            words = f"{who} is {kind_of(thing)}, so square brackets cannot pick from it."
            return "nothing to pick from", words
        case np.ndarray(), str(), who:
            words = f"{who} is a NumPy array, which has positions and no column names."
            return "name on an array", words
        case np.ndarray() | list(), float() as key, _:
            words = f"A position is a whole number, and {quoted(failure.node.slice)} is {key}. "
            return "value for a position", f"{words}Is it a value from the data?"
        case thing, int() | np.integer() as key, who if isinstance(failure.error, IndexError):
            held = f"has positions 0 to {len(thing) - 1}" if len(thing) else "is empty"
            return "position out of range", f"{who} {held}, and this asks for position {key}."
    return None
