"""How an exercise or a question is defined."""

import contextlib
import importlib
import inspect
import pkgutil
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, partial, update_wrapper
from itertools import combinations
from numbers import Real
from types import FunctionType
from typing import Any, TypeVar

import numpy as np

from bestfit.shell import how_to_get_help

ANSWERS = "bestfit.answers.lessons"  # they import the checker, so it loads them by name

T = TypeVar("T")
Method = Callable[..., Any]
# The explanation, or (a short label, the explanation), and the mistaken method that earns it.
Mistakes = Mapping[Any, Method]
# Each slip's (label, explanation), and the keyword arguments that make it.
Changes = Mapping[tuple[str, str], Mapping[str, Any]]


@dataclass(frozen=True)
class Mistake:
    label: str
    explanation: str
    method: Method


class Slips:
    """Mistakes that can be made together.

    `method` is the solution, called as mistakes are, with a keyword argument for each step that can
    go wrong. Each slip gives the keywords that make it. Two that set the same one do not combine.
    """

    def __init__(self, method: Method, slips: Changes) -> None:
        self.method = method
        changes = {Mistake(*words, partial(method, **made)): made for words, made in slips.items()}
        self.alone = [*changes]
        self.pairs: dict[tuple[Mistake, Mistake], Method] = {
            (first, second): partial(method, **changes[first], **changes[second])
            for first, second in combinations(changes, 2)
            if not changes[first].keys() & changes[second].keys()
        }


@dataclass(frozen=True, eq=False)
class Exercise:
    """For a value, the solution's arguments and their defaults are the numbers in the question.
    The mistakes are applied to those numbers too, unless there is a `given`.

    If the solution gives a word, or a set of them, the answer is a choice, and the mistakes give
    the other options."""

    solution: Method  # its name is the exercise's, and its docstring is the reasoning
    hints: Sequence[str]
    mistakes: Sequence[Mistake]
    given: Sequence[Any] = ()  # for a value from a table: what the mistakes are applied to
    cases: Sequence[Sequence[Any]] = ()  # for a function: lists of arguments, smallest first
    use: Method | None = None  # for a class: use(the class, *case) gives the numbers to compare
    parts: Sequence[str] = ()  # what each number in the result is called
    also: Sequence[Method] = ()  # other right methods, called as the mistakes are
    about: float = 0  # for a question that asks "about": the share by which an answer may differ
    judge: Method | None = None  # if it is open: gives passed, what to say, and perhaps a cause
    withhold: bool = False  # `solution` does not show it
    # What a learner's steps are compared with: each name, and its method, called as mistakes are.
    quantities: Mapping[str, Method] = field(default_factory=dict)
    wrong_steps: Sequence[Mistake] = ()  # steps that no right method has, called in the same way
    slips: Slips | None = None  # each is among the mistakes too
    # In place of the question's numbers, for proofs, if it has a 0 in its working that must stay.
    other_numbers: Sequence[Any] = ()
    plot: Method | None = None  # plot(result, *case) gives x, y, and where and what it predicts
    points: Sequence[str] = ()  # for an answer in their own words: what to look for in it
    fresh: Sequence[Any] = ()  # for practice: numbers in place of the question's
    defined_as: Any = None  # the very object that was decorated

    @property
    def name(self) -> str:
        return self.solution.__name__

    @property
    def handle(self) -> str:
        """How a learner refers to it in a call."""
        return "problem" if self.fresh else f'"{self.name}"'

    @property
    def nudge(self) -> str:
        return f" For a hint, {how_to_get_help('hint', self.handle)}." if self.hints else ""

    @property
    def reasoning(self) -> str:
        return " ".join((self.solution.__doc__ or "").split())

    @property
    def is_code(self) -> bool:
        """Whether the solution is shown whole, and not as the lines that lead to a value."""
        return bool(self.cases or (self.judge and inspect.signature(self.solution).parameters))

    @property
    def kind(self) -> str:
        return "class" if self.use else "function" if self.cases else "value"

    @property
    def numbers(self) -> dict[str, Any]:
        parameters = {} if self.is_code else inspect.signature(self.solution).parameters
        values = self.fresh or [parameter.default for parameter in parameters.values()]
        return dict(zip(parameters, values, strict=True))

    @property
    def argument_names(self) -> list[str]:
        """What the numbers in a case, or in the question, are called."""
        if self.use:
            return [*inspect.signature(self.use).parameters][1:][: len(self.cases[0])]
        if self.cases:
            return [*inspect.signature(self.solution).parameters][: min(map(len, self.cases))]
        return [] if self.given else [*self.numbers]

    @property
    def needs_cases(self) -> bool:
        return any(value is inspect.Parameter.empty for value in self.numbers.values())

    @property
    def is_the_courses(self) -> bool:
        return _is_the_courses(self.solution.__module__)


@dataclass(frozen=True)
class Question:
    text: str
    options: Mapping[str, str]  # each option, and why it is right or why it tempts
    right: str
    is_the_courses: bool


EXERCISES: dict[str, Exercise] = {}
QUESTIONS: dict[str, Question] = {}


def _is_the_courses(module: str | None) -> bool:
    return str(module).startswith(f"{ANSWERS}.")


