"""Mark parts of a readout to be coloured like their control, or shown large."""

import re

_MARKED = re.compile("\ue000(m2?|b|score)\ue001(.*?)\ue002")  # private characters, never shown


def tinted(text: str, tint: str) -> str:
    """The result can go into an f-string. `tint` is "m", "m2", "b" or "score"."""
    return f"\ue000{tint}\ue001{text}\ue002"


def parts(line: str) -> list[tuple[str, str]]:
    """The line's stretches of text, each with its tint."""
    pieces = ["plain", *_MARKED.split(line.replace("\n", " "))]
    tints = [*(tint for marked in pieces[2::3] for tint in ("plain", marked)), "plain"]
    texts = [text for index, text in enumerate(pieces[1:]) if index % 3 != 1]
    return [(text, tint) for text, tint in zip(texts, tints, strict=True) if text]
