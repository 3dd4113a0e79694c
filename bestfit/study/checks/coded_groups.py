"""Numbers that are names for groups, such as region 1, 2, 3 and 4."""

from bestfit.reader.questions import Remedy

from .evidence import Evidence
from .finding import Finding, quoted


def check(evidence: Evidence) -> Finding | None:
    model = evidence.model
    names = evidence.codes
    if not names:
        return None
    choices = model.choices
    changes: dict[str, object] = {"categories": (*choices.categories, *names)}
    for field in ("log_x", "curve"):
        if {*getattr(choices, field)} & {*names}:
            changes[field] = tuple(name for name in getattr(choices, field) if name not in names)
    idea = Remedy(f"Treat {quoted(names)} as groups", changes)
    text = f"There are only a few whole numbers in {quoted(names)}"
    if evidence.jumps:
        text += f", and “{choices.y}” does not change smoothly from each to the next"
    text += ". Are they codes for groups? If so, a slope for them has no meaning."
    if remedies := evidence.that_work([idea], lambda trial: True):
        return Finding("codes", text, remedies)
    advice = (
        "Treating them as groups did not predict better. If they are codes, you should still "
        "treat them as groups"
    )
    return Finding("codes", text, advice=f"{advice}, with {idea.as_code}.")
