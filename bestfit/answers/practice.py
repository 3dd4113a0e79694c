"""Problems with fresh numbers, for as long as the learner wants them."""

import re
import secrets
import sys
from dataclasses import dataclass, replace
from itertools import combinations
from numbers import Integral
from random import Random

from bestfit.checker.comparison import same
from bestfit.checker.define import Exercise
from bestfit.checker.lookup import find
from bestfit.checker.note import Note, seen
from bestfit.checker.runner import run
from helpers.formatting import listed

from .topics import TOPICS

APART = 1e-3  # the share by which any two results differ

# Other words that ask for a topic, once case, spacing and small words are set aside.
ALIASES = {
    "residual": "residuals", "slope": "slope and intercept", "intercept": "slope and intercept",
    "leastsquares": "slope and intercept", "gradient": "gradient step", "step": "gradient step",
    "gradientdescent": "gradient step", "standardise": "standardising", "z": "standardising",
    "r2": "R squared", "confidenceinterval": "interval", "intervals": "interval",
    "meansquarederror": "MSE", "zscore": "standardising", "standardisation": "standardising",
    "correlation": "r", "rrsquared": "r and R²",
}  # fmt: skip


@dataclass(frozen=True, repr=False, kw_only=True)
class Problem(Note):
    """Give it to `check`, `hint` and `solution` in place of an exercise's name."""

    exercise: Exercise
    seed: int | str

    @property
    def numbers(self) -> dict[str, object]:
        return self.exercise.numbers


def _key(topic: object) -> str:
    words = str(topic).casefold().replace("²", "2").replace("_", " ").replace("iz", "is")
    return re.sub(r"\b(an?|and|the)\b|\W", "", words)


def _drawn(topic: str, random: Random) -> tuple[str, Exercise]:
    """Numbers for which no mistake gives the right answer, or another mistake's."""
    for _ in range(200):
        draft = TOPICS[topic](random)
        lessons = find(draft.exercise)
        mistakes = [m for m in lessons.mistakes if m.label not in draft.untrue]
        # Only the first hint is free of the lesson's own numbers.
        fresh = replace(
            lessons, fresh=draft.numbers, cases=(), hints=lessons.hints[:1], mistakes=mistakes
        )
        methods = [fresh.solution, *(mistake.method for mistake in mistakes)]
        values = [run(method, *draft.numbers).numbers for method in methods]
        if not any(same(a, b, APART) for a, b in combinations(values, 2)):
            break
    return draft.question, fresh


def practice(topic: str = "", seed: int | str | None = None) -> Problem:
    """A problem to do by hand. A seed, such as a student number, gives the same one again."""
    if not (name := ({_key(name): name for name in TOPICS} | ALIASES).get(_key(topic))):
        raise ValueError(f"Choose a topic from {listed(f'{name!r}' for name in TOPICS)}.")
    if not isinstance(seed, Integral | str | None):
        raise ValueError('seed must be a whole number or text, such as 42 or "s1234567".')
    seed = secrets.randbelow(100_000) if seed is None else seed
    seed = seed if isinstance(seed, str) else int(seed)
    question, fresh = _drawn(name, Random(f"{name} {str(seed).strip()}"))
    advice = (
        f"To answer, run `check(problem, answer)`, where `problem = practice({name!r}, {seed!r})`. "
        "`hint(problem)` and `solution(problem)` work too."
    )
    problem = Problem(
        f"Practice: {name}, seed {seed}.",
        f"{question} {advice}",
        exercise=fresh,
        seed=seed,
    )
    return seen(problem, sys._getframe(1), if_assigned=True)
