"""A learner's function inside an explorer, where it is called for every frame."""

import ast
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from bestfit.shell import how_to_run_an_answer
from helpers.inputs import LARGEST, Array

from .diagnosis.attempt import Attempt
from .diagnosis.form import NOT_FINITE, describe_count, describe_non_number
from .diagnosis.methods import diagnose
from .errors.explain import explain
from .finding import BLANK, Finding
from .functions import judge_code, not_as_asked, runs_of
from .lookup import find
from .runner import FOR_A_CALL, run
from .step_limit import Limit, Stopped
from .working.program import program_of_code

SUBJECT = "Your function returns"


class LearnerFunction:
    """Calling it gives `size` finite numbers, or a ValueError that says why not."""

    def __init__(
        self, function: Callable[..., Any], exercise: str, any_result: bool = False
    ) -> None:
        """With `any_result`, it is called as that exercise's answer is, but may differ from it."""
        self.function, self.exercise, self.any_result = function, find(exercise), any_result
        self.endless, self.printed, self.is_first = "", "", True
        self._limit: Limit | None = FOR_A_CALL

    @cached_property
    def diagnosis(self) -> str:
        """What `check` would say is wrong with it, if anything."""
        found = self._form() if self.any_result else judge_code(self.exercise, self.function)[0]
        if found is BLANK:
            return f"Your function is not written yet. Write it. Then {how_to_run_an_answer()}."
        if not found:
            return ""
        message = (
            found.message if found.cause else f"{found.message} {found.facts}"
        )  # room is short
        return " ".join(message.split())

    def _form(self) -> Finding | None:
        """Only what keeps it from giving numbers."""
        if found := not_as_asked(self.exercise, self.function):
            return found
        runs = runs_of(self.exercise, self.function)
        if runs[-1].numbers is not None:
            return None
        program = program_of_code(self.function)
        return diagnose(Attempt(self.exercise, self.function, runs, program, len(runs) - 1))

    @cached_property
    def _may_never_end(self) -> bool:
        program = program_of_code(self.function)
        return not program or any(isinstance(n, ast.While) for n in ast.walk(program.tree))

    def __call__(self, size: int, *arguments: Any) -> Array:
        if self.endless:  # or every frame would wait for it again
            raise ValueError(self.endless)
        done = run(self.function, *arguments, limit=self._limit)
        if self.is_first:
            self.printed, self.is_first = done.printed, False
        if isinstance(done.error, Stopped):
            self.endless = explain(done.error).message
            raise ValueError(self.endless)
        if done.error:
            raise ValueError(self.diagnosis or explain(done.error).message)
        if fault := describe_non_number(done, SUBJECT) or describe_count(done, size, (), SUBJECT):
            raise ValueError(self.diagnosis or fault.message)
        numbers = np.asarray(done.numbers)
        if not np.isfinite(numbers).all():
            raise ValueError(f"{SUBJECT} NaN or infinity. {NOT_FINITE}")
        if not self._may_never_end:  # it has ended once, and counting steps would slow each frame
            self._limit = None
        return np.minimum(np.maximum(numbers, -LARGEST), LARGEST)  # quicker than np.clip

    def said(self, verdict: str = "") -> list[str]:
        """Lines for the readout: the verdict, and what it printed on this frame's first call."""
        printed, self.is_first = " ".join(self.printed.split())[:200], True
        return [line for line in (verdict, printed and f"Your function printed: {printed}") if line]
