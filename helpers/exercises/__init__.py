"""Exercises and questions. They are defined in `lessons`, one file for each lesson."""

from .checking import check
from .define import question
from .helping import hint, solution

__all__ = ["check", "hint", "question", "solution"]
