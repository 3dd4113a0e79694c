"""Look for lesson 08's warning signs. Each needs to be both unlikely by luck and large."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from helpers.formatting import listed, number
from helpers.maths.fit import Fit
from helpers.maths.least_squares import vif

from .effects import linkage, robust
from .spread import FEWEST, RARE, telling_rows
from .terms import Category

if TYPE_CHECKING:
    from .analysis import Study

Signs = Iterator[tuple[str, str]]  # which sign, and what to say of it


def _curve(study: "Study") -> Signs:
    from scipy.special import stdtr

    fit, rows = study.fit, telling_rows(study)
    design, residuals = fit.data.dx[rows] / fit.data.spread, fit.residuals[rows]
    names = [t.name for t in study.terms if not isinstance(t, Category) and t.values.nunique() > 2]
    bent = []
    for name in names:
        square = design[:, fit.names.index(name)] ** 2
        wider, spare = robust(np.column_stack([design, square]), residuals, study.lags)
        if 2 * stdtr(spare, -abs(wider.tvalues[-1])) < RARE / len(names) and wider.rsquared > 0.02:
            bent.append(f"“{name}”")
    if bent:
        yield (
            "curve",
            (
                f"The residuals make a curve against {listed(bent)}. A straight line is the wrong "
                "shape there: its slope is only an average, and predictions are off in places."
            ),
        )


def _fan(study: "Study") -> Signs:
    if study.fan is not None:
        grows = study.fan[0] > 0
        size = "larger" if grows else "smaller"
        can_log = grows and not study.log and study.y.min() > 0
        yield (
            "fan",
            (
                f"The residuals make a fan: the misses are {size} where "
                "the prediction is higher. The intervals here allow for that."
                + " If effects on y go by percentages, tick log."
                * bool(can_log)
            ),
        )


def _levels(study: "Study") -> Signs:
    if found := study.level_sizes:
        worst = listed(f"“{name}” is “{sizes.idxmax()}”" for name, sizes in found.items())
        yield (
            "uneven groups",
            f"The misses are larger in some groups than in others, and largest where {worst}. "
            "The confidence intervals, and that of a case that you predict, allow for that.",
        )


def _links(study: "Study") -> Signs:
    steps = np.diff(study.y)
    if study.in_time is None and ((steps >= 0).all() or (steps <= 0).all()):
        return  # sorting by y links the residuals of any table
    residuals = study.fit.residuals[slice(None) if study.in_time is None else study.in_time]
    link = linkage(residuals)
    if abs(link) > max(0.2, 2.6 / np.sqrt(len(residuals))):
        order, effect = (
            "date order",
            "The confidence intervals allow for that, though only roughly.",
        )
        if study.in_time is None:
            order = "the order of the rows"
            effect = "The intervals do not allow for that, and may be much too narrow."
        yield (
            "linked errors",
            (
                f"The errors are linked: in {order}, each residual has a correlation of "
                f"{number(link, 2)} with the one before. {effect}"
            ),
        )


def overlaps(study: "Study") -> dict[str, list[str]]:
    """For each input that the others mostly predict, the ones that do most of it."""
    owners = [term.name for term in study.terms for _ in term.labels]
    inverse = np.linalg.inv(np.corrcoef(study.X.to_numpy().T).reshape(len(owners), -1))
    found = {}
    for index in np.flatnonzero(vif(study.X) > 5):
        if owners[index] in study.fit.names:  # a category's own columns always overlap
            weights = abs(inverse[index]) * (np.arange(len(owners)) != index)
            near = np.flatnonzero(weights >= weights.max() / 2)
            found[owners[index]] = list(dict.fromkeys(owners[other] for other in near))
    return found


def _overlap(study: "Study") -> Signs:
    names = dict.fromkeys(n for name, others in study.overlaps.items() for n in (name, *others))
    if names:
        yield (
            "overlap",
            (
                f"The inputs {listed(f'“{name}”' for name in names)} overlap: one can mostly be "
                "predicted from the rest. That widens the intervals of their slopes. It does not "
                "harm predictions for ordinary cases, and is no reason by itself to drop one."
            ),
        )


def _one_row(study: "Study") -> Signs:
    fit: Fit = study.fit
    distances = fit.cooks_distance
    for term in (term for term in study.terms if isinstance(term, Category)):
        distances[(term.values.map(term.counts) == 1).to_numpy()] = 0  # said with its level
    if distances.max() > 1:
        row = study.used_rows[distances.argmax()]
        why = "there would be no slope without it"
        if np.isfinite(distances.max()):
            why = f"its Cook's distance is {number(distances.max(), 2)}"
        yield (
            "one row",
            (
                f"One row decides much of the fit: row {row} ({why}). Check it against your file, "
                "and compare the fit without it."
            ),
        )


def checks(study: "Study") -> dict[str, str]:
    if study.fit.exact:
        return dict(_overlap(study))
    patterns = (_curve, _fan, _levels, _links) if len(telling_rows(study)) >= FEWEST else ()
    return dict(sign for check in (*patterns, _overlap, _one_row) for sign in check(study))
