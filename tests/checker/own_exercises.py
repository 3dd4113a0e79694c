"""Exercises that belong to these tests, so that a change to a lesson's mistakes changes nothing."""

import numpy as np

from bestfit.checker.define import Slips
from helpers import exercise, load

POINTS = [[[1, 2, 4], [2, 3, 9]], [[0.5, 1.7, 3.1, 4.9, 8.3], [7.1, 4.3, 5.9, 1.3, 0.7]]]


@exercise(
    cases=POINTS,
    mistakes={("largest miss", "That is the largest miss."): lambda y, p: abs(y - p).max()},
    quantities={
        "the residuals": lambda y, p: y - p,
        "the squared residuals": lambda y, p: (y - p) ** 2,
        "the MSE": lambda y, p: np.mean((y - p) ** 2),
        "the MAE": lambda y, p: np.mean(abs(y - p)),
    },
    wrong_steps={("squared apart", "Each is squared by itself."): lambda y, p: y**2 - p**2},
)
def own_rmse(y, p):
    return np.sqrt(np.mean((y - p) ** 2))


def ends_of_the_line(result, x, y):
    ends = np.array([x.min(), x.max()])
    return x, y, ends, result[0] * ends + result[1]


@exercise(
    cases=POINTS,
    parts=["slope", "intercept"],
    quantities={
        "x̄": lambda x, y: x.mean(),
        "ȳ": lambda x, y: y.mean(),
        "x − x̄": lambda x, y: x - x.mean(),
        "the slope": lambda x, y: np.polyfit(x, y, 1)[0],
    },
    plot=ends_of_the_line,
)
def own_line(x, y):
    dx = x - x.mean()
    m = np.sum(dx * y) / np.sum(dx**2)
    return m, y.mean() - m * x.mean()


def spread(x, y, centre=np.mean, size=np.abs):
    return np.mean(size(y - centre(y))) + x.max()


SPREAD_SLIPS = {
    ("lowest", "It is measured from the lowest value."): {"centre": np.min},
    ("cubed", "The distances are cubed."): {"size": lambda distances: distances**3},
}


@exercise(cases=POINTS, slips=Slips(spread, SPREAD_SLIPS))
def own_spread(x, y):
    return np.mean(np.abs(y - np.mean(y))) + x.max()


@exercise(mistakes={("no fee", "The fee is left out."): lambda rate, km, fee: rate * km})
def own_fare(rate=1.37, km=23, fee=4.6):
    return rate * km + fee


@exercise
def own_share(part=13, whole=47):
    return part / whole


@exercise
def own_mean_price():
    return load("pizza").price.mean() / 7
