"""A handout's Markdown as HTML, with formulas in MathML and links that stay inside the book."""

import re
from html import escape, unescape
from typing import Any, ClassVar
from urllib.parse import unquote, urlsplit

from latex2mathml.converter import convert
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath, MathInlineParser

# What latex2mathml writes, and what browsers need: a hat that clears its letter, upright bars
# that hug what they hold, and room round a plus-or-minus.
TYPESETTING = {
    "&#x0005E;</mo></mover>": "&#x002C6;</mo></mover>",
    '<mo stretchy="false">&#x0007C;</mo>': '<mo stretchy="false" lspace="0" rspace="0">|</mo>',
    "<mi>&#x000B1;</mi>": "<mo>&#x000B1;</mo>",
}


class Prose(IPythonRenderer):
    """One page's renderer. `places` gives the page that each source file becomes."""

    def __init__(self, places: dict[str, str]) -> None:
        super().__init__(escape=False)
        self.places = places
        self.anchors: list[str] = []

    def html(self, markdown: str, attachments: dict[str, dict[str, str]] | None = None) -> str:
        """`attachments` are the pictures that were pasted into a cell."""
        self.attachments = attachments or {}
        return MarkdownWithMath(self, inline=_Dollars()).render(markdown)

    def heading(self, text: str, level: int, **attrs: Any) -> str:
        anchor = _anchor(unescape(re.sub("<[^>]*>", "", text)))
        repeats = self.anchors.count(anchor)
        self.anchors.append(anchor)
        unique = f"{anchor}-{repeats}" if repeats else anchor
        return f'<h{level} id="{unique}">{text}</h{level}>\n'

    def link(self, text: str, url: str, title: str | None = None) -> str:
        """A link to a file that is not in the book becomes words that say where the file is."""
        parts = urlsplit(url)
        if parts.scheme or parts.netloc:
            return super().link(text, url, title)
        path = re.sub(r"^(\.\.?/)*(notebooks/)?", "", unquote(parts.path))
        if path and path not in self.places:
            return f"{text} (<code>{escape(path)}</code> in Best Fit's source)"
        anchor = f"#{_anchor(unquote(parts.fragment))}" if parts.fragment else ""
        return super().link(text, self.places.get(path, "") + anchor, title)

    def block_math(self, body: str) -> str:
        return _mathml(body, "block")

    def inline_math(self, body: str) -> str:
        return _mathml(body, "inline")

    def latex_environment(self, name: str, body: str) -> str:
        return _mathml(rf"\begin{{{name}}}{body}\end{{{name}}}", "block")


class _Dollars(MathInlineParser):
    """A formula touches both its dollar signs. "$5 or $6" is prose, and so is "($) or ($)"."""

    SPECIFICATION: ClassVar[dict[str, str]] = MathInlineParser.SPECIFICATION | {
        "inline_math_tex": r"(?<![$\\])\$(?![\s),.])(?P<math_inline_tex>[^$`]+)(?<![\s\\(])\$(?!\d)"
    }


def _anchor(heading: str) -> str:
    """GitHub's anchor for a heading. Jupyter's anchor for it gives the same one."""
    return re.sub(r"[^\w-]", "", heading.strip().lower().replace(" ", "-"))


def _mathml(tex: str, display: str) -> str:
    mathml = convert(tex, display=display)
    for written, better in TYPESETTING.items():
        mathml = mathml.replace(written, better)
    return mathml
