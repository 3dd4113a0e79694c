"""Errors that come of using a value of the wrong kind, shape or size."""

import ast
import inspect
import re

import numpy as np
import pandas as pd

from helpers.formatting import listed
from helpers.maths.fit import Fit

from ..runner import run
from .excerpts import text_of
from .failure import UNKNOWN, Failure, Said
from .name_errors import no_column
from .result_patterns import kind_of

CARET = "^ for **", "In Python `^` is not a power. Write `**` for that."


def _models(failure: Failure) -> Said:
    """What scikit-learn was handed."""
    for frame in failure.deeper:
        seen, method = frame.f_locals, frame.f_code.co_name
        if not frame.f_globals.get("__name__", "").startswith("sklearn"):
            return
        model = seen.get("self", seen.get("estimator"))
        if model is not None and not hasattr(model, "get_params"):
            yield "model not made", "Make a model first, with brackets: `LinearRegression()`."
        if model is None or "X" not in seen:
            continue
        if type(failure.error).__name__ == "NotFittedError":
            yield (
                "model not fitted",
                f"The model has not been fitted. Call `fit` before `{method}`.",
            )
        X, y = seen["X"], seen.get("y")
        shape = run(np.shape, X).result
        if shape is not None and len(shape) < 2:
            yield (
                "X is not a table",
                (
                    "scikit-learn wants X as a table, with a row for each example, and got "
                    + (
                        "a flat run. `.reshape(-1, 1)` stands an array upright."
                        if shape
                        else f"{kind_of(X)}. One row needs two pairs of brackets: `[[12]]`."
                    )
                ),
            )
        if shape and y is not None and np.ndim(y) and len(y) != shape[0]:
            yield (
                "rows do not match",
                f"X has shape {shape}, so {shape[0]} rows, and y has {len(y)}.",
            )
        if shape and "fit" not in method and shape[1] != getattr(model, "n_features_in_", shape[1]):
            yield (
                "columns do not match",
                (f"Each row has {shape[1]} values, and the model takes {model.n_features_in_}."),
            )
        return


def _operands(failure: Failure) -> Said:
    """Something that is not a number has been used as one."""
    node = failure.node
    if not isinstance(failure.error, TypeError | ValueError):
        return
    sides = [getattr(node, side) for side in ("left", "right", "operand") if hasattr(node, side)]
    sides += [node.value] if isinstance(node, ast.AugAssign) else []
    for side in [*sides, *getattr(node, "args", [])]:
        value, who = failure.peek(side), f"`{text_of(side)}`"
        if value is ...:
            yield "blank", f"{who} is still `...`. Replace that with your own code."
        if isinstance(side, ast.Tuple) and re.search(r"\d,\d{3}", text_of(side)):
            yield (
                "comma in a number",
                "Python reads a comma as separating two numbers. Leave it out.",
            )
        if value is None:
            yield (
                "nothing returned",
                f"{who} is `None`, as from `print` or a function with no `return`.",
            )
        if side not in sides and _takes_anything(failure):
            continue
        if callable(value):
            yield "not called", f"{who} is {kind_of(value)}. Brackets after it give its result."
        if isinstance(value, Fit) or hasattr(value, "predict") or hasattr(value, "converged"):
            yield "not a number", f"{who} is {kind_of(value)}. Pick out the part that you need."
        if (
            side in sides
            and isinstance(value, str | list | tuple)
            and not failure.deeper
            and type(failure.error) is TypeError
        ):
            more = {
                list: " `np.array(...)` makes one that can.",
                tuple: " Unpack it first, as in `a, b = pair`.",
            }
            yield (
                "arithmetic on a " + type(value).__name__,
                (
                    f"{who} is {kind_of(value)}, which cannot do this arithmetic."
                    + more.get(type(value), "")
                ),
            )


def _takes_anything(failure: Failure) -> bool:
    """True of calls such as `cross_val_score`, whose arguments may be models or functions."""
    function = failure.peek(failure.node.func)
    package = str(getattr(function, "__module__", "")).split(".")[0]
    takes_numbers = package in ("numpy", "math", "helpers", "bestfit")
    return not takes_numbers and function not in (len, sum, abs, round)


