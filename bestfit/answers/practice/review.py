"""Five mixed problems from the course so far.

A seed can name topics that the review must have, as in "4821 + MSE + residuals". So one that was
chosen from a learner's mistakes gives the same review to anyone.
"""

from dataclasses import dataclass, replace
from functools import cache
from random import Random
from types import FrameType
from typing import Any

from bestfit.checker.note import Note, Result, as_html
from bestfit.records.events import PASSED, REVIEW
from bestfit.records.recorder import recorder
from bestfit.shell import run_number
from helpers.formatting import listed

from . import advice
from .cell import Call, is_last_check
from .problem import Problem, Unshown, draw, is_a_try, is_blank
from .seeds import Chosen, Seed, random_seed, seed_for
from .topics import OPTIONAL, PARTS, topic_called
from .weak_topics import weak_topics

LETTERS = "abcde"
MOST_WEAK = 3  # so that two problems are left for the part that has just been learnt
FEWEST_NEW = 2


def _topics_so_far(part: str) -> list[str]:
    parts = [*PARTS][: [*PARTS].index(part) + 1]
    return [topic for each in parts for topic in PARTS[each].values()]


def _named_in(seed: Seed, part: str) -> list[str]:
    named = [topic_called(words) for words in str(seed).split("+")[1:]]
    return [topic for topic in _topics_so_far(part) if topic in named][:MOST_WEAK]


def topics_for(part: str, seed: Seed) -> list[str]:
    """Those that the seed names, at least two of this part, and at least one from before it."""
    random = Random(f"{part} {seed}")
    chosen = _named_in(seed, part)

    def fill(pool: list[str], fewest: int) -> None:
        free = [topic for topic in pool if topic not in chosen and topic != OPTIONAL]
        lacking = fewest - len({*chosen} & {*pool})
        chosen.extend(random.sample(free, max(0, min(lacking, len(free)))))

    so_far, new = _topics_so_far(part), [*PARTS[part].values()]
    fill(new, FEWEST_NEW)
    fill([topic for topic in so_far if topic not in new], 1)
    fill(so_far, len(LETTERS))
    return random.sample(chosen, len(LETTERS))


@cache
def _marks(part: str, seed: str) -> dict[str, bool]:
    """Whether the latest answer to each problem was right. It outlasts a run of the cell."""
    return {}


@dataclass(frozen=True, repr=False, kw_only=True)
class ReviewProblem(Problem):
    part: str
    review_seed: str
    letter: str

    def reply(self, result: Result, caller: FrameType) -> Result:
        """A blank gets no reply, and the cell's last `check` says what is left to do."""
        result = super().reply(result, caller)
        marks = _marks(self.part, self.review_seed)
        if is_a_try(result):
            marks[self.letter] = result.passed
        if len(marks) == len(LETTERS) and all(marks.values()) and result.passed:
            result = replace(result, record=recorder().finished(self.part, self.review_seed))
        has_nothing_to_say = self.is_unseen or is_blank(result)
        if not is_last_check(caller):
            if has_nothing_to_say:
                return Unshown(**vars(result))
            return replace(result, heading=f"({self.letter}) {result.heading}")
        summary = advice.answers_not_marked() if self.is_unseen else self._summary(marks)
        if has_nothing_to_say:  # if the review has just invited an answer, this stays unshown
            return replace(result, message=summary)
        heading = f"({self.letter}) {result.heading}"
        if result.code:  # the marked working belongs straight after its message
            return replace(result, heading=heading, picture=f"<p>{as_html(summary)}</p>")
        return replace(result, heading=heading, message=f"{result.message}\n\n{summary}")

    def _summary(self, marks: dict[str, bool]) -> str:
        left = [letter for letter in LETTERS if not marks.get(letter)]
        if not left:
            return f"All five are right. You have finished this review of {self.part.title()}."
        review = self.drawn.called.rpartition(".")[0]
        handle = f"{review}.{left[0]}"
        if not marks:
            return advice.invitation(handle, "a")
        hint = advice.for_a_hint(handle)
        still = listed(f"({letter})" for letter in left)
        return f"{len(LETTERS) - len(left)} of {len(LETTERS)} right. Still to do: {still}. {hint}"


@dataclass(frozen=True, repr=False, kw_only=True)
class Review(Note):
    """Its problems are `a` to `e`."""

    seed: Seed
    a: ReviewProblem
    b: ReviewProblem
    c: ReviewProblem
    d: ReviewProblem
    e: ReviewProblem

    @property
    def problems(self) -> list[ReviewProblem]:
        return [getattr(self, letter) for letter in LETTERS]

    @property
    def exercise(self) -> Any:
        """`check`, `hint` and `solution` ask for this."""
        raise ValueError(
            f"A review has five problems. Name one of them, as in `{self.a.drawn.called}`."
        )

    def __repr__(self) -> str:
        return "\n\n".join([super().__repr__(), *map(repr, self.problems)])

    def _below(self) -> str:
        return "".join(
            f'<div style="margin-top: 0.8em"><b>{problem.heading}</b> '
            f"{as_html(problem.message)}{problem.picture}</div>"
            for problem in self.problems
        )


def _new_seed(part: str, call: Call) -> Chosen:
    """A cell that holds work in a new kernel gets the review that was shown last, if there is one.

    Its answers are marked at once only if they are the very ones that were run with that review.
    """
    history = recorder().history()
    shown = [e for e in history if (e.kind, e.name) == (REVIEW, part) and e.status != PASSED]
    if call.holds_work and shown:
        same = [event for event in shown if event.cell == call.code]
        seed = (same or shown)[-1].seed
        return Chosen(int(seed) if seed.isdecimal() else seed, call.is_answered and not same)
    mistaken = weak_topics(history)
    weak = [topic for topic in _topics_so_far(part) if topic in mistaken]
    number = random_seed()
    named = Random(number).sample(weak, min(MOST_WEAK, len(weak)))
    return Chosen(" + ".join([str(number), *named]) if named else number, call.is_answered)


def _introduction(part: str, seed: Seed, is_asked: bool, call: Call) -> str:
    lines = [advice.how_to_answer_a_review(call)]
    if not is_asked:
        if named := _named_in(seed, part):
            lines.append(
                f"Because of earlier wrong answers, it has problems on: {'; '.join(named)}."
            )
        lines.append(advice.how_to_repeat_a_review(part, seed))
    return "\n".join(filter(None, lines))


def set_review(part: str, asked: Seed | None, call: Call) -> Review:
    seed, is_unseen = seed_for(part, asked, call, lambda: _new_seed(part, call))
    text, variable = str(seed).strip(), call.variable or "review"
    problems: dict[str, Any] = {}
    for letter, topic in zip(LETTERS, topics_for(part, text), strict=True):
        own_seed = f"{part} {text}"
        draft, exercise = draw(topic, own_seed, f"{variable}.{letter}")
        problems[letter] = ReviewProblem(
            f"({letter})",
            draft.question,
            picture=draft.picture,
            topic=topic,
            seed=own_seed,
            drawn=exercise,
            unseen_in=run_number() if is_unseen else None,
            invited_in=run_number() if call.is_blank else None,
            part=part,
            review_seed=text,
            letter=letter,
        )
    record = None
    if asked is None and call.code:
        code = "" if is_unseen else call.code  # its answers are not known to be for this review
        record = recorder().showed_review(part, text, code, is_begun=call.holds_work)
    introduction = _introduction(part, seed, asked is not None, call)
    return Review(f"Review of {part.title()}.", introduction, record=record, seed=seed, **problems)
