"""How the exercise on a residual plot's points goes wrong (lesson 08)."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array

from ..quantities import OF_PREDICTIONS, applied_to


def _points(
    X: Array,
    y: Array,
    slopes: Array,
    b: float,
    *,
    terms: Method = np.matmul,
    start: Method = lambda b, X: b,
    across: Method = lambda X, y, y_hat: y_hat,
    residuals: Method = lambda y, y_hat: y - y_hat,
    up: Method = np.asarray,
) -> tuple[Any, Any]:
    y_hat = terms(X, slopes) + start(b, X)
    return across(X, y, y_hat), up(residuals(y, y_hat))


POINT_SLIPS = Slips(
    _points,
    {
        ("intercept left out", "The predictions have no b. Add it once to each row."): {
            "start": lambda b, X: 0
        },
        ("intercept subtracted", "b is subtracted in the predictions. It should be added."): {
            "start": lambda b, X: -b
        },
        (
            "intercept for each input",
            "b is added once for each input. A prediction has b only once.",
        ): {"start": lambda b, X: b * X.shape[1]},
        (
            "first input only",
            "The predictions use only the first input. Each input adds its value times its slope.",
        ): {"terms": lambda X, slopes: X[:, 0] * slopes[0]},
        (
            "two inputs only",
            "The predictions use only the first two inputs. X can have any number of columns.",
        ): {"terms": lambda X, slopes: X[:, :2] @ slopes[:2]},
        (
            "terms averaged",
            "The inputs times their slopes are averaged. A prediction adds them up.",
        ): {"terms": lambda X, slopes: (X * slopes).mean(axis=1)},
        (
            "y across",
            "The horizontal positions are y. A residual is a part of y, so that plot rises even "
            "for a good model. Use the predictions.",
        ): {"across": lambda X, y, y_hat: y},
        (
            "first input across",
            "The horizontal positions are the first input. That is a useful plot too, but this "
            "one uses the predictions, which combine all the inputs.",
        ): {"across": lambda X, y, y_hat: X[:, 0]},
        (
            "row numbers across",
            "The horizontal positions are the row numbers, as in the row order plot. This plot "
            "uses the predictions.",
        ): {"across": lambda X, y, y_hat: np.arange(len(y))},
        (
            "residual reversed",
            "The subtraction is ŷ − y. A residual is y − ŷ, so it is positive where the "
            "prediction is too low.",
        ): {"residuals": lambda y, y_hat: y_hat - y},
        (
            "y for residual",
            "The vertical positions come from y alone. Subtract the predictions from it.",
        ): {"residuals": lambda y, y_hat: y},
        (
            "distance from the mean",
            "The mean of y is subtracted from y. A residual subtracts the row's own prediction.",
        ): {"residuals": lambda y, y_hat: y - y.mean()},
        (
            "signs dropped",
            "The vertical positions have lost their signs. The plot needs them to show a curve.",
        ): {"up": np.abs},
        (
            "residuals squared",
            "The vertical positions are squared. The plot needs the signs to show a curve.",
        ): {"up": np.square},
        (
            "residuals scaled",
            "The vertical positions are divided by their standard deviation. This exercise keeps "
            "them in the units of y.",
        ): {"up": lambda residuals: residuals / residuals.std()},
    },
)
WRONG_POINTS: Mistakes = {
    (
        "no brackets round the prediction",
        "b is added to the residuals. A residual subtracts the whole prediction, b included, so "
        "check the brackets.",
    ): lambda X, y, slopes, b: (X @ slopes + b, y - X @ slopes + b),
    (
        "axes swapped",
        "The residuals come first. Return the horizontal positions first: the predictions.",
    ): lambda X, y, slopes, b: (y - (X @ slopes + b), X @ slopes + b),
}
OF_THE_PLOT: Mapping[str, Method] = {
    "each row's inputs times their slopes, added up": lambda X, y, slopes, b: X @ slopes,
    "each input times its slope": lambda X, y, slopes, b: X * slopes,
    **applied_to(lambda X, y, slopes, b: (y, X @ slopes + b), OF_PREDICTIONS),
}
