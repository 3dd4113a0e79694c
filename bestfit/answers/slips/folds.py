"""How a loop over folds goes wrong. `fold` holds the number of each row's fold."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array

from ..quantities import intercept, slope, unchanged


def cases() -> list[list[Any]]:
    """A case's folds are of one size, so the MSE of all the residuals together is right too."""
    random = np.random.default_rng(10)
    x, noise = random.uniform(0, 10, 20), random.normal(0, 1.5, 20)
    return [
        [[1, 2, 3, 4, 5, 7], [2, 5, 4, 9, 7, 15], np.array([0, 1, 2, 1, 0, 2])],
        [[6, 1, 4, 9, 2, 7, 3, 8], [3, 12, 6, 2, 8, 7, 9, 1], np.array([1, 0, 0, 1, 1, 0, 1, 0])],
        [x, 3 + 0.2 * x**2 + noise, random.permutation(np.arange(20) % 5)],
    ]


def _inside(fold: Array, number: int) -> Array:
    return fold == number


def _outside(fold: Array, number: int) -> Array:
    return fold != number


def _every_row(fold: Array, number: int) -> Array:
    return np.full(len(fold), True)


def _line(x: Array, y: Array, new_x: Array) -> Array:
    return slope(x, y) * new_x + intercept(x, y)


def _mse(y: Array, y_hat: Array) -> float:
    return np.mean((y - y_hat) ** 2)


def _cross_validate(
    x: Array,
    y: Array,
    fold: Array,
    *,
    numbers: Method = np.unique,
    dealt: Method = unchanged,
    fitted_to: Method = _outside,
    scored_on: Method = _inside,
    predict: Method = _line,
    score: Method = _mse,
    combine: Method = np.mean,
) -> Any:
    scores = []
    for number in numbers(fold):
        known, new = fitted_to(dealt(fold), number), scored_on(dealt(fold), number)
        scores.append(score(y[new], predict(x[known], y[known], x[new])))
    return combine(np.array(scores))


_FITTED_TO_ALL = (
    "fitted to every row",
    "The line is fitted to every row, so it has already seen the rows that score it. Fit a new "
    "line for each fold, without that fold's rows.",
)
SLIPS = Slips(
    _cross_validate,
    {
        _FITTED_TO_ALL: {"fitted_to": _every_row},
        (
            "fitted to the fold",
            "Each line is fitted to the rows inside the fold. Fit it to all the other rows, and "
            "keep the fold for scoring.",
        ): {"fitted_to": _inside},
        (
            "scored outside the fold",
            "Each line is scored on the rows outside the fold. Score it on the rows inside the "
            "fold.",
        ): {"scored_on": _outside},
        (
            "scored on every row",
            "Each line is scored on every row, including those that it was fitted to. Score it "
            "on the fold's rows alone.",
        ): {"scored_on": _every_row},
        (
            "first fold skipped",
            "Fold 0 is never scored. The folds are numbered from 0, and each must be scored once.",
        ): {"numbers": lambda fold: np.unique(fold)[1:]},
        (
            "last fold skipped",
            "The last fold is never scored. `range(n)` stops before n, but `np.unique(fold)` "
            "gives every fold's number.",
        ): {"numbers": lambda fold: np.unique(fold)[:-1]},
        (
            "first fold only",
            "Only the first fold's score is used, as when `return` is inside the loop. Keep "
            "every fold's score, and return their mean after the loop.",
        ): {"numbers": lambda fold: np.unique(fold)[:1]},
        (
            "last fold only",
            "Only the last fold's score is used, as when each score replaces the one before. "
            "Start a list before the loop, and add each score to it inside the loop.",
        ): {"numbers": lambda fold: np.unique(fold)[-1:]},
        (
            "folds made from the order",
            "The rows are divided into folds in the order in which they are listed. Use the "
            "folds that `fold` gives.",
        ): {"dealt": np.sort},
        ("x and y swapped", "x and y are swapped in the fit. The input, x, goes first."): {
            "predict": lambda x, y, new_x: _line(y, x, new_x)
        },
        ("intercept left out", "The predictions are m·x, with no intercept. Add b."): {
            "predict": lambda x, y, new_x: slope(x, y) * new_x
        },
        ("sum for a fold's mean", "A fold's squared residuals are added up, and not averaged."): {
            "score": lambda y, y_hat: np.sum((y - y_hat) ** 2)
        },
        ("RMSE for MSE", "Each fold's score is its RMSE. The MSE has no square root."): {
            "score": lambda y, y_hat: np.sqrt(_mse(y, y_hat))
        },
        ("MAE for MSE", "Each fold's score is its MAE. The MSE squares the residuals."): {
            "score": lambda y, y_hat: np.mean(abs(y - y_hat))
        },
        ("residuals not squared", "The residuals are not squared, so their signs can cancel."): {
            "score": lambda y, y_hat: np.mean(y - y_hat)
        },
        (
            "squared after averaging",
            "A fold's residuals are averaged and then squared, so their signs can cancel. Square "
            "each residual first.",
        ): {"score": lambda y, y_hat: np.mean(y - y_hat) ** 2},
        ("scores added", "The folds' scores are added up, and not averaged."): {"combine": np.sum},
        ("scores not averaged", "That gives a score for each fold. Return their mean."): {
            "combine": unchanged
        },
        (
            "best fold",
            "That takes the lowest of the folds' scores, which makes the line look better than "
            "it is. Take their mean.",
        ): {"combine": np.min},
        ("root at the end", "That takes a square root at the end. The MSE has no square root."): {
            "combine": lambda scores: np.sqrt(scores.mean())
        },
        (
            "minus sign kept",
            "The result has a minus sign, as scikit-learn's scores do. An MSE is never negative.",
        ): {"combine": lambda scores: -scores.mean()},
    },
)
MISTAKES: Mistakes = {
    (
        "lines averaged",
        "That averages the folds' lines, and scores the average line on every row. Each row has "
        "helped to fit that line. Score each fold with the line that did not see it.",
    ): lambda x, y, fold: _mse(
        y, np.mean([_line(x[fold != n], y[fold != n], x) for n in np.unique(fold)], axis=0)
    ),
}


def _for_each_fold(method: Method) -> Method:
    """`method` is given the x and y outside a fold, and then the x and y inside it."""
    return lambda x, y, fold: np.array(
        [method(x[fold != n], y[fold != n], x[fold == n], y[fold == n]) for n in np.unique(fold)]
    )


QUANTITIES: Mapping[str, Method] = {
    "the slope without each fold": _for_each_fold(lambda x, y, *new: slope(x, y)),
    "the intercept without each fold": _for_each_fold(lambda x, y, *new: intercept(x, y)),
    "the predictions for each fold": _for_each_fold(lambda x, y, new_x, new_y: _line(x, y, new_x)),
    "the residuals in each fold": _for_each_fold(
        lambda x, y, new_x, new_y: new_y - _line(x, y, new_x)
    ),
    "the MSE of each fold": lambda x, y, fold: _cross_validate(x, y, fold, combine=unchanged),
    "the sum of the folds' MSEs": lambda x, y, fold: _cross_validate(x, y, fold, combine=np.sum),
    "the training MSE": lambda x, y, fold: _mse(y, _line(x, y, x)),
}
WRONG_STEPS: Mistakes = {_FITTED_TO_ALL: lambda x, y, fold: _line(x, y, x)}
