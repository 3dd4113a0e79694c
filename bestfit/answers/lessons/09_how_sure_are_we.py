"""Lesson 09."""

import numpy as np

from bestfit.checker.define import define_question, exercise
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import columns, pairs
from ..mistakes import two_each_way, two_noises_each_way
from ..quantities import OF_POINTS, OF_PREDICTIONS, WRONG_RESIDUALS, applied_to
from ..slips import resampling, statsmodels_results, uncertainty


@exercise(
    hints=[
        "How many times as many rows are there? In the formula, which part changes with n?",
        "Sxx grows in proportion to n, and it is under a square root.",
    ],
    slips=uncertainty.MORE_ROWS_SLIPS,
    mistakes={
        (
            "error scaled like n",
            "That grows in proportion to n. More rows make the slope more certain, and n acts "
            "through a square root.",
        ): lambda error, rows, new_rows: error * new_rows / rows,
        (
            "error left unchanged",
            "That is the old standard error. The noise stays the same, but more rows make the "
            "slope more certain.",
        ): lambda error, rows, new_rows: error,
        (
            "error left squared",
            "That is a variance, in the slope's units squared. The question asks for a standard "
            "error.",
        ): lambda error, rows, new_rows: error**2 * rows / new_rows,
    },
    quantities={
        "the growth in n": lambda error, rows, new_rows: new_rows / rows,
        "the square root of the growth in n": lambda error, rows, new_rows: np.sqrt(
            new_rows / rows
        ),
        "the old rows as a share of the new": lambda error, rows, new_rows: rows / new_rows,
        "the square root of the old n": lambda error, rows, new_rows: np.sqrt(rows),
        "the square root of the new n": lambda error, rows, new_rows: np.sqrt(new_rows),
    },
    about=0.03,
)
def four_times_the_rows(error: float = 0.08, rows: float = 50, new_rows: float = 200) -> float:
    """Four times the rows gives about four times Sxx, and the square root of four is two."""
    growth = new_rows / rows
    return error / np.sqrt(growth)


@exercise(
    hints=[
        "Each end of a 95% interval is about two standard errors from the estimate.",
        "Subtract 2 × 0.05 from the slope for the low end, and add it for the high end.",
    ],
    slips=uncertainty.INTERVAL_SLIPS,
    mistakes={
        (
            "slope and standard error swapped",
            "That is centred on the standard error. The slope is the estimate, so it goes in the "
            "middle, and the standard error sets the width.",
        ): lambda slope, error, multiplier: (
            error - multiplier * slope,
            error + multiplier * slope,
        ),
        (
            "margin for interval",
            "That is the margin, the distance from the slope to each end. Give the two ends.",
        ): lambda slope, error, multiplier: multiplier * error,
    },
    quantities={
        "the margin": lambda slope, error, multiplier: multiplier * error,
        "the low end": lambda slope, error, multiplier: slope - multiplier * error,
        "the high end": lambda slope, error, multiplier: slope + multiplier * error,
        "the width of the interval": lambda slope, error, multiplier: 2 * multiplier * error,
        "the slope in standard errors": lambda slope, error, multiplier: slope / error,
    },
    parts=("low", "high"),
)
def interval_by_hand(
    slope: float = 0.6, error: float = 0.05, multiplier: float = 2
) -> tuple[float, float]:
    """Each end is two standard errors from the estimate."""
    margin = multiplier * error
    return slope - margin, slope + margin


def _with_the_line(x: Array, y: Array) -> tuple[Array, Array, float, float]:
    fit = ols(x, y)
    return x, y, fit.slope, fit.intercept


