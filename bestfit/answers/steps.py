"""Exercises that are the steps of one job, so that each builds on the answers before it."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bestfit.checker.finding import has_a_blank

from .plot_reading import remember_figures

Verdict = tuple[Any, ...]


@dataclass(frozen=True)
class Step:
    """An exercise's `judge`. If the answer is wrong, it also looks at the step that it needs."""

    number: int
    name: str
    judge: Callable[[Any], Verdict]
    needs: "Step | None" = None

    def __call__(self, answer: Any) -> Verdict:
        remember_figures()  # for the plots of later steps
        verdict = self.judge(answer)
        if verdict[0] or not self.needs:
            return verdict
        if wrong := self.needs.first_wrong():
            advice = (
                f"Step {wrong.number}, `{wrong.name}`, is not right yet, and this step needs "
                "it. Correct that step first, and then run the cells after it again."
            )
            return False, f"{advice}\nAbout this step: {verdict[1]}", "earlier step not right"
        if has_a_blank(self.needs.answer):
            advice = f"Step {self.needs.number}, `{self.needs.name}`, is not finished. Do it first."
            return False, f"{verdict[1]}\n{advice}", *verdict[2:]
        return verdict

    @property
    def answer(self) -> Any:
        """What the notebook holds under this name, or None."""
        return getattr(sys.modules["__main__"], self.name, None)

    def first_wrong(self) -> "Step | None":
        """The earliest of an unbroken run of wrong answers that ends with this step's."""
        if has_a_blank(self.answer) or not hasattr(sys.modules["__main__"], self.name):
            return None
        if self.judge(self.answer)[0]:
            return None
        return (self.needs and self.needs.first_wrong()) or self
