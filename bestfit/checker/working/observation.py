"""A learner's working, observed: what each step gives, and which quantity it is."""

import ast
import operator
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from helpers.inputs import Array

from ..answer_key import key_of
from ..comparison import EXACT, figures_in, same
from ..define import Exercise
from ..runner import Run
from .dataflow import changes
from .program import Program
from .quantities import Quantity, is_by_hand, quantities_of, rows_of
from .replay import Budget, Replay, Steps, numbers_of
from .rewriting import Change, from_template, rewritten
from .safety import is_safe_to_run
from .source import parse
from .typed_numbers import is_typed_number, readings

READINGS_FOR_A_PROOF = 600
READINGS_FOR_STEPS = 60
UNUSUAL = 3  # figures, below which a step of one set of numbers may match a quantity by chance


class Working:
    def __init__(self, exercise: Exercise, program: Program) -> None:
        self.exercise, self.program, self.budget = exercise, program, Budget()
        use = exercise.use or (operator.call if exercise.cases else None)
        self.replay = Replay(program, use, self.budget)
        self.cases = exercise.cases or [()]
        watch = self.replay.watcher({})
        seen = [watch(case) for case in self.cases]
        self.runs = [done for done, _ in seen]
        self.steps: list[Steps] = [steps for _, steps in seen]  # for each case
        # An edit that makes a loop much longer is of no interest.
        self.replay.most_steps = 5_000 + 3 * max(done.steps for done in self.runs)

    @classmethod
    def of(cls, exercise: Exercise, program: Program, real: Sequence[Run]) -> "Working | None":
        """None unless a copy does what the real thing did, and so is the whole story."""
        if not is_safe_to_run(program):
            return None
        working, key = cls(exercise, program), key_of(exercise)
        for copy, original in zip(working.runs, real, strict=False):
            is_alike = repr(copy.numbers) == repr(original.numbers)
            is_alike = is_alike or key.agree([copy.numbers], [original.numbers], EXACT)
            if not is_alike or type(copy.error) is not type(original.error):
                return None
        return working

    def values(self, node: Any) -> list[Array | None]:
        return [steps.get(node) for steps in self.steps]

    def is_step(self, node: Any, quantity: Quantity) -> bool:
        """Whether the two agree on every set of numbers."""
        values = self.values(node)
        if self.exercise.cases:
            return quantity.matches(values)
        if not same(values[0], quantity.values[0], EXACT, dust=1e-11):
            return False
        if not is_by_hand(self.exercise) or figures_in(values[0]) > 2 * UNUSUAL:
            return quantity.values[0].size > 2 or figures_in(values[0]) >= UNUSUAL
        return any(self._is_worked_out(node, quantity, *each) for each in self._changed_steps)

    def _is_worked_out(self, node: Any, quantity: Quantity, typed: dict, steps: Steps) -> bool:
        """A typed number can be read as anything of its size, so it proves nothing by itself."""
        wanted = quantity.values[1]
        if same(wanted, quantity.values[0], EXACT):  # any sum that makes 4 would be "the 4 rows"
            return False
        is_typed = wanted.size == 1 and np.isclose(np.abs([*typed.values()]), abs(wanted)).any()
        return not is_typed and same(steps.get(node), wanted, EXACT)

    @cached_property
    def _changed_steps(self) -> list[tuple[dict, Steps]]:
        known = [each for each in quantities_of(self.exercise) if each.is_in_solution]
        nodes = _typed_numbers(self.replay.tree)
        watch = self.replay.watcher(_from_a_list(nodes))
        found = islice(readings(self.replay.tree, known, None), READINGS_FOR_STEPS)
        return [
            (typed, watch(_typed=[typed[node] for node in nodes], **self._changed_names)[1])
            for typed in found
        ]

    @cached_property
    def _changed_names(self) -> dict[str, Any]:
        """The notebook's variables that hold the question's own numbers, with those changed."""
        given = [each for each in quantities_of(self.exercise) if each.is_given]
        names = {}
        for name, value in self.replay.outside.items():
            is_numbers = isinstance(value, float | int | np.ndarray) or hasattr(value, "to_numpy")
            for original, changed in (each.values for each in given if is_numbers):
                if same(numbers_of(value), original, EXACT):
                    names[name] = value * 0 + np.reshape(changed, np.shape(value))
        return names

    @cached_property
    def meanings(self) -> dict[Any, Quantity]:
        """The quantity that each step is, where it is one."""
        known = quantities_of(self.exercise)
        if is_by_hand(self.exercise):
            known = sorted([*known, *rows_of(known)], key=lambda each: not each.is_in_solution)
        found = {}
        for node in self.steps[-1]:
            if not isinstance(node, ast.Constant):
                meaning = next((each for each in known if self.is_step(node, each)), None)
                if meaning:
                    found[node] = meaning
        return found

    def leading_to(self, ends: Sequence[Any]) -> set[Any]:
        """The pieces of code that these steps are worked out from, and not the steps themselves."""
        statements = [n for n in self.program.nodes if isinstance(n, ast.Assign | ast.AugAssign)]
        found, waiting = set(), [*ends]
        while waiting:
            node = waiting.pop()
            sources = [*ast.iter_child_nodes(node)]
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                sources = [s.value for s in statements if _sets(s, node)]
            waiting += [source for source in sources if source not in found]
            found.update(sources)
        return found

    def agrees_by_hand(self, edit: Mapping[Any, Change], target: Quantity, **extra: Any) -> bool:
        """Whether the edited sum is still the target when the question's numbers change."""
        return self.reading_as(target, edit, **extra) is not None

    def reading_as(self, target: Quantity, edit: Mapping[Any, Change], **extra: Any) -> dict | None:
        """What each typed number becomes, in the likeliest reading that gives the target."""
        tree = parse(ast.unparse(rewritten(self.replay.tree, edit)))
        assert tree is not None
        replay = Replay(Program(tree.body, self.program.names), None, self.budget)
        replay.most_steps = self.replay.most_steps
        nodes = _typed_numbers(tree)
        code = replay.compile(_from_a_list(nodes))
        found = readings(tree, quantities_of(self.exercise), target)
        extra |= self._changed_names
        for typed in self._while_affordable(islice(found, READINGS_FOR_A_PROOF)):
            done = replay.run(code, _typed=[typed[node] for node in nodes], **extra)
            if same(done.numbers, target.values[1], EXACT, dust=1e-13):
                return typed
        return None

    def _while_affordable(self, tries: Iterator[Any]) -> Iterator[Any]:
        """One proof may not spend the whole of a reply's budget."""
        floor = self.budget.steps * 4 // 5
        for each in tries:
            if self.budget.steps <= floor:
                return
            yield each


def _sets(statement: Any, name: ast.Name) -> bool:
    return name.id in changes(statement) and statement.lineno <= getattr(name, "lineno", 0)


def _typed_numbers(tree: ast.AST) -> list[Any]:
    return [node for node in ast.walk(tree) if is_typed_number(node)]


def _from_a_list(nodes: Sequence[Any]) -> dict[Any, Change]:
    return {node: from_template(f"_typed[{index}]") for index, node in enumerate(nodes)}
