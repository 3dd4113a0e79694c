"""What a check reports."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bestfit.reader.questions import Remedy
from helpers.formatting import listed

RARE = 0.004  # each check's chance of a false alarm: together they stay under one in twenty
LEAST_SHARE = 0.02  # a pattern that explains less of the residuals is too small to act on


@dataclass(frozen=True)
class Finding:
    """`text` is true anywhere, so it can go in a report. `advice` is for someone who can refit."""

    name: str
    text: str
    remedies: Sequence[Remedy] = ()
    advice: str = ""

    def __str__(self) -> str:
        options = [f"{remedy.label}: give {remedy.as_code}." for remedy in self.remedies]
        return " ".join(filter(None, [self.text, self.advice, " Or: ".join(options)]))


def quoted(names: Iterable[object]) -> str:
    return listed(f"“{name}”" for name in names)
