"""Lesson 07b."""

import numpy as np

from bestfit.checker.define import define_question, exercise, own_words
from helpers.datasets import load
from helpers.maths.least_squares import ols

from ..cases import columns, text_column
from ..slips import groups, interaction_formula

_LENGTH, _MASS = columns("penguins", "flipper_length", "mass")
_IS_MEASURED = ~np.isnan(_MASS)


@exercise(
    hints=[
        "Put city = 1 into the equation.",
        "Two of the terms now have area in them. Add their slopes.",
    ],
    slips=groups.CITY_SLOPE_SLIPS,
    mistakes={
        (
            "rent for slope",
            "That is the whole rent for one square metre in the city. One more square metre "
            "changes only the terms with area in them.",
        ): lambda per_metre, for_city, product: (
            groups.RENT_INTERCEPT + per_metre + for_city + product
        ),
        (
            "dummy's slope for the area's",
            "That is the slope of `city`. It raises the city's whole line, whatever the area. One "
            "more square metre changes the terms with area in them.",
        ): lambda per_metre, for_city, product: for_city,
        (
            "dummy's slope for the product's",
            "That adds the 150, which a home in the city gets once, whatever its area. The term "
            "that makes the city's line steeper is the product.",
        ): lambda per_metre, for_city, product: per_metre + for_city,
        (
            "terms with city added",
            "That adds the slopes of the terms with city in them. One more square metre changes "
            "the terms with area in them.",
        ): lambda per_metre, for_city, product: for_city + product,
        (
            "intercept for slope",
            "That is the intercept of the city's line. What one more square metre adds is its "
            "slope.",
        ): lambda per_metre, for_city, product: groups.RENT_INTERCEPT + for_city,
        (
            "slopes multiplied",
            "That multiplies the two slopes. The product is of the inputs, area and city. The "
            "terms of the model are still added.",
        ): lambda per_metre, for_city, product: per_metre * product,
    },
)
def city_slope(per_metre: float = 8, for_city: float = 150, product: float = 5) -> float:
    """With city = 1, the model is 350 + 8·area + 5·area. The plain slope is the left-out group's,
    and the product's slope is what the city adds to it."""
    return per_metre + product


@exercise(
    hints=[
        "Calculate ŷ at an area of 40 twice: with city = 1, and with city = 0.",
        "Only the two terms with city in them differ.",
    ],
    slips=groups.CITY_GAP_SLIPS,
    mistakes={
        (
            "rent outside for gap",
            "That is the rent outside the city. Subtract it from the rent in the city.",
        ): lambda b, per_metre, for_city, product, area: b + per_metre * area,
        (
            "city's slope times the area",
            "That is the city's whole slope times the area. The term 8·area is in both rents, so "
            "it cancels, and the term 150·city is part of the difference.",
        ): lambda b, per_metre, for_city, product, area: (per_metre + product) * area,
        (
            "ratio for gap",
            "That divides one rent by the other. The question asks for their difference.",
        ): lambda b, per_metre, for_city, product, area: (
            1 + (for_city + product * area) / (b + per_metre * area)
        ),
    },
    quantities={
        "the rent outside the city": lambda b, per_metre, for_city, product, area: (
            b + per_metre * area
        ),
        "the rent in the city": lambda b, per_metre, for_city, product, area: (
            b + for_city + (per_metre + product) * area
        ),
        "the term 8·area": lambda b, per_metre, for_city, product, area: per_metre * area,
        "the product's term in the city": lambda b, per_metre, for_city, product, area: (
            product * area
        ),
        "the slope in the city": lambda b, per_metre, for_city, product, area: per_metre + product,
    },
)
def city_gap(
    b: float = 200,
    per_metre: float = 8,
    for_city: float = 150,
    product: float = 5,
    area: float = 40,
) -> float:
    """The lines are not parallel, so the difference between them depends on the area."""
    outside = b + per_metre * area
    in_the_city = b + per_metre * area + for_city + product * area
    return in_the_city - outside


@exercise(
    hints=[
        "First find how much is added to the log. `np.exp` turns that into a multiplier.",
        "The log rises by `m * units`. A multiplier of 1.25 is a change of 25 per cent.",
    ],
    cases=[[0.2, 3], [0.05, 1], [-0.3, 2], [0.0005, 400]],
    slips=groups.PERCENT_SLIPS,
    mistakes={
        (
            "multiplier for change",
            "That is the multiplier. Subtract 1, and multiply by 100.",
        ): lambda m, units: np.exp(m * units),
        (
            "step in the log for change",
            "That is the step in log(y). `np.exp` turns it into a multiplier for y, which then has "
            "to be written as a percentage change.",
        ): lambda m, units: m * units,
    },
    wrong_steps=groups.WRONG_MULTIPLIERS,
    quantities={
        "the step in the log": lambda m, units: m * units,
        "the multiplier": lambda m, units: np.exp(m * units),
        "the multiplier for one unit": lambda m, units: np.exp(m),
        "the change as a share": lambda m, units: np.expm1(m * units),
        "the change for one unit, as a share": lambda m, units: np.expm1(m),
        "the new y as a percentage of the old": lambda m, units: 100 * np.exp(m * units),
    },
)
def percent_change(m: float, units: float) -> float:
    """Steps in the log add up. `np.exp` turns their total into a multiplier, and the change is
    how far that is from 1."""
    multiplier = np.exp(m * units)
    return 100 * (multiplier - 1)


