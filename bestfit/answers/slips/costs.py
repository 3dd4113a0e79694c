"""Slips in the MSE and the MAE."""

from typing import Any

import numpy as np

from bestfit.checker.define import Changes, Method, Mistakes
from helpers.inputs import Array

from ..quantities import unchanged


def mse_with(
    y: Array,
    y_hat: Array,
    error: Method = np.subtract,
    size: Method = np.square,
    rows: Method = unchanged,
    average: Method = np.mean,
    finish: Method = unchanged,
) -> Any:
    return finish(average(rows(size(error(y, y_hat)))))


def mae_with(y: Array, y_hat: Array, size: Method = np.abs, **steps: Any) -> Any:
    return mse_with(y, y_hat, size=size, **steps)


def _summed_over(divisor: Method) -> dict[str, Method]:
    return {"average": lambda sizes: sizes.sum() / max(1, divisor(len(sizes)))}


def _reversed(y: Array, y_hat: Array) -> Array:
    return y_hat - y


ADDED = (
    "added for subtracted",
    "y and ŷ are added. A residual is their difference, which is 0 for a perfect prediction.",
)
SQUARED_FIRST = (
    "squared before subtracting",
    "y and ŷ are each squared, and then subtracted. Find the residual first, then square it.",
)
ONLY_Y_HAT_SQUARED = (
    "only the prediction squared",
    "Only ŷ is squared. A power is calculated before a minus, so y − ŷ needs brackets.",
)
DOUBLED = (
    "doubled for squared",
    "The residuals are doubled, and not squared. In Python, a square is `** 2`.",
)

_IN_EITHER: Changes = {
    ADDED: {"error": np.add},
    (
        "sum for mean",
        "The rows are added up, and not averaged. The M is for mean, so divide the sum by the "
        "number of rows.",
    ): {"average": np.sum},
    (
        "divided by n − 1",
        "The sum is divided by n − 1. This cost is a plain mean, which divides by n.",
    ): _summed_over(lambda n: n - 1),
    (
        "divided by n twice",
        "The sum is divided by n², as when a mean is divided by n again. This cost divides by n "
        "once.",
    ): _summed_over(lambda n: n**2),
    (
        "last row left out",
        "The last row is missing from the sum. Every point has a residual, and all of them are "
        "needed.",
    ): {"rows": lambda sizes: np.append(sizes[:-1], 0)},
}

# These need code, or more than the few small numbers of a sum by hand.
SLIPS_IN_CODE: Changes = {
    (
        "first row left out",
        "The first row is missing from the sum. Every row is needed, and Python counts positions "
        "from 0.",
    ): {"rows": lambda sizes: np.append(0, sizes[1:])},
    (
        "column against flat array",
        "Every y is compared with every prediction, and not only with its own. Two nested loops "
        "do that. So do arrays of shapes (n, 1) and (n,), which NumPy broadcasts unless you "
        "flatten both with `.ravel()`.",
    ): {"error": lambda y, y_hat: np.ravel(y - y_hat[:, None])},
    (
        "median for mean",
        "That takes the median, the middle value. This cost is the mean, which uses every row.",
    ): {"average": np.median},
}

