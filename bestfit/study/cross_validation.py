"""How well models predict rows that they have not seen, beside always predicting the mean."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from helpers.inputs import Array

from .clusters import GroupedFit

FOLDS = 5


@dataclass(frozen=True)
class Scores:
    """Cross-validated RMSEs, in the units of y as it is in the table."""

    model: float
    baseline: float
    rows: int = 0  # how many were shared out among the folds
    folds: str = "rows"  # or "clusters", each kept whole; or "time", predicted from the past


def _folds(model: GroupedFit, rows: Array, lags: int | None) -> tuple[str, Array]:
    """The kind of folds, and the fold of each of these rows of the model."""
    if model.clusters and model.clusters.name not in model.categories:
        _, codes = np.unique(model.clusters.codes[rows], return_inverse=True)
        return "clusters", codes % FOLDS
    if model.time and (lags is not None or model.time.is_input):
        _, codes, sizes = np.unique(model.time.codes[rows], return_inverse=True, return_counts=True)
        if len(sizes) > FOLDS:  # the earliest stretch has nothing to learn from, so there are six
            earlier = sizes.cumsum() - sizes
            return "time", (earlier * (FOLDS + 1) // len(rows))[codes]
    return "rows", np.argsort(np.argsort(model.row_keys[rows], kind="stable")) % FOLDS


def _sums(model: GroupedFit, rows: Array) -> Array:
    """The sums of products of 1, the whitened inputs and y. They add up from fold to fold."""
    data = model.fit.data
    inputs = data.dx[rows] @ data.inverse_root * np.sqrt(len(data.dy))
    columns = np.column_stack([np.ones(len(rows)), inputs, data.dy[rows]])
    return columns.T @ columns


def _predict(model: GroupedFit, sums: Array, rows: Array) -> Array:
    data, means = model.fit.data, sums[0, 1:] / sums[0, 0]
    centred = sums[1:, 1:] - sums[0, 0] * np.outer(means, means)
    sizes, directions = np.linalg.eigh(centred[:-1, :-1])
    seen = sizes > 1e-10 * len(data.dy)  # a level may have no rows to learn from
    slopes = directions[:, seen] @ (centred[:-1, -1] @ directions[:, seen] / sizes[seen])
    along = data.dx[rows] @ (data.inverse_root @ slopes) * np.sqrt(len(data.dy))
    guess = data.y_mean + means[-1] + along - means[:-1] @ slopes
    return np.exp(np.minimum(guess, 300)) if model.log else guess


def _score(model: GroupedFit, rows: Array, kind: str, folds: Array, fewest: int) -> Scores | None:
    tests, y = [rows[folds == fold] for fold in np.unique(folds)], model.table_y.to_numpy()
    sums, totals = [_sums(model, test) for test in tests], [y[test].sum() for test in tests]
    misses = []
    for index, test in enumerate(tests):
        train = [i for i in range(index if kind == "time" else len(tests)) if i != index]
        size = sum(len(tests[i]) for i in train)
        if size >= fewest:
            guess = _predict(model, np.sum([sums[i] for i in train], axis=0), test)
            misses.append([y[test] - guess, y[test] - sum(totals[i] for i in train) / size])
    if len(misses) < 2:
        return None
    error, baseline = np.sqrt(np.mean(np.hstack(misses) ** 2, axis=1))
    return Scores(float(error), float(baseline), len(rows), kind)


def cross_validate(models: Sequence[GroupedFit], lags: int | None) -> list[Scores | None]:
    """Score models of one table on the rows that they all use, in the first one's folds.

    `lags` is the first one's too. A score is None if there are too few rows.
    """
    shared = np.all([model.used for model in models], axis=0)
    if not shared.any():
        return [None for _ in models]
    rows = [np.flatnonzero(shared[model.used]) for model in models]
    kind, folds = _folds(models[0], rows[0], lags)
    fewest = max(model.X.shape[1] for model in models) + 2
    return [_score(m, own, kind, folds, fewest) for m, own in zip(models, rows, strict=True)]
