"""Worked solutions, shown only when asked for."""

import sys
from typing import Any

from bestfit.records.recorder import recorder

from .lookup import find
from .note import Note, seen
from .solution_source import source_of


def solution(name: Any) -> Note:
    """The reasoning, and code that can be pasted into a cell."""
    exercise = find(name)
    if exercise.withhold:
        note = Note("No solution is shown.", "This exercise's author has chosen not to show it.")
    elif exercise.fresh:
        note = name.solution()
    else:
        record = recorder().saw_solution(exercise.name)
        note = Note("Solution.", exercise.reasoning, code=source_of(exercise), record=record)
    return seen(note, sys._getframe(1))
