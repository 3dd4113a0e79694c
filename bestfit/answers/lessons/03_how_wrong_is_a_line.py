"""Lesson 03."""

from functools import cache
from operator import add, mul, truediv
from typing import Any

import numpy as np

from bestfit.checker.define import Method, Slips, define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..cases import columns, floats, pairs
from ..mistakes import MSE_MISTAKES
from ..quantities import (
    OF_A_LINE,
    OF_POINTS,
    OF_PREDICTIONS,
    WRONG_RESIDUALS,
    applied_to,
    first_two,
    unchanged,
)
from ..slips.best_line import line_with
from ..slips.costs import (
    ADDED,
    MAE_SLIPS,
    MSE_SLIPS,
    SLIPS_IN_CODE,
    SQUARED_FIRST,
    WRONG_SQUARES,
    mae_with,
    mse_with,
)
from ..slips.line_equation import ADDED_TO_X, EQUATION_SLIPS_IN_A_RESIDUAL, line_at, without

_LESSONS_POINTS = np.array([1, 2, 3, 4])  # its x, and its y too
_CASES = [
    floats([5], [2]),
    floats([1, 4], [2, 1]),
    *pairs(),
    floats([3.7, -1.2, 8.9, 5.3, 0.6, 12.4], [5.1, -2.9, 4.6, 5.9, 3.3, 9.8]),
]


def _new_mse(
    old_mse: float,
    factor: float,
    old: Method = unchanged,
    growth: Method = np.square,
    apply: Method = mul,
) -> float:
    return apply(old(old_mse), growth(factor))


@exercise(
    hints=[
        "Think of the squares in the explorer. What happens to a square's area when its "
        "side doubles?",
        "A miss of 1 has a square of 1, and a miss of 2 has a square of 4. Try 3 and 6 too.",
    ],
    slips=Slips(
        _new_mse,
        {
            (
                "factor not squared",
                "The factor is used only once. The sides of the squares double, but the MSE "
                "measures their areas.",
            ): {"growth": unchanged},
            (
                "root of the factor",
                "That uses the square root of the factor. Each residual is squared, so its "
                "factor is squared too.",
            ): {"growth": np.sqrt},
            (
                "factor cubed",
                "The factor is used three times. A square has two sides to multiply.",
            ): {"growth": lambda factor: factor**3},
            (
                "doubled and then squared",
                "The old MSE is squared along with the factor. It is already made of squares.",
            ): {"old": np.square},
            (
                "MSE squared in place of the factor",
                "The old MSE is squared, and the factor is not. The old MSE is already made of "
                "squares: it is the factor that must be squared.",
            ): {"old": np.square, "growth": unchanged},
            (
                "RMSE for MSE",
                "That works with the root of the old MSE, as for an RMSE. The MSE stays in "
                "squared units.",
            ): {
                "old": np.sqrt,
                "growth": unchanged,
            },
            (
                "added for multiplied",
                "The growth is added to the old MSE. Every square grows by the same factor, so "
                "the MSE is multiplied.",
            ): {"apply": add},
            (
                "divided for multiplied",
                "The old MSE is divided where it should be multiplied. Larger misses make larger "
                "squares.",
            ): {"apply": truediv},
        },
    ),
    mistakes={
        (
            "old MSE squared",
            "That squares the old MSE. It is the factor of 2 that gets squared.",
        ): lambda old_mse, factor: old_mse**2,
        (
            "MSE left unchanged",
            "That is the old MSE. Larger misses make larger squares.",
        ): lambda old_mse, factor: old_mse,
        (
            "factor added",
            "That adds the factor to the old MSE. Twice as much means multiplying, and each "
            "residual is then squared.",
        ): lambda old_mse, factor: old_mse + factor,
        (
            "growth for MSE",
            "That is how many times larger each square becomes. Apply it to the old MSE.",
        ): lambda old_mse, factor: factor**2,
    },
    quantities={
        "the old RMSE": lambda old_mse, factor: old_mse**0.5,
        "the new RMSE": lambda old_mse, factor: factor * old_mse**0.5,
        "the factor by which each square grows": lambda old_mse, factor: factor**2,
    },
)
def doubled_residuals(old_mse: float = 3, factor: float = 2) -> float:
    """Doubling the side of a square multiplies its area by four. That is true of every square,
    so it is true of their mean."""
    return old_mse * factor**2


