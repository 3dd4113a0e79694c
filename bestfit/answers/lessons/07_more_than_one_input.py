"""Lesson 07."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import columns, floats

_RANDOM = np.random.default_rng(3)
_PIZZAS = [np.column_stack(columns("pizza", "diameter", "toppings")), *columns("pizza", "price")]
_TABLES = [
    floats([[1, 0], [2, 1], [3, 1], [4, 3]], [2, 5, 4, 9]),
    _PIZZAS,
    [_RANDOM.normal(5, 2, (12, 3)), _RANDOM.normal(0, 4, 12)],
]
_ONE_AT_A_TIME = (
    "inputs fitted one at a time",
    "That is what the one-input formula gives for each input alone. Inputs that move together "
    "then claim the same effect twice: fit them together.",
)


@exercise(
    hints=[
        "Each slope is the change in ŷ for one step in its own input.",
        "Work out the effect of each change separately, and add the two.",
    ],
    mistakes={
        (
            "fall counted as a rise",
            "That adds both effects. x₂ falls, so its effect is subtracted.",
        ): lambda m1, m2, b, rise, fall: m1 * rise + m2 * fall,
        (
            "intercept added to a change",
            "That includes the intercept. It is in both the old ŷ and the new one, so it is no "
            "part of the change.",
        ): lambda m1, m2, b, rise, fall: m1 * rise - m2 * fall + b,
        (
            "second input left out",
            "That is the effect of x₁ alone. x₂ changes too.",
        ): lambda m1, m2, b, rise, fall: m1 * rise,
        (
            "first input left out",
            "That is the effect of x₂ alone. x₁ changes too.",
        ): lambda m1, m2, b, rise, fall: -m2 * fall,
        (
            "slopes swapped",
            "That gives each input the other's slope.",
        ): lambda m1, m2, b, rise, fall: m2 * rise - m1 * fall,
        (
            "slopes left out",
            "That combines the changes in the inputs. Multiply each by its slope first.",
        ): lambda m1, m2, b, rise, fall: rise - fall,
    },
)
def two_changes(
    m1: float = 3, m2: float = 4, b: float = 25, rise: float = 2, fall: float = 1
) -> float:
    """In a linear model, the effects of the inputs add up."""
    first_effect = m1 * rise
    second_effect = m2 * fall
    return first_effect - second_effect


@exercise(
    hints=["Multiply each input by its own slope.", "Then add both products to the intercept."],
    mistakes={
        (
            "intercept left out",
            "That is the price without the intercept.",
        ): lambda b, per_inch, per_topping, diameter, toppings: (
            per_inch * diameter + per_topping * toppings
        ),
        (
            "toppings left out",
            "That is the price without the toppings.",
        ): lambda b, per_inch, per_topping, diameter, toppings: b + per_inch * diameter,
        (
            "slopes swapped",
            "That gives each input the other's slope.",
        ): lambda b, per_inch, per_topping, diameter, toppings: (
            b + per_topping * diameter + per_inch * toppings
        ),
        (
            "one topping only",
            "That charges for one topping. Multiply its slope by the number of toppings.",
        ): lambda b, per_inch, per_topping, diameter, toppings: (
            b + per_inch * diameter + per_topping
        ),
        (
            "unrounded model used",
            "That is what the unrounded model charges. Use the rounded numbers in the question.",
        ): lambda b, per_inch, per_topping, diameter, toppings: (
            ols(*_PIZZAS).intercept + np.dot(ols(*_PIZZAS).slopes, [diameter, toppings])
        ),
    },
)
def loaded_pizza(
    b: float = 1.2,
    per_inch: float = 1.0,
    per_topping: float = 0.4,
    diameter: float = 12,
    toppings: float = 3,
) -> float:
    """Start from the intercept, then add 12 inches at 1.0 each and 3 toppings at 0.4 each."""
    for_size = per_inch * diameter
    for_toppings = per_topping * toppings
    return b + for_size + for_toppings


@exercise(
    hints=[
        "Build the design matrix: a column of ones, then the columns of X.",
        "With `A = np.column_stack([np.ones(len(X)), X])`, solve `A.T @ A` against `A.T @ y`.",
    ],
    cases=_TABLES,
    mistakes={
        (
            "no column of ones",
            "There is no column of ones, so there is no intercept.",
        ): lambda X, y: np.linalg.lstsq(X, y)[0],
        (
            "intercept put last",
            "The intercept has come last. Put the column of ones first.",
        ): lambda X, y: [*ols(X, y).slopes, ols(X, y).intercept],
        _ONE_AT_A_TIME: (
            lambda X, y: [
                y.mean() - sum(ols(x, y).slope * x.mean() for x in X.T),
                *(ols(x, y).slope for x in X.T),
            ]
        ),
    },
)
def normal_equations(X: Array, y: Array) -> Array:
    """The ones give the intercept a column of its own. `solve` then finds the coefficients that
    make every partial derivative zero at once."""
    A = np.column_stack([np.ones(len(X)), X])
    return np.linalg.solve(A.T @ A, A.T @ y)


@exercise(
    hints=[
        "Holding area still means that area is in the model too.",
        'Fit `ols(ames[["area", "bathrooms"]], ames.price)` and look at `.slopes`.',
    ],
    given=columns("ames", "area", "bathrooms", "price"),
    mistakes={
        _ONE_AT_A_TIME: lambda area, baths, price: ols(baths, price).slope,
        (
            "another input's slope",
            "That is the slope of area. The slopes come in the order of the columns.",
        ): lambda area, baths, price: ols(np.column_stack([area, baths]), price).slopes[0],
    },
)
def bathroom_slope() -> float:
    """With area in the model, the slope of bathrooms compares houses of the same size."""
    ames = load("ames")
    return ols(ames[["area", "bathrooms"]], ames.price).slopes[1]


define_question(
    "biggest_slope",
    "A model has slope 90 for area (sq ft) and 20,000 for garage spaces. Which matters more?",
    {
        "Garage spaces, by far.": "20,000 dwarfs 90, but one garage space is a big change and "
        "one square foot is a tiny one.",
        "You cannot tell from the slopes alone.": "A slope's size depends on its input's units. "
        "Multiply each by its input's standard deviation to compare them.",
        "Area, because it is measured more finely.": "Area may well matter more, but fine units "
        "are no evidence of that. They only make its slope small.",
    },
    right=1,
)
define_question(
    "high_vif",
    "Two inputs each have a VIF of 50. What should you distrust?",
    {
        "Their separate slopes.": "The data can hardly tell the two apart, so one slope can be "
        "traded for the other at almost no cost.",
        "Every prediction.": "Shaky slopes sound fatal. But their errors offset each other for "
        "any row in which the two inputs keep their usual relation.",
        "That either of them is related to y.": "VIF sounds like a verdict on the inputs, but it "
        "is computed without looking at y.",
    },
    right=0,
)
