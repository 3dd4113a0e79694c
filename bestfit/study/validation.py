"""Refuse choices that make no model, and say what to do."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from bestfit.reader.date_cells import ORDERS
from bestfit.reader.questions import Question, Remedy
from helpers.formatting import count, listed

from .choices import Choices
from .column_kinds import kind_of
from .terms import Category, Date, Term

LISTS = ("x", "log_x", "curve", "categories", "leave_out")
WORDS = {"dates": ORDERS, "aim": ("predict", "explain")}
MAPPINGS = {"slope_for_each": "{number: category}", "reference": "{category: level}"}


def _as_tuple(value: Any) -> tuple[Any, ...]:
    if value is None:
        return ()
    if isinstance(value, str) or not np.iterable(value):
        return (value,)
    return tuple(dict.fromkeys(value))


def tidied(choices: Choices) -> Choices:
    """The same choices, with a tuple for each list or single name."""
    for option, form in MAPPINGS.items():
        if not isinstance(getattr(choices, option), Mapping):
            raise ValueError(f"Give {option} as {form}.")
    for option, words in WORDS.items():
        if getattr(choices, option) not in ("", None, *words):
            raise ValueError(f"{option} must be {' or '.join(map(repr, words))}.")
    if choices.log not in (True, False):
        raise ValueError("log is True or False, and is for y. For inputs, give log_x=[...].")
    lists: dict[str, Any] = {option: _as_tuple(getattr(choices, option)) for option in LISTS}
    return replace(choices, **lists)


def check_names(table: pd.DataFrame, choices: Choices) -> None:
    y, x = choices.y, choices.x
    if not y or not x:
        raise ValueError("Pick a column to predict, and at least one to predict it from.")
    if y in x:
        raise ValueError(f"{y!r} cannot predict itself. Remove it from the inputs.")
    if (
        y in table
        and table[y].dtype.kind not in "biuf"
        and kind_of(table[y]) in ("category", "date")
    ):
        raise ValueError(f"{y!r} holds text or dates. Pick a column of numbers to predict.")
    named = {option: getattr(choices, option) for option in ("log_x", "curve", "categories")}
    named["slope_for_each"] = [*choices.slope_for_each, *choices.slope_for_each.values()]
    named["reference"] = [*choices.reference]
    for option, names in named.items():
        for name in names:
            if name not in x:
                raise ValueError(f"{option} names {name!r}, which is not an input. Add it to x.")
    _check_cluster(table, choices)


def _check_cluster(table: pd.DataFrame, choices: Choices) -> None:
    cluster = choices.cluster
    if cluster is None or cluster is False:
        return
    if not isinstance(cluster, str) or cluster not in table:
        raise ValueError(
            f"There is no column {cluster!r} to cluster by. Name the column that says which rows "
            "belong together, or give cluster=False if none do."
        )
    if cluster == choices.y:
        raise ValueError(f"{cluster!r} is what you predict. Cluster by another column.")


def check_kinds(choices: Choices, terms: Sequence[Term]) -> None:
    by_name = {term.name: term for term in terms}
    for option in ("log_x", "curve", "slope_for_each"):
        for name in getattr(choices, option):
            if isinstance(by_name[name], Category):
                raise ValueError(f"{option} needs numbers, and {name!r} is a category.")
    for name in (*choices.slope_for_each.values(), *choices.reference):
        if not isinstance(by_name[name], Category):
            raise Question(
                f"{name!r} is not a category, so it has no levels.",
                [Remedy("Treat it as groups", {"categories": (*choices.categories, name)})],
            )
    for name in choices.log_x:
        if isinstance(by_name[name], Date):
            raise ValueError(f"{name!r} holds dates, which have no log. Remove it from log_x.")
    _check_enough_values(choices, by_name)


def _check_enough_values(choices: Choices, terms: Mapping[str, Term]) -> None:
    for name in choices.curve:
        if terms[name].values.nunique() < 3:
            raise ValueError(f"A curve needs three different values, and {name!r} has only two.")
    for name, category in choices.slope_for_each.items():
        distinct = terms[name].values.groupby(terms[category].values.to_numpy()).nunique()
        if distinct.min() < 2:
            raise ValueError(
                f"{name!r} has only one value where {category!r} is {distinct.idxmin()!r}, so "
                "that level has no slope. Leave out its rows, or fit one slope for all."
            )


def check_logs(choices: Choices, values: Mapping[str, pd.Series], rows: np.ndarray) -> None:
    """`rows` holds the name of each row in `values`."""
    for name in (choices.y, *choices.log_x) if choices.log else choices.log_x:
        below = np.flatnonzero(values[name] <= 0)
        if not below.size:
            continue
        others = tuple(other for other in choices.log_x if other != name)
        remedies = [
            Remedy(
                "Do not take the log", {"log": False} if name == choices.y else {"log_x": others}
            )
        ]
        if len(below) <= min(len(rows) / 2, 1000):  # more than that is no longer a few odd rows
            leave_out = (*choices.leave_out, *pd.Index(rows[below]).tolist())
            label = f"Leave out {count(len(below), 'row')}"
            remedies.insert(0, Remedy(label, {"leave_out": leave_out}))
        raise Question(
            f"Only numbers above 0 have a log, and {name!r} is {values[name].iloc[below[0]]:g} "
            f"in row {rows[below[0]]}. It is 0 or less in {count(len(below), 'row')}.",
            remedies,
        )


def rows_left_out(names: np.ndarray, leave_out: Sequence[Any]) -> np.ndarray:
    """True for each row that `leave_out` names. A label may be given as the reading writes it."""
    if not leave_out:
        return np.zeros(len(names), bool)
    labels, wanted = pd.Index(names), pd.Index(list(leave_out), tupleize_cols=False)
    if not wanted.isin(labels).all():
        labels, wanted = labels.map(str), wanted.map(str)
    if len(unknown := wanted[~wanted.isin(labels)]):
        raise ValueError(
            f"There is no row {listed(map(str, unknown[:5]))} to leave out. Name rows as the "
            f"reading does: the first is {labels[0]}, and the last is {labels[-1]}."
        )
    found = labels.isin(wanted)
    if labels[found].has_duplicates:
        raise ValueError(
            "Several rows share a label in leave_out. Use table.reset_index() to tell them apart."
        )
    return found
