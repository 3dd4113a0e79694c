"""A short message in a notebook."""

import ast
import re
from dataclasses import dataclass, field
from html import escape
from types import FrameType
from typing import Any, TypeVar

from bestfit.shell import display, running_shell
from helpers import colours
from helpers.markup import without_mathjax

from .working.source import node_at


def as_html(text: str) -> str:
    """It stays text, with what is between backticks set as code."""
    marked = re.sub("`([^`]+)`", r"<code>\1</code>", escape(text, quote=False))
    return marked.replace("\n", "<br>")


@dataclass(frozen=True, repr=False)
class Note:
    heading: str
    message: str
    colour: str = colours.GUIDE
    code: str = ""
    picture: str = field(default="", kw_only=True)  # as HTML
    # The metadata of its output, which a saved notebook keeps.
    record: dict[str, Any] | None = field(default=None, kw_only=True, compare=False)

    def __repr__(self) -> str:
        return f"{self.heading} {self.message}\n\n{self.code}".strip()

    def _repr_html_(self) -> str:
        style = f"border-left: 4px solid {self.colour}; padding: 4px 10px"
        html = f"<b>{self.heading}</b> {as_html(self.message)}{self._below()}"
        return without_mathjax(html, style)

    def _below(self) -> str:
        code = f"<pre>{escape(self.code, quote=False)}</pre>" if self.code else ""
        return code + self.picture

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        return {}, self.record or {}


@dataclass(frozen=True, repr=False)
class Result(Note):
    """What `check` returns."""

    passed: bool = False
    cause: str | None = None  # a short label, if the message names a cause
    method: str = ""  # which of docs/checker.md's methods gave the message

    def __bool__(self) -> bool:
        return self.passed


N = TypeVar("N", bound=Note)


def seen(note: N, caller: FrameType, if_assigned: bool = False) -> N:
    """Jupyter shows only a cell's last value, so show a note that any other line would drop."""
    statement = getattr(node_at(caller), "parent", None) if running_shell() else None
    is_assigned = isinstance(statement, ast.Assign)
    if _is_dropped(statement) or (if_assigned and is_assigned):
        display(note)
    return note


def _is_dropped(statement: Any) -> bool:
    if not isinstance(statement, ast.Expr):
        return False
    around = vars(statement)["parent"]
    return not (isinstance(around, ast.Module) and statement is around.body[-1])
