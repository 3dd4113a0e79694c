"""Exercises: running an answer safely, judging it, and explaining it."""

from .cell_errors import watch_cells
from .checking import check
from .define import define_question, exercise
from .hints import hint
from .solutions import solution

__all__ = ["check", "define_question", "exercise", "hint", "solution"]

watch_cells()
