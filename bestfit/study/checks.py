"""Look for lesson 08's warning signs. Each needs to be both unlikely by luck and large."""

from collections.abc import Iterator

import numpy as np

from helpers.formatting import listed, number
from helpers.maths.fit import Fit

from .effects import linkage, robust
from .model import Model
from .residual_spread import FEWEST, RARE, telling_rows
from .terms import Category

Signs = Iterator[tuple[str, str]]  # which sign, and what to say of it


def _curve(model: Model) -> Signs:
    from scipy.special import stdtr

    fit, rows = model.fit, telling_rows(model.fit, model.in_time)
    design, residuals = fit.data.dx[rows] / fit.data.spread, fit.residuals[rows]
    names = [t.name for t in model.terms if not isinstance(t, Category) and t.values.nunique() > 2]
    bent = []
    for name in names:
        square = design[:, fit.names.index(name)] ** 2
        wider, spare = robust(np.column_stack([design, square]), residuals, model.lags)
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


def _fan(model: Model) -> Signs:
    if model.fan is not None:
        grows = model.fan[0] > 0
        size = "larger" if grows else "smaller"
        text = (
            f"The residuals make a fan: the misses are {size} where "
            "the prediction is higher. The intervals here allow for that."
        )
        if grows and not model.log and model.y.min() > 0:
            text += " If effects on y go by percentages, tick log."
        yield "fan", text


def _levels(model: Model) -> Signs:
    if found := model.level_sizes:
        worst = listed(f"“{name}” is “{sizes.idxmax()}”" for name, sizes in found.items())
        yield (
            "uneven groups",
            f"The misses are larger in some groups than in others, and largest where {worst}. "
            "The confidence intervals, and that of a case that you predict, allow for that.",
        )


def _links(model: Model) -> Signs:
    steps = np.diff(model.y)
    if model.in_time is None and ((steps >= 0).all() or (steps <= 0).all()):
        return  # sorting by y links the residuals of any table
    residuals = model.fit.residuals[slice(None) if model.in_time is None else model.in_time]
    link = linkage(residuals)
    if abs(link) > max(0.2, 2.6 / np.sqrt(len(residuals))):
        order, effect = (
            "date order",
            "The confidence intervals allow for that, though only roughly.",
        )
        if model.in_time is None:
            order = "the order of the rows"
            effect = "The intervals do not allow for that, and may be much too narrow."
        yield (
            "linked errors",
            (
                f"The errors are linked: in {order}, each residual has a correlation of "
                f"{number(link, 2)} with the one before. {effect}"
            ),
        )


def _overlap(model: Model) -> Signs:
    names = dict.fromkeys(n for name, others in model.overlaps.items() for n in (name, *others))
    if names:
        yield (
            "overlap",
            (
                f"The inputs {listed(f'“{name}”' for name in names)} overlap: one can mostly be "
                "predicted from the rest. That widens the intervals of their slopes. It does not "
                "harm predictions for ordinary cases, and is no reason by itself to drop one."
            ),
        )


def _one_row(model: Model) -> Signs:
    fit: Fit = model.fit
    distances = fit.cooks_distance
    for term in (term for term in model.terms if isinstance(term, Category)):
        distances[(term.values.map(term.counts) == 1).to_numpy()] = 0  # said with its level
    if distances.max() > 1:
        row = model.used_rows[distances.argmax()]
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


def checks(model: Model) -> dict[str, str]:
    if model.fit.exact:
        return dict(_overlap(model))
    patterns = (
        (_curve, _fan, _levels, _links)
        if len(telling_rows(model.fit, model.in_time)) >= FEWEST
        else ()
    )
    return dict(sign for check in (*patterns, _overlap, _one_row) for sign in check(model))
