"""A prediction for one new case, with its interval."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from bestfit.reader import dates
from helpers.formatting import listed, number, span
from helpers.inputs import Array
from helpers.maths.influence import leverage

from .model import Model
from .outputs import ShownOutputs, Text
from .residual_spread import fan_sizes
from .terms import Category, Date, Term

ROWS_NOT_SEPARATE = {
    "few clusters",
    "wandering",
    "running totals",
    "shared trend",
    "unfitted curve",
}


class Prediction(Text):
    """It reads as a sentence. The numbers are in the units of y as it is in the table."""

    estimate: float
    low: float
    high: float
    outside: bool


def interval(model: Model, row: Array, case: Mapping[str, Any]) -> Array:
    """The prediction and its 95% ends, which follow the spread of cases like this one."""
    y_hat, (low, high) = model.fit.predict(row), model.fit.prediction_interval(row)[0]
    margin = (high - low) / 2 * fan_sizes(model.fit, model.fan, y_hat)
    for name, sizes in model.level_sizes.items():
        margin *= sizes.get(case.get(name), 1)
    ends = y_hat + margin * np.array([0, -1, 1])
    return np.exp(np.minimum(ends, 700)) if model.log else ends


def _is_binary(model: Model) -> bool:
    return bool(model.table_y.isin([0, 1]).all())


def for_average_inputs(model: Model) -> Iterator[str]:
    """With a curve or groups' own slopes, the mean of the columns is no case that could exist."""
    choices = model.choices
    if model.fit.exact or _is_binary(model):
        return
    if choices.curve or choices.slope_for_each or choices.log_x:
        kind, case = "typical", _accepted(model, model.typical())
        _, low, high = interval(model, model.columns(case).to_numpy(), case)
    else:
        kind, (_, low, high) = "average", interval(model, model.fit.data.x_mean[None], {})
    yield (
        f"For one new case with {kind} inputs, the 95% prediction interval for "
        f"“{model.output}” is {span(low, high)}."
    )


def _value(model: Model, term: Term, value: Any) -> Any:
    """A date such as 05/09/2024 is read beside the column's own, which may show the order."""
    try:
        return term.accept(value)
    except ValueError as error:
        if not (isinstance(term, Date) and isinstance(value, str)):
            raise
        cells = pd.DataFrame({term.name: [*model.table[term.name].dropna().unique(), value]})
        try:
            return dates(cells.astype(str), term.name, model.order).iloc[-1]
        except ValueError:
            raise error from None


def _accepted(model: Model, case: Mapping[str, Any]) -> dict[str, Any]:
    names = [term.name for term in model.terms]
    if not isinstance(case, Mapping | pd.Series):
        raise ValueError(f"Give a value for each input, as in predict({model.typical()!r}).")
    case = {str(name): value for name, value in case.items()}
    if wrong := [name for name in case if name not in model.table] or {*names} - {*case}:
        raise ValueError(
            f"Check {listed(map(repr, sorted(wrong)))}. A case needs a value for "
            f"{listed(map(repr, names))}."
        )
    return {term.name: _value(model, term, case[term.name]) for term in model.terms}


def _outside(model: Model, case: Mapping[str, Any], row: Array) -> list[str]:
    """The ways in which a case is unlike every row."""
    beyond = [
        f"“{term.name}” has {term.describe()}"
        for term in model.terms
        if not isinstance(term, Category)
        and not term.values.min() <= case[term.name] <= term.values.max()
    ]
    data = model.fit.data
    unusual = leverage(row - data.x_mean, len(data.dy), data.inverse_root)[0]
    if not beyond and unusual > model.leverage.max() + 1e-9:
        return ["no row has a combination of inputs as unusual as this"]
    return beyond


def _chance_in_words(y: str, estimate: float) -> str:
    text = f"the model puts the chance that “{y}” is 1 at {number(100 * estimate, 3)}%."
    if not 0 <= estimate <= 1:
        text = (
            f"the line gives {number(estimate, 3)} for “{y}”, which is impossible for a chance. "
            f"Read it only as “very {'likely' if estimate > 1 else 'unlikely'} to be 1”: this "
            "case needs logistic regression."
        )
    return f"{text} One case is either 0 or 1, so there is no narrower prediction interval."


def _number_in_words(model: Model, estimate: float, low: float, high: float) -> str:
    text = (
        f"the model predicts that “{model.output}” is {number(estimate, 4, (high - low) / 100)}. "
        f"The 95% prediction interval, for one such case, is {span(low, high)}."
    )
    if low < 0 <= model.table_y.min():
        text += (
            " The interval reaches below 0, where no row is: the model is only approximate here."
        )
    if any(note.name in ROWS_NOT_SEPARATE for note in model.notes):
        text += " It treats the rows as independent, and they are not, so it may be too narrow."
    return text


def predict(model: Model, case: Mapping[str, Any], shown: ShownOutputs) -> Prediction:
    case = _accepted(model, case)
    row = model.columns(case).to_numpy()
    estimate, low, high = interval(model, row, case)
    given = listed(f"“{term.name}” is {term.written(case[term.name])}" for term in model.terms)
    if _is_binary(model):
        text = f"Where {given}, {_chance_in_words(model.output, estimate)}"
        estimate, low, high = np.clip(estimate, 0, 1), 0.0, 1.0
    else:
        text = f"Where {given}, {_number_in_words(model, estimate, low, high)}"
    if beyond := _outside(model, case, row):
        text += f" This case is outside the data, in which {listed(beyond)}. Do not rely on it."
    prediction = Prediction(text, shown)
    vars(prediction).update(estimate=estimate, low=low, high=high, outside=bool(beyond))
    return prediction