def _on_line(x: Numbers, y: Numbers, m: float, b: float) -> tuple[Array, Array]:
    return np.array(y), line_at(np.array(x), m, b)


def _mse_of_line(
    x: Numbers, y: Numbers, m: float, b: float, equation: Method = line_at, **steps: Any
) -> float:
    return mse_with(np.array(y), equation(np.array(x), m, b), **steps)


@exercise(
    hints=[
        "Make three columns: ŷ, the residual, and its square.",
        "The predictions are 1, 3, 5 and 7. Square each y − ŷ, and take the mean of the "
        "four squares.",
    ],
    slips=Slips(
        _mse_of_line,
        {
            **MSE_SLIPS,
            **EQUATION_SLIPS_IN_A_RESIDUAL,
            (
                "negative squared without brackets",
                "The squares of negative residuals are given a minus sign, but a square is never "
                "negative. Python reads `-1**2` as −(1²), so a negative number needs brackets: "
                "`(-1)**2`.",
            ): {"size": lambda residuals: residuals * abs(residuals)},
        },
    ),
    mistakes={
        **applied_to(_on_line, MSE_MISTAKES),
        (
            "lesson's cost used",
            "That is the score of ŷ = m·x on the lesson's four points, which is what the "
            "lesson's `cost` gives. That line has no intercept, and the line in this question "
            "has one.",
        ): lambda x, y, m, b: mse_with(_LESSONS_POINTS, m * _LESSONS_POINTS),
    },
    quantities=applied_to(lambda *numbers: numbers, OF_A_LINE),
    wrong_steps=applied_to(lambda *numbers: numbers, WRONG_RESIDUALS),
    # The line still passes through the first point.
    other_numbers=[(1, 2.11, 3.27, 4.46), (1, 2.19, 3.08, 4.31), 2.13, -1.13],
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
        "There are three steps: find the residuals, square them, and take the mean.",
        "The residuals are `y - y_hat`. Square them with `** 2`, and give the result to `np.mean`.",
    ],
    cases=_CASES,
    slips=Slips(
        mse_with,
        {
            **MSE_SLIPS,
            **SLIPS_IN_CODE,
            (
                "squares not averaged",
                "There is still one value for each row. Average them to get one number.",
            ): {"average": unchanged},
            (
                "spread of the residuals",
                "The residuals are measured from their own mean, as in a variance. The MSE "
                "measures them from 0, so that a line which is always too high has a cost.",
            ): {"error": lambda y, y_hat: y - y_hat - np.mean(y - y_hat)},
        },
    ),
    mistakes=MSE_MISTAKES,
    quantities=OF_PREDICTIONS,
    wrong_steps=WRONG_SQUARES,
)
def mse(y: Array, y_hat: Array) -> float:
    """Subtract to get the residuals, square them so that they cannot cancel, and take the mean."""
    residuals = y - y_hat
    return np.mean(residuals**2)


@exercise(
    hints=[
        "It is the MSE with one step changed.",
        "Use `np.abs` in place of squaring, before you take the mean.",
    ],
    cases=_CASES,
    slips=Slips(mae_with, MAE_SLIPS),
    mistakes={
        (
            "measured from the mean",
            "That measures y from its own mean. A residual measures each y from its prediction.",
        ): lambda y, y_hat: np.mean(abs(y - y.mean())),
    },
    quantities=OF_PREDICTIONS,
    wrong_steps={
        ADDED: np.add,
        (
            "abs before subtracting",
            "That removes the signs of y and ŷ. It is the residual whose sign must be removed.",
        ): lambda y, y_hat: abs(y) - abs(y_hat),
    },
)
def mae(y: Array, y_hat: Array) -> float:
    """The absolute value removes each sign and leaves each size as it is."""
    return np.mean(np.abs(y - y_hat))


@cache
def _table(name: str, input_column: str) -> list[Array]:
    return columns(name, input_column, "price")


def _first_shop(x: Array, y: Array) -> list[Array]:
    return _table("pizza", "diameter")


def _swapped(x: Array, y: Array) -> tuple[Array, Array]:
    return y, x


def _on_best_line(x: Array, y: Array) -> tuple[Array, Array]:
    return y, line_at(x, *line_with(x, y))


def _shop_mse(
    x: Array,
    y: Array,
    fitted_to: Method = first_two,
    scored_on: Method = first_two,
    equation: Method = line_at,
    **steps: Any,
) -> float:
    m, b = line_with(*fitted_to(x, y))
    inputs, prices = scored_on(x, y)
    return mse_with(prices, equation(inputs, m, b), **steps)


