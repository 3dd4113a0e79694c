"""The columns that would fit a curve, a slope for each group, or groups behind a number.

These can be mistaken for one another, so each search is here, for the checks to compare.
"""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from helpers.inputs import Array

from ..column_kinds import MOST_LEVELS
from ..model import Model
from ..terms import Category, Date, Term
from .added_columns import Gain, Residuals
from .finding import LEAST_SHARE, RARE

MOST_TESTED = 4  # the likeliest few are tested in full, against a limit that counts all the rest
FEWEST_IN_GROUP = 3
_GROUP_NAME = re.compile(
    r"(?i)(^|[\W_])(region|zone|district|group|type|category|code|id|species|department|origin"
    r"|colou?r|brand|country|site|race|ethnicity|religion|occupation"
    r"|treatment|diet|breed|variety|method)\W*$"
)


@dataclass(frozen=True)
class Pattern:
    number: str
    columns: Array
    gain: Gain
    category: str = ""


def is_clear(gain: Gain, tries: int = 1) -> bool:
    return gain.p < RARE / tries and gain.share > LEAST_SHARE


def outweighs(pattern: Pattern, rivals: list[Pattern], residuals: Residuals) -> bool:
    """Whether a pattern explains more than its rivals, or is still there once they are fitted."""
    if all(pattern.gain.share > rival.gain.share for rival in rivals):
        return True
    beyond = np.hstack([rival.columns for rival in rivals])
    return is_clear(residuals.gain(pattern.columns, beyond))


def _measured(model: Model, residuals: Residuals) -> dict[str, Array]:
    """Each input that is a number or a date, as it is fitted."""
    parts = [part for part in model.design.parts if part.kind == "number"]
    return {part.name: residuals.standardised(model.X[part.labels[0]]) for part in parts}


def _indicators(term: Term, residuals: Residuals) -> Array:
    codes = pd.factorize(term.values.iloc[residuals.rows], sort=True)[0]
    return (codes[:, None] == np.flatnonzero(np.bincount(codes) >= FEWEST_IN_GROUP)).astype(float)


def curves(model: Model, residuals: Residuals) -> list[Pattern]:
    """A square finds one bend. With the third and fourth powers, it finds an S or a wave."""
    measured = _measured(model, residuals)
    if not measured:
        return []
    names, x = list(measured), np.column_stack(list(measured.values()))
    square = x * x
    promise = sum(residuals.shares(power) for power in (square, square * x, square * square))
    found: list[Pattern] = []
    for index in np.argsort(-promise)[:MOST_TESTED]:
        shapes = [x[:, [index]] ** np.array(powers) for powers in ([2], [2, 3, 4])]
        bend, wave = (Pattern(names[index], shape, residuals.gain(shape)) for shape in shapes)
        pattern = bend if is_clear(bend.gain, len(names)) else wave
        if is_clear(pattern.gain, len(names)) and outweighs(pattern, found, residuals):
            found.append(pattern)
    return found


def unlike_slopes(model: Model, residuals: Residuals) -> list[Pattern]:
    measured = _measured(model, residuals)
    names = [name for name in measured if name not in model.choices.slope_for_each]
    categories = [term for term in model.terms if isinstance(term, Category)]
    if not names or not categories:
        return []
    x, pairs = np.column_stack([measured[name] for name in names]), []
    pulls, squares = x * residuals.values[:, None], x**2
    for term in categories:
        inside = _indicators(term, residuals)
        spreads = inside.T @ squares - (inside.T @ x) ** 2 / inside.sum(axis=0)[:, None]
        explained = ((inside.T @ pulls) ** 2 / np.maximum(spreads, 1e-6)).sum(axis=0)
        by_luck = (inside.shape[1] - 1) * residuals.values.var()
        pairs += [(size - by_luck, name, term) for size, name in zip(explained, names, strict=True)]
    found: list[Pattern] = []
    for _, name, term in sorted(pairs, key=lambda pair: -pair[0])[:MOST_TESTED]:
        columns = _indicators(term, residuals) * measured[name][:, None]
        pattern = Pattern(name, columns, residuals.gain(columns), term.name)
        if is_clear(pattern.gain, len(pairs)) and outweighs(pattern, found, residuals):
            found.append(pattern)
    return found


def could_be_codes(term: Term) -> bool:
    """Whole numbers, each seen again and again: 1, 2, 3 and 4 for a region."""
    if isinstance(term, Category | Date) or (term.values.head(100) % 1).any():
        return False
    distinct = term.values.unique()
    most = min(MOST_LEVELS, len(term.values) / 3)
    return 3 <= len(distinct) <= most and not (distinct % 1).any()


def named_as_codes(model: Model) -> list[str]:
    return [t.name for t in model.terms if _GROUP_NAME.search(t.name) and could_be_codes(t)]


def jumps(model: Model, residuals: Residuals) -> list[Pattern]:
    """Inputs whose values differ as groups do: mostly in ways that no smooth curve follows."""
    terms = [term for term in model.terms if could_be_codes(term)]

    def promise(term: Term) -> float:
        codes = pd.factorize(term.values.iloc[residuals.rows])[0]
        explained = np.bincount(codes, residuals.values) ** 2 / np.bincount(codes)
        return float(explained.sum() - len(explained) * residuals.values.var())

    found = []
    for term in sorted(terms, key=promise, reverse=True)[:MOST_TESTED]:
        columns, x = _indicators(term, residuals), residuals.standardised(term.values)
        gain, rough = residuals.gain(columns), residuals.gain(columns, x[:, None] ** 2)
        beyond_a_curve = rough.share * (1 - gain.share) / max(1 - rough.share, 1e-12)
        if is_clear(rough, len(terms)) and beyond_a_curve > gain.share / 5:
            found.append(Pattern(term.name, columns, gain))
    return found
