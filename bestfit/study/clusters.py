"""Look through the whole table for rows that belong together: one shop's, or one person's.

A column counts if rows that agree in it also have like residuals. If it names units that were
each measured several times, the errors are clustered by it. If it only sorts the rows into
kinds, it is better added as an input, and a note says so.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from bestfit.reader.questions import Remedy
from helpers.formatting import number
from helpers.inputs import Array

from .column_kinds import MOST_LEVELS, kind_of, level_text
from .dependence import Clusters, Note
from .plain_curve import without_powers
from .time_order import TimedFit

FALSE_ALARMS = 0.02  # the chance of any find in healthy data, shared among the columns
FEWEST_CLUSTERS = 5  # fewer give no interval
MANY_LEVELS = 8  # fewer are kinds, such as species, unless something shows that they are units
FIXED = 0.9  # an input with this likeness inside groups is a fact about the group
HARMFUL = 1.25  # a design effect above this takes a 95% interval below 92%
_UNIT_NAME = re.compile(
    r"(?i)(\b|_)(id|name|shop|store|branch|person|subject|participant|patient|student|pupil|user|"
    r"customer|employee|player|team|site|station|school|classroom|hospital|clinic|firm|company|"
    r"household|family|farm|plot|batch|animal|tree|plant|country|state|city|town|village|cluster|unit)"
    r"(\b|_|id\b)"
)
_KIND_NAME = re.compile(  # each level's own effect is of interest
    r"(?i)(\b|_)(neighbou?rhood|district|region|zone|borough|continent|type|kind|category|style|"
    r"condition|quality|grade|species|breed|genre|brand|make|sector|occupation|colou?r)(\b|_)"
)


def group_codes(model: TimedFit, name: str) -> Array:
    """0, 1, 2... in order of the column's values. A row with a gap is a group of its own."""
    codes, values = pd.factorize(model.cells[name])
    if values.dtype.kind == "O":
        values = pd.Index([level_text(value).casefold() for value in values])
    ranks, gaps = pd.factorize(values, sort=True)[0], codes < 0
    codes[~gaps] = ranks[codes[~gaps]]
    levels = codes.max() + 1
    codes[gaps] = levels
    if levels >= FEWEST_CLUSTERS:  # otherwise the gaps would pass for many more groups
        codes[gaps] += model.row_keys[gaps].argsort().argsort()
    return codes


def likeness(values: Array, codes: Array, used_up: int = 0) -> tuple[float, float]:
    """The intraclass correlation, and its p-value, from a one-way analysis of variance.

    `used_up` is how many of the groups' means have been fitted already.
    """
    from scipy.special import fdtrc

    sizes, centred = np.bincount(codes), values - values.mean()
    rows, groups = len(codes), len(sizes)
    if groups < 2 + used_up or groups == rows or not centred.any():
        return 0.0, 1.0
    between = np.sum(np.bincount(codes, centred) ** 2 / sizes)
    within = max(centred @ centred - between, 1e-12 * between)
    ratio = (between / (groups - 1 - used_up)) / (within / (rows - groups))
    size = (rows - sizes @ sizes / rows) / (groups - 1)
    share = max(0.0, (ratio - 1) / (ratio - 1 + size)) if ratio > 1 else 0.0
    return float(share), float(fdtrc(groups - 1 - used_up, rows - groups, ratio))


@dataclass(frozen=True, eq=False)
class Candidate:
    """A column in which values repeat."""

    name: str
    codes: Array
    sizes: Array  # of the groups, without the rows that have a gap
    is_number: bool  # a measurement or a count, and not a name
    is_panel: bool  # each group is measured once at each of several times
    likeness: float  # of the residuals
    p: float

    @property
    def unevenness(self) -> float:
        return float(self.sizes.std() / self.sizes.mean())

    @property
    def is_named_as_unit(self) -> bool:
        return bool(_UNIT_NAME.search(str(self.name)))


def _is_panel(model: TimedFit, codes: Array) -> bool:
    time = model.time
    if time is None or time.is_series:
        return False
    cells = (codes.max() + 1) * time.count
    if not 0.95 * len(codes) <= cells <= 2 * len(codes):
        return False
    return len(np.unique(codes * time.count + time.codes)) >= 0.95 * len(codes)


