"""What a topic draws: a question, and the exercise that marks it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from bestfit.checker.define import Exercise, Method, Mistake, Mistakes
from helpers.formatting import listed

from .advice import for_a_hint

NONE = "none"


@dataclass(frozen=True, eq=False)
class Posed(Exercise):
    """A problem's exercise. It is in no lesson, and `check` cannot find it by name."""

    called: str = "problem"
    why: str = ""  # the reasoning, in words that are true of any numbers that are drawn

    @property
    def handle(self) -> str:
        return self.called

    @property
    def nudge(self) -> str:
        return f" {for_a_hint(self.called)}" if self.hints else ""

    @property
    def reasoning(self) -> str:
        return self.why

    @property
    def is_code(self) -> bool:
        return False

    @property
    def is_the_courses(self) -> bool:
        return True


class Choice(Posed):
    """Its answer is words."""

    @property
    def name(self) -> str:
        return "answer"

    @property
    def numbers(self) -> dict[str, Any]:
        return {}


class Draft(NamedTuple):
    exercise: str | Posed  # a name, if it is borrowed from a lesson
    question: str
    numbers: Sequence[Any] = ()
    untrue: tuple[str, ...] = ()  # the mistakes whose explanations do not hold for these numbers
    picture: str = ""  # as HTML


def by_hand(hints: Sequence[str], mistakes: Mistakes, **details: Any) -> Callable[[Method], Posed]:
    """Decorate a worked solution. Its hints, mistakes and docstring must suit any numbers."""
    known = [Mistake(*words, method) for words, method in mistakes.items()]  # type: ignore[call-arg]

    def posed(solution: Method) -> Posed:
        why = " ".join((solution.__doc__ or "").split())
        return Posed(solution, hints, known, why=why, **details)

    return posed


def one_of(question: str, right: str, replies: Mapping[str, str], hints: Sequence[str]) -> Draft:
    """`replies` says, for each option, why it is right or why it is wrong."""
    options = listed((f'`"{option}"`' for option in replies), "or")
    wrong = {(option,): reply for option, reply in replies.items() if option != right}
    return _choice(f"{question}\nAnswer {options}.", [right], replies[right], wrong, hints)


class Candidate(NamedTuple):
    name: str
    belongs: bool  # in the answer
    why: str


def some_of(question: str, candidates: Sequence[Candidate], hints: Sequence[str]) -> Draft:
    """The answer is any number of the candidates. A reply explains the first that is misplaced."""
    wrong = {}
    for size in range(len(candidates) + 1):
        for picked in combinations(candidates, size):
            misplaced = [each for each in candidates if (each in picked) != each.belongs]
            if misplaced:
                more = " That is not the only name to think about again." if misplaced[1:] else ""
                names = tuple(each.name for each in picked) or (NONE,)
                wrong[names] = misplaced[0].why + more
    right = [each.name for each in candidates if each.belongs] or [NONE]
    form = f'Give each name in quotes, with commas between them, or give `"{NONE}"`.'
    why = " ".join(each.why for each in candidates)
    return _choice(f"{question} {form}", right, why, wrong, hints)


def _choice(
    question: str,
    right: Sequence[str],
    why: str,
    wrong: Mapping[tuple[str, ...], str] | Mapping[tuple[str], str],
    hints: Sequence[str],
) -> Draft:
    mistakes = [
        Mistake(f"chose {listed(words)}", reply, partial(tuple, words))
        for words, reply in wrong.items()
    ]
    answer = ", ".join(f'"{word}"' for word in right)
    why = f"The answer is `{answer}`. {why}"
    exercise = Choice(partial(tuple, right), hints, mistakes, fresh=[question], why=why)
    return Draft(exercise, question)
