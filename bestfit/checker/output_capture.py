"""Catch what one thread prints. `redirect_stdout` would also take a running cell's output."""

import contextlib
import io
import sys
import threading
from collections.abc import Iterator
from typing import Any

MOST = 2000  # characters kept

_lock, _catching = threading.Lock(), dict[int, io.StringIO]()


class _ThreadStream:
    """Stands in for a stream, and passes on whatever other threads write."""

    def __init__(self, stream: Any, keep: bool) -> None:
        self.stream, self.keep = stream, keep

    def write(self, text: str) -> int:
        caught = _catching.get(threading.get_ident())
        if caught is None:
            return self.stream.write(text)
        if self.keep and caught.tell() <= MOST:
            caught.write(text[:MOST])
            if caught.tell() > MOST:
                caught.write("…\n")
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


@contextlib.contextmanager
def caught() -> Iterator[io.StringIO]:
    """Keep what this thread prints, and drop its warnings."""
    thread, text = threading.get_ident(), io.StringIO()
    with _lock:
        if not _catching:
            sys.stdout, sys.stderr = (
                _ThreadStream(sys.stdout, True),
                _ThreadStream(sys.stderr, False),
            )
        outer, _catching[thread] = _catching.get(thread), text
    try:
        yield text
    finally:
        with _lock:
            if outer is None:
                del _catching[thread]
            else:
                _catching[thread] = outer
            for name in () if _catching else ("stdout", "stderr"):
                if isinstance(switch := getattr(sys, name), _ThreadStream):
                    setattr(sys, name, switch.stream)
