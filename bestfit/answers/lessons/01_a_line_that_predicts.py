"""Lesson 01."""

from functools import cache
from operator import add, mul, sub, truediv
from typing import Any

import numpy as np

from bestfit.checker.define import Changes, Method, Slips, define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import columns, floats, pairs
from ..quantities import (
    OF_POINTS,
    WRONG_RESIDUALS,
    applied_to,
    first_two,
    predictions_against_points,
    unchanged,
)
from ..slips.best_line import line_with
from ..slips.line_equation import EQUATION_SLIPS, EQUATION_SLIPS_IN_A_RESIDUAL, line_at


@cache
def _pizzas() -> list[Array]:
    return columns("pizza", "diameter", "price")


def _change(
    m: float,
    b: float,
    change_in_x: float,
    slope: Method = lambda m, b: m,
    apply: Method = mul,
    intercepts: int = 0,
) -> float:
    return apply(slope(m, b), change_in_x) + intercepts * b


@exercise(
    hints=[
        "The line has a slope and an intercept. Which of them says how ŷ changes when x changes?",
        "Each time that x increases by 1, ŷ changes by m. Here that happens four times.",
    ],
    slips=Slips(
        _change,
        {
            (
                "value for change",
                "The intercept, 5, is added. The question asks how much ŷ changes, and the "
                "intercept does not change.",
            ): {"intercepts": 1},
            (
                "intercept taken away",
                "b is subtracted. It is the same before and after, so it does not affect a change.",
            ): {"intercepts": -1},
            (
                "minus sign lost",
                "The sign is reversed. This slope is negative, so ŷ falls as x rises, and a "
                "change is the new value minus the old.",
            ): {"slope": lambda m, b: -m},
            (
                "sign lost and intercept added",
                "That is the same as reversing the slope's sign and adding b. The sign matters, "
                "and b does not affect a change.",
            ): {"slope": lambda m, b: -m, "intercepts": 1},
            (
                "intercept for slope",
                "The intercept is used as the slope. The slope is the number that multiplies x.",
            ): {"slope": lambda m, b: b},
            ("one step only", "That counts one step in x, and there are four."): {
                "apply": lambda m, steps: m
            },
            (
                "one step too few",
                "That counts one step too few, as when x goes from 1 to 4. Here x goes up by 4.",
            ): {"apply": lambda m, steps: m * (steps - 1)},
            (
                "added instead of multiplied",
                "The change in x is added to the slope. Each step in x changes ŷ by the slope "
                "again, so multiply.",
            ): {"apply": add},
            (
                "divided instead of multiplied",
                "The slope is divided by the change in x. It is already the change for one step, "
                "and there are four steps.",
            ): {"apply": truediv},
            (
                "divided by the slope",
                "The change in x is divided by the slope. Each step in x changes ŷ by the slope, "
                "so multiply.",
            ): {"apply": lambda m, steps: steps / m},
        },
    ),
    mistakes={
        (
            "change in x given",
            "That is the change in x. The slope turns it into a change in ŷ.",
        ): lambda m, b, change_in_x: change_in_x,
        (
            "slope and intercept swapped",
            "That multiplies by the intercept, and adds the slope. The slope is the number that "
            "multiplies x, and a change needs nothing added.",
        ): lambda m, b, change_in_x: b * change_in_x + m,
        (
            "intercept given",
            "That is the intercept, the value of ŷ at x = 0. Changes come from the slope.",
        ): lambda m, b, change_in_x: b,
    },
)
def change_in_y(m: float = -3, b: float = 5, change_in_x: float = 4) -> float:
    """The slope is the change in ŷ for each step of 1 in x. The intercept is in both the old ŷ
    and the new one, so it cancels when you subtract one from the other."""
    return m * change_in_x


def _residual(
    diameter: float,
    price: float,
    m: float,
    b: float,
    point: Method = lambda x, y: (x, y),
    equation: Method = line_at,
    compare: Method = sub,
    finish: Method = unchanged,
) -> float:
    x, y = point(diameter, price)
    return finish(compare(y, equation(x, m, b)))


