"""How an exercise or a question is defined, and how it is found again by name."""

import difflib
import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar

import numpy as np

from ..datasets import load
from ..inputs import Array
from . import lessons

T = TypeVar("T")
Method = Callable[..., Any]
Mistakes = Mapping[str, Method]  # the explanation, and the mistaken method that earns it


@dataclass(frozen=True)
class Exercise:
    solution: Method  # its name is the exercise's, and its docstring is the reasoning
    hints: Sequence[str]
    mistakes: Mistakes
    given: Sequence[Any] = ()  # for a value: what the mistaken methods are applied to
    cases: Sequence[Sequence[Any]] = ()  # for a function: lists of arguments, smallest first
    use: Method | None = None  # for a class: use(the class, *case) gives the numbers to compare


@dataclass(frozen=True)
class Question:
    text: str
    options: Mapping[str, str]  # each option, and why it is right or why it tempts
    right: str


EXERCISES: dict[str, Exercise] = {}
QUESTIONS: dict[str, Question] = {}


def exercise(hints: Sequence[str], mistakes: Mistakes, **details: Any) -> Callable[[T], T]:
    """Decorate a worked solution. With `cases` the answer is code; without, it is a value."""

    def register(solution: Any) -> Any:
        _add(EXERCISES, solution.__name__, Exercise(solution, hints, mistakes, **details))
        return solution

    return register


def define_question(name: str, text: str, options: Mapping[str, str], right: int) -> None:
    """`right` is the position of the right option, counted from 0."""
    _add(QUESTIONS, name, Question(text, options, list(options)[right]))


def _add(known: dict[str, T], name: str, item: T) -> None:
    if known.setdefault(name, item) is not item:
        raise ValueError(f"{name!r} is defined twice. Give one of them another name.")


def columns(table: str, *names: str) -> list[Array]:
    """Columns of one of the course's tables, as arrays."""
    return list(load(table)[list(names)].to_numpy(dtype=float).T)


def floats(*lists: Sequence[Any]) -> list[Array]:
    return [np.array(values, dtype=float) for values in lists]


def pairs() -> list[list[Array]]:
    """Sets of (x, y), smallest first, unlike enough to tell a formula from a coincidence."""
    x, noise = np.random.default_rng(7).normal(0, 3, (2, 30))
    return [
        floats([1, 2, 4], [3, 2, 7]),
        floats([5, -1, 0, 2], [-4, 6, 1, 2]),
        columns("pizza", "diameter", "price"),
        [x + 20, 40 - 1.5 * x + noise],
    ]


@cache
def load_lessons() -> None:
    for module in pkgutil.iter_modules(lessons.__path__):
        importlib.import_module(f"{lessons.__name__}.{module.name}")


def _find(known: dict[str, T], name: str, kind: str) -> T:
    load_lessons()
    if not isinstance(name, str):
        raise ValueError(f"Put the {kind}'s name first, in quotes.")
    if name not in known:
        near = difflib.get_close_matches(name, known, 1)
        advice = f"Did you mean {near[0]!r}?" if near else "Copy the name from the lesson."
        raise ValueError(f"There is no {kind} called {name!r}. {advice}")
    return known[name]


def find(name: str) -> Exercise:
    return _find(EXERCISES, name, "exercise")


def question(name: str) -> Question:
    return _find(QUESTIONS, name, "question")
