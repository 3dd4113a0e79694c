"""The logs that might mend a curve or a fan."""

from collections.abc import Sequence

from bestfit.reader.questions import Remedy

from ..model import Model
from ..terms import Category, Date
from .finding import quoted

MOST_LOGGED = 5
LEAST_RATIO = 2  # over a narrower range, such as the years 1950 to 2020, a log is almost a line


def loggable(model: Model) -> list[str]:
    return [
        term.name
        for term in model.terms
        if not isinstance(term, Category | Date)
        and term.name not in (*model.choices.log_x, *model.choices.curve)
        and 0 < term.values.min() < term.values.max() / LEAST_RATIO
        and term.values.nunique() > 2
    ]


def log_remedies(model: Model, inputs: Sequence[str]) -> list[Remedy]:
    """The log of y, of these inputs, and of both: those that exist and are not yet taken."""
    choices, remedies = model.choices, []
    log_x = {"log_x": (*choices.log_x, *inputs)}
    if inputs:
        remedies.append(Remedy(f"Take the log of {quoted(inputs)}", log_x))
    if not choices.log and model.table_y.min() > 0:
        remedies.append(Remedy(f"Take the log of “{choices.y}”", {"log": True}))
        if inputs:
            label = f"Take the logs of {quoted([choices.y, *inputs])}"
            remedies.append(Remedy(label, {"log": True} | log_x))
    return remedies


def all_logs(model: Model) -> list[Remedy]:
    """For a sign that points to no one input: the log of y, alone and with those of the inputs."""
    remedies = log_remedies(model, loggable(model)[:MOST_LOGGED])
    return [remedy for remedy in remedies if model.log or "log" in remedy.changes]
