"""Lesson 11."""

from typing import TYPE_CHECKING, Any

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array

from ..cases import columns, floats
from ..house_contest import judge_prices
from ..mistakes import two_each_way, two_noises_each_way
from ..slips import logs

if TYPE_CHECKING:
    import pandas as pd


@exercise(
    hints=[
        "Look for a fan or a curve in each choice's residual plot. Which two have the least?",
        "Of those two, choose the one in which the largest Cook's distance is smaller.",
    ],
    mistakes={
        (
            "no logs",
            "With no logs the residuals form a fan: they are larger for expensive houses.",
        ): lambda: "neither",
        (
            "area alone logged",
            "The residuals are still in dollars, so they still form a fan, and now they bend too.",
        ): lambda: "area",
        (
            "price alone logged",
            "That removes most of the fan. But the biggest houses fall far below the line, and "
            "change it a lot: see the largest Cook's distance.",
        ): lambda: "price",
    },
    also=[lambda: ("area", "price")],
)
def which_logs() -> str:
    """The log of the price removes most of the fan. The log of the area brings the huge houses
    closer to the rest, so that none of them changes the line much."""
    return "both"


@exercise(
    hints=[
        "Doubling the area adds log(2) to log(area). What does that add to log(price)?",
        "Adding 0.9·log(2) to a log multiplies the price by exp(0.9·log(2)).",
    ],
    mistakes={
        (
            "multiplier for power",
            "That is the same as multiplying the 2 by the slope. When both x and y are in logs, "
            "the slope is a power.",
        ): lambda slope, factor: factor * slope,
        (
            "percentage rule used for a large change",
            "That reads the slope as the percentage rise for each 1% of area. That is close only "
            "for small changes, and this one is 100%.",
        ): lambda slope, factor: 1 + slope * (factor - 1),
        (
            "base and power swapped",
            "That raises the slope to a power. The slope is the power.",
        ): lambda slope, factor: slope**factor,
        (
            "price in proportion to area",
            "That keeps price in proportion to area, which needs a slope of exactly 1.",
        ): lambda slope, factor: factor,
        (
            "slope for multiple",
            "That is the slope itself. It applies to changes in logs, so first find the change in "
            "log(area).",
        ): lambda slope, factor: slope,
        (
            "exp of the slope alone",
            "That is the same as using `np.exp` on the slope alone. Use it on the whole change in "
            "log(price).",
        ): lambda slope, factor: np.exp(slope) * np.log(factor),
        (
            "slope inside the log",
            "The slope is inside the log. It multiplies log(2), from outside.",
        ): lambda slope, factor: np.log(slope * factor),
    },
    slips=logs.DOUBLING_SLIPS,
    quantities=logs.DOUBLING_QUANTITIES,
)
def double_the_area(slope: float = 0.9, factor: float = 2) -> float:
    """log(price) = 0.9·log(area) + b means that price is a constant times area to the power 0.9."""
    change_in_log = slope * np.log(factor)
    return np.exp(change_in_log)


@exercise(
    hints=[
        "A residual in logs is log(price) − log(predicted price), which is the log of their ratio.",
        "The ratio is exp(0.2). Multiply the predicted price by it.",
    ],
    mistakes={
        (
            "log added to dollars",
            "That adds a log to dollars. Adding in logs is multiplying in dollars.",
        ): lambda predicted, residual: predicted + residual,
        (
            "ratio for price",
            "That is the ratio of the real price to the predicted one. The question asks for "
            "dollars.",
        ): lambda predicted, residual: np.exp(residual),
        (
            "residual multiplies the log",
            "That is the same as multiplying the log of the prediction by 1.2. A residual is added "
            "to the prediction, in logs.",
        ): lambda predicted, residual: predicted ** (1 + residual),
        (
            "log for exp",
            "That takes the log of the residual. It is already a log, so undo it with `np.exp`.",
        ): lambda predicted, residual: predicted * np.log(residual),
    },
    slips=logs.RESIDUAL_SLIPS,
    quantities=logs.RESIDUAL_QUANTITIES,
)
def log_residual(predicted: float = 150_000, residual: float = 0.2) -> float:
    """Adding in logs is multiplying in dollars."""
    ratio = np.exp(residual)
    return predicted * ratio


@exercise(
    hints=[
        "Find each miss as a share of the real price, without its sign.",
        "Take `np.median` of `np.abs(y - y_hat) / y`, and multiply by 100.",
    ],
    cases=[
        floats([100], [90]),
        floats([100, 200, 50], [110, 150, 90]),
        floats([83, 127, 310, 46, 520], [101, 113, 241, 53, 890]),
    ],
    slips=logs.PERCENT_SLIPS,
    mistakes=logs.PERCENT_MISTAKES,
    quantities=logs.PERCENT_QUANTITIES,
    wrong_steps=logs.PERCENT_WRONG_STEPS,
)
def percent_miss(y: Array, y_hat: Array) -> float:
    """Half of the predictions miss by less than this percentage, and half by more."""
    return 100 * np.median(np.abs(y - y_hat) / y)


