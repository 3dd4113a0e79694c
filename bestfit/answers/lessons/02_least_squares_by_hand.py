"""Lesson 02."""

import numpy as np

from bestfit.checker.define import Method, define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..cases import columns, pairs
from ..mistakes import SLOPE_FOR_INTERCEPT, slope_mistakes
from ..quantities import OF_POINTS, applied_to, first_two, line_against_points


@exercise(
    hints=[
        "Picture every point moving straight up by 10. What does the line do?",
        "ȳ rises by 10 as well, so no y − ȳ changes. Now look at the formulas for m and b.",
    ],
    mistakes={
        (
            "bonus added to the slope",
            "That adds the bonus to the slope. Every y − ȳ stays as it was, so the tilt cannot "
            "change.",
        ): lambda m, b, bonus: (m + bonus, b),
        (
            "bonus added to both",
            "That adds the bonus to the slope as well. Every y − ȳ stays as it was, so the tilt "
            "cannot change.",
        ): lambda m, b, bonus: (m + bonus, b + bonus),
        (
            "line left unchanged",
            "That is the old line. The points rise, so the line must rise with them.",
        ): lambda m, b, bonus: (m, b),
        (
            "slope and intercept swapped",
            "Those are in the other order. Give the slope first.",
        ): lambda m, b, bonus: (b + bonus, m),
        (
            "bonus taken away",
            "That lowers the line, but the points have risen.",
        ): lambda m, b, bonus: (m, b - bonus),
        (
            "bonus added to x",
            "That is the line when x rises by the bonus. Marks are y.",
        ): lambda m, b, bonus: (m, b - m * bonus),
    },
    parts=("m", "b"),
)
def bonus_marks(m: float = 5, b: float = 30, bonus: float = 10) -> tuple[float, float]:
    """Every y and ȳ rise by 10, so the deviations, and with them the slope, are unchanged.
    In b = ȳ − m·x̄, only ȳ changes."""
    new_b = b + bonus
    return m, new_b


@exercise(
    hints=[
        "Start with the two means, then make the columns x − x̄ and y − ȳ.",
        "x̄ = 2 and ȳ = 4. Multiply the two deviations in each row, and add up the three products.",
    ],
    mistakes={
        (
            "columns not centred",
            "That multiplies x and y as they are. Take the means away first.",
        ): lambda x, y: np.dot(x, y),
        (
            "Sxx for Sxy",
            "That is Sxx. Sxy multiplies the deviations of x by those of y.",
        ): lambda x, y: len(x) * np.var(x),
        (
            "syy for Sxy",
            "That is the sum of the squared deviations of y. Sxy multiplies the deviations of x "
            "by those of y.",
        ): lambda x, y: len(y) * np.var(y),
        (
            "slope for Sxy",
            "That is the slope, Sxy / Sxx. Sxy is the top of that fraction alone.",
        ): lambda x, y: ols(x, y).slope,
        (
            "covariance for Sxy",
            "That is the covariance, which divides by n − 1. Sxy is the sum alone.",
        ): lambda x, y: np.cov(x, y)[0, 1],
        ("mean for sum", "That is the mean of the products. Sxy is their sum."): lambda x, y: (
            np.cov(x, y, ddof=0)[0, 1]
        ),
        (
            "added before multiplying",
            "That is what comes of adding up the deviations first, when they always cancel. "
            "Multiply in each row, then add.",
        ): lambda x, y: 0,
    },
    quantities=applied_to(first_two, OF_POINTS),
)
def sxy_by_hand(x: Numbers = (1, 2, 3), y: Numbers = (2, 3, 7)) -> float:
    """The means are 2 and 4, so the deviations are −1, 0, 1 for x and −2, −1, 3 for y."""
    x, y = np.array(x), np.array(y)
    dx = x - x.mean()
    dy = y - y.mean()
    return np.sum(dx * dy)


