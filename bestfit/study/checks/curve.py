"""The residuals bend against an input."""

from bestfit.reader.questions import Remedy

from .evidence import Evidence
from .finding import LEAST_SHARE, Finding, quoted
from .logs import log_remedies, loggable


def check(evidence: Evidence) -> Finding | None:
    bent = [pattern.number for pattern in evidence.curves]
    if not bent:
        return None
    model, ideas = evidence.model, []
    if straight := [name for name in bent if name not in model.choices.curve]:
        squares = {"curve": (*model.choices.curve, *straight)}
        ideas.append(Remedy(f"Fit a curve in {quoted(straight)}", squares))
    ideas += log_remedies(model, [name for name in loggable(model) if name in bent])

    def is_cured(trial: Evidence) -> bool:
        return not {pattern.number for pattern in trial.curves} & {*bent}

    remedies = evidence.that_work(ideas, is_cured)
    text = (
        f"The residuals make a curve against {quoted(bent)}. The model has the wrong shape there: "
        "it predicts too high for some values, and too low for others."
    )
    if remedies:
        return Finding("curve", text, remedies)

    def is_better(trial: Evidence) -> bool:
        return 1 - trial.model.fit.r2 < (1 - LEAST_SHARE) * (1 - model.fit.r2)

    of_inputs = [idea for idea in ideas if "log" not in idea.changes]  # so that R² is of one y
    if partial := evidence.that_work(of_inputs, is_better):
        advice = "No square or log fits all of the curve. Fit part of it, then look at the plots."
        return Finding("curve", text, partial, advice)
    advice = (
        "No square or log removed it without predicting worse. Say where the model misses, or "
        "fit only a range of the input in which the points follow a line."
    )
    return Finding("curve", text, advice=advice)