def _drift_p(model: TimedFit, codes: Array) -> float:
    """In a panel, the p-value of each residual's link with the unit's one before."""
    from scipy.special import ndtr

    assert model.time
    order = np.lexsort([model.row_keys, model.time.codes, codes])
    residuals, same_unit = model.fit.residuals[order], np.diff(codes[order]) == 0
    products = (residuals[1:] * residuals[:-1])[same_unit]
    return float(ndtr(-products.sum() / (np.linalg.norm(products) or 1)))


def _candidate(model: TimedFit, name: str) -> Candidate | None:
    cells, residuals = model.cells[name], model.fit.residuals
    if not 2 <= cells.nunique() <= 0.75 * cells.count():
        return None
    codes = group_codes(model, name)
    sizes, is_panel = np.bincount(codes[cells.notna()]), _is_panel(model, codes)
    is_number = cells.dtype.kind in "iuf" and name not in model.categories
    is_number = is_number and not _UNIT_NAME.search(str(name))
    if is_number and (len(sizes) < FEWEST_CLUSTERS or (sizes == 1).mean() > 0.25):
        return None  # a small count, or a measurement that sometimes repeats by chance
    if name in model.categories and not is_panel:
        return None  # the fit has taken out each level's mean
    if is_number:
        values = cells.astype(float).fillna(cells.median()).to_numpy()
        # A smooth curve also gives like residuals at like values, and has another remedy.
        share, p = likeness(without_powers(residuals, values, 3), codes, used_up=3)
    else:
        share, p = likeness(residuals, codes)
    if is_panel:
        p = min(p, _drift_p(model, codes))
    return Candidate(name, codes, sizes, is_number, is_panel, share, p)


def _candidates(model: TimedFit) -> Iterator[Candidate]:
    for name in model.cells.columns:
        is_time = model.time and name == model.time.name
        if name != model.output and not is_time and (found := _candidate(model, name)):
            yield found


def _input_likeness(model: TimedFit, group: Candidate) -> float:
    """How alike the most alike input is, inside these groups."""
    found = [likeness(column, group.codes) for column in model.fit.data.dx.T]
    return max((share for share, p in found if p < 0.05 / len(found)), default=0.0)


def _shows_likeness(model: TimedFit, group: Candidate, columns: int) -> bool:
    """An input that differs from shop to shop hides most of their likeness, so less will do."""
    if group.p < FALSE_ALARMS / columns:
        return True
    return group.p < 0.25 and group.is_named_as_unit and _input_likeness(model, group) > 0.5


def _design_effect(group: Candidate, inputs: float) -> float:
    """How many times a slope's variance is what separate rows would give (Moulton's formula)."""
    return 1 + (group.sizes @ group.sizes / group.sizes.sum() - 1) * group.likeness * inputs


def _fills_a_scale(cells: pd.Series) -> bool:
    """Bedrooms and years take nearly every value in their range, so they repeat by chance."""
    steps = np.diff(np.unique(cells.dropna().to_numpy(float)))
    return bool(np.isclose(steps, steps.min()).mean() > 0.7)


def _stands_for_units(model: TimedFit, group: Candidate, inputs: float) -> bool:
    """Whether a number that repeats is a fact about a unit, such as a shop's rent, or its code."""
    is_input = group.name in model.choices.x
    cells, levels = model.cells[group.name], len(group.sizes)
    is_numbering = cells.min() in (0, 1) and cells.max() - cells.min() == levels - 1
    if not is_input and inputs > (FIXED if is_numbering else 0.99):
        return True  # a mere measurement can nearly tell the levels of a category apart
    if group.unevenness > 0.6 and _fills_a_scale(cells):
        return False
    return is_input or (levels >= MANY_LEVELS and (is_numbering or group.unevenness < 0.1))


def _is_measured_along_an_input(model: TimedFit, group: Candidate) -> bool:
    """Each tree is measured once at each of the same ages: a panel, with no column of time."""
    for term in model.terms:
        codes, values = pd.factorize(term.values)
        if len(values) >= 3 and len(values) * len(group.sizes) == len(codes):
            return len(np.unique(group.codes * len(values) + codes)) == len(codes)
    return False