@exercise(
    hints=[
        "Estimate the noise from the residuals, which `ols(x, y).residuals` gives you.",
        "noise = √(sum of squared residuals / (n − 2)). Then divide by √Sxx.",
    ],
    cases=pairs(),
    slips=uncertainty.SLOPE_ERROR_SLIPS,
    mistakes={
        (
            "square root left out",
            "That is the square of the standard error. Take the root.",
        ): lambda x, y: ols(x, y).standard_errors[1] ** 2,
        (
            "intercept's standard error",
            "That is the standard error of the intercept. The slope's is the noise divided by "
            "√Sxx.",
        ): lambda x, y: ols(x, y).standard_errors[0],
        (
            "both standard errors",
            "Those are the standard errors of the intercept and the slope. Return only the "
            "slope's.",
        ): lambda x, y: ols(x, y).standard_errors,
        (
            "margin for standard error",
            "That is two standard errors, the margin of an interval. Return one.",
        ): lambda x, y: 2 * ols(x, y).standard_errors[1],
        (
            "squares not added up",
            "That gives a number for each row. Add up the squared residuals, to get one noise for "
            "the whole fit.",
        ): lambda x, y: abs(ols(x, y).residuals) / np.sqrt((len(x) - 2) * len(x) * x.var()),
    },
    wrong_steps={
        **applied_to(_with_the_line, WRONG_RESIDUALS),
        uncertainty.NO_BRACKETS_ROUND_THE_DIVISOR: lambda x, y: (
            np.mean(ols(x, y).residuals ** 2) - 2
        ),
    },
    quantities={
        **OF_POINTS,
        **applied_to(lambda x, y: (y, ols(x, y).predict(x)), OF_PREDICTIONS),
        "n − 2": lambda x, y: len(x) - 2,
        "the noise": lambda x, y: ols(x, y).noise,
        "the square of the noise": lambda x, y: ols(x, y).noise ** 2,
        "√Sxx": lambda x, y: np.sqrt(len(x) * x.var()),
        "the slope in standard errors": lambda x, y: ols(x, y).slope / ols(x, y).standard_errors[1],
    },
)
def slope_error(x: Array, y: Array) -> float:
    """More noise makes the slope less certain. More rows, or a wider spread of x, raise Sxx and
    make it more certain."""
    residuals = ols(x, y).residuals
    noise = np.sqrt(np.sum(residuals**2) / (len(x) - 2))
    return noise / np.sqrt(np.sum((x - x.mean()) ** 2))


@exercise(
    hints=[
        "Is the question about an average, or about one person?",
        "The fit `heights` predicts `child` from `parent`. Use its `prediction_interval` at 71.",
    ],
    given=columns("galton", "parent", "child"),
    slips=uncertainty.CHILD_SLIPS,
    mistakes={
        (
            "prediction for range",
            "That is the prediction, the middle of the range. The question asks for the two ends "
            "of an interval around it.",
        ): lambda x, y: ols(x, y).predict(71),
        (
            "range of all children",
            "That range has 95% of all the children, whatever their parents' height. Ask the fit "
            "for the range at this couple's height.",
        ): lambda x, y: np.percentile(y, [2.5, 97.5]),
        (
            "parents ignored",
            "That is the mean of all the children, with two standard deviations each way. It does "
            "not use the parents' height: ask the fit for the range at that height.",
        ): lambda x, y: y.mean() + np.array([-2, 2]) * y.std(ddof=1),
        (
            "result scaled by 1.08",
            "That is the range divided by 1.08. The question asks for it on Galton's scale.",
        ): lambda x, y: ols(x, y).prediction_interval(71) / 1.08,
    },
    quantities={
        "the prediction at 71": lambda x, y: ols(x, y).predict(71),
        "the noise": lambda x, y: ols(x, y).noise,
        "the slope": lambda x, y: ols(x, y).slope,
        "the intercept": lambda x, y: ols(x, y).intercept,
        "the standard error of the slope": lambda x, y: ols(x, y).standard_errors[1],
        "the confidence interval at 71": lambda x, y: ols(x, y).confidence_interval(71),
        "the low end of the prediction interval": lambda x, y: ols(x, y).prediction_interval(71)[0],
        "the high end of the prediction interval": lambda x, y: ols(x, y).prediction_interval(71)[
            1
        ],
        "the width of the prediction interval": lambda x, y: np.ptp(
            ols(x, y).prediction_interval(71)
        ),
    },
    parts=("low", "high"),
    also=[lambda x, y: two_each_way(x, y, 71), lambda x, y: two_noises_each_way(x, y, 71)],
)
def one_child() -> Array:
    """The range is for one child, who may be far from the average child of such parents. So it
    needs the prediction interval."""
    # The lesson already has these lines.
    galton = load("galton")
    heights = ols(galton.parent, galton.child)

    # The line for this exercise.
    return heights.prediction_interval(71)


@exercise(
    hints=[
        "Is the range for the average loaf, or for the one in this wrapper?",
        "One of the two intervals becomes very narrow as more loaves are weighed. Could "
        "that one contain 95 loaves in 100?",
    ],
    mistakes={
        (
            "interval for the average",
            "That is a range for the average weight. Single loaves vary around the average, so "
            "too many would fall outside it.",
        ): lambda: "confidence",
    },
    also=[lambda: "prediction interval"],
)
def range_on_the_wrapper() -> str:
    """A wrapper contains one loaf, so the range must include that loaf's own error."""
    return "prediction"


