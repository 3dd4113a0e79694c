"""An input is y in another form, as a tax is of a price: a likely leak."""

import numpy as np

from helpers.inputs import Array

from ..model import Model
from ..residual_spread import FEWEST
from ..terms import Category, Date
from .evidence import Evidence
from .finding import Finding, quoted
from .unticking import untick

NEAR = 0.999  # a correlation that separate measurements seldom reach


def _is_copy(model: Model, values: Array) -> bool:
    """Any two series that grow steadily are close to a line. A copy also shares each step."""
    pair = np.array([values, model.table_y.to_numpy()], float)
    if abs(np.corrcoef(pair)[0, 1]) <= NEAR:
        return False
    if not (model.time and model.time.is_series):
        return True
    steps = np.diff(pair[:, model.in_time])
    return bool(steps.std(axis=1).all() and abs(np.corrcoef(steps)[0, 1]) > 0.9)


def _copies(model: Model) -> list[str]:
    numbers = [term for term in model.terms if not isinstance(term, Category | Date)]
    return [term.name for term in numbers if _is_copy(model, term.values.to_numpy(float))]


def check(evidence: Evidence) -> Finding | None:
    model, y = evidence.model, evidence.model.choices.y
    if len(model.y) < FEWEST:
        return None
    advice = (
        "If there is a leak, choose other inputs. If they were measured separately, keep the model."
    )
    leak = (
        "If so, that is a leak: the scores say nothing about how well new cases can be predicted."
    )
    if copies := _copies(model):
        text = (
            f"“{y}” is almost a copy of {quoted(copies)}: the correlation is beyond ±{NEAR}. Was "
            f"one calculated from the other? {leak}"
        )
        remedy = untick(model, copies)  # it must predict worse: the good score was the sign
        can_be_fitted = evidence.after(remedy) is not None
        return Finding("near copy", text, [remedy] if can_be_fitted else [], advice)
    if model.fit.r2 > 0.9999 and len(model.terms) > 1 and model.fit.degrees_of_freedom >= FEWEST:
        text = f"The inputs give “{y}” almost exactly. Was it calculated from them, as a total is? "
        return Finding("near copy", text + leak, advice=advice)
    return None
