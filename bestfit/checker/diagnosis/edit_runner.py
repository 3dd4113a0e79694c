"""Run edited copies of a program on an exercise's cases."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ..define import Exercise
from ..runner import Run, run
from .edits import Edit, applied
from .program import ANSWER, Program
from .sandbox import compiled, copied, sandbox
from .solution_steps import steps_of

SECONDS = 1.0  # of computing, for one search


@dataclass
class EditRunner:
    """Runs edited copies of one program on an exercise's cases."""

    exercise: Exercise
    program: Program
    fresh: Callable[[], dict[str, Any]]
    deadline: float
    allowed: float = 0.3  # seconds for one run

    @classmethod
    def of(cls, exercise: Exercise, program: Program | None) -> "EditRunner | None":
        fresh = program and sandbox(program.tree, program.names)
        return cls(exercise, program, fresh, time.thread_time() + SECONDS) if fresh else None  # type: ignore[arg-type]

    def runs(self, edits: Sequence[Edit] = ()) -> Iterator[Run]:
        """One for each case, made only when it is asked for. The last case is the most telling."""
        tree = applied(self.program.tree, edits)

        def answer(index: int, *case: Any) -> Any:
            space = self.fresh()
            space["_step"] = lambda step: copied(steps_of(self.exercise)[step][index])
            exec(compiled(tree), space)
            if self.exercise.use:
                return self.exercise.use(space[ANSWER], *case)
            return space[ANSWER](*case) if self.exercise.cases else space[ANSWER]

        for index, case in reversed([*enumerate(self.exercise.cases or [()])]):
            yield run(answer, index, *case, time_limit=lambda _: self.allowed)

    def repeats(self, seen: Sequence[Run]) -> bool:
        """Whether the copy does what the real thing did. If not, it is not the whole story."""
        began = time.thread_time()
        alike = all(
            type(a.error) is type(b.error) and repr(a.numbers) == repr(b.numbers)
            for a, b in zip(self.runs(), reversed(seen), strict=True)
        )
        self.allowed = 0.03 + 3 * (time.thread_time() - began) / len(seen)
        return alike

    @property
    def late(self) -> bool:
        return time.thread_time() > self.deadline
