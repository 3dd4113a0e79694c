"""Errors that a beginner meets in pandas, matplotlib and scikit-learn."""

import ast
import re
from pathlib import Path

import numpy as np

from bestfit.shell import how_to_restart, how_to_run_an_answer
from helpers.formatting import listed

from .failure import Explanation, Failure, quoted
from .names import IMPORTS, no_column
from .value_kinds import is_table, kind_of

LABELS = ("xlabel", "ylabel", "title", "xlim", "ylim")


def _method(failure: Failure) -> ast.Attribute | None:
    """The `owner.name` that was looked up or called."""
    node = failure.node.func if isinstance(failure.node, ast.Call) else failure.node
    return node if isinstance(node, ast.Attribute) else None


def _says(failure: Failure, pattern: str) -> re.Match[str] | None:
    return re.search(pattern, str(failure.error))


def earlier_answer_is_blank(failure: Failure) -> Explanation:
    """`rows.dropna()`, while an earlier cell still says `rows = ...`."""
    node = failure.node
    if isinstance(getattr(node, "parent", None), ast.Assign):  # `train, test = parts`
        node = node.parent.value
    for part in ast.walk(node):
        is_read = isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load)
        if is_read and failure.value_of(part) is ...:
            return "blank", (
                f"{quoted(part)} is still `...`, so it is not ready to use. Finish the line that "
                f"sets it, and then {how_to_run_an_answer()}."
            )
    return None


def file_not_found(failure: Failure) -> Explanation:
    if not (isinstance(failure.error, FileNotFoundError) and failure.error.filename):
        return None
    words = f"Python found no file called `{failure.error.filename}`."
    if files := sorted(path.name for path in Path().glob("*.csv"))[:8]:
        words += f" The CSV files in this folder are: {listed(f'`{name}`' for name in files)}."
    else:
        words += " This folder has no CSV files. Starting the course with `bestfit` adds its own."
    return "file not found", words


def imported_from_elsewhere(failure: Failure) -> Explanation:
    """`from sklearn import r2_score`."""
    found = _says(failure, r"cannot import name '(\w+)'")
    if isinstance(failure.error, ImportError) and found and found[1] in IMPORTS:
        return "wrong import", f"`{found[1]}` is not there. Use `{IMPORTS[found[1]]}`."
    return None


def name_without_quotes(failure: Failure) -> Explanation:
    """`table[price]`, or `pd.read_csv(prices.csv)`."""
    if not (isinstance(failure.error, NameError) and isinstance(failure.node, ast.Name)):
        return None
    name, around = failure.node.id, vars(failure.node)["parent"]
    if isinstance(around, ast.Attribute) and around.attr == "csv":
        return "no quotes", f'A file\'s name is text, so it needs quotes: `"{name}.csv"`.'
    if isinstance(around, ast.List):
        around = vars(around)["parent"]
    if isinstance(around, ast.Subscript):
        table = failure.value_of(around.value)
        if is_table(table) and name in table.columns:
            return "no quotes", f'A column\'s name is text, so it needs quotes: `"{name}"`.'
    return None


def column_not_in_table(failure: Failure) -> Explanation:
    """`table.dropna(subset=["Price"])`, or `table.plot.scatter("x", "Price")`."""
    method = _method(failure)
    if not (isinstance(failure.error, KeyError) and method):
        return None
    owner = method.value
    if isinstance(owner, ast.Attribute) and owner.attr == "plot":
        owner = owner.value
    table, asked = failure.value_of(owner), failure.error.args[0]
    if is_table(table) and method.attr in ("dropna", "plot", "scatter", "sort_values"):
        name = asked[0] if isinstance(asked, list) else asked
        if isinstance(name, str) and name not in table.columns:
            return "no such column", no_column(quoted(owner), name, table)
    return None


def subset_not_named(failure: Failure) -> Explanation:
    """`table.dropna("price")`."""
    if isinstance(failure.error, TypeError) and _says(failure, r"dropna\(\) takes 1 positional"):
        return "subset not named", 'Give the columns by name, as in `dropna(subset=["x", "y"])`.'
    return None


def label_of_the_other_kind(failure: Failure) -> Explanation:
    """`ax.xlabel("x")`, or `plt.set_xlabel("x")`."""
    method = _method(failure)
    if not (isinstance(failure.error, AttributeError) and method):
        return None
    name, owner = method.attr.removeprefix("set_"), failure.error.obj
    is_for_plots = hasattr(owner, "scatter") or hasattr(owner, "get_figure")
    if name in LABELS and is_for_plots and not is_table(owner):
        return "wrong name for a label", (
            f"matplotlib has two ways to write this: `plt.{name}(...)`, or `ax.set_{name}(...)` "
            "with the `ax` from `fig, ax = plt.subplots()`."
        )
    return None


