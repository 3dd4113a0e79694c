"""What an explorer of your own is made of. See docs/own-exercises.md."""

from bestfit.live import Explorer, Frame, Slider

__all__ = ["Explorer", "Frame", "Slider"]
