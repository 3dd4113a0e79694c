"""What a chooser saves, and how it is read back. Version 0.2.0 saved a subset of these parts."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from bestfit.study.choices import Choices

from .picks import DEFAULTS, NOTHING, checked, in_use


@dataclass
class Record:
    path: str = ""
    picks: Choices = NOTHING
    picked_in: str | None = None  # the table that the picks were made in
    asked: Choices = NOTHING  # what the cell said, to tell when it has been changed
    options: dict[str, list[str]] = field(default_factory=dict)  # {name: [its text, its table]}
    answers: dict[str, dict[str, Any]] = field(default_factory=dict)  # {table: options}
    tried: dict[str, list[Choices]] = field(default_factory=dict)  # {table: models}
    row_digests: dict[str, str] = field(default_factory=dict)  # of the rows that are left out

    def as_json(self) -> dict[str, Any]:
        return {
            "path": self.path,
            **asdict(self.picks),
            "picked_in": self.picked_in,
            "asked": in_use(self.asked),
            "options": self.options,
            "answers": self.answers,
            "tried": {key: [in_use(m) for m in models] for key, models in self.tried.items()},
            "row_digests": self.row_digests,
        }


def read_record(saved: Mapping[str, Any]) -> tuple[Record, list[str]]:
    """The record, and the names of any parts of it that are damaged and were passed over."""
    record, damaged = Record(), []
    for name, value in saved.items():
        try:
            if name in DEFAULTS:
                record.picks = replace(record.picks, **{name: checked(name, value)})
            elif name in PARTS:
                setattr(record, name, PARTS[name](value))
        except (ValueError, TypeError, AttributeError):
            damaged.append(name)
    if "picked_in" not in saved:
        record.picked_in = record.path
    return record, damaged


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _choices(saved: Mapping[str, Any]) -> Choices:
    return replace(NOTHING, **{n: checked(n, v) for n, v in saved.items() if n in DEFAULTS})


PARTS: dict[str, Callable[[Any], Any]] = {
    "path": _text,
    "picked_in": lambda saved: None if saved is None else _text(saved),
    "asked": _choices,
    "row_digests": lambda saved: {**saved},
    "options": lambda saved: {n: [_text(text), _text(key)] for n, (text, key) in saved.items()},
    "answers": lambda saved: {key: {**options} for key, options in saved.items()},
    "tried": lambda saved: {key: [_choices(m) for m in models] for key, models in saved.items()},
}
