"""What only the table's owner can settle, and the options that settle it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Remedy:
    """One click in the chooser. `changes` holds the new values of some of `choose`'s arguments."""

    label: str
    changes: Mapping[str, Any]

    @property
    def as_code(self) -> str:
        return ", ".join(f"{name}={value!r}" for name, value in self.changes.items())


class Question(ValueError):
    """A script gets the options in its message, and the chooser shows a button for each."""

    def __init__(self, text: str, remedies: Sequence[Remedy]) -> None:
        options = " ".join(f"{remedy.label}: give {remedy.as_code}." for remedy in remedies)
        super().__init__(f"{text} {options}".strip())
        self.text, self.remedies = text, remedies
