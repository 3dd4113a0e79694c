"""Lesson 04b."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols
from helpers.maths.squared_error import mse

from ..cases import columns, floats, pairs
from ..mistakes import R2_SWAPPED, SCORED_ON_TRAINING
from ..quantities import OF_PREDICTIONS


@exercise(
    hints=[
        "r is the slope when both x and y are measured in standard deviations.",
        "One sd of x, 4 hours, goes with 0.6 sds of y. How many marks is that for each hour?",
    ],
    mistakes={
        (
            "standard deviations swapped",
            "The standard deviations are the wrong way up. A slope is y over x, so the sd of y "
            "goes on top.",
        ): lambda r, sd_x, sd_y: r * sd_x / sd_y,
        (
            "r left out",
            "That would be the slope if every dot were on the line. Multiply it by r.",
        ): lambda r, sd_x, sd_y: sd_y / sd_x,
        (
            "r for slope",
            "That is r, which has no units. The slope is in marks for each hour.",
        ): lambda r, sd_x, sd_y: r,
        (
            "r squared for r",
            "That uses r². The slope uses r itself.",
        ): lambda r, sd_x, sd_y: r**2 * sd_y / sd_x,
        (
            "slope for each sd of x",
            "That is the rise in marks for one sd of hours. Turn it into the rise for one hour.",
        ): lambda r, sd_x, sd_y: r * sd_y,
        (
            "variances for standard deviations",
            "That uses the variances. The slope uses the standard deviations, unsquared.",
        ): lambda r, sd_x, sd_y: r * sd_y**2 / sd_x**2,
        (
            "divided by r",
            "That divides by r. A weaker correlation makes the line flatter, so multiply.",
        ): lambda r, sd_x, sd_y: sd_y / sd_x / r,
    },
)
def slope_from_r(r: float = 0.6, sd_x: float = 4, sd_y: float = 14) -> float:
    """One sd more of study goes with r sds more marks. Dividing by the hours in one sd gives the
    marks for each hour."""
    rise = r * sd_y
    return rise / sd_x


@exercise(
    hints=[
        "r divides the covariance by both standard deviations, and you were given variances.",
        "The standard deviations are the square roots of 16 and 25.",
    ],
    mistakes={
        (
            "variances for standard deviations",
            "That divides by the variances. Take their square roots first.",
        ): lambda var_x, var_y, covariance: covariance / (var_x * var_y),
        (
            "sign lost",
            "The size is right, but r has the same sign as the covariance.",
        ): lambda var_x, var_y, covariance: -covariance / np.sqrt(var_x * var_y),
        (
            "slope for r",
            "The covariance over the variance of x is the slope. For r, divide by both sds.",
        ): lambda var_x, var_y, covariance: covariance / var_x,
        (
            "standard deviations added",
            "That adds the two standard deviations. Multiply them.",
        ): lambda var_x, var_y, covariance: covariance / (np.sqrt(var_x) + np.sqrt(var_y)),
        (
            "r squared for r",
            "That is r². The question asks for r, with its sign.",
        ): lambda var_x, var_y, covariance: covariance**2 / (var_x * var_y),
        (
            "fraction upside down",
            "The fraction is upside down: the covariance goes on top, and r is never beyond ±1.",
        ): lambda var_x, var_y, covariance: np.sqrt(var_x * var_y) / covariance,
    },
)
def r_by_hand(var_x: float = 16, var_y: float = 25, covariance: float = -14) -> float:
    """The standard deviations are 4 and 5. The covariance is negative, so the dots fall."""
    sd_x = np.sqrt(var_x)
    sd_y = np.sqrt(var_y)
    return covariance / (sd_x * sd_y)


@exercise(
    hints=[
        "R² compares the model's MSE with the baseline's.",
        "R² = 1 − (model's MSE) / (baseline's MSE). Do not be put off by the sign.",
    ],
    mistakes={
        (
            "fraction upside down",
            "The fraction is upside down: the model's MSE goes on top.",
        ): lambda model_mse, baseline_mse: 1 - baseline_mse / model_mse,
        (
            "not taken from 1",
            "That is the fraction alone. R² is 1 minus it.",
        ): lambda model_mse, baseline_mse: model_mse / baseline_mse,
        (
            "minus sign lost",
            "Despite its name, R² can be negative. Is this model better than the baseline?",
        ): lambda model_mse, baseline_mse: model_mse / baseline_mse - 1,
        (
            "baseline over model",
            "That is the baseline's MSE over the model's. The model's goes on top, and R² is 1 "
            "minus the fraction.",
        ): lambda model_mse, baseline_mse: baseline_mse / model_mse,
        (
            "subtracted before dividing",
            "That takes the model's MSE from 1 before dividing. Divide first.",
        ): lambda model_mse, baseline_mse: (1 - model_mse) / baseline_mse,
        (
            "percentage for share",
            "That is a percentage. R² is given as a share.",
        ): lambda model_mse, baseline_mse: 100 * (1 - model_mse / baseline_mse),
        (
            "difference for share",
            "That is the difference between the two MSEs. R² is a share of the baseline's.",
        ): lambda model_mse, baseline_mse: baseline_mse - model_mse,
    },
)
def r2_by_hand(model_mse: float = 6, baseline_mse: float = 4) -> float:
    """The model's error is one and a half times the baseline's, so R² is below zero."""
    share_left = model_mse / baseline_mse
    return 1 - share_left


@exercise(
    hints=[
        "You need two MSEs: that of `y_hat`, and that of predicting the mean for every row.",
        "The baseline's MSE is `np.mean((y - y.mean()) ** 2)`. Divide by it and subtract from 1.",
    ],
    cases=[
        floats([1, 3], [1, 2]),
        *pairs(),
        floats([3.7, -1.2, 8.9, 5.3, 12.4], [5.1, -2.9, 4.6, 5.9, 9.8]),
    ],
    mistakes={
        (
            "not taken from 1",
            "That is the share of the error that is left. R² is the share that has gone.",
        ): lambda y, y_hat: mse(y, y_hat) / y.var(),
        R2_SWAPPED: lambda y, y_hat: 1 - mse(y, y_hat) / y_hat.var(),
        (
            "baseline from the predictions' mean",
            "The baseline predicts the mean of y, not the mean of the predictions.",
        ): lambda y, y_hat: 1 - mse(y, y_hat) / np.mean((y - y_hat.mean()) ** 2),
        (
            "divided by n − 1",
            "The baseline's MSE is a plain mean, so it divides by n, not n − 1.",
        ): lambda y, y_hat: 1 - mse(y, y_hat) / y.var(ddof=1),
        (
            "sum mixed with mean",
            "One part is a sum and the other a mean. Use the same for both.",
        ): lambda y, y_hat: 1 - len(y) * mse(y, y_hat) / y.var(),
        (
            "squared correlation for R²",
            "That is the squared correlation, which is blind to predictions that are all too "
            "high or too low. Compare the two MSEs.",
        ): lambda y, y_hat: np.corrcoef(y, y_hat)[0, 1] ** 2,
        (
            "fraction upside down",
            "The fraction is upside down: the model's MSE goes on top.",
        ): lambda y, y_hat: 1 - y.var() / mse(y, y_hat),
        (
            "percentage for share",
            "That is a percentage. R² is given as a share.",
        ): lambda y, y_hat: 100 * (1 - mse(y, y_hat) / y.var()),
    },
    quantities=OF_PREDICTIONS,
)
def r_squared(y: Array, y_hat: Array) -> float:
    """R² is the share of the baseline's MSE that the model removes."""
    model = np.mean((y - y_hat) ** 2)
    baseline = np.mean((y - y.mean()) ** 2)
    return 1 - model / baseline


