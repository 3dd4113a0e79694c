"""The misses are larger in some groups than in others."""

from helpers.formatting import listed

from .evidence import Evidence
from .finding import Finding
from .logs import log_remedies


def check(evidence: Evidence) -> Finding | None:
    model = evidence.model
    if not model.level_sizes:
        return None
    worst = listed(f"“{name}” is “{sizes.idxmax()}”" for name, sizes in model.level_sizes.items())
    text = (
        f"The misses are larger in some groups than in others, and largest where {worst}. "
        "The intervals here allow for that."
    )
    remedies = evidence.that_work(
        log_remedies(model, []),
        lambda trial: not trial.model.level_sizes and trial.model.fan is None,
    )
    if remedies:
        return Finding("uneven groups", text, remedies)
    advice = "You can keep this model. Give a prediction, with its interval, for each group."
    return Finding("uneven groups", text, advice=advice)
