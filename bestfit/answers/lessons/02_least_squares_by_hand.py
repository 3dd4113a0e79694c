"""Lesson 02."""

from operator import add, mul
from typing import Any

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips, define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..cases import columns, pairs
from ..mistakes import SLOPE_FOR_INTERCEPT
from ..quantities import OF_POINTS, applied_to, centred, first_two, line_against_points, unchanged
from ..slips.best_line import (
    INTERCEPT_SLIPS,
    SLIPS_FOR_A_TABLE,
    WRONG_DEVIATIONS,
    WRONG_SLOPE_STEPS,
    line_with,
    slope_slips,
    slope_with,
)


def _same(value: float, bonus: float) -> float:
    return value


def _after_bonus(
    m: float,
    b: float,
    bonus: float,
    new_m: Method = _same,
    new_b: Method = add,
    order: Method = first_two,
) -> tuple[float, float]:
    return order(new_m(m, bonus), new_b(b, bonus))


@exercise(
    hints=[
        "Imagine that every point moves straight up by 10. What does the line do?",
        "ȳ also rises by 10, so every y − ȳ stays the same. Now look at the formulas for m and b.",
    ],
    slips=Slips(
        _after_bonus,
        {
            (
                "bonus added to the slope",
                "The slope rises by the bonus, and the intercept does not. Every y − ȳ stays as "
                "it was, so the slope cannot change.",
            ): {"new_m": add, "new_b": _same},
            (
                "bonus added to both",
                "The bonus is added to the slope. Every y − ȳ stays as it was, so the slope "
                "cannot change.",
            ): {"new_m": add},
            (
                "slope multiplied by the bonus",
                "The slope is multiplied by the bonus. Every student gains the same amount, so the "
                "differences between them do not change.",
            ): {"new_m": mul},
            (
                "bonus shared into the slope",
                "The slope rises by a quarter of the bonus. Every student gains the same amount, "
                "so the differences between them do not change.",
            ): {"new_m": lambda m, bonus: m + bonus / 4},
            (
                "line left unchanged",
                "The intercept is the old one. All the points rise, so the line must rise with "
                "them.",
            ): {"new_b": _same},
            (
                "bonus taken away",
                "The bonus is subtracted from the intercept, but the points have risen.",
            ): {"new_b": lambda b, bonus: b - bonus},
            (
                "intercept multiplied by the bonus",
                "The intercept is multiplied by the bonus. The bonus is added to each mark.",
            ): {"new_b": mul},
            (
                "bonus for intercept",
                "The bonus replaces the intercept. It is how far the line moves, from where it "
                "was.",
            ): {"new_b": lambda b, bonus: bonus},
            (
                "bonus added for each student",
                "The intercept rises by the total of all four bonuses. It follows ȳ, which is a "
                "mean.",
            ): {"new_b": lambda b, bonus: b + 4 * bonus},
            (
                "bonus shared out",
                "The bonus is divided among the four students. Each of them gets all of it.",
            ): {"new_b": lambda b, bonus: b + bonus / 4},
            (
                "slope and intercept swapped",
                "The two values are in the other order. Give the slope first.",
            ): {"order": lambda m, b: (b, m)},
        },
    ),
    mistakes={
        (
            "bonus added to x",
            "That is the line when x rises by the bonus. Marks are y.",
        ): lambda m, b, bonus: (m, b - m * bonus),
        (
            "bonus multiplied by the slope",
            "That raises the line by the slope times the bonus, as if the bonus were hours. It "
            "is marks, which are y.",
        ): lambda m, b, bonus: (m, b + m * bonus),
        (
            "bonus as a percentage",
            "That raises every mark by a percentage. The bonus is the same number of marks for "
            "everyone.",
        ): lambda m, b, bonus: (m * (1 + bonus / 100), b * (1 + bonus / 100)),
        (
            "mean of y for intercept",
            "That gives the new ȳ as the intercept. ȳ is the line's height at x̄, and b is its "
            "height at 0.",
        ): lambda m, b, bonus: (m, m * np.mean(columns("marks", "hours")) + b + bonus),
        (
            "first y for intercept",
            "That gives the first student's new mark as the intercept. That student is at x = 1, "
            "and b is the line's height at 0.",
        ): lambda m, b, bonus: (m, m + b + bonus),
    },
    parts=("m", "b"),
)
def bonus_marks(m: float = 5, b: float = 30, bonus: float = 10) -> tuple[float, float]:
    """Every y and ȳ rise by 10, so the deviations, and with them the slope, are unchanged.
    In b = ȳ − m·x̄, only ȳ changes."""
    new_b = b + bonus
    return m, new_b


