"""How ridge's cost and slope, and a curve's test score, go wrong."""

from collections.abc import Mapping
from operator import add, mul, sub, truediv

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array, Numbers

from ..mistakes import R2_SWAPPED
from ..quantities import OF_POINTS, OF_PREDICTIONS, applied_to, centred, first_two, slope, sxy


def _cost(
    slopes: Numbers,
    intercept: float,
    squared_residuals: float,
    alpha: float,
    *,
    penalises_intercept: bool = False,
    size: Method = np.square,
    weigh: Method = lambda alpha, sizes: alpha * sizes.sum(),
    misfit: Method = lambda total, intercept, alpha: total,
    join: Method = add,
) -> float:
    penalised = np.append(slopes, intercept) if penalises_intercept else np.array(slopes)
    penalty = weigh(alpha, np.atleast_1d(size(penalised)))
    return join(misfit(squared_residuals, intercept, alpha), penalty)


COST_SLIPS = Slips(
    _cost,
    {
        (
            "intercept penalised",
            "That includes the intercept in the penalty. The intercept only sets the height of "
            "the line, so ridge leaves it out.",
        ): {"penalises_intercept": True},
        (
            "lasso for ridge",
            "That is the same as using the absolute slopes, as lasso does. Ridge squares them.",
        ): {"size": np.abs},
        (
            "negative squared without brackets",
            "The square of the negative slope is given a minus sign, but a square is never "
            "negative. In Python a negative number needs brackets: `(-4) ** 2`.",
        ): {"size": lambda slopes: slopes * abs(slopes)},
        (
            "slopes not squared",
            "The slopes are not squared, so a negative one lowers the penalty. Every slope "
            "should add to it.",
        ): {"size": lambda slopes: slopes},
        ("squared after adding", "That squares the sum of the slopes. Square each, then add."): {
            "size": lambda slopes: slopes.sum() ** 2
        },
        (
            "root of the penalty",
            "That takes the square root of the sum of squares. Ridge uses the sum as it is.",
        ): {"size": np.linalg.norm},
        ("alpha left out", "The penalty is not multiplied by alpha."): {
            "weigh": lambda alpha, sizes: sizes.sum()
        },
        ("alpha added", "Alpha is added. It multiplies the penalty."): {
            "weigh": lambda alpha, sizes: alpha + sizes.sum()
        },
        (
            "alpha on one slope only",
            "Alpha multiplies only the first slope's part. It should multiply the whole sum.",
        ): {"weigh": lambda alpha, sizes: alpha * sizes[0] + sizes[1:].sum()},
        (
            "penalty alone",
            "The squared residuals are left out. The cost is their sum plus the penalty.",
        ): {"misfit": lambda total, intercept, alpha: 0},
        (
            "residuals squared twice",
            "That squares the residuals' total, which is already a sum of squares.",
        ): {"misfit": lambda total, intercept, alpha: total**2},
        (
            "alpha on the residuals too",
            "Alpha multiplies the squared residuals. It belongs to the penalty alone.",
        ): {"misfit": lambda total, intercept, alpha: alpha * total},
        (
            "intercept added to the cost",
            "The intercept is added to the cost. Its effect is already in the residuals.",
        ): {"misfit": lambda total, intercept, alpha: total + intercept},
        (
            "penalty taken away",
            "The penalty is subtracted. Large slopes should raise the cost, so it is added.",
        ): {"join": sub},
        (
            "penalty multiplied",
            "The squared residuals are multiplied by the penalty. The cost adds the two.",
        ): {"join": mul},
    },
)
COST_QUANTITIES: Mapping[str, Method] = {
    "the squared slopes": lambda slopes, intercept, total, alpha: np.square(slopes),
    "the sum of the squared slopes": lambda slopes, intercept, total, alpha: np.dot(slopes, slopes),
    "ridge's penalty": lambda slopes, intercept, total, alpha: alpha * np.dot(slopes, slopes),
    "the sum of the absolute slopes": lambda slopes, intercept, total, alpha: np.abs(slopes).sum(),
    "lasso's penalty": lambda slopes, intercept, total, alpha: alpha * np.abs(slopes).sum(),
}


