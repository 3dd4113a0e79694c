"""Worked solutions, shown only when asked for."""

import sys
from typing import Any

from .lookup import find
from .note import Note, seen
from .solution_arithmetic import in_numbers
from .solution_source import source_of


def solution(name: Any) -> Note:
    """The reasoning, and code that can be pasted into a cell."""
    exercise = find(name)
    if exercise.withhold:
        note = Note("No solution is shown.", "This exercise's author has kept it back.")
    elif exercise.fresh:
        note = Note("Solution.", "Each step is followed by its numbers.", code=in_numbers(exercise))
    else:
        note = Note("Solution.", exercise.reasoning, code=source_of(exercise))
    return seen(note, sys._getframe(1))
