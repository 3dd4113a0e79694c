"""What the model found that rows share, and why it withheld any interval."""

from ..dependence import Note
from ..time_errors import use_changes
from . import linked_errors
from .evidence import Evidence
from .finding import Finding, quoted


def _reversal(evidence: Evidence, trial: Evidence | None) -> str:
    """A sentence on the slopes that point clearly the other way once the category is added."""
    if trial is None:
        return ""
    before, after = evidence.model.intervals, trial.model.intervals
    labels = [
        label
        for label, found in before.items()
        if found.estimate * after[label].low < 0 and found.estimate * after[label].high < 0
    ]
    if not labels:
        return ""
    return (
        f" Inside its levels, the slope of {quoted(labels)} has the opposite sign "
        "(Simpson's paradox)."
    )


def _mends(note: Note, trial: Evidence | None) -> bool:
    if trial is None or trial.drifts or trial.model.effects["low"].isna().all():
        return False
    return note.text not in [other.text for other in trial.model.notes]


def _finding(note: Note, evidence: Evidence) -> Finding:
    """These remedies make a result honest, so they stand even if the score is then worse."""
    trials = [(remedy, evidence.after(remedy)) for remedy in note.remedies]
    remedies = [remedy for remedy, trial in trials if _mends(note, trial)]
    text, advice = note.text, note.advice
    if note.name == "shared trend" and not remedies:
        advice = (
            f"Adding time as an input did not remove this problem. {use_changes(evidence.model)}"
        )
    elif note.name == "unfitted curve" and not remedies:
        advice = "A square does not fit this curve. Try a log, or fit a shorter range of the input."
    elif note.name == "left-out category" and trials:
        text += _reversal(evidence, trials[0][1])
    return Finding(note.name, text, remedies, advice)


def findings(evidence: Evidence) -> list[Finding]:
    notes = [note for note in evidence.model.notes if note.name != linked_errors.NAME]
    return [_finding(note, evidence) for note in notes]
