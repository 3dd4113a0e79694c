"""An input's slope differs from one group to another: an interaction."""

from bestfit.reader.questions import Remedy

from .evidence import Evidence
from .finding import Finding


def check(evidence: Evidence) -> Finding | None:
    if not evidence.unlike_slopes:
        return None
    number, category = evidence.unlike_slopes[0].number, evidence.unlike_slopes[0].category
    slopes = {**evidence.model.choices.slope_for_each, number: category}
    idea = Remedy(
        f"Give each “{category}” its own slope for “{number}”", {"slope_for_each": slopes}
    )
    remedies = evidence.that_work(
        [idea], lambda trial: all(pattern.number != number for pattern in trial.unlike_slopes)
    )
    text = (
        f"The slope of “{number}” differs between the groups of “{category}” (an interaction). "
        "The model gives them all one slope, which is only an average."
    )
    if remedies:
        return Finding("slopes differ", text, remedies)
    advice = (
        "A slope for each group did not remove this problem, or some groups have too few rows for "
        "one. Join the smallest groups in your table, or study one large group alone."
    )
    return Finding("slopes differ", text, advice=advice)
