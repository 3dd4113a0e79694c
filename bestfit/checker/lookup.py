"""Find an exercise or a question by its name."""

import difflib
from typing import Any

from .define import EXERCISES, QUESTIONS, Exercise, Question, T, load_lessons


def _find(known: dict[str, T], name: str, kind: str) -> T:
    load_lessons()
    if not isinstance(name, str):
        raise ValueError(f"Put the {kind}'s name first, in quotes.")
    if name not in known:
        near = difflib.get_close_matches(name, known, 1)
        advice = (
            f"Did you mean {near[0]!r}?"
            if near
            else "Check the name, and run any cell that defines it."
        )
        raise ValueError(f"There is no {kind} called {name!r}. {advice}")
    return known[name]


def find(name: Any) -> Exercise:
    """A practice problem carries its own exercise."""
    if isinstance(carried := getattr(name, "exercise", None), Exercise):
        return carried
    return _find(EXERCISES, name, "exercise")


def question(name: str) -> Question:
    return _find(QUESTIONS, name, "question")
