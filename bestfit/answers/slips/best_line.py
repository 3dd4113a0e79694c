"""Slips in finding the least squares slope and intercept, and in predicting from them."""

from operator import mul, truediv
from typing import Any

import numpy as np

from bestfit.checker.define import Changes, Method, Mistakes
from helpers.inputs import Array

from ..mistakes import SLOPE_FOR_INTERCEPT
from ..quantities import centred, sxx, sxy
from .line_equation import line_at


def slope_with(
    x: Array,
    y: Array,
    *,
    top: Method = sxy,
    bottom: Method = sxx,
    divide: Method = truediv,
    factor: Method = lambda n: 1,
) -> float:
    """`factor` is what is left over when the top and the bottom have different divisors."""
    return divide(factor(len(x)) * top(x, y), bottom(x, y))


def _through_the_means(x: Array, y: Array, m: float) -> float:
    return y.mean() - m * x.mean()


def line_with(
    x: Array, y: Array, *, intercept: Method = _through_the_means, **steps: Any
) -> tuple[float, float]:
    m = slope_with(x, y, **steps)
    return m, intercept(x, y, m)


def prediction_with(
    x: Array, y: Array, new_x: Any, equation: Method = line_at, **steps: Any
) -> Any:
    return equation(new_x, *line_with(x, y, **steps))


def _instead(slope: Method) -> dict[str, Method]:
    """Another formula in place of the whole fraction."""
    return {"top": slope, "bottom": lambda x, y: 1}


NOT_CENTRED = (
    "columns not centred",
    "The slope is calculated with no centring, which is right only for a line through the origin. "
    "Subtract each column's mean before you multiply.",
)
RATIO_OF_MEANS = (
    "ratio of means for slope",
    "A ratio of the means, or of the totals, is not the slope: it is the slope only of a line "
    "through the origin. A slope compares changes in y with changes in x.",
)
MEAN_RATIO = (
    "mean ratio for slope",
    "The average of y divided by x is not the slope. The slope is the change in y for one more "
    "unit of x, and the line need not pass through the origin.",
)
END_POINTS = (
    "end points only",
    "The slope comes from the first and last points alone. Least squares uses every point.",
)
_ROUGH_SLOPES: Changes = {
    RATIO_OF_MEANS: _instead(lambda x, y: y.mean() / x.mean()),
    END_POINTS: _instead(lambda x, y: (y[-1] - y[0]) / (x[-1] - x[0])),
    (
        "first two points only",
        "The slope comes from the first two points alone. Least squares uses every point.",
    ): _instead(lambda x, y: (y[1] - y[0]) / (x[1] - x[0])),
    (
        "slopes between neighbours averaged",
        "The slopes from each point to the next are averaged. Least squares measures every point "
        "from the means, and gives more weight to those far from x̄.",
    ): _instead(lambda x, y: np.mean(np.diff(y) / np.diff(x))),
}

