"""Each residual resembles the one before it in time. The order of a file's rows is never used."""

from .evidence import Evidence
from .finding import Finding

NAME = "linked errors"


def check(evidence: Evidence) -> Finding | None:
    for note in evidence.model.uncertainty.notes:
        if note.name == NAME:
            return Finding(NAME, note.text, note.remedies, note.advice)
    return None
