"""Lesson 07b."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import columns


def _gap(area: Array, price: Array, kind: Array, level: str, left_out: str) -> float:
    others = [kind == other for other in np.unique(kind) if other not in (level, left_out)]
    return ols(np.column_stack([kind == level, area, *others]), price).slopes[0]


@exercise(
    hints=["Put city = 1 into the equation.", "Two of the terms now have area in them."],
    mistakes={
        (
            "left-out group's slope",
            "That is the slope outside the city, where the product is 0.",
        ): lambda per_metre, for_city, product: per_metre,
        (
            "difference of slopes",
            "That is how much steeper the city's line is than the other. Add the other's slope.",
        ): lambda per_metre, for_city, product: product,
        (
            "dummy's slope added",
            "That includes the 150. A flat in the city gets that once, whatever its area, so it "
            "is no part of the slope.",
        ): lambda per_metre, for_city, product: per_metre + for_city + product,
    },
)
def city_slope(per_metre: float = 8, for_city: float = 150, product: float = 5) -> float:
    """With city = 1, the model is 350 + 8·area + 5·area. The plain slope is the left-out group's,
    and the product's slope is what the city adds to it."""
    return per_metre + product


@exercise(
    hints=[
        "Work out ŷ at an area of 40 twice: with city = 1, and with city = 0.",
        "Only the two terms with city in them differ.",
    ],
    mistakes={
        (
            "gap at an area of 0",
            "That is the gap at an area of 0. With an interaction, the gap changes with the area.",
        ): lambda b, per_metre, for_city, product, area: for_city,
        (
            "dummy's slope left out",
            "That is the product's part of the gap. The term with city alone differs too.",
        ): lambda b, per_metre, for_city, product, area: product * area,
        (
            "product without the area",
            "That counts the product's slope once. It applies to each square metre.",
        ): lambda b, per_metre, for_city, product, area: for_city + product,
        (
            "rent for gap",
            "That is the whole rent in the city. Take away the rent outside it.",
        ): lambda b, per_metre, for_city, product, area: (
            b + for_city + (per_metre + product) * area
        ),
    },
)
def city_gap(
    b: float = 200,
    per_metre: float = 8,
    for_city: float = 150,
    product: float = 5,
    area: float = 40,
) -> float:
    """The lines are not parallel, so the gap between them depends on where you measure it."""
    outside = b + per_metre * area
    in_the_city = b + per_metre * area + for_city + product * area
    return in_the_city - outside


@exercise(
    hints=[
        "First find how much is added to the log. `np.exp` turns that into a multiplier.",
        "The log rises by `m * units`. A multiplier of 1.25 is a change of 25 per cent.",
    ],
    cases=[[0.2, 3], [0.05, 1], [-0.3, 2], [0.0005, 400]],
    mistakes={
        (
            "step in the log read as a percentage",
            "That reads the step in the log as a percentage, which is close only for small steps. "
            "Turn it into a multiplier with `np.exp`.",
        ): lambda m, units: 100 * m * units,
        (
            "percentages added",
            "That adds up one unit's percentage for each unit. Percentages multiply: put the whole "
            "step in the log inside `np.exp`.",
        ): lambda m, units: 100 * np.expm1(m) * units,
        (
            "one unit only",
            "That is the change for one unit of x. Use `units` too.",
        ): lambda m, units: 100 * np.expm1(m),
        (
            "share for percentage",
            "That is the change as a share. Multiply by 100 for a percentage.",
        ): lambda m, units: np.expm1(m * units),
        (
            "multiplier for change",
            "That is the multiplier. Take away 1, and multiply by 100.",
        ): lambda m, units: np.exp(m * units),
        (
            "new value for change",
            "That is the new y as a percentage of the old. The change is 100 less.",
        ): lambda m, units: 100 * np.exp(m * units),
    },
)
def percent_change(m: float, units: float) -> float:
    """Steps in the log add up. `np.exp` turns their total into a multiplier, and the change is
    how far that is from 1."""
    multiplier = np.exp(m * units)
    return 100 * (multiplier - 1)


