"""Lesson 04b."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import columns, floats, pairs
from ..quantities import OF_PREDICTIONS, applied_to, centred
from ..slips.goodness_of_fit import (
    R2_BY_HAND,
    R_BY_HAND,
    R_SQUARED,
    SLOPE_FROM_R,
    TEST,
    TEST_RMSE,
    TRAIN,
    line_from,
)


def _predicted(x: Array, y: Array, fitted: slice = TRAIN) -> Array:
    """The predictions for the test rows."""
    m, b = line_from(x, y, fitted)
    return m * x[TEST] + b


@exercise(
    hints=[
        "The slope depends on r and on both sds. Its unit is marks for each hour.",
        "One sd of x, 4 hours, gives a prediction that is 0.6 sds of y higher. How many marks is "
        "that for each hour?",
    ],
    mistakes={
        (
            "r for slope",
            "That is r, which has no units. The slope is in marks for each hour.",
        ): lambda r, sd_x, sd_y: r,
    },
    slips=SLOPE_FROM_R,
    quantities={
        "the rise in marks for one sd of hours": lambda r, sd_x, sd_y: r * sd_y,
        "the sd of y over the sd of x": lambda r, sd_x, sd_y: sd_y / sd_x,
        "the rise for one hour, in sds of marks": lambda r, sd_x, sd_y: r / sd_x,
        "the covariance": lambda r, sd_x, sd_y: r * sd_x * sd_y,
        "the variance of x": lambda r, sd_x, sd_y: sd_x**2,
        "r²": lambda r, sd_x, sd_y: r**2,
    },
)
def slope_from_r(r: float = 0.6, sd_x: float = 4, sd_y: float = 14) -> float:
    """For one sd more of study, we predict r sds more marks. Dividing by the hours in one sd gives
    the marks for each hour."""
    rise = r * sd_y
    return rise / sd_x


@exercise(
    hints=[
        "r divides the covariance by both standard deviations, and you were given variances.",
        "The standard deviations are the square roots of 16 and 25.",
    ],
    mistakes={
        (
            "slope for r",
            "The covariance divided by the variance of x is the slope. For r, divide by both sds.",
        ): lambda var_x, var_y, covariance: covariance / var_x,
        (
            "r squared for r",
            "That is r². The question asks for r, with its sign.",
        ): lambda var_x, var_y, covariance: covariance**2 / (var_x * var_y),
        (
            "covariance over the variance of y",
            "The covariance divided by the variance of y is the slope that predicts x from y. For "
            "r, divide by both sds.",
        ): lambda var_x, var_y, covariance: covariance / var_y,
        (
            "sd of y left out",
            "That divides by the sd of x alone. r divides by both sds.",
        ): lambda var_x, var_y, covariance: covariance / np.sqrt(var_x),
        (
            "sd of x left out",
            "That divides by the sd of y alone. r divides by both sds.",
        ): lambda var_x, var_y, covariance: covariance / np.sqrt(var_y),
        (
            "variances added under the root",
            "That adds the variances under the root. Multiply them, so that they cancel the "
            "covariance's units.",
        ): lambda var_x, var_y, covariance: covariance / np.sqrt(var_x + var_y),
    },
    slips=R_BY_HAND,
    quantities={
        "the standard deviation of x": lambda var_x, var_y, covariance: np.sqrt(var_x),
        "the standard deviation of y": lambda var_x, var_y, covariance: np.sqrt(var_y),
        "the product of the standard deviations": lambda var_x, var_y, covariance: np.sqrt(
            var_x * var_y
        ),
        "the product of the variances": lambda var_x, var_y, covariance: var_x * var_y,
        "the slope": lambda var_x, var_y, covariance: covariance / var_x,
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
        "R² = 1 − (model's MSE) / (baseline's MSE). It can be negative.",
    ],
    mistakes={
        (
            "baseline over model",
            "That is the baseline's MSE divided by the model's. R² is the part of the baseline's "
            "MSE that the model removes.",
        ): lambda model_mse, baseline_mse: baseline_mse / model_mse,
        (
            "subtracted before dividing",
            "That subtracts the model's MSE from 1 before dividing. Divide first.",
        ): lambda model_mse, baseline_mse: (1 - model_mse) / baseline_mse,
        (
            "difference for share",
            "That is the difference between the two MSEs. R² is a part of the baseline's.",
        ): lambda model_mse, baseline_mse: baseline_mse - model_mse,
        (
            "model minus baseline",
            "That is the model's MSE minus the baseline's. R² is a part of the baseline's MSE, "
            "so it needs a division.",
        ): lambda model_mse, baseline_mse: model_mse - baseline_mse,
        (
            "share of the model's MSE",
            "That is the same as the difference divided by the model's MSE. R² is a part of the "
            "baseline's.",
        ): lambda model_mse, baseline_mse: (baseline_mse - model_mse) / model_mse,
        (
            "MSEs added for the total",
            "That is the same as a part of the two MSEs added together. The baseline's MSE is the "
            "whole of the total.",
        ): lambda model_mse, baseline_mse: 1 - model_mse / (model_mse + baseline_mse),
    },
    slips=R2_BY_HAND,
    quantities={
        "the model's MSE over the baseline's": lambda model_mse, baseline_mse: (
            model_mse / baseline_mse
        ),
        "the baseline's MSE minus the model's": lambda model_mse, baseline_mse: (
            baseline_mse - model_mse
        ),
    },
)
def r2_by_hand(model_mse: float = 6, baseline_mse: float = 4) -> float:
    """The model's error is one and a half times the baseline's, so R² is below zero."""
    share_left = model_mse / baseline_mse
    return 1 - share_left


@exercise(
    hints=[
        "You need two MSEs: one for `y_hat`, and one for the baseline, which predicts the "
        "mean of y.",
        "The baseline's MSE is `np.mean((y - y.mean()) ** 2)`. R² is 1 − (model's MSE) / "
        "(baseline's MSE).",
    ],
    cases=[
        floats([1, 3], [1, 2]),
        *pairs(),
        floats([3.7, -1.2, 8.9, 5.3, 12.4], [5.1, -2.9, 4.6, 5.9, 9.8]),
    ],
    mistakes={
        (
            "squared correlation for R²",
            "That is the squared correlation, which ignores predictions that are all too "
            "high or too low. Compare the two MSEs.",
        ): lambda y, y_hat: np.corrcoef(y, y_hat)[0, 1] ** 2,
        (
            "correlation for R²",
            "That is the correlation between y and the predictions. R² compares the model's MSE "
            "with the baseline's.",
        ): lambda y, y_hat: np.corrcoef(y, y_hat)[0, 1],
        (
            "explained over total",
            "That is the explained sum of squares divided by the total. It equals R² only for the "
            "best line on its own training rows. For any other predictions, start from the "
            "residuals.",
        ): lambda y, y_hat: np.mean((y_hat - y.mean()) ** 2) / y.var(),
        (
            "variance of the predictions over that of y",
            "That is the variance of the predictions divided by the variance of y. It equals R² "
            "only for the best line on its own training rows. For any other predictions, start "
            "from the residuals.",
        ): lambda y, y_hat: y_hat.var() / y.var(),
        (
            "explained for left over",
            "The top of the fraction measures ŷ − ȳ. It needs the model's misses, y − ŷ.",
        ): lambda y, y_hat: 1 - np.mean((y_hat - y.mean()) ** 2) / y.var(),
        (
            "parts added for the total",
            "That is the same as taking the total to be explained plus left over, which is true "
            "only for the best line on its own training rows. Calculate the total from y − ȳ.",
        ): lambda y, y_hat: 1 / (1 + np.sum((y - y_hat) ** 2) / np.sum((y_hat - y.mean()) ** 2)),
        (
            "subtracted before dividing",
            "That subtracts the model's MSE from 1 before dividing. Divide first.",
        ): lambda y, y_hat: (1 - np.mean((y - y_hat) ** 2)) / y.var(),
        (
            "sum subtracted before dividing",
            "That subtracts the sum of the squared residuals from 1 before dividing. Divide first.",
        ): lambda y, y_hat: (1 - np.sum((y - y_hat) ** 2)) / np.sum(centred(y) ** 2),
        (
            "difference for share",
            "That is the difference between the two MSEs. R² is a part of the baseline's.",
        ): lambda y, y_hat: y.var() - np.mean((y - y_hat) ** 2),
        (
            "never below zero",
            "That never goes below 0. R² does, when the model misses by more than the baseline.",
        ): lambda y, y_hat: max(0, r_squared(y, y_hat)),
        (
            "absolute value of R²",
            "That removes the sign. R² is negative when the model misses by more than the "
            "baseline.",
        ): lambda y, y_hat: abs(r_squared(y, y_hat)),
    },
    slips=R_SQUARED,
    wrong_steps={
        (
            "squared before subtracting",
            "That subtracts the squares of y and ŷ. Subtract first, and square each residual.",
        ): lambda y, y_hat: y**2 - y_hat**2,
        (
            "only the prediction squared",
            "That squares only the prediction. Put brackets around y − ŷ, to square the whole "
            "residual.",
        ): lambda y, y_hat: y - y_hat**2,
        (
            "only the mean squared",
            "That squares only the mean. Put brackets around y − ȳ, to square the whole "
            "difference.",
        ): lambda y, y_hat: y - y.mean() ** 2,
        (
            "squared after adding",
            "That adds the residuals and then squares, so positive ones can cancel negative "
            "ones. Square each residual first.",
        ): lambda y, y_hat: np.sum(y - y_hat) ** 2,
        (
            "baseline from the predictions' mean",
            "That measures y from the mean of the predictions. The baseline predicts the mean of "
            "y.",
        ): lambda y, y_hat: y - y_hat.mean(),
    },
    quantities={
        **OF_PREDICTIONS,
        "ȳ": lambda y, y_hat: y.mean(),
        "y − ȳ": lambda y, y_hat: centred(y),
        "the squares (y − ȳ)²": lambda y, y_hat: centred(y) ** 2,
        "the explained sum of squares": lambda y, y_hat: np.sum((y_hat - y.mean()) ** 2),
        "the model's MSE over the baseline's": lambda y, y_hat: 1 - r_squared(y, y_hat),
    },
)
def r_squared(y: Array, y_hat: Array) -> float:
    """R² is the fraction of the baseline's MSE that the model removes."""
    model = np.mean((y - y_hat) ** 2)
    baseline = np.mean((y - y.mean()) ** 2)
    return 1 - model / baseline


