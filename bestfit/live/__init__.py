"""The one widget behind every explorer: controls in, frames out."""

from .coloured_text import tinted
from .controls import Button, Choice, Control, Slider, Stops, TextBox, Toggle, Upload
from .marks import Area, Dots, Frame, Key, Line, Mark, Text
from .menus import Menu, Menus, Offer, Offers
from .panel import Axis, Panel
from .widget import Explorer

__all__ = [
    "Area", "Axis", "Button", "Choice", "Control", "Dots", "Explorer", "Frame", "Key", "Line",
    "Mark", "Menu", "Menus", "Offer", "Offers", "Panel", "Slider", "Stops", "Text", "TextBox",
    "Toggle", "Upload", "tinted",
]  # fmt: skip
