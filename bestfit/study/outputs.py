"""A study's outputs in a notebook. They say so when the chooser has moved on."""

from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any, Self

from IPython.display import display
from matplotlib.figure import Figure

from bestfit.png import Bundle, picture, with_alt
from helpers import colours
from helpers.markup import without_mathjax

STALE = (
    "Out of date: the file or the choices have changed. Click the cell with `chooser.study()`, "
    "and choose Run → Run Selected Cell and All Below."
)


def as_html(text: str, extra: str = "") -> str:
    paragraphs = "".join(f"<p>{escape(part)}</p>" for part in text.split("\n\n"))
    return without_mathjax(paragraphs + extra)


def stale() -> dict[str, str]:
    style = f"border-left: 4px solid {colours.TEST}; padding: 4px 10px"
    return {"text/plain": STALE, "text/html": f'<div style="{style}">{as_html(STALE)}</div>'}


class ShownOutputs:
    """What a notebook is showing of one study."""

    def __init__(self) -> None:
        self.is_current: Callable[[], bool] = lambda: True
        self.has_page = False  # False in a run with no browser, such as one that stores outputs
        self._handles: list[Any] = []

    def show(self, bundle: Bundle) -> None:
        if self.is_current():
            self._handles.append(display(bundle[0], metadata=bundle[1], raw=True, display_id=True))
        else:
            display(stale(), raw=True)

    def expire(self) -> None:
        """Put a notice in place of each output."""
        while self._handles:
            if handle := self._handles.pop():
                handle.update(stale(), raw=True)


class Text(str):
    """Ordinary text, which a notebook shows as paragraphs, with any `extra` HTML after them."""

    shown: ShownOutputs
    extra: str

    def __new__(cls, text: str, shown: ShownOutputs, extra: str = "") -> Self:
        made = super().__new__(cls, text)
        made.shown, made.extra = shown, extra
        return made

    def __reduce__(self) -> Any:
        return str, (str(self),)

    def html(self) -> str:
        return as_html(self, self.extra)

    def _ipython_display_(self) -> None:
        self.shown.show(({"text/plain": str(self), "text/html": self.html()}, {}))


class Code(Text):
    def html(self) -> str:
        return f"<pre>{escape(self)}</pre>"


@dataclass(frozen=True)
class Plot:
    figure: Figure
    alt: str
    shown: ShownOutputs

    def html(self) -> str:
        return with_alt(picture(self.figure, self.alt))[0]["text/html"]

    def _ipython_display_(self) -> None:
        bundle = picture(self.figure, self.alt)
        self.shown.show(with_alt(bundle) if self.shown.has_page else bundle)