def label_function_overwritten(failure: Failure) -> Explanation:
    """`plt.xlabel = "x"`, and later `plt.xlabel("x")`."""
    method = _method(failure)
    if not (method and method.attr.removeprefix("set_") in LABELS):
        return None
    if not _says(failure, "'(str|tuple)' object is not callable"):
        return None
    return "function overwritten", (
        f"{quoted(method)} was a function, but a line with `=` after it has replaced it. Remove "
        f"any such line. Then {how_to_restart()}, to get the function back."
    )


def figure_and_axes_together(failure: Failure) -> Explanation:
    """`ax = plt.subplots()`, and then `ax.scatter(x, y)`."""
    pair = getattr(failure.error, "obj", None)
    if isinstance(pair, tuple) and len(pair) == 2 and type(pair[0]).__name__ == "Figure":
        return "figure and axes together", (
            "`plt.subplots()` gives two things, so it needs two names: `fig, ax = plt.subplots()`."
        )
    return None


def lengths_differ(failure: Failure) -> Explanation:
    """X from the training rows, and y from the test rows."""
    if not isinstance(failure.error, ValueError):
        return None
    advice = "Take both from the same rows."
    if found := _says(failure, r"inconsistent numbers of samples: \[(\d+), (\d+)\]"):
        words = f"One argument has {found[1]} rows, and the other has {found[2]}."
        return "lengths differ", f"{words} {advice}"
    if _says(failure, "x and y must be the same size"):
        return "lengths differ", f"Each dot needs one x and one y, but their sizes differ. {advice}"
    return None


def gaps_in_the_data(failure: Failure) -> Explanation:
    found = _says(failure, "^Input (X |y )?contains NaN")
    if not (isinstance(failure.error, ValueError) and found):
        return None
    return "gaps left", (
        f"{(found[1] or 'One of the arguments').strip()} has gaps, which pandas shows as NaN, and "
        "this function cannot use them. Use rows from which `dropna` has removed the gaps."
    )


def words_as_an_input(failure: Failure) -> Explanation:
    """`model.fit(table, y)`, with a column of names in the table."""
    method, found = _method(failure), _says(failure, "could not convert string to float: (.*)")
    if not (method and found and method.attr in ("fit", "predict", "score")):
        return None
    return "words as an input", (
        f"The model needs numbers, and was given the text {found[1][:60]}. Select the columns "
        'that it should use from the table, as in `table[["x"]]` and `table["y"]`.'
    )


def other_columns_than_in_fit(failure: Failure) -> Explanation:
    method = _method(failure)
    if not (method and _says(failure, "feature names should match those that were passed")):
        return None
    names = listed(f"`{name}`" for name in failure.value_of(method.value).feature_names_in_[:15])
    return "columns differ", (
        f"{quoted(method.value)} was fitted to {names}. It can predict only from a table with "
        "exactly the same columns."
    )


def one_prediction_for_all(failure: Failure) -> Explanation:
    """`mean_squared_error(y, y.mean())`."""
    if not _says(failure, r"'y_(pred|true)' parameter of \w+ must be an array-like"):
        return None
    for argument in failure.node.args:
        value = failure.value_of(argument)
        if isinstance(value, int | float | np.number):
            return "number for an array", (
                f"{quoted(argument)} is one number, and this function needs one for each row. "
                "`np.full(n, value)` repeats a value n times."
            )
        if callable(value) or hasattr(value, "predict"):
            words = f"{quoted(argument)} is {kind_of(value)}. This function needs the real values"
            return "not a number", f"{words}, and then the predictions."
    return None


def squared_setting_removed(failure: Failure) -> Explanation:
    """`mean_squared_error(y, y_hat, squared=False)`, which older tutorials show."""
    if _says(failure, "unexpected keyword argument 'squared'"):
        words = "scikit-learn no longer has the setting `squared`. For the RMSE, use "
        return "old setting", f"{words}`root_mean_squared_error`, from `sklearn.metrics`."
    return None


def parts_of_a_split(failure: Failure) -> Explanation:
    """`train, test = train_test_split(X, y)`."""
    statement = getattr(failure.node, "parent", None)
    called = getattr(getattr(statement, "value", None), "func", None)
    if _says(failure, "values to unpack") and getattr(called, "id", "") == "train_test_split":
        return "parts of a split", (
            "`train_test_split` gives two parts for each table or column that you give it. One "
            "table gives `train, test`. X and y give `X_train, X_test, y_train, y_test`."
        )
    return None