@exercise(
    hints=[
        "Find what the line predicts for that size of pizza, and compare it with the real price.",
        "The line predicts 1.2 × 14 − 1. A residual is the real price minus the prediction.",
    ],
    slips=Slips(
        _residual,
        {
            **EQUATION_SLIPS_IN_A_RESIDUAL,
            (
                "residual the wrong way round",
                "That is the same as ŷ − y. A residual is y − ŷ, so it is positive for a point "
                "above the line.",
            ): {"compare": lambda y, y_hat: y_hat - y},
            (
                "prediction for residual",
                "That is only the prediction. The residual is how far the real price is from it.",
            ): {"compare": lambda y, y_hat: y_hat},
            (
                "added for subtracted",
                "The price and the prediction are added. A residual is their difference.",
            ): {"compare": add},
            (
                "ratio for residual",
                "The price is divided by the prediction. A residual is their difference, in "
                "dollars.",
            ): {"compare": truediv},
            (
                "residual squared",
                "The difference is squared. A residual is the difference itself, with its sign.",
            ): {"finish": np.square},
            (
                "diameter and price swapped",
                "The diameter and the price are swapped. The diameter is x, which goes into the "
                "line, and the price is y.",
            ): {"point": lambda x, y: (y, x)},
            (
                "predicted from the price",
                "The price is put into the line as x. The line predicts from the diameter.",
            ): {"point": lambda x, y: (y, y)},
            (
                "compared with the diameter",
                "The prediction is compared with the diameter. It is a price, so compare it with "
                "the real price.",
            ): {"point": lambda x, y: (x, x)},
        },
    ),
    mistakes={
        (
            "best line used",
            "That is the residual from the lesson's best line. Use the line in the question.",
        ): lambda diameter, price, m, b: price - line_at(diameter, *line_with(*_pizzas())),
        (
            "lesson's line used",
            "That is the residual from the lesson's line, ŷ = x + 2. Use the line in the question.",
        ): lambda diameter, price, m, b: price - (diameter + 2),
        (
            "line not used",
            "That is the price minus the diameter. Put the diameter into the line first, to get "
            "a predicted price.",
        ): lambda diameter, price, m, b: price - diameter,
    },
    quantities={
        "the prediction ŷ": lambda diameter, price, m, b: m * diameter + b,
        "m·x": lambda diameter, price, m, b: m * diameter,
    },
    wrong_steps=WRONG_RESIDUALS,
)
def pizza_residual(
    diameter: float = 14, price: float = 17.5, m: float = 1.2, b: float = -1
) -> float:
    """The line predicts 15.80, and the real price is 17.50. The point is above the line, so its
    residual is positive."""
    y_hat = m * diameter + b
    return price - y_hat


def _predictions(
    x: Array,
    m: float,
    b: float,
    inputs: Method = unchanged,
    equation: Method = line_at,
    finish: Method = unchanged,
) -> Any:
    return finish(equation(inputs(x), m, b))


@exercise(
    hints=[
        "The equation of the line is ŷ = m·x + b. Write its right side in Python.",
        "NumPy multiplies a whole array at once, so you need one `*`, one `+` and no loop.",
    ],
    cases=[
        [*floats([2]), 3.0, 1.0],
        [*floats([0, 1, 4]), -2.0, 5.0],
        [*columns("pizza", "diameter"), 0.65, -7.3],
    ],
    slips=Slips(
        _predictions,
        {
            **EQUATION_SLIPS,
            (
                "slope's sign reversed",
                "m·x is subtracted. A line adds it, and a line that falls has a negative m.",
            ): {"equation": lambda x, m, b: b - m * x},
            (
                "predictions added up",
                "The rows are added up into one number. Each x has its own prediction, so return "
                "them all.",
            ): {"finish": np.sum},
            (
                "predictions averaged",
                "The rows are averaged into one number. Each x has its own prediction, so return "
                "them all.",
            ): {"finish": np.mean},
            (
                "positions for values",
                "The positions 0, 1, 2 and so on are used in place of the values in x.",
            ): {"inputs": lambda x: np.arange(len(x))},
        },
    ),
    quantities={"m·x": lambda x, m, b: m * x, "the predictions ŷ": line_at},
    plot=lambda result, x, m, b: (x, m * x + b, x, result),
)
def predict(x: Array, m: float, b: float) -> Array:
    """This is the equation of the line. With an array for x, NumPy applies it to every value."""
    return m * x + b


