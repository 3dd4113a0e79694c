"""Errors that come of asking for a name or an attribute that is not there."""

import ast
import builtins
import difflib
import inspect
import re
from typing import Any

import numpy as np

import helpers
from bestfit import shell
from bestfit.shell import how_to_restart
from helpers.formatting import listed

from ..working.source import functions_in
from .failure import Explanation, Failure, quoted
from .value_kinds import is_column, is_table, kind_of

METRICS = ("r2_score", "mean_squared_error", "root_mean_squared_error", "mean_absolute_error")
IMPORTS = {
    "np": "import numpy as np",
    "pd": "import pandas as pd",
    "math": "import math",
    "plt": "import matplotlib.pyplot as plt",
    "smf": "import statsmodels.formula.api as smf",
    **{name: f"from helpers import {name}" for name in ("ols", "load", "read_table", "vif")},
    **{n: f"from sklearn.linear_model import {n}" for n in ("LinearRegression", "Ridge", "Lasso")},
    **{name: f"from sklearn.metrics import {name}" for name in METRICS},
    "train_test_split": "from sklearn.model_selection import train_test_split",
}
FROM_NUMPY = {
    "sqrt",
    "mean",
    "median",
    "log",
    "log10",
    "exp",
    "std",
    "var",
    "cov",
    "isnan",
    "array",
}
# Methods of a pandas column, and the NumPy function that does each one's job.
NUMPY_FUNCTIONS = {
    **{name: name for name in ("abs", "cov", "diff", "median", "quantile", "unique")},
    "corr": "corrcoef",
    "idxmax": "argmax",
    "idxmin": "argmin",
    "isna": "isnan",
    "isnull": "isnan",
    "isin": "isin",
    "pow": "power",
    "sort_values": "sort",
}
PANDAS_ONLY = {"to_numpy", "values", "iloc", "loc", "dropna", "notna", "notnull", "fillna"}
PANDAS_ONLY |= {"count", "drop", *NUMPY_FUNCTIONS}


def _missing_name(failure: Failure) -> str:
    if not isinstance(failure.error, NameError):
        return ""
    quoted_name = re.search(r"'(\w+)'", str(failure.error))
    return quoted_name[1] if quoted_name else ""


def only_in_the_notebook(failure: Failure) -> Explanation:
    """`pd`, or one of the lesson's tables, on a page of the site."""
    words = shell.page.not_here(failure.error) if shell.page else ""
    return ("not on the site", words) if words else None


def used_before_it_is_set(failure: Failure) -> Explanation:
    """`total += square`, with no `total = 0` before the loop."""
    if not isinstance(failure.error, UnboundLocalError):
        return None
    return "used before it is set", (
        f"`{_missing_name(failure)}` is used before this function has given it a value. A function "
        "that sets a name anywhere has its own copy of that name, which starts with no value."
    )


def missing_self(failure: Failure) -> Explanation:
    name, model = _missing_name(failure), failure.frame.f_locals.get("self")
    if not name or model is None:
        return None
    if hasattr(model, name):
        return "missing self", f"`{name}` is stored on the object, so it is written `self.{name}`."
    if any(name in method.__code__.co_varnames for method in functions_in(type(model))):
        return "missing self", f"`{name}` belongs to another method. Only `self` is shared."
    return None


def not_imported(failure: Failure) -> Explanation:
    name = _missing_name(failure)
    if name in IMPORTS:
        return "not imported", f"`{name}` has not been imported. Run `{IMPORTS[name]}` first."
    is_called = getattr(getattr(failure.node, "parent", None), "func", None) is failure.node
    if is_called and name in FROM_NUMPY:
        return "missing np.", f"`{name}` belongs to NumPy, so it is written `np.{name}`."
    if is_called and name == "ln":
        return "missing np.", "The natural log is written `np.log`."
    return None


def two_names_joined(failure: Failure) -> Explanation:
    """`mx + b`."""
    name, own = _missing_name(failure), failure.frame.f_locals
    is_in_a_function = own is not failure.frame.f_globals
    if is_in_a_function and any(
        name[:cut] in own and name[cut:] in own for cut in range(len(name))
    ):
        return "missing *", f"Python reads `{name}` as one name. Multiplying needs a `*`."
    return None