@exercise(
    hints=[
        "The model works in logs. Find the interval in logs, and convert it to dollars last.",
        'Fit `smf.ols("np.log(price) ~ np.log(area)", ames)`. A formula takes the log of the new '
        'area for you, so give `get_prediction` the table `pd.DataFrame({"area": [2000]})`.',
        "Take the prediction interval, and then apply `np.exp` to both ends.",
    ],
    given=list(np.log(columns("ames", "area", "price"))),
    slips=logs.RANGE_SLIPS,
    mistakes=logs.RANGE_MISTAKES,
    quantities=logs.RANGE_QUANTITIES,
    wrong_steps=logs.RANGE_WRONG_STEPS,
    parts=("low", "high"),
    also=[
        lambda x, y: np.exp(two_each_way(x, y, np.log(2000))),
        lambda x, y: np.exp(two_noises_each_way(x, y, np.log(2000))),
    ],
)
def price_range() -> Array:
    """Find the interval in logs, and convert its two ends. In dollars it reaches further up than
    down. Large houses vary more even in logs, so this range is too narrow: it contains the prices
    of only about 90% of such houses."""
    import statsmodels.formula.api as smf
    from pandas import DataFrame

    result = smf.ols("np.log(price) ~ np.log(area)", load("ames")).fit()
    in_logs = result.get_prediction(DataFrame({"area": [2000]})).conf_int(obs=True)[0]
    return np.exp(in_logs)


@exercise(
    hints=[
        "Start with `return predict_prices(make_model([...], [...], [...]), known, new)`, with "
        "your own three lists. Which columns has the lesson not used?",
        "Add `garage_cars` and `bedrooms` to the plain columns, and `building_type` to the "
        "categories.",
    ],
    mistakes={},
    judge=judge_prices,
)
def beat_the_model(known: "pd.DataFrame", new: "pd.DataFrame") -> Array:
    """One way of many: add the garage, the bedrooms and the type of building to the lesson's
    lists."""
    # The lesson has already made `make_model` and `predict_prices`. These are short copies.
    from sklearn.compose import TransformedTargetRegressor, make_column_transformer
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler

    def make_model(logged: list[str], plain: list[str], categories: list[str]) -> Any:
        prepare = make_column_transformer(
            (FunctionTransformer(np.log), logged),
            ("passthrough", plain),
            (OneHotEncoder(drop="first", sparse_output=False), categories),
        )
        steps = make_pipeline(prepare, StandardScaler(), LinearRegression())
        return TransformedTargetRegressor(steps, func=np.log, inverse_func=np.exp)

    def predict_prices(model: Any, known: Any, new: Any) -> Array:
        return model.fit(known.drop(columns="price"), known.price).predict(new)

    # The exercise. In the lesson's notebook, the function needs only these lines.
    logged = ["area", "lot_area"]
    plain = ["year_built", "basement_area", "fireplaces", "garage_cars", "bedrooms"]
    categories = ["neighbourhood", "central_air", "building_type"]
    return predict_prices(make_model(logged, plain, categories), known, new)


define_question(
    "drop_the_worst",
    "A colleague deletes the 100 houses that the model misses most, and reports the new MAE. "
    "Is that fair?",
    {
        "Yes, outliers should always be removed first.": "A wrong entry should be corrected. But "
        "these are real sales, and there will be more like them.",
        "No, it makes the model look better than it is.": "The new MAE is too low. "
        "A house can be chosen that way only after it is sold. A fair rule, such as a limit "
        "on area, can be applied before the price is known.",
        "Yes, if it is cross-validated afterwards.": "That sounds careful, but the difficult "
        "houses are then missing from every fold. It is a leak: the rows were chosen by their "
        "prices.",
    },
    right=1,
)
define_question(
    "when_to_split",
    "Why separate the test rows before choosing inputs and transformations?",
    {
        "It makes the fit more accurate.": "It does not improve the model, because the fit has "
        "fewer rows to learn from. It makes the final score fair.",
        "scikit-learn requires it.": "Nearly every example does it, so it seems to be required. "
        "But scikit-learn will score a model on any rows you give it.",
        "Choices made by looking at rows are a way of fitting to them.": "The test score is fair "
        "only if those rows were not used for any choice.",
    },
    right=2,
)
define_question(
    "add_a_fireplace",
    "The model's slope for fireplaces is positive. Will adding one raise your price by that much?",
    {
        "Not necessarily.": "The slope compares different houses. Those with fireplaces may be "
        "better in ways that the table does not record.",
        "Yes, as the other inputs are held still.": "They are, so it seems like an "
        "experiment. But only the inputs in the model are held still.",
        "Yes, if its p is small.": "A small p says that chance alone would seldom give such a "
        "pattern. It does not say what caused the pattern.",
    },
    right=0,
)
