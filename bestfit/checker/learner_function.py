"""A learner's function inside an explorer, where it is called for every frame."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from helpers.inputs import LARGEST, Array

from .diagnosis.errors import explain
from .diagnosis.finding import BLANK
from .diagnosis.of_code import judge_code
from .diagnosis.result_patterns import not_finite, wrong_kind
from .lookup import find
from .runner import run
from .time_limit import TimeLimitExceeded


class LearnerFunction:
    """Calling it gives `size` finite numbers, or a ValueError that says why not."""

    def __init__(
        self, function: Callable[..., Any], exercise: str, any_result: bool = False
    ) -> None:
        """With `any_result`, it is called as that exercise's answer is, but may differ from it."""
        self.function, self.exercise, self.any_result = function, find(exercise), any_result
        self.endless, self.printed, self.is_first = "", "", True

    @cached_property
    def diagnosis(self) -> str:
        """What `check` would say is wrong with it, if anything."""
        found, _ = judge_code(self.exercise, self.function, self.any_result)
        if found is BLANK:
            return "Your function is not written yet. Write it, then run this cell."
        return found.message if found else ""

    def __call__(self, size: int, *arguments: Any) -> Array:
        if self.endless:  # or every frame would wait for it again
            raise ValueError(self.endless)
        attempt, subject = run(self.function, *arguments), "Your function returns"
        if self.is_first:
            self.printed, self.is_first = attempt.printed, False
        if attempt.error:
            found = explain(attempt.error)
            if isinstance(attempt.error, TimeLimitExceeded):
                self.endless = found.message
            raise ValueError(self.endless or self.diagnosis or found.message)
        if fault := not_finite(attempt, subject):
            raise ValueError(fault.message)
        if fault := wrong_kind(attempt, size, (), subject):
            raise ValueError(self.diagnosis or fault.message)
        return np.clip(np.asarray(attempt.numbers), -LARGEST, LARGEST)

    def said(self, verdict: str = "") -> list[str]:
        """Lines for the readout: the verdict, and what it printed on this frame's first call."""
        printed, self.is_first = " ".join(self.printed.split())[:200], True
        return [line for line in (verdict, printed and f"Your function printed: {printed}") if line]
