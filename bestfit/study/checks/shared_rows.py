"""What the model found that rows share, and why it withheld any interval."""

from ..dependence import Note
from . import linked_errors
from .evidence import Evidence
from .finding import Finding

ADVICE = {
    "clusters": "The model allows for this, so you need change nothing. Say so in your report.",
    "left-out category": "Add it only if you want to compare rows inside each of its levels.",
}


def _finding(note: Note, evidence: Evidence) -> Finding:
    """These remedies make a result honest, so they stand even if the score is then worse."""

    def is_cured(trial: Evidence | None) -> bool:
        if trial is None or trial.model.effects["low"].isna().all():
            return False
        return note.text not in [other.text for other in trial.model.notes]

    remedies = [remedy for remedy in note.remedies if is_cured(evidence.after(remedy))]
    return Finding(note.name, note.text, remedies, ADVICE.get(note.name, ""))


def findings(evidence: Evidence) -> list[Finding]:
    notes = [note for note in evidence.model.notes if note.name != linked_errors.NAME]
    return [_finding(note, evidence) for note in notes]