MSE_SLIPS: Changes = {
    **_IN_EITHER,
    (
        "RMSE for MSE",
        "A square root is taken at the end, as for the RMSE. The MSE stays in squared units.",
    ): {"finish": np.sqrt},
    (
        "half the MSE",
        "There is an extra ½. Some books include it to make their algebra simpler, but this course "
        "does not.",
    ): _summed_over(lambda n: 2 * n),
    (
        "multiplied by n",
        "The sum is multiplied by n/2, as happens with `1/2*n` in Python. The MSE divides by n, "
        "and has no ½.",
    ): {"average": lambda squares: len(squares) / 2 * squares.sum()},
    (
        "MAE for MSE",
        "That uses the sizes of the residuals, as the MAE does. The MSE uses their squares.",
    ): {"size": np.abs},
    (
        "residuals not squared",
        "The residuals y − ŷ are not squared, so they keep their signs. Every miss should add to "
        "the cost.",
    ): {"size": unchanged},
    (
        "differences not squared",
        "The differences ŷ − y are not squared, so they keep their signs. Every miss should add "
        "to the cost.",
    ): {"error": _reversed, "size": unchanged},
    (
        "squared after averaging",
        "The squaring comes after the residuals are combined. The square of a total is not the "
        "total of the squares, so square each one first.",
    ): {"size": unchanged, "finish": np.square},
    (
        "squared after adding",
        "The residuals are added up, and the total is squared. That is not the total of their "
        "squares, so square each one first.",
    ): {"size": unchanged, "average": lambda residuals: residuals.sum() ** 2 / len(residuals)},
    DOUBLED: {"size": lambda residuals: 2 * residuals},
    SQUARED_FIRST: {"error": lambda y, y_hat: y**2 - y_hat**2, "size": unchanged},
    ONLY_Y_HAT_SQUARED: {"error": lambda y, y_hat: y - y_hat**2, "size": unchanged},
    (
        "predictions for residuals",
        "The predictions are used in place of the residuals. An error compares each one with y.",
    ): {"error": lambda y, y_hat: y_hat},
}

MAE_SLIPS: Changes = {
    **_IN_EITHER,
    **SLIPS_IN_CODE,
    (
        "abs after averaging",
        "The sign is removed only after the residuals are combined, when opposite signs can "
        "cancel. Take the absolute value of each one first.",
    ): {"size": unchanged, "finish": np.abs},
    (
        "MSE for MAE",
        "The residuals are squared, as for the MSE. The MAE removes the signs, and does not "
        "square.",
    ): {"size": np.square},
    (
        "RMSE for MAE",
        "The residuals are squared, and the root is taken at the end, as for the RMSE. That root "
        "does not reverse each square. The MAE needs the size of each residual.",
    ): {"size": np.square, "finish": np.sqrt},
    (
        "root of the MAE",
        "That is the same as a square root at the end. The MAE is a plain mean of sizes, with no "
        "root after it.",
    ): {"size": np.abs, "finish": np.sqrt},
    (
        "signs not dropped",
        "The residuals keep their signs, so opposite ones can cancel. The MAE needs the size of "
        "each one.",
    ): {"size": unchanged},
    (
        "signs of the differences not dropped",
        "The differences ŷ − y keep their signs, so opposite ones can cancel. The MAE needs the "
        "size of each.",
    ): {"error": _reversed, "size": unchanged},
    (
        "abs before subtracting",
        "The signs are removed from y and ŷ, before subtracting. It is the residual whose sign "
        "must be removed.",
    ): {"error": lambda y, y_hat: abs(y) - abs(y_hat), "size": unchanged},
    (
        "only positive residuals",
        "Only the positive residuals are used. A negative one is an error too, and adds its size.",
    ): {"size": lambda residuals: np.maximum(residuals, 0)},
    (
        "only negative residuals",
        "Only the negative residuals are used. A positive one is an error too, and adds its size.",
    ): {"size": lambda residuals: np.maximum(-residuals, 0)},
    (
        "largest for mean",
        "That keeps only the largest error. The MAE is the mean, which uses every row.",
    ): {"average": np.max},
    (
        "half the MAE",
        "There is an extra ½. The MAE is a plain mean, which divides by n.",
    ): _summed_over(lambda n: 2 * n),
    (
        "sizes not averaged",
        "There is still one value for each row. Average them to get one number.",
    ): {"average": unchanged},
}

# Methods of (y, y_hat).
WRONG_SQUARES: Mistakes = {
    SQUARED_FIRST: lambda y, y_hat: y**2 - y_hat**2,
    ONLY_Y_HAT_SQUARED: lambda y, y_hat: y - y_hat**2,
    DOUBLED: lambda y, y_hat: 2 * (y - y_hat),
    ADDED: lambda y, y_hat: y + y_hat,
}
