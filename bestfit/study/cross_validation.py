"""How well the model predicts rows that it has not seen, beside always predicting the mean."""

from dataclasses import dataclass

import numpy as np

from helpers.inputs import Array
from helpers.maths.fit import Fit

FOLDS = 5


@dataclass(frozen=True)
class Scores:
    """Cross-validated RMSEs, in the units of y as it is in the table."""

    model: float
    baseline: float


def cross_validate(fit: Fit, y: Array, logged: bool, in_time: Array | None) -> Scores | None:
    """With dates, each stretch of rows is predicted from earlier ones alone. None if too few."""
    rows, design = len(y), fit.data.dx / fit.data.spread
    order = np.random.default_rng(0).permutation(rows) if in_time is None else in_time
    misses = []
    folds = FOLDS if in_time is None else FOLDS + 1  # the earliest has nothing to learn from
    for fold in np.array_split(np.arange(rows), min(folds, rows)):
        test = order[fold]
        train = np.delete(order, fold) if in_time is None else order[: fold[0]]
        if len(train) < design.shape[1] + 2:
            continue
        target, mean = np.log(y[train]) if logged else y[train], design[train].mean(axis=0)
        slopes = np.linalg.lstsq(design[train] - mean, target - target.mean(), 1e-10)[0]
        guess = target.mean() + (design[test] - mean) @ slopes
        guess = np.exp(np.minimum(guess, 300)) if logged else guess
        misses.append([y[test] - guess, y[test] - y[train].mean()])
    if len(misses) < 2:
        return None
    return Scores(*np.sqrt(np.mean(np.hstack(misses) ** 2, axis=1)))
