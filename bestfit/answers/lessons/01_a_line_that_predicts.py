"""Lesson 01."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import columns, floats, pairs
from ..quantities import OF_POINTS, applied_to, first_two, predictions_against_points


def _pizza_price(diameter: float) -> float:
    return ols(*columns("pizza", "diameter", "price")).predict(diameter)


@exercise(
    hints=[
        "Which of the two numbers says what happens when x changes?",
        "Each step of 1 in x changes ŷ by m. Here there are four such steps.",
    ],
    mistakes={
        (
            "value for change",
            "That is the value of ŷ at x = 4. The question asks for the change, in which b "
            "plays no part.",
        ): lambda m, b, change_in_x: m * change_in_x + b,
        (
            "one step only",
            "That is the change for one step in x, and x takes four.",
        ): lambda m, b, change_in_x: m,
        (
            "minus sign lost",
            "The size is right, but this slope is negative: ŷ falls as x rises.",
        ): lambda m, b, change_in_x: -m * change_in_x,
        (
            "added instead of multiplied",
            "That is the slope plus the change in x. Each step in x changes ŷ by the slope again.",
        ): lambda m, b, change_in_x: m + change_in_x,
        (
            "sign lost and intercept added",
            "That drops the slope's minus sign and adds b. The sign matters, and b plays no "
            "part in a change.",
        ): lambda m, b, change_in_x: -m * change_in_x + b,
        (
            "change in x given",
            "That is the change in x. The slope turns it into a change in ŷ.",
        ): lambda m, b, change_in_x: change_in_x,
    },
)
def change_in_y(m: float = -3, b: float = 5, change_in_x: float = 4) -> float:
    """The slope is the change in ŷ for each step of 1 in x. The intercept is in both the old ŷ
    and the new one, so it drops out of the change."""
    return m * change_in_x


@exercise(
    hints=[
        "Find what the line predicts for that size of pizza, and compare it with the real price.",
        "The line predicts 1.2·14 − 1. A residual is the real price minus that.",
    ],
    mistakes={
        (
            "residual the wrong way round",
            "That is ŷ − y. A residual is y − ŷ, so it is positive for a point above the line.",
        ): lambda diameter, price, m, b: m * diameter + b - price,
        (
            "prediction for residual",
            "That is the prediction. The residual is how far the real price is from it.",
        ): lambda diameter, price, m, b: m * diameter + b,
        (
            "no brackets round the prediction",
            "That is y − m·x + b. The whole prediction is taken away, so it needs brackets, and "
            "b keeps its own sign inside them.",
        ): lambda diameter, price, m, b: price - m * diameter + b,
        (
            "intercept left out",
            "That is the residual from m·x alone. The prediction includes the intercept.",
        ): lambda diameter, price, m, b: price - m * diameter,
        (
            "residual squared",
            "That is the square of the residual. The residual itself is a plain difference.",
        ): lambda diameter, price, m, b: (price - m * diameter - b) ** 2,
    },
)
def pizza_residual(
    diameter: float = 14, price: float = 17.5, m: float = 1.2, b: float = -1
) -> float:
    """The line predicts 15.80 and the pizza costs 17.50. The point is above the line, so its
    residual is positive."""
    y_hat = m * diameter + b
    return price - y_hat


@exercise(
    hints=[
        "Write the equation of the line in Python.",
        "NumPy multiplies a whole array at once, so you need one `*`, one `+` and no loop.",
    ],
    cases=[
        [*floats([2]), 3.0, 1.0],
        [*floats([0, 1, 4]), -2.0, 5.0],
        [*columns("pizza", "diameter"), 0.65, -7.3],
    ],
    mistakes={
        ("m and b swapped", "m and b are swapped. The slope m multiplies x."): lambda x, m, b: (
            b * x + m
        ),
        (
            "intercept left out",
            "The intercept is missing, so every line goes through the origin.",
        ): lambda x, m, b: m * x,
        (
            "added before multiplying",
            "b is added before multiplying. Multiply first, then add.",
        ): lambda x, m, b: m * (x + b),
    },
    plot=lambda result, x, m, b: (x, m * x + b, x, result),
)
def predict(x: Array, m: float, b: float) -> Array:
    """This is the equation of the line. With an array for x, NumPy applies it to every value."""
    return m * x + b


@exercise(
    hints=[
        "Make a `LinearRegression()`, call `fit`, then call `predict`.",
        "Both want a table: `x.reshape(-1, 1)` for `fit`, and `[[new_x]]` for `predict`.",
    ],
    cases=[[*pair, new_x] for pair, new_x in zip(pairs(), [7.0, -2.5, 11.3, 23.7], strict=True)],
    mistakes={
        (
            "x and y swapped",
            "x and y are swapped. `fit` takes the inputs first, then the outputs.",
        ): lambda x, y, new_x: ols(y, x).predict(new_x),
        (
            "predicted for the old x",
            "Those are predictions for the old x. Predict for `new_x`.",
        ): lambda x, y, new_x: ols(x, y).predict(x),
        (
            "pizza model reused",
            "That is the pizza model from the lesson. Fit a new one to the `x` and `y` that "
            "your function is given.",
        ): lambda x, y, new_x: _pizza_price(new_x),
    },
    quantities=applied_to(first_two, OF_POINTS),
    plot=predictions_against_points,
)
def fit_and_predict(x: Array, y: Array, new_x: float) -> float:
    """scikit-learn takes inputs as a table, so x becomes one column and new_x becomes a table
    with one row. `predict` gives one prediction for each row, and we take the first."""
    from sklearn.linear_model import LinearRegression

    model = LinearRegression().fit(x.reshape(-1, 1), y)
    return model.predict(np.array([[new_x]]))[0]


@exercise(
    hints=[
        "Area is the input and price is the output. The steps are the same as for pizza.",
        "Fit on `houses.area.to_numpy().reshape(-1, 1)`, then predict for `[[3500]]`.",
    ],
    given=columns("houses", "area", "price"),
    mistakes={
        (
            "x and y swapped",
            "x and y are swapped: that model predicts area from price.",
        ): lambda x, y: ols(y, x).predict(3500),
        ("intercept left out", "That is m·x alone. Add the intercept."): lambda x, y: (
            ols(x, y).slope * 3500
        ),
        (
            "pizza model reused",
            "That is the price of a 3,500-inch pizza. Fit a new model to the houses.",
        ): lambda x, y: _pizza_price(3500),
    },
    quantities=OF_POINTS,
)
def house_price() -> float:
    """Fit price on area, then ask for one row. 3,500 lies among the areas in the data, so this is
    not an extrapolation."""
    from sklearn.linear_model import LinearRegression

    houses = load("houses")
    model = LinearRegression().fit(houses.area.to_numpy().reshape(-1, 1), houses.price)
    return model.predict([[3500]])[0]


define_question(
    "touching_points",
    "A best line passes through none of the points. What does that tell you?",
    {
        "The fit has gone wrong.": "At school, lines are drawn through points. But a best line is "
        "a compromise among all of them, and need not touch any.",
        "Nothing is wrong: that is usual.": "The line keeps the residuals small overall. Touching "
        "a point earns it no prize.",
        "There must be another best line that does touch some.": "Several lines can look about "
        "as good, which makes this tempting. Exactly one has the lowest score.",
    },
    right=1,
)
define_question(
    "meaning_of_intercept",
    "A line fitted to adults predicts weight (kg) from height (cm), with intercept −100. "
    "What does the −100 mean?",
    {
        "The model is broken, as a weight can never be negative.": (
            "It does sound absurd. But no adult is near 0 cm, and the line may do well for the "
            "heights that it was fitted to."
        ),
        "Taller people weigh less.": "A minus sign suggests a fall, but the direction of the line "
        "comes from the slope.",
        "Nothing about real people: it sets the line's height.": "It is the prediction at x = 0, "
        "far outside the data. Its job is to put the line in the right place where the data is.",
    },
    right=2,
)
