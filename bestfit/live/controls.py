"""The controls of an explorer. The browser reports what was done; these work out the rest."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from helpers.formatting import number
from helpers.inputs import distinct, is_number

TINTS = {"m": "m", "m1": "m", "m2": "m2", "b": "b"}  # sliders that share a colour with an equation


def round_step(most: float) -> float:
    """The largest of ..., 0.5, 1, 2, 5, 10, ... that is no more than `most`."""
    power = math.floor(math.log10(most) + 1e-12)
    return max(step for digit in "125" if (step := float(f"{digit}e{power}")) <= most * (1 + 1e-9))


@dataclass
class Control:
    """Unless `value` is None, the explorer gets a trait called `name`, which starts at it."""

    name: str
    label: str
    value: Any = None
    folded: bool = field(default=False, kw_only=True)  # out of sight, under "More choices"

    @property
    def is_trait(self) -> bool:
        return self.value is not None

    def describe(self) -> dict[str, Any]:
        """What the browser needs to build the control."""
        kind = type(self).__name__
        return {"kind": kind, "name": self.name, "label": self.label, "folded": self.folded}

    def state(self, value: Any) -> Any:
        """What the browser needs to show this value."""
        return value

    def check(self, value: Any) -> Any:
        """The value to keep, or a ValueError that says what is allowed."""
        return value

    def receive(self, explorer: Any, how: str, value: Any) -> None:
        setattr(explorer, self.name, value)


@dataclass
class Slider(Control):
    low: float = 0
    high: float = 1
    step: float = 0.01
    whole: bool = False  # only whole numbers
    loose: bool = False  # a typed value may lie beyond the ends
    play: bool = False  # with Step and Play buttons

    @classmethod
    def over(
        cls, name: str, label: str, value: float, low: float, high: float, finest: float = math.inf
    ) -> "Slider":
        """A loose slider that covers low to high in round steps, no larger than `finest`."""
        step, grid = round_step(min((high - low) / 300, finest)), round_step((high - low) / 20)
        low, high = math.floor(low / grid) * grid, math.ceil(high / grid) * grid
        slider = cls(name, label, value, _tidy(low), _tidy(high), step, loose=True)
        slider.value = slider.snap(value)
        return slider

    def snap(self, value: float) -> float:
        """The nearest value at which the handle can rest."""
        return self.rounded(min(max(value, self.low), self.high))

    def rounded(self, value: float) -> float:
        """To a whole number of steps, even if that is beyond an end."""
        return _tidy(round(value / self.step) * self.step)

    def describe(self) -> dict[str, Any]:
        track = {"min": self.low, "max": self.high, "step": self.step}
        tint = TINTS.get(self.name.split("_")[0], "plain")
        return super().describe() | {
            "kind": "Slider",
            "track": track,
            "play": self.play,
            "tint": tint,
        }

    def state(self, value: float) -> Any:
        return [value, _typeable(value, within=self.step / 10)]

    def check(self, value: Any) -> float:
        if not is_number(value):
            example = self.value if is_number(self.value) else self.high
            raise ValueError(f"{self.label} needs a number, such as {self.state(example)[1]}.")
        slack = 1e6 * (self.high - self.low) if self.loose else 0
        if not self.low - slack <= float(value) <= self.high + slack:
            raise ValueError(
                f"Choose a value from {number(self.low)} to {number(self.high)} for {self.label}."
            )
        return round(float(value)) if self.whole else float(value)

    def receive(self, explorer: Any, how: str, value: Any) -> None:
        if how == "step":
            value = min(getattr(explorer, self.name) + self.step, self.high)
        elif how == "type":
            text = value.strip().replace("−", "-")
            if "," in text:
                raise ValueError(f"Type {self.label} without commas: 1500 or 1.5, for example.")
            readable = re.fullmatch(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", text, re.IGNORECASE)
            value = float(text) if readable else text
        setattr(explorer, self.name, value)


class Stops(Slider):
    """A slider whose evenly spaced positions stand for the listed values."""

    def __init__(self, name: str, label: str, value: float, stops: Any, **options: Any) -> None:
        self.stops = distinct(stops)
        low, high = self.stops[[0, -1]].tolist()
        super().__init__(name, label, value, low, high, 1, **options)

    @classmethod
    def log(
        cls, name: str, label: str, value: float, low: float, high: float, *more: float
    ) -> "Stops":
        stops = [float(f"{stop:.3g}") for stop in [*np.geomspace(low, high, 500), *more]]
        return cls(name, label, value, [*stops, value])

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"track": {"min": 0, "max": len(self.stops) - 1, "step": 1}}

    def state(self, value: float) -> Any:
        return [int(np.searchsorted(self.stops, value)), _typeable(value)]

    def receive(self, explorer: Any, how: str, value: Any) -> None:
        if how == "slide":
            value = self.stops[value]
        super().receive(explorer, how, value)


@dataclass
class Toggle(Control):
    value: bool = False

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"kind": "Toggle"}


@dataclass
class TextBox(Control):
    value: Any = ""

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"kind": "TextBox"}


@dataclass
class Choice(Control):
    """One of the options or, if the value is a tuple, any number of them."""

    options: Sequence[str] = ()
    stacked: bool = False

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"many": isinstance(self.value, tuple), "stacked": self.stacked}

    def state(self, value: Any) -> Any:
        chosen = value if isinstance(value, tuple) else [value]
        return [[option, option in chosen] for option in self.options]

    def check(self, value: Any) -> Any:
        many = isinstance(self.value, tuple)
        chosen = list(value) if many and not isinstance(value, str) else [value]
        if any(option not in (*self.options, "") for option in chosen):
            raise ValueError(f"{self.name} must be chosen from: {', '.join(self.options)}.")
        return tuple(chosen) if many else value

    def receive(self, explorer: Any, how: str, value: Any) -> None:
        setattr(explorer, self.name, value if isinstance(self.value, tuple) else value[0])


class Button(Control):
    def __init__(self, label: str, action: Callable[[Any], None]) -> None:
        super().__init__(label, label)
        self.action = action

    def receive(self, explorer: Any, how: str, value: Any) -> None:
        self.action(explorer)


@dataclass(kw_only=True)
class Upload(Control):
    """A file arrives in pieces, because Jupyter drops any one message over 10 MB."""

    action: Callable[[Any, str, bytes], None]
    limit: int
    received: bytearray = field(default_factory=bytearray)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"limit": self.limit}

    def receive(self, explorer: Any, how: str, value: Any) -> None:
        if value["size"] > self.limit:
            raise ValueError(
                f"That file is over the limit of {self.limit // 10**6} MB. "
                "Save a copy with fewer rows or columns."
            )
        self.received[value["offset"] :] = value["bytes"]
        if len(self.received) == value["size"]:
            content, self.received = bytes(self.received), bytearray()
            self.action(explorer, value["file"], content)


def _typeable(value: float, within: float = 0) -> str:
    """A value for a slider's box: six figures, as in an equation, or more to come `within` it."""
    return number(value, 6, within).replace(",", "").replace("−", "-")


def _tidy(value: float) -> float:
    """0.3 for 0.30000000000000004."""
    return float(f"{value:.15g}") + 0.0