@exercise(
    hints=[
        "Sketch fare against miles for each firm.",
        "The fee to get in is the intercept. What is the price for each mile?",
    ],
    mistakes={
        (
            "groups ignored",
            "One line gives both firms the same fare for a ride of any length.",
        ): lambda: "one line",
        (
            "gap taken as constant",
            "Parallel lines keep the same gap at every distance. Does the gap between these "
            "firms stay the same on a longer ride?",
        ): lambda: "parallel lines",
    },
    also=[lambda: "a slope for each", lambda: "interaction"],
)
def taxi_model() -> str:
    """The price for each mile is the slope, and it depends on the firm. That is an interaction,
    so the model needs the column miles × firm."""
    return "separate slopes"


@exercise(
    hints=[
        "Make dummies from `building_type`. Which level should the gaps be measured from?",
        "Drop the `OneFam` column, add the area with `assign`, and read the slope of `Duplex`.",
    ],
    given=[*columns("ames", "area", "price"), load("ames").building_type.to_numpy(dtype=str)],
    mistakes={
        (
            "gap reversed",
            "That is the detached house less the duplex. The question asks for the reverse.",
        ): lambda area, price, kind: _gap(area, price, kind, "OneFam", "Duplex"),
        (
            "area left out",
            "That compares all duplexes with all detached houses. To compare houses of the same "
            "area, put the area in the model.",
        ): lambda area, price, kind: (
            price[kind == "Duplex"].mean() - price[kind == "OneFam"].mean()
        ),
        (
            "one dummy only",
            "That compares a duplex with all the other types together. Give every type a dummy, "
            "except the one to compare with.",
        ): lambda area, price, kind: ols(np.c_[kind == "Duplex", area], price).slopes[0],
        (
            "another level left out",
            "That is the gap from `TwoFmCon`. Gaps are measured from the left-out level.",
        ): lambda area, price, kind: _gap(area, price, kind, "Duplex", "TwoFmCon"),
    },
)
def duplex_gap() -> float:
    """With detached houses left out, each dummy's slope is a gap from a detached house. Duplex is
    the first column. (`.str.get_dummies()` is another way to make the lesson's dummies.)"""
    ames = load("ames")
    types = ames.building_type.str.get_dummies()
    X = types.drop(columns="OneFam").assign(area=ames.area)
    return ols(X, ames.price).slopes[0]


define_question(
    "bus_routes",
    "A column holds bus routes: 4, 7, 12 and 30. How should it go into a model with an intercept?",
    {
        "As it is, since it holds numbers.": "They look like amounts, but they are names. One "
        "slope would put route 30 six times as far from route 12 as route 7 is from route 4.",
        "Renumbered as 1, 2, 3 and 4.": "Tidier, but it still claims that the routes lie in "
        "order, at equal steps.",
        "As three dummies.": "Four levels need three columns. The left-out route is the one with "
        "0 in all three.",
        "As four dummies, one for each route.": "Nearly. But any one of the four can be worked "
        "out from the others, so they are collinear.",
    },
    right=2,
)
define_question(
    "another_level_left_out",
    "You refit the parallel lines with Gentoo left out, instead of Adelie. What changes?",
    {
        "The intercept and the dummies' slopes.": "They are now measured from the Gentoos. They "
        "describe the same three lines, so every prediction stays as it was.",
        "The predictions for Gentoos.": "It sounds as if the Gentoos were dropped. Only their "
        "column is: their line is now the one with every dummy at 0.",
        "The slope of bill length.": "With an interaction it would change. But parallel lines "
        "share one slope, whichever level is left out.",
    },
    right=0,
)
define_question(
    "plain_slope",
    "A plant's height is ŷ = 10 + 2·water + 6·shade − 3·water·shade, where shade is 0 or 1. "
    "Which plants are taller with more water?",
    {
        "All of them, since the slope of water is positive.": "With an interaction, the plain "
        "slope is only the left-out group's. In the shade it is 2 − 3.",
        "Only those that are not in the shade.": "Their slope is 2. In the shade it is 2 − 3, "
        "which is −1.",
        "None, since 2 − 3 is negative.": "That is the slope in the shade. Where shade is 0, the "
        "product vanishes.",
    },
    right=1,
)
