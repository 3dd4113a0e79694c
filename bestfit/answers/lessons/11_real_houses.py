"""Lesson 11."""

import numpy as np
import pandas as pd

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import columns, floats
from ..house_contest import judge_prices
from ..mistakes import TOO_NARROW, two_each_way, two_noises_each_way


@exercise(
    hints=[
        'Try all four: `[]`, `["area"]`, `["price"]` and `["area", "price"]`.',
        "In the first plot, look for a fan or a bend. Then compare the largest Cook's distance.",
    ],
    mistakes={
        (
            "no logs",
            "With no logs the residuals fan out: dearer houses are missed by more dollars.",
        ): lambda: "neither",
        (
            "area alone logged",
            "The residuals are still in dollars, so they still fan out, and now they bend too.",
        ): lambda: "area",
        (
            "price alone logged",
            "That removes most of the fan. But the biggest houses fall far below the line, and "
            "pull hard on it: see the largest Cook's distance.",
        ): lambda: "price",
    },
    also=[lambda: ("area", "price")],
)
def which_logs() -> str:
    """The log of the price removes most of the fan. The log of the area draws the huge houses in
    towards the rest, so that none of them has much pull."""
    return "both"


@exercise(
    hints=[
        "Doubling the area adds log(2) to log(area). What does that add to log(price)?",
        "Adding 0.9·log(2) to a log multiplies the price by exp(0.9·log(2)).",
    ],
    mistakes={
        (
            "multiplier for power",
            "That multiplies by the slope. In a log–log model, the slope is a power.",
        ): lambda slope, factor: factor * slope,
        (
            "left in logs",
            "That is the change in log(price). Undo the log with `np.exp`.",
        ): lambda slope, factor: slope * np.log(factor),
        (
            "rule of thumb stretched",
            "That treats the slope as exact for a 100% change. The rule of thumb holds only for "
            "small changes.",
        ): lambda slope, factor: 1 + slope * (factor - 1),
        (
            "two kinds of log mixed",
            "That takes a log to base 10 and undoes it with `exp`. Use natural logs both ways.",
        ): lambda slope, factor: np.exp(slope * np.log10(factor)),
        (
            "base and power swapped",
            "That raises the slope to a power. The slope is the power.",
        ): lambda slope, factor: slope**factor,
        (
            "price in proportion to area",
            "That makes price grow in step with area, which needs a slope of exactly 1.",
        ): lambda slope, factor: factor,
        (
            "log of 2 left out",
            "That is the effect of adding 1 to log(area). Doubling adds log(2).",
        ): lambda slope, factor: np.exp(slope),
    },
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
            "log read as a percentage",
            "That adds 20%. A residual of 0.2 in logs is only roughly that: use `np.exp`.",
        ): lambda predicted, residual: predicted * (1 + residual),
        (
            "residual the wrong way round",
            "That is below the prediction. A positive residual means that the real price is "
            "above it.",
        ): lambda predicted, residual: predicted * np.exp(-residual),
        (
            "base 10 for natural log",
            "That undoes the log with a power of 10. These are natural logs, so use `np.exp`.",
        ): lambda predicted, residual: predicted * 10**residual,
        (
            "log added to dollars",
            "That adds a log to dollars. Adding in logs is multiplying in dollars.",
        ): lambda predicted, residual: predicted + residual,
        (
            "left in logs",
            "That is the log of the price. Turn it back into dollars with `np.exp`.",
        ): lambda predicted, residual: np.log(predicted) + residual,
        (
            "ratio for price",
            "That is the ratio of the real price to the predicted one. The question asks for "
            "dollars.",
        ): lambda predicted, residual: np.exp(residual),
        (
            "miss for price",
            "That is the miss in dollars. The question asks for the whole price.",
        ): lambda predicted, residual: predicted * (np.exp(residual) - 1),
    },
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
    mistakes={
        (
            "share for percentage",
            "That is a share. Multiply by 100 for a percentage.",
        ): lambda y, y_hat: np.median(abs(y - y_hat) / y),
        (
            "mean for median",
            "That is the mean, which a few wild misses can inflate. Use the median.",
        ): lambda y, y_hat: 100 * np.mean(abs(y - y_hat) / y),
        (
            "signs not dropped",
            "The misses still have their signs, so high and low ones offset each other. Use "
            "`np.abs`.",
        ): lambda y, y_hat: 100 * np.median((y - y_hat) / y),
        (
            "divided by the prediction",
            "That divides by the prediction. Divide by the real price.",
        ): lambda y, y_hat: 100 * np.median(abs(y - y_hat) / y_hat),
        (
            "ratio of medians",
            "That divides the median miss by the median price. Divide in each row, then take "
            "the median.",
        ): lambda y, y_hat: 100 * np.median(abs(y - y_hat)) / np.median(y),
    },
)
def percent_miss(y: Array, y_hat: Array) -> float:
    """Half of the predictions miss by less than this percentage, and half by more."""
    return 100 * np.median(np.abs(y - y_hat) / y)


