"""Work that needs pandas or scikit-learn, which the web site lacks, and that no drag changes.

An explorer marks such a function with `@at_build_time`. While the site is built, its results are
recorded. On the page they are played back in the same order, and the function does not run.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import deepcopy
from functools import wraps
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_recorded: ContextVar[list[Any] | None] = ContextVar("recorded", default=None)
_to_replay: ContextVar[Iterator[Any] | None] = ContextVar("to_replay", default=None)


def at_build_time(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """It must return only built-ins and arrays, and call no other function that is marked."""

    @wraps(function)
    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        recorded, to_replay = _recorded.get(), _to_replay.get()
        if to_replay is not None:
            return deepcopy(next(to_replay))
        result = function(*args, **kwargs)
        if recorded is not None:
            recorded.append(deepcopy(result))
        return result

    return call


@contextmanager
def recording() -> Iterator[list[Any]]:
    results: list[Any] = []
    token = _recorded.set(results)
    try:
        yield results
    finally:
        _recorded.reset(token)


@contextmanager
def replaying(results: list[Any]) -> Iterator[None]:
    token = _to_replay.set(iter(results))
    try:
        yield
    finally:
        _to_replay.reset(token)
