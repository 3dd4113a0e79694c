"""Lesson 07."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import columns, floats
from ..slips import held_out_score, several_inputs

_RANDOM = np.random.default_rng(3)
_PIZZAS = [np.column_stack(columns("pizza", "diameter", "toppings")), *columns("pizza", "price")]
_TABLES = [
    floats([[1, 0], [2, 1], [3, 1], [4, 3]], [2, 5, 4, 9]),
    _PIZZAS,
    [_RANDOM.normal(5, 2, (12, 3)), _RANDOM.normal(0, 4, 12)],
]


@exercise(
    hints=[
        "Each slope is the change in ŷ when its own input rises by 1.",
        "Calculate the effect of each change separately, and add the two.",
    ],
    slips=several_inputs.CHANGE_SLIPS,
    mistakes={
        (
            "changes combined first",
            "That multiplies the sum of the slopes by the sum of the changes. Each slope applies "
            "only to the change in its own input.",
        ): lambda m1, m2, b, rise, fall: (m1 + m2) * (rise - fall),
        (
            "effects multiplied",
            "That multiplies the two effects. In a linear model, they add up.",
        ): lambda m1, m2, b, rise, fall: m1 * rise * -m2 * fall,
        (
            "prediction for change",
            "That equals ŷ at x₁ = 2 and x₂ = 1. Those numbers are changes, so the intercept has "
            "no effect, and the fall in x₂ is subtracted.",
        ): lambda m1, m2, b, rise, fall: m1 * rise + m2 * fall + b,
    },
    quantities={
        "the effect of the rise in x₁": lambda m1, m2, b, rise, fall: m1 * rise,
        "the effect of the fall in x₂": lambda m1, m2, b, rise, fall: -m2 * fall,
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
    slips=several_inputs.PRICE_SLIPS,
    mistakes={
        (
            "unrounded model used",
            "That is what the unrounded model predicts. Use the rounded numbers in the question.",
        ): lambda b, per_inch, per_topping, diameter, toppings: (
            ols(*_PIZZAS).intercept + np.dot(ols(*_PIZZAS).slopes, [diameter, toppings])
        ),
        (
            "terms not added",
            "Those are the three terms of the model. Add them up, to get one price.",
        ): lambda b, per_inch, per_topping, diameter, toppings: (
            b,
            per_inch * diameter,
            per_topping * toppings,
        ),
        (
            "first guess used",
            "That is what the lesson's `guess` predicts. Use the model in the question.",
        ): lambda b, per_inch, per_topping, diameter, toppings: 2 + diameter + 0.5 * toppings,
        (
            "inputs left out",
            "That adds the model's three numbers. Multiply each slope by its input first.",
        ): lambda b, per_inch, per_topping, diameter, toppings: b + per_inch + per_topping,
        (
            "intercept times the diameter",
            "That multiplies the intercept by the diameter too. The intercept is added once.",
        ): lambda b, per_inch, per_topping, diameter, toppings: (
            (b + per_inch) * diameter + per_topping * toppings
        ),
        (
            "worked from left to right",
            "That is the same as working from left to right. Do both multiplications first, and "
            "then add.",
        ): lambda b, per_inch, per_topping, diameter, toppings: (
            ((b + per_inch) * diameter + per_topping) * toppings
        ),
        (
            "terms multiplied",
            "That multiplies the two inputs' terms together. In a linear model, they add up.",
        ): lambda b, per_inch, per_topping, diameter, toppings: (
            b + per_inch * diameter * per_topping * toppings
        ),
        (
            "inputs added first",
            "That multiplies the sum of the slopes by the sum of the inputs. Each slope multiplies "
            "only its own input.",
        ): lambda b, per_inch, per_topping, diameter, toppings: (
            b + (per_inch + per_topping) * (diameter + toppings)
        ),
    },
    quantities={
        "the charge for the toppings": lambda b, per_inch, per_topping, diameter, toppings: (
            per_topping * toppings
        ),
        "the price with no toppings": lambda b, per_inch, per_topping, diameter, toppings: (
            b + per_inch * diameter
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
        "That is `A = np.column_stack([np.ones(len(X)), X])`. Give `A.T @ A` and `A.T @ y` to "
        "`np.linalg.solve`.",
    ],
    cases=_TABLES,
    slips=several_inputs.COEFFICIENT_SLIPS,
    mistakes=several_inputs.COEFFICIENT_MISTAKES,
    wrong_steps=several_inputs.WRONG_SLOPES,
    quantities=several_inputs.OF_A_TABLE,
)
def normal_equations(X: Array, y: Array) -> Array:
    """The ones give the intercept a column of its own. `solve` then finds the coefficients that
    make every partial derivative zero at once."""
    A = np.column_stack([np.ones(len(X)), X])
    return np.linalg.solve(A.T @ A, A.T @ y)


@exercise(
    hints=[
        "To compare houses of the same area, put area in the model too.",
        'Fit `ols(ames[["area", "bathrooms"]], ames.price)`. Its `slopes` are in the order of '
        "the columns.",
    ],
    given=columns("ames", "area", "bathrooms", "price"),
    slips=several_inputs.BATHROOM_SLIPS,
    mistakes=several_inputs.BATHROOM_MISTAKES,
    quantities={
        "the fit to area and bathrooms": lambda area, baths, price: np.roll(
            several_inputs.solved(several_inputs.with_ones(np.c_[area, baths]), price), -1
        ),
        "the slope of bathrooms with no other input": lambda area, baths, price: (
            ols(baths, price).slope
        ),
        "the slope of area with no other input": lambda area, baths, price: ols(area, price).slope,
        "the slope of area, with bathrooms held still": lambda area, baths, price: ols(
            np.c_[area, baths], price
        ).slopes[0],
        "the model's R²": lambda area, baths, price: ols(np.c_[area, baths], price).r2,
        "the correlation of bathrooms with price": lambda area, baths, price: np.corrcoef(
            baths, price
        )[0, 1],
        "the mean price": lambda area, baths, price: price.mean(),
        "the mean number of bathrooms": lambda area, baths, price: baths.mean(),
    },
)
def bathroom_slope() -> float:
    """With area in the model, the slope of bathrooms compares houses of the same size."""
    # The lesson already has this line.
    ames = load("ames")

    # The line for this exercise.
    return ols(ames[["area", "bathrooms"]], ames.price).slopes[1]


@exercise(
    hints=[
        "Put the four names in a list, `four`. Then `train[four]` and `test[four]` are the inputs.",
        "Fit to `train[four]` and `train.price`. Predict for `test[four]`, and compare the "
        "predictions with `test.price`.",
        "If your model is `price_model`, give `test.price` and `price_model.predict(test[four])` "
        "to `root_mean_squared_error`.",
    ],
    given=columns("ames", *held_out_score.INPUTS, "price"),
    slips=held_out_score.RMSE_SLIPS,
    mistakes=held_out_score.RMSE_MISTAKES,
    quantities=held_out_score.ON_THE_TEST_ROWS,
)
def four_input_rmse() -> float:
    """The model learns from the training rows alone, and is scored on the test rows alone. Both
    tables must have the same columns, in the same order."""
    # The lesson and the exercise's cell already have these lines.
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import train_test_split

    train, test = train_test_split(load("ames"), test_size=0.25, random_state=0)

    # The lines for this exercise.
    from sklearn.metrics import root_mean_squared_error

    four = ["area", "year_built", "basement_area", "garage_cars"]
    price_model = LinearRegression().fit(train[four], train.price)
    return root_mean_squared_error(test.price, price_model.predict(test[four]))


define_question(
    "biggest_slope",
    "A model has slope 90 for area, in square feet, and 20,000 for the number of cars that fit in "
    "the garage. Which matters more?",
    {
        "The garage, by far.": "20,000 is far more than 90, but room for one more car is a big "
        "change and one square foot is a tiny one.",
        "You cannot tell from the slopes alone.": "A slope's size depends on its input's units. "
        "Multiply each by its input's standard deviation to compare them.",
        "Area, because its unit is smaller.": "Area may matter more, but small units are "
        "not evidence of that. They only make its slope small.",
    },
    right=1,
)
define_question(
    "high_vif",
    "Two inputs each have a VIF of 50. What should you distrust?",
    {
        "Their separate slopes.": "It is hard to separate the two in this data, so one slope can "
        "rise and the other fall with almost no change in the fit.",
        "Every prediction.": "The slopes are uncertain. But their errors cancel for "
        "any row in which the two inputs keep their usual relation.",
        "That either of them is related to y.": "VIF only compares the inputs with each other. It "
        "is computed without y.",
    },
    right=0,
)
