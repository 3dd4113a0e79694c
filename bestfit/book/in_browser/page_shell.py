"""Run a cell as IPython would, and collect what it shows."""

import ast
import contextlib
import io
import itertools
import linecache
import traceback
from collections.abc import Callable, Collection
from html import escape
from types import SimpleNamespace
from typing import Any

from bestfit.records.recorder import Recorder

MOST_SHOWN = 20_000  # characters that a cell prints
MOST_OUTPUTS = 50
CELL = "<cell "  # starts the file name of a cell's code
OTHER_LIBRARIES = {"pandas", "scipy", "sklearn", "statsmodels", "matplotlib"}
ONLY_NUMPY = "This page has only NumPy and the smaller arrays. The lesson's notebook has the rest."

_files = itertools.count()  # each run has its own, since its functions outlive it


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        room = MOST_SHOWN - self.tell()
        if room > 0:
            super().write(text[:room] + ("…" if len(text) >= room else ""))
        return len(text)


class PageShell:
    """It has the few parts of IPython's shell that `bestfit.shell` and its users ask for."""

    def __init__(self, recorder: Recorder, left_out: Collection[str]) -> None:
        self.recorder, self._left_out = recorder, left_out
        self.names: dict[str, Any] = {"__name__": "__main__"}
        self.execution_count = 0
        self._after_cell: list[Callable[[Any], None]] = []
        self.events = SimpleNamespace(register=lambda _, hook: self._after_cell.append(hook))
        self._request: dict[str, Any] = {}
        self._outputs: list[str] = []
        self._printed = _Printed()

    def get_parent(self) -> dict[str, Any]:
        return self._request

    def display(self, thing: Any) -> None:
        self._show_printed()
        if hasattr(type(thing), "_repr_html_"):
            self._outputs.append(thing._repr_html_())
        else:
            self._outputs.append(f"<pre>{escape(repr(thing)[:MOST_SHOWN])}</pre>")

    def run_cell(self, cell_id: str, source: str) -> list[str]:
        """Each of its outputs, as HTML."""
        self.execution_count += 1
        header = {"msg_id": self.execution_count}
        self._request = {
            "header": header,
            "metadata": {"cellId": cell_id},
            "content": {"code": source},
        }
        self._outputs = []
        with contextlib.redirect_stdout(self._printed), contextlib.redirect_stderr(self._printed):
            try:
                self.execute(source, show=self.display)
            except BaseException as error:  # `exit()` too
                self._report(error, source)
            self._show_printed()
        return self._outputs[-MOST_OUTPUTS:]

    def execute(self, source: str, show: Callable[[Any], None] | None = None) -> None:
        """`show` is given the value of the last line, if it has one."""
        file = f"{CELL}{next(_files)}>"
        lines = source.splitlines(keepends=True)
        linecache.cache[file] = len(source), None, lines, file  # where the checker reads it
        body = ast.parse(source, file).body
        last = body[-1] if body and isinstance(body[-1], ast.Expr) else None
        statements = ast.Module(body[:-1] if last else body, [])
        exec(compile(statements, file, "exec"), self.names)
        if last:
            value = eval(compile(ast.Expression(last.value), file, "eval"), self.names)
            if show and value is not None:
                show(value)

    def _show_printed(self) -> None:
        if text := self._printed.getvalue():
            self._outputs.append(f"<pre>{escape(text)}</pre>")
            self._printed.seek(0)
            self._printed.truncate()

    def _report(self, error: BaseException, source: str) -> None:
        self._show_printed()
        self._outputs.append(f'<pre class="error">{escape(_in_their_lines(error))}</pre>')
        if missing := self.not_here(error):
            self._outputs.append(f"<p>{escape(missing)}</p>")
            return
        is_unreadable = isinstance(error, SyntaxError)
        outcome = SimpleNamespace(
            error_before_exec=error if is_unreadable else None,
            error_in_exec=None if is_unreadable else error,
            info=SimpleNamespace(raw_cell=source),
        )
        for hook in self._after_cell:
            hook(outcome)

    def not_here(self, error: BaseException) -> str:
        """What to say, if the error is for a name or a library that only the notebook has."""
        is_a_name = isinstance(error, NameError) and error.name in self._left_out
        is_a_library = isinstance(error, ModuleNotFoundError) and error.name in OTHER_LIBRARIES
        if is_a_name or is_a_library:
            return f"{getattr(error, 'name', '')} is not here. {ONLY_NUMPY}"
        return ""


def _in_their_lines(error: BaseException) -> str:
    """Python's report, without the lines of any library."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith(CELL)]
    places = [f"Line {frame.lineno}: {frame.line}" for frame in frames[-3:]]
    if isinstance(error, SyntaxError):
        places.append(f"Line {error.lineno}: {(error.text or '').strip()}")
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    return "\n".join([*dict.fromkeys(places), f"{type(error).__name__}: {message}"])[:MOST_SHOWN]
