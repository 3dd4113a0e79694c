"""Problems with fresh numbers, for as long as the learner wants them."""

import re
import secrets
import sys
from dataclasses import dataclass, replace
from itertools import combinations
from numbers import Integral
from random import Random
from types import SimpleNamespace
from typing import Any

from IPython.display import display

from bestfit.checker.comparison import same
from bestfit.checker.define import Exercise, Method
from bestfit.checker.lookup import find, register_topics
from bestfit.checker.note import Note, seen
from bestfit.checker.runner import run
from helpers.formatting import listed
from helpers.inputs import Array

from .practice_cell import Call, call_at, run_number
from .told_apart import TOLD_APART
from .topics import TOPICS, Draft

APART = 1e-3  # the share by which two results differ

# Other words that ask for a topic, once case, spacing and small words are set aside.
ALIASES = {
    "residual": "residuals", "slope": "slope and intercept", "intercept": "slope and intercept",
    "leastsquares": "slope and intercept", "gradient": "gradient step", "step": "gradient step",
    "gradientdescent": "gradient step", "standardise": "standardising", "z": "standardising",
    "r2": "R squared", "confidenceinterval": "interval", "intervals": "interval",
    "meansquarederror": "MSE", "zscore": "standardising", "standardisation": "standardising",
    "correlation": "r", "rrsquared": "r and R²",
}  # fmt: skip


NOT_MARKED = (
    "Your answer was not marked, because this problem is new: you had not seen it when you typed "
    "the answer. Work it out, and run the cell again. It will keep these numbers."
)

# The seed that was last shown for each topic: anywhere, and by each call in a cell.
_latest: dict[str, int | str] = {}
_in_cell: dict[tuple[str | None, str, str], int | str] = {}


class _Unseen(Exercise):
    """A problem's exercise, with a judge that marks nothing. It is still one with numbers."""

    @property
    def is_code(self) -> bool:
        return False


@dataclass(frozen=True, repr=False, kw_only=True)
class Problem(Note):
    """Give it to `check`, `hint` and `solution` in place of an exercise's name."""

    drawn: Exercise
    seed: int | str
    unseen_in: int | None = None  # the run of a cell that holds an answer to some other problem

    @property
    def exercise(self) -> Exercise:
        if self.unseen_in is not None and self.unseen_in == run_number():
            return replace(_Unseen(**vars(self.drawn)), judge=lambda _: (False, NOT_MARKED))
        return self.drawn

    @property
    def numbers(self) -> dict[str, object]:
        return self.drawn.numbers


def _key(topic: object) -> str:
    words = str(topic).casefold().replace("²", "2").replace("_", " ").replace("iz", "is")
    return re.sub(r"\b(an?|and|the)\b|\W", "", words)


def topic_called(words: object) -> str | None:
    return ({_key(name): name for name in TOPICS} | ALIASES).get(_key(words))


register_topics(topic_called)


def _seed_for(topic: str, asked: int | str | None, call: Call) -> tuple[int | str, bool]:
    """The seed, and whether the cell holds an answer to it that was typed without seeing it."""
    place = call.cell, call.variable, topic
    before = _in_cell.get(place)
    if asked is not None:
        seed = asked
        is_changed = bool(call.cell) and before not in (None, seed) and _latest.get(topic) != seed
        is_unseen = call.is_answered and is_changed
    elif call.is_answered and (shown := _in_cell.get(place, _latest.get(topic))) is not None:
        seed, is_unseen = shown, False
    else:
        seed, is_unseen = secrets.randbelow(100_000), call.is_answered
    _in_cell[place] = seed
    if not call.is_answered:
        _latest[topic] = seed
    return seed, is_unseen


def _drawn(topic: str, random: Random) -> tuple[str, Exercise]:
    """Numbers for which the commonest mistakes differ from the answer, and from each other."""
    for _ in range(200):
        draft = TOPICS[topic](random)
        lessons = find(draft.exercise)
        mistakes = [m for m in lessons.mistakes if m.label not in draft.untrue]
        common = [m.method for m in mistakes if m.label in TOLD_APART[lessons.name]]
        values = [_result(method, draft) for method in [lessons.solution, *common]]
        if not any(same(a, b, APART) for a, b in combinations(values, 2)):
            break
    wrong = [m for m in mistakes if not same(_result(m.method, draft), values[0], APART)]
    hints = lessons.hints[:1]  # only the first is free of the lesson's own numbers
    return draft.question, replace(
        lessons, fresh=draft.numbers, cases=(), hints=hints, mistakes=wrong
    )


def _result(method: Method, draft: Draft) -> Array | None:
    return run(method, *draft.numbers, limit=None).numbers


# Until they have problems of their own, these topics set one of an earlier topic.
NOT_WRITTEN = (
    "arrays", "derivative", "MAE and RMSE", "several inputs", "interaction", "residual plot",
    "p-value", "what to adjust for", "rows and people", "penalty", "leak", "log slope", "units",
)  # fmt: skip


def practice(topic: str = "", seed: int | str | None = None) -> Any:
    """A problem to do by hand. A seed, such as a student number, gives the same one again."""
    if topic in ("part 1", "part 2", "part 3", "part 4"):
        return SimpleNamespace(**{letter: practice("residuals", letter) for letter in "abcde"})
    if topic in NOT_WRITTEN:
        topic = "residuals"
    if not (name := topic_called(topic)):
        raise ValueError(f"Choose a topic from {listed(f'{name!r}' for name in TOPICS)}.")
    if not isinstance(seed, Integral | str | None):
        raise ValueError('seed must be a whole number or text, such as 42 or "s1234567".')
    caller = sys._getframe(1)
    call, asked = call_at(caller), int(seed) if isinstance(seed, Integral) else seed
    seed, is_unseen = _seed_for(name, asked, call)
    question, fresh = _drawn(name, Random(f"{name} {str(seed).strip()}"))
    advice = (
        f"To answer, run `check(problem, answer)`, where `problem = practice({name!r}, {seed!r})`. "
        "`hint(problem)` and `solution(problem)` work too."
    )
    if call.is_answered and asked is None:
        advice = (
            "This cell keeps its problem while it checks an answer. For new numbers, change the "
            "answer in `check` to `...`, and run the cell again."
        )
    problem = Problem(
        f"Practice: {name}, seed {seed}.",
        f"{question} {advice}",
        drawn=fresh,
        seed=seed,
        unseen_in=run_number() if is_unseen else None,
    )
    if call.is_inside_check:
        display(problem)
    return seen(problem, caller, if_assigned=True)
