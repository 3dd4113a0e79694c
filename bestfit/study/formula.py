"""A student's choices as one formula, and the columns that formulaic builds from it.

A column's name is data. The formula holds only safe names made from it, and never a level.
"""

import keyword
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from .choices import Choices
from .terms import Category, Term

RESERVED = {"np", "C", "I", "Q", "Intercept", "Treatment"}  # these mean something in a formula


def safe_names(names: Iterable[str]) -> dict[str, str]:
    """A different Python name for each column: "Area (m²)" becomes Area_m2."""
    safe: dict[str, str] = {}
    for name in names:
        letters = unicodedata.normalize("NFKD", str(name)).encode("ascii", "ignore").decode()
        word = "_".join(re.findall(r"[A-Za-z0-9]+", letters))[:40] or "column"
        if word[0].isdigit():
            word = f"x{word}"
        while keyword.iskeyword(word) or word in RESERVED or word in safe.values():
            word += "_"
        safe[name] = word
    return safe


@dataclass(frozen=True)
class Part:
    """What stands between two plus signs of the formula."""

    kind: str  # "number", "square", "category" or "slope for each"
    name: str  # the input that it comes from
    code: str
    labels: tuple[str, ...]  # of its columns in X


def _parts(choices: Choices, terms: Sequence[Term], names: Mapping[str, str]) -> Iterator[Part]:
    categories = {term.name: term for term in terms if isinstance(term, Category)}
    for term in terms:
        name, code, label = term.name, names[term.name], term.name
        if name in categories:
            yield Part("category", name, f"C({code})", tuple(term.labels))
            continue
        if name in choices.log_x:
            code, label = f"np.log({code})", f"log({name})"
        yield Part("number", name, code, (label,))
        if name in choices.curve:
            yield Part("square", name, f"I({code} ** 2)", (f"{label}²",))
        if name in choices.slope_for_each:
            groups = categories[choices.slope_for_each[name]]
            labels = tuple(f"{label} × {level}" for level in groups.labels)
            yield Part("slope for each", name, f"{code}:C({names[groups.name]})", labels)


class Design:
    """The formula, and the way from values of the inputs to the columns of X."""

    def __init__(self, choices: Choices, terms: Sequence[Term]) -> None:
        self.terms = terms
        self.names = safe_names([choices.y, *choices.x])
        parts = _parts(choices, terms, self.names)
        # A slope for each level is coded against the slope and the levels that come before it.
        self.parts = sorted(parts, key=lambda part: part.kind == "slope for each")
        self.labels = [label for part in self.parts for label in part.labels]
        self.owners = [part.name for part in self.parts for _ in part.labels]
        if len(set(self.labels)) < len(self.labels):
            twice = next(label for label in self.labels if self.labels.count(label) > 1)
            raise ValueError(
                f"Two inputs would both be called {twice!r}. Rename one, or remove it from the "
                "inputs."
            )
        output = self.names[choices.y]
        self.right_side = " + ".join(part.code for part in self.parts)
        self.formula = f"{f'np.log({output})' if choices.log else output} ~ {self.right_side}"

    def frame(self, values: Mapping[str, pd.Series]) -> pd.DataFrame:
        """The inputs under their safe names, as the formula takes them."""
        coded = {self.names[term.name]: term.coded(values[term.name]) for term in self.terms}
        return pd.DataFrame(coded, copy=False)

    def columns(self, frame: pd.DataFrame) -> pd.DataFrame:
        """X for these rows, without the column of ones."""
        from formulaic import Formula

        formula: Any = Formula(self.right_side, _ordering="none")
        matrix = formula.get_model_matrix(
            frame, context={"np": np}, output="numpy", na_action="ignore"
        )
        return pd.DataFrame(np.asarray(matrix, float)[:, 1:], frame.index, self.labels, copy=False)
