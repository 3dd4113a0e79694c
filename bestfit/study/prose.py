"""A study in plain words, with the columns' own names."""

from collections.abc import Iterator, Sequence

from helpers.formatting import count, listed, number

from .checks.finding import quoted
from .model import Model
from .residual_spread import FEWEST
from .terms import Category, Date

MOST_NAMED = 12
PREDICTED_FROM = {"rows": "others", "clusters": "other groups", "time": "earlier ones"}


def _some(rows: list[object]) -> str:
    return ", ".join(map(str, rows[:MOST_NAMED])) + (" and more" if len(rows) > MOST_NAMED else "")


def rows(model: Model) -> str:
    gaps, chosen, reasons = [*model.left_out_rows], [*model.removed_rows], []
    if gaps:
        reasons.append(f"{len(gaps):,} left out for a missing value: row {_some(gaps)}")
    if chosen:
        reasons.append(f"{len(chosen):,} left out by choice: row {_some(chosen)}")
    if not reasons:
        return f"All {len(model.y):,} rows are used."
    return (
        f"{len(model.y):,} rows are used, and {'; and '.join(reasons)} ({model.source.numbering})."
    )


def equation(model: Model) -> Iterator[str]:
    fit = model.fit
    names = [name if name.isidentifier() else f"[{name}]" for name in map(str, fit.names)]
    yield fit.formatter.equation(fit.slopes, names, fit.intercept)
    yield f"Here ŷ is the prediction of {model.y.name}."
    if model.choices.log or model.choices.log_x:
        yield "Logs are natural logs."
    for term in model.terms:
        if isinstance(term, Category):
            yield (
                f"“{term.labels[0]}” is 1 in that group and 0 elsewhere. The groups of "
                f"“{term.name}” are compared with “{term.base}”."
            )
        elif isinstance(term, Date):
            yield f"“{term.name}” is in {term.unit}s since {term.written(term.values.min())}."


def method(model: Model) -> str:
    if model.fit.exact:
        return "The fit is exact: y can be calculated from the inputs, so there are no intervals."
    if all(found.withheld for found in model.intervals.values()):
        return "No slope has a confidence interval here."
    text = "they are adjusted for misses of unequal size"
    if model.uncertainty.method == "cluster" and model.clusters:
        kind = f"clustered by “{model.clusters.name}”"
        text += ", and for rows of one group being similar"
    elif model.lags is not None:
        kind = f"Newey–West, with {count(model.lags, 'lag')}"
        text += ", and for rows near in time being similar"
    else:
        kind = "HC3"
    text = f"The confidence intervals are robust ({kind}): {text}."
    if any(found.widened for found in model.intervals.values()):
        text += " An interval that depends on only a few independent rows is made wider than that."
    return text


def scores(model: Model) -> Iterator[str]:
    y, r2 = f"“{model.y.name}”", model.fit.r2
    yield (
        f"R² is {r2:.3f}: on these rows, the fit removes {100 * r2:.1f}% of the MSE that you "
        f"would get by always predicting the mean of {y}."
    )
    if not (found := model.scores):
        yield "There are too few rows to cross-validate the fit."
        return
    miss = 0 if model.fit.exact else found.model
    text = (
        f"Cross-validated, so that each row is predicted from {PREDICTED_FROM[found.folds]}, the "
        f"typical miss (RMSE) in “{model.choices.y}” is {number(miss)}. "
        f"The baseline, which predicts the mean, misses by {number(found.baseline)}."
    )
    if found.model >= found.baseline:
        text += " So the model is no better than the baseline."
    yield text


def what_was_checked(model: Model, checked: Sequence[str], found_any: bool) -> str:
    text = f"Checked for: {listed(checked)}."
    if len(model.telling_rows) < FEWEST:
        text += " There are too few rows to check the shape of the residuals."
    if not found_any:
        text += " None of these was found."
    return (
        f"{text} A check can fail to find a problem, so read the plots too. No check can tell how "
        "the rows were collected, or which inputs are missing."
    )


def cautions(model: Model) -> Iterator[str]:
    """What only the student can check, for the aim that they have."""
    y, inputs = f"“{model.choices.y}”", model.choices.x
    if model.choices.aim == "predict":
        named = quoted(inputs) if len(inputs) <= 5 else "every input"
        yield (
            f"To predict, the cross-validated RMSE matters most. It holds only if {named} can be "
            f"known before {y} is. An input that is recorded later, or calculated from {y}, is a "
            "leak: it makes the score look better than it will be in use."
        )
    elif model.choices.aim == "explain":
        yield (
            "To explain, the slopes and their intervals matter most. A slope is not an effect if "
            f"something outside the model changes both that input and {y} (a confounder)."
        )
        if len(inputs) > 1:
            yield (
                "Holding an input still can also mislead. If it lies on the path from another "
                f"input to {y} (a mediator), it hides part of that input's effect. If it is a "
                f"result of both that input and {y} (a collider), it can create a slope where "
                "there is no effect. The table cannot show which is which."
            )


def limits(model: Model) -> Iterator[str]:
    yield "A slope compares different cases. It does not say that changing an input would change y."
    yield "The results hold for cases like these rows, within the ranges of their inputs."
    if len(model.y) < len(model.table):
        yield "If the rows that were left out differ from the rest, the fit does not describe them."
    if len(model.terms) > 1:
        yield "Only the inputs are held still. Anything else may differ between the cases compared."
    if not model.table_y.isin([0, 1]).all():
        yield (
            "A prediction interval relies on normal errors. If the Q-Q plot bends, it is only "
            "approximate."
        )
    if model.choices.log:
        yield "With y logged, a prediction is a middle value: the mean is higher."
