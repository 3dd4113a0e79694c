"""The misses are larger in some groups than in others."""

import pandas as pd

from helpers.formatting import listed

from ..model import Model
from .evidence import Evidence
from .finding import Finding
from .logs import log_remedies


def _widest(model: Model) -> dict[str, object]:
    """With no input but categories, what looks like a fan is a difference between groups."""
    if model.fan is None or len(model.categories) < len(model.terms):
        return {name: sizes.idxmax() for name, sizes in model.level_sizes.items()}
    misses = pd.Series(abs(model.fit.residuals))
    return {t.name: misses.groupby(t.values.to_numpy()).mean().idxmax() for t in model.terms}


def check(evidence: Evidence) -> Finding | None:
    model = evidence.model
    if not (widest := _widest(model)):
        return None
    worst = listed(f"“{name}” is “{level}”" for name, level in widest.items())
    text = (
        f"The misses are larger in some groups than in others, and largest where {worst}. The "
        "intervals here are adjusted for that."
    )
    remedies = evidence.that_work(
        log_remedies(model, []),
        lambda trial: not trial.model.level_sizes and trial.model.fan is None,
    )
    if remedies:
        return Finding("uneven groups", text, remedies)
    advice = "You can keep this model. Give a prediction, with its interval, for each group."
    return Finding("uneven groups", text, advice=advice)
