"""Lesson 03."""

import numpy as np

from bestfit.checker.define import Method, define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..cases import columns, floats, pairs
from ..mistakes import MSE_MISTAKES, on_arrays
from ..quantities import OF_A_LINE, OF_PREDICTIONS, applied_to

_CASES = [
    floats([5], [2]),
    floats([1, 4], [2, 1]),
    *pairs(),
    floats([3.7, -1.2, 8.9, 5.3, 0.6, 12.4], [5.1, -2.9, 4.6, 5.9, 3.3, 9.8]),
]


def _on_line(method: Method) -> Method:
    return on_arrays(lambda x, y, m, b: method(y, m * x + b))


def _on_best_line(method: Method) -> Method:
    return lambda x, y: method(y, ols(x, y).fitted)


def _first_shop() -> list[Array]:
    """Its prices, and its best line's predictions."""
    diameter, price = columns("pizza", "diameter", "price")
    return [price, ols(diameter, price).fitted]


@exercise(
    hints=[
        "Think of the squares in the explorer. What happens to one when its side doubles?",
        "(2·r)² = 4·r², for every residual r.",
    ],
    mistakes={
        (
            "factor not squared",
            "That doubles the MSE. The sides double, but the MSE measures areas.",
        ): lambda old_mse, factor: old_mse * factor,
        (
            "old MSE squared",
            "That squares the old MSE. It is the factor of 2 that gets squared.",
        ): lambda old_mse, factor: old_mse**2,
        (
            "doubled and then squared",
            "That doubles the MSE and then squares it. The old MSE is already made of squares.",
        ): lambda old_mse, factor: (old_mse * factor) ** 2,
        (
            "MSE left unchanged",
            "That is the old MSE. Larger misses make larger squares.",
        ): lambda old_mse, factor: old_mse,
        (
            "RMSE for MSE",
            "That is the new RMSE. The MSE stays in squared units.",
        ): lambda old_mse, factor: factor * old_mse**0.5,
    },
)
def doubled_residuals(old_mse: float = 3, factor: float = 2) -> float:
    """Doubling the side of a square multiplies its area by four. That is true of every square,
    so it is true of their mean."""
    return old_mse * factor**2


@exercise(
    hints=[
        "Make three columns: ŷ, the residual, and its square.",
        "The predictions are 1, 3, 5 and 7. Square each y − ŷ, and average the four squares.",
    ],
    mistakes={
        **{text: _on_line(method) for text, method in MSE_MISTAKES.items()},
        (
            "negative squared without brackets",
            "That keeps the minus signs after squaring. Python reads `-1**2` as −(1²), so a "
            "negative number needs brackets: `(-1)**2`.",
        ): lambda x, y, m, b: np.mean([r * abs(r) for r in np.array(y) - m * np.array(x) - b]),
    },
    quantities={name: on_arrays(method) for name, method in OF_A_LINE.items()},
)
def mse_by_hand(
    x: Numbers = (1, 2, 3, 4), y: Numbers = (1, 2, 3, 4), m: float = 2, b: float = -1
) -> float:
    """The predictions are 1, 3, 5, 7, so the residuals are 0, −1, −2, −3."""
    x, y = np.array(x), np.array(y)
    y_hat = m * x + b
    residuals = y - y_hat
    return np.mean(residuals**2)


@exercise(
    hints=[
        "Read the name backwards: error, squared, mean.",
        "The errors are `y - y_hat`. Square with `** 2`, average with `np.mean`, and `return` it.",
    ],
    cases=_CASES,
    mistakes={
        **MSE_MISTAKES,
        (
            "squares not averaged",
            "Those are the squares, one for each row. Average them to get one number.",
        ): lambda y, y_hat: (y - y_hat) ** 2,
    },
    quantities=OF_PREDICTIONS,
)
def mse(y: Array, y_hat: Array) -> float:
    """Subtract to get the residuals, square them so that they cannot cancel, and average."""
    residuals = y - y_hat
    return np.mean(residuals**2)