def _ridge_slope(
    x: Array,
    y: Array,
    alpha: float,
    *,
    top: Method = sxy,
    bottom: Method = lambda x, y: sxy(x, x),
    divisor: Method = lambda rows: 1,
    weight: Method = lambda alpha: alpha,
    solve: Method = lambda sxy, sxx, alpha: sxy / (sxx + alpha),
) -> float:
    return solve(top(x, y) / divisor(len(x)), bottom(x, y) / divisor(len(x)), weight(alpha))


_ALPHA_TAKEN_AWAY = (
    "alpha taken away",
    "That subtracts alpha from the bottom. Check the signs as you collect the terms in m.",
)
_BOTTOM_NOT_CENTRED = (
    "bottom not centred",
    "The bottom squares x itself. Sxx squares x − x̄, so subtract the mean first.",
)
SLOPE_SLIPS = Slips(
    _ridge_slope,
    {
        (
            "columns not centred",
            "x and y are not centred. Sxy and Sxx are made from x − x̄ and y − ȳ.",
        ): {"top": np.dot, "bottom": lambda x, y: x @ x},
        (
            "top not centred",
            "The top multiplies x and y themselves. Sxy multiplies x − x̄ by y − ȳ.",
        ): {"top": np.dot},
        _BOTTOM_NOT_CENTRED: {"bottom": lambda x, y: x @ x},
        ("mean for Sxy", "The top is the mean of the products. Sxy is their sum."): {
            "top": lambda x, y: sxy(x, y) / len(x)
        },
        (
            "covariance for Sxy",
            "The top is the covariance, which divides by n − 1. Sxy is a sum.",
        ): {"top": lambda x, y: np.cov(x, y)[0, 1]},
        ("mean for Sxx", "The bottom uses the mean of the squares. Sxx is their sum."): {
            "bottom": lambda x, y: x.var()
        },
        (
            "mixed divisors",
            "That is the same as using a covariance that divides by n − 1, and a variance that "
            "divides by n. The equation has Sxy and Sxx, which are sums.",
        ): {"top": lambda x, y: np.cov(x, y)[0, 1], "bottom": lambda x, y: x.var()},
        ("y's squares for Sxx", "The bottom squares y − ȳ. Sxx belongs to the input, x."): {
            "bottom": lambda x, y: sxy(y, y)
        },
        ("Sxx squared", "Sxx is squared. It is already a sum of squares."): {
            "bottom": lambda x, y: sxy(x, x) ** 2
        },
        (
            "variance for Sxx",
            "Alpha counts n times too much. That happens if it is added inside the sum, or if "
            "means are used in place of the sums Sxy and Sxx. Add it once, to the sum.",
        ): {"divisor": lambda rows: rows},
        (
            "sample variance for Sxx",
            "Alpha counts n − 1 times too much, as when a covariance and a variance replace "
            "the sums. Use the sums Sxy and Sxx.",
        ): {"divisor": lambda rows: rows - 1},
        (
            "alpha doubled",
            "Alpha has twice the effect that it should have. Both terms of the derivative "
            "have a 2, so it cancels.",
        ): {"weight": lambda alpha: 2 * alpha},
        ("alpha squared", "Alpha is squared. The penalty squares the slope, and not alpha."): {
            "weight": np.square
        },
        ("alpha left out", "Alpha has no effect on the result, so nothing shrinks the slope."): {
            "solve": lambda sxy, sxx, alpha: sxy / sxx
        },
        _ALPHA_TAKEN_AWAY: {"solve": lambda sxy, sxx, alpha: sxy / (sxx - alpha)},
        (
            "alpha added after dividing",
            "That adds alpha to the whole slope. In the equation alpha multiplies m, as Sxx "
            "does, so check where alpha goes when you rearrange, and check the brackets.",
        ): {"solve": lambda sxy, sxx, alpha: sxy / sxx + alpha},
        (
            "alpha taken from the slope",
            "That subtracts alpha from the whole slope. In the equation alpha multiplies m, as "
            "Sxx does, so collect those two terms before you divide.",
        ): {"solve": lambda sxy, sxx, alpha: sxy / sxx - alpha},
        (
            "alpha taken from the top",
            "That subtracts alpha from the top. In the equation alpha multiplies m, as Sxx "
            "does, so collect those two terms before you divide.",
        ): {"solve": lambda sxy, sxx, alpha: (sxy - alpha) / sxx},
        (
            "alpha added to the top",
            "That adds alpha to the top. In the equation alpha multiplies m, as Sxx does, so "
            "collect those two terms before you divide.",
        ): {"solve": lambda sxy, sxx, alpha: (sxy + alpha) / sxx},
        (
            "divided by alpha",
            "That divides the slope by alpha. In the equation, m·Sxx and α·m are separate terms, "
            "so collecting them gives a sum, and not a product.",
        ): {"solve": lambda sxy, sxx, alpha: sxy / (sxx * alpha)},
        (
            "divided by 1 + alpha",
            "That divides the slope by 1 + alpha, which is right only if Sxx is 1.",
        ): {"solve": lambda sxy, sxx, alpha: sxy / sxx / (1 + alpha)},
        ("fraction upside down", "That divides by Sxy, which belongs on top."): {
            "solve": lambda sxy, sxx, alpha: (sxx + alpha) / sxy
        },
        ("sign reversed", "The sign is reversed. Ridge shrinks a slope, and keeps its sign."): {
            "solve": lambda sxy, sxx, alpha: -sxy / (sxx + alpha)
        },
    },
)
SLOPE_MISTAKES: Mistakes = {
    (
        "equation not solved",
        "That is the left side of the equation, at the least squares slope. The exercise asks "
        "for the m that makes it zero, so rearrange it to get m alone.",
    ): lambda x, y, alpha: -alpha * slope(x, y),
}
SLOPE_QUANTITIES: Mapping[str, Method] = {
    "Sxx + α": lambda x, y, alpha: sxy(x, x) + alpha,
    **applied_to(
        first_two, {name: each for name, each in OF_POINTS.items() if name != "the slope"}
    ),
    "the least squares slope": lambda x, y, alpha: slope(x, y),
}
SLOPE_WRONG_STEPS: Mistakes = {
    _ALPHA_TAKEN_AWAY: lambda x, y, alpha: sxy(x, x) - alpha,
    _BOTTOM_NOT_CENTRED: lambda x, y, alpha: x @ x + alpha,
    (
        "alpha added to every row",
        "That adds alpha to every square, so it counts n times. Add it once, after the sum.",
    ): lambda x, y, alpha: centred(x) ** 2 + alpha,
    (
        "alpha added to the variance",
        "That adds alpha to the variance, which is a mean. Add it to Sxx, the sum.",
    ): lambda x, y, alpha: x.var() + alpha,
}


