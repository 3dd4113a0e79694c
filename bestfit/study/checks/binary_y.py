"""y is only ever 0 or 1, so the line is a chance: a linear probability model."""

from helpers.formatting import count

from .evidence import Evidence
from .finding import Finding


def check(evidence: Evidence) -> Finding | None:
    if not evidence.is_binary:
        return None
    model = evidence.model
    text = (
        f"“{model.choices.y}” is always 0 or 1. So a prediction is the chance of a 1, and slopes "
        "are in percentage points."
    )
    if impossible := int((abs(model.fit.fitted - 0.5) > 0.5 + 1e-9).sum()):
        text += f" For {count(impossible, 'row')}, the line gives a chance below 0% or above 100%."
    advice = (
        "The usual model for such a column is logistic regression (smf.logit), whose chances stay "
        "between 0% and 100%. Use this line only where the chance is far from both."
    )
    return Finding("0 and 1", text, advice=advice)
