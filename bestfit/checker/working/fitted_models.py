"""Find the fitted models in a calculation and in the solution, and read what they were given."""

import operator
import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from helpers.inputs import Array

from ..define import Exercise
from .program import Program
from .quantities import solution_program
from .replay import Budget, Replay
from .rewriting import from_template

USUAL, ROBUST, CLUSTERED = "the usual", "robust", "clustered"  # kinds of standard error


@dataclass(frozen=True)
class Models:
    program: Program
    steps: list[tuple[Any, Any]]  # each step of the learner's that gives a model, and that model
    solutions: Any  # the solution's one model

    @classmethod
    def of(cls, exercise: Exercise, program: Program) -> "Models | None":
        """None unless both have one. The program must be safe to run."""
        steps = Replay(program, None, Budget()).steps_giving(_is_a_model)
        solution = solution_program(exercise) if steps else None
        if not solution:
            return None
        wanted = _distinct(Replay(solution, operator.call, Budget()).steps_giving(_is_a_model))
        return cls(program, steps, wanted[0]) if len(wanted) == 1 else None

    @property
    def own(self) -> list[Any]:
        return _distinct(self.steps)

    @property
    def are_two_results(self) -> bool:
        """Whether each has exactly one, from statsmodels."""
        return len(self.own) == 1 and is_a_result(self.own[0]) and is_a_result(self.solutions)

    def answer_with_the_solutions(self) -> Array | None:
        """What the learner's calculation gives, with the solution's model in place of theirs."""
        replay = Replay(self.program, None, Budget())
        code = replay.compile({node: from_template("_model()") for node, _ in self.steps})
        return replay.run(code, _model=lambda: self.solutions).numbers


def _distinct(steps: list[tuple[Any, Any]]) -> list[Any]:
    return [*{id(model): model for _, model in steps}.values()]


def _is_a_model(value: Any) -> bool:
    return is_a_result(value) or (_is_from("sklearn", value) and hasattr(value, "coef_"))


def is_a_result(value: Any) -> bool:
    """True of what statsmodels' `fit` gives."""
    return _is_from("statsmodels", value) and hasattr(value, "cov_type")


def _is_from(package: str, value: Any) -> bool:
    return type(value).__module__.startswith(f"{package}.")


def inputs_of(model: Any) -> list[str]:
    """Empty if its columns had no names. `C(kind)[T.b]` is `kind`, and `b:a` is `a:b`."""
    if not is_a_result(model):
        return [*getattr(model, "feature_names_in_", [])]
    if not formula_of(model):
        return []
    names = [re.sub(r"C\((\w+)[^:]*\)|\[.*?\]", r"\1", name) for name in model.model.exog_names]
    terms = [":".join(sorted(name.split(":"))) for name in names if name != "Intercept"]
    return [*dict.fromkeys(terms)]


def formula_of(result: Any) -> str:
    formula = getattr(result.model, "formula", "")
    return formula if isinstance(formula, str) else ""


def columns_of(result: Any) -> dict[str, Array]:
    model = result.model
    return {model.endog_names: model.endog} | dict(zip(model.exog_names, model.exog.T, strict=True))


def errors_of(result: Any) -> str:
    """Its kind of standard error. HC0 to HC3 count as one kind."""
    if result.cov_type.upper().startswith("HC"):
        return ROBUST
    return {"nonrobust": USUAL, "cluster": CLUSTERED}.get(result.cov_type, result.cov_type)


def groups_of(result: Any) -> Array:
    """Each row's cluster, numbered from 0 in the order that they first appear."""
    import pandas as pd

    return pd.factorize(np.ravel(result.cov_kwds["groups"]))[0]
