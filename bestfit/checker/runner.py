"""Run a learner's code on copies of its arguments, and keep whatever came of it."""

import contextlib
import copy
import re
from array import array
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import numpy as np

from helpers.inputs import Array

from .output_capture import caught
from .step_limit import Limit, StepCounter, Stopped

FOR_A_CALL = Limit(steps=3_000_000, seconds=5)
FOR_A_JUDGE = Limit(steps=60_000_000, seconds=60)  # which may fit a model several times
WRITTEN = re.compile(r"\s*[$£€₹]?(-?(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?(?:e[-+]?\d+)?)\s*%?\s*")

is_running: ContextVar[bool] = ContextVar("is_running", default=False)


@dataclass(frozen=True, eq=False)
class Run:
    result: Any = None
    numbers: Array | None = None  # the result, flat, if it is nothing but numbers
    error: BaseException | None = None
    printed: str = ""
    steps: int = 0


def run(function: Callable[..., Any], *arguments: Any, limit: Limit | None = FOR_A_CALL) -> Run:
    """With no limit, nothing is counted. That is for code which is known to end."""
    counter = StepCounter(limit) if limit else None
    result = numbers = error = None
    token = is_running.set(True)
    try:
        with caught() as printed, np.errstate(all="ignore"):
            copies = [*map(copied, arguments)]
            with counter or contextlib.nullcontext():
                result = function(*copies)
            numbers = as_numbers(result)
    except (Exception, SystemExit, Stopped) as stop:
        error = stop
    finally:
        is_running.reset(token)
    return Run(result, numbers, error, printed.getvalue(), counter.steps if counter else 0)


@contextlib.contextmanager
def random_numbers_left_alone() -> Iterator[None]:
    """A copy of the learner's code may draw some, and they may have set a seed."""
    state = np.random.get_state()
    try:
        yield
    finally:
        np.random.set_state(state)


def copied(value: Any) -> Any:
    """A copy that can be changed freely. What cannot be copied, such as a module, is shared."""
    if type(value) is float:
        return value
    if type(value) is np.ndarray and not value.dtype.hasobject:  # several times quicker
        return value.copy("K")
    try:
        return copy.deepcopy(value)
    except (TypeError, copy.Error):
        return value


def as_numbers(value: Any) -> Array | None:
    """Any arrangement of real numbers as one flat array, or None if something else is in there."""
    if isinstance(value, tuple | list):
        return _all_as_numbers(value[:10_000])
    if isinstance(value, str):  # as an f-string writes it
        written = WRITTEN.fullmatch(value.replace("−", "-"))
        if not written:
            return None
        value = written[1].replace(",", "")
    elif not is_number_or_array(value):
        return None
    try:
        return None if np.iscomplexobj(value) else np.array(value, float).ravel()
    except (TypeError, ValueError, OverflowError):
        return None


def _all_as_numbers(items: Sequence[Any]) -> Array | None:
    if all(isinstance(item, float) for item in items):
        return np.array(items, float)
    parts = [as_numbers(item) for item in items]
    found = [part for part in parts if part is not None]
    return np.concatenate(found) if len(found) == len(parts) else None


def is_number_or_array(value: Any) -> bool:
    """Only these may be handed to NumPy. It reads anything else that has square brackets item by
    item, and some things, such as `np.c_`, have no last item."""
    kind = type(value)
    return hasattr(kind, "__array__") or hasattr(kind, "__float__") or kind in (array, deque)