@exercise(
    hints=[
        "`placement[:50]` is the first 50 rows and `placement[50:]` is the rest.",
        "Fit on the first part, predict for the second, and take the root of that MSE.",
    ],
    given=columns("placement", "cgpa", "package"),
    mistakes={
        SCORED_ON_TRAINING: lambda x, y: mse(y[:50], ols(x[:50], y[:50]).fitted) ** 0.5,
        ("MSE for RMSE", "That is the test MSE. The RMSE is its square root."): lambda x, y: mse(
            y[50:], ols(x[:50], y[:50]).predict(x[50:])
        ),
        (
            "fitted on the test rows",
            "That line was fitted to all the rows, so it has seen the test rows. Fit to the "
            "first 50 alone.",
        ): lambda x, y: mse(y[50:], ols(x, y).fitted[50:]) ** 0.5,
        (
            "scored on all rows",
            "That scores all 200 rows, the training rows among them. Score the last 150 alone.",
        ): lambda x, y: mse(y, ols(x[:50], y[:50]).predict(x)) ** 0.5,
        (
            "scored on the last 50",
            "That scores only the last 50 rows. `[150:]` starts at position 150; it does not "
            "take 150 rows.",
        ): lambda x, y: mse(y[150:], ols(x[:50], y[:50]).predict(x[150:])) ** 0.5,
        (
            "scored on the first 150",
            "That scores the first 150 rows, the training rows among them. Score the last 150.",
        ): lambda x, y: mse(y[:150], ols(x[:50], y[:50]).predict(x[:150])) ** 0.5,
        (
            "one test row skipped",
            "That leaves out the row at position 50. `[:50]` stops before it, so the test rows "
            "start there.",
        ): lambda x, y: mse(y[51:], ols(x[:50], y[:50]).predict(x[51:])) ** 0.5,
    },
)
def small_class_rmse() -> float:
    """The line sees only the training rows, and is scored only on the others."""
    placement = load("placement")
    train, test = placement[:50], placement[50:]
    y_hat = ols(train.cgpa, train.package).predict(test.cgpa)
    return np.sqrt(np.mean((test.package - y_hat) ** 2))


