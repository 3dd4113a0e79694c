"""How working in logs, and a miss in per cent, go wrong."""

from collections.abc import Mapping
from functools import cache
from operator import add, mul, sub, truediv

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array
from helpers.maths.fit import Fit
from helpers.maths.least_squares import ols

from ..mistakes import TOO_NARROW, two_each_way, two_noises_each_way
from ..quantities import unchanged

AREA = 2000
_POWER_OF_TEN = (
    "base 10 for natural log",
    "That is the same as using a power of 10 where a power of e is needed. The model's logs are "
    "natural logs, which `np.exp` undoes.",
)


def _price_factor(
    slope: float,
    factor: float,
    *,
    log: Method = np.log,
    apply: Method = mul,
    undo: Method = np.exp,
    report: Method = unchanged,
) -> float:
    return report(undo(apply(log(factor), slope)))


DOUBLING_SLIPS = Slips(
    _price_factor,
    {
        (
            "two kinds of log mixed",
            "That is the same as mixing two bases, as when a log to base 10 is undone with "
            "`np.exp`. The model uses natural logs throughout.",
        ): {"log": np.log10},
        (
            "log of 2 left out",
            "That is the result for a change of 1 in log(area). Doubling adds log(2).",
        ): {"log": lambda factor: 1},
        (
            "2 for its log",
            "That is the result for a change of 2 in log(area). Doubling adds log(2).",
        ): {"log": unchanged},
        (
            "area halved",
            "The change goes in the wrong direction, as when the area is halved. The question "
            "doubles it.",
        ): {"log": lambda factor: -np.log(factor)},
        (
            "slope added",
            "The slope is added to the change in log(area). A slope multiplies a change.",
        ): {"apply": add},
        (
            "divided by the slope",
            "That is the same as dividing the change in log(area) by the slope. A slope "
            "multiplies a change.",
        ): {"apply": truediv},
        (
            "left in logs",
            "The result is still a change in log(price). Undo the log with `np.exp`.",
        ): {"undo": unchanged},
        _POWER_OF_TEN: {"undo": lambda change: 10**change},
        (
            "log read as a share",
            "That reads the change in logs as a share of the price, which is close only for small "
            "changes. Undo the log with `np.exp`.",
        ): {"undo": lambda change: 1 + change},
        (
            "rise for multiple",
            "That is the same as subtracting 1, which gives the rise. The question asks what the "
            "price is multiplied by.",
        ): {"report": lambda times: times - 1},
        (
            "percentage for multiple",
            "That gives the rise as a percentage. The question asks what the price is "
            "multiplied by.",
        ): {"report": lambda times: 100 * (times - 1)},
    },
)
DOUBLING_QUANTITIES: Mapping[str, Method] = {
    "the change in log(area)": lambda slope, factor: np.log(factor),
    "the change in log(price)": lambda slope, factor: slope * np.log(factor),
}


def _sale_price(
    predicted: float,
    residual: float,
    *,
    sign: int = 1,
    undo: Method = np.exp,
    apply: Method = mul,
) -> float:
    return apply(predicted, undo(sign * residual))


