"""One panel as a small picture that stands still, inside a message."""

import base64
from collections.abc import Sequence
from html import escape

from helpers import colours

from . import svg
from .marks import Mark
from .panel import Panel

STYLE = "path { fill: none; vector-effect: non-scaling-stroke } svg { overflow: visible }"


def image_of(panel: Panel, marks: Sequence[Mark]) -> str:
    """An `img`, since Jupyter strips SVG from the outputs of a notebook that it does not trust."""
    width, height = panel.size
    painted = svg.paint([*panel.furniture(), *panel.place(marks)], (0, 0, width, height))
    picture = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="sans-serif" font-size="{svg.EM}" color="{colours.INK}">'
        f"<style>{STYLE}</style>{painted}</svg>"
    )
    source = f"data:image/svg+xml;base64,{base64.b64encode(picture.encode()).decode()}"
    return f'<img alt="{escape(panel.alt)}" style="max-width: 100%" src="{source}">'
