"""A study in plain words, with the columns' own names."""

from collections.abc import Iterator

import numpy as np

from helpers.formatting import count, number, span

from .model import Model
from .residual_spread import FEWEST
from .terms import Category, Date, Term


def rows(model: Model) -> str:
    if not len(model.left_out):
        return f"All {len(model.y):,} rows are used."
    named = ", ".join(map(str, model.left_out_rows[:12]))
    if len(model.left_out) > 12:
        named += " and more"
    return (
        f"{len(model.y):,} rows are used, and {len(model.left_out):,} left out for a missing "
        f"value: row {named} ({model.source.numbering})."
    )


def _comparisons(term: Term) -> list[str]:
    if isinstance(term, Category):
        return [f"“{term.name}” is “{level}” rather than “{term.base}”" for level in term.levels]
    return [f"“{term.name}” is 1 {f'{term.unit} later' if isinstance(term, Date) else 'higher'}"]


def effects(model: Model) -> Iterator[str]:
    others = ", with the other inputs held still" if len(model.terms) > 1 else ""
    table, unit = model.effects, "%" if model.log else ""
    table = 100 * table.clip(upper=500).map(np.expm1) if model.log else table
    for term in model.terms:
        for comparison, label in zip(_comparisons(term), term.labels, strict=True):
            slope, low, high = table.loc[[label]].to_numpy()[0]
            size = number(abs(slope), 4, np.nan_to_num(high - low) / 100)
            text = (
                f"Where {comparison}{others}, “{model.output}” is "
                f"{'typically' if model.log else 'on average'} {size}{unit} "
                f"{'lower' if slope < 0 else 'higher'}. "
            )
            if model.fit.exact:
                yield text.strip()
            elif np.isnan(low):
                yield f"{text}That rests on a single row, so it has no interval."
            else:
                ends = span(low, high).replace(" to", f"{unit} to") + unit
                doubt = _doubt(model, term) if low <= 0 <= high else "."
                yield f"{text}The 95% confidence interval for the change is {ends}{doubt}"


def _doubt(model: Model, term: Term) -> str:
    if partners := model.overlaps.get(term.name):
        return (
            f", which includes 0: here it adds little beyond “{'” and “'.join(partners)}”, "
            "so these rows cannot say which of them matters."
        )
    return ", which includes 0: these rows do not settle its direction."


def method(model: Model) -> str:
    if model.fit.exact:
        return "The fit is exact: y can be worked out from the inputs, so there are no intervals."
    if model.lags is None:
        return "The confidence intervals are robust (HC3): they allow for misses of uneven size."
    return (
        f"The confidence intervals are robust (Newey–West, with {count(model.lags, 'lag')}): "
        "they allow for misses of uneven size, and for rows near in time being alike."
    )


def scores(model: Model) -> Iterator[str]:
    y, r2 = f"“{model.y.name}”", model.fit.r2
    yield (
        f"R² is {r2:.3f}: on these rows, the fit removes {100 * r2:.1f}% of the MSE that you "
        f"would get by always predicting the mean of {y}."
    )
    if not (found := model.scores):
        yield "There are too few rows to cross-validate the fit."
        return
    how = "Cross-validated" if model.in_time is None else "Cross-validated, in time order"
    how += ", so that each row is predicted " + (
        "from others" if model.lags is None else "from earlier ones"
    )
    verdict = (
        "" if found.model < found.baseline else " So the model is no better than the baseline."
    )
    yield (
        f"{how}, the typical miss (RMSE) in “{model.output}” is "
        f"{number(0 if model.fit.exact else found.model)}. The baseline, which predicts the mean, "
        f"misses by {number(found.baseline)}.{verdict}"
    )


def checks(model: Model, found: dict[str, str]) -> Iterator[str]:
    yield from found.values()
    if len(model.y) < FEWEST:
        yield "There are too few rows to check the shape of the residuals."
    elif not found and not model.fit.exact:
        yield "The checks found nothing to warn of. They can miss things, so look at the plots too."


def limits(model: Model) -> Iterator[str]:
    yield "A slope compares different cases. It does not say that changing an input would change y."
    yield "The results hold for cases like these rows, within the ranges of their inputs."
    if len(model.left_out):
        yield "If the rows that were left out differ from the rest, the fit does not describe them."
    if len(model.terms) > 1:
        yield "Each input has one slope, whatever the others are. Only the inputs are held still."
    yield "A prediction interval relies on normal errors. If the Q-Q plot bends, it is only rough."
    if model.log:
        yield "With y logged, a prediction is a middle value: the mean is somewhat higher."
