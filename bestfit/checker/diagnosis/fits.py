"""Compare a learner's fitted model with the solution's: its inputs, rows and standard errors."""

import ast
from collections.abc import Iterator
from typing import Any

import numpy as np

from helpers.formatting import count, listed

from ..finding import Finding
from ..working.fitted_models import (
    CLUSTERED,
    Models,
    columns_of,
    errors_of,
    formula_of,
    groups_of,
    inputs_of,
)
from .attempt import Attempt

Difference = tuple[str, str]  # a short label, and a sentence

# What the parts of a statsmodels result hold.
PARTS = {
    "params": "the intercept and the slopes",
    "bse": "the standard errors",
    "tvalues": "the t of each coefficient",
    "pvalues": "the p-value of each coefficient",
    "f_pvalue": "the p-value of one test of all the inputs together",
    "fvalue": "the F of one test of all the inputs together",
    "rsquared": "the R² of the whole model",
    "resid": "the residuals",
    "fittedvalues": "the predictions for the rows that it was fitted to",
}


def another_model(attempt: Attempt) -> Finding | None:
    """With the solution's statsmodels fit in place of the learner's, the answer is right."""
    models = attempt.models
    if not (models and models.are_two_results):
        return None
    found = [*_differences(models.own[0], models.solutions)]
    if not (found and attempt.key.accepts_value(models.answer_with_the_solutions())):
        return None
    opening = "The steps after your fit are right, but the fit is not."
    if len(found) == 1:
        return Finding(found[0][0], f"{opening} {found[0][1]}")
    each = "".join(f"\n({number}) {words}" for number, (_, words) in enumerate(found, 1))
    return Finding("another model", f"{opening} Check each of these differences.{each}")


def facts_about_models(attempt: Attempt) -> str:
    """A model that differs from the solution's is not blamed: it may belong to a right method."""
    models = attempt.models
    if not models:
        return ""
    if not models.are_two_results:
        return _other_inputs(models)
    result = models.own[0]
    if not formula_of(result):
        return ""
    described = (
        f"Your fit has the formula `{formula_of(result)}`, {int(result.nobs):,} rows and "
        f"{errors_of(result)} standard errors."
    )
    if any(_differences(result, models.solutions)) or not _is_alike(result, models.solutions):
        comparison = "Is that the model that the question describes?"
    else:
        comparison = "So does the solution's. Look at what you take from the fit."
    return " ".join([described, comparison, *dict.fromkeys(_parts_taken(models))])


def _is_alike(own: Any, wanted: Any) -> bool:
    """Fits may differ in a way that is not read here, such as their weights."""
    first, second = (np.sort(np.append(fit.params, fit.bse)) for fit in (own, wanted))
    return first.shape == second.shape and np.allclose(first, second)


def _other_inputs(models: Models) -> str:
    inputs, wanted = inputs_of(models.own[-1]), inputs_of(models.solutions)
    if not (inputs and wanted) or any({*inputs_of(each)} == {*wanted} for each in models.own):
        return ""
    subject = "Your model has"
    if len(models.own) > 1:
        subject = f"Your calculation uses {len(models.own)} separate models. The last has"
    return (
        f"{subject} {count(len(inputs), 'input')}: {_quoted(inputs)}. "
        "Which inputs does the question ask for?"
    )


def _parts_taken(models: Models) -> Iterator[str]:
    for node, _ in models.steps:
        match vars(node).get("parent"):
            case ast.Attribute(attr=name) if name in PARTS:
                yield f"`{name}` holds {PARTS[name]}."
            case ast.Attribute(attr="predict" | "get_prediction" as name) as method:
                call = vars(method)["parent"]
                if isinstance(call, ast.Call) and not (call.args or call.keywords):
                    yield (
                        f"`{name}()` has nothing in its brackets, so it predicts for the rows "
                        "that the model was fitted to, and not for a new row."
                    )


def _differences(own: Any, wanted: Any) -> Iterator[Difference]:
    if formula_of(own) and formula_of(wanted):
        yield from _in_the_formula(own, wanted)
    if own.nobs != wanted.nobs:
        words = f"It uses {int(own.nobs):,} rows, and the solution's uses {int(wanted.nobs):,}."
        yield "other rows", words
    else:
        yield from _in_the_values(own, wanted)
    if errors_of(own) != errors_of(wanted):
        words = f"It has {errors_of(own)} standard errors, and the solution's has "
        yield "other standard errors", f"{words}{errors_of(wanted)} ones."


def _in_the_formula(own: Any, wanted: Any) -> Iterator[Difference]:
    y, wanted_y = own.model.endog_names, wanted.model.endog_names
    if y != wanted_y:
        yield "another y", f"It predicts `{y}`, and the question is about `{wanted_y}`."
    inputs, needed = inputs_of(own), inputs_of(wanted)
    if missing := [name for name in needed if name not in inputs]:
        yield "input left out", f"Its inputs do not include {_quoted(missing, 'or')}."
    if extra := [name for name in inputs if name not in needed]:
        words = f"Its inputs include {_quoted(extra)}, which this model should not have."
        if "*" in formula_of(own) and any(":" in name for name in extra):
            words += " In a formula, `a * b` gives both inputs and also their interaction, `a:b`."
        yield "extra input", words
    if wanted.model.k_constant and not own.model.k_constant:
        yield "no intercept", "It has no intercept."


def _in_the_values(own: Any, wanted: Any) -> Iterator[Difference]:
    """For fits to the same number of rows, which may be in another order."""
    columns, needed = columns_of(own), columns_of(wanted)
    shared = [name for name in columns if name in needed]
    changed = [n for n in shared if not np.allclose(np.sort(columns[n]), np.sort(needed[n]))]
    if changed:
        yield "other values", f"Its values of {_quoted(changed)} are not those in the data."
    if errors_of(own) == errors_of(wanted) == CLUSTERED:
        sizes, wanted_sizes = (sorted(np.bincount(groups_of(each))) for each in (own, wanted))
        if sizes != wanted_sizes:
            words = f"Its `groups` put the rows into {len(sizes):,} clusters, which are not the "
            yield "other clusters", f"{words}right ones. Which column says which rows are linked?"


def _quoted(names: list[str], last: str = "and") -> str:
    return listed([f"`{name}`" for name in names], last)
