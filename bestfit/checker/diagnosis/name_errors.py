"""Errors that come of asking for a name or an attribute that is not there."""

import ast
import difflib
import inspect
from typing import Any

import numpy as np
import pandas as pd

from helpers.formatting import listed
from helpers.maths.fit import Fit

from .excerpts import text_of
from .failure import UNKNOWN, Failure, Said
from .result_patterns import kind_of
from .sandbox import PURE
from .source import functions_in

ELSEWHERE = {"np": "import numpy as np", "pd": "import pandas as pd", "math": "import math"}


def _names(failure: Failure) -> Said:
    if not isinstance(failure.error, NameError):
        return
    name, names = failure.error.name or str(failure.step.argval), failure.names
    if isinstance(failure.error, UnboundLocalError):
        yield (
            "used before it is set",
            (
                f"`{name}` is used before this function has given it a value. A function that sets "
                "a name anywhere has its own copy of it, which starts with none."
            ),
        )
    if hasattr(names.get("self"), name):
        yield "missing self", f"`{name}` is stored on the object, so it is written `self.{name}`."
    if "self" in names and any(
        name in f.__code__.co_varnames for f in functions_in(type(names["self"]))
    ):
        yield (
            "missing self",
            f"`{name}` belongs to another method. Only what is on `self` is shared.",
        )
    own = failure.frame.f_locals
    for cut in range(1, len(name)):
        if name[:cut] in own and name[cut:] in own:
            yield "missing *", f"Python reads `{name}` as one name. Multiplying needs a `*`."
    if name in ELSEWHERE:
        yield "not imported", f"`{name}` has not been imported. Run `{ELSEWHERE[name]}` first."
    called = getattr(getattr(failure.node, "parent", None), "func", UNKNOWN) is failure.node
    if called and name in PURE and hasattr(np, name):
        yield "missing np.", f"`{name}` belongs to NumPy, so it is written `np.{name}`."
    plain = {known.lower().replace("_", ""): known for known in [*names, *own]}
    near = difflib.get_close_matches(name.lower().replace("_", ""), plain, 1, 0.85)
    hint = f" There is one called `{plain[near[0]]}`: is that it?" if near else ""
    yield (
        "name not defined",
        (
            f"Nothing called `{name}` has been given a value. Work it out, or import it, "
            f"before you use it.{hint}"
        ),
    )


def _attributes(failure: Failure) -> Said:
    if not isinstance(failure.error, AttributeError) or failure.step.argval != failure.error.name:
        return
    thing, name = failure.error.obj, failure.error.name or ""
    who = f"`{text_of(failure.node.value)}`" if isinstance(failure.node, ast.Attribute) else "That"
    if thing is ...:
        yield "blank", "There is still a `...` to replace with your own code."
    if next(functions_in(type(thing)), None):
        yield (
            "not stored on self",
            (
                f"Nothing has been stored as `self.{name}` by then. "
                "Only what `fit` stores on `self` is there for `predict`."
            ),
        )
    if isinstance(thing, np.ndarray) and hasattr(pd.Series, name):
        yield (
            "pandas method on an array",
            (f"{who} is already a NumPy array, and `.{name}` belongs to pandas columns."),
        )
    if isinstance(thing, pd.Series | pd.DataFrame | list) and hasattr(np.ndarray, name):
        make = "`np.array(...)`" if isinstance(thing, list) else "`.to_numpy()`"
        yield (
            "array method on something else",
            (
                f"{who} is {kind_of(thing)}, and `.{name}` belongs to NumPy arrays. "
                f"{make} makes one."
            ),
        )
    if isinstance(thing, pd.DataFrame):
        yield "no such column", no_column(who, name, thing)
    if name.endswith("_") and hasattr(thing, "fit") and not hasattr(thing, "n_features_in_"):
        yield "model not fitted", f"{who} has not been fitted, so it has no `{name}` yet."
    if isinstance(thing, Fit) or hasattr(thing, "n_features_in_"):
        parts = (
            "`slope`, `intercept`, `residuals`"
            if isinstance(thing, Fit)
            else "`coef_`, `intercept_`"
        )
        near = difflib.get_close_matches(name, dir(thing), 1, 0.8)
        yield (
            "no such attribute",
            (
                f"{who} is {kind_of(thing)}, which has no `{name}`. "
                + (
                    f"Did you mean `{near[0]}`?"
                    if near
                    else f"It has, for example, {parts} and `predict`."
                )
            ),
        )
    if not inspect.ismodule(thing):
        yield "wrong kind of value", f"{who} is {kind_of(thing)}, which has no `.{name}`."
    near = difflib.get_close_matches(name, dir(thing), 1)
    guess = f" Did you mean `{near[0]}`?" if near else ""
    yield "no such attribute", f"{who} has nothing called `{name}`.{guess}"


def no_column(who: str, name: Any, table: pd.DataFrame) -> str:
    return f"{who} has no column {name!r}. Its columns are {listed(map(repr, table.columns[:15]))}."


RULES = (_names, _attributes)