def _curve(x: Array, y: Array, new_x: Array, powers: tuple[int, ...] = (0, 1, 2)) -> Array:
    coefficients = np.linalg.lstsq(x[:, None] ** powers, y, rcond=None)[0]
    return new_x[:, None] ** powers @ coefficients


def _r2(
    x: Array,
    y: Array,
    x_test: Array,
    y_test: Array,
    *,
    powers: tuple[int, ...] = (0, 1, 2),
    fitted_to: str = "training",
    predicted_for: str = "test",
    compared_with: str = "test",
    swapped: bool = False,
    as_correlation: bool = False,
    error: Method = lambda misses: np.mean(misses**2),
    baseline: Method = lambda real, training: real.var(),
    score: Method = lambda error, baseline: 1 - error / baseline,
) -> float:
    xs = {"training": x, "test": x_test, "both": np.append(x, x_test)}
    ys = {"training": y, "test": y_test, "both": np.append(y, y_test)}
    real, y_hat = ys[compared_with], _curve(xs[fitted_to], ys[fitted_to], xs[predicted_for], powers)
    if swapped:
        real, y_hat = y_hat, real
    if as_correlation:
        return np.corrcoef(real, y_hat)[0, 1] ** 2
    return score(error(real - y_hat), baseline(real, y))


