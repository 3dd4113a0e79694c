"""Turn one chosen input into columns of numbers, for the table and for a new case alike."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from bestfit.reader.columns import numbers
from bestfit.reader.date_cells import dates, holds_dates
from helpers.formatting import number
from helpers.inputs import is_number

from .column_kinds import MOST_LEVELS, YES_NO, kind_of, spellings

DAYS = {"year": 365.25, "month": 365.25 / 12, "day": 1.0}


@dataclass
class Number:
    name: str
    values: pd.Series  # in the rows that are used

    @property
    def labels(self) -> list[str]:
        return [self.name]

    def columns(self, values: pd.Series) -> pd.DataFrame:
        return values.to_frame(self.name)

    def accept(self, value: Any) -> Any:
        if not is_number(value):
            raise ValueError(f"{self.name!r} needs a number, such as {self.typical!r}.")
        return float(value)

    @property
    def typical(self) -> Any:
        return float(f"{self.values.median():.12g}")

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
        days = (self.values.max() - self.values.min()).days
        return "day" if days <= 180 else "month" if days <= 3 * 365 else "year"

    def columns(self, values: pd.Series) -> pd.DataFrame:
        days = (values - self.values.min()) / pd.Timedelta(days=1)
        return (days / DAYS[self.unit]).to_frame(self.name)

    def accept(self, value: Any) -> Any:
        cells = pd.DataFrame({self.name: [value] * 3})
        if not holds_dates(cells[self.name]):
            raise ValueError(f"{self.name!r} needs a date, such as {self.typical!r}.")
        return dates(cells, self.name, self.order).iloc[0]

    @property
    def typical(self) -> Any:
        return self.written(self.values.median().floor("D"))

    def written(self, value: Any) -> str:
        return str(value).removesuffix(" 00:00:00")

    def describe(self) -> str:
        return super().describe().replace("numbers", "dates", 1)


@dataclass
class Category:
    """Each level gets a column of 0 and 1, but for the `base`: "no", or else the commonest."""

    name: str
    values: pd.Series

    def __post_init__(self) -> None:
        self.counts = self.values.value_counts().sort_index()
        self.is_yes_no = {*self.counts.index} == {"yes", "no"}
        self.base = "no" if self.is_yes_no else str(self.counts.idxmax())
        self.levels = [level for level in self.counts.index if level != self.base]
        self.labels = [f"{self.name}: {level}" for level in self.levels]
        self.typical = str(self.counts.idxmax())

    def columns(self, values: pd.Series) -> pd.DataFrame:
        codes = pd.Index(self.levels).get_indexer(pd.Index(values))
        ones = codes[:, None] == np.arange(len(self.levels))
        return pd.DataFrame(ones.astype(float), values.index, self.labels)

    def accept(self, value: Any) -> Any:
        text = " ".join(str(value).split()).casefold()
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


def read_input(table: pd.DataFrame, name: str, order: str | None) -> tuple[type[Term], pd.Series]:
    """The kind of term that a column makes, and its values, with NaN for gaps."""
    kind = kind_of(table[name]) if name in table else "number"
    if kind == "date":
        return Date, dates(table, name, order)
    if kind in ("number", "empty"):
        return Number, numbers(table, name)
    if kind == "category":
        return Category, table[name].astype(object).map(spellings(table[name]))
    what = "names or ids" if kind == "id" else "free text"
    raise ValueError(
        f"Column {name!r} holds {what}, with {table[name].nunique():,} different values. A "
        f"category needs at most {MOST_LEVELS} levels, each seen again and again. Untick it."
    )
