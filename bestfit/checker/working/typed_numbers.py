"""Change the question's numbers inside a sum that was typed by hand.

Many wrong sums give 2. But if a sum and a method still agree when the question's numbers are
changed in both, they are the same method. The difficulty is that a typed 2 may be the question's
2, a mean that the learner worked out on paper, or the 2 of a square. So we list the readings of
each typed number, and put first those under which most of the sum's steps have a meaning.
"""

import ast
import heapq
import operator
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from ..comparison import EXACT, same
from .quantities import Quantity

MOST_KEPT = 40  # readings of one piece of arithmetic
OPERATORS = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
    ast.Div: operator.truediv, ast.Pow: operator.pow,
}  # fmt: skip

Meanings = Mapping[float, Sequence[float]]  # a number's size, and what it becomes in each meaning


@dataclass(frozen=True)
class Reading:
    value: float  # of the piece, once the question's numbers are changed
    numbers: tuple[tuple[Any, float], ...]  # each typed number's node, and what it becomes
    score: float = 0  # how many of its steps have a meaning


def is_typed_number(node: Any) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) in (int, float)


def readings(tree: ast.AST, known: Sequence[Quantity], target: Quantity | None) -> Iterator[dict]:
    """Ways to change every typed number in the tree, likeliest first.

    No number is read as the `target`, which is what the whole sum is to be compared with.
    With no target, only the readings that give the most steps a meaning are kept.
    """
    usable = [each for each in known if not (target and _stands_for(each, target))]
    reader = _Reader(usable, [*known, target] if target else known)
    pieces = [*reader.pieces(tree)]
    if not target:
        pieces = [[each for each in piece if each.score > piece[0].score - 0.5] for piece in pieces]
    for picks in _best_first([len(piece) for piece in pieces]):
        yield dict(
            pair for i, piece in zip(picks, pieces, strict=True) for pair in piece[i].numbers
        )


def _stands_for(quantity: Quantity, target: Quantity) -> bool:
    """The target, or a fixed multiple of it that the solution has no use for, as a variance is of
    Sxx. Any sum that has a number of that size in it could be read as the target."""
    if quantity.matches(target.values):
        return True
    if quantity.is_in_solution or {v.size for v in (*quantity.values, *target.values)} != {1}:
        return False
    return same(quantity.values[0] * target.values[1], quantity.values[1] * target.values[0], EXACT)


class _Reader:
    def __init__(self, usable: Sequence[Quantity], meaningful: Sequence[Quantity]) -> None:
        self.of_numbers, self.of_steps = _meanings(usable), _meanings(meaningful)
        self.columns = [each.values for each in usable if each.values[0].size > 1]
        given = [each.values for each in usable if each.is_given and each.values[0].size > 1]
        if len({values[0].size for values in given}) == 1:  # points may be typed row by row
            self.columns += [*np.transpose(given, (2, 1, 0))]

    def pieces(self, node: ast.AST) -> Iterator[list[Reading]]:
        """The readings of each list of numbers, and of each stretch of pure arithmetic."""
        found = self._of_list(node) or self._of_arithmetic(node)[1]
        if found:
            yield found
            return
        for child in ast.iter_child_nodes(node):
            yield from self.pieces(child)

    def _of_list(self, node: ast.AST) -> list[Reading]:
        if not isinstance(node, ast.List | ast.Tuple):
            return []
        items: list[Any] = [vars(e)["operand"] if _is_negated(e) else e for e in node.elts]
        if not (items and all(map(is_typed_number, items))):
            return []
        signs = np.array([-1 if _is_negated(item) else 1 for item in node.elts])
        typed = signs * np.array([item.value for item in items])
        found = []
        for (original, changed), sign in product(self.columns, (1, -1)):
            if same(sign * typed, original, EXACT):
                numbers = zip(items, (sign * signs * changed).tolist(), strict=True)
                found.append(Reading(0, tuple(numbers)))
        return found

    def _of_arithmetic(self, node: Any) -> tuple[float, list[Reading]]:
        """Its value as typed, and its readings. There are none unless it is all typed numbers."""
        if is_typed_number(node):
            return node.value, self._of_number(node)
        if _is_negated(node):
            typed, inner = self._of_arithmetic(node.operand)
            return -typed, [Reading(-each.value, each.numbers, each.score) for each in inner]
        if not (isinstance(node, ast.BinOp) and type(node.op) in OPERATORS):
            return 0, []
        (a, lefts), (b, rights) = self._of_arithmetic(node.left), self._of_arithmetic(node.right)
        typed, found = _applied(node.op, a, b), dict[float, Reading]()
        for left, right in product(lefts, rights):
            value = _applied(node.op, left.value, right.value)
            score = left.score + right.score
            if abs(value) not in (abs(left.value), abs(right.value)):  # times 1 is no new step
                score += self._score(typed, value)
            if np.isfinite(value) and score > getattr(found.get(_rounded(value)), "score", -1):
                found[_rounded(value)] = Reading(value, left.numbers + right.numbers, score)
        return typed, heapq.nlargest(MOST_KEPT, found.values(), key=lambda each: each.score)

    def _of_number(self, node: Any) -> list[Reading]:
        values = [*self.of_numbers.get(_rounded(node.value), [])]
        found = [
            Reading(value, ((node, value),), 0.1 / rank) for rank, value in enumerate(values, 1)
        ]
        as_typed = Reading(node.value, ((node, node.value),))
        parent = vars(node).get("parent")
        is_in_a_sum = isinstance(getattr(parent, "op", None), ast.Add | ast.Sub)
        if isinstance(getattr(parent, "op", None), ast.Pow) and node is parent.right:
            return [Reading(node.value, as_typed.numbers, 0.2), *found]
        if found and is_in_a_sum and node.value not in (0, 1):  # formulas add no other constant
            return found
        return [*found, as_typed]

    def _score(self, typed: float, changed: float) -> int:
        sign = -1 if typed < 0 else 1
        meanings = self.of_steps.get(_rounded(abs(typed)), [])
        return 1 if _rounded(sign * changed) in map(_rounded, meanings) else 0


def _meanings(known: Sequence[Quantity]) -> Meanings:
    """The question's own numbers come first. A minus sign is typed apart from its number."""
    found: dict[float, dict[float, float]] = {}
    for quantity in sorted(known, key=lambda each: (not each.is_given, not each.is_in_solution)):
        original, changed = quantity.values
        for before, after in zip(original.tolist(), changed.tolist(), strict=False):
            signs = (1, -1) if _rounded(before) == 0 else (np.sign(before),)
            for sign in signs:
                found.setdefault(_rounded(abs(before)), {})[_rounded(sign * after)] = sign * after
    return {size: [*values.values()] for size, values in found.items()}


def _best_first(sizes: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """One pick from each of some ranked lists, in order of the sum of their ranks."""
    waiting = [(0, (0,) * len(sizes), 0)]
    while waiting:
        total, picks, last = heapq.heappop(waiting)
        yield picks
        for i in range(last, len(sizes)):
            if picks[i] + 1 < sizes[i]:
                heapq.heappush(waiting, (total + 1, (*picks[:i], picks[i] + 1, *picks[i + 1 :]), i))


def _is_negated(node: Any) -> bool:
    return isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)


def _applied(op: ast.operator, left: float, right: float) -> float:
    try:
        return float(OPERATORS[type(op)](float(left), float(right)))
    except (ArithmeticError, TypeError):  # the root of a negative number is complex
        return np.nan


def _rounded(value: float) -> float:
    return float(f"{value:.9g}") if abs(value) > 1e-11 else 0.0
