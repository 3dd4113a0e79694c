"""Score a model, or the baseline, on a few test rows."""

from random import Random

import numpy as np

from helpers.inputs import Array

from ..draft import Draft, by_hand
from .wording import values

SIGNS = "signs kept", "The residuals keep their signs, so they cancel. Remove each minus sign."
SUM = "sum for mean", "The sizes are added up. Divide by the number of rows."
MEASURES = ("delivery times, in minutes", "prices, in dollars", "weights, in kilograms")


@by_hand(
    [
        "MAE is the mean absolute error. Start with each residual: real minus predicted.",
        "Remove the minus signs from the residuals, and take the mean.",
    ],
    {
        SIGNS: lambda y, y_hat: np.mean(y - y_hat),
        SUM: lambda y, y_hat: np.sum(abs(y - y_hat)),
        ("MSE for MAE", "That is the MSE. The MAE has no squares."): (
            lambda y, y_hat: np.mean((y - y_hat) ** 2)
        ),
        ("RMSE for MAE", "That is the RMSE. The MAE has no squares, and no root."): (
            lambda y, y_hat: np.sqrt(np.mean((y - y_hat) ** 2))
        ),
    },
)
def mae(y: Array, y_hat: Array) -> float:
    """The MAE is the mean size of the residuals. It is in the units of y."""
    residuals = y - y_hat
    sizes = np.abs(residuals)
    return np.mean(sizes)


@by_hand(
    [
        "RMSE is the root of the mean squared error. Start with each residual.",
        "Square the residuals, take the mean of the squares, and then take its square root.",
    ],
    {
        ("MSE for RMSE", "That is the MSE. Take its square root."): (
            lambda y, y_hat: np.mean((y - y_hat) ** 2)
        ),
        ("MAE for RMSE", "That is the MAE. Square, take the mean, and take the root last."): (
            lambda y, y_hat: np.mean(abs(y - y_hat))
        ),
        ("sum for mean", "That is the root of the sum. Take the mean before the root."): (
            lambda y, y_hat: np.sqrt(np.sum((y - y_hat) ** 2))
        ),
        ("divided after the root", "The root is taken before dividing. Divide first."): (
            lambda y, y_hat: np.sqrt(np.sum((y - y_hat) ** 2)) / len(y)
        ),
    },
)
def rmse(y: Array, y_hat: Array) -> float:
    """The root of the MSE is in the units of y. Large residuals count for more than in the MAE."""
    residuals = y - y_hat
    mse = np.mean(residuals**2)
    return np.sqrt(mse)


def _residuals_with_a_short_root(random: Random) -> Array:
    while True:
        residuals = np.array(random.choices(range(-7, 8), k=4))
        if residuals.min() < 0 < residuals.max() and np.sqrt(residuals @ residuals) % 1 == 0:
            return residuals


def of_a_model(random: Random) -> Draft:
    y = np.array(random.sample(range(12, 40), 4))
    y_hat = y - _residuals_with_a_short_root(random)
    name, exercise = random.choice([("MAE", mae), ("RMSE", rmse)])
    question = (
        f"A model predicts {random.choice(MEASURES)}. The real values in the test rows are "
        f"{values(y)}. Its predictions, in the same order, are {values(y_hat)}. What is its {name}?"
    )
    return Draft(exercise, question, [y, y_hat])


@by_hand(
    [
        "The baseline predicts one number for every row. It may learn only from the training rows.",
        "Subtract the training mean from each test value. Take the mean of the sizes.",
    ],
    {
        SIGNS: lambda train, test: np.mean(test - np.mean(train)),
        SUM: lambda train, test: np.sum(abs(test - np.mean(train))),
        ("test mean used", "That predicts the mean of the test rows. Use the training mean."): (
            lambda train, test: np.mean(abs(test - np.mean(test)))
        ),
        ("scored on training rows", "That is the MAE on the training rows. Use the test rows."): (
            lambda train, test: np.mean(abs(train - np.mean(train)))
        ),
    },
)
def baseline_mae(train: Array, test: Array) -> float:
    """The baseline learns its mean from the training rows, and is scored on the test rows."""
    prediction = np.mean(train)
    residuals = test - prediction
    sizes = np.abs(residuals)
    return np.mean(sizes)


def of_the_baseline(random: Random) -> Draft:
    train, test = (np.array(random.sample(range(10, 30), size)) for size in (3, 4))
    train[-1] -= train.sum() % 3  # for a whole mean
    question = (
        f"You predict {random.choice(MEASURES)}. In the training rows, y is {values(train)}. In "
        f"the test rows, it is {values(test)}. The baseline always predicts the training mean. "
        "What is its MAE on the test rows?"
    )
    return Draft(baseline_mae, question, [train, test])


KINDS = (of_a_model, of_a_model, of_the_baseline)
