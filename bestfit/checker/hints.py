"""Hints, one at a time."""

import sys
from collections import Counter
from typing import Any

from bestfit.shell import how_to_get_help, how_to_try_again

from .define import Exercise
from .lookup import find
from .note import Note, seen

_asked: Counter[Exercise] = Counter()


def hint(name: Any) -> Note:
    """Each call goes one step further, from a nudge to nearly there."""
    exercise = find(name)
    hints = exercise.hints
    _asked[exercise] = step = min(_asked[exercise] + 1, len(hints))
    last = (
        ""
        if exercise.withhold
        else f"If you need more help, {how_to_get_help('solution', exercise.handle)}."
    )
    note = Note("This exercise has no hints.", last)
    if hints:
        more = f"For the next hint, {how_to_try_again('Hint')}." if step < len(hints) else last
        note = Note(f"Hint {step} of {len(hints)}.", f"{hints[step - 1]} {more}".strip())
    return seen(note, sys._getframe(1))
