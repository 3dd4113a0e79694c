"""A prediction for one new case, with its interval."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from helpers.formatting import listed, number, span
from helpers.inputs import Array
from helpers.maths.influence import leverage

from .model import Model
from .outputs import ShownOutputs, Text
from .residual_spread import fan_sizes
from .terms import Category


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


def predict(model: Model, case: Mapping[str, Any], shown: ShownOutputs) -> Prediction:
    names = [term.name for term in model.terms]
    if not isinstance(case, Mapping | pd.Series):
        raise ValueError(f"Give a value for each input, as in predict({model.typical()!r}).")
    case = {str(name): value for name, value in case.items()}
    if wrong := [name for name in case if name not in model.table] or {*names} - {*case}:
        raise ValueError(
            f"Check {listed(map(repr, sorted(wrong)))}. A case needs a value for "
            f"{listed(map(repr, names))}."
        )
    values = [(term, term.accept(case[term.name])) for term in model.terms]
    row = np.hstack([term.columns(pd.Series([value])) for term, value in values])
    estimate, low, high = interval(model, row, {term.name: value for term, value in values})

    beyond = [
        f"“{term.name}” has {term.describe()}"
        for term, value in values
        if not isinstance(term, Category) and not term.values.min() <= value <= term.values.max()
    ]
    data = model.fit.data
    unusual = leverage(row - data.x_mean, len(data.dy), data.inverse_root)[0]
    if not beyond and unusual > model.fit.leverage.max() + 1e-9:
        beyond = ["no row has a mixture of inputs as unusual as this"]
    given = listed(f"“{term.name}” is {term.written(value)}" for term, value in values)
    text = (
        f"Where {given}, the model predicts that “{model.output}” is "
        f"{number(estimate, 4, (high - low) / 100)}. The 95% prediction interval, for one such "
        f"case, is {span(low, high)}."
    )
    if beyond:
        text += f" This case is outside the data, in which {listed(beyond)}. Do not rely on it."
    if low < 0 <= model.table_y.min():
        text += " The interval reaches below 0, where no row is: the model is only rough here."
    prediction = Prediction(text, shown)
    vars(prediction).update(estimate=estimate, low=low, high=high, outside=bool(beyond))
    return prediction
