"""Lesson 06."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.gradient import gradient_descent
from helpers.maths.least_squares import ols

from ..cases import columns, floats, pairs
from ..mistakes import SCALED_UNITS


@exercise(
    hints=[
        "The steepness of the valley's walls comes from the mean of x².",
        "If x is 10 times larger, x² is 100 times larger. The safe rate goes the other way.",
    ],
    mistakes={
        (
            "factor not squared",
            "That divides by the factor once. The limit depends on x², not on x.",
        ): lambda limit, factor: limit / factor,
        (
            "limit raised by the square",
            "That raises the limit. Larger inputs make steeper walls, and steeper walls need "
            "smaller steps.",
        ): lambda limit, factor: limit * factor**2,
        (
            "limit scaled like x",
            "That scales the limit as x was scaled. Larger inputs need smaller steps, and the "
            "walls depend on x².",
        ): lambda limit, factor: limit * factor,
        (
            "limit left unchanged",
            "That is the old limit. It is the same data, but the bowl's shape depends on the "
            "units.",
        ): lambda limit, factor: limit,
    },
    about=0.03,
)
def new_limit(limit: float = 0.005, factor: float = 10) -> float:
    """The limit is about 1 / mean(x²). Ten times x is a hundred times x²."""
    return limit / factor**2


@exercise(
    hints=["Centre first, then scale.", "z = (x − mean) / (standard deviation)."],
    mistakes={
        (
            "centred but not scaled",
            "That is centred but not scaled. Divide by the standard deviation.",
        ): lambda area, mean, sd: area - mean,
        (
            "scaled but not centred",
            "That is scaled but not centred. Take the mean away first.",
        ): lambda area, mean, sd: area / sd,
        (
            "variance for standard deviation",
            "That divides by the variance. Use its square root.",
        ): lambda area, mean, sd: (area - mean) / sd**2,
        (
            "subtraction the wrong way round",
            "That is the mean minus the area. A value above the mean has a positive z.",
        ): lambda area, mean, sd: (mean - area) / sd,
        (
            "divided before subtracting",
            "That divides only the mean. Put brackets round the subtraction.",
        ): lambda area, mean, sd: area - mean / sd,
        (
            "fraction upside down",
            "That fraction is upside down: the standard deviation goes underneath.",
        ): lambda area, mean, sd: sd / (area - mean),
    },
)
def z_by_hand(area: float = 4000, mean: float = 3280, sd: float = 480) -> float:
    """The house is 720 square feet above the mean, which is one and a half standard deviations."""
    deviation = area - mean
    return deviation / sd


@exercise(
    hints=[
        "Put z = (x − mean) / sd into ŷ = m_z·z + b_z, and multiply out.",
        "Whatever multiplies x is the new slope. Everything else is the new intercept.",
    ],
    cases=[[6.0, 10.0, 1.0, 2.0], [-3.0, 4.0, 20.0, 5.0], [0.83, -2.9, -7.4, 1.7]],
    mistakes={
        SCALED_UNITS: lambda m_z, b_z, mean, sd: (m_z, b_z),
        (
            "intercept not converted",
            "The slope is right, but the intercept is still the height at the mean of x. Move "
            "it to x = 0.",
        ): lambda m_z, b_z, mean, sd: (m_z / sd, b_z),
        (
            "multiplied by the standard deviation",
            "x was divided by sd, so the slope must be divided by it too, not multiplied.",
        ): lambda m_z, b_z, mean, sd: (m_z * sd, b_z - m_z * sd * mean),
        (
            "sign slip in the intercept",
            "The mean is taken away from x, so m·mean is taken away from the intercept, not added.",
        ): lambda m_z, b_z, mean, sd: (m_z / sd, b_z + m_z / sd * mean),
        (
            "standardised slope in the intercept",
            "The intercept uses the standardised slope. Use the converted one.",
        ): lambda m_z, b_z, mean, sd: (m_z / sd, b_z - m_z * mean),
    },
    parts=("m", "b"),
)
def original_units(m_z: float, b_z: float, mean: float, sd: float) -> tuple[float, float]:
    """m_z·(x − mean) / sd + b_z multiplies out to (m_z / sd)·x + (b_z − (m_z / sd)·mean)."""
    m = m_z / sd
    return m, b_z - m * mean


@exercise(
    hints=[
        "The model learned what z means from the training rows.",
        "Take the mean and `np.std` of `x_train`, and apply them to `x_test`.",
    ],
    cases=[floats([1, 3], [4, 8]), *pairs(), floats([2.3, -1.1, 7.9, 4.6, 12.2], [5.7, -3.4, 9.1])],
    mistakes={
        (
            "scaler fitted on test rows",
            "That fits the scaler on the test data, so the same x would get a different z from "
            "the one the model learned. Use the training mean and standard deviation.",
        ): lambda train, test: (test - test.mean()) / test.std(),
        (
            "test rows and n − 1",
            "That fits the scaler on the test data, and divides by n − 1 as well. Use the "
            "training mean and `np.std`.",
        ): lambda train, test: (test - test.mean()) / test.std(ddof=1),
        (
            "scaler fitted on all rows",
            "That fits the scaler on both sets together, which lets the test rows leak into "
            "training. Use the training rows alone.",
        ): (
            lambda train, test: (
                (test - np.append(train, test).mean()) / np.append(train, test).std()
            )
        ),
        (
            "training rows scaled",
            "That scales the training rows. Use their mean and standard deviation on `x_test`.",
        ): lambda train, test: (train - train.mean()) / train.std(),
        (
            "divided by n − 1",
            "Nearly: that standard deviation divides by n − 1, as pandas does. `StandardScaler` "
            "divides by n.",
        ): lambda train, test: (test - train.mean()) / train.std(ddof=1),
    },
)
def scale_test_rows(x_train: Array, x_test: Array) -> Array:
    """The scaling is part of the model, so it is learned from the training rows alone."""
    return (x_test - x_train.mean()) / x_train.std()


@exercise(
    hints=[
        "Standardise the diameters, and run `gradient_descent(z, price, rate=0.4)`.",
        "The last slope is `.m[-1]`. Divide it by the standard deviation that you used.",
    ],
    given=columns("pizza_test", "diameter", "price"),
    mistakes={
        SCALED_UNITS: lambda x, y: ols(x, y).slope * x.std(),
        (
            "left in pandas' standardised units",
            "That is still in standardised units (with pandas' standard deviation). Divide by "
            "that same standard deviation.",
        ): lambda x, y: ols(x, y).slope * x.std(ddof=1),
        (
            "two different standard deviations",
            "That scales with pandas' standard deviation, which divides by n − 1, and converts "
            "back with NumPy's, which divides by n. Use the same one both times.",
        ): lambda x, y: ols(x, y).slope * x.std(ddof=1) / x.std(),
        (
            "converted back with pandas' standard deviation",
            "That scales with NumPy's standard deviation, which divides by n, and converts back "
            "with pandas', which divides by n − 1. Use the same one both times.",
        ): lambda x, y: ols(x, y).slope * x.std() / x.std(ddof=1),
        (
            "multiplied by the standard deviation",
            "That multiplies by the standard deviation. To undo the scaling, divide the slope "
            "by it.",
        ): lambda x, y: ols(x, y).slope * x.var(),
        (
            "multiplied by pandas' standard deviation",
            "That multiplies by pandas' standard deviation. To undo the scaling, divide the "
            "slope by it.",
        ): lambda x, y: ols(x, y).slope * x.var(ddof=1),
    },
)
def dollars_per_inch() -> float:
    """Descent finds dollars for each standard deviation. Dividing by the inches in a standard
    deviation gives dollars for each inch."""
    menu = load("pizza_test")
    x = menu.diameter.to_numpy()
    path = gradient_descent((x - x.mean()) / x.std(), menu.price, rate=0.4)
    return path.m[-1] / x.std()


@exercise(
    hints=[
        "One rate explodes and half of it crawls. Is there room for a good rate between them?",
        "Think of the shape of the valley when x is in the tens of thousands.",
    ],
    mistakes={
        (
            "rate lowered in a narrow valley",
            "The second rate is already safe, and crawls. A lower one crawls more slowly still.",
        ): lambda: "lower the rate",
        (
            "rate raised in a narrow valley",
            "Twice the second rate diverges, so a higher rate could at most double the pace. "
            "That is far too little.",
        ): lambda: "raise the rate",
        (
            "cheaper steps in a narrow valley",
            "Mini-batches make each step cheaper. They walk in the same narrow valley, and need "
            "as many steps.",
        ): lambda: "use mini-batches",
    },
    also=[lambda: "standardize"],
)
def rescue_descent() -> str:
    """With x so large, a rate that is safe for m is hopeless for b. No rate cures that: the
    valley itself has to change."""
    return "standardise"


define_question(
    "what_scaling_changes",
    "You standardise x and fit again. What happens to the best line's predictions?",
    {
        "They improve.": "Descent that stops early does do better after scaling. The best line "
        "itself was there all along.",
        "They come out in standard deviations.": "That would be so if y had been standardised. "
        "Only x was.",
        "They stay the same.": "It is the same line described in other units. Only the walk to "
        "it gets shorter.",
    },
    right=2,
)
define_question(
    "why_sgd_jitters",
    "With a fixed learning rate, why does stochastic descent never come to rest?",
    {
        "Each row pulls towards a line through itself.": "At the bottom the pulls cancel on "
        "average, but no single one is zero. Shrinking the rate calms it.",
        "The bowl has many minima.": "The path does look as if it were hopping between dips. It "
        "is the same bowl, with one bottom.",
        "The rate is above the limit.": "That also prevents rest, but then the steps grow without "
        "end. This path stays near the bottom.",
    },
    right=0,
)
