"""A short message in a notebook."""

import dis
import re
from dataclasses import dataclass, field
from html import escape
from types import FrameType
from typing import Any, TypeVar

from IPython.core.getipython import get_ipython
from IPython.display import display

from helpers import colours
from helpers.markup import without_mathjax


@dataclass(frozen=True, repr=False)
class Note:
    heading: str
    message: str
    colour: str = colours.GUIDE
    code: str = ""
    # The metadata of its output, which a saved notebook keeps.
    record: dict[str, Any] | None = field(default=None, kw_only=True, compare=False)

    def __repr__(self) -> str:
        return f"{self.heading} {self.message}\n\n{self.code}".strip()

    def _repr_html_(self) -> str:
        text = re.sub("`([^`]+)`", r"<code>\1</code>", escape(self.message, quote=False))
        code = f"<pre>{escape(self.code, quote=False)}</pre>" if self.code else ""
        style = f"border-left: 4px solid {self.colour}; padding: 4px 10px"
        return without_mathjax(f"<b>{self.heading}</b> {text}{code}", style)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        return {}, self.record or {}


@dataclass(frozen=True, repr=False)
class Result(Note):
    """What `check` returns."""

    passed: bool = False
    cause: str | None = None  # a short label, if the message names a cause or a place

    def __bool__(self) -> bool:
        return self.passed


N = TypeVar("N", bound=Note)


def seen(note: N, caller: FrameType, also: str = "") -> N:
    """Jupyter shows only a cell's last value, so show a note that any other line would drop.

    `also` names one more instruction that it is shown before, such as an assignment's."""
    following = (
        step for step in dis.get_instructions(caller.f_code) if step.offset > caller.f_lasti
    )
    if get_ipython() and next(following).opname in ("POP_TOP", also):
        display(note)
    return note