@exercise(
    hints=[
        "Which of the two scores is in dollars?",
        "R² compares the misses with the spread of that shop's own prices, and the shops differ.",
    ],
    mistakes={
        (
            "R² compared across different data",
            "A's R² is higher because its prices vary far more, which makes its baseline easy to "
            "beat. Which score says how large the misses are?",
        ): lambda: "A",
        (
            "RMSE overlooked",
            "The two R² cannot settle it, since the shops' prices vary by different amounts. But "
            "the other score is in dollars for both.",
        ): lambda: "cannot tell",
    },
    also=[lambda: "shop B"],
)
def closer_shop() -> str:
    """B's typical miss is half of A's. Its R² is lower only because its prices are so alike that
    predicting their mean does fairly well too."""
    return "B"


define_question(
    "zero_correlation",
    "Over a year, a town's use of electricity has r = 0 with the temperature. What do you know?",
    {
        "Temperature is of no use for predicting it.": (
            "It is of no use to a straight line. With heaters on cold days and air conditioning "
            "on hot ones, the dots could make a U, which predicts well."
        ),
        "The best straight line is flat.": "The slope is r times a ratio of spreads, so it is 0 "
        "too. There may still be a curved pattern: draw the scatter plot.",
        "The town uses the same amount every day.": (
            "That would make a flat line of dots. But r is 0 whenever the rises and falls "
            "cancel, however large they are."
        ),
    },
    right=1,
)
define_question(
    "r_in_other_units",
    "You change the pizza prices from dollars to cents. What happens to the slope and to r?",
    {
        "Both grow 100 times.": "The slope does, since it is now in cents for each inch. But r "
        "can never pass 1.",
        "Neither of them changes.": "The pizzas are the same, and so is r. But a slope has units: "
        "0.98 dollars an inch is 98 cents an inch.",
        "The slope grows 100 times, and r stays.": "r measures y in its own standard deviations, "
        "which grow 100 times too, so the units cancel.",
    },
    right=2,
)
define_question(
    "negative_test_r2",
    "A model's R² on the test rows is −0.3. What does that tell you?",
    {
        "Those rows' own mean would have missed by less.": (
            "The squares left over are 1.3 times the total. Despite its name, R² has no floor."
        ),
        "The line slopes downwards.": "A falling line has a negative r. R² compares sizes of "
        "misses, and knows nothing of direction.",
        "There is a slip in the code, as a square is never negative.": (
            "R² equals r² only for the best line on its own training rows. Elsewhere it is 1 "
            "minus a fraction, and the fraction can pass 1."
        ),
    },
    right=0,
)
