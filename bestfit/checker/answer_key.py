"""An exercise's right results, those of its listed mistakes, and whether an answer is right."""

import ast
from collections.abc import Sequence
from functools import cached_property, lru_cache, partial
from typing import Any

import numpy as np

from helpers.inputs import Array

from .comparison import CLOSE, DUST, EXACT, figures, rounds_to, same
from .define import Exercise, Method, Mistake
from .runner import FOR_A_CALL, run
from .working.source import definition_of

Results = Sequence[Array | None]  # one for each case; a value has one case


class AnswerKey:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.limit = None if exercise.is_the_courses else FOR_A_CALL
        self._results: dict[Method, list[Any]] = {}

    def as_function(self, code: Method) -> Method:
        """A class is tried through the exercise's `use`."""
        return partial(self.exercise.use, code) if self.exercise.use else code

    @cached_property
    def right(self) -> list[Array]:
        exercise = self.exercise
        cases = exercise.cases or [[*exercise.numbers.values()]]
        solution = self.as_function(exercise.solution)
        found: list[Any] = [run(solution, *case, limit=self.limit).numbers for case in cases]
        return found if exercise.cases else [_without_dust(found[0], exercise.solution)]

    @cached_property
    def dust(self) -> float:
        """A difference that does not count. It shrinks with an answer that is itself tiny."""
        sizes = abs(np.concatenate(self.right))
        if not sizes.any():
            return DUST
        typical = sizes.max() if self.exercise.cases else sizes[sizes > 0].min()
        return DUST * min(1.0, float(typical))

    def results_of(self, method: Method) -> list[Any]:
        """What a mistake, a quantity or another right method gives on each case."""
        if method not in self._results:
            exercise = self.exercise
            cases = exercise.cases or [exercise.given or [*exercise.numbers.values()]]
            self._results[method] = [run(method, *case, limit=self.limit).numbers for case in cases]
        return self._results[method]

    def agree(self, got: Results, wanted: Results, share: float = CLOSE) -> bool:
        return all(same(a, b, share, self.dust) for a, b in zip(got, wanted, strict=True))

    def mistakes_giving(self, got: Results) -> list[Mistake]:
        """A value may have been rounded."""
        mistakes = self.exercise.mistakes
        if self.exercise.cases:
            return [m for m in mistakes if self._is_alike(got, self.results_of(m.method))]
        return [m for m in mistakes if self._rounds_to(got[0], self.results_of(m.method)[0])]

    def first_wrong_case(self, got: Results) -> int | None:
        """None if a function agrees with one right method on every case.

        A case on which no right method agrees with it is the clearest, so that comes first.
        """
        rights = [self.right, *map(self.results_of, self.exercise.also)]
        share = CLOSE
        if self.exercise.about and not self.mistakes_giving(got):
            share = max(share, self.exercise.about)
        agreements = np.array(
            [[same(a, b, share, self.dust) for a, b in zip(got, r, strict=True)] for r in rights]
        )
        if agreements.all(axis=1).any():
            return None
        is_possible = agreements.any(axis=0)
        return int(np.argmin(agreements[0] if is_possible.all() else is_possible))

    def accepts_value(self, got: Array | None) -> bool:
        keys = [self.right[0], *(self.results_of(method)[0] for method in self.exercise.also)]
        if self.agree([got], self.right, 1e-12):
            return True
        if not any(self._is_near(got, key) for key in keys):
            return False
        mistaken = (self.results_of(mistake.method) for mistake in self.exercise.mistakes)
        return not any(self.agree([got], results, EXACT) for results in mistaken)

    def _is_alike(self, got: Results, wanted: Results) -> bool:
        """A mistake may give NaN on a case, such as one with a log of a negative number."""
        pairs = [(a, b) for a, b in zip(got, wanted, strict=True) if _is_finite(a) or _is_finite(b)]
        return len(pairs) >= min(2, len(got)) and all(same(a, b, 1e-6, self.dust) for a, b in pairs)

    def _is_near(self, got: Array | None, key: Array) -> bool:
        if self.exercise.about and same(got, key, self.exercise.about, self.dust):
            return True
        is_close = same(got, key, CLOSE, self.dust) or self._rounds_to(got, key)
        return is_close and self._keeps_whole(got, key)

    def _rounds_to(self, got: Array | None, key: Array | None) -> bool:
        return rounds_to(got, key, dust=self.dust)

    def _keeps_whole(self, got: Any, key: Array) -> bool:
        """A whole number, such as a count or a year, is right only if it is exact."""
        is_whole = (abs(key - key.round()) <= 1e-12 * abs(key)) & (abs(key) < 1e15)
        error = abs(got - key)[is_whole]
        return bool((error <= np.minimum(1e-6 * abs(key[is_whole]), 0.01) + self.dust).all())


def _is_finite(values: Array | None) -> bool:
    return values is not None and bool(np.isfinite(values).all())


@lru_cache(256)
def key_of(exercise: Exercise) -> AnswerKey:
    return AnswerKey(exercise)


def _without_dust(values: Array, solution: Method) -> Array:
    """A mean residual comes out as 3e-16, and stands for 0. A p of 3e-16 stands for itself."""
    is_tiny = np.array([abs(value) < DUST and figures(value) == 10 for value in values.tolist()])
    if is_tiny.any() and _ends_by_adding(solution):
        return np.where(is_tiny, 0.0, values)
    return values


def _ends_by_adding(solution: Method) -> bool:
    definition = definition_of(solution)
    if not isinstance(definition, ast.FunctionDef):
        return False
    for node in ast.walk(definition.body[-1]):
        if isinstance(node, ast.Add | ast.Sub | ast.MatMult):
            return True
        if getattr(node, "attr", getattr(node, "id", "")) in ("sum", "mean", "dot"):
            return True
    return False
