"""Lesson 06."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.gradient import gradient_descent

from ..cases import columns, floats, pairs
from ..mistakes import SCALED_UNITS
from ..quantities import intercept, slope
from ..slips import sgd_pipeline
from ..slips.scaling import (
    ONLY_THE_MEAN_DIVIDED,
    ORIGINAL_UNITS,
    SCALED_ROWS,
    SLOPE_BY_DESCENT,
    Z_BY_HAND,
)


@exercise(
    hints=[
        "The limit on the rate is about 1 / mean(x²). What happens to x²?",
        "If x is 10 times larger, x² is 100 times larger. The safe rate must become smaller.",
    ],
    mistakes={
        (
            "factor not squared",
            "That is the same as dividing by the factor once. The limit depends on x², not on x.",
        ): lambda limit, factor: limit / factor,
        (
            "limit raised by the square",
            "That raises the limit. Larger inputs make a valley with steeper sides, which needs "
            "smaller steps.",
        ): lambda limit, factor: limit * factor**2,
        (
            "limit scaled like x",
            "That scales the limit as x was scaled. Larger inputs need smaller steps, and the "
            "limit depends on x².",
        ): lambda limit, factor: limit * factor,
        (
            "limit left unchanged",
            "That is the old limit. It is the same data, but the bowl's shape depends on the "
            "units.",
        ): lambda limit, factor: limit,
        (
            "factor doubled for squared",
            "That is the same as dividing by twice the factor. x² grows by the factor times "
            "itself.",
        ): lambda limit, factor: limit / (2 * factor),
        (
            "root of the factor",
            "That divides by the root of the factor. The limit depends on x², so it needs the "
            "square.",
        ): lambda limit, factor: limit / factor**0.5,
        (
            "factor cubed",
            "That is the same as dividing by the factor three times. The limit depends on x², not "
            "on x³.",
        ): lambda limit, factor: limit / factor**3,
        (
            "limit squared",
            "That squares the limit. It is the change in x that is squared, since the limit "
            "depends on x².",
        ): lambda limit, factor: limit**2,
        (
            "squared after dividing",
            "That squares the limit as well as the factor. Only the change in x is squared.",
        ): lambda limit, factor: (limit / factor) ** 2,
    },
    quantities={
        "the growth in x²": lambda limit, factor: factor**2,
        "the old mean of x², roughly": lambda limit, factor: 1 / limit,
        "the new mean of x², roughly": lambda limit, factor: factor**2 / limit,
    },
    about=0.03,
)
def new_limit(limit: float = 0.005, factor: float = 10) -> float:
    """The limit is about 1 / mean(x²). Ten times x is a hundred times x²."""
    return limit / factor**2


@exercise(
    hints=["First subtract the mean, and then divide.", "z = (x − mean) / (standard deviation)."],
    mistakes={
        ONLY_THE_MEAN_DIVIDED: lambda area, mean, sd: area - mean / sd,
        (
            "mean and sd swapped",
            "The mean and the standard deviation are swapped. Subtract the mean, and divide by the "
            "standard deviation.",
        ): lambda area, mean, sd: (area - sd) / mean,
        (
            "divided by the mean",
            "That divides by the mean. z counts standard deviations, so divide by the standard "
            "deviation.",
        ): lambda area, mean, sd: (area - mean) / mean,
        (
            "area over mean",
            "That is the area as a multiple of the mean. z is its distance from the mean, in "
            "standard deviations.",
        ): lambda area, mean, sd: area / mean,
    },
    slips=Z_BY_HAND,
    quantities={
        "the area minus the mean": lambda area, mean, sd: area - mean,
        "the variance": lambda area, mean, sd: sd**2,
    },
)
def z_by_hand(area: float = 4000, mean: float = 3280, sd: float = 480) -> float:
    """The house is 720 square feet above the mean, which is one and a half standard deviations."""
    deviation = area - mean
    return deviation / sd


@exercise(
    hints=[
        "Put z = (x − mean) / sd into ŷ = m_z·z + b_z, and multiply each term in the brackets.",
        "The number that multiplies x is the new slope. Everything else is the new intercept.",
    ],
    cases=[[6.0, 10.0, 1.0, 2.0], [-3.0, 4.0, 20.0, 5.0], [0.83, -2.9, -7.4, 1.7]],
    mistakes={
        SCALED_UNITS: lambda m_z, b_z, mean, sd: (m_z, b_z),
        (
            "both converted like values of x",
            "Multiplying by sd and adding the mean turns a z into an x. But m_z and b_z are not "
            "values of z. Put z = (x − mean) / sd into the line, and multiply each term in the "
            "brackets.",
        ): lambda m_z, b_z, mean, sd: (m_z * sd + mean, b_z * sd + mean),
        (
            "slope and intercept converted as x is",
            "That multiplies by sd and adds the mean, which turns a z into an x. But m_z and b_z "
            "are not values of z. Put z = (x − mean) / sd into the line, and multiply each term in "
            "the brackets.",
        ): lambda m_z, b_z, mean, sd: (m_z * sd, b_z * sd + mean),
        (
            "both standardised",
            "That standardises m_z and b_z, as if they were values of x. Put z = (x − mean) / sd "
            "into the line, and multiply each term in the brackets.",
        ): lambda m_z, b_z, mean, sd: ((m_z - mean) / sd, (b_z - mean) / sd),
        (
            "subtracted before multiplying",
            "The intercept subtracts the slope from b_z, and then multiplies by the mean. Only the "
            "slope is multiplied by the mean.",
        ): lambda m_z, b_z, mean, sd: (m_z / sd, (b_z - m_z / sd) * mean),
        (
            "intercept's sign reversed",
            "The intercept's subtraction is in the wrong order. Start from b_z, the height at the "
            "mean of x.",
        ): lambda m_z, b_z, mean, sd: (m_z / sd, m_z / sd * mean - b_z),
    },
    slips=ORIGINAL_UNITS,
    quantities={
        "the slope in the units of x": lambda m_z, b_z, mean, sd: m_z / sd,
        "the line's rise from x = 0 to the mean": lambda m_z, b_z, mean, sd: m_z / sd * mean,
        "the z of x = 0": lambda m_z, b_z, mean, sd: -mean / sd,
        "the intercept in the units of x": lambda m_z, b_z, mean, sd: b_z - m_z / sd * mean,
    },
    wrong_steps={
        (
            "multiplied by the standard deviation",
            "That multiplies the slope by sd. m_z is the rise for one sd of x, so divide it by sd.",
        ): lambda m_z, b_z, mean, sd: m_z * sd
    },
    parts=("m", "b"),
)
def original_units(m_z: float, b_z: float, mean: float, sd: float) -> tuple[float, float]:
    """m_z·(x − mean) / sd + b_z equals (m_z / sd)·x + (b_z − (m_z / sd)·mean)."""
    slope = m_z / sd
    intercept = b_z - slope * mean
    return slope, intercept


@exercise(
    hints=[
        "The model learned what z means from the training rows.",
        "Subtract the mean of `x_train` from `x_test`. Then divide by `np.std(x_train)`.",
    ],
    cases=[floats([1, 3], [4, 8]), *pairs(), floats([2.3, -1.1, 7.9, 4.6, 12.2], [5.7, -3.4, 9.1])],
    mistakes={
        (
            "test rows left as they are",
            "That returns `x_test` unchanged. The model learned from z, so it needs z for the "
            "test rows too.",
        ): lambda train, test: test,
        (
            "converted back",
            "That multiplies by the standard deviation and adds the mean, which turns a z into an "
            "x. The test rows need the opposite.",
        ): lambda train, test: test * train.std() + train.mean(),
    },
    slips=SCALED_ROWS,
    quantities={
        "the training mean": lambda train, test: train.mean(),
        "the training standard deviation": lambda train, test: train.std(),
        "the training standard deviation (dividing by n − 1)": lambda train, test: train.std(
            ddof=1
        ),
        "the training variance": lambda train, test: train.var(),
        "the test rows minus the training mean": lambda train, test: test - train.mean(),
        "the test rows' own mean": lambda train, test: test.mean(),
        "the test rows' own standard deviation": lambda train, test: test.std(),
    },
    wrong_steps={
        (
            "mean from the test rows",
            "That centres the test rows on their own mean. The model learned z with the training "
            "mean.",
        ): lambda train, test: test - test.mean(),
        (
            "standard deviation from the test rows",
            "That is the test rows' own standard deviation. The model learned z with the training "
            "one.",
        ): lambda train, test: test.std(),
    },
)
def scale_test_rows(x_train: Array, x_test: Array) -> Array:
    """The scaling is part of the model, so it is learned from the training rows alone."""
    return (x_test - x_train.mean()) / x_train.std()


@exercise(
    hints=[
        'Fit `make_pipeline(StandardScaler(), SGDRegressor(...))` to `birds[["flipper_length"]]` '
        "and `birds.mass`.",
        "The `SGDRegressor` is given z, so `pipeline[1].coef_[0]` is in grams for each standard "
        "deviation. Convert it back, with `pipeline[0].scale_[0]`.",
    ],
    given=[column[~np.isnan(column)] for column in columns("penguins", "flipper_length", "mass")],
    slips=sgd_pipeline.SLOPE_SLIPS,
    mistakes=sgd_pipeline.SLOPE_MISTAKES,
    quantities=sgd_pipeline.OF_THE_PIPELINE,
    about=0.02,
)
def grams_per_mm() -> float:
    """The slope in `coef_` is for one standard deviation of length. The scaler knows how many
    millimetres that is."""
    # The lesson and the exercise's cell already have these lines.
    from sklearn.linear_model import SGDRegressor
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    birds = load("penguins").dropna(subset="mass")

    # The lines for this exercise.
    sgd = SGDRegressor(penalty=None, max_iter=100, tol=None, random_state=0)
    pipeline = make_pipeline(StandardScaler(), sgd)
    pipeline.fit(birds[["flipper_length"]], birds.mass)
    return pipeline[1].coef_[0] / pipeline[0].scale_[0]


@exercise(
    hints=[
        "Standardise the diameters, and run `gradient_descent(z, menu.price, rate=0.4)`.",
        "The last slope is `.m[-1]`. Divide it by the standard deviation that you used.",
    ],
    given=columns("pizza_test", "diameter", "price"),
    mistakes={
        (
            "ratio of means",
            "That is the mean price divided by the mean diameter. A slope is the change in price "
            "for one more inch, and the line need not pass through zero.",
        ): lambda x, y: y.mean() / x.mean(),
        (
            "prices standardised too",
            "That is the correlation r, which has no units. One way to get it is to divide by "
            "the prices' standard deviation, before descent or after it. Leave the prices in "
            "dollars, and divide the slope by the diameters' standard deviation.",
        ): lambda x, y: np.corrcoef(x, y)[0, 1],
        (
            "left in sds of price",
            "That is in standard deviations of price for each inch, as when the prices are "
            "standardised too. Leave them in dollars.",
        ): lambda x, y: slope(x, y) / y.std(),
    },
    slips=SLOPE_BY_DESCENT,
    quantities={
        "the mean diameter": lambda x, y: x.mean(),
        "the diameters minus their mean": lambda x, y: x - x.mean(),
        "the diameters' standard deviation (dividing by n)": lambda x, y: x.std(),
        "the diameters' standard deviation (dividing by n − 1)": lambda x, y: x.std(ddof=1),
        "the standardised diameters": lambda x, y: (x - x.mean()) / x.std(),
        "the standardised diameters (with pandas' sd)": lambda x, y: (x - x.mean()) / x.std(ddof=1),
        "the slope for each sd of diameter": lambda x, y: slope(x, y) * x.std(),
        "the slope for each sd of diameter (with pandas' sd)": lambda x, y: (
            slope(x, y) * x.std(ddof=1)
        ),
        "the prices' standard deviation (dividing by n)": lambda x, y: y.std(),
        "the prices' standard deviation (dividing by n − 1)": lambda x, y: y.std(ddof=1),
        "the mean price": lambda x, y: y.mean(),
        "the intercept": intercept,
    },
)
def dollars_per_inch() -> float:
    """Descent finds dollars for each standard deviation. Dividing by the inches in a standard
    deviation gives dollars for each inch."""
    # The exercise's cell already has this line.
    menu = load("pizza_test")

    # The lines for this exercise.
    diameter = menu.diameter.to_numpy()
    z = (diameter - np.mean(diameter)) / np.std(diameter)
    path = gradient_descent(z, menu.price, rate=0.4)
    return path.m[-1] / np.std(diameter)


@exercise(
    hints=[
        "One rate diverges, and half of it is far too slow. Can a rate between them be good?",
        "Think of the shape of the valley when x is in the tens of thousands.",
    ],
    mistakes={
        (
            "rate lowered in a narrow valley",
            "The second rate is already safe, and very slow. A lower one is even slower.",
        ): lambda: "lower the rate",
        (
            "rate raised in a narrow valley",
            "Twice the second rate diverges, so a higher rate could at most double the speed. "
            "That is far too little.",
        ): lambda: "raise the rate",
        (
            "cheaper steps in a narrow valley",
            "Mini-batches make each step quicker. They move in the same narrow valley, and need as "
            "many steps.",
        ): lambda: "use mini-batches",
    },
    also=[lambda: "standardize"],
)
def rescue_descent() -> str:
    """With x so large, a rate that is safe for m is far too small for b. No rate is good for both:
    the valley itself has to change."""
    return "standardise"


define_question(
    "what_scaling_changes",
    "You standardise x and fit again. What happens to the best line's predictions?",
    {
        "They improve.": "Descent that stops early does do better after scaling. The best line "
        "itself does not change.",
        "They come out in standard deviations.": "That would be true if y had been standardised. "
        "Only x was.",
        "They stay the same.": "It is the same line described in other units. Only the path to "
        "it gets shorter.",
    },
    right=2,
)
define_question(
    "why_sgd_jitters",
    "With a fixed learning rate, why does stochastic descent never stop moving?",
    {
        "Each row pulls towards a line through itself.": "At the bottom the pulls cancel on "
        "average, but no single one is zero. A lower rate makes the jumps smaller.",
        "The bowl has many minima.": "The path does look as if it were jumping between several "
        "minima. It is the same bowl, with one bottom.",
        "The rate is above the limit.": "That also keeps it moving, but then the steps grow "
        "without limit. This path stays near the bottom.",
    },
    right=0,
)