def _sxy(
    x: Numbers,
    y: Numbers,
    *,
    dx: Method = lambda x, y: centred(x),
    dy: Method = lambda x, y: centred(y),
    pair: Method = mul,
    rows: Method = unchanged,
    total: Method = np.sum,
) -> Any:
    x, y = np.array(x), np.array(y)
    return total(rows(pair(dx(x, y), dy(x, y))))


@exercise(
    hints=[
        "Start with the two means, then make the columns x − x̄ and y − ȳ.",
        "x̄ = 2 and ȳ = 4. Multiply the two deviations in each row, and add up the three products.",
    ],
    slips=Slips(
        _sxy,
        {
            (
                "columns not centred",
                "That is the same as using x and y unchanged. Sxy uses their deviations from the "
                "means.",
            ): {"dx": lambda x, y: x, "dy": lambda x, y: y},
            (
                "Sxx for Sxy",
                "The deviations of x are used twice, as in Sxx. Sxy multiplies the deviations of "
                "x by those of y.",
            ): {"dy": lambda x, y: centred(x)},
            (
                "syy for Sxy",
                "The deviations of y are used twice. Sxy multiplies the deviations of x by those "
                "of y.",
            ): {"dx": lambda x, y: centred(y)},
            (
                "one deviation reversed",
                "The products have their signs reversed, as when one deviation is the mean minus "
                "the value. Subtract the mean from the value, for both x and y.",
            ): {"dx": lambda x, y: -centred(x)},
            ("means swapped", "The means are swapped. Subtract x̄ from x, and ȳ from y."): {
                "dx": lambda x, y: x - y.mean(),
                "dy": lambda x, y: y - x.mean(),
            },
            (
                "sums taken for the means",
                "The sums are subtracted in place of the means. A mean is the sum divided by the "
                "number of points.",
            ): {"dx": lambda x, y: x - x.sum(), "dy": lambda x, y: y - y.sum()},
            (
                "measured from the first point",
                "The deviations are measured from the first point. Measure them from the means.",
            ): {"dx": lambda x, y: x - x[0], "dy": lambda x, y: y - y[0]},
            (
                "products squared",
                "The products are squared. Sxy adds them unchanged, with their signs.",
            ): {"pair": lambda dx, dy: (dx * dy) ** 2},
            (
                "negative times negative",
                "A product of two negative deviations is counted as negative. Two negatives "
                "multiply to give a positive.",
            ): {"pair": lambda dx, dy: np.where((dx < 0) & (dy < 0), -dx * dy, dx * dy)},
            (
                "last row left out",
                "The last point is missing from the sum. Each point has a product.",
            ): {"rows": lambda products: products[:-1]},
            (
                "first row left out",
                "The first point is missing from the sum. Each point has a product.",
            ): {"rows": lambda products: products[1:]},
            (
                "covariance for Sxy",
                "The sum is divided by n − 1, as for a covariance. Sxy is the sum alone.",
            ): {"total": lambda products: products.sum() / (len(products) - 1)},
            ("mean for sum", "The products are averaged. Sxy is their sum."): {"total": np.mean},
            (
                "products not added",
                "There is still one product for each point. Sxy is their sum.",
            ): {"total": unchanged},
        },
    ),
    mistakes={
        (
            "slope for Sxy",
            "That is the slope, Sxy / Sxx. Sxy is the top of that fraction alone.",
        ): lambda x, y: ols(x, y).slope,
        (
            "added before multiplying",
            "That is what you get if the deviations are added up before any multiplying, since "
            "they always cancel. Multiply in each row, then add.",
        ): lambda x, y: 0,
        (
            "students' Sxy",
            "That is the Sxy of the lesson's students. Calculate it for the points in the "
            "question.",
        ): lambda x, y: _sxy(*columns("marks", "hours", "marks")),
        (
            "totals multiplied",
            "That multiplies the total of x by the total of y. Sxy multiplies the two deviations "
            "in each row, and then adds.",
        ): lambda x, y: np.sum(x) * np.sum(y),
        (
            "means multiplied",
            "That multiplies the two means. Sxy multiplies each point's deviations from them, "
            "and then adds.",
        ): lambda x, y: np.mean(x) * np.mean(y),
        (
            "shortcut without n",
            "That is Σx·y − x̄·ȳ. In this shorter formula, x̄·ȳ is subtracted once for each point.",
        ): lambda x, y: np.dot(x, y) - np.mean(x) * np.mean(y),
    },
    quantities=applied_to(first_two, OF_POINTS),
    other_numbers=[(1, 2.13, 3.26), (2.09, 3.31, 7.47)],  # the second x is still the mean
)
def sxy_by_hand(x: Numbers = (1, 2, 3), y: Numbers = (2, 3, 7)) -> float:
    """The means are 2 and 4, so the deviations are −1, 0, 1 for x and −2, −1, 3 for y."""
    x, y = np.array(x), np.array(y)
    dx = x - x.mean()
    dy = y - y.mean()
    return np.sum(dx * dy)


