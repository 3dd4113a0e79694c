"""The slope of the cost curve: measured from a small change, or from its formula."""

from random import Random

import numpy as np

from helpers.formatting import number
from helpers.inputs import Array

from ..draft import Draft, by_hand
from .wording import line, points

SIGN = "sign reversed", "The sign is reversed. A residual is y − ŷ, and the formula starts with −2."
NO_2 = "no 2", "The 2 of the formula is missing."
SUM = "sum for mean", "The rows are added up. The formula takes their mean."
RESIDUALS_FIRST = "First find each point's residual: its y minus the line's prediction."


@by_hand(
    [
        "A derivative is a slope: the change in the MSE for each unit of change in m.",
        "Subtract the first MSE from the second. Divide by the change in m.",
    ],
    {
        ("not divided", "That is the change in the MSE. Divide it by the change in m."): (
            lambda m, new_m, mse, new_mse: new_mse - mse
        ),
        ("sign reversed", "The sign is reversed. Take new minus old, for the MSE and for m."): (
            lambda m, new_m, mse, new_mse: (mse - new_mse) / (new_m - m)
        ),
        ("fraction upside down", "The change in m is on top. The change in the MSE goes there."): (
            lambda m, new_m, mse, new_mse: (new_m - m) / (new_mse - mse)
        ),
        ("divided by m", "The change in the MSE is divided by m. Divide by the change in m."): (
            lambda m, new_m, mse, new_mse: (new_mse - mse) / m
        ),
    },
)
def measured_derivative(m: float, new_m: float, mse: float, new_mse: float) -> float:
    """The derivative is about the change in the MSE, divided by the small change in m. It is
    negative if the MSE falls as m rises."""
    change_in_mse = new_mse - mse
    h = new_m - m
    return change_in_mse / h


def from_a_small_change(random: Random) -> Draft:
    m, h = random.choice([0.5, 1.5, 2, 2.5, 3]), random.choice([0.01, 0.02, 0.05])
    mse, slope = random.randint(12, 40), random.choice([-1, 1]) * random.randint(3, 18)
    new_m, new_mse = round(m + h, 2), round(mse + slope * h, 2)
    question = (
        f"At m = {m}, the MSE is {mse}. At m = {new_m}, with the same intercept, it is "
        f"{number(new_mse)}. Use these numbers to estimate the derivative of the MSE as m changes."
    )
    return Draft(measured_derivative, question, [m, new_m, mse, new_mse])


@by_hand(
    [RESIDUALS_FIRST, "Multiply each residual by its x. Take the mean, and multiply it by −2."],
    {
        SIGN: lambda x, y, m, b: 2 * np.mean(x * (y - m * x - b)),
        NO_2: lambda x, y, m, b: -np.mean(x * (y - m * x - b)),
        SUM: lambda x, y, m, b: -2 * np.sum(x * (y - m * x - b)),
        ("x left out", "That is the derivative for b. For m, multiply each residual by its x."): (
            lambda x, y, m, b: -2 * np.mean(y - m * x - b)
        ),
    },
)
def derivative_for_m(x: Array, y: Array, m: float, b: float) -> float:
    """A change in m moves each prediction in proportion to its x, so each residual is multiplied
    by its x."""
    y_hat = m * x + b
    e = y - y_hat
    return -2 * np.mean(x * e)


@by_hand(
    [RESIDUALS_FIRST, "Take the mean of the residuals, with their signs, and multiply it by −2."],
    {
        SIGN: lambda x, y, m, b: 2 * np.mean(y - m * x - b),
        NO_2: lambda x, y, m, b: -np.mean(y - m * x - b),
        SUM: lambda x, y, m, b: -2 * np.sum(y - m * x - b),
        ("multiplied by x", "That is the derivative for m. The one for b has no x in it."): (
            lambda x, y, m, b: -2 * np.mean(x * (y - m * x - b))
        ),
    },
)
def derivative_for_b(x: Array, y: Array, m: float, b: float) -> float:
    """A change in b moves every prediction by the same amount, so only the residuals matter."""
    y_hat = m * x + b
    e = y - y_hat
    return -2 * np.mean(e)


def from_the_formula(random: Random) -> Draft:
    x = np.array(sorted(random.sample(range(6), 4)))
    m, b = random.randint(2, 3), random.randint(1, 4)
    y = m * x + b + np.array(random.choices([-3, -2, -1, 1, 2, 3], k=4))
    name, formula, exercise = random.choice(
        [("m", "x·e", derivative_for_m), ("b", "e", derivative_for_b)]
    )
    question = (
        f"The derivative of the MSE as {name} changes is −2 times the mean of {formula}, where e "
        f"is the residual. Find it for the line {line(m, b)} and the points {points(x, y)}."
    )
    return Draft(exercise, question, [x, y, m, b])


KINDS = (from_a_small_change, from_the_formula, from_the_formula)
