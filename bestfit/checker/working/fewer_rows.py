"""Try working that uses a table again, with the table's last row left out."""

import ast
from collections.abc import Sequence
from numbers import Number
from typing import Any

import numpy as np

from helpers.datasets import load

from ..comparison import EXACT, same
from ..define import Method
from ..runner import run
from .observation import Working


def agrees_on_fewer_rows(working: Working, method: Method) -> bool | None:
    """None if the rows cannot be changed everywhere, as when the learner typed them."""
    given = working.exercise.given
    columns = [each for each in given if np.ndim(each) == 1]
    if len({len(column) for column in columns}) != 1:
        return None
    data = {name: value for name, value in working.replay.outside.items() if _is_data(value)}
    shortened: list[Any] = []

    def shorter(value: Any) -> Any:
        if not _holds(value, columns):
            return value
        shortened.append(value)
        return value[:-1]

    names = {name: shorter(value) for name, value in data.items()}
    is_all_shorter = len(shortened) == len(data)
    code = working.replay.compile({})
    got = working.replay.run(code, load=lambda name: shorter(load(name)), **names).numbers
    wanted = run(method, *(each[:-1] if np.ndim(each) == 1 else each for each in given)).numbers
    if same(got, wanted, 1e-6):
        return True
    rows = len(columns[0])
    typed = {node.value for node in working.program.nodes if isinstance(node, ast.Constant)}
    if got is None or wanted is None or typed & {rows, rows - 1, rows - 2} - {0, 1, 2}:
        return None
    return False if shortened and is_all_shorter else None


def _is_data(value: Any) -> bool:
    is_round = isinstance(value, Number) and float(f"{value:.4g}") == value  # a setting
    return not (callable(value) or is_round or isinstance(value, str | type(np)))


def _holds(value: Any, columns: Sequence[Any]) -> bool:
    """True of one of the columns, and of a table that has them all."""
    if hasattr(value, "columns"):
        held = [value[name] for name in value.columns]
        return all(any(_is_column(each, column) for each in held) for column in columns)
    return hasattr(value, "shape") and any(_is_column(value, column) for column in columns)


def _is_column(values: Any, column: Any) -> bool:
    values, column = np.ravel(values), np.asarray(column)
    if values.dtype.kind in "fiu" and column.dtype.kind in "fiu":
        return same(values, column, EXACT)
    return np.array_equal(values, column)