@exercise(
    hints=[
        "Everything that goes into the model is a log, including the 2,000.",
        "Ask for the `prediction_interval` at `np.log(2000)`, then apply `np.exp` to both ends.",
    ],
    given=list(np.log(columns("ames", "area", "price"))),
    mistakes={
        TOO_NARROW: lambda x, y: np.exp(ols(x, y).confidence_interval(np.log(2000))),
        (
            "left in logs",
            "Those are logs of prices. Turn them back into dollars with `np.exp`.",
        ): lambda x, y: ols(x, y).prediction_interval(np.log(2000)),
        ("model without logs", "That interval is from the model without logs."): lambda x, y: ols(
            np.exp(x), np.exp(y)
        ).prediction_interval(2000),
    },
    parts=("low", "high"),
    also=[
        lambda x, y: np.exp(two_each_way(x, y, np.log(2000))),
        lambda x, y: np.exp(two_noises_each_way(x, y, np.log(2000))),
    ],
)
def price_range() -> Array:
    """Find the interval in logs, and convert its two ends. In dollars it reaches further up than
    down. Large houses vary more even in logs, so for this one the range is somewhat too narrow."""
    ames = load("ames")
    fit = ols(np.log(ames.area), np.log(ames.price))
    return np.exp(fit.prediction_interval(np.log(2000)))


@exercise(
    hints=[
        "Start with `return predict_prices(make_model([...], [...], [...]), known, new)`, with "
        "your own three lists. Which columns has the lesson not used?",
        "Try `garage_cars`, `bedrooms` and `building_type`, and a `largest` of 4000.",
    ],
    mistakes={},
    judge=judge_prices,
)
def beat_the_model(known: pd.DataFrame, new: pd.DataFrame) -> Array:
    """One way of many: add the garage, the bedrooms and the type of building, and leave the
    giants out of the fitting. `make_model` can do the same in fewer lines."""
    kept, tables = known[known.area <= 4000], []
    for houses in (kept, new):
        table = houses[["year_built", "basement_area", "fireplaces", "garage_cars", "bedrooms"]]
        table = table.assign(area=np.log(houses.area), lot_area=np.log(houses.lot_area))
        for name in ["neighbourhood", "central_air", "building_type"]:
            for level in sorted(set(kept[name]))[1:]:
                table[f"{name} {level}"] = (houses[name] == level).astype(float)
        tables.append(table)
    return np.exp(ols(tables[0], np.log(kept.price)).predict(tables[1]))


define_question(
    "drop_the_worst",
    "A colleague deletes the 100 houses that the model misses most, and reports the new MAE. "
    "Is that fair?",
    {
        "Yes, outliers should always be removed first.": "A wrong entry should be mended. But "
        "these are real sales, and there will be more like them.",
        "No, it flatters the model.": "A house can be picked out that way only after it has "
        "sold. A fair rule, such as a limit on area, can be stated and applied beforehand.",
        "Yes, if it is cross-validated afterwards.": "That sounds careful, but the hard houses "
        "are then missing from every fold. It is a leak: the rows were chosen by their prices.",
    },
    right=1,
)
define_question(
    "when_to_split",
    "Why set the test rows aside before choosing inputs and transformations?",
    {
        "It makes the fit more accurate.": "It sounds like a way to improve the model, but the "
        "fit has fewer rows to learn from. What improves is the honesty of the score.",
        "scikit-learn requires it.": "Nearly every example does it, so it looks compulsory. "
        "scikit-learn will score a model on any rows you give it.",
        "Choices made by looking at rows are a way of fitting to them.": "The test score is fair "
        "only if those rows had no say in anything.",
    },
    right=2,
)
define_question(
    "add_a_fireplace",
    "The model's slope for fireplaces is positive. Will adding one raise your price by that much?",
    {
        "Not necessarily.": "The slope compares different houses. Those with fireplaces may be "
        "better in ways that the table does not record.",
        "Yes, as the other inputs are held still.": "They are, which makes it feel like an "
        "experiment. But only the inputs in the model are held still.",
        "Yes, if its p is small.": "A small p says that the pattern is unlikely to be luck. It "
        "does not say what caused the pattern.",
    },
    right=0,
)
