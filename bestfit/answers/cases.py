"""Numbers to try answers on."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from helpers.datasets import load
from helpers.inputs import Array


def columns(table: str, *names: str) -> list[Array]:
    """Columns of one of the course's tables, as arrays."""
    return list(load(table)[list(names)].to_numpy(dtype=float).T)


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
