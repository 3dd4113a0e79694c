"""A chooser's picks: the fields of `Choices`, checked, and kept in step with the table."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any

import numpy as np
import pandas as pd

from bestfit.study import first_picks
from bestfit.study.choices import Choices
from bestfit.study.validation import WORDS

NOTHING = Choices("", ())
DEFAULTS = asdict(NOTHING)
COLUMN_LISTS = ("x", "log_x", "curve", "categories")
EXAMPLES = {
    "y": '"Price"',
    "log": 'True for y, or log_x=["Area"] for inputs',
    "slope_for_each": '{"Area": "District"}',
    "reference": '{"District": "North"}',
    "cluster": '"Shop", or False',
    "leave_out": "[7, 12]",
    "dates": '"day first", "month first" or "year first"',
    "aim": '"predict" or "explain"',
}


def checked(name: str, value: Any) -> Any:
    """The value as `Choices` holds it, whether it came from a cell, a control or a saved file."""
    try:
        return _converted(name, value)
    except TypeError:
        example = EXAMPLES.get(name, '["Area", "Rooms"]')
        raise ValueError(f"{name}={value!r} cannot be used. Write {name}={example}.") from None


def _converted(name: str, value: Any) -> Any:
    if name in COLUMN_LISTS:
        return tuple(dict.fromkeys(_column(each) for each in _several(value)))
    if name == "leave_out":
        return tuple(dict.fromkeys(_label(each) for each in _several(value)))
    if name == "y":
        return _column(value)
    if name == "cluster":
        return value if value is None or value is False else _column(value)
    if name == "log" and isinstance(value, int | np.bool_):
        return bool(value)
    if name == "slope_for_each" and isinstance(value, Mapping):
        return {_column(number): _column(category) for number, category in value.items()}
    if name == "reference" and isinstance(value, Mapping):
        return {_column(category): _label(level) for category, level in value.items()}
    if name in WORDS and value in ("", *WORDS[name]):
        return value
    raise TypeError


def _several(value: Any) -> Iterable[Any]:
    return value if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _column(name: Any) -> str:
    if isinstance(name, bool) or not isinstance(name, str | int | float | np.number):
        raise TypeError
    return str(name)


def _label(label: Any) -> Any:
    """A row's or a level's name. JSON turns the tuple that names a MultiIndex row into a list."""
    if isinstance(label, list | tuple):
        return tuple(_label(part) for part in label)
    return label.item() if isinstance(label, np.generic) else label


def changed(picks: Choices, changes: Mapping[str, Any]) -> Choices:
    """The picks with these changes. An input that is unticked takes its curve and the like away."""
    new = {name: checked(name, value) for name, value in changes.items()}
    if "x" in new:
        picks = with_inputs(picks, new["x"])
    if "categories" in new:
        picks = _with_categories(picks, new["categories"])
    return replace(picks, **new)


def with_inputs(picks: Choices, inputs: Collection[str]) -> Choices:
    """The picks, without anything that is about another column than these."""
    lists: dict[str, Any] = {
        name: tuple(column for column in getattr(picks, name) if column in inputs)
        for name in COLUMN_LISTS
    }
    slopes = {n: c for n, c in picks.slope_for_each.items() if n in inputs and c in inputs}
    levels = {name: level for name, level in picks.reference.items() if name in inputs}
    return replace(picks, **lists, slope_for_each=slopes, reference=levels)


def _with_categories(picks: Choices, codes: Collection[str]) -> Choices:
    """A category has no log, curve or slope, and a number has no levels."""
    numbers_again = set(picks.categories) - set(codes)
    slopes = picks.slope_for_each.items()
    return replace(
        picks,
        log_x=tuple(name for name in picks.log_x if name not in codes),
        curve=tuple(name for name in picks.curve if name not in codes),
        slope_for_each={n: c for n, c in slopes if n not in codes and c not in numbers_again},
        reference={n: level for n, level in picks.reference.items() if n not in numbers_again},
    )


def carried_over(picks: Choices, columns: Collection[str]) -> Choices:
    """What still applies in another table. One without the same y starts afresh."""
    if picks.y not in columns:
        return replace(NOTHING, aim=picks.aim)
    if isinstance(picks.cluster, str) and picks.cluster not in columns:
        picks = replace(picks, cluster=None)
    return with_inputs(picks, columns)


def with_guesses(picks: Choices, table: pd.DataFrame) -> Choices:
    """The picks, with a first guess at y or x if there is none."""
    if picks.y and picks.x:
        return picks
    y, x = first_picks(table.drop(columns=list(picks.x), errors="ignore"), picks.y)
    return replace(picks, y=y, x=picks.x or tuple(x))


def is_same_model(first: Choices, second: Choices) -> bool:
    """Neither the aim nor the order of ticking changes a fit."""
    return _unordered(replace(first, aim="")) == _unordered(replace(second, aim=""))


def _unordered(picks: Choices) -> dict[str, Any]:
    return {name: set(v) if isinstance(v, tuple) else v for name, v in asdict(picks).items()}


def in_use(picks: Choices) -> dict[str, Any]:
    """The picks that differ from the defaults."""
    return {name: value for name, value in asdict(picks).items() if value != DEFAULTS[name]}


def as_code(arguments: Mapping[str, Any]) -> str:
    return ", ".join(
        f"{name}={list(value) if isinstance(value, tuple) else value!r}"
        for name, value in arguments.items()
    )
