"""One problem: its numbers, its worked solution, and what becomes of an answer to it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from random import Random
from types import FrameType

from bestfit.checker.comparison import same
from bestfit.checker.define import Exercise, Method
from bestfit.checker.finding import BLANK
from bestfit.checker.lookup import find
from bestfit.checker.note import Note, Result
from bestfit.checker.runner import run
from bestfit.checker.solution_arithmetic import in_numbers
from bestfit.records.events import NOT_ATTEMPTED, NOT_YET, PASSED
from bestfit.records.recorder import recorder
from bestfit.shell import run_number
from helpers.inputs import Array

from .advice import answer_not_marked, under_a_problem
from .cell import Call
from .draft import Choice, Draft, Posed
from .seeds import Chosen, Seed, random_seed, seed_for
from .topics import TOPICS
from .topics.told_apart import TOLD_APART

APART = 1e-3  # the share by which two results differ
MOST_DRAWS = 200


class Unshown(Result):
    """A reply with nothing to say, which a program can still read."""

    def _ipython_display_(self) -> None:
        pass

    def _repr_html_(self) -> str:
        return ""


@dataclass(frozen=True, repr=False, kw_only=True)
class Problem(Note):
    """Give it to `check`, `hint` and `solution` in place of an exercise's name."""

    topic: str
    seed: Seed
    drawn: Posed
    unseen_in: int | None = None  # the run of a cell that holds an answer to some other problem
    invited_in: int | None = None  # the run of a cell in which it has said how to replace the `...`

    @property
    def has_just_invited(self) -> bool:
        return self.invited_in is not None and self.invited_in == run_number()

    @property
    def is_unseen(self) -> bool:
        return self.unseen_in is not None and self.unseen_in == run_number()

    @property
    def exercise(self) -> Exercise:
        if self.is_unseen:
            return replace(self.drawn, judge=lambda _: (False, answer_not_marked()))
        return self.drawn

    @property
    def numbers(self) -> dict[str, object]:
        return self.drawn.numbers

    def reply(self, result: Result, caller: FrameType) -> Result:
        """`check` passes its result through this."""
        if is_a_try(result):
            status = PASSED if result.passed else NOT_YET
            recorder().practised(self.topic, str(self.seed), status, result.cause or "")
        if is_blank(result) and self.has_just_invited:
            return Unshown(**vars(result))
        return result

    def solution(self) -> Note:
        recorder().practised(self.topic, str(self.seed), NOT_ATTEMPTED)
        if isinstance(self.drawn, Choice):
            return Note("Solution.", self.drawn.why)
        message = f"{self.drawn.why} The lines with # show the values.".strip()
        return Note("Solution.", message, code=in_numbers(self.drawn))


def set_problem(topic: str, asked: Seed | None, call: Call) -> Problem:
    seed, is_unseen = seed_for(topic, asked, call, lambda: Chosen(random_seed(), call.is_answered))
    draft, exercise = draw(topic, str(seed).strip(), call.variable or "problem")
    advice = under_a_problem(topic, seed, asked is not None, call)
    return Problem(
        f"Practice: {topic}, problem number {seed}.",
        f"{draft.question}\n{advice}".strip(),
        picture=draft.picture,
        topic=topic,
        seed=seed,
        drawn=exercise,
        unseen_in=run_number() if is_unseen else None,
        invited_in=run_number() if call.is_blank else None,
    )


@lru_cache(128)  # a cell that is run again has the same exercise, and so gets the next hint
def draw(topic: str, seed: str, called: str) -> tuple[Draft, Posed]:
    """Numbers for which the commonest mistakes differ from the answer, and from each other."""
    random = Random(f"{topic} {seed}")
    for _ in range(MOST_DRAWS):
        draft = TOPICS[topic](random)
        if isinstance(draft.exercise, Choice):
            return draft, replace(draft.exercise, called=called)
        exercise = _exercise_of(draft)
        mistakes = [m for m in exercise.mistakes if m.label not in draft.untrue]
        common = mistakes
        if isinstance(draft.exercise, str):
            common = [m for m in mistakes if m.label in TOLD_APART[draft.exercise]]
        values = [_result(each, draft) for each in [exercise.solution, *(m.method for m in common)]]
        if not any(same(a, b, APART) for a, b in combinations(values, 2)):
            break
    wrong = [m for m in mistakes if not same(_result(m.method, draft), values[0], APART)]
    return draft, replace(exercise, fresh=draft.numbers, mistakes=wrong, called=called)


def _exercise_of(draft: Draft) -> Posed:
    if isinstance(draft.exercise, Posed):
        return draft.exercise
    borrowed = find(draft.exercise)
    hints = borrowed.hints[:1]  # only the first is free of the lesson's own numbers
    return replace(Posed(**vars(borrowed)), cases=(), hints=hints)


def _result(method: Method, draft: Draft) -> Array | None:
    return run(method, *draft.numbers, limit=None).numbers


def is_a_try(result: Result) -> bool:
    """False if nothing was judged, as with a blank."""
    return result.passed or result.heading != "○"


def is_blank(result: Result) -> bool:
    return result.message.startswith(BLANK.message)
