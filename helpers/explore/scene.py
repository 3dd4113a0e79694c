"""A scatter plot to build an explorer of your own on. See docs/own-exercises.md."""

from bestfit.explore.scene import Scene

__all__ = ["Scene"]
