"""One chosen input as the formula takes it, for the table and for a new case alike."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from bestfit.reader.clock_times import CLOCK_DAY
from bestfit.reader.columns import numbers
from bestfit.reader.date_cells import dates, holds_dates
from helpers.formatting import number
from helpers.inputs import is_number

from .choices import Choices
from .column_kinds import MOST_LEVELS, YES_NO, kind_of, level_text, spellings

ONE_DAY = pd.Timedelta(days=1)
DAYS = {"year": 365.25, "month": 365.25 / 12, "day": 1.0}
DAYS |= {"hour": 1 / 24, "minute": 1 / (24 * 60), "second": 1 / (24 * 60 * 60)}
SPAN_ABOVE = {"year": 3 * 365, "month": 180, "day": 3, "hour": 3 / 24, "minute": 3 / (24 * 60)}


@dataclass
class Number:
    name: str
    values: pd.Series  # in the rows that are used

    @property
    def labels(self) -> list[str]:
        return [self.name]

    def coded(self, values: pd.Series) -> pd.Series:
        return values.astype(float)

    def accept(self, value: Any) -> Any:
        if not is_number(value):
            raise ValueError(f"{self.name!r} needs a number, such as {self.typical!r}.")
        return float(value)

    @property
    def typical(self) -> Any:
        middle = self.values.median()
        if middle % 1 and not (self.values % 1).any():  # there is no region 2.5, nor half a child
            middle = self.values.quantile(0.5, interpolation="lower")
        return float(f"{middle:.12g}")

    def written(self, value: Any) -> str:
        return number(value, 8).replace(",", "" if self.values.abs().max() < 2500 else ",")

    def describe(self) -> str:
        return (
            f"numbers from {self.written(self.values.min())} to {self.written(self.values.max())}"
        )


@dataclass
class Date(Number):
    """It is measured from the earliest date, in a unit that suits the span."""

    order: str | None = None

    @property
    def unit(self) -> str:
        days = (self.values.max() - self.values.min()) / ONE_DAY
        if days <= SPAN_ABOVE["day"] and self.is_whole_days:
            return "day"
        return next((unit for unit, span in SPAN_ABOVE.items() if days > span), "second")

    @property
    def is_clock(self) -> bool:
        """Whether these are times of day, which the reader puts on one stand-in date."""
        first, last = self.values.min(), self.values.max()
        return first.normalize() == CLOCK_DAY and last - first < ONE_DAY

    @property
    def is_whole_days(self) -> bool:
        return bool((self.values == self.values.dt.normalize()).all())

    def coded(self, values: pd.Series) -> pd.Series:
        days = (pd.to_datetime(values) - self.values.min()) / ONE_DAY
        return days / DAYS[self.unit]

    def accept(self, value: Any) -> Any:
        cells = pd.DataFrame({self.name: [value] * 3})
        if not holds_dates(cells[self.name]):
            what = "a time" if self.is_clock else "a date"
            raise ValueError(f"{self.name!r} needs {what}, such as {self.typical!r}.")
        when = dates(cells, self.name, self.order).iloc[0]
        if self.is_clock and when + ONE_DAY - self.values.max() < self.values.min() - when:
            return when + ONE_DAY  # the column runs past midnight
        return when

    @property
    def typical(self) -> Any:
        return self.written(self.values.quantile(0.5, interpolation="lower"))

    def written(self, value: Any) -> str:
        if self.is_clock:
            return str(pd.Timestamp(value).time())
        return str(value).removesuffix(" 00:00:00")

    def describe(self) -> str:
        return super().describe().replace("numbers", "times" if self.is_clock else "dates", 1)


@dataclass
class Category:
    """Each level gets a column of 0 and 1, but for the `base`, or reference level.

    Unless one is chosen, that is "no", or else the commonest.
    """

    name: str
    values: pd.Series
    reference: Any = None

    def __post_init__(self) -> None:
        self.counts = self.values.value_counts().sort_index()
        self.is_yes_no = {*self.counts.index} == {"yes", "no"}
        self.base = "no" if self.is_yes_no else str(self.counts.idxmax())
        if self.reference is not None:
            self.base = self.accept(self.reference)
        self.levels = [level for level in self.counts.index if level != self.base]
        self.labels = [f"{self.name}: {level}" for level in self.levels]
        self.typical = str(self.counts.idxmax())

    def coded(self, values: pd.Series) -> pd.Series:
        """A formula takes the first of a Categorical's levels as the reference."""
        return values.astype(pd.CategoricalDtype([self.base, *self.levels]))

    def accept(self, value: Any) -> Any:
        text = level_text(value).casefold()
        known = {level.casefold(): level for level in self.counts.index}
        if level := known.get(YES_NO.get(text, "") if self.is_yes_no else text):
            return level
        raise ValueError(f"{self.name!r} has no level {value!r}. Choose from: {self._listed()}.")

    def written(self, value: Any) -> str:
        return f"“{value}”"

    def _listed(self) -> str:
        return ", ".join(map(repr, self.counts.index))

    def describe(self) -> str:
        return "levels " + ", ".join(f"{level} ({rows:,})" for level, rows in self.counts.items())


Term = Number | Date | Category


def read_input(table: pd.DataFrame, name: str, choices: Choices) -> tuple[type[Term], pd.Series]:
    """The kind of term that a column makes, and its values, with NaN for gaps."""
    kind = kind_of(table[name]) if name in table else "number"
    if name in choices.categories and name in table:
        kind = "category" if table[name].nunique() <= MOST_LEVELS else "id"
    if kind == "date":
        return Date, dates(table, name, choices.dates or None)
    if kind in ("number", "empty"):
        return Number, numbers(table, name)
    if kind == "category":
        return Category, table[name].astype(object).map(spellings(table[name]))
    what = "names or ids" if kind == "id" else "free text"
    raise ValueError(
        f"Column {name!r} holds {what}, with {table[name].nunique():,} different values. A "
        f"category needs at most {MOST_LEVELS} levels, each in several rows. Remove it from the "
        "inputs."
    )


def make_term(kind: type[Term], name: str, values: pd.Series, choices: Choices) -> Term:
    if kind is Date:
        return Date(name, values, choices.dates or None)
    if kind is Category:
        return Category(name, values, choices.reference.get(name))
    return Number(name, values)