def _operations(failure: Failure) -> Said:
    node, step = failure.node, failure.step
    if step.argrepr in ("^", "^=") and isinstance(failure.error, TypeError):
        yield CARET
    if isinstance(failure.error, ValueError) and re.search(
        "JUMP_.*IF|TO_BOOL|UNARY_NOT", step.opname
    ):
        yield (
            "array as true or false",
            (
                "`and`, `or`, `not` and `if` need one true or false, and this is a whole array of "
                "them. For arrays, `&` means and, `|` means or, and `~` means not."
            ),
        )
    if isinstance(node, ast.BinOp) and isinstance(failure.error, ValueError):
        shapes = [getattr(failure.peek(side), "shape", None) for side in (node.left, node.right)]
        if None not in shapes:
            tables = isinstance(node.op, ast.Mult) and max(map(len, shapes)) == 2  # type: ignore[arg-type]
            yield (
                "shapes do not fit",
                (
                    f"`{text_of(node.left)}` has shape {shapes[0]} and `{text_of(node.right)}` has "
                    f"shape {shapes[1]}, and those do not fit together."
                    + " `*` multiplies entry by entry; it is not the matrix product."
                    * tables
                ),
            )
    if step.opname == "UNPACK_SEQUENCE" and isinstance(getattr(node, "parent", None), ast.Assign):
        value = failure.peek(node.parent.value)
        held = "" if value is UNKNOWN else f" It is {kind_of(value)}."
        yield "cannot unpack", f"The left needs {step.argval} values, which the right is not.{held}"


def _calls(failure: Failure) -> Said:
    if not isinstance(node := failure.node, ast.Call):
        return
    function, who = failure.peek(node.func), f"`{text_of(node.func)}`"
    values = [failure.peek(argument) for argument in node.args]
    if function is not UNKNOWN and not callable(function):
        advice = "Multiplying needs a `*`." if values else "It needs no brackets after it."
        advice = "Square brackets pick from it." if any(type(v) is str for v in values) else advice
        yield (
            "not a function",
            f"{who} is {kind_of(function)}, and round brackets try to call it. {advice}",
        )
    if isinstance(node.func, ast.Attribute) and isinstance(failure.peek(node.func.value), type):
        yield (
            "model not made",
            f"Make a model first, with brackets: `{text_of(node.func.value)}()`.",
        )
    many = [a for a, v in zip(node.args, values, strict=True) if getattr(v, "ndim", 0)]
    if many and (
        getattr(function, "__module__", "") == "math" or function in (float, int, round, range)
    ):
        yield (
            "array for a number",
            f"{who} takes one number, and `{text_of(many[0])}` is a whole array.",
        )
    if values and function in (len, sum) and isinstance(values[0], int | float | np.number):
        yield (
            "number for an array",
            f"`{text_of(node.args[0])}` is already one number, and {who} needs many.",
        )
    shape = getattr(values[0], "shape", ()) if values else ()
    if function is np.linalg.solve and shape and shape != (shape[0],) * 2:
        yield "not square", f"`solve` needs a square table first, and this one has shape {shape}."
    if isinstance(failure.error, TypeError) and function is not UNKNOWN:
        signature = run(inspect.signature, function).result
        keywords = {keyword.arg or "": None for keyword in node.keywords}
        if signature and run(lambda: signature.bind(*values, **keywords)).error:
            needed = [f"`{n}`" for n, p in signature.parameters.items() if p.default is p.empty]
            takes = listed(needed) if needed else "nothing"
            yield "wrong arguments", f"{who} needs {takes}, and was given {len(values)} in all."


def _picks(failure: Failure) -> Said:
    if failure.step.opname == "GET_ITER":
        loop = getattr(failure.node, "iter", failure.node)
        if isinstance(loop, ast.expr) and isinstance(failure.peek(loop), int | float):
            yield (
                "loop over a number",
                f"`{text_of(loop)}` is one number. `range` counts up to one.",
            )
    if not isinstance(node := failure.node, ast.Subscript):
        return
    thing, who = failure.peek(node.value), f"`{text_of(node.value)}`"
    key = None if isinstance(node.slice, ast.Slice) else failure.peek(node.slice)
    if thing is UNKNOWN or key is UNKNOWN:
        return
    if isinstance(thing, pd.DataFrame) and isinstance(failure.error, KeyError):
        if isinstance(key, tuple):
            yield (
                "one pair of brackets",
                "Several columns go in a list, so they need two pairs of brackets.",
            )
        for name in key if isinstance(key, list) else [key]:
            if isinstance(name, str | int) and name not in thing:
                yield "no such column", no_column(who, name, thing)
    if isinstance(thing, np.number) or not hasattr(thing, "__getitem__"):
        yield (
            "nothing to pick from",
            f"{who} is {kind_of(thing)}, so square brackets cannot pick from it.",
        )
    if (
        isinstance(failure.error, IndexError)
        and isinstance(key, int | np.integer)
        and np.ndim(thing)
    ):
        yield (
            "position out of range",
            (f"{who} has positions 0 to {len(thing) - 1}, and this asks for {key}."),
        )
    if isinstance(thing, np.ndarray) and isinstance(key, str):
        yield (
            "name on an array",
            f"{who} is a NumPy array, which has positions and no column names.",
        )


RULES = (_models, _operands, _operations, _calls, _picks)