@exercise(
    hints=[
        "The formula needs the flipper's length, the species as a category, and their interaction.",
        'Print `smf.ols("mass ~ flipper_length * C(species)", penguins).fit().params`. Which two '
        "coefficients multiply a Gentoo's flipper length?",
    ],
    given=[column[_IS_MEASURED] for column in (_LENGTH, _MASS, text_column("penguins", "species"))],
    slips=interaction_formula.SLOPE_SLIPS,
    mistakes=interaction_formula.SLOPE_MISTAKES,
    quantities=interaction_formula.OF_THE_SPECIES,
)
def gentoo_slope() -> float:
    """Adelie is the left-out level, so the plain slope is the Adelies'. The Gentoos' interaction
    term says how much steeper their line is."""
    # The lesson already has these lines.
    import statsmodels.formula.api as smf

    penguins = load("penguins").dropna(subset="bill_length")

    # The lines for this exercise.
    params = smf.ols("mass ~ flipper_length * C(species)", penguins).fit().params
    return params["flipper_length"] + params["flipper_length:C(species)[T.Gentoo]"]


@exercise(
    hints=[
        "On paper, draw a line for each company, with miles as x and the price as y.",
        "The amount to start a ride is the intercept. Is the price for each mile an intercept or "
        "a slope?",
    ],
    mistakes={
        (
            "groups ignored",
            "One line gives both companies the same price for a ride of any length.",
        ): lambda: "one line",
        (
            "gap taken as constant",
            "Parallel lines keep the same difference in price. Does the difference between these "
            "companies stay the same on a longer ride?",
        ): lambda: "parallel lines",
    },
    also=[lambda: "a slope for each", lambda: "interaction"],
)
def taxi_model() -> str:
    """The price for each mile is the slope, and it depends on the company. That is an interaction,
    so the model needs the column miles × company."""
    return "separate slopes"


@exercise(
    hints=[
        "Make dummies from `building_type`. Which level should the others be compared with?",
        "Remove the `OneFam` column, add the area with `assign`, and read the slope of `Duplex`.",
    ],
    given=[*columns("ames", "area", "price"), text_column("ames", "building_type")],
    slips=groups.DUPLEX_SLIPS,
    mistakes=groups.DUPLEX_MISTAKES,
    quantities=groups.OF_BUILDING_TYPES,
)
def duplex_gap() -> float:
    """With detached houses left out, each dummy's slope is a difference from a detached house.
    Duplex is the first column."""
    # The lesson already has these lines.
    import pandas as pd

    ames = load("ames")

    # The lines for this exercise.
    types = pd.get_dummies(ames.building_type, dtype=int)
    X = types.drop(columns="OneFam").assign(area=ames.area)
    return ols(X, ames.price).slopes[0]


own_words(
    "why_the_slope_changed",
    model_answer="""Both models can be right, because they answer different questions. The first
    compares all houses, and those with more bedrooms are usually bigger, so their prices are
    higher. The second compares houses of the same area, and among those, the ones with more
    bedrooms have lower prices. Neither slope says what would happen to the price if she added a
    bedroom, because the houses differ in other ways too.""",
    points=[
        "Did you say that the two slopes answer different questions?",
        "Did you say that the second slope compares houses of the same area?",
        "Did you say that houses with more bedrooms are usually bigger?",
        "Did you avoid saying that an extra bedroom causes a lower price?",
    ],
    hints=[
        "Which houses does each slope compare with each other?",
        "What else is usually different about a house with more bedrooms? Which model holds that "
        "still?",
    ],
)
define_question(
    "bus_routes",
    "A column holds bus routes: 4, 7, 12 and 30. How should it go into a model with an intercept?",
    {
        "As it is, since it holds numbers.": "They look like amounts, but they are names. One "
        "slope would put route 30 six times as far from route 12 as route 7 is from route 4.",
        "Renumbered as 1, 2, 3 and 4.": "That looks simpler, but it still says that the routes "
        "have an order, with equal steps between them.",
        "As three dummies.": "Four levels need three columns. The left-out route is the one with "
        "0 in all three.",
        "As four dummies, one for each route.": "That is one more than you need. Any one of the "
        "four can be calculated from the others, so they are collinear.",
    },
    right=2,
)
define_question(
    "another_level_left_out",
    "You refit the parallel lines with Gentoo left out, instead of Adelie. What changes?",
    {
        "The intercept and the dummies' slopes.": "They are now measured from the Gentoos. They "
        "describe the same three lines, so every prediction stays as it was.",
        "The predictions for Gentoos.": "The Gentoos' rows are not removed. Only their column is "
        "removed, and their line is now the one with every dummy at 0.",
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
        "product is 0 too.",
    },
    right=1,
)
