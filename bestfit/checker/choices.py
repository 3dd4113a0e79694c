"""Judge a word, or a set of words, chosen from a list."""

import ast
import difflib
from functools import lru_cache
from typing import Any

from bestfit.shell import how_to_try_again
from helpers.formatting import listed

from .define import Exercise, Method
from .finding import BLANK, Finding
from .working.excerpts import mark
from .working.program import Program

Words = frozenset[str]
LIKENESS = 0.8  # of two spellings, from 0 to 1
DENIALS = {"no", "not", "non", "never", "except"}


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


def joined_with_and(program: Program | None) -> Finding | None:
    """`"soil" and "rain"`, which Python makes "rain"."""
    for node in program.nodes if program else []:
        if isinstance(node, ast.BoolOp) and all(isinstance(v, ast.Constant) for v in node.values):
            message = "`and` and `or` keep only one of the words. Put commas between them."
            return Finding("and for a comma", message, mark(node), method="joined_with_and")
    return None


def judge_choice(exercise: Exercise, answer: Any) -> Finding | None:
    def words(method: Method) -> Words:
        return words_in(method()) or frozenset()

    rights = [*map(words, [exercise.solution, *exercise.also])]
    options = rights[0].union(*(words(mistake.method) for mistake in exercise.mistakes))
    if isinstance(answer, list | tuple) and any(part is ... for part in answer):
        return BLANK
    got = words_in("none" if answer is None and "none" in options else answer)
    if got in rights:
        return None
    if options == rights[0]:  # to list them, or to ask about one, would be to give the answer
        advice = " Answer in quotes." if got is None else ""
        return Finding(None, f"That is not the answer.{advice}")
    if got is None or not got <= options:
        return _not_an_option(got, options)
    for mistake in exercise.mistakes:
        if words(mistake.method) == got:
            return Finding(mistake.label, mistake.explanation, method="listed_choice")
    return Finding(None, f"That is not the answer.{exercise.nudge}")


def _not_an_option(got: Words | None, options: Words) -> Finding:
    """The learner may have meant the right one or a wrong one, so ask, and do not judge."""
    choices = listed(f'"{option}"' for option in sorted(options))
    if got is None:
        return Finding(None, f"Answer in quotes, choosing from {choices}.", is_a_try=False)
    stray = min(got - options)
    meant = _options_like(stray, options)
    if meant and (len(meant) == 1 or " and " in stray):
        spelling = ", ".join(f'"{option}"' for option in meant)
        question = (
            f"Did you mean `{spelling}`? If so, write it like that, and {how_to_try_again()}."
        )
        return Finding(None, question, is_a_try=False)
    return Finding(None, f'"{stray[:60]}" is not one of {choices}.', is_a_try=False)


def _options_like(typed: str, options: Words) -> list[str]:
    """ "oscilating", "parallel" for "parallel lines", and "shop a" for "a"."""
    typed_words = set(typed.split())
    if typed_words & DENIALS:
        return []
    if misspelt := difflib.get_close_matches(typed, options, 1, LIKENESS):
        return misspelt
    pairs = ((option, set(option.split())) for option in sorted(options))
    last = typed.split()[-1]  # a single letter is a name only at the end: not in "a banana"
    pairs = ((option, words) for option, words in pairs if len(option) > 1 or option == last)
    return [option for option, words in pairs if words <= typed_words or typed_words <= words]
