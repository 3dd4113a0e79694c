"""A lesson's call of an explorer, in a form that can be pickled and made again with NumPy alone."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from bestfit.live import Explorer
from helpers import explore
from helpers.maths.fit import Fit

from .parts.build_time import recording, replaying


@dataclass(frozen=True)
class Recipe:
    name: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    worked_out: list[Any]  # what the functions marked `at_build_time` returned

    def build(self) -> Explorer:
        with replaying(self.worked_out):
            return getattr(explore, self.name)(*self.args, **self.kwargs)


def recipe(name: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Recipe:
    """For `explore.NAME(*args, **kwargs)`, which it calls once. A function is left as it is."""
    if name == "choose":
        raise ValueError("explore.choose reads files with pandas, so it runs only in a notebook.")
    with recording() as worked_out:
        getattr(explore, name)(*args, **kwargs).close()
    plain_kwargs = {key: _plain(value) for key, value in kwargs.items()}
    return Recipe(name, tuple(map(_plain, args)), plain_kwargs, worked_out)


def _plain(value: Any) -> Any:
    """A column or a table becomes an array of its own, with nothing of pandas left in it."""
    if isinstance(value, Fit):
        rows = None if value.row_numbers is None else np.array(value.row_numbers)
        return replace(value, row_numbers=rows)
    if np.ndim(value) == 0:
        return value
    array = np.array(value)
    if array.dtype != object:
        return array
    try:
        return array.astype(float)
    except (TypeError, ValueError):  # the names of groups, each of which is pickled only once
        return np.array([sys.intern(str(cell)) for cell in array], dtype=object)
