"""Work out the cost of ridge or lasso, and say what alpha does."""

from random import Random

import numpy as np

from helpers.inputs import Array

from ..draft import Draft, by_hand, one_of
from .wording import values

INTERCEPT = "intercept penalised", "The intercept is in the penalty. Only the slopes belong there."
NO_ALPHA = "alpha left out", "The penalty is not multiplied by α."
ONLY = "penalty alone", "That is the penalty alone. Add the part that measures the fit."


@by_hand(
    [
        "Ridge's penalty uses the squares of the slopes. The intercept is not in it.",
        "Add the squared slopes, multiply by α, and add the sum of squared residuals.",
    ],
    {
        INTERCEPT: lambda fit, slopes, b, alpha: fit + alpha * (np.sum(slopes**2) + b**2),
        NO_ALPHA: lambda fit, slopes, b, alpha: fit + np.sum(slopes**2),
        ONLY: lambda fit, slopes, b, alpha: alpha * np.sum(slopes**2),
        ("lasso for ridge", "That adds the sizes of the slopes, as lasso does. Square them."): (
            lambda fit, slopes, b, alpha: fit + alpha * np.sum(abs(slopes))
        ),
        ("squared after adding", "The slopes are added and then squared. Square each first."): (
            lambda fit, slopes, b, alpha: fit + alpha * np.sum(slopes) ** 2
        ),
    },
)
def ridge_cost(fit: float, slopes: Array, b: float, alpha: float) -> float:
    """Ridge adds α times the sum of the squared slopes. The intercept has no penalty."""
    penalty = alpha * np.sum(slopes**2)
    return fit + penalty


@by_hand(
    [
        "Lasso's penalty uses the absolute values of the slopes. The intercept is not in it.",
        "Add the slopes without their minus signs, multiply by α, and add half of the MSE.",
    ],
    {
        INTERCEPT: lambda mse, slopes, b, alpha: mse / 2 + alpha * (np.sum(abs(slopes)) + abs(b)),
        NO_ALPHA: lambda mse, slopes, b, alpha: mse / 2 + np.sum(abs(slopes)),
        ONLY: lambda mse, slopes, b, alpha: alpha * np.sum(abs(slopes)),
        ("ridge for lasso", "That squares the slopes, as ridge does. Use their absolute values."): (
            lambda mse, slopes, b, alpha: mse / 2 + alpha * np.sum(slopes**2)
        ),
        ("signs kept", "The slopes keep their signs, so they cancel. Remove each minus sign."): (
            lambda mse, slopes, b, alpha: mse / 2 + alpha * np.sum(slopes)
        ),
        ("MSE not halved", "The whole MSE is used. This cost has half of it."): (
            lambda mse, slopes, b, alpha: mse + alpha * np.sum(abs(slopes))
        ),
    },
)
def lasso_cost(mse: float, slopes: Array, b: float, alpha: float) -> float:
    """Lasso adds α times the sum of the slopes' absolute values. The intercept has no penalty."""
    sizes = np.abs(slopes)
    penalty = alpha * np.sum(sizes)
    return mse / 2 + penalty


def cost(random: Random) -> Draft:
    slopes = np.array(random.sample(range(1, 6), 3)) * random.sample([1, 1, -1], 3)
    fit, b, alpha = 2 * random.randint(5, 30), random.randint(6, 9), random.choice([0.1, 0.5, 2, 3])
    measure, rule, exercise = random.choice(
        [
            ("sum of squared residuals", "Ridge's cost is that sum", ridge_cost),
            ("MSE", "Lasso's cost is half of the MSE", lasso_cost),
        ]
    )
    question = (
        f"A model has the slopes {values(slopes)}, and the intercept {b}. Its {measure} is {fit}. "
        f"{rule}, plus a penalty. What is the cost, with α = {alpha}?"
    )
    return Draft(exercise, question, [fit, slopes, b, alpha])


# What is watched, what it does when alpha rises (None if that depends on the data), and why.
EFFECTS = (
    ("the MSE on the training rows", "rises", "A penalty moves the slopes away from those that fit "
     "the training rows best. The stronger it is, the further they move."),
    ("R² on the training rows", "falls", "A penalty moves the slopes away from those that fit the "
     "training rows best. The stronger it is, the less the model explains there."),
    ("the sum of the squared slopes", "falls", "That sum is what the penalty multiplies. The "
     "stronger the penalty, the smaller the model makes it."),
    ("the MSE on new rows", None, "A little penalty can reduce overfitting, and too much makes the "
     "model too flat. Only a test, such as cross-validation, shows which happens here."),
)  # fmt: skip


def change_alpha(random: Random) -> Draft:
    watched, on_rising, why = random.choice(EFFECTS)
    before, after = random.sample([0.01, 0.1, 1, 10, 100], 2)
    right = on_rising or "cannot tell"
    if on_rising and after < before:
        right = "falls" if on_rising == "rises" else "rises"
    question = (
        f"You fit ridge with α = {before}, and then fit it to the same rows with α = {after}. What "
        f"happens to {watched}?"
    )
    why = f"The penalty becomes {'stronger' if after > before else 'weaker'}. {why}"
    hints = [
        "A larger α is a stronger penalty, which pulls the slopes towards 0.",
        "With no penalty, the fit to the training rows is the best possible. New rows may differ.",
    ]
    return one_of(question, right, dict.fromkeys(["rises", "falls", "cannot tell"], why), hints)


KINDS = (cost, cost, change_alpha)
