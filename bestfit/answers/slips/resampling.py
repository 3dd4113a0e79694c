"""How a bootstrap and a permutation test go wrong (lessons 09 and 09b)."""

from collections.abc import Mapping
from operator import ge, le
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array

from ..quantities import OF_POINTS, applied_to, first_two, intercept, slope, unchanged

Rows = NDArray[np.int_]


def _points(random: np.random.Generator, count: int, true_slope: float) -> list[Array]:
    """No two values are equal, so that no shuffled slope is exactly the real one."""
    x = random.choice(np.arange(1.0, 4 * count), count, replace=False)
    return [x, (50 + true_slope * x + random.normal(0, count, count)).round(2)]


def bootstrap_cases() -> list[list[Any]]:
    """With these numbers of draws, the 5th and 95th percentiles need no interpolation."""
    random = np.random.default_rng(3)
    return [
        [*_points(random, count, true_slope), random.integers(0, count, (draws, count))]
        for count, true_slope, draws in [(7, 1, 21), (12, -0.6, 41), (25, 0.3, 61)]
    ]


def shuffle_cases() -> list[list[Any]]:
    """Each order comes with its inverse, so that shuffling x gives the same p as shuffling y."""
    random, cases = np.random.default_rng(5), []
    for count, true_slope, pairs in [(6, 0.4, 4), (9, -0.4, 15), (14, 0.25, 25), (20, -0.2, 35)]:
        orders = np.array([random.permutation(count) for _ in range(pairs)])
        cases.append([*_points(random, count, true_slope), np.vstack([orders, orders.argsort()])])
    return cases


def _r(x: Array, y: Array) -> float:
    return np.corrcoef(x, y)[0, 1]


def _same_rows(x: Array, y: Array, rows: Rows) -> tuple[Array, Array]:
    return x[rows], y[rows]


def _rs(x: Array, y: Array, draws: Rows) -> Array:
    return np.array([_r(x[rows], y[rows]) for rows in draws])


def _bootstrap_r(
    x: Array,
    y: Array,
    draws: Rows,
    *,
    sample: Method = _same_rows,
    measure: Method = _r,
    cuts: tuple[float, float] = (5, 95),
) -> Array:
    return np.percentile([measure(*sample(x, y, rows)) for rows in draws], cuts)


_ONLY_X = (
    "only x resampled",
    "The drawn rows are taken from x, but not from y, so the pairs are separated. Take the same "
    "rows from both.",
)
_ONLY_Y = (
    "only y resampled",
    "The drawn rows are taken from y, but not from x, so the pairs are separated. Take the same "
    "rows from both.",
)
BOOTSTRAP_SLIPS = Slips(
    _bootstrap_r,
    {
        _ONLY_X: {"sample": lambda x, y, rows: (x[rows], y)},
        _ONLY_Y: {"sample": lambda x, y, rows: (x, y[rows])},
        (
            "repeats removed",
            "Each drawn row is used only once. A row that is drawn twice must count twice.",
        ): {"sample": lambda x, y, rows: _same_rows(x, y, np.unique(rows))},
        (
            "slope for r",
            "That measures the slope of each sample. This exercise asks for the correlation r.",
        ): {"measure": slope},
        ("R² for r", "That measures R², which is the square of r. Use r itself."): {
            "measure": lambda x, y: _r(x, y) ** 2
        },
        (
            "covariance for r",
            "That measures the covariance, which depends on the units. r is `np.corrcoef`.",
        ): {"measure": lambda x, y: np.cov(x, y)[0, 1]},
        (
            "whole table of correlations",
            "That keeps all four numbers from `np.corrcoef`, and two of them are always 1. "
            "`[0, 1]` takes r from that table.",
        ): {"measure": np.corrcoef},
        ("95% interval", "That is the middle 95% of the values. This exercise asks for 90%."): {
            "cuts": (2.5, 97.5)
        },
        (
            "10% left out at each end",
            "That leaves out 10% at each end, so only 80% remains. The two ends together should "
            "leave out 10%.",
        ): {"cuts": (10, 90)},
        (
            "top end only",
            "That leaves out only the highest values. Leave out the same share at each end.",
        ): {"cuts": (0, 90)},
        (
            "shares for percentages",
            "Both ends are near the lowest value, as when `np.percentile` is given shares from 0 "
            "to 1. It takes percentages, from 0 to 100.",
        ): {"cuts": (0.05, 0.95)},
        (
            "lowest and highest",
            "That is the range of all the values. Keep only the middle 90%.",
        ): {"cuts": (0, 100)},
    },
)
BOOTSTRAP_MISTAKES: Mistakes = {
    (
        "draws not used",
        "Both ends are the r of the original rows. Each bootstrap sample needs its own r, from "
        "the rows that were drawn for it.",
    ): lambda x, y, draws: (_r(x, y), _r(x, y)),
    (
        "last draw only",
        "Both ends are the r of the last sample. Add each sample's r to one list, inside the loop.",
    ): lambda x, y, draws: _rs(x, y, draws)[[-1, -1]],
    (
        "first draw only",
        "Both ends are the r of the first sample. Find the percentiles after the loop has ended.",
    ): lambda x, y, draws: _rs(x, y, draws)[[0, 0]],
    (
        "standard error for interval",
        "That is the bootstrap standard error of r. This exercise asks for the two ends of an "
        "interval.",
    ): lambda x, y, draws: _rs(x, y, draws).std(),
    (
        "two standard errors each way",
        "That goes two standard errors each way from r, which is for about 95%. This exercise "
        "asks for the middle 90% of the bootstrap values.",
    ): lambda x, y, draws: _r(x, y) + np.array([-2, 2]) * _rs(x, y, draws).std(),
}
BOOTSTRAP_QUANTITIES: Mapping[str, Method] = {
    "the r of the original rows": lambda x, y, draws: _r(x, y),
    "the r of each bootstrap sample": _rs,
    "the mean of the bootstrap values": lambda x, y, draws: _rs(x, y, draws).mean(),
    "the low end": lambda x, y, draws: _bootstrap_r(x, y, draws)[0],
    "the high end": lambda x, y, draws: _bootstrap_r(x, y, draws)[1],
    "the number of bootstrap samples": lambda x, y, draws: len(draws),
}
BOOTSTRAP_WRONG_STEPS: Mistakes = {
    _ONLY_X: lambda x, y, draws: [_r(x[rows], y) for rows in draws],
    _ONLY_Y: lambda x, y, draws: [_r(x, y[rows]) for rows in draws],
}


