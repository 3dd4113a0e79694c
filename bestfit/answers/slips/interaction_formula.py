"""The slips in finding one group's slope from a formula with an interaction (lesson 07b)."""

from collections.abc import Mapping
from functools import partial

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array

from ..quantities import intercept, slope
from .several_inputs import solved, with_ones


def _gentoo_slope(
    length: Array,
    mass: Array,
    species: Array,
    *,
    roles: Method = lambda length, mass: (length, mass),
    read: Method = lambda m, b: m["Gentoo"],
) -> float:
    """With the interaction, each species has the line that it would have if fitted alone.
    `read` is given the slopes and the intercepts of those lines, by species."""
    x, y = roles(length, mass)
    groups = {name: (x[species == name], y[species == name]) for name in np.unique(species)}
    slopes = {name: slope(*rows) for name, rows in groups.items()}
    intercepts = {name: intercept(*rows) for name, rows in groups.items()}
    return read(slopes, intercepts)


def _parallel(length: Array, mass: Array, species: Array) -> Array:
    """The intercept, the slope of length, and the gaps of Chinstraps and Gentoos."""
    inputs = np.column_stack([length, species == "Chinstrap", species == "Gentoo"])
    return solved(with_ones(inputs), mass)


def _with_one_intercept(length: Array, mass: Array, species: Array) -> float:
    lengths = [np.where(species == name, length, 0) for name in ("Adelie", "Chinstrap", "Gentoo")]
    return solved(with_ones(np.column_stack(lengths)), mass)[-1]


_ADD = "A group's slope is the left-out level's slope plus the slope of its own interaction term."
_INTERACT = "For separate slopes, join the two inputs with `*` in the formula."
SLOPE_SLIPS = Slips(
    _gentoo_slope,
    {
        (
            "left-out group's slope",
            f"That is the slope for Adelies, the first level in alphabetical order. {_ADD}",
        ): {"read": lambda m, b: m["Adelie"]},
        (
            "difference of slopes",
            f"That is only the difference between the slopes for Gentoos and Adelies. {_ADD}",
        ): {"read": lambda m, b: m["Gentoo"] - m["Adelie"]},
        (
            "product's slope subtracted",
            f"The slope of the interaction term is subtracted. {_ADD}",
        ): {"read": lambda m, b: m["Adelie"] - (m["Gentoo"] - m["Adelie"])},
        (
            "slopes multiplied",
            f"The plain slope is multiplied by the slope of the interaction term. {_ADD}",
        ): {"read": lambda m, b: m["Adelie"] * (m["Gentoo"] - m["Adelie"])},
        (
            "both interaction terms added",
            f"That adds the Chinstraps' interaction term too, but it is 0 for a Gentoo. {_ADD}",
        ): {"read": lambda m, b: m["Gentoo"] + m["Chinstrap"] - m["Adelie"]},
        (
            "another group's slope",
            "That is the slope for Chinstraps. Use the term that has Gentoo in its name.",
        ): {"read": lambda m, b: m["Chinstrap"]},
        (
            "dummy's slope for the group's",
            f"That is the slope of the Gentoo dummy, which is a gap between intercepts. {_ADD}",
        ): {"read": lambda m, b: b["Gentoo"] - b["Adelie"]},
        (
            "dummy's slope for the product's",
            f"That adds the slope of the Gentoo dummy, which changes only the intercept. {_ADD}",
        ): {"read": lambda m, b: m["Adelie"] + b["Gentoo"] - b["Adelie"]},
        (
            "dummy's slope added",
            f"That also adds the Gentoo dummy's slope, which changes only the intercept. {_ADD}",
        ): {"read": lambda m, b: m["Gentoo"] + b["Gentoo"] - b["Adelie"]},
        ("intercept for slope", f"That is the intercept of the Gentoos' line. {_ADD}"): {
            "read": lambda m, b: b["Gentoo"]
        },
        (
            "x and y swapped",
            "The model predicts the flipper's length from the mass. In a formula, the column to "
            "predict goes before the `~`.",
        ): {"roles": lambda length, mass: (mass, length)},
    },
)
SLOPE_MISTAKES: Mistakes = {
    (
        "groups ignored",
        f"That is the slope of one line for all the species together. {_INTERACT}",
    ): lambda *columns: slope(*columns[:2]),
    (
        "parallel lines",
        f"That is the one slope that parallel lines share, as `+` gives. {_INTERACT}",
    ): lambda *columns: _parallel(*columns)[1],
    (
        "gap between parallel lines",
        f"That is the Gentoos' gap in a model of parallel lines, as `+` gives. {_INTERACT}",
    ): lambda *columns: _parallel(*columns)[3],
    (
        "gap added to a shared slope",
        "That adds the Gentoos' gap to the slope that parallel lines share. A gap changes only "
        f"the intercept. {_INTERACT}",
    ): lambda *columns: _parallel(*columns)[1] + _parallel(*columns)[3],
    (
        "one intercept for all",
        "In that model the species have separate slopes but must share one intercept, as `:` "
        "without the dummies gives. Join the two inputs with `*`, which adds the dummies too.",
    ): _with_one_intercept,
}


def _reading(read: Method) -> Method:
    return partial(_gentoo_slope, read=read)


OF_THE_SPECIES: Mapping[str, Method] = {
    "the slope for Adelies": _reading(lambda m, b: m["Adelie"]),
    "the Gentoos' slope minus the Adelies'": _reading(lambda m, b: m["Gentoo"] - m["Adelie"]),
    "the Chinstraps' slope minus the Adelies'": _reading(lambda m, b: m["Chinstrap"] - m["Adelie"]),
    "the intercept for Adelies": _reading(lambda m, b: b["Adelie"]),
}
