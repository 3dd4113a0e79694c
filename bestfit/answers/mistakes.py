"""Mistakes that several exercises share. Each is a method, so it is recognised on any data."""

from typing import Any

import numpy as np

from bestfit.checker.define import Method, Mistakes
from helpers.inputs import Array
from helpers.maths.least_squares import ols


def on_arrays(method: Method) -> Method:
    """The same method, for a question whose columns are written as tuples."""
    return lambda *numbers: method(*map(np.array, numbers))


def slope_mistakes(rows: int | None = None) -> Mistakes:
    """Methods of (x, y) that give a slope."""
    n, less = (str(rows), str(rows - 1)) if rows else ("n", "(n − 1)")
    return {
        (
            "mixed divisors, slope too steep",
            f"That is {n}/{less} of the right slope, as when the covariance divides by n − 1, like "
            "`np.cov`, and the variance by n, like `np.var`. Give both the same `ddof`.",
        ): lambda x, y: np.cov(x, y)[0, 1] / np.var(x),
        (
            "mixed divisors, slope too shallow",
            f"That is {less}/{n} of the right slope, as when the covariance divides by n and the "
            "variance by n − 1, as pandas does. Give both the same `ddof`.",
        ): lambda x, y: np.cov(x, y, ddof=0)[0, 1] / np.var(x, ddof=1),
        (
            "x and y swapped",
            "x and y are swapped: that slope predicts x from y. The sum of squares underneath "
            "belongs to the input.",
        ): lambda x, y: ols(y, x).slope,
        (
            "columns not centred",
            "That is the slope with no centring, which suits only a line through the origin. Take "
            "each column's mean away before you multiply.",
        ): lambda x, y: x @ y / (x @ x),
        (
            "end points only",
            "That is the slope through the first and last points alone. Least squares listens to "
            "every point.",
        ): lambda x, y: (y[-1] - y[0]) / (x[-1] - x[0]),
        ("fraction upside down", "The fraction is upside down: Sxy goes on top."): lambda x, y: (
            1 / ols(x, y).slope
        ),
    }


SLOPE_FOR_INTERCEPT = (
    "slope and intercept swapped",
    "Slope and intercept are swapped. The slope is the one that multiplies x; the intercept is the "
    "height at x = 0.",
)

# Methods of (y, y_hat).
MSE_MISTAKES: Mistakes = {
    (
        "sum for mean",
        "That is the sum of the squared residuals. The M in MSE is for mean, so divide by "
        "how many there are.",
    ): lambda y, y_hat: np.sum((y - y_hat) ** 2),
    (
        "RMSE for MSE",
        "That is the RMSE, the square root of the MSE. The MSE stays in squared units.",
    ): lambda y, y_hat: np.sqrt(np.mean((y - y_hat) ** 2)),
    (
        "half the MSE",
        "That is half the MSE. Some books put a ½ in front to tidy their algebra; this "
        "course does not.",
    ): lambda y, y_hat: np.mean((y - y_hat) ** 2) / 2,
    (
        "MAE for MSE",
        "That is the mean of the absolute residuals, the MAE. The MSE squares them.",
    ): lambda y, y_hat: np.mean(abs(y - y_hat)),
    (
        "residuals not squared",
        "That is the mean of y − ŷ with no squaring, in which residuals above the line "
        "cancel any below it.",
    ): lambda y, y_hat: np.mean(y - y_hat),
    (
        "differences not squared",
        "That is the mean of ŷ − y with no squaring, in which points below the line cancel "
        "any above it.",
    ): lambda y, y_hat: np.mean(y_hat - y),
    (
        "squared after averaging",
        "That is the square of the mean residual. Square first, then average.",
    ): lambda y, y_hat: np.mean(y - y_hat) ** 2,
    (
        "column against flat array",
        "That is what comes of one array with shape (n, 1) and one with shape (n,): NumPy "
        "broadcasts them, comparing every y with every prediction. Flatten both with `.ravel()`.",
    ): lambda y, y_hat: np.mean((y - y_hat[:, None]) ** 2),
    (
        "divided by n − 1",
        "That divides by n − 1. The MSE is a plain mean, which divides by n.",
    ): lambda y, y_hat: np.sum((y - y_hat) ** 2) / max(1, len(y) - 1),
    (
        "multiplied by n",
        "That is the sum times n/2, which is how Python reads `1/2*n`. The MSE divides by "
        "n, and has no ½.",
    ): lambda y, y_hat: len(y) / 2 * np.sum((y - y_hat) ** 2),
}


def uphill(x: Array, y: Array, m: float, b: float) -> Array:
    residuals = y - (m * x + b)
    return -2 * np.array([np.mean(x * residuals), np.mean(residuals)])