@exercise(
    hints=[
        "`placement[:50]` is the first 50 rows and `placement[50:]` is the rest.",
        "Fit on the first part, predict for the second, and take the square root of that MSE.",
    ],
    given=columns("placement", "cgpa", "package"),
    mistakes={
        (
            "baseline for the line",
            "That is the RMSE of predicting the training rows' mean for everyone. Use the fitted "
            "line's predictions.",
        ): lambda x, y: np.mean((y[TEST] - y[TRAIN].mean()) ** 2) ** 0.5,
        (
            "column against flat array",
            "That compares every y with every prediction, as NumPy does with one array of shape "
            "(n, 1) and one of shape (n,). If that is the cause, flatten both with `.ravel()`.",
        ): lambda x, y: np.mean((y[TEST] - _predicted(x, y)[:, None]) ** 2) ** 0.5,
        (
            "divided by the training rows",
            "That divides the test rows' squares by 50. A mean divides by the number of rows that "
            "it adds up.",
        ): lambda x, y: np.sqrt(np.sum((y[TEST] - _predicted(x, y)) ** 2) / 50),
        (
            "divided by all the rows",
            "That divides the test rows' squares by 200. A mean divides by the number of rows "
            "that it adds up.",
        ): lambda x, y: np.sqrt(np.sum((y[TEST] - _predicted(x, y)) ** 2) / len(y)),
        (
            "input for the real value",
            "That compares the predictions with `cgpa`, the input. Compare them with `package`.",
        ): lambda x, y: np.mean((x[TEST] - _predicted(x, y)) ** 2) ** 0.5,
        (
            "predicted from y",
            "The line is given the test rows' `package` as its input. Predict from `cgpa`.",
        ): lambda x, y: np.mean((y[TEST] - np.polyval(line_from(x, y), y[TEST])) ** 2) ** 0.5,
    },
    slips=TEST_RMSE,
    quantities={
        **{
            f"{name} on the test rows": method
            for name, method in applied_to(
                lambda x, y: (y[TEST], _predicted(x, y)), OF_PREDICTIONS
            ).items()
            if name != "the number of rows"
        },
        "the slope from the training rows": lambda x, y: line_from(x, y)[0],
        "the intercept from the training rows": lambda x, y: line_from(x, y)[1],
        "the training rows' `cgpa`": lambda x, y: x[TRAIN],
        "the training rows' `package`": lambda x, y: y[TRAIN],
        "the test rows' `cgpa`": lambda x, y: x[TEST],
        "the test rows' `package`": lambda x, y: y[TEST],
        "the mean residual on the test rows": lambda x, y: np.mean(y[TEST] - _predicted(x, y)),
        "the standard deviation of the test rows' `package`": lambda x, y: y[TEST].std(),
    },
    wrong_steps={
        (
            "fitted on the test rows",
            "Those predictions come from a line fitted to all the rows, so it has seen the test "
            "rows. Fit to the first 50 alone.",
        ): lambda x, y: _predicted(x, y, slice(None)),
        (
            "fitted on the test rows alone",
            "Those predictions come from a line fitted to the test rows themselves. Use the line "
            "from the first 50.",
        ): lambda x, y: _predicted(x, y, TEST),
    },
)
def small_class_rmse() -> float:
    """The line sees only the training rows, and is scored only on the others."""
    # The lesson has already done this:
    placement = load("placement")

    # This exercise:
    train, test = placement[:50], placement[50:]
    y_hat = ols(train.cgpa, train.package).predict(test.cgpa)
    return np.sqrt(np.mean((test.package - y_hat) ** 2))