@exercise(
    hints=[
        "Loop over `draws`. For each array of row numbers, find r for those rows of x and y, "
        "and add it to a list.",
        "The middle 90% leaves out 10% in total, with the same amount at each end. After the "
        "loop, give the percentages for the two ends to `np.percentile`.",
    ],
    cases=resampling.bootstrap_cases(),
    slips=resampling.BOOTSTRAP_SLIPS,
    mistakes=resampling.BOOTSTRAP_MISTAKES,
    quantities=resampling.BOOTSTRAP_QUANTITIES,
    wrong_steps=resampling.BOOTSTRAP_WRONG_STEPS,
    parts=("low", "high"),
)
def bootstrap_r(x: Array, y: Array, draws: resampling.Rows) -> Array:
    """Each bootstrap sample takes the same rows from x and y, and gives one r. The middle 90% of
    these values leaves out 5% at each end. In real work, use a few thousand draws."""
    correlations = []
    for rows in draws:
        correlations.append(np.corrcoef(x[rows], y[rows])[0, 1])
    return np.percentile(correlations, [5, 95])


@exercise(
    hints=[
        "Predict `mass` from `flipper_length`, and use `get_prediction`. Is the range for an "
        "average, or for one penguin?",
        "`alpha` is the fraction of penguins that may be outside the range. The `obs_ci` columns "
        "of `summary_frame` are for one observation.",
    ],
    slips=statsmodels_results.PENGUIN_SLIPS,
    mistakes=statsmodels_results.PENGUIN_MISTAKES,
    quantities=statsmodels_results.PENGUIN_QUANTITIES,
    also=[statsmodels_results.range_from_complete_rows],
    parts=("low", "high"),
)
def one_penguin() -> tuple[float, float]:
    """The range is for one penguin, so it is a prediction interval. 20% of penguins may fall
    outside an 80% range, so `alpha` is 0.2."""
    # The lesson and the exercise's cell already have these lines.
    import pandas as pd
    import statsmodels.formula.api as smf

    penguins = load("penguins")

    # The lines for this exercise.
    model = smf.ols("mass ~ flipper_length", penguins).fit()
    new_penguin = pd.DataFrame({"flipper_length": [210]})
    table = model.get_prediction(new_penguin).summary_frame(alpha=0.2)
    return table["obs_ci_lower"][0], table["obs_ci_upper"][0]


define_question(
    "meaning_of_95",
    "The 95% confidence interval for a slope is 0.54 to 0.63. What does the 95% describe?",
    {
        "The fraction of the rows that are inside this interval.": "The interval is for the "
        "slope, and not for the rows. A range for single rows is a prediction interval.",
        "The fraction of new samples that will give a slope from 0.54 to 0.63.": "New slopes vary "
        "around the true slope, and our interval is centred on our own estimate. On average, "
        "fewer than 95% of new slopes are inside it.",
        "How often this method's intervals contain the true slope.": "Each sample gives a "
        "different interval. If the assumptions are true, about 95 in 100 of them contain the "
        "true slope.",
    },
    right=2,
)
define_question(
    "worst_junctions",
    "A city puts cameras at the ten road junctions that had the most crashes last year. This year "
    "those ten have fewer. What does that show?",
    {
        "The cameras work, because there were fewer crashes afterwards.": "They may work. But "
        "the ten were chosen in a bad year, so a fall was likely even without cameras.",
        "Little: some fall was likely anyway.": "The worst ten were partly unlucky, and luck does "
        "not repeat. Compare them with equally bad junctions that got no camera.",
        "The cameras do nothing: it is all regression to the mean.": "That could explain the "
        "fall, but the cameras may have helped as well. These figures cannot separate the two.",
    },
    right=1,
)
define_question(
    "endless_rows",
    "You collect a million rows. What happens to the two bands?",
    {
        "Only the confidence band shrinks to almost nothing.": "The line becomes almost certain, "
        "but each new case still has its own error.",
        "Both shrink to almost nothing.": "More data does remove doubt about the line. It cannot "
        "remove the noise around the line.",
        "Neither changes, as the noise is the same.": "The noise does keep the prediction band "
        "wide. But with so many rows, it hardly moves the line itself.",
    },
    right=0,
)
