"""The one widget behind every explorer: controls in, frames out."""

from typing import TYPE_CHECKING

from helpers.lazy import on_first_use

from .coloured_text import tinted
from .controls import Button, Choice, Control, Slider, Stops, TextBox, Toggle, Upload
from .marks import Area, Dots, Frame, Key, Line, Mark, Text
from .menus import Menu, Menus, Offer, Offers
from .panel import Axis, Panel

if TYPE_CHECKING:
    from .widget import Explorer
else:  # anywidget is slow to import, and a picture in a reply does without it
    __getattr__ = on_first_use(__name__, {"Explorer": "bestfit.live.widget"})

__all__ = [
    "Area", "Axis", "Button", "Choice", "Control", "Dots", "Explorer", "Frame", "Key", "Line",
    "Mark", "Menu", "Menus", "Offer", "Offers", "Panel", "Slider", "Stops", "Text", "TextBox",
    "Toggle", "Upload", "tinted",
]  # fmt: skip
