"""All that a student can choose about a model. Each field is an argument of `choose`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Choices:
    y: str
    x: tuple[str, ...]
    log: bool = False  # fit the log of y
    log_x: tuple[str, ...] = ()
    curve: tuple[str, ...] = ()  # inputs whose square is added
    categories: tuple[str, ...] = ()  # numbers that are codes for groups
    slope_for_each: Mapping[str, str] = field(default_factory=dict)  # {number: category}
    reference: Mapping[str, Any] = field(default_factory=dict)  # {category: its reference level}
    cluster: str | bool | None = None  # a column; None to look for one; False if rows are separate
    leave_out: tuple[Any, ...] = ()  # rows, by the names that the reading gives them
    dates: str = ""  # "day first", "month first" or "year first"
    aim: str = ""  # "predict" or "explain"