# Methods of (x, y, m, b).
GRADIENT_MISTAKES: Mistakes = {
    (
        "gradient's sign reversed",
        "The sign is the wrong way round, so descent would climb the bowl. The gradient "
        "points uphill and the step subtracts it; check too that a residual is y − ŷ.",
    ): lambda x, y, m, b: -uphill(x, y, m, b),
    (
        "gradient without its 2",
        "The gradient has lost its 2, which comes from the square, so every step is half its size.",
    ): lambda x, y, m, b: uphill(x, y, m, b) / 2,
    (
        "sum for mean",
        "The gradient adds up over the rows where it should average, so it is n times too large.",
    ): lambda x, y, m, b: len(x) * uphill(x, y, m, b),
    (
        "no 2 and no mean",
        "That gradient is n/2 times the right one, as when it adds up over the rows and has "
        "no 2. It needs a mean, and the 2 from the square.",
    ): lambda x, y, m, b: len(x) / 2 * uphill(x, y, m, b),
    (
        "divided by n twice",
        "That gradient is n times too small. A mean has already divided by n.",
    ): lambda x, y, m, b: uphill(x, y, m, b) / len(x),
    (
        "column against flat array",
        "That is what comes of one array with shape (n, 1) and one with shape (n,): NumPy "
        "broadcasts them, comparing every y with every prediction. Flatten both with `.ravel()`.",
    ): lambda x, y, m, b: uphill(x, np.full(len(y), y.mean()), m, b),
}


def step_mistakes(steps: int = 1) -> Mistakes:
    """Methods of (x, y, m, b, rate) that give (m, b) after some steps."""

    def m_first(x: Array, y: Array, m: float, b: float, rate: float) -> Any:
        m = m - rate * uphill(x, y, m, b)[0]
        return m, b - rate * uphill(x, y, m, b)[1]

    def b_first(x: Array, y: Array, m: float, b: float, rate: float) -> Any:
        b = b - rate * uphill(x, y, m, b)[1]
        return m - rate * uphill(x, y, m, b)[0], b

    def from_the_start(x: Array, y: Array, m: float, b: float, rate: float) -> Any:
        return np.array([m, b]) - steps * rate * uphill(x, y, m, b)

    def following(gradient: Method) -> Method:
        return lambda x, y, m, b, rate: np.array([m, b]) - rate * gradient(x, y, m, b)

    def repeated(step: Method) -> Method:
        def run(x: Array, y: Array, m: float, b: float, rate: float) -> Any:
            for _ in range(steps):
                m, b = step(x, y, m, b, rate)
            return m, b

        return run

    methods = {text: following(gradient) for text, gradient in GRADIENT_MISTAKES.items()}
    methods |= {
        (
            "new m used for b",
            "That is the result when b is updated using the new m. Work out both parts of the "
            "gradient from the old m and b, and only then change them, together.",
        ): m_first,
        (
            "new b used for m",
            "That is the result when m is updated using the new b. Work out both parts of the "
            "gradient from the old m and b, and only then change them, together.",
        ): b_first,
        (
            "b updated twice",
            "That moves b twice as far as it should go in a step. Update each number once.",
        ): following(lambda *at: uphill(*at) * [1, 2]),
        (
            "both updates made to b",
            "That takes both parts of the step from b, and leaves m where it began. Each number "
            "has its own update.",
        ): following(lambda *at: np.array([0, uphill(*at).sum()])),
    }
    mistakes = {text: repeated(step) for text, step in methods.items()}
    if steps > 1:
        mistakes[
            (
                "gradient never worked out again",
                "That uses the gradient at the start for every step. Work it out again from each "
                "new m and b.",
            )
        ] = from_the_start
    return mistakes


SCALED_UNITS = (
    "left in standardised units",
    "That is still in standardised units: the change in y for one standard deviation of x. "
    "Convert it back to the units of x.",
)
SCORED_ON_TRAINING = (
    "scored on training rows",
    "That scores the model on its training rows, which it has already seen. Score its "
    "predictions for the test rows.",
)
TOO_NARROW = (
    "confidence for prediction interval",
    "That is too narrow. It is the confidence interval, for the average of many such cases. One "
    "new case has its own error as well, and needs the prediction interval.",
)
R2_SWAPPED = (
    "real and predicted values swapped",
    "That is R² with the real values and the predictions swapped, so its baseline comes "
    "from the predictions. `r2_score` takes the real values first.",
)


def two_each_way(x: Array, y: Array, new_x: float) -> Array:
    """A right method: the prediction interval by its formula, with 2 as the multiplier."""
    fit = ols(x, y)
    leverage = 1 / len(x) + (new_x - x.mean()) ** 2 / np.sum((x - x.mean()) ** 2)
    return fit.predict(new_x) + np.array([-2, 2]) * fit.noise * np.sqrt(1 + leverage)


def two_noises_each_way(x: Array, y: Array, new_x: float) -> Array:
    """The same without the leverage, which is right when there are many rows."""
    fit = ols(x, y)
    return fit.predict(new_x) + np.array([-2, 2]) * fit.noise
