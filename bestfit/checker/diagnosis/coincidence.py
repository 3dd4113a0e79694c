"""Tell a cause from a coincidence, for an answer that is arithmetic on the question's numbers.

Many wrong sums give 2. But if the learner's sum and a method still agree when the question's
numbers are changed in both, they are the same method.
"""

import ast
from collections.abc import Sequence
from itertools import islice, product
from typing import Any

from ..comparison import EXACT, same
from ..define import Method
from ..runner import run
from .edit_runner import EditRunner
from .edits import Edit, applied
from .program import Program


def is_method(runner: EditRunner, method: Method, edits: Sequence[Edit] = ()) -> bool:
    """Whether the learner's code, with these edits, is the method written out in numbers."""
    numbers = list(runner.exercise.numbers.values())
    factors = [
        1 + 0.07 * (i + 2) ** 0.5 if isinstance(n, int | float) else 0
        for i, n in enumerate(numbers)
    ]
    wanted = run(
        method, *(n * f if f else n for n, f in zip(numbers, factors, strict=True))
    ).numbers
    if wanted is None or same(wanted, run(method, *numbers).numbers, EXACT):
        return False
    tree = ast.parse(ast.unparse(applied(runner.program.tree, edits)))
    changed = EditRunner(runner.exercise, Program(tree.body, {}), runner.fresh, runner.deadline)
    typed: list[Any] = [
        n for n in ast.walk(tree) if isinstance(n, ast.Constant) and type(n.value) in (int, float)
    ]
    # A typed 2 may be the question's 2, or the 2 of a square.
    readings = [
        [
            *(
                node.value * f
                for n, f in zip(numbers, factors, strict=True)
                if f and abs(n) == node.value
            ),
            node.value,
        ]
        for node in typed
    ]
    for reading in islice(product(*readings), 64):
        for node, value in zip(typed, reading, strict=True):
            node.value = value
        if same(next(changed.runs()).numbers, wanted, EXACT):
            return True
    return False
