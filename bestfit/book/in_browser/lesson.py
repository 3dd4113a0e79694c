"""What a page knows of its lesson. It is worked out at build time, and pickled into the page."""

import base64
import pickle
import zlib
from dataclasses import dataclass, field, replace
from typing import Any

from bestfit.explore.recipes import Recipe
from bestfit.live import Explorer


@dataclass(frozen=True)
class Named:
    """An explorer's argument that is looked up in the page, such as the learner's function."""

    name: str


@dataclass
class Lesson:
    explorers: dict[str, Recipe] = field(default_factory=dict)  # each by the id of its cell
    questions: dict[str, str] = field(default_factory=dict)
    exercises: dict[str, str] = field(default_factory=dict)  # each cell's code, as shipped
    values: dict[str, Any] = field(default_factory=dict)  # the lesson's numbers and arrays
    definitions: list[str] = field(default_factory=list)  # its imports and functions
    left_out: set[str] = field(default_factory=set)  # its names that need another library

    def packed(self) -> str:
        return base64.b64encode(zlib.compress(pickle.dumps(self))).decode()


def unpacked(text: str) -> Lesson:
    return pickle.loads(zlib.decompress(base64.b64decode(text)))


def names_used_by(recipe: Recipe) -> set[str]:
    arguments = [*recipe.args, *recipe.kwargs.values()]
    return {argument.name for argument in arguments if isinstance(argument, Named)}


def built(recipe: Recipe, names: dict[str, Any]) -> Explorer:
    def found(argument: Any) -> Any:
        return names.get(argument.name, ...) if isinstance(argument, Named) else argument

    kwargs = {key: found(argument) for key, argument in recipe.kwargs.items()}
    return replace(recipe, args=tuple(map(found, recipe.args)), kwargs=kwargs).build()
