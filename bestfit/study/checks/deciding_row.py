"""One row decides much of the fit: an influential point."""

import numpy as np

from helpers.formatting import number

from ..model import Model
from ..terms import Category
from .evidence import Evidence
from .finding import RARE, Finding
from .logs import all_logs
from .unticking import leave_out, named_rows
from .wild_value import UNUSUAL_INPUTS, wild_rows

FAR_OUT = 0.85  # a leverage at which the fit has to pass near the row, whatever its y


def _deciding_row(model: Model) -> int | None:
    """In a small table, a Cook's distance over 1 is common. So the row must also be unusual."""
    from scipy.special import stdtr

    fit = model.fit
    distances, leverage, spare = fit.cooks_distance, model.leverage, fit.degrees_of_freedom
    for term in model.terms:
        if isinstance(term, Category) and term.counts.min() <= 3:
            distances[(term.values.map(term.counts) <= 3).to_numpy()] = 0  # said with its level
    row = int(distances.argmax())
    if distances[row] <= 1:
        return None
    if leverage[row] > max(min(4 * leverage.mean(), FAR_OUT), 2 * leverage.mean(), UNUSUAL_INPUTS):
        return row
    share = min(fit.residuals[row] ** 2 / max(1 - leverage[row], 1e-12) / fit.noise**2 / spare, 1)
    t = np.sqrt((spare - 1) * share / max(1 - share, 1e-12))
    return row if spare > 1 and 2 * stdtr(spare - 1, -t) < 3 * RARE else None


def check(evidence: Evidence) -> Finding | None:
    model = evidence.model
    if model.fit.exact or (row := _deciding_row(model)) is None:
        return None
    if row in wild_rows(model) and model.leverage[wild_rows(model)].max() <= UNUSUAL_INPUTS:
        return None  # it is told as a wild value
    distance = model.fit.cooks_distance[row]
    why = "there would be no slope without it"
    if np.isfinite(distance):
        why = f"its Cook's distance is {number(distance, 2)}"
    text = f"One row decides much of the fit: {named_rows(model, [row])} ({why})."
    remedies = evidence.that_work(
        [leave_out(model, [row])], lambda trial: _deciding_row(trial.model) is None
    )
    logs = evidence.that_work(all_logs(model), lambda t: _deciding_row(t.model) is None)
    advice = "Check it against its source, and correct it if it is wrong. If it is right, "
    if remedies:
        advice += "report the fit both with it and without it."
    elif logs:
        advice += "keep it: with logs, no row decides the fit."
    else:
        advice += "say that the result depends on very few rows, and look for more rows like it."
    return Finding("one row", text, remedies + logs, advice)
