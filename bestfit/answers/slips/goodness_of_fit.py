"""The slips in r, R² and a test RMSE."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from bestfit.checker.define import Changes, Method, Slips
from helpers.inputs import Array

from ..mistakes import R2_SWAPPED, SCORED_ON_TRAINING
from ..quantities import intercept, slope


def _slope_from_r(
    r: float,
    sd_x: float,
    sd_y: float,
    *,
    share: Method = lambda r: r,
    ratio: Method = lambda of_x, of_y: of_y / of_x,
    power: float = 1,
) -> float:
    return share(r) * ratio(sd_x**power, sd_y**power)


SLOPE_FROM_R = Slips(
    _slope_from_r,
    {
        (
            "standard deviations swapped",
            "That is the same as the sd of x divided by the sd of y. A slope is in units of y for "
            "each unit of x, so the sd of y goes on top.",
        ): {"ratio": lambda of_x, of_y: of_x / of_y},
        (
            "slope for each sd of x",
            "The rise is for one sd of hours. The question asks about one hour, so one more "
            "division is needed.",
        ): {"ratio": lambda of_x, of_y: of_y},
        (
            "left in sds of y",
            "The sd of the marks has no effect on the result, so the rise is in sds. The "
            "question asks for marks.",
        ): {"ratio": lambda of_x, of_y: 1 / of_x},
        (
            "sd of x alone",
            "That multiplies by the spread of the hours alone. A slope is in marks for each hour, "
            "so it needs the sd of y divided by the sd of x.",
        ): {"ratio": lambda of_x, of_y: of_x},
        (
            "standard deviations multiplied",
            "The two spreads are multiplied, as they are in a covariance. A slope is in marks for "
            "each hour, so it divides one by the other.",
        ): {"ratio": np.multiply},
        (
            "standard deviations subtracted",
            "One spread is subtracted from the other. A slope is in marks for each hour, so it "
            "divides one by the other.",
        ): {"ratio": lambda of_x, of_y: of_y - of_x},
        (
            "r left out",
            "r has no effect on the result. The ratio of the sds is the slope only if every dot "
            "is on the line.",
        ): {"share": lambda r: 1},
        ("r squared for r", "That uses r². The slope uses r itself."): {"share": np.square},
        ("root of r", "That uses the root of r. The question gives r, not r²."): {"share": np.sqrt},
        (
            "divided by r",
            "That divides by r. A weaker correlation gives a less steep line, so multiply.",
        ): {"share": lambda r: 1 / r},
        (
            "variances for standard deviations",
            "The ratio of the two spreads is squared, as in a ratio of variances. The slope uses "
            "the standard deviations, not their squares.",
        ): {"power": 2},
        (
            "roots of the standard deviations",
            "That is the same as a square root of the spreads. The question gives standard "
            "deviations, not variances, so they need no root.",
        ): {"power": 0.5},
    },
)


def _r(
    var_x: float,
    var_y: float,
    covariance: float,
    *,
    spreads: Method = lambda var_x, var_y: (var_x**0.5, var_y**0.5),
    combine: Method = np.multiply,
    sign: float = 1,
    divide: Method = np.divide,
) -> float:
    return divide(sign * covariance, combine(*spreads(var_x, var_y)))


R_BY_HAND = Slips(
    _r,
    {
        (
            "variances for standard deviations",
            "That is the same as using each variance with no root. r uses the standard deviations, "
            "their square roots.",
        ): {"spreads": lambda var_x, var_y: (var_x, var_y)},
        (
            "no root for y",
            "The variance of y has no square root. r uses the standard deviations of both x and y.",
        ): {"spreads": lambda var_x, var_y: (var_x**0.5, var_y)},
        (
            "no root for x",
            "The variance of x has no square root. r uses the standard deviations of both x and y.",
        ): {"spreads": lambda var_x, var_y: (var_x, var_y**0.5)},
        (
            "variances squared",
            "That is the same as squaring the product of the variances. A standard deviation is "
            "the square root of a variance.",
        ): {"spreads": lambda var_x, var_y: (var_x**2, var_y**2)},
        ("sign lost", "The sign is reversed. r has the same sign as the covariance."): {"sign": -1},
        (
            "standard deviations added",
            "The two spreads are added. Multiply them, so that they cancel the covariance's units.",
        ): {"combine": np.add},
        (
            "no brackets round the product",
            "That is the same as dividing by the spread of x and multiplying by the spread of y. r "
            "divides by both, so check the operators and the brackets.",
        ): {"combine": np.divide},
        (
            "fraction upside down",
            "That is the same as dividing by the covariance. In r, the covariance goes on top.",
        ): {"divide": lambda top, bottom: bottom / top},
        (
            "multiplied by the standard deviations",
            "The covariance is multiplied by the spreads. Divide by them, to remove its units.",
        ): {"divide": np.multiply},
    },
)

UPSIDE_DOWN = (
    "fraction upside down",
    "That is the same as dividing by the model's MSE. R² compares the model with the baseline, as "
    "a part of the baseline's MSE.",
)
_IN_THE_SHARE: Changes = {
    UPSIDE_DOWN: {"share": lambda model, baseline: baseline / model},
    (
        "fraction squared",
        "The fraction is squared. An MSE is made of squares already, and R² needs no more.",
    ): {"share": lambda model, baseline: (model / baseline) ** 2},
    (
        "RMSEs for MSEs",
        "That is the same as the square root of the fraction, which compares the RMSEs. R² "
        "compares the MSEs.",
    ): {"share": lambda model, baseline: (model / baseline) ** 0.5},
    (
        "not taken from 1",
        "That is the same as the fraction alone, not subtracted from 1. R² is the part of the "
        "baseline's error that the model removes, and not the part that is left.",
    ): {"finish": lambda share: share},
    (
        "minus sign lost",
        "The sign is reversed. R² is 1 minus the fraction, in that order: it measures how much "
        "of the baseline's error the model removes.",
    ): {"finish": lambda share: share - 1},
    (
        "added to 1",
        "That is the same as 1 plus the fraction. A larger error must give a lower R², so subtract "
        "it from 1.",
    ): {"finish": lambda share: 1 + share},
    (
        "R² squared",
        "The result is squared at the end. The ² is only part of the name: 1 minus the fraction "
        "is R² already.",
    ): {"finish": lambda share: (1 - share) ** 2},
    (
        "percentage for share",
        "The result is multiplied by 100, which makes a percentage. Give R² as a fraction.",
    ): {"scale": 100},
}


def _r2(
    model: float,
    baseline: float,
    *,
    share: Method = np.divide,
    finish: Method = lambda share: 1 - share,
    scale: float = 1,
) -> float:
    return scale * finish(share(model, baseline))


R2_BY_HAND = Slips(_r2, _IN_THE_SHARE)


def _r_squared(
    y: Array,
    y_hat: Array,
    *,
    deviations: Method = lambda y, y_hat: y - y.mean(),
    sizes: tuple[Method, Method] = (np.square, np.square),
    totals: tuple[Method, Method] = (np.mean, np.mean),
    **in_the_share: Any,
) -> float:
    """`sizes` and `totals` each hold the model's method, and then the baseline's."""
    model = totals[0](sizes[0](y - y_hat))
    baseline = totals[1](sizes[1](deviations(y, y_hat)))
    return _r2(model, baseline, **in_the_share)


R_SQUARED = Slips(
    _r_squared,
    {
        **_IN_THE_SHARE,
        R2_SWAPPED: {"deviations": lambda y, y_hat: y_hat - y_hat.mean()},
        (
            "baseline from the predictions' mean",
            "The baseline predicts the mean of the predictions. It should predict the mean of y.",
        ): {"deviations": lambda y, y_hat: y - y_hat.mean()},
        (
            "explained for total",
            "The baseline's part measures ŷ − ȳ. The baseline's misses are the real values minus "
            "their mean, y − ȳ.",
        ): {"deviations": lambda y, y_hat: y_hat - y.mean()},
        (
            "baseline not centred",
            "The baseline's part uses y itself, as if the baseline predicted 0. It predicts the "
            "mean of y, so its misses are y − ȳ.",
        ): {"deviations": lambda y, y_hat: y},
        (
            "baseline from the median",
            "The baseline predicts the median of y. For R², it predicts the mean.",
        ): {"deviations": lambda y, y_hat: y - np.median(y)},
        (
            "absolute values for squares",
            "The misses are measured by their absolute values. R² compares squared misses.",
        ): {"sizes": (np.abs, np.abs)},
        (
            "model's misses absolute",
            "The model's misses are absolute values, and the baseline's are squares. Square both.",
        ): {"sizes": (np.abs, np.square)},
        (
            "residuals not squared",
            "The residuals are not squared, so positive ones can cancel negative ones.",
        ): {"sizes": (np.positive, np.square)},
        (
            "squared after averaging",
            "The residuals are combined first and squared afterwards, so positive ones can "
            "cancel negative ones. Square each residual first.",
        ): {"sizes": (lambda e: e.mean() ** 2, np.square)},
        (
            "variance of the residuals",
            "The model's part is the variance of the residuals, which ignores predictions that "
            "are all too high or too low. Use the mean of their squares.",
        ): {"sizes": (lambda e: (e - e.mean()) ** 2, np.square)},
        (
            "divided by n − 1",
            "The baseline's part is n/(n − 1) times too large compared with the model's, as when "
            "it alone divides by n − 1. Give both parts the same divisor.",
        ): {"totals": (np.mean, lambda squares: squares.sum() / (len(squares) - 1))},
        (
            "sum mixed with mean",
            "The model's part is n times too large compared with the baseline's, as when it is a "
            "sum and the baseline's is a mean. Use the same for both.",
        ): {"totals": (np.sum, np.mean)},
        (
            "mean mixed with sum",
            "The model's part is n times too small compared with the baseline's, as when it is a "
            "mean and the baseline's is a sum. Use the same for both.",
        ): {"totals": (np.mean, np.sum)},
        (
            "baseline's sd for its MSE",
            "The baseline's part has a square root, so it is a standard deviation. R² needs the "
            "baseline's MSE, with no root.",
        ): {"totals": (np.mean, lambda squares: squares.mean() ** 0.5)},
        (
            "model's RMSE for its MSE",
            "The model's part has a square root, so it is an RMSE. R² needs the model's MSE.",
        ): {"totals": (lambda squares: squares.mean() ** 0.5, np.mean)},
    },
)

TRAIN, TEST = slice(50), slice(50, None)


def line_from(x: Array, y: Array, rows: slice = TRAIN) -> tuple[float, float]:
    return slope(x[rows], y[rows]), intercept(x[rows], y[rows])


def _shuffled(x: Array, y: Array) -> tuple[Array, Array]:
    """In the order that `train_test_split` gives with the lesson's seed, training rows first."""
    order = np.roll(np.random.RandomState(0).permutation(len(x)), TRAIN.stop)
    return x[order], y[order]


