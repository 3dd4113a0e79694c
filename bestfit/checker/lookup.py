"""Find an exercise or a question by its name."""

import difflib
import importlib
from collections.abc import Callable
from typing import Any

from bestfit.records.course import exercises, lesson_of, questions

from .define import EXERCISES, QUESTIONS, Exercise, Question, T, load_lesson, load_lessons

PRACTICE = "bestfit.answers.practice"  # it imports the checker, so it is loaded by name

_topic_finders: list[Callable[[str], str | None]] = []


def register_topics(topic_called: Callable[[str], str | None]) -> None:
    """`topic_called` gives the practice topic that some words ask for, if there is one."""
    _topic_finders.append(topic_called)


def _load(name: Any, known: dict[str, T], by_lesson: Callable[[], dict[str, list[str]]]) -> None:
    """Only the lesson that has it, since loading them all would keep the learner waiting."""
    if not isinstance(name, str) or name in known:
        return
    if lesson := lesson_of(name, by_lesson()):
        load_lesson(lesson)
    if name not in known:
        load_lessons()


def _find(known: dict[str, T], name: str, kind: str) -> T:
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
    if hasattr(type(name), "exercise") and isinstance(name.exercise, Exercise):
        return name.exercise
    _load(name, EXERCISES, exercises)
    if isinstance(name, str) and name not in EXERCISES and (advice := _how_to_practise(name)):
        raise ValueError(advice)
    return _find(EXERCISES, name, "exercise")


def _how_to_practise(name: str) -> str:
    importlib.import_module(PRACTICE)
    if not (topic := next(filter(None, (finder(name) for finder in _topic_finders)), None)):
        return ""
    advice = (
        f"{name!r} is a practice topic, not an exercise. Run `from helpers import practice`, and "
        f"then `problem = practice({topic!r})` for a problem. Then use `check(problem, answer)`, "
        "`hint(problem)` or `solution(problem)`, with no quotes around `problem`."
    )
    spelling = "_".join(name.casefold().split())
    if near := difflib.get_close_matches(spelling, EXERCISES, 1, cutoff=0.9):
        advice += f" Or did you mean the exercise {near[0]!r}?"
    return advice


def question(name: str) -> Question:
    _load(name, QUESTIONS, questions)
    return _find(QUESTIONS, name, "question")
