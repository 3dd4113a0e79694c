"""Import a name when it is first used, so that a lesson waits only for what it needs."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def on_first_use(package: str, homes: Mapping[str, str]) -> Callable[[str], Any]:
    """A `__getattr__` for a package. `homes` gives the module that holds each name."""

    def fetch(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        module = import_module(homes[name])
        if module.__name__ == f"{package}.{name}":  # the name is a module of the package's own
            return module
        return getattr(module, name)

    return fetch
