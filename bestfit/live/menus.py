"""Controls whose entries Python changes as it goes: drop-down menus, and notes with buttons."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .controls import Control


@dataclass
class Menu(Control):
    """One of the options, which map what is shown to a value. With none, it is hidden."""

    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def is_trait(self) -> bool:
        return True  # None may be one of its values

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"kind": "Menus"}

    def state(self, value: Any) -> Any:
        return [_menu("", self.options, value)] if self.options else []

    def receive(self, explorer: Any, how: str, value: Any) -> None:
        _, shown = value
        if shown in self.options:
            setattr(explorer, self.name, self.options[shown])


@dataclass
class Menus(Control):
    """A dict, with a menu for each key that it may have. An option of None takes the key out."""

    options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"kind": "Menus"}

    def state(self, value: Mapping[str, Any]) -> Any:
        return [_menu(key, options, value.get(key)) for key, options in self.options.items()]

    def receive(self, explorer: Any, how: str, value: Any) -> None:
        key, shown = value
        if shown in self.options.get(key, {}):
            picked = {**getattr(explorer, self.name), key: self.options[key][shown]}
            setattr(explorer, self.name, {k: v for k, v in picked.items() if v is not None})


def _menu(key: str, options: Mapping[str, Any], value: Any) -> list[Any]:
    """A menu's key, its entries, and the one that is chosen. An unlisted value is added."""
    chosen = next((shown for shown in options if options[shown] == value), str(value))
    return [key, list(dict.fromkeys([*options, chosen])), chosen]


@dataclass(frozen=True)
class Offer:
    text: str
    actions: Mapping[str, Callable[[], None]]  # by their buttons' labels
    is_warning: bool = True


@dataclass(kw_only=True)
class Offers(Control):
    """Notes under the readout, each with its buttons. `run(explorer, action)` carries one out."""

    run: Callable[[Any, Callable[[], None]], None]
    offers: Sequence[Offer] = ()

    def state(self, value: None) -> Any:
        return [[offer.text, list(offer.actions), offer.is_warning] for offer in self.offers]

    def receive(self, explorer: Any, how: str, value: Any) -> None:
        """A click names its note and button, so one on a note that has since gone does nothing."""
        text, label = value
        for offer in self.offers:
            if offer.text == text and label in offer.actions:
                self.offers = ()
                self.run(explorer, offer.actions[label])
                return