RESIDUAL_SLIPS = Slips(
    _sale_price,
    {
        (
            "residual the wrong way round",
            "The residual is applied in the wrong direction. A positive residual means that the "
            "real price is above the prediction.",
        ): {"sign": -1},
        (
            "log read as a percentage",
            "That reads the residual as a share of the price. For a residual in logs, that is "
            "only roughly true: use `np.exp`.",
        ): {"undo": lambda residual: 1 + residual},
        _POWER_OF_TEN: {"undo": lambda residual: 10**residual},
        ("left in logs", "The result is still a log. Turn it back into dollars with `np.exp`."): {
            "undo": unchanged,
            "apply": lambda predicted, residual: np.log(predicted) + residual,
        },
        (
            "residual not converted",
            "The residual is used as it is. It is a log, so `np.exp` must turn it into a ratio.",
        ): {"undo": unchanged},
        (
            "ratio added to dollars",
            "That adds to the price in dollars. Adding in logs is multiplying in dollars.",
        ): {"apply": add},
        (
            "miss for price",
            "That is the same as subtracting the prediction, which gives the miss in dollars. "
            "The question "
            "asks for the whole price.",
        ): {"apply": lambda predicted, ratio: predicted * ratio - predicted},
        (
            "prediction counted twice",
            "That is the same as adding the prediction one extra time. "
            "Multiplying by the ratio "
            "already gives the whole price.",
        ): {"apply": lambda predicted, ratio: predicted * ratio + predicted},
    },
)
RESIDUAL_QUANTITIES: Mapping[str, Method] = {
    "the log of the predicted price": lambda predicted, residual: np.log(predicted),
    "the log of the real price": lambda predicted, residual: np.log(predicted) + residual,
    "the ratio of the real price to the prediction": lambda predicted, residual: np.exp(residual),
}


def _percent_miss(
    y: Array,
    y_hat: Array,
    *,
    miss: Method = sub,
    size: Method = np.abs,
    base: Method = lambda y, y_hat: y,
    typical: Method = np.median,
    scale: float = 100,
) -> float:
    return scale * typical(size(miss(y, y_hat)) / base(y, y_hat))