_NOT_THE_SLOPE: Mistakes = {
    ("Sxy for slope", "That is Sxy. The slope is Sxy divided by Sxx."): lambda x, y: (
        centred(x) @ centred(y)
    ),
    (
        "covariance for slope",
        "That is the covariance. Divide it by the variance of x, to get the change in y for each "
        "unit of x.",
    ): lambda x, y: np.cov(x, y)[0, 1],
    (
        "intercept for slope",
        "That is the intercept, the height at x = 0. The slope is the number that multiplies x.",
    ): lambda x, y: ols(x, y).intercept,
    ("line for slope", "Those are the slope and the intercept. Give the slope alone."): line_with,
}


def _from_the_students_means(x: Array, y: Array) -> float:
    hours, marks = columns("marks", "hours", "marks")
    dx, dy = x - hours.mean(), y - marks.mean()
    return dx @ dy / (dx @ dx)


@exercise(
    hints=[
        "The slope is Sxy / Sxx, which equals covariance / variance.",
        "Subtract the mean from each column, and call the results `dx` and `dy`.",
        "Sxy is `(dx * dy).sum()`. Sxx is the same with `dx` in both places.",
    ],
    given=columns("pizza", "diameter", "price"),
    slips=Slips(
        slope_with, {**slope_slips(rows=len(columns("pizza", "price")[0])), **SLIPS_FOR_A_TABLE}
    ),
    mistakes={
        **_NOT_THE_SLOPE,
        (
            "students' slope",
            "That is the students' slope. Use `pizza.diameter` and `pizza.price`.",
        ): lambda x, y: slope_with(*columns("marks", "hours", "marks")),
        (
            "students' Sxx",
            "That divides the pizzas' Sxy by the students' Sxx. Sxx has to come from "
            "`pizza.diameter`.",
        ): lambda x, y: centred(x) @ centred(y) / np.sum(centred(*columns("marks", "hours")) ** 2),
        (
            "students' means",
            "That measures the pizzas from the students' means. Each column is measured from its "
            "own mean.",
        ): _from_the_students_means,
    },
    quantities=OF_POINTS,
    wrong_steps={**WRONG_DEVIATIONS, **WRONG_SLOPE_STEPS},
)
def pizza_slope() -> float:
    """Subtract each column's mean. Then divide the sum of the products by the sum of the squares.
    With sums, you do not have to choose between n and n − 1."""
    # The lesson has already done this:
    pizza = load("pizza")

    # This exercise:
    dx = pizza.diameter - pizza.diameter.mean()
    dy = pizza.price - pizza.price.mean()
    return (dx * dy).sum() / (dx**2).sum()


