"""The data behind an explorer: the rows to draw, the bowl of all the rows, and how to word it."""

from collections.abc import Sequence

import numpy as np

from bestfit.live import tinted
from bestfit.live.controls import round_step
from helpers.formatting import EquationFormatter, count, number
from helpers.inputs import Array, Inputs, Numbers, as_pairs, distinct, is_pandas, names_of
from helpers.maths.descent_setup import original_units
from helpers.maths.least_squares import ols

from .build_time import at_build_time
from .cost_surface import Bowl

MOST_DRAWN = 300


def sample(columns: Sequence[Array], most: int = MOST_DRAWN) -> Array:
    """Which rows to draw: all of a small table; or each column's extremes, and a random few."""
    rows = len(columns[0])
    if rows <= most:
        return np.arange(rows)
    ends = distinct([pick(column) for column in columns for pick in (np.argmin, np.argmax)])
    others = np.random.default_rng(0).choice(rows, most, replace=False)
    return np.sort(np.append(ends, others[~np.isin(others, ends)][: most - len(ends)]))


def sample_note(rows: int, used: str = "the numbers use them all", most: int = MOST_DRAWN) -> str:
    return f"Sample of {most:,} of {rows:,} rows; {used}" if rows > most else ""


def labels(values: Numbers, *defaults: str) -> list[str]:
    """Axis labels: column names, with units for a column of the course's that still has them.

    pandas keeps a column's attrs through a log or a division, so its range is checked too."""
    if not is_pandas(values):
        return list(defaults)
    table = values.to_frame() if values.ndim == 1 else values
    known = {
        name: text
        for name, (text, low, high) in values.attrs.get("labels", {}).items()
        if name in table and np.all((low <= table[name]) & (table[name] <= high))
    }
    return [known.get(name, name) for name in names_of(values) or defaults]


@at_build_time
def _names_and_labels(X: Numbers, y: Numbers, inputs: int) -> tuple[tuple[str, ...], list[str]]:
    """What an equation calls each input, and the label of each input's axis and then of y's."""
    names = Inputs.of(X, inputs).names
    return names, [*labels(X, *names), *labels(y, "y")]


def origin_for(mean: float, spread: float) -> float:
    """Where to measure x from. If 0 is far from the data, any touch of m flings the line away."""
    grid = round_step(spread)
    return round(mean / grid) * grid if abs(mean) > 10 * spread else 0.0


def measured_from(name: str, origin: float) -> str:
    return f"({name} {'−' if origin > 0 else '+'} {number(abs(origin), 15)})" if origin else name


class Sample:
    """A line is (m, b), or (m1, m2, b), in terms of x less `origin`, divided by `unit`."""

    def __init__(
        self,
        X: Numbers,
        y: Numbers,
        inputs: int,
        shift: bool = True,
        standardise: bool = False,
        sample_only: bool = False,
    ) -> None:
        table, column = as_pairs(X, y, "x" if inputs == 1 else "X")
        if table.shape[1] != inputs:
            wanted = count(inputs, "input column")
            raise ValueError(f"This explorer takes {wanted}, and was given {table.shape[1]}.")
        names, self.labels = _names_and_labels(X, y, inputs)
        self.drawn = sample([*table.T, column])
        self.X, self.y, self.note = table[self.drawn], column[self.drawn], sample_note(len(column))
        if sample_only:  # a learner's loop cannot visit a million rows for every frame
            self.note = sample_note(len(column), "only these are used")
            table, column = self.X, self.y
        fits = [ols(values, column) for values in table.T]  # refuses a constant input
        self.all_X, self.all_y = table, column

        raw = Bowl.of(table, column)
        mean, spread = raw.mean[:-1], raw.spread[:-1]
        self.origin, self.unit = np.zeros(inputs), np.ones(inputs)
        if shift:
            self.origin = np.array([*map(origin_for, mean, spread)])
        self.names = [*map(measured_from, names if inputs > 1 else ["x"], self.origin)]
        if standardise:
            self.origin, self.unit, self.names = mean, spread, ["z"]
        self.bowl = raw.rescaled(self.origin, self.unit)
        self.y_spread = float(raw.spread[-1] or abs(raw.mean[-1]) or 1)
        self._raw_reach = abs(table).max(axis=0)
        reach = abs(self.X - self.origin).max(axis=0) / self.unit
        self.formatter = EquationFormatter(min(fit.formatter.within for fit in fits), reach)

    def equation(self, *line: float) -> str:
        return self.formatter.equation(line[:-1], self.names, line[-1], tinted)

    def score(self, *line: float) -> str:
        return f"{self.equation(*line)}, with MSE {tinted(number(self.bowl.mse(line), 5), 'score')}"

    def in_original_units(self, line: Array, origin: Numbers, unit: Numbers) -> str:
        slopes, b = original_units(line, origin, unit)
        return EquationFormatter(self.formatter.within, self._raw_reach).equation(slopes, ["x"], b)
