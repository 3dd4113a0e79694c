"""Stop code that runs on and on, from a watching thread. It needs no signals, so works anywhere."""

import ctypes
import sys
import threading
import time
from collections.abc import Callable
from functools import cache
from types import FrameType
from typing import Any

TimeLimit = Callable[[list[FrameType]], float]  # seconds allowed, given where the code has got to
SLEEPING = 10  # code that waits, and does not compute, gets this many times as long

_watched: dict[FrameType, tuple[int, float, float, TimeLimit]] = {}
_wake = threading.Event()


class TimeLimitExceeded(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""


def call_with_limit(time_limit: TimeLimit, function: Callable[..., Any], *arguments: Any) -> Any:
    """Call the function, and raise TimeLimitExceeded inside it if it takes too long."""
    _start_watching()
    here = sys._getframe()
    _watched[here] = threading.get_ident(), time.process_time(), time.monotonic(), time_limit
    try:
        _wake.set()
        return function(*arguments)
    finally:
        del _watched[here], here


@cache
def _start_watching() -> None:
    threading.Thread(target=_watch, name="bestfit time limit", daemon=True).start()


def _watch() -> None:
    while _wake.wait():
        time.sleep(0.02)
        _wake.clear()
        for caller in list(_watched):
            _wake.set()
            _stop_if_late(caller)


def _stop_if_late(caller: FrameType) -> None:
    if not (entry := _watched.get(caller)):
        return
    thread, computing_since, since, time_limit = entry
    frame, inside = sys._current_frames().get(thread), []
    while frame and frame is not caller:
        inside.append(frame)
        frame = frame.f_back
    if not (frame and inside):
        return
    if any("importlib" in frame.f_code.co_filename for frame in inside):  # slow, but it will end
        _watched[caller] = thread, time.process_time(), time.monotonic(), time_limit
        return
    # Computing time, so that a busy server does not make a right answer late.
    spent = max(time.process_time() - computing_since, (time.monotonic() - since) / SLEEPING)
    if spent > time_limit(inside) and caller in _watched:
        raise_in = ctypes.pythonapi.PyThreadState_SetAsyncExc
        raise_in(ctypes.c_ulong(thread), ctypes.py_object(TimeLimitExceeded))
