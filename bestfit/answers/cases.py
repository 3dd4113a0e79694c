"""Numbers to try answers on."""

import csv
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from helpers.datasets import FOLDER
from helpers.inputs import Array


def columns(table: str, *names: str) -> list[Array]:
    """Columns of one of the course's tables, as arrays. A gap is nan."""
    return [np.array([cell or "nan" for cell in _cells(table)[name]], float) for name in names]


def text_column(table: str, name: str) -> NDArray[np.str_]:
    """A gap is empty text."""
    return np.array(_cells(table)[name])


@cache
def _cells(table: str) -> dict[str, tuple[str, ...]]:
    """Each column's cells. pandas would be quicker to write, but the site has none."""
    with (FOLDER / f"{table}.csv").open(encoding="utf-8", newline="") as file:
        names, *rows = csv.reader(file)
    return dict(zip(names, zip(*rows, strict=True), strict=True))


def floats(*lists: Sequence[Any]) -> list[Array]:
    return [np.array(values, dtype=float) for values in lists]


def pairs() -> list[list[Array]]:
    """Sets of (x, y), smallest first, unlike enough to tell a formula from a coincidence."""
    x, noise = np.random.default_rng(7).normal(0, 3, (2, 30))
    return [
        floats([1, 2, 4], [3, 2, 7]),
        floats([5, -1, 0, 2], [-4, 6, 1, 2]),
        columns("pizza", "diameter", "price"),
        [x + 20, 40 - 1.5 * x + noise],
    ]
