"""One input can mostly be predicted from the others: collinearity."""

from .evidence import Evidence
from .finding import Finding, quoted
from .unticking import untick

MOST_TRIED = 2


def check(evidence: Evidence) -> Finding | None:
    model = evidence.model
    names = [*dict.fromkeys(n for name, others in model.overlaps.items() for n in (name, *others))]
    if not names:
        return None
    text = (
        f"The inputs {quoted(names)} overlap (collinearity): one can mostly be predicted from the "
        "others. That makes the intervals of their slopes wider. It does not harm predictions for "
        "ordinary cases."
    )
    if model.time and model.time.name in names:
        advice = (
            f"Keep “{model.time.name}”: without it, anything that rises or falls with time would "
            f"look related to “{model.output}”."
        )
        return Finding("overlap", text, advice=advice)
    advice = "If they measure the same thing, keep one. If they do not, you can keep them all."
    if model.choices.aim == "explain":
        advice += " Never remove a confounder only to make an interval narrower."
    remedies = evidence.that_work(
        [untick(model, [name]) for name in names[:MOST_TRIED]],
        lambda trial: not {*trial.model.overlaps} & {*names[:MOST_TRIED]},
    )
    return Finding("overlap", text, remedies, advice)
