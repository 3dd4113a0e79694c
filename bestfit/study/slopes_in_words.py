"""What ŷ does as each input changes, in the form that the model gives it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from helpers.formatting import count, number, span

from .effects import Interval
from .model import Model
from .terms import DAYS, Category, Date, Number


@dataclass(frozen=True)
class Units:
    """How a change in the fitted y is put to a reader."""

    kind: str  # "log", "chance" or "plain"

    @classmethod
    def of(cls, model: Model) -> "Units":
        if model.log:
            return cls("log")
        return cls("chance" if model.table_y.isin([0, 1]).all() else "plain")

    def change(self, value: float) -> float:
        if self.kind == "log":
            return float(100 * np.expm1(min(value, 500)))
        return 100 * value if self.kind == "chance" else value

    @property
    def suffix(self) -> str:
        return {"log": "%", "chance": " percentage points", "plain": ""}[self.kind]

    def subject(self, y: str) -> str:
        if self.kind == "chance":
            return f"the chance that “{y}” is 1 is"
        return f"“{y}” is {'typically' if self.kind == 'log' else 'on average'}"


class Wording:
    def __init__(self, model: Model) -> None:
        self.model, self.units = model, Units.of(model)

    def sentence(self, comparison: str, found: Interval, names: set[str], step: float = 1) -> str:
        """`names` are the inputs that the comparison speaks of."""
        model, suffix = self.model, self.units.suffix
        ends = (found.estimate, found.low, found.high)
        change, low, high = (self.units.change(step * value) for value in ends)
        others = ", with the other inputs held still" if len(model.terms) > len(names) else ""
        size = number(abs(change), 4, np.nan_to_num(high - low) / 100)
        text = (
            f"Where {comparison}{others}, {self.units.subject(model.output)} {size}{suffix} "
            f"{'lower' if change < 0 else 'higher'}."
        )
        if model.fit.exact:
            return text
        if found.withheld:
            return f"{text} That has no interval: the checks say why."
        interval = span(low, high).replace(" to", "% to") if suffix == "%" else span(low, high)
        doubt = self._doubt(names) if low <= 0 <= high else ""
        return f"{text} The 95% confidence interval for the change is {interval}{suffix}{doubt}."

    def _doubt(self, names: set[str]) -> str:
        if partners := [other for name in names for other in self.model.overlaps.get(name, [])]:
            return (
                ", which includes 0: here it gives little information that is not already in "
                f"“{'” and “'.join(partners)}”, so these rows cannot say which of them matters"
            )
        return ", which includes 0: these rows do not show whether the change is up or down"

    def levels(self, term: Category) -> Iterator[str]:
        """Where the groups have their own slopes, the gap between them depends on the number."""
        model = self.model
        pairs = model.choices.slope_for_each.items()
        numbers = [t for t in model.terms if (t.name, term.name) in pairs]
        place = "".join(f", and “{t.name}” is {t.written(t.accept(t.typical))}" for t in numbers)
        for level, label in zip(term.levels, term.labels, strict=True):
            found = model.intervals[label]
            if numbers:
                found = model.change({term.name: term.base}, {term.name: level})
            comparison = f"“{term.name}” is “{level}” rather than “{term.base}”{place}"
            yield self.sentence(comparison, found, {term.name, *(t.name for t in numbers)})

    def _step(self, term: Number) -> tuple[str, float]:
        """A step that suits the input's range: in words, and as a change in its column of X."""
        if isinstance(term, Date):
            return f"{count(1, term.unit)} later", 1
        low, high = term.values.min(), term.values.max()
        if term.name in self.model.choices.log_x:
            percent = 10 if high > 1.5 * low else 1
            return f"{percent}% higher", float(np.log1p(percent / 100))
        is_count = high - low == 1 and term.values.nunique() == 2
        if is_count or 2 <= high - low <= (10_000 if self.units.kind == "plain" else 200):
            return "1 higher", 1
        step = 10.0 ** np.floor(np.log10((high - low) / 2))
        return f"{number(step)} higher", step

    def slope(self, term: Number, group: Mapping[str, str]) -> str:
        words, step = self._step(term)
        parts = {
            part.kind: part.labels for part in self.model.design.parts if part.name == term.name
        }
        found = self.model.intervals[parts["number"][0]]
        for name, level in group.items():
            own = dict(
                zip(self.model.categories[name].levels, parts["slope for each"], strict=True)
            )
            if level in own:
                found = self.model.contrast({parts["number"][0]: 1, own[level]: 1})
        comparison = f"{_within(group)}“{term.name}” is {words}"
        return self.sentence(comparison, found, {term.name, *group}, step)

    def curve(self, term: Number, group: Mapping[str, str]) -> Iterator[str]:
        """The change between stated values, and the turning point if the rows reach it."""
        model, values = self.model, term.values
        for name, level in group.items():
            values = values[(model.categories[name].values == level).to_numpy()]
        stops = _stops(values)
        for start, end in pairwise(stops):
            found = model.change({**group, term.name: start}, {term.name: end})
            words = f"“{term.name}” is {term.written(end)} rather than {term.written(start)}"
            yield self.sentence(_within(group) + words, found, {term.name, *group})
        turn, is_peak = self._turning_point(term, group)
        if turn is None or not values.min() < turn < values.max():
            yield f"That curve does not change direction within the range of “{term.name}”."
            return
        at = term.written(turn.round("D") if isinstance(term, Date) else _rounded(turn, values))
        extreme = "highest" if is_peak else "lowest"
        yield f"That curve is {extreme} where “{term.name}” is about {at}."

    def _turning_point(self, term: Number, group: Mapping[str, str]) -> tuple[Any, bool]:
        model = self.model
        parts = {part.kind: part.labels for part in model.design.parts if part.name == term.name}
        slopes = dict(zip(model.X, model.fit.slopes, strict=True))
        straight, bend = slopes[parts["number"][0]], slopes[parts["square"][0]]
        for name, level in group.items():
            own = dict(zip(model.categories[name].levels, parts["slope for each"], strict=True))
            straight += slopes[own[level]] if level in own else 0
        column = model.X[parts["number"][0]]
        if not bend or not column.min() < (turn := -straight / (2 * bend)) < column.max():
            return None, False
        if isinstance(term, Date):
            return term.values.min() + pd.Timedelta(days=turn * DAYS[term.unit]), bend < 0
        return np.exp(turn) if term.name in model.choices.log_x else turn, bend < 0

    def number(self, term: Number) -> Iterator[str]:
        groups: list[dict[str, str]] = [{}]
        if name := self.model.choices.slope_for_each.get(term.name):
            groups = [{name: level} for level in self.model.categories[name].counts.index]
        for group in groups:
            if term.name in self.model.choices.curve:
                yield " ".join(self.curve(term, group))
            else:
                yield self.slope(term, group)


def _rounded(value: float, values: pd.Series) -> float:
    """To about a thousandth of the input's range."""
    return round(float(value), 3 - int(np.floor(np.log10(values.max() - values.min()))))


def _stops(values: pd.Series) -> list[Any]:
    """A low, a middle and a high value of an input, with no more digits than tell them apart."""
    stops = values.quantile([0.1, 0.5, 0.9], interpolation="nearest").drop_duplicates()
    if len(stops) < 3:
        stops = values.drop_duplicates().quantile([0, 0.5, 1], interpolation="nearest")
    stops = stops.drop_duplicates()
    if values.dtype.kind == "f":
        rounded = stops.round(1 - int(np.floor(np.log10(stops.diff().min()))))
        stops = rounded.clip(values.min(), values.max())
    return stops.tolist()


def _within(group: Mapping[str, str]) -> str:
    return "".join(f"“{name}” is “{level}” and " for name, level in group.items())


def effects(model: Model) -> Iterator[str]:
    wording = Wording(model)
    for term in model.terms:
        yield from wording.levels(term) if isinstance(term, Category) else wording.number(term)
