"""Stop code that runs on and on, by counting its steps. It needs no thread and no signal.

A step is a line of the learner's code, or a call to a Python function anywhere. So the same code
is stopped at the same place every time. The stop is raised only in the learner's own lines, and
never inside a library, which may be holding a lock.
"""

import dis
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

from .learners_code import is_learners, locals_of

MOST_BYTES = 50_000_000  # gained by the variables of one function or cell
LONGEST_INTEGER = 100_000  # bits; multiplying longer ones takes too long to count as one step
WAITING = 4  # code that sleeps, and does not compute, gets this many times its seconds
# `while True: pass` on one line, for which Python 3.11 reports no lines at all.
JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])

computing_time = getattr(time, "thread_time", time.perf_counter)  # a browser has only one clock


@dataclass(frozen=True)
class Limit:
    steps: int
    seconds: float  # for steps that are each slow, such as sums over huge arrays


class Stopped(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""

    def __init__(self, reason: str, on_caught: Callable[[], None]) -> None:
        super().__init__(reason)
        self._on_caught = on_caught

    def __del__(self) -> None:
        """Python stops tracing when a trace function raises. A bare `except:` that swallows
        this must not set the loop free."""
        self._on_caught()


class StepCounter:
    """Code in a `with` block of this is counted, and stopped at the limit."""

    def __init__(self, limit: Limit) -> None:
        self.limit, self.steps = limit, 0
        self._next_look, self._is_importing = 16, False
        self._top: FrameType | None = None
        self._learners: dict[int, bool] = {}  # for each set of global names
        self._met: list[Any] = []  # kept, so that a set made for one `eval` cannot pass on its id
        self._first_held: dict[CodeType, int] = {}  # bytes

    def __enter__(self) -> "StepCounter":
        self._outer_trace, self._top = sys.gettrace(), sys._getframe(1)
        self._computing_since, self._since = computing_time(), time.monotonic()
        sys.settrace(self._on_call)
        return self

    def __exit__(self, *_: Any) -> None:
        sys.settrace(self._outer_trace)
        self._top = None

    def _on_call(self, frame: FrameType, *_: Any) -> Any:
        if self._is_importing:
            return None
        self.steps += 1
        names = frame.f_globals
        if id(names) not in self._learners:
            if names.get("__name__") == "importlib._bootstrap":  # slow, but it will end
                self._is_importing = True
                self._import_began = computing_time(), time.monotonic()
                return self._in_import
            self._learners[id(names)] = is_learners(names)
            self._met.append(names)
        if not self._learners[id(names)]:
            return None
        if JUMP_TO_ITSELF in frame.f_code.co_code:
            frame.f_trace_opcodes = True
        return self._on_line

    def _in_import(self, _: FrameType, event: str, __: Any) -> Any:
        if event == "return":
            self._is_importing = False
            self._computing_since += computing_time() - self._import_began[0]
            self._since += time.monotonic() - self._import_began[1]
        return self._in_import

    def _on_line(self, frame: FrameType, event: str, _: Any) -> Any:
        self.steps += 1
        if self.steps >= self._next_look and event in ("line", "opcode"):
            self._look(frame)
        return self._on_line

    def _look(self, frame: FrameType) -> None:
        """Looks come ever further apart, so they cost little and still catch quick growth."""
        if self._has_grown_too_large(frame):
            raise Stopped("memory", self._resume)
        waited = (time.monotonic() - self._since) / WAITING
        seconds = max(computing_time() - self._computing_since, waited)
        if self.steps > self.limit.steps or seconds > self.limit.seconds:
            raise Stopped("time", self._resume)
        self._next_look = self.steps + self.steps // 8

    def _has_grown_too_large(self, frame: FrameType) -> bool:
        """What it already held at the first look, such as a large table, does not count."""
        values = _named_values(frame)
        if any(type(value) is int and value.bit_length() > LONGEST_INTEGER for value in values):
            return True
        held = sum(map(_bytes_in, values))
        return held - self._first_held.setdefault(frame.f_code, held) > MOST_BYTES

    def _resume(self) -> None:
        frames, frame = [], sys._getframe(1)
        while frame.f_back and frame is not self._top:
            frames.append(frame)
            frame = frame.f_back
        if frame is self._top:
            sys.settrace(self._on_call)
            for inner in frames:
                if is_learners(inner.f_globals):
                    inner.f_trace = self._on_line


def _named_values(frame: FrameType) -> list[Any]:
    """Those of the variables that this code names."""
    used = {*frame.f_code.co_varnames, *frame.f_code.co_names}
    variables = {**frame.f_globals, **locals_of(frame)}
    return [variables[name] for name in used if name in variables]


def _bytes_in(value: Any, depth: int = 3) -> int:
    """Roughly: a list's items are taken to be as large as its last."""
    if type(value) in (list, tuple) and value and depth:
        return len(value) * (8 + _bytes_in(value[-1], depth - 1))
    if type(value) is dict and value and depth:
        return len(value) * (64 + _bytes_in(next(reversed(value.values())), depth - 1))
    if type(value).__name__ == "ndarray":
        return value.nbytes
    return sys.getsizeof(value) if type(value) in (int, float, str, set) else 32
