"""Find the column that says when each row was measured, whether or not it is an input."""

import re
from dataclasses import replace
from functools import cached_property

import numpy as np
import pandas as pd

from bestfit.reader import dates
from helpers.inputs import Array

from .column_kinds import kind_of
from .dependence import Time
from .fitted import Fitted
from .terms import Date

FEWEST_TIMES = 5  # fewer are groups, such as three summers of field work
# "Year", "fiscal_year" and "Week no." are times. "Year built" and "Hours" describe a row.
_TIME_NAME = re.compile(
    r"(?i)((fiscal|financial|calendar|school|survey|academic)[\W_]*)?"
    r"(year|yr|season|quarter|month|week|day|date|hour|minute|second|time|period|wave|step|t)"
    r"([\W_]*(no|nr|num|number|index)|\s*\(.*\))?\W*"
)
_PARTS = (
    ("year", "month", 12),
    ("year", "quarter", 4),
    ("year", "week", 53),
    ("month", "day", 31),
)


def _counts_time(name: str, values: Array) -> bool:
    """Numbers in even steps that are named as a time, or are an unbroken run of years."""
    is_named = bool(_TIME_NAME.fullmatch(name))
    if not is_named and not 1800 <= values.min() <= values.max() <= 2100:
        return False
    distinct, sizes = np.unique(values, return_counts=True)
    steps = np.diff(distinct)
    if not len(steps):
        return False
    if is_named:
        is_years = distinct[0] >= 1000 and distinct[-1] <= 2100 and not (distinct % 1).any()
        return bool(is_years or np.isclose(steps, np.median(steps), rtol=0.05).mean() >= 0.7)
    return bool((steps == 1).mean() >= 0.9 and (sizes == np.median(sizes)).mean() >= 0.8)


def _as_numbers(model: Fitted, name: str) -> Array | None:
    """The column's times in the rows that are used, or None if it is no time."""
    term = next((term for term in model.terms if term.name == name), None)
    cells = model.cells[name]
    if isinstance(term, Date):
        return term.coded(term.values).to_numpy()
    if cells.isna().mean() > 0.1:
        return None
    if term is None and kind_of(cells) == "date":
        try:
            when = dates(model.table, name, model.order or "day first")[model.used]
        except ValueError:  # a column that nobody chose must not stop the fit
            return None
        cells = (when - when.min()) / pd.Timedelta(days=1)
    elif cells.dtype.kind not in "iuf" or not _counts_time(
        str(name), cells.dropna().to_numpy(float)
    ):
        return None
    values = cells.to_numpy(float, na_value=np.nan)
    return np.where(np.isfinite(values), values, np.nanmedian(values))


def _with_smaller_parts(name: str, times: dict[str, Array]) -> tuple[Array, tuple[str, ...]]:
    """Columns such as Year, Month and Day are one time. This gives it, and their names."""
    values, columns, length = times[name], [name], 1.0
    unit = "year" if values.min() >= 1000 else str(name).casefold()
    named = {str(other).casefold(): other for other in times}
    for whole, part, many in _PARTS:
        if whole == unit and part in named and times[named[part]].max() <= many:
            unit, length = part, length / many
            values = values + (times[named[part]] - 1) * length
            columns.append(named[part])
    return values, tuple(columns)


def find_time(model: Fitted) -> Time | None:
    """An input if one is a time, or else the column that tells most times apart."""
    columns = {
        name: _as_numbers(model, name) for name in model.cells.columns if name != model.output
    }
    times = {name: values for name, values in columns.items() if values is not None}
    found = []
    for name in times:
        values, parts = _with_smaller_parts(name, times)
        codes = pd.factorize(values, sort=True)[0]
        time = Time(name, values, codes, name in model.choices.x, parts)
        if time.count >= FEWEST_TIMES:
            found.append(time)
    finest = max(found, key=lambda time: (time.count, time.is_input), default=None)
    for time in found:  # a Month of 1 to 12 comes round again, and is no stand-in for the date
        if finest and time.is_input and np.corrcoef(time.values, finest.values)[0, 1] > 0.9:
            return replace(finest, name=time.name, is_input=True)
    return finest


class TimedFit(Fitted):
    """A fit that knows when each of its rows is from."""

    @cached_property
    def time(self) -> Time | None:
        """The table's column of dates or years, whether or not it is an input."""
        return find_time(self)

    @cached_property
    def in_time(self) -> Array | None:
        """The positions of the rows in order of time, if the table has one."""
        return np.lexsort([self.row_keys, self.time.codes]) if self.time else None