@exercise(
    hints=[
        "It is the MSE with one step changed.",
        "Use `np.abs` in place of squaring, before you take the mean.",
    ],
    cases=_CASES,
    mistakes={
        (
            "abs after averaging",
            "The residuals cancel before `abs` sees them. Take the absolute values first.",
        ): lambda y, y_hat: abs(np.mean(y - y_hat)),
        ("sum for mean", "That is the sum. Divide by the number of rows."): lambda y, y_hat: np.sum(
            abs(y - y_hat)
        ),
        ("MSE for MAE", "That is the MSE. Drop the signs, but do not square."): mse,
        (
            "signs not dropped",
            "The signs are still there, so the residuals cancel. Drop them with `np.abs`.",
        ): lambda y, y_hat: np.mean(y - y_hat),
        (
            "sizes not averaged",
            "Those are the sizes, one for each row. Average them to get one number.",
        ): lambda y, y_hat: abs(y - y_hat),
    },
    quantities=OF_PREDICTIONS,
)
def mae(y: Array, y_hat: Array) -> float:
    """The absolute value removes each sign and leaves each size as it is."""
    return np.mean(np.abs(y - y_hat))


@exercise(
    hints=[
        "Fit the line, predict the five prices, and compare them with the real ones.",
        "`ols(shop.diameter, shop.price).predict(shop.diameter)` gives ŷ. Pass the prices and ŷ "
        "to your `mse`.",
    ],
    given=columns("pizza_other_shop", "diameter", "price"),
    mistakes={
        **{text: _on_best_line(method) for text, method in MSE_MISTAKES.items()},
        (
            "first shop's line reused",
            "That scores the first shop's line. Fit a new one to this shop's prices.",
        ): lambda x, y: mse(y, _first_shop()[1]),
        (
            "first shop's data used",
            "That is the first shop's MSE. Use `shop` in place of `pizza`.",
        ): lambda x, y: mse(*_first_shop()),
        (
            "first shop's prices used",
            "That scores this shop's line against the first shop's prices. Use `shop.price`.",
        ): lambda x, y: mse(_first_shop()[0], ols(x, y).fitted),
    },
    quantities=applied_to(lambda x, y: (y, ols(x, y).fitted), OF_PREDICTIONS),
)
def other_shop_mse() -> float:
    """Fit the other shop's own line, and average its squared residuals."""
    shop = load("pizza_other_shop")
    y_hat = ols(shop.diameter, shop.price).predict(shop.diameter)
    return np.mean((shop.price - y_hat) ** 2)


define_question(
    "zero_mean_residual",
    "A line's residuals add up to exactly zero. How good is the line?",
    {
        "Perfect.": "Zero sounds like no error. But +100 and −100 add up to zero too.",
        "It is the best line.": "The best line's residuals do add up to zero. So do those of "
        "every other line through (x̄, ȳ), however steep.",
        "You cannot tell.": "It shows only that the line passes through (x̄, ȳ). That is why "
        "residuals are squared before they are added.",
    },
    right=2,
)
define_question(
    "which_distance",
    "Which distance from a point to the line does the MSE square?",
    {
        "The shortest one, at right angles to the line.": "That is what distance means in "
        "geometry. But it would mix inches with dollars, and our error is in y alone.",
        "The vertical one.": "x is given and y is predicted, so the error is y − ŷ.",
        "The horizontal one.": "It looks as fair as the vertical one, but it is the error in "
        "predicting x from y, and leads to a different line.",
    },
    right=1,
)
define_question(
    "point_on_the_map",
    "What does one point on the contour map stand for?",
    {
        "One whole line.": "Its position gives an m and a b. The rings show that line's MSE.",
        "One row of the data.": "That is true of a dot on the scatter plot next to it. The map's "
        "axes are m and b, not x and y.",
        "One point's residual.": (
            "The map is about error, so this is near. But each place on it sums up all the "
            "residuals of one line."
        ),
    },
    right=0,
)
