"""What a table's rows share, as the reading is told of it."""

from dataclasses import dataclass

from bestfit.reader.questions import Remedy
from helpers.inputs import Array


@dataclass(frozen=True)
class Note:
    """Something found about the rows, or the reason that an interval is withheld.

    `text` is true anywhere, so it can go in a report. `advice` is for someone who can refit.
    """

    name: str
    text: str
    remedies: tuple[Remedy, ...] = ()
    advice: str = ""


@dataclass(frozen=True, eq=False)
class Clusters:
    """Rows that belong together, such as one shop's."""

    name: str  # the column that shows it
    codes: Array  # 0, 1, 2... for each row that is used
    note: Note  # what was found, and why it counts
    likeness: float  # the correlation of two residuals in one cluster

    @property
    def count(self) -> int:
        return int(self.codes.max()) + 1


@dataclass(frozen=True, eq=False)
class Time:
    """When each row was measured."""

    name: str
    values: Array  # as numbers, for each row that is used
    codes: Array  # 0 for the earliest time, 1 for the next...
    is_input: bool
    columns: tuple[str, ...]  # those that put the rows in order, such as Year and then Month

    @property
    def count(self) -> int:
        return int(self.codes.max()) + 1

    @property
    def is_series(self) -> bool:
        """Whether most rows have a time of their own."""
        return self.count > 0.8 * len(self.codes)