def _fitted_prediction(
    x: Array,
    y: Array,
    new_x: float = 3500,
    data: Method = first_two,
    at: Method = lambda x, y, new_x: new_x,
    equation: Method = line_at,
    **steps: Any,
) -> Any:
    return equation(at(x, y, new_x), *line_with(*data(x, y), **steps))


_FITTING_SLIPS: Changes = {
    **EQUATION_SLIPS,
    (
        "x and y swapped",
        "x and y are swapped, so the model predicts the input from the output. In scikit-learn, "
        "`fit` takes the inputs first, then the outputs.",
    ): {"data": lambda x, y: (y, x)},
    (
        "fitted with no intercept",
        "The line is made to pass through the origin, (0, 0), as with `fit_intercept=False`. "
        "The best line can have any intercept.",
    ): {"top": np.dot, "bottom": lambda x, y: x @ x, "intercept": lambda x, y, m: 0},
}
_OF_THE_FIT: dict[str, Method] = {
    "the fitted line": line_with,
    "the predictions for the rows that were fitted": lambda x, y: ols(x, y).fitted,
}


@exercise(
    hints=[
        "Make a `LinearRegression()`, call `fit`, then call `predict`.",
        "Both need a table: `x.reshape(-1, 1)` for `fit`, and `[[new_x]]` for `predict`.",
    ],
    cases=[[*pair, new_x] for pair, new_x in zip(pairs(), [7.0, -2.5, 11.3, 23.7], strict=True)],
    slips=Slips(
        _fitted_prediction,
        {
            **_FITTING_SLIPS,
            (
                "predicted for the old x",
                "The predictions are for the old x. Predict for `new_x`.",
            ): {"at": lambda x, y, new_x: x},
            (
                "predicted from y",
                "The values of y are put into the model as inputs. Predict for `new_x`.",
            ): {"at": lambda x, y, new_x: y},
            (
                "predicted for the first x",
                "The prediction is for the first value in x. Predict for `new_x`.",
            ): {"at": lambda x, y, new_x: x[0]},
            (
                "predicted for the lesson's pizza",
                "The prediction is always for x = 12, as in the lesson. Predict for `new_x`.",
            ): {"at": lambda x, y, new_x: 12},
            (
                "pizza model reused",
                "The line is the one for the lesson's pizzas. The prediction has to come from a "
                "model of the `x` and `y` that your function is given.",
            ): {"data": lambda x, y: _pizzas()},
        },
    ),
    mistakes={
        (
            "mean for prediction",
            "That is the mean of y, whatever `new_x` is. The line's prediction changes with x.",
        ): lambda x, y, new_x: y.mean(),
        (
            "score for prediction",
            "That is R², the model's score, which says how well it fits. `predict` gives a "
            "prediction.",
        ): lambda x, y, new_x: np.corrcoef(x, y)[0, 1] ** 2,
    },
    quantities={
        **applied_to(first_two, {**OF_POINTS, **_OF_THE_FIT}),
        "the slope times `new_x`": lambda x, y, new_x: ols(x, y).slope * new_x,
    },
    plot=predictions_against_points,
)
def fit_and_predict(x: Array, y: Array, new_x: float) -> float:
    """scikit-learn takes inputs as a table, so x becomes one column and new_x becomes a table
    with one row. `predict` gives one prediction for each row, and we take the first."""
    from sklearn.linear_model import LinearRegression

    model = LinearRegression().fit(x.reshape(-1, 1), y)
    return model.predict([[new_x]])[0]