def name_not_defined(failure: Failure) -> Explanation:
    name = _missing_name(failure)
    if not name:
        return None
    plain = {known.lower().replace("_", ""): known for known in failure.names if known[0] != "_"}
    near = difflib.get_close_matches(name.lower().replace("_", ""), plain, 1, 0.85)
    words = (
        f"Nothing called `{name}` has a value yet. Calculate it, or import it, before this line."
    )
    if near and not plain[near[0]].endswith(f"_{name}"):  # `m_area` is no misspelling of `area`
        words += f" There is one called `{plain[near[0]]}`. Is that the one that you meant?"
    return "name not defined", words


def function_overwritten(failure: Failure) -> Explanation:
    """`sum = 0`, and later `sum(squares)`."""
    name = getattr(getattr(failure.node, "func", None), "id", "")
    was_a_function = hasattr(builtins, name) or name in helpers.__all__
    if not (isinstance(failure.error, TypeError) and was_a_function and name in failure.names):
        return None
    if callable(failure.names[name]):
        return None
    words = f"`{name}` was a function, but a line such as `{name} = ...` has made it "
    words += f"{kind_of(failure.names[name])}. Give that variable another name."
    if name not in failure.frame.f_code.co_varnames:
        words += f" Then {how_to_restart()}, to get the function back."
    return "function overwritten", words


def _missing_attribute(failure: Failure) -> tuple[Any, str, str] | None:
    """The object, the attribute that the learner's own line asked it for, and how to quote it."""
    error, node = failure.error, failure.node
    if isinstance(node, ast.Call):
        node = node.func
    if not (isinstance(error, AttributeError) and isinstance(node, ast.Attribute)):
        return None
    if error.name != node.attr or hasattr(type(error.obj), node.attr):  # it has one, which refused
        return None
    return error.obj, node.attr, quoted(node.value)


def not_stored_on_self(failure: Failure) -> Explanation:
    match _missing_attribute(failure):
        case thing, name, _ if next(functions_in(type(thing)), None):
            return "not stored on self", (
                f"Nothing has been stored as `self.{name}` at that point. Only what `fit` stores "
                "on `self` can be used by `predict`."
            )
    return None


def array_and_pandas_mixed_up(failure: Failure) -> Explanation:
    """`x.to_numpy()` on an array, or `.reshape` on a column."""
    match _missing_attribute(failure):
        case np.ndarray(), name, who if name in PANDAS_ONLY:
            words = f"{who} is a NumPy array, and `.{name}` belongs to pandas columns."
            if name in NUMPY_FUNCTIONS:
                words += f" For an array, use the function `np.{NUMPY_FUNCTIONS[name]}(...)`."
            return "pandas method on an array", words
        case thing, name, who if hasattr(np.ndarray, name):
            if is_table(thing) or is_column(thing) or isinstance(thing, list):
                make = "`np.array(...)`" if isinstance(thing, list) else "`.to_numpy()`"
                words = f"{who} is {kind_of(thing)}, and `.{name}` belongs to NumPy arrays."
                return "array method on something else", f"{words} {make} makes one."
    return None


def no_such_attribute(failure: Failure) -> Explanation:
    missing = _missing_attribute(failure)
    if not missing:
        return None
    thing, name, who = missing
    if is_table(thing):
        return "no such column", no_column(who, name, thing)
    if hasattr(thing, "steps") and hasattr(thing.steps[-1][1], name):
        words = f"{who} is a pipeline, and `{name}` belongs to its last step, which is `[-1]`."
        return "attribute of a pipeline", words
    is_unfitted = hasattr(thing, "get_params") and not hasattr(thing, "n_features_in_")
    if name in ("coef_", "intercept_") and is_unfitted:
        return "model not fitted", f"{who} has not been fitted, so it has no `{name}` yet."
    words = f"{who} is {kind_of(thing)}, which has no `.{name}`."
    if inspect.ismodule(thing):
        words = f"{who} has nothing called `{name}`."
    if near := difflib.get_close_matches(name, [n for n in dir(thing) if n[0] != "_"], 1, 0.8):
        words += f" Did you mean `{near[0]}`?"
    return "no such attribute", words


def no_column(who: str, name: Any, table: Any) -> str:
    return f"{who} has no column {name!r}. Its columns are {listed(map(repr, table.columns[:15]))}."