def _shuffled_slopes(x: Array, y: Array, orders: Rows) -> Array:
    return np.array([slope(x, y[order]) for order in orders])


def _count_as_far(x: Array, y: Array, orders: Rows) -> int:
    return int(np.sum(abs(_shuffled_slopes(x, y, orders)) >= abs(slope(x, y))))


def with_the_real_order(x: Array, y: Array, orders: Rows) -> float:
    """Also right: the real order is counted as one more shuffle, as libraries often do."""
    return (_count_as_far(x, y, orders) + 1) / (len(orders) + 1)


def _shuffle_test(
    x: Array,
    y: Array,
    orders: Rows,
    *,
    measure: Method = slope,
    shuffled_size: Method = abs,
    real_size: Method = abs,
    counts: Method = ge,
    share: Method = lambda count, shuffles, rows: count / shuffles,
) -> float:
    shuffled = np.array([measure(x, y[order]) for order in orders])
    count = np.sum(counts(shuffled_size(shuffled), real_size(measure(x, y))))
    return share(count, len(orders), len(x))


SHUFFLE_SLIPS = Slips(
    _shuffle_test,
    {
        (
            "shuffled slopes keep their signs",
            "The shuffled slopes keep their signs, so a large negative one is not treated as far "
            "from 0. A two-sided test compares distances from 0.",
        ): {"shuffled_size": unchanged},
        (
            "real slope keeps its sign",
            "The real slope keeps its sign, which goes wrong when it is negative. Use its "
            "distance from 0.",
        ): {"real_size": unchanged},
        (
            "nearer slopes counted",
            "That counts the shuffled slopes on the wrong side of the comparison. p counts those "
            "that are at least as far from 0 as the real slope.",
        ): {"counts": le},
        (
            "intercept for slope",
            "That compares the intercepts of the lines. The test is about their slopes.",
        ): {"measure": intercept},
        (
            "count for share",
            "That is a number of shuffles. p is a share, so divide by how many shuffles there are.",
        ): {"share": lambda count, shuffles, rows: count},
        (
            "divided by the rows",
            "The count is divided by the number of rows. Divide it by the number of shuffles.",
        ): {"share": lambda count, shuffles, rows: count / rows},
        ("percentage for share", "That is a percentage. Give p as a share, from 0 to 1."): {
            "share": lambda count, shuffles, rows: 100 * count / shuffles
        },
        (
            "share doubled",
            "The share is doubled. Comparing distances from 0 already counts both sides.",
        ): {"share": lambda count, shuffles, rows: 2 * count / shuffles},
    },
)
SHUFFLE_MISTAKES: Mistakes = {
    (
        "larger slopes counted",
        "That counts the shuffled slopes that are above the real one, with their signs. A "
        "two-sided test compares their distances from 0.",
    ): lambda x, y, orders: np.mean(_shuffled_slopes(x, y, orders) >= slope(x, y)),
    (
        "one side only",
        "That counts only the shuffled slopes on the same side of 0 as the real slope. A "
        "two-sided test counts both sides.",
    ): lambda x, y, orders: np.mean(_shuffled_slopes(x, y, orders) / slope(x, y) >= 1),
    (
        "compared with 0",
        "That is the share of the shuffled slopes that are above 0. Compare each one's distance "
        "from 0 with the real slope's.",
    ): lambda x, y, orders: np.mean(_shuffled_slopes(x, y, orders) > 0),
    (
        "mean of the slopes",
        "That is the mean of the shuffled slopes. p is the share of them that are at least as "
        "far from 0 as the real slope.",
    ): lambda x, y, orders: _shuffled_slopes(x, y, orders).mean(),
}
SHUFFLE_QUANTITIES: Mapping[str, Method] = {
    **applied_to(first_two, OF_POINTS),
    "the real slope's distance from 0": lambda x, y, orders: abs(slope(x, y)),
    "the shuffled slopes": _shuffled_slopes,
    "the shuffled slopes' distances from 0": lambda *case: abs(_shuffled_slopes(*case)),
    "the number of shuffles that are at least as far from 0": _count_as_far,
    "the number of shuffles": lambda x, y, orders: len(orders),
}
SHUFFLE_WRONG_STEPS: Mistakes = {
    (
        "every slope the same",
        "Every shuffle gives the real slope again, as when x and y are both put in the new order, "
        "or neither is. To separate the pairs, change the order of y alone.",
    ): lambda x, y, orders: np.full(len(orders), slope(x, y)),
}
