"""The misses grow or shrink with the prediction: heteroscedasticity."""

from .evidence import Evidence
from .finding import Finding
from .logs import all_logs


def check(evidence: Evidence) -> Finding | None:
    model = evidence.model
    if model.fan is None:
        return None
    ideas = all_logs(model) if model.fan[0] > 0 else []
    remedies = evidence.that_work(
        ideas,
        lambda trial: trial.model.fan is None and (bool(evidence.curves) or not trial.curves),
    )
    size = "larger" if model.fan[0] > 0 else "smaller"
    text = (
        f"The residuals make a fan (heteroscedasticity): the misses are {size} where the "
        "prediction is higher. The intervals here are adjusted for that."
    )
    if remedies:
        advice = "A log was tried: it removed the fan, and predicted about as well or better."
        return Finding("fan", text, remedies, advice)
    advice = (
        "You can keep this model: give each prediction with its own interval, since one typical "
        "miss does not describe every case."
    )
    if ideas:
        advice = (
            f"No log that was tried removed the fan without making the predictions worse. {advice}"
        )
    return Finding("fan", text, advice=advice)