@exercise(
    hints=[
        "Find m as you did for the pizzas. For b, remember that the line passes through (x̄, ȳ).",
        "b = ȳ − m·x̄. In Python, x̄ is `x.mean()`.",
    ],
    cases=pairs(),
    slips=Slips(line_with, {**slope_slips(), **INTERCEPT_SLIPS}),
    mistakes={
        SLOPE_FOR_INTERCEPT: lambda x, y: line_with(x, y)[::-1],
        (
            "line for x from y",
            "x and y are swapped everywhere: that line predicts x from y.",
        ): lambda x, y: line_with(y, x),
    },
    parts=("m", "b"),
    quantities=OF_POINTS,
    wrong_steps={**WRONG_DEVIATIONS, **WRONG_SLOPE_STEPS},
    plot=line_against_points,
)
def least_squares(x: Array, y: Array) -> tuple[float, float]:
    """The slope is Sxy / Sxx. The line passes through (x̄, ȳ), which gives the intercept."""
    dx, dy = x - x.mean(), y - y.mean()
    m = np.sum(dx * dy) / np.sum(dx**2)
    b = y.mean() - m * x.mean()
    return m, b


@exercise(
    hints=[
        "Area is x and price is y. The units of the slope are dollars for each square foot.",
        "Give the two columns to your `least_squares`, and take the first of its two "
        "results, with `[0]`.",
    ],
    given=columns("houses", "area", "price"),
    slips=Slips(
        slope_with, {**slope_slips(rows=len(columns("houses", "price")[0])), **SLIPS_FOR_A_TABLE}
    ),
    mistakes={
        **_NOT_THE_SLOPE,
        (
            "students' slope",
            "That is the students' slope. Use `houses.area` and `houses.price`.",
        ): lambda x, y: slope_with(*columns("marks", "hours", "marks")),
        (
            "pizzas' slope",
            "That is the pizzas' slope. Use `houses.area` and `houses.price`.",
        ): lambda x, y: slope_with(*columns("pizza", "diameter", "price")),
        (
            "each house's ratio",
            "Those are each house's price divided by its area. The slope is one number: the "
            "change in price for one more square foot.",
        ): lambda x, y: y / x,
        (
            "prediction for slope",
            "That is the predicted price of a house of one square foot, m + b. The rise for each "
            "square foot leaves out b.",
        ): lambda x, y: ols(x, y).predict(1),
    },
    quantities=OF_POINTS,
    wrong_steps={**WRONG_DEVIATIONS, **WRONG_SLOPE_STEPS},
)
def house_slope() -> float:
    """The slope is covariance / variance. Both pandas methods divide by n − 1, so the divisors
    cancel."""
    # The lesson has already done this:
    houses = load("houses")

    # This exercise:
    return houses.area.cov(houses.price) / houses.area.var()


define_question(
    "point_at_the_mean",
    "You add a point whose x is exactly x̄, far above the line. What happens to the line?",
    {
        "It gets steeper.": "You might expect a high point to change the slope. But its x − x̄ is "
        "0, so it adds nothing to Sxy or Sxx.",
        "It moves up, with the same slope.": "It raises ȳ, and so b. With x − x̄ = 0 it has no "
        "effect on the slope.",
        "Nothing.": "The slope does stay the same. But the line must pass through "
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
        "Always n − 1.": "Statistics books prefer n − 1 for a variance that is used alone. In the "
        "slope it cancels, so n is just as good.",
        "Whatever NumPy does by default.": "Defaults are usually safe, but `np.cov` uses n − 1 "
        "and `np.var` uses n, so together they give a wrong slope.",
    },
    right=0,
)
