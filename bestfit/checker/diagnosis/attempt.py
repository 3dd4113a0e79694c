"""A wrong answer, with all that the methods may look at."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from helpers.inputs import Array

from ..answer_key import AnswerKey, key_of
from ..define import Exercise
from ..runner import Run
from ..step_limit import Stopped
from ..working.dataflow import inherited
from ..working.fitted_models import Models
from ..working.observation import Working
from ..working.program import Program

WORKED_OUT = (ast.BinOp, ast.Call, ast.Attribute, ast.Subscript)


@dataclass
class Attempt:
    exercise: Exercise
    answer: Any
    runs: Sequence[Run]  # one for each case, as far as the first error; a value has one
    program: Program | None  # None if its source cannot be found
    case: int = 0  # the first on which it is wrong
    has_rival_repairs: bool = False  # unlike edits would each make it right, so none is named

    @property
    def key(self) -> AnswerKey:
        return key_of(self.exercise)

    @property
    def run(self) -> Run:
        return self.runs[self.case]

    @property
    def results(self) -> list[Array | None]:
        """For each case. After an error there are none."""
        missing = len(self.key.right) - len(self.runs)
        return [each.numbers for each in self.runs] + [None] * missing

    @property
    def subject(self) -> str:
        """How a sentence about the result begins."""
        openings = {"class": "Your class gives", "function": "Your function returns"}
        return openings.get(self.exercise.kind, "Your answer is")

    @cached_property
    def nodes(self) -> list[Any]:
        return self.program.nodes if self.program else []

    @cached_property
    def is_bare(self) -> bool:
        """True of numbers that come with no working."""
        if self.exercise.cases:
            return False
        if not self.program:
            return True
        is_worked_out = any(isinstance(node, WORKED_OUT) for node in self.nodes)
        return not (is_worked_out or inherited(self.program.body))

    @cached_property
    def working(self) -> Working | None:
        if self.is_bare or not self.program or isinstance(self.run.error, Stopped):
            return None
        return Working.of(self.exercise, self.program, self.runs)

    @cached_property
    def models(self) -> Models | None:
        """For a value that is worked out from a fitted model."""
        if self.exercise.cases or not self.working:
            return None
        return Models.of(self.exercise, self.working.program)