@exercise(
    hints=[
        "Fit the line, predict the five prices, and compare them with the real ones.",
        "`ols(shop.diameter, shop.price).predict(shop.diameter)` gives ŷ. Give the prices and ŷ "
        "to your `mse`.",
    ],
    given=columns("pizza_other_shop", "diameter", "price"),
    slips=Slips(
        _shop_mse,
        {
            # These two give the right answer for this line, or very nearly.
            **without(MSE_SLIPS, SQUARED_FIRST),
            **without(EQUATION_SLIPS_IN_A_RESIDUAL, ADDED_TO_X),
            **SLIPS_IN_CODE,
            (
                "divided by n − 2",
                "The sum is divided by n − 2. The MSE is a plain mean, which divides by n.",
            ): {"average": lambda squares: squares.sum() / (len(squares) - 2)},
            (
                "first shop's line reused",
                "The line is the first shop's. The predictions must come from the line for this "
                "shop's prices.",
            ): {"fitted_to": _first_shop},
            (
                "first shop's data used",
                "Both the line and the prices are the first shop's. Use `shop` in place of "
                "`pizza`.",
            ): {"fitted_to": _first_shop, "scored_on": _first_shop},
            (
                "first shop's prices used",
                "The predictions are compared with the first shop's prices. Use `shop.price`.",
            ): {"scored_on": _first_shop},
            (
                "houses' line reused",
                "The line is the one for the houses, like the one that the lesson left in `m`, "
                "`b` and `model`. The predictions must come from the line for this shop.",
            ): {"fitted_to": lambda x, y: _table("houses", "area")},
            (
                "x and y swapped",
                "x and y are swapped, so the errors are in inches. The line should predict price "
                "from diameter.",
            ): {"fitted_to": _swapped, "scored_on": _swapped},
            (
                "fitted the wrong way round",
                "The line is fitted with x and y swapped. The input, diameter, comes first.",
            ): {"fitted_to": _swapped},
            (
                "predicted from the prices",
                "The prices are put into the line as x. It predicts from the diameters.",
            ): {"scored_on": lambda x, y: (y, y)},
            (
                "compared with the diameters",
                "The predictions are compared with the diameters. They are prices, so compare "
                "them with the real prices.",
            ): {"scored_on": lambda x, y: (x, x)},
            (
                "diameters for predictions",
                "The prices are compared with the diameters themselves. They should be compared "
                "with the best line's predictions.",
            ): {"equation": lambda x, m, b: x},
        },
    ),
    mistakes=applied_to(_on_best_line, MSE_MISTAKES),
    quantities={
        **applied_to(_on_best_line, OF_PREDICTIONS),
        **OF_POINTS,
        "the fitted line": line_with,
    },
    wrong_steps={
        **applied_to(_on_best_line, without(WRONG_SQUARES, SQUARED_FIRST)),
        **applied_to(lambda x, y: (x, y, *line_with(x, y)), WRONG_RESIDUALS),
    },
)
def other_shop_mse() -> float:
    """Fit the other shop's own line, and take the mean of its squared residuals."""
    # The lesson has already done this:
    shop = load("pizza_other_shop")

    # This exercise:
    y_hat = ols(shop.diameter, shop.price).predict(shop.diameter)
    return np.mean((shop.price - y_hat) ** 2)


define_question(
    "zero_mean_residual",
    "A line's residuals add up to exactly zero. How good is the line?",
    {
        "Perfect.": "Zero sounds like no error. But +100 and −100 add up to zero too.",
        "It is the best line.": "The best line's residuals do add up to zero. So do those of every "
        "other line through (x̄, ȳ), even a very steep one.",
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
        "The horizontal one.": "It seems as good as the vertical one, but it is the error in "
        "predicting x from y, and leads to a different line.",
    },
    right=1,
)
define_question(
    "point_on_the_map",
    "What does one point on the contour map stand for?",
    {
        "One whole line.": "Its position gives an m and a b. The rings show that line's MSE.",
        "One row of the data.": "That is true of a dot on the scatter plot. The map's axes are m "
        "and b, not x and y.",
        "One point's residual.": (
            "The map is about error, so this is nearly right. But each place on it combines all "
            "the residuals of one line."
        ),
    },
    right=0,
)
