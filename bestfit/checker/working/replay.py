"""Run copies of a program, on copies of its data, and see the value of each step."""

import ast
import builtins
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import CodeType, ModuleType
from typing import Any

import numpy as np

from helpers.inputs import Array

from ..runner import Run, as_numbers, copied, run
from ..step_limit import Limit
from .program import ANSWER, Program
from .rewriting import Change, bounded, call, compiled
from .safety import LARGEST, SILENCED, cells_in

STEPS_FOR_A_REPLY = 450_000  # about a second
STEPS_TO_COMPILE = 20  # for each node, so that the budget covers that work too
STEPS_TO_START = 120  # for each run
MOST_TURNS = 400  # values kept of a step inside a loop
STEPS = (ast.BinOp, ast.UnaryOp, ast.Call, ast.Attribute, ast.Subscript, ast.Name, ast.Constant)
STEPS += (ast.List, ast.Tuple, ast.ListComp, ast.Compare)  # type: ignore[assignment]

Steps = dict[Any, Array]  # each node's numbers; in a loop, those of all its turns


@dataclass
class Budget:
    """The steps that one reply may still spend."""

    steps: int = STEPS_FOR_A_REPLY

    @property
    def is_spent(self) -> bool:
        return self.steps <= 0


class Replay:
    """`use(answer, *case)` gives the result of a function or a class. A value has no `use`."""

    def __init__(self, program: Program, use: Callable[..., Any] | None, budget: Budget) -> None:
        self.program, self.use, self.budget = program, use, budget
        self.tree, self.outside = program.tree, program.outside
        self.most_steps = budget.steps  # for one run
        self._size = len([*ast.walk(self.tree)])

    def compile(self, changes: Mapping[Any, Change]) -> CodeType:
        self.budget.steps -= STEPS_TO_COMPILE * self._size
        return compiled(self.tree, changes)

    def run(self, code: CodeType, case: Sequence[Any] = (), **extra: Any) -> Run:
        """`extra` holds names for the changes to use, or to stand in for the notebook's."""
        if self.budget.is_spent:
            return Run(error=TimeoutError())

        def answer(*arguments: Any) -> Any:
            names = {name: _own_copy(value) for name, value in (self.outside | extra).items()}
            names |= dict.fromkeys(SILENCED, _say_nothing)
            names |= {"__builtins__": builtins, "_np": np, "_bounded": bounded}
            names["__name__"] = "__main__"
            exec(code, names)
            return self.use(names[ANSWER], *arguments) if self.use else names[ANSWER]

        done = run(answer, *case, limit=Limit(min(self.most_steps, self.budget.steps), seconds=2))
        self.budget.steps -= done.steps + STEPS_TO_START
        return done

    def watcher(self, changes: Mapping[Any, Change]) -> Callable[..., tuple[Run, Steps]]:
        """Like `run`, for a copy with these changes, but it also gives each step's numbers."""
        nodes = [node for node in self.program.nodes if is_step(node)]
        noting = {node: _noted(i, node, changes.get(node)) for i, node in enumerate(nodes)}
        code = self.compile({**changes, **noting})

        def watch(case: Sequence[Any] = (), **extra: Any) -> tuple[Run, Steps]:
            turns: dict[int, list[Array | None]] = {}

            def note(index: int, value: Any) -> Any:
                seen = turns.setdefault(index, [])
                if len(seen) < MOST_TURNS:
                    seen.append(numbers_of(value))
                return value

            done = self.run(code, case, _note=note, **extra)
            joined = {nodes[index]: _joined(seen) for index, seen in turns.items()}
            return done, {node: joined[node] for node in nodes if joined.get(node) is not None}

        return watch

    def steps_giving(self, is_wanted: Callable[[Any], bool]) -> list[tuple[Any, Any]]:
        """Run a copy, and give each step whose value is wanted, with that value, in order."""
        nodes = [node for node in self.program.nodes if is_step(node)]
        found = []

        def note(index: int, value: Any) -> Any:
            if is_wanted(value):
                found.append((nodes[index], value))
            return value

        code = self.compile({node: _noted(i, node, None) for i, node in enumerate(nodes)})
        return [] if self.run(code, _note=note).error else found


def is_step(node: Any) -> bool:
    """True of an expression that gives a value, and is not the function in a call."""
    if not isinstance(node, STEPS) or not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        return False
    parent = vars(node).get("parent")
    if isinstance(parent, ast.Subscript) and node is parent.slice and isinstance(node, ast.Tuple):
        return False  # it may hold slices, which cannot stand alone
    return getattr(parent, "func", None) is not node


def numbers_of(value: Any) -> Array | None:
    """The numbers that a step holds. For a fitted line, those are its slopes and intercept."""
    if type(value) in (int, float) and abs(value) < 1e300:
        return np.array([value], float)
    if callable(value) or isinstance(value, str | ModuleType) or cells_in(value) > LARGEST:
        return None
    for slopes, intercept in (("slopes", "intercept"), ("coef_", "intercept_")):
        if not hasattr(value, "shape") and hasattr(value, slopes) and hasattr(value, intercept):
            return np.append(getattr(value, slopes), getattr(value, intercept))
    if hasattr(value, "select_dtypes"):
        value = value.select_dtypes(["number", "bool"])
    numbers = as_numbers(value)
    if numbers is None or numbers.size == 1:
        return numbers
    return np.where(np.isnan(numbers), 0, numbers)  # so that a column with gaps equals itself


def _joined(turns: list[Any]) -> Any:
    """A step that is the same in every turn of a loop has that one value."""
    if not turns or any(turn is None for turn in turns):
        return None
    if all(np.array_equal(turn, turns[0]) for turn in turns[1:]):
        return turns[0]
    return np.concatenate(turns) if sum(turn.size for turn in turns) <= LARGEST else None


def _noted(index: int, node: Any, change: Change | None) -> Change:
    return lambda copy: call("_note", ast.Constant(index), change(copy) if change else copy(node))


def _own_copy(value: Any) -> Any:
    return value if callable(value) or isinstance(value, ModuleType) else copied(value)


def _say_nothing(*_: Any, **__: Any) -> None:
    """Stands in for `print`."""
