"""Run a copy of a learner's code, but only if it can do nothing except compute.

The code may use only the functions and attributes listed here, and works on copies of its data.
This keeps a search from having side effects. It is no defence against code written to attack it.
"""

import ast
import builtins
import copy
import math
import statistics
from collections.abc import Callable, Mapping
from fractions import Fraction
from numbers import Number
from types import SimpleNamespace
from typing import Any

import numpy as np
import pandas as pd

from helpers.datasets import load, table_names
from helpers.maths.descent_setup import Descent
from helpers.maths.fit import Fit
from helpers.maths.gradient import gradient_descent
from helpers.maths.least_squares import ols, vif
from helpers.maths.squared_error import mse

from .dataflow import inherited

_BUILTINS = """abs all any bool dict enumerate filter float int isinstance len list map max min pow
    range reversed round set slice sorted str sum tuple zip __build_class__"""
BUILTINS = {name: getattr(builtins, name) for name in _BUILTINS.split()}
_PURE = """
    DataFrame Series T abs absolute all any append arange argmax argmin argsort array asarray
    assign astype average c_ clip column_stack columns concat concatenate copy corr corrcoef count
    count_nonzero cov covariance cumsum delete diag diff divide dot drop dropna e empty exp extend
    eye fabs fillna flatten float64 fmean fsum full head hstack idxmax idxmin iloc index inf insert
    inv isfinite isin isna isnan isnull items linalg linspace loc log log10 log2 logical_and
    logical_not logical_or lstsq matmul max maximum mean median min minimum multiply nan nan_to_num
    nanmean nanmedian nanstd nansum nanvar ndim newaxis norm notna notnull ones ones_like
    percentile pi pinv polyfit polyval pow power prod pstdev pvariance quantile r_ ravel rename
    reset_index reshape round shape sign size solve sort sort_values sqrt square squeeze stack std
    stdev subtract sum tail to_frame to_numpy tolist transpose unique values vander var variance
    vstack where zeros zeros_like item linear_regression
    fit fit_transform transform inverse_transform predict score coef_ intercept_ mean_ scale_
    slope slopes intercept fitted residuals noise r2 adjusted_r2 standard_errors leverage
    cooks_distance confidence_interval prediction_interval degrees_of_freedom m b mse
    LinearRegression Ridge Lasso StandardScaler PolynomialFeatures Pipeline make_pipeline
    train_test_split r2_score mean_squared_error mean_absolute_error root_mean_squared_error
    mean_absolute_percentage_error median_absolute_error
"""
PURE = frozenset(_PURE.split())
MODULES = (np, np.linalg, pd, math, statistics)
OURS = (ols, vif, mse, gradient_descent, load, Fraction)
PACKAGES = ("numpy", "math", "statistics", "sklearn")
LARGEST = 100_000  # cells in an array or table


def is_safe(value: Any) -> bool:
    if value is None or value is ... or isinstance(value, Number | str | range | Fit | Descent):
        return True
    if type(value) in (np.ndarray, pd.Series, pd.DataFrame, pd.Index):
        return value.size <= LARGEST and (type(value) is not np.ndarray or value.dtype != object)
    if type(value) in (list, tuple, dict, SimpleNamespace):
        items = vars(value) if type(value) is SimpleNamespace else value
        items = [*items.values()] if type(items) is dict else items
        return len(items) <= LARGEST and all(map(is_safe, items))
    if any(value is known for known in (*MODULES, *OURS)):
        return True
    thing = value if callable(value) else type(value)
    package = (getattr(thing, "__module__", None) or type(thing).__module__).split(".")[0]
    if package not in PACKAGES or getattr(thing, "__name__", "") not in PURE:
        return False
    if thing is value:  # but a method would carry its object in with it, uncopied
        return isinstance(getattr(value, "__self__", math), type(math))
    return not getattr(value, "memory", None) and is_safe(getattr(value, "steps", ()))


def _is_harmless(node: ast.AST, columns: set[str]) -> bool:
    match node:
        case ast.Attribute(ast.Name("self"), name):
            return not name.startswith("__")
        case ast.Attribute(_, name, ast.Load()):
            owners = (*MODULES, np.ndarray, pd.Series, pd.DataFrame)
            return name in PURE or (name in columns and not any(hasattr(o, name) for o in owners))
        case ast.keyword(name):
            return name not in (None, "memory", "n_jobs")
        case ast.Import(names):
            return all(alias.name in (module.__name__ for module in MODULES) for alias in names)
        case ast.ImportFrom(module, names):
            known = {*PURE, *(ours.__name__ for ours in OURS)}
            package = (module or "").split(".")[0]
            return package in (*PACKAGES, "helpers") and all(a.name in known for a in names)
        case ast.Name(name):
            return not name.startswith("__")
    return not isinstance(node, ast.Attribute | ast.With | ast.Try | ast.Await)


def sandbox(tree: ast.Module, names: Mapping[str, Any]) -> Callable[[], dict[str, Any]] | None:
    """What makes a fresh namespace for this code, or None if the code is not known to be safe."""
    needed = inherited(tree.body)
    given = {name: names[name] for name in needed if name in names}
    outside = {name for name in needed - {*given, *BUILTINS, "print"} if hasattr(builtins, name)}
    if outside or not all(map(is_safe, given.values())):
        return None
    tables = [value for value in names.values() if isinstance(value, pd.DataFrame)]
    words = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    tables += [load(name) for name in table_names() if name in words]
    columns = {word for word in words if isinstance(word, str)}
    columns |= {str(column) for table in tables for column in table.columns}
    if not all(_is_harmless(node, columns) for node in ast.walk(tree)):
        return None
    quiet = BUILTINS | {"print": lambda *_, **__: None, "__import__": __import__}

    def fresh() -> dict[str, Any]:
        copies = {name: copied(value) for name, value in given.items()}
        return copies | {"__builtins__": quiet, "__name__": "copy", "_np": np}

    return fresh


def copied(value: Any) -> Any:
    unchanging = callable(value) or isinstance(value, Fit | type(math))
    return value if unchanging else copy.deepcopy(value)


def compiled(tree: ast.Module) -> Any:
    return compile(tree, "<copy>", "exec", dont_inherit=True)