@exercise(
    hints=[
        "Which of the two scores is in dollars?",
        "R² compares the misses with the spread of that shop's own prices, and the two "
        "shops can have very different spreads.",
    ],
    mistakes={
        (
            "R² compared across different data",
            "A's R² is higher because its prices vary far more, which makes it easy to do better "
            "than its baseline. Which score says how large the misses are?",
        ): lambda: "A",
        (
            "RMSE overlooked",
            "The two R² cannot answer this, since the shops' prices vary by different amounts. But "
            "the other score is in dollars for both.",
        ): lambda: "cannot tell",
    },
    also=[lambda: "shop B"],
)
def closer_shop() -> str:
    """B's typical miss is half of A's. Its R² is lower only because its prices are so similar that
    predicting their mean does fairly well too."""
    return "B"


define_question(
    "zero_correlation",
    "Over a year, a town's use of electricity has r = 0 with the temperature. What do you know?",
    {
        "Temperature is of no use for predicting it.": (
            "A straight line cannot use it. With heaters on cold days and air conditioning on hot "
            "ones, the dots could make a U, which predicts well."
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
        "can never be above 1.",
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
        "Predicting the test rows' own mean would give smaller misses.": (
            "The squares left over are 1.3 times the total. Although its name has a square in it, "
            "R² has no lower limit."
        ),
        "The line slopes downwards.": "A falling line has a negative r. R² compares sizes of "
        "misses, and says nothing about direction.",
        "There is a mistake in the code, as a square is never negative.": (
            "R² equals r² only for the best line on its own training rows. In other cases it is 1 "
            "minus a fraction, and the fraction can be above 1."
        ),
    },
    right=0,
)
