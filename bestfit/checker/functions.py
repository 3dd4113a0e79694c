"""Judge a function or a class."""

import inspect
from typing import Any

from .answer_key import key_of
from .define import Exercise
from .diagnosis.attempt import Attempt
from .diagnosis.methods import diagnose
from .finding import Finding
from .runner import Run, run
from .working.program import program_of_code


def judge_code(exercise: Exercise, answer: Any) -> tuple[Finding | None, str]:
    """What is wrong with the answer, if anything, and what it printed on the case that shows it."""
    if found := not_as_asked(exercise, answer):
        return found, ""
    runs = runs_of(exercise, answer)
    not_run = [None] * (len(exercise.cases) - len(runs))
    case = key_of(exercise).first_wrong_case([done.numbers for done in runs] + not_run)
    if case is None:
        return _fit_returns_nothing(exercise, answer), runs[0].printed
    attempt = Attempt(exercise, answer, runs, program_of_code(answer), case)
    return diagnose(attempt), runs[case].printed


def runs_of(exercise: Exercise, answer: Any) -> list[Run]:
    """One for each case, as far as the first error."""
    runs = []
    for case in exercise.cases:
        runs.append(run(key_of(exercise).as_function(answer), *case))
        if runs[-1].error:
            break
    return runs


def not_as_asked(exercise: Exercise, answer: Any) -> Finding | None:
    kind = exercise.kind
    if not callable(answer) or (exercise.use and not inspect.isclass(answer)):
        message = f"This exercise asks for a {kind}. Give its name, with no brackets after it."
        return Finding(f"not a {kind}", message, method="not_as_asked")
    pairs = [(answer, exercise.solution)]
    if exercise.use:
        methods = filter(inspect.isfunction, vars(exercise.solution).values())
        pairs = [(getattr(answer, method.__name__, None), method) for method in methods]
    for theirs, ours in pairs:
        if theirs is None:
            message = f"Your class needs a method called `{ours.__name__}`."
            return Finding("missing method", message, method="not_as_asked")
        names = [*inspect.signature(ours).parameters]
        signature = run(inspect.signature, theirs).result
        if signature and run(signature.bind, *names).error:
            message = "Keep the arguments that the exercise lists, in the same order: "
            message += f"`{ours.__name__}({', '.join(names)})`."
            return Finding("wrong arguments", message, method="not_as_asked")
    return None


def _fit_returns_nothing(exercise: Exercise, answer: Any) -> Finding | None:
    """A model's `fit` gives the model back, as scikit-learn's does."""
    if not (exercise.use and hasattr(exercise.solution, "fit")):
        return None
    given = exercise.cases[0][: len(inspect.signature(exercise.solution.fit).parameters) - 1]
    if isinstance(run(lambda *rows: answer().fit(*rows), *given).result, answer):
        return None
    return Finding(
        "no return self",
        "The numbers are right, but `fit` does not return the model, so `.predict` cannot be "
        "written directly after it. End `fit` with `return self`.",
        method="not_as_asked",
    )
