"""A short message in a notebook."""

import re
from dataclasses import dataclass
from html import escape

from .. import colours


@dataclass(frozen=True, repr=False)
class Note:
    heading: str
    message: str
    colour: str = colours.GUIDE
    code: str = ""

    def __repr__(self) -> str:
        return f"{self.heading} {self.message}\n\n{self.code}".strip()

    def _repr_html_(self) -> str:
        text = re.sub("`([^`]+)`", r"<code>\1</code>", escape(self.message, quote=False))
        code = f"<pre>{escape(self.code, quote=False)}</pre>" if self.code else ""
        return (  # the classes keep JupyterLab's and GitHub's MathJax away from dollar signs
            '<div class="tex2jax_ignore mathjax_ignore" '
            f'style="border-left: 4px solid {self.colour}; padding: 4px 10px">'
            f"<b>{self.heading}</b> {text}{code}</div>"
        )


@dataclass(frozen=True, repr=False)
class Result(Note):
    """What `check` returns."""

    passed: bool = False

    def __bool__(self) -> bool:
        return self.passed
