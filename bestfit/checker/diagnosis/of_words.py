"""Diagnose a word, or a set of words, chosen from a list."""

from functools import lru_cache
from typing import Any

from helpers.formatting import listed

from ..define import Exercise, Method
from .finding import BLANK, Finding
from .known_mistakes import name_known

Words = frozenset[str]


def words_in(value: Any) -> Words | None:
    """Case, order and stray marks make no difference. None if it is not words."""
    parts = [value] if isinstance(value, str) else value
    if not (isinstance(parts, list | tuple | set) and all(isinstance(p, str) for p in parts)):
        return None
    pieces = (piece for part in parts for piece in part.casefold().replace("_", " ").split(","))
    return frozenset(filter(None, (" ".join(piece.strip(" .()'\"").split()) for piece in pieces)))


@lru_cache(256)
def is_choice(exercise: Exercise) -> bool:
    if exercise.cases or exercise.judge:
        return False
    return words_in(exercise.solution(*exercise.numbers.values())) is not None


def diagnose_words(exercise: Exercise, answer: Any) -> Finding | None:
    def words(method: Method) -> Words:
        return words_in(method()) or frozenset()

    rights, got = [*map(words, [exercise.solution, *exercise.also])], words_in(answer)
    if got in rights:
        return None
    if isinstance(answer, list | tuple) and any(part is ... for part in answer):
        return BLANK
    if known := [mistake for mistake in exercise.mistakes if words(mistake.method) == got]:
        return name_known(known)
    options = rights[0].union(*(words(mistake.method) for mistake in exercise.mistakes))
    if options == rights[0]:  # to list them would be to give the answer
        return Finding(None, f"That is not the answer.{' Answer in quotes.' * (got is None)}")
    if got is None or not got <= options:
        choices = listed((f'"{option}"' for option in sorted(options)), "and")
        return Finding(None, f"Answer in quotes, choosing from {choices}.")
    return Finding(None, f"That is not the answer.{exercise.nudge}")
