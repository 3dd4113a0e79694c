"""How the size of a study's misses varies: with the prediction, and from level to level."""

import numpy as np
import pandas as pd

from helpers.inputs import Array
from helpers.maths.fit import Fit
from helpers.maths.influence import has_full_leverage, leverage
from helpers.maths.least_squares import ols

from .terms import Category, Term

RARE = 0.01  # a sign must be rarer than this in healthy data
FEWEST, MOST = 10, 20_000  # rows to look at
MOST_CELLS = 600_000  # the checks make several copies, so a wide table gives fewer rows


def telling_rows(leverage: Array, shuffled: Array, columns: int) -> Array:
    """The rows whose residuals say something, or a sample of them if there are very many."""
    most = min(MOST, max(MOST_CELLS // columns, FEWEST * columns))
    return shuffled[~has_full_leverage(leverage[shuffled])][:most]


def fan(fit: Fit, rows: Array) -> Array | None:
    """If the residuals fan out: the line that gives their size from ŷ."""
    from scipy.stats import spearmanr

    y_hat, size = fit.fitted[rows], abs(fit.residuals[rows])
    if fit.exact or len(rows) < FEWEST or not np.ptp(y_hat) or not np.ptp(size):
        return None
    thirds = [
        np.mean(part)
        for part in np.array_split(size[np.argsort(y_hat.astype("float32"), kind="stable")], 3)
    ]
    unequal = max(thirds[::2]) > 1.5 * min(thirds[::2])
    if not (unequal and spearmanr(y_hat, size).pvalue < RARE):
        return None
    line = ols(y_hat, size)
    return np.array([line.slope, line.intercept])


def fan_sizes(fit: Fit, fan: Array | None, y_hat: Array) -> Array:
    """The spread at each of these predictions, as a multiple of the fit's noise."""
    if fan is None:
        return np.ones(len(y_hat))
    fitted, residuals = np.polyval(fan, fit.fitted), fit.residuals
    floor = fitted.mean() / 3
    scale = np.std(residuals / np.maximum(fitted, floor)) / np.std(residuals)
    return np.maximum(np.polyval(fan, y_hat), floor) * scale


def level_sizes(
    fit: Fit, rows: Array, fan: Array | None, terms: list[Term]
) -> dict[str, pd.Series]:
    """For each category whose levels differ in spread, beyond any fan: each level's multiple.

    A level with too few rows to judge has none. One with few is given room for that doubt.
    """
    from scipy.stats import kruskal, t

    found, data = {}, fit.data
    misses = abs(fit.residuals / fan_sizes(fit, fan, fit.fitted))[rows]
    squares = pd.Series(misses**2 / (1 - leverage(data.dx[rows], len(data.dy), data.inverse_root)))
    for term in (term for term in terms if isinstance(term, Category) and not fit.exact):
        levels = pd.Series(term.values.to_numpy()[rows])
        groups = {level: part for level, part in squares.groupby(levels) if len(part) >= FEWEST}
        ratios = pd.Series({level: part.mean() for level, part in groups.items()}) / squares.mean()
        uneven = ratios.min() > 0 and (ratios.max() > 1.25**2 or ratios.min() < 1 / 1.5**2)
        if uneven and len(groups) > 1 and kruskal(*groups.values()).pvalue < RARE:
            squares /= levels.map(ratios).fillna(1)
            doubt = t.ppf(0.975, [len(part) - 1 for part in groups.values()])
            found[term.name] = ratios**0.5 * doubt / t.ppf(0.975, len(rows))
    return found