@exercise(
    hints=[
        "Area is the input and price is the output. The steps are the same as for pizza.",
        "Fit on `houses.area.to_numpy().reshape(-1, 1)`, then predict for `[[3500]]`.",
    ],
    given=columns("houses", "area", "price"),
    slips=Slips(
        _fitted_prediction,
        {
            **_FITTING_SLIPS,
            (
                "pizza model reused",
                "The line is the one for the lesson's pizzas. The prediction has to come from a "
                "model of the houses.",
            ): {"data": lambda x, y: _pizzas()},
            (
                "predicted for the old x",
                "The predictions are for the houses in the table. Predict for the area in the "
                "question.",
            ): {"at": lambda x, y, new_x: x},
            (
                "predicted for the lesson's pizza",
                "The prediction is for x = 12, as in the lesson. Predict for the area in the "
                "question.",
            ): {"new_x": 12},
            (
                "area cut at its comma",
                "The prediction is for an area of 3.5. In 3,500 the comma separates the "
                "thousands, and the area is in square feet: `3500`.",
            ): {"new_x": 3.5},
        },
    ),
    mistakes={
        (
            "price in proportion to area",
            "That equals the area times the total price, divided by the total area. The best line "
            "has an intercept, so price is not in proportion to area.",
        ): lambda x, y: y.mean() / x.mean() * 3500,
        (
            "mean ratio for slope",
            "That multiplies the area by the mean of price divided by area. The best line has an "
            "intercept, so price is not in proportion to area.",
        ): lambda x, y: np.mean(y / x) * 3500,
        (
            "mean for prediction",
            "That is the mean price, which does not use the area. The question asks what "
            "the best line predicts for this area.",
        ): lambda x, y: y.mean(),
        (
            "two neighbours only",
            "That uses the line between the next smaller house and the next larger one. The best "
            "line is fitted to all five.",
        ): lambda x, y: np.interp(3500, x, y),
        (
            "halfway between neighbours",
            "That is the mean price of the next smaller house and the next larger one. The best "
            "line is fitted to all five.",
        ): lambda x, y: (y[x < 3500][-1] + y[x > 3500][0]) / 2,
        (
            "nearest house",
            "That is the real price of the house that is nearest in area. The question asks what "
            "the best line predicts.",
        ): lambda x, y: y[abs(x - 3500).argmin()],
        (
            "end points only",
            "That uses the line through only the first and last houses. The best line is fitted "
            "to all five.",
        ): lambda x, y: np.interp(3500, x[[0, -1]], y[[0, -1]]),
    },
    quantities={
        **OF_POINTS,
        **_OF_THE_FIT,
        "the slope times the area": lambda x, y: ols(x, y).slope * 3500,
    },
)
def house_price() -> float:
    """Fit a model with area as the input and price as the output. Then predict for one row. 3,500
    is inside the range of the areas in the data, so this is not an extrapolation."""
    # The lesson has already done this:
    from sklearn.linear_model import LinearRegression

    houses = load("houses")

    # This exercise:
    model = LinearRegression().fit(houses.area.to_numpy().reshape(-1, 1), houses.price)
    return model.predict([[3500]])[0]


define_question(
    "touching_points",
    "A best line passes through none of the points. What does that tell you?",
    {
        "The fit has gone wrong.": "At school, lines are drawn through points. But a best line "
        "has to be near all of the points together, so it may touch none.",
        "Nothing is wrong: that is usual.": "The line keeps the residuals small as a group. It "
        "does not need to touch a point to do that.",
        "There must be another best line that does touch some.": "Several lines can look almost "
        "equally good. But exactly one has the lowest score.",
    },
    right=1,
)
define_question(
    "meaning_of_intercept",
    "A line fitted to adults predicts weight (kg) from height (cm), with intercept −100. "
    "What does the −100 mean?",
    {
        "The model is broken, as a weight can never be negative.": (
            "A negative weight is impossible. But no adult is near 0 cm, and the line may predict "
            "well for the heights that it was fitted to."
        ),
        "Taller people weigh less.": "A minus sign suggests a fall, but the direction of the line "
        "comes from the slope.",
        "Nothing about real people: it sets the line's height.": "It is the prediction at x = 0, "
        "far outside the data. It is needed to put the line at the right height for real adults.",
    },
    right=2,
)
