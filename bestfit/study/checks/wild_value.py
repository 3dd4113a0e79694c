"""A value of y is far from all that the other rows predict: an outlier."""

import numpy as np

from helpers.formatting import listed, number
from helpers.inputs import Array

from ..model import Model
from .evidence import Evidence
from .finding import RARE, Finding
from .logs import all_logs
from .unticking import leave_out, named_rows

MOST_WILD = 3
UNUSUAL_INPUTS = 0.5  # a leverage
STANDS_APART = 2  # times the next largest miss. The tail of a fan has no such gap


def _misses_without(model: Model, rows: Array) -> tuple[Array, Array] | None:
    """Every row's miss when these rows are left out of the fit; and their own, studentised."""
    data, residuals = model.fit.data, model.fit.residuals
    hat = 1 / len(residuals) + data.dx @ (data.inverse_root @ (data.dx[rows] @ data.inverse_root).T)
    free = np.eye(len(rows)) - hat[rows]
    if np.linalg.eigvalsh(free)[0] < 1e-6:
        return None
    inverse = np.linalg.inv(free)
    misses = residuals + hat @ (inverse @ residuals[rows])
    return misses, abs(misses[rows]) / np.sqrt(inverse.diagonal())


def wild_rows(model: Model) -> list[int]:
    from scipy.special import stdtrit

    fit = model.fit
    sizes = abs(fit.residuals) / np.sqrt(np.maximum(1 - model.leverage, 1e-6))
    largest = np.argsort(-sizes)[:MOST_WILD]
    for many in range(min(MOST_WILD, max(1, len(sizes) // 20)), 0, -1):
        rows, spare = largest[:many], fit.degrees_of_freedom - many
        if spare < 3 or (without := _misses_without(model, rows)) is None:
            continue
        others = np.delete(without[0], rows)
        limit = -stdtrit(spare, RARE / 2 / len(sizes)) * np.sqrt(others @ others / spare)
        if without[1].min() > max(limit, STANDS_APART * abs(others).max()):
            return sorted(rows.tolist())
    return []


def check(evidence: Evidence) -> Finding | None:
    model = evidence.model
    rows = wild_rows(model)
    if not rows or model.leverage[rows].max() > UNUSUAL_INPUTS:
        return None  # with inputs so unusual, it is told as a row that decides the fit
    if (without := _misses_without(model, np.array(rows))) is None:
        return None
    expected = model.y.to_numpy()[rows] - without[0][rows]
    expected = np.exp(expected) if model.choices.log else expected
    values = listed(number(value, 8) for value in model.table_y.iloc[rows])
    text = (
        f"{'One value is' if len(rows) == 1 else 'A few values are'} far from the rest (an "
        f"outlier): in {named_rows(model, rows)}, “{model.choices.y}” is {values}, where the "
        f"other rows predict {listed(map(number, expected))}."
    )
    remedies = evidence.that_work([leave_out(model, rows)], lambda t: not wild_rows(t.model))
    remedies += evidence.that_work(all_logs(model), lambda trial: not wild_rows(trial.model))
    advice = (
        "Check the whole row against its source, and correct any typing mistake. If it is right, "
        "keep it, or report the fit both with it and without it."
    )
    return Finding("wild value", text, remedies, advice)
