"""Every topic, the lesson that teaches it, and the words that ask for it."""

import re
from collections.abc import Callable
from random import Random

from ..draft import Draft
from . import (
    adjusting,
    arrays,
    borrowed,
    derivative,
    interaction,
    leak,
    log_slope,
    mae_and_rmse,
    p_value,
    penalty,
    residual_plot,
    rows_and_people,
    several_inputs,
    units,
)

Topic = Callable[[Random], Draft]


def _any_of(*kinds: Topic) -> Topic:
    return lambda random: random.choice(kinds)(random)


TOPICS: dict[str, Topic] = {
    "arrays": _any_of(*arrays.KINDS),
    "residuals": borrowed.residuals,
    "slope and intercept": borrowed.slope_and_intercept,
    "MSE": borrowed.mse,
    "derivative": _any_of(*derivative.KINDS),
    "r": borrowed.correlation,
    "R squared": borrowed.r_squared,
    "r and R²": _any_of(borrowed.correlation, borrowed.r_squared),
    "gradient step": borrowed.gradient_step,
    "MAE and RMSE": _any_of(*mae_and_rmse.KINDS),
    "standardising": borrowed.standardising,
    "several inputs": _any_of(*several_inputs.KINDS),
    "interaction": _any_of(*interaction.KINDS),
    "residual plot": residual_plot.read_a_plot,
    "interval": borrowed.interval,
    "p-value": _any_of(*p_value.KINDS),
    "what to adjust for": _any_of(*adjusting.KINDS),
    "rows and people": _any_of(*rows_and_people.KINDS),
    "penalty": _any_of(*penalty.KINDS),
    "leak": _any_of(*leak.KINDS),
    "log slope": _any_of(*log_slope.KINDS),
    "units": _any_of(*units.KINDS),
}

# Each part's lessons, by number, with their topics.
PARTS = {
    "part 1": {
        "00b": "arrays", "01": "residuals", "02": "slope and intercept", "03": "MSE",
        "04": "derivative", "04b": "r and R²", "05": "gradient step", "05b": "MAE and RMSE",
    },
    "part 2": {"06": "standardising", "07": "several inputs", "07b": "interaction"},
    "part 3": {
        "08": "residual plot", "09": "interval", "09b": "p-value", "09c": "what to adjust for",
        "09d": "rows and people",
    },
    "part 4": {"10": "penalty", "10b": "leak", "11": "log slope", "12": "units"},
}  # fmt: skip
OPTIONAL = "arrays"  # its lesson is, so a review has it only for a learner who got it wrong
WITHIN = {"r": "r and R²", "R squared": "r and R²"}

# Other words that ask for a topic, once case, spacing and small words are set aside.
ALIASES = {
    "residual": "residuals", "slope": "slope and intercept", "intercept": "slope and intercept",
    "leastsquares": "slope and intercept", "gradient": "gradient step", "step": "gradient step",
    "gradientdescent": "gradient step", "standardise": "standardising", "z": "standardising",
    "r2": "R squared", "confidenceinterval": "interval", "intervals": "interval",
    "meansquarederror": "MSE", "zscore": "standardising", "standardisation": "standardising",
    "correlation": "r", "rrsquared": "r and R²", "array": "arrays", "derivatives": "derivative",
    "mae": "MAE and RMSE", "rmse": "MAE and RMSE", "multipleregression": "several inputs",
    "interactions": "interaction", "residualplots": "residual plot", "p": "p-value",
    "pvalues": "p-value", "adjusting": "what to adjust for", "confounder": "what to adjust for",
    "ridge": "penalty", "lasso": "penalty", "regularisation": "penalty", "leakage": "leak",
    "leaks": "leak", "logs": "log slope", "unit": "units",
}  # fmt: skip


def _key(topic: object) -> str:
    words = str(topic).casefold().replace("²", "2").replace("_", " ").replace("iz", "is")
    return re.sub(r"\b(an?|and|the)\b|\W", "", words)


def topic_called(words: object) -> str | None:
    return ({_key(name): name for name in TOPICS} | ALIASES).get(_key(words))


def part_called(words: object) -> str | None:
    return {_key(name): name for name in PARTS}.get(_key(words))