def _why_a_unit(model: TimedFit, group: Candidate, inputs: float) -> str:
    """The sign that these groups are units that were measured again and again, if there is one."""
    levels, harmful = len(group.sizes), _design_effect(group, inputs) > HARMFUL
    if group.is_panel and (levels >= FEWEST_CLUSTERS or harmful):
        return "each is measured at several times"
    if group.is_number:
        return "its values repeat" if harmful and _stands_for_units(model, group, inputs) else ""
    if levels > MOST_LEVELS or (group.is_named_as_unit and (levels >= MANY_LEVELS or harmful)):
        return "each has several rows"
    is_enough_units = group.is_named_as_unit and levels >= FEWEST_CLUSTERS
    if is_enough_units and _is_measured_along_an_input(model, group):
        return "each is measured at the same values of an input"
    if not harmful or levels < FEWEST_CLUSTERS:
        return ""
    if inputs > FIXED:
        return "an input hardly changes inside each"
    if not _KIND_NAME.search(str(group.name)) and (levels >= MANY_LEVELS or inputs > 0.5):
        return "an input is similar inside each"
    return ""


def _add_as_input(model: TimedFit, name: str) -> tuple[Remedy, ...]:
    choices, cells = model.choices, model.table[name]
    if name in choices.x or cells.nunique() > MOST_LEVELS:
        return ()
    changes = {"x": (*choices.x, name)}
    if kind_of(cells) != "category":
        changes["categories"] = (*choices.categories, name)
    return (Remedy(f"Add “{name}” as an input", changes),)


def _clusters(model: TimedFit, name: str, codes: Array, why: str) -> Clusters:
    share, groups = likeness(model.fit.residuals, codes)[0], codes.max() + 1
    found = f"The {len(codes):,} rows are in {groups:,} groups by “{name}”: {why}."
    if groups < FEWEST_CLUSTERS:
        text = f"{found} With so few groups, no interval can be trusted."
        advice = (
            "Collect rows from more of them, or compare rows inside each group, with "
            f"“{name}” as an input."
        )
        note = Note("few clusters", text, _add_as_input(model, name), advice)
        return Clusters(name, codes, note, share)
    text = (
        f"{found} Such rows are not independent evidence, so the intervals are clustered by "
        f"“{name}”."
    )
    if name not in model.categories:
        text += " Cross-validation keeps each group's rows together."
    advice = (
        "The intervals are adjusted for this, so you do not need to change anything. Mention it "
        "in your report."
    )
    return Clusters(name, codes, Note("clusters", text, advice=advice), share)


def _left_out_category(model: TimedFit, group: Candidate) -> Note:
    name, levels = group.name, len(group.sizes)
    text = (
        f"“{name}” is not an input, but rows with the same “{name}” have similar misses: their "
        f"residuals have a correlation of {number(group.likeness, 2)}. "
    )
    remedies = _add_as_input(model, name)
    if levels < FEWEST_CLUSTERS:
        text += f"Its {levels} levels are too few to cluster by. "
    else:
        text += "So the intervals may be too narrow. "
        remedies += (Remedy(f"Cluster by “{name}”", {"cluster": name}),)
    text += "The results are for all its levels together, in the proportions that this table has."
    advice = "Add it only if you want to compare rows inside each of its levels."
    return Note("left-out category", text, remedies, advice)


def find_clusters(model: TimedFit) -> tuple[Clusters | None, list[Note]]:
    """The clusters, chosen or found, and what to say of them and of any category that matters."""
    chosen = model.choices.cluster
    if isinstance(chosen, str):
        codes = group_codes(model, chosen)
        clusters = _clusters(model, chosen, codes, "you chose to cluster by it")
        return clusters, [clusters.note]
    if chosen is False or model.fit.exact:
        return None, []
    groups = list(_candidates(model))
    units, kinds = [], []
    for group in (group for group in groups if _shows_likeness(model, group, len(groups))):
        inputs = _input_likeness(model, group)
        if why := _why_a_unit(model, group, inputs):
            enough = len(group.sizes) >= FEWEST_CLUSTERS
            harm = round(_design_effect(group, inputs), 6)
            units.append(((enough, not group.is_number, harm), group, why))
        elif not group.is_number and group.likeness > 0.1:
            kinds.append(group)
    if not units:
        strongest = sorted(kinds, key=lambda group: -group.likeness)[:1]
        return None, [_left_out_category(model, group) for group in strongest]
    _, group, why = max(units, key=lambda unit: unit[0])
    clusters = _clusters(
        model, group.name, group.codes, f"{why}, and the rows of a group have similar misses"
    )
    return clusters, [clusters.note]


class GroupedFit(TimedFit):
    """A fit that also knows which of its rows belong together."""

    @cached_property
    def _groups(self) -> tuple[Clusters | None, list[Note]]:
        return find_clusters(self)

    @property
    def clusters(self) -> Clusters | None:
        return self._groups[0]