@exercise(
    hints=[
        "The slope is Sxy / Sxx, or equally covariance / variance.",
        "Take the mean away from each column, and call the results `dx` and `dy`.",
        "Sxy is `(dx * dy).sum()`. Sxx is the same with `dx` in both places.",
    ],
    given=columns("pizza", "diameter", "price"),
    mistakes={
        **slope_mistakes(rows=len(load("pizza"))),
        (
            "students' slope",
            "That is the students' slope. Use `pizza.diameter` and `pizza.price`.",
        ): lambda x, y: ols(load("marks").hours, load("marks").marks).slope,
        ("Sxy for slope", "That is Sxy. Divide it by Sxx."): lambda x, y: (
            (x - x.mean()) @ (y - y.mean())
        ),
        (
            "intercept for slope",
            "That is the intercept, the height at x = 0. The slope is the number that "
            "multiplies x.",
        ): lambda x, y: ols(x, y).intercept,
    },
    quantities=OF_POINTS,
)
def pizza_slope() -> float:
    """Centre both columns, then divide the sum of products by the sum of squares. Working with
    sums leaves no divisor to get wrong."""
    pizza = load("pizza")
    dx = pizza.diameter - pizza.diameter.mean()
    dy = pizza.price - pizza.price.mean()
    return (dx * dy).sum() / (dx**2).sum()


def _with_intercept(slope: Method) -> Method:
    return lambda x, y: (slope(x, y), y.mean() - slope(x, y) * x.mean())


@exercise(
    hints=[
        "Find m as you did for the pizzas. Then use the one point that the line must pass through.",
        "From ȳ = m·x̄ + b, work out b. End with `return m, b`.",
    ],
    cases=pairs(),
    mistakes={
        **{text: _with_intercept(slope) for text, slope in slope_mistakes().items()},
        SLOPE_FOR_INTERCEPT: lambda x, y: (ols(x, y).intercept, ols(x, y).slope),
        (
            "sign slip in the intercept",
            "The slope is right. For the intercept, m·x̄ is taken away from ȳ, not added.",
        ): lambda x, y: (ols(x, y).slope, y.mean() + ols(x, y).slope * x.mean()),
    },
    parts=("m", "b"),
    quantities=OF_POINTS,
    plot=line_against_points,
)
def least_squares(x: Array, y: Array) -> tuple[float, float]:
    """The slope is Sxy / Sxx. The line passes through (x̄, ȳ), which fixes the intercept."""
    dx, dy = x - x.mean(), y - y.mean()
    m = np.sum(dx * dy) / np.sum(dx**2)
    b = y.mean() - m * x.mean()
    return m, b


@exercise(
    hints=[
        "Area is x and price is y. The units of the slope are dollars for each square foot.",
        "Give the two columns to your `least_squares`, and keep the first number it returns.",
    ],
    given=columns("houses", "area", "price"),
    mistakes={
        **slope_mistakes(rows=len(load("houses"))),
        (
            "intercept for slope",
            "That is the intercept, the height at x = 0. The slope is the number that "
            "multiplies x.",
        ): lambda x, y: ols(x, y).intercept,
        (
            "mean ratio for slope",
            "That is the average of price divided by area. The slope is the price of one more "
            "square foot.",
        ): lambda x, y: np.mean(y / x),
    },
    quantities=OF_POINTS,
)
def house_slope() -> float:
    """Covariance over variance. Both pandas methods divide by n − 1, so the divisors cancel."""
    houses = load("houses")
    return houses.area.cov(houses.price) / houses.area.var()


define_question(
    "point_at_the_mean",
    "You add a point whose x is exactly x̄, far above the line. What happens to the line?",
    {
        "It gets steeper.": "A high point feels as if it should tilt the line. But its x − x̄ is "
        "0, so it adds nothing to Sxy or Sxx.",
        "It moves up, with the same slope.": "It raises ȳ, and so b. With x − x̄ = 0 it has no "
        "say in the slope, like a weight on the pivot of a see-saw.",
        "Nothing.": "The slope does stay put, which is half the story. The line must pass through "
        "(x̄, ȳ), and ȳ has risen.",
    },
    right=1,
)
define_question(
    "which_divisor",
    "To find a slope from covariance and variance, should you divide by n or by n − 1?",
    {
        "Either, if both use the same.": "The divisor is above and below the fraction line, so "
        "it cancels and leaves Sxy / Sxx.",
        "Always n − 1.": "Statistics books prefer n − 1 for a variance that stands alone. In the "
        "slope it cancels, so n does as well.",
        "Whatever NumPy does by default.": "Defaults are usually safe, but `np.cov` uses n − 1 "
        "and `np.var` uses n, so together they give a wrong slope.",
    },
    right=0,
)