_FITTED_ON_TEST = (
    "fitted on the test rows",
    "The predictions are those of a model fitted to the test pizzas. They must come from the fit "
    "to `pizza`, with `pizza_test` kept for scoring.",
)
CURVE_SLIPS = Slips(
    _r2,
    {
        (
            "line for curve",
            "The predictions are those of a straight line. It needs diameter² as an input too.",
        ): {"powers": (0, 1)},
        ("degree 3 for 2", "The model has degree 3. Use diameter and diameter² alone."): {
            "powers": (0, 1, 2, 3)
        },
        (
            "square alone",
            "The only input is diameter². Degree 2 has both diameter and diameter².",
        ): {"powers": (0, 2)},
        (
            "no intercept",
            "The predictions are those of a model with no intercept, so it must pass through "
            "(0, 0).",
        ): {"powers": (1, 2)},
        _FITTED_ON_TEST: {"fitted_to": "test"},
        (
            "squared correlation for R²",
            "That squares a correlation, which ignores predictions that are all too high or too "
            "low. R² compares the model's MSE with the baseline's.",
        ): {"as_correlation": True},
        (
            "fitted on both tables",
            "The model was fitted to both tables, so it has seen the test pizzas. Fit on `pizza`.",
        ): {"fitted_to": "both"},
        (
            "scored on training rows",
            "The score is measured on `pizza`. Measure it on `pizza_test`, "
            "with pizzas that the fit has not seen.",
        ): {"predicted_for": "training", "compared_with": "training"},
        (
            "predictions for the wrong pizzas",
            "Predictions for `pizza` are compared with the prices in `pizza_test`, which are "
            "other pizzas. Predict from the test diameters.",
        ): {"predicted_for": "training"},
        (
            "prices of the wrong pizzas",
            "Predictions for `pizza_test` are compared with the prices in `pizza`, which are "
            "other pizzas. Compare them with the test prices.",
        ): {"compared_with": "training"},
        R2_SWAPPED: {"swapped": True},
        (
            "sum over mean",
            "The model's error is n times too large, relative to the baseline's, as when a sum "
            "is compared with a mean. Use two sums, or two means.",
        ): {"error": lambda misses: misses @ misses},
        ("RMSE for MSE", "That uses the RMSE. R² compares the MSE with the baseline's MSE."): {
            "error": lambda misses: np.mean(misses**2) ** 0.5
        },
        (
            "mean over sum",
            "The model's error is n times too small, relative to the baseline's, as when a mean "
            "is compared with a sum. Use two sums, or two means.",
        ): {"baseline": lambda real, training: len(real) * real.var()},
        (
            "mixed divisors",
            "The two errors have different divisors, as when the MSE divides by n and the "
            "variance by n − 1, like pandas's `.var()`. Give both the same divisor.",
        ): {"baseline": lambda real, training: real.var(ddof=1)},
        (
            "training mean as the baseline",
            "The baseline predicts the mean price of `pizza`. R² uses the mean of the rows that "
            "are being scored.",
        ): {"baseline": lambda real, training: np.mean((real - training.mean()) ** 2)},
        (
            "training variance as the baseline",
            "The baseline's error comes from the prices in `pizza`. Both errors in R² are "
            "measured on the same rows.",
        ): {"baseline": lambda real, training: training.var()},
        (
            "not taken from 1",
            "That is the same as the fraction alone, not subtracted from 1. R² is the share of the "
            "baseline's error that is removed, and not the share that is left.",
        ): {"score": truediv},
        (
            "fraction upside down",
            "That is the same as dividing by the model's error. R² is a share of the "
            "baseline's error.",
        ): {"score": lambda error, baseline: 1 - baseline / error},
    },
)
CURVE_MISTAKES: Mistakes = {
    (
        "explained over total",
        "That compares the spread of the predictions with that of the prices. It equals R² on "
        "the training rows, but not on new ones. Compare the model's error with the baseline's.",
    ): lambda x, y, x_test, y_test: (
        np.mean((_curve(x, y, x_test) - y_test.mean()) ** 2) / y_test.var()
    ),
    (
        "variance of the residuals",
        "That uses the variance of the residuals, which ignores their mean. On new rows that "
        "mean is not zero, so use the MSE.",
    ): lambda x, y, x_test, y_test: 1 - np.var(y_test - _curve(x, y, x_test)) / y_test.var(),
}
CURVE_QUANTITIES: Mapping[str, Method] = {
    **applied_to(
        lambda x, y, x_test, y_test: (y_test, _curve(x, y, x_test)),
        {
            f"{name} on the test rows": method
            for name, method in OF_PREDICTIONS.items()
            if name != "the number of rows"
        },
    ),
    "the predictions for the training rows": lambda x, y, *test: _curve(x, y, x),
    "the MSE on the training rows": lambda x, y, *test: np.mean((y - _curve(x, y, x)) ** 2),
}
CURVE_WRONG_STEPS: Mistakes = {
    _FITTED_ON_TEST: lambda x, y, x_test, y_test: _curve(x_test, y_test, x_test),
    (
        "predictions from a line",
        "Those are a straight line's predictions. The model needs diameter² as an input too.",
    ): lambda x, y, x_test, y_test: _curve(x, y, x_test, (0, 1)),
}