_FRACTION_SLIPS: Changes = {
    (
        "x and y swapped",
        "x and y are swapped in the slope, as if y were the input. The sum of squares at the "
        "bottom belongs to the input, x.",
    ): {"bottom": lambda x, y: sxy(y, y)},
    NOT_CENTRED: {"top": np.dot, "bottom": lambda x, y: x @ x},
    (
        "top not centred",
        "The top of the slope multiplies x and y unchanged. Sxy multiplies their deviations from "
        "the means.",
    ): {"top": np.dot},
    (
        "bottom not centred",
        "The bottom of the slope equals the sum of x². Sxx squares the deviations, x − x̄.",
    ): {"bottom": lambda x, y: x @ x},
    (
        "one deviation reversed",
        "The slope's sign is reversed, as when one deviation is the mean minus the value. Subtract "
        "the mean from the value, for both x and y.",
    ): {"top": lambda x, y: -sxy(x, y)},
    (
        "products squared",
        "The products on top are squared. Only Sxx has squares: the products keep their signs, "
        "which give the slope its direction.",
    ): {"top": lambda x, y: centred(x) ** 2 @ centred(y) ** 2},
    (
        "squares of y on top",
        "The top of the slope has the squares of y − ȳ. It needs the products (x − x̄)(y − ȳ), "
        "which show how the two change together.",
    ): {"top": lambda x, y: sxy(y, y)},
    (
        "sizes for squares",
        "The bottom of the slope adds up the sizes of x − x̄. Sxx adds up their squares.",
    ): {"bottom": lambda x, y: abs(centred(x)).sum()},
    (
        "root of Sxx",
        "The bottom of the slope is the square root of Sxx. It is Sxx itself, with no root.",
    ): {"bottom": lambda x, y: sxx(x, y) ** 0.5},
    (
        "standard deviation for variance",
        "That is the same as the covariance divided by the standard deviation of x. The slope "
        "needs the variance, which is its square.",
    ): _instead(lambda x, y: sxy(x, y) / (sxx(x, y) * (len(x) - 1)) ** 0.5),
    (
        "correlation for slope",
        "That is the same as using the correlation for the slope. It has no units, and stays "
        "between −1 and 1. The slope is in units of y for each unit of x.",
    ): {"bottom": lambda x, y: (sxy(x, x) * sxy(y, y)) ** 0.5},
    (
        "ratio of spreads for slope",
        "That is the same as using the spread of y divided by the spread of x. That ignores which "
        "y goes with which x, but the products in Sxy use that information.",
    ): _instead(lambda x, y: y.std() / x.std()),
    (
        "fraction upside down",
        "That is the same as swapping the top and bottom of the slope's fraction. A slope is in "
        "units of y for each unit of x, so the part with x alone goes at the bottom.",
    ): {"divide": lambda top, bottom: bottom / top},
}
# For a slope from a table, in which no x is 0 or x̄.
SLIPS_FOR_A_TABLE: Changes = {
    (
        "divided row by row",
        "Each row is divided separately, and the results are added. Add up the products and the "
        "squares first, then divide once.",
    ): _instead(lambda x, y: np.sum(centred(y) / centred(x))),
    (
        "each row's slope averaged",
        "Each row's y − ȳ is divided by its x − x̄, and the results are averaged. Least squares "
        "adds up the products and the squares first, then divides once.",
    ): _instead(lambda x, y: np.mean(centred(y) / centred(x))),
    MEAN_RATIO: _instead(lambda x, y: np.mean(y / x)),
    (
        "multiplied for divided",
        "That is the same as multiplying the two parts of the slope. The slope is one divided by "
        "the other.",
    ): {"top": sxy, "bottom": sxx, "divide": mul},
}


def slope_slips(rows: int | None = None) -> Changes:
    """For `slope_with`, and so for `line_with` and `prediction_with` too."""
    n, less = (str(rows), str(rows - 1)) if rows else ("n", "(n − 1)")
    alike = "Use two sums, or a covariance and a variance with the same divisor."
    return {
        **_FRACTION_SLIPS,
        **_ROUGH_SLOPES,
        (
            "mixed divisors, slope too steep",
            f"Mixed divisors give {n}/{less} of the right slope, as when the covariance divides "
            "by n − 1, like `np.cov`, and the variance by n, like `np.var`. Give both the same "
            "divisor (`ddof`, in NumPy and pandas).",
        ): {"factor": lambda n: n / (n - 1)},
        (
            "mixed divisors, slope too shallow",
            f"Mixed divisors give {less}/{n} of the right slope, as when the covariance divides "
            "by n and the variance by n − 1, as pandas does. Give both the same divisor (`ddof`, "
            "in NumPy and pandas).",
        ): {"factor": lambda n: (n - 1) / n},
        (
            "mean over sum",
            "The slope has an extra division by n, as when the top is a mean and the bottom is a "
            f"sum. {alike}",
        ): {"factor": lambda n: 1 / n},
        (
            "sum over mean",
            "The slope has an extra factor of n, as when the top is a sum and the bottom is a "
            f"mean, such as `np.var`. {alike}",
        ): {"factor": lambda n: n},
        (
            "covariance over Sxx",
            "The slope has an extra division by n − 1, as when the top is a covariance and the "
            f"bottom is a sum. {alike}",
        ): {"factor": lambda n: 1 / (n - 1)},
        (
            "Sxy over variance",
            "The slope has an extra factor of n − 1, as when the top is a sum and the bottom is a "
            f"variance. {alike}",
        ): {"factor": lambda n: n - 1},
    }