def _test_rmse(
    x: Array,
    y: Array,
    *,
    roles: Method = lambda x, y: (x, y),
    fitted: slice = TRAIN,
    fit: Method = line_from,
    predict: Method = lambda x, m, b: m * x + b,
    scored: slice = TEST,
    score: Method = lambda e: np.mean(e**2) ** 0.5,
) -> float:
    x, y = roles(x, y)
    return score(y[scored] - predict(x[scored], *fit(x, y, fitted)))


_NOT_A_SPREAD = (
    "A spread measures the residuals from their own mean, so it ignores a line that is too high "
    "or too low on the test rows. The RMSE measures them from zero."
)
SCORES_FOR_RMSE: Mapping[tuple[str, str], Method] = {
    ("MSE for RMSE", "That score is an MSE. The RMSE is its square root."): lambda e: np.mean(e**2),
    (
        "MAE for RMSE",
        "That score is the mean size of the residuals, the MAE. For the RMSE, square them, take "
        "the mean, and take the root last.",
    ): lambda e: np.mean(abs(e)),
    (
        "spread for RMSE",
        f"That score is the residuals' standard deviation. {_NOT_A_SPREAD}",
    ): np.std,
    (
        "pandas' spread for RMSE",
        f"That score is the residuals' standard deviation, dividing by n − 1. {_NOT_A_SPREAD}",
    ): lambda e: e.std(ddof=1),
    (
        "sum for mean",
        "The squares are added up, and not averaged, before the root is taken.",
    ): lambda e: np.sqrt(e @ e),
    (
        "sum of squares for RMSE",
        "That score is the sum of the squared residuals. Take their mean, and then its root.",
    ): lambda e: e @ e,
    (
        "root before dividing",
        "That is the same as dividing by the number of rows outside the root. The RMSE divides by "
        "it once, inside the root.",
    ): lambda e: np.sqrt(e @ e) / len(e),
    (
        "divided by n − 1",
        "The squares are divided by n − 1. The RMSE uses a plain mean, which divides by n.",
    ): lambda e: np.sqrt(e @ e / (len(e) - 1)),
    (
        "divided by n − 2",
        "The squares are divided by n − 2. The RMSE uses a plain mean, which divides by n.",
    ): lambda e: np.sqrt(e @ e / (len(e) - 2)),
    (
        "residuals not squared",
        "That score is the size of the mean residual, in which positive and negative residuals "
        "cancel. Square each one before you take the mean.",
    ): lambda e: abs(e.mean()),
    (
        "root taken twice",
        "The square root is taken twice. An RMSE has its root already.",
    ): lambda e: np.mean(e**2) ** 0.25,
    (
        "halved for root",
        "The MSE is halved, as happens with `** 1/2` in Python. For a root, use `np.sqrt`.",
    ): lambda e: np.mean(e**2) / 2,
}
TEST_RMSE = Slips(
    _test_rmse,
    {
        **{words: {"score": score} for words, score in SCORES_FOR_RMSE.items()},
        SCORED_ON_TRAINING: {"scored": TRAIN},
        (
            "fitted on the test rows",
            "The line is fitted to all the rows, so it has seen the test rows. The predictions "
            "must come from the line for the first 50 alone.",
        ): {"fitted": slice(None)},
        (
            "fitted on the test rows alone",
            "The line that is scored is the one for the last 150 rows, which are the test rows. "
            "The predictions must come from the line for the first 50.",
        ): {"fitted": TEST},
        (
            "training and test rows swapped",
            "The line is fitted to the last 150 rows and scored on the first 50. Swap the two.",
        ): {"fitted": TEST, "scored": TRAIN},
        (
            "fitted on the first 150",
            "The line is fitted to the first 150 rows. Fit to the first 50 alone.",
        ): {"fitted": slice(150)},
        (
            "one training row too few",
            "The line is fitted to 49 rows. `[:50]` gives 50, at positions 0 to 49.",
        ): {"fitted": slice(49)},
        (
            "one training row too many",
            "The line is fitted to 51 rows. `[:50]` gives 50, but `.loc[:50]` includes its end.",
        ): {"fitted": slice(51)},
        (
            "scored on all rows",
            "That scores all 200 rows, including the training rows. Score the last 150 alone.",
        ): {"scored": slice(None)},
        (
            "scored on the last 50",
            "That scores only the last 50 rows. The test rows are all those from position 50 on.",
        ): {"scored": slice(150, None)},
        (
            "scored on the first 150",
            "That scores the first 150 rows, including the training rows. Score the last 150.",
        ): {"scored": slice(150)},
        (
            "scored up to position 150",
            "That scores only 100 rows, and stops at position 150. `[50:]` continues to the end.",
        ): {"scored": slice(50, 150)},
        (
            "one test row skipped",
            "That leaves out the row at position 50. `[:50]` stops before it, so the test rows "
            "start there.",
        ): {"scored": slice(51, None)},
        (
            "x and y swapped",
            "That predicts `cgpa` from `package`. The input is `cgpa`, and it comes first.",
        ): {"roles": lambda x, y: (y, x)},
        (
            "rows shuffled",
            "The training rows are shuffled, in the order that `train_test_split` would give. "
            "This question takes the first 50, in the table's own order.",
        ): {"roles": _shuffled},
        (
            "fitted with x and y swapped",
            "The line is fitted with `package` as its input, and then given `cgpa`. In `ols(x, "
            "y)`, the input comes first.",
        ): {"fit": lambda x, y, rows: line_from(y, x, rows)},
        ("intercept left out", "The predictions leave out the intercept. They are m·x + b."): {
            "predict": lambda x, m, b: m * x
        },
        (
            "no brackets round the prediction",
            "b is added to the residual, where it should be subtracted. Check the signs and "
            "brackets against `y - (m * x + b)`.",
        ): {"predict": lambda x, m, b: m * x - b},
        (
            "slope and intercept swapped",
            "The predictions are b·x + m. The slope is the one that multiplies x.",
        ): {"predict": lambda x, m, b: b * x + m},
    },
)
