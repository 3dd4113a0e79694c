"""How the exercises on leverage and influence go wrong (lesson 08)."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.datasets import load
from helpers.inputs import Array, Numbers
from helpers.maths.least_squares import ols

from ..quantities import centred, intercept, slope


def _sum_of_squares(dx: Array) -> float:
    return np.dot(dx, dx)


def _leverage(
    x: Numbers,
    *,
    centre: Method = np.mean,
    share: Method = lambda n: 1 / n,
    top: Method = lambda x, dx: dx**2,
    bottom: Method = lambda x, dx: dx @ dx,
    combine: Method = lambda share, top, bottom: share + top / bottom,
    pick: Method = np.asarray,
) -> Any:
    x = np.asarray(x, float)
    dx = x - centre(x)
    return pick(combine(share(len(x)), top(x, dx), bottom(x, dx)))


def _last_leverage(x: Numbers, *, pick: Method = lambda each: each[-1], **steps: Method) -> Any:
    return _leverage(x, pick=pick, **steps)


_LEVERAGE: Mapping[tuple[str, str], Mapping[str, Method]] = {
    ("1/n left out", "The 1/n is missing. Even a point at x̄ can move the line up or down."): {
        "share": lambda n: 0
    },
    ("n for 1/n", "n is added. Each row's equal share is 1/n."): {"share": lambda n: n},
    ("1 for 1/n", "1 is added. Each row's equal share is 1/n."): {"share": lambda n: 1},
    ("n − 1 for n", "The equal share is 1/(n − 1). All n rows share it, so it is 1/n."): {
        "share": lambda n: 1 / (n - 1)
    },
    ("n − 2 for n", "The equal share is 1/(n − 2). All n rows share it, so it is 1/n."): {
        "share": lambda n: 1 / (n - 2)
    },
    (
        "mean leverage for 1/n",
        "The equal share comes to 2/n, which is the mean of the leverages. Each row's equal "
        "share is 1/n.",
    ): {"share": lambda n: 2 / n},
    ("x not centred", "x is not centred. Leverage measures the distance from x̄, not from 0."): {
        "centre": lambda x: 0
    },
    ("median for mean", "Distances are measured from the median. Leverage uses the mean, x̄."): {
        "centre": np.median
    },
    ("sum for mean", "Distances are measured from the sum of x. Divide it by n to get x̄."): {
        "centre": np.sum
    },
    (
        "distance not squared",
        "The distance from x̄ is not squared on top of the fraction. A row's share of Sxx is its "
        "squared distance.",
    ): {"top": lambda x, dx: dx},
    (
        "x² on top",
        "The top of the fraction is x². It should be the squared distance from x̄.",
    ): {"top": lambda x, dx: x**2},
    (
        "squares subtracted",
        "The top of the fraction is x² − x̄². Subtract first, and then square.",
    ): {"top": lambda x, dx: x**2 - (x - dx) ** 2},
    (
        "only the mean squared",
        "On top of the fraction, only x̄ is squared. The square belongs to the whole of x − x̄.",
    ): {"top": lambda x, dx: x - (x - dx) ** 2},
    (
        "variance for Sxx",
        "That amounts to dividing by the variance, Sxx / n. Sxx is the sum of the squares, not "
        "their mean.",
    ): {"bottom": lambda x, dx: dx @ dx / len(x)},
    (
        "sample variance for Sxx",
        "That amounts to dividing by Sxx / (n − 1), which is a variance. Divide by Sxx itself.",
    ): {"bottom": lambda x, dx: dx @ dx / (len(x) - 1)},
    (
        "standard deviation for Sxx",
        "The fraction divides by the standard deviation. Sxx is the sum of the squared distances.",
    ): {"bottom": lambda x, dx: np.sqrt(dx @ dx / len(x))},
    (
        "Sxx not centred",
        "The fraction divides by the sum of x². Sxx adds up the squared distances from x̄.",
    ): {"bottom": lambda x, dx: x @ x},
    ("root of Sxx", "The fraction divides by the square root of Sxx. Divide by Sxx itself."): {
        "bottom": lambda x, dx: np.sqrt(dx @ dx)
    },
    ("Sxx squared", "Sxx is squared too. It is already a sum of squares, so use it as it is."): {
        "bottom": lambda x, dx: (dx @ dx) ** 2
    },
    (
        "distances not squared in Sxx",
        "The fraction divides by the sum of the distances. Sxx adds up their squares.",
    ): {"bottom": lambda x, dx: abs(dx).sum()},
    (
        "sum of x for Sxx",
        "The fraction divides by the sum of x. Sxx adds up the squared distances from x̄.",
    ): {"bottom": lambda x, dx: x.sum()},
    (
        "last row missing from Sxx",
        "Sxx leaves out the last row. It adds up the squared distances of all the rows.",
    ): {"bottom": lambda x, dx: _sum_of_squares(dx[:-1])},
    (
        "Sxx left out",
        "The squared distance is not divided by Sxx, which turns it into a share.",
    ): {"bottom": lambda x, dx: 1},
    (
        "fraction upside down",
        "That amounts to Sxx over the squared distance. Divide by Sxx.",
    ): {"combine": lambda share, top, bottom: share + bottom / top},
    ("1/n divided by Sxx", "The 1/n is divided by Sxx too. Add it after the division."): {
        "combine": lambda share, top, bottom: (share + top) / bottom
    },
    (
        "parts multiplied",
        "That amounts to multiplying the fraction by 1/n. The two parts of the leverage should "
        "be added.",
    ): {
        "combine": lambda share, top, bottom: share * top / bottom,
        "share": lambda n: 1 / n,  # with another share, it would imitate other pairs of slips
    },
    (
        "parts subtracted",
        "The fraction is subtracted. Distance from x̄ gives a row more leverage, so add it.",
    ): {"combine": lambda share, top, bottom: share - top / bottom},
}
LEVERAGE_SLIPS = Slips(
    _leverage,
    {
        **_LEVERAGE,
        (
            "size for square",
            "The top of the fraction is the size of the distance from x̄. It should be its square.",
        ): {"top": lambda x, dx: abs(dx)},
        (
            "Sxx not added up",
            "Each squared distance is divided by itself. Sxx is their sum over all the rows.",
        ): {"bottom": lambda x, dx: dx**2},
        (
            "Sxx of the rows so far",
            "Each row is divided by the squares added up so far. Finish adding up Sxx first.",
        ): {"bottom": lambda x, dx: np.cumsum(dx**2)},
        (
            "n fixed at 4",
            "The equal share is always 1/4, as in the last exercise. n is `len(x)`.",
        ): {"share": lambda n: 1 / 4},
        ("last row only", "There is a result for the last row only. Return one for each row."): {
            "pick": lambda each: each[-1]
        },
        (
            "largest only",
            "Only the largest of the rows' results is returned. Return one for each row.",
        ): {"pick": np.max},
    },
)
LAST_LEVERAGE_SLIPS = Slips(
    _last_leverage,
    {
        **_LEVERAGE,
        (
            "last row missing from the mean",
            "x̄ leaves out the last row. It is the mean of all the rows.",
        ): {"centre": lambda x: x[:-1].mean()},
        (
            "first row for last",
            "The result is for the first row. The question asks for the last.",
        ): {"pick": lambda each: each[0]},
        (
            "third row for last",
            "The result is for the third row. The question asks for the last.",
        ): {"pick": lambda each: each[2]},
        ("every row given", "There is a result for every row. The question asks for the last."): {
            "pick": np.asarray
        },
    },
)
# Methods of an array x.
OF_LEVERAGE: Mapping[str, Method] = {
    "x̄": np.mean,
    "the number of rows": len,
    "1/n": lambda x: 1 / len(x),
    "the sum of x": np.sum,
    "x − x̄": centred,
    "the squares (x − x̄)²": lambda x: centred(x) ** 2,
    "Sxx": lambda x: _sum_of_squares(centred(x)),
    "each row's share of Sxx": lambda x: centred(x) ** 2 / _sum_of_squares(centred(x)),
    "the sum of x²": _sum_of_squares,
    "the variance of x (dividing by n)": np.var,
    "the variance of x (dividing by n − 1)": lambda x: x.var(ddof=1),
    "the standard deviation of x (dividing by n)": np.std,
    "x in standard deviations from x̄": lambda x: centred(x) / x.std(),
}
WRONG_DISTANCES: Mistakes = {
    (
        "only the mean squared",
        "Only x̄ is squared there. Put brackets around x − x̄.",
    ): lambda x: x - x.mean() ** 2,
    (
        "sum for mean",
        "That measures distances from the sum of x. Divide the sum by n to get x̄.",
    ): lambda x: x - x.sum(),
    (
        "median for mean",
        "That measures distances from the median. Leverage uses the mean, x̄.",
    ): lambda x: x - np.median(x),
}


@cache
def _of_anscombe(name: str) -> Array:
    return load("anscombe")[name].to_numpy(dtype=float)


def cooks_distances(x: Array, y: Array) -> Array:
    """With NumPy alone, since it is needed for every pair of slips."""
    residuals, leverage = centred(y) - slope(x, y) * centred(x), _leverage(x)
    noise_squared = residuals @ residuals / (len(x) - 2)
    return residuals**2 / (2 * noise_squared) * leverage / (1 - leverage) ** 2


def _refitted(
    x: Array,
    y: Array,
    *,
    column: str = "y3",
    dropped: Method = lambda x, y: cooks_distances(x, y).argmax(),
    swapped: bool = False,
    read: Method = slope,
) -> Any:
    y = _of_anscombe(column)[: len(y)]
    rows = dropped(x, y)
    x, y = np.delete(x, rows), np.delete(y, rows)
    return read(y, x) if swapped else read(x, y)


def _position(row: int) -> dict[str, Method]:
    return {"dropped": lambda x, y: row}


_FIND_THE_ROW = "`cooks_distance.argmax()` gives the position of the row with the most influence."
OUTLIER_SLIPS = Slips(
    _refitted,
    {
        (
            "no row dropped",
            "The result comes from a fit to every row. It must come from a fit to the table "
            "without the outlier. If you use `drop`, it gives a new table and leaves the old one "
            "as it was.",
        ): {"dropped": lambda x, y: []},
        (
            "largest x dropped",
            "The row that is left out has the largest x. It has high leverage, but influence "
            "needs a large residual too: another row has the largest Cook's distance.",
        ): {"dropped": lambda x, y: x.argmax()},
        (
            "smallest x dropped",
            "The row that is left out has the smallest x. It has high leverage, but influence "
            "needs a large residual too: another row has the largest Cook's distance.",
        ): {"dropped": lambda x, y: x.argmin()},
        (
            "leverage for influence",
            "The row that is left out has the highest leverage, which depends on x alone. Cook's "
            "distance allows for the residual too.",
        ): {"dropped": lambda x, y: ols(x, y).leverage.argmax()},
        (
            "positions counted from 1",
            "The row that is left out is at position 3, and it does not have the largest Cook's "
            "distance. Remember that positions count from 0.",
        ): _position(3),
        (
            "first row dropped",
            f"The first row is left out, as in the question's example. {_FIND_THE_ROW}",
        ): _position(0),
        (
            "row before the outlier dropped",
            "The row at position 1 is left out, and it is not the outlier. If you use `max()`, "
            "it gives the largest distance itself, while `argmax()` gives its position, ready "
            "for `drop`.",
        ): _position(1),
        **{
            (
                f"row {row} dropped",
                f"The row at position {row} is left out, and it does not have the largest Cook's "
                f"distance. {_FIND_THE_ROW}",
            ): _position(row)
            for row in (4, 6, 8, 9, 10)
        },
        ("first set", "The fit is to the first set. Use `x3` and `y3`."): {"column": "y1"},
        ("second set", "The fit is to the second set. Use `x3` and `y3`."): {"column": "y2"},
        ("x and y swapped", "x and y are swapped: that fit predicts x from y."): {"swapped": True},
        ("intercept for slope", "The number that is read is the intercept. Give the slope."): {
            "read": intercept
        },
    },
)


def _largest_distance(
    area: Array,
    bedrooms: Array,
    price: Array,
    *,
    inputs: Method = lambda area, bedrooms: [area, bedrooms],
    constant: bool = True,
    read: Method = lambda cook, leverage, residuals: cook,
    pick: Method = np.max,
) -> Any:
    design = np.column_stack(inputs(area, bedrooms))
    if constant:
        design = np.column_stack([np.ones(len(price)), design])
    rows, fitted = design.shape
    basis = np.linalg.qr(design).Q
    leverage, residuals = np.sum(basis**2, axis=1), price - basis @ (basis.T @ price)
    noise_squared = residuals @ residuals / (rows - fitted)
    cook = residuals**2 / (fitted * noise_squared) * leverage / (1 - leverage) ** 2
    return pick(read(cook, leverage, residuals))


LARGEST_DISTANCE_SLIPS = Slips(
    _largest_distance,
    {
        ("area only", "The fit has only `area`. Give it both columns."): {
            "inputs": lambda area, bedrooms: [area]
        },
        ("bedrooms only", "The fit has only `bedrooms`. Give it both columns."): {
            "inputs": lambda area, bedrooms: [bedrooms]
        },
        (
            "no intercept",
            "The fit has no intercept. `smf.ols` adds one for you, but `sm.OLS` does not.",
        ): {"constant": False},
        (
            "leverage for influence",
            "The numbers that are read are leverages, which ignore y. Use `cooks_distance[0]`.",
        ): {"read": lambda cook, leverage, residuals: leverage},
        (
            "residual for influence",
            "The numbers that are read are residuals. Cook's distance allows for leverage too.",
        ): {"read": lambda cook, leverage, residuals: residuals},
        (
            "position for value",
            "That is the position of the largest. `max()` gives the value itself.",
        ): {"pick": np.argmax},
        ("mean for largest", "That is a mean over the rows. The question asks for the largest."): {
            "pick": np.mean
        },
        ("sum for largest", "That is a sum over the rows. The question asks for the largest."): {
            "pick": np.sum
        },
    },
)