_MEANS = "The line passes through (x̄, ȳ), so ȳ = m·x̄ + b."
INTERCEPT_SLIPS: Changes = {
    (
        "sign slip in the intercept",
        f"For the intercept, m·x̄ is added to ȳ where it should be subtracted. {_MEANS}",
    ): {"intercept": lambda x, y, m: y.mean() + m * x.mean()},
    (
        "intercept the wrong way round",
        f"The intercept is m·x̄ − ȳ, which has the two terms in the wrong order. {_MEANS}",
    ): {"intercept": lambda x, y, m: m * x.mean() - y.mean()},
    (
        "means swapped in the intercept",
        f"In the intercept, x̄ and ȳ are swapped. {_MEANS}",
    ): {"intercept": lambda x, y, m: x.mean() - m * y.mean()},
    (
        "no slope in the intercept",
        f"The intercept is ȳ − x̄, with no slope in it. {_MEANS}",
    ): {"intercept": lambda x, y, m: y.mean() - x.mean()},
    (
        "mean of y for intercept",
        f"The intercept comes out as ȳ, which is the line's height at x̄, and not at 0. {_MEANS}",
    ): {"intercept": lambda x, y, m: y.mean()},
    (
        "intercept always 0",
        "The intercept is 0 whatever the data. That happens if it is left out, or is calculated "
        f"from the deviations, whose means are always 0. {_MEANS}",
    ): {"intercept": lambda x, y, m: 0},
    (
        "sums for means in the intercept",
        f"The intercept uses the sums of x and y where it needs their means. {_MEANS}",
    ): {"intercept": lambda x, y, m: y.sum() - m * x.sum()},
    (
        "line through the first point",
        "The intercept puts the line through the first point, but the best line need not touch "
        f"that point. {_MEANS}",
    ): {"intercept": lambda x, y, m: y[0] - m * x[0]},
    (
        "first y for intercept",
        f"The intercept is the first y. It should be the line's height at x = 0. {_MEANS}",
    ): {"intercept": lambda x, y, m: y[0]},
    (
        "divided in the intercept",
        f"For the intercept, ȳ is divided by m·x̄ where it needs a subtraction. {_MEANS}",
    ): {"intercept": lambda x, y, m: y.mean() / (m * x.mean())},
}


def prediction_slips() -> Changes:
    """For `prediction_with`. Predictions cannot show whether the fitting or the predicting went
    wrong, so a slip that either could make is told once."""
    either = {
        "intercept always 0": (
            "intercept left out",
            "The predictions have no intercept: either b comes out as 0, or it is not added. "
            f"{_MEANS}",
        ),
        "intercept the wrong way round": (
            "intercept's sign reversed",
            "The intercept has the wrong sign: either b is m·x̄ − ȳ, or it is subtracted in the "
            f"prediction. {_MEANS}",
        ),
    }
    return {
        **slope_slips(),
        **{either.get(words[0], words): made for words, made in INTERCEPT_SLIPS.items()},
        SLOPE_FOR_INTERCEPT: {"equation": lambda x, m, b: b * x + m},
    }


# Methods of (x, y).
WRONG_SLOPE_STEPS: Mistakes = {
    NOT_CENTRED: lambda x, y: x @ y / (x @ x),
    RATIO_OF_MEANS: lambda x, y: y.mean() / x.mean(),
    END_POINTS: lambda x, y: (y[-1] - y[0]) / (x[-1] - x[0]),
    (
        "x and y swapped",
        "That is the slope for predicting x from y. The sum of squares at the bottom belongs to "
        "the input, x.",
    ): lambda x, y: sxy(x, y) / sxy(y, y),
    (
        "mixed divisors, slope too steep",
        "That is n/(n − 1) of the slope, as when the covariance divides by n − 1 and the "
        "variance by n. Give both the same divisor (`ddof`, in NumPy and pandas).",
    ): lambda x, y: np.cov(x, y)[0, 1] / x.var(),
}
# Methods of (x, y).
WRONG_DEVIATIONS: Mistakes = {
    (
        "mean of y taken from x",
        "That subtracts ȳ from x. Each column is measured from its own mean.",
    ): lambda x, y: x - y.mean(),
    (
        "mean of x taken from y",
        "That subtracts x̄ from y. Each column is measured from its own mean.",
    ): lambda x, y: y - x.mean(),
    (
        "sum taken for the mean",
        "That subtracts the sum of x. A deviation is measured from the mean.",
    ): lambda x, y: x - x.sum(),
    (
        "no brackets round the deviation",
        "That squares the mean alone. Sxx squares the whole deviation, so x − x̄ needs brackets.",
    ): lambda x, y: x - x.mean() ** 2,
    (
        "deviation doubled",
        "That is twice x − x̄, and Sxx needs its square. In Python, a square is `** 2`.",
    ): lambda x, y: 2 * centred(x),
    (
        "divided row by row",
        "That divides in each row, which gives one value for each point. The slope adds up the "
        "products and the squares first, then divides once.",
    ): lambda x, y: centred(y) / centred(x),
    (
        "deviations added",
        "That adds the two deviations. Sxy multiplies them, so that the sign shows whether they "
        "go the same way.",
    ): lambda x, y: centred(x) + centred(y),
}