_BY_PREDICTION = (
    "divided by the prediction",
    "That divides by the prediction. Divide by the real price.",
)
_NO_BRACKETS = (
    "no brackets round the miss",
    "Only the prediction is divided, and not the miss. Put brackets around y − ŷ.",
)
_SIGNS = "The misses still have their signs, so high and low ones can cancel. Use `np.abs`."
PERCENT_SLIPS = Slips(
    _percent_miss,
    {
        ("share for percentage", "The result is not multiplied by 100, as a percentage must be."): {
            "scale": 1
        },
        ("divided by 100", "That divides by 100. A percentage is a share multiplied by 100."): {
            "scale": 0.01
        },
        (
            "mean for median",
            "That takes the mean, which a few very large misses can raise. Use the median.",
        ): {"typical": np.mean},
        ("sum for median", "That adds up the rows. Take their median."): {"typical": np.sum},
        ("largest for median", "That takes the largest of the rows. Take their median."): {
            "typical": np.max
        },
        ("median left out", "That gives a number for each row. Take their median."): {
            "typical": unchanged
        },
        (
            "middle row for median",
            "That takes the middle row, without sorting. The median is the middle value after "
            "sorting.",
        ): {"typical": lambda values: values[len(values) // 2]},
        ("signs not dropped", _SIGNS): {"size": unchanged},
        ("signs reversed, and not dropped", f"That uses ŷ − y. {_SIGNS}"): {"size": np.negative},
        (
            "sign dropped after the median",
            "The sign is dropped after the median, so the misses are put in order with their "
            "signs. Use `np.abs` on each miss first.",
        ): {"size": unchanged, "typical": lambda values: abs(np.median(values))},
        ("misses squared", "The misses are squared. To drop only their signs, use `np.abs`."): {
            "size": np.square
        },
        _BY_PREDICTION: {"base": lambda y, y_hat: y_hat},
        (
            "ratio of medians",
            "That divides by the median price. Divide each miss by its own row's price.",
        ): {"base": lambda y, y_hat: np.median(y)},
        (
            "divided by the mean price",
            "That divides by the mean price. Divide each miss by its own row's price.",
        ): {"base": lambda y, y_hat: y.mean()},
        (
            "not divided by the price",
            "The misses are not divided by the real prices, which is what makes each one a share.",
        ): {"base": lambda y, y_hat: 1},
        (
            "prediction for miss",
            "That uses the prediction itself. The miss is its distance from the real price.",
        ): {"miss": lambda y, y_hat: y_hat},
        _NO_BRACKETS: {"miss": lambda y, y_hat: y * y - y_hat},  # y − ŷ/y, once it is divided by y
    },
)
PERCENT_MISTAKES: Mistakes = {
    (
        "medians compared",
        "That compares the median price with the median prediction, which may belong to "
        "different houses. Find each row's miss first, and take the median last.",
    ): lambda y, y_hat: 100 * abs(np.median(y) - np.median(y_hat)) / np.median(y),
    (
        "miss in logs",
        "That is the median miss in logs, times 100. It is close to a percentage only for small "
        "misses. Divide each miss by the real price.",
    ): lambda y, y_hat: 100 * np.median(abs(np.log(y / y_hat))),
}
PERCENT_QUANTITIES: Mapping[str, Method] = {
    "the residuals": sub,
    "ŷ − y": lambda y, y_hat: y_hat - y,
    "the absolute residuals": lambda y, y_hat: abs(y - y_hat),
    "each miss as a share of y": lambda y, y_hat: abs(y - y_hat) / y,
    "each miss as a percentage of y": lambda y, y_hat: 100 * abs(y - y_hat) / y,
    "each residual as a share of y, with its sign": lambda y, y_hat: (y - y_hat) / y,
    "the median miss as a share of y": lambda y, y_hat: np.median(abs(y - y_hat) / y),
    "the median miss in dollars": lambda y, y_hat: np.median(abs(y - y_hat)),
    "the MAE": lambda y, y_hat: np.mean(abs(y - y_hat)),
}
PERCENT_WRONG_STEPS: Mistakes = {
    _BY_PREDICTION: lambda y, y_hat: abs(y - y_hat) / y_hat,
    _NO_BRACKETS: lambda y, y_hat: y - y_hat / y,
}


def _each_way(fit: Fit, new_x: float, margin: float) -> Array:
    return fit.predict(new_x) + np.array([-margin, margin])


@cache
def _training_rows(rows: int) -> Array:
    from sklearn.model_selection import train_test_split

    return train_test_split(np.arange(rows), test_size=0.2, random_state=1)[0]


def _price_range(
    log_area: Array,
    log_price: Array,
    *,
    training_only: bool = False,
    logs_area: bool = True,
    logs_price: bool = True,
    new_x: float | None = None,
    interval: Method = Fit.prediction_interval,
    undo: Method = np.exp,
) -> Array:
    x = log_area if logs_area else np.exp(log_area)
    y = log_price if logs_price else np.exp(log_price)
    if training_only:
        x, y = x[_training_rows(len(x))], y[_training_rows(len(x))]
    if new_x is None:
        new_x = np.log(AREA) if logs_area else AREA
    ends = interval(ols(x, y), new_x)
    return undo(ends) if logs_price else ends


def _around_the_price(ends: Array, margin: Method) -> Array:
    """The prediction in dollars, with a margin made from it and the margin in logs."""
    price = np.exp(ends.mean())
    return price + np.array([-1, 1]) * margin(price, ends[1] - ends.mean())


_AREA_NOT_LOGGED = (
    "new area not logged",
    "The new area goes into the model as 2,000. The model's input is log(area), so give it the "
    "log.",
)
_MARGIN_APART = "Find the two ends in logs first, and then turn each into dollars with `np.exp`."
RANGE_SLIPS = Slips(
    _price_range,
    {
        TOO_NARROW: {"interval": Fit.confidence_interval},
        (
            "one noise each way",
            "The margin is one noise each way, which includes about 68% of houses. 95% needs about "
            "two.",
        ): {"interval": lambda fit, new_x: _each_way(fit, new_x, fit.noise)},
        (
            "slope's standard error for the noise",
            "The margin comes from the slope's standard error. One house varies around the line "
            "by the noise, so it needs the prediction interval.",
        ): {"interval": lambda fit, new_x: _each_way(fit, new_x, 2 * fit.standard_errors[1])},
        ("90% for 95%", "The level is 90%, which leaves out 5% at each end. Ask for 95%."): {
            "interval": lambda fit, new_x: fit.prediction_interval(new_x, 0.9)
        },
        (
            "prediction for range",
            "That gives a prediction with no range around it. The question asks for the two ends "
            "of its prediction interval.",
        ): {"interval": Fit.predict},
        ("left in logs", "The result is still in logs. Turn it back into dollars with `np.exp`."): {
            "undo": unchanged
        },
        _POWER_OF_TEN: {"undo": lambda ends: 10**ends},
        (
            "margin converted apart",
            "The margin is converted on its own, which gives a ratio, and that is then added to "
            f"dollars. {_MARGIN_APART}",
        ): {"undo": lambda ends: _around_the_price(ends, lambda price, margin: np.exp(margin))},
        (
            "margin in logs added to dollars",
            f"A margin in logs is added to dollars. {_MARGIN_APART}",
        ): {"undo": lambda ends: _around_the_price(ends, lambda price, margin: margin)},
        (
            "margin read as a percentage",
            f"The margin in logs is read as a share of the price. {_MARGIN_APART}",
        ): {"undo": lambda ends: _around_the_price(ends, mul)},
        (
            "model without logs",
            "The range comes from a model with no logs. It should come from a fit of log(price) "
            "to log(area).",
        ): {
            "logs_area": False,
            "logs_price": False,
        },
        (
            "training rows only",
            "The model is the one for the lesson's training rows. The question asks for the "
            "whole of `ames`.",
        ): {"training_only": True},
        ("area not logged", "The model's input is the area itself. It should be log(area)."): {
            "logs_area": False
        },
        (
            "price not logged",
            "The model predicts the price itself. It should predict log(price).",
        ): {"logs_price": False},
        (
            "new area logged twice",
            "The log of the new area is taken twice. If the formula has `np.log(area)`, it takes "
            "the log for you, so give it the area itself.",
        ): {"new_x": np.log(np.log(AREA)), "logs_area": True},
        (
            "new area in base 10",
            "The new area is logged to base 10. The model uses natural logs, so use `np.log`.",
        ): {"new_x": np.log10(AREA), "logs_area": True},
    },
)
RANGE_MISTAKES: Mistakes = {
    (
        "x and y swapped",
        "x and y are swapped: that model predicts the area from the price. The area is the "
        "input, and the price is the output.",
    ): lambda x, y: _price_range(y, x),
    (
        "noise read as a percentage",
        f"The noise in logs is read as a share of the price. {_MARGIN_APART}",
    ): lambda x, y: _around_the_price(two_noises_each_way(x, y, np.log(AREA)), mul),
    (
        "noise converted apart",
        f"A margin of two noises is converted on its own, and added to dollars. {_MARGIN_APART}",
    ): lambda x, y: _around_the_price(
        two_noises_each_way(x, y, np.log(AREA)), lambda price, margin: np.exp(margin)
    ),
}
RANGE_QUANTITIES: Mapping[str, Method] = {
    "log(area)": lambda x, y: x,
    "log(price)": lambda x, y: y,
    "the log of the new area": lambda x, y: np.log(AREA),
    "the prediction in logs": lambda x, y: ols(x, y).predict(np.log(AREA)),
    "the prediction in dollars": lambda x, y: np.exp(ols(x, y).predict(np.log(AREA))),
    "the noise in logs": lambda x, y: ols(x, y).noise,
    "two noises, in logs": lambda x, y: 2 * ols(x, y).noise,
    "the prediction interval in logs": lambda x, y: ols(x, y).prediction_interval(np.log(AREA)),
    "the confidence interval in logs": lambda x, y: ols(x, y).confidence_interval(np.log(AREA)),
    "the range in logs (with 2 as the multiplier)": lambda x, y: two_each_way(x, y, np.log(AREA)),
    "the range in logs (two noises each way)": lambda x, y: two_noises_each_way(x, y, np.log(AREA)),
}
RANGE_WRONG_STEPS: Mistakes = {
    _AREA_NOT_LOGGED: lambda x, y: ols(x, y).prediction_interval(AREA),
    ("prediction at an area not logged", _AREA_NOT_LOGGED[1]): lambda x, y: ols(x, y).predict(AREA),
}