def exercise(
    hints: Any = (), mistakes: Mistakes | None = None, cases: Any = (), **details: Any
) -> Any:
    """Decorate a worked solution. With `cases` the answer is code; without, it is a value.

    Each case is a list of arguments, in which a list of numbers becomes an array.
    """
    if callable(hints):  # a bare @exercise
        return exercise()(hints)
    _check_settings(details | {"mistakes": mistakes or {}})
    if callable(details.get("also")):
        details["also"] = [details["also"]]
    if isinstance(details.get("parts"), str):
        details["parts"] = [details["parts"]]
    details["also"] = [*map(_kept_apart, details.get("also", ()))]
    details["wrong_steps"] = [_mistake(*pair) for pair in details.get("wrong_steps", {}).items()]
    details["quantities"] = {n: _kept_apart(f) for n, f in details.get("quantities", {}).items()}
    known = [_mistake(words, method) for words, method in (mistakes or {}).items()]
    if details.get("slips"):
        known += details["slips"].alone
    hints = [hints] if isinstance(hints, str) else [*hints]
    cases = [case if isinstance(case, list | tuple) else [case] for case in cases]
    cases = [[_argument(value) for value in case] for case in cases]

    def register(solution: Any) -> Any:
        kept = _kept_apart(solution)
        defined = Exercise(kept, hints, known, cases=cases, defined_as=solution, **details)
        _add(EXERCISES, defined.name, defined)
        return solution

    return register


def own_words(name: str, model_answer: str, points: Sequence[str], hints: Sequence[str]) -> None:
    """A question to answer in writing. `points` are questions that help them compare the two."""

    def solution() -> str:
        """This is an example answer. Yours can use very different words, and be as good."""
        return " ".join(model_answer.split())

    solution.__name__, solution.__module__ = name, sys._getframe(1).f_globals["__name__"]
    _add(EXERCISES, name, Exercise(solution, hints, [], points=points))


def _check_settings(settings: Mapping[str, Any]) -> None:
    allowed = {each.name for each in fields(Exercise)} - {
        "solution",
        "points",
        "fresh",
        "defined_as",
    }
    if unknown := sorted(settings.keys() - allowed):
        raise ValueError(f"An exercise has no setting {unknown[0]}=. See docs/own-exercises.md.")
    forms = {
        "mistakes": '{"what went wrong": a function that makes it}',
        "wrong_steps": '{"what went wrong": a function that gives that step}',
        "quantities": '{"its name": a function that gives it}',
    }
    for name, form in forms.items():
        methods = settings.get(name, {})
        if not (isinstance(methods, Mapping) and all(map(callable, methods.values()))):
            raise ValueError(f"Give {name} as {form}.")
    if not isinstance(settings.get("about", 0), Real):
        raise ValueError("Give about as a share, such as 0.05 for 5%.")


class _Names(dict[str, Any]):
    """A notebook's names as they are now. Any that it gains later are looked up when needed."""

    def __init__(self, live: dict[str, Any]) -> None:
        super().__init__(live)
        self.live = live

    def __missing__(self, name: str) -> Any:
        return self.live[name]


def _kept_apart(method: Any) -> Any:
    """A cell shares its names with the learner, whose own `x` must not change the right answer."""
    if not (isinstance(method, FunctionType) and method.__globals__.get("__name__") == "__main__"):
        return method
    names = _Names(method.__globals__)
    kept = FunctionType(method.__code__, names, None, method.__defaults__, method.__closure__)
    kept.__kwdefaults__, names[method.__name__] = method.__kwdefaults__, kept
    return update_wrapper(kept, method)


def _argument(value: Any) -> Any:
    with contextlib.suppress(ValueError):  # rows of different lengths stay a list
        if isinstance(value, list) and np.asarray(value).dtype.kind in "iuf":
            return np.array(value, float)
    return value


def _mistake(words: str | tuple[str, str], method: Method) -> Mistake:
    if isinstance(words, str):
        words = re.split(r"[.:,;](?:\s|$)", words)[0][:60], words
    return Mistake(*words, _kept_apart(method))


def define_question(name: str, text: str, options: Mapping[str, str], right: int) -> None:
    """`right` is the position of the right option, counted from 0."""
    if not (isinstance(options, Mapping) and right in range(len(options))):
        raise ValueError("Give options as {option: why}, and right as a position from 0.")
    ours = _is_the_courses(sys._getframe(1).f_globals.get("__name__"))
    _add(QUESTIONS, name, Question(text, options, list(options)[right], ours))


def _add(known: dict[str, Any], name: str, item: Exercise | Question) -> None:
    """A teacher's own may be defined again, as when its cell is run again. The course's may not."""
    if not item.is_the_courses:
        load_lessons()
    if name in known and known[name].is_the_courses:
        raise ValueError(f"The course already has one called {name!r}. Give yours another name.")
    known[name] = item


def load_lesson(lesson: str) -> None:
    importlib.import_module(f"{ANSWERS}.{lesson}")


@cache
def load_lessons() -> None:
    for module in pkgutil.iter_modules(importlib.import_module(ANSWERS).__path__):
        load_lesson(module.name)
