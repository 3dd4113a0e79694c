"""Lesson 09d."""

import numpy as np

from bestfit.checker.define import define_question, exercise, own_words
from helpers.datasets import load
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import columns, floats, text_column
from ..quantities import OF_POINTS, slope
from ..slips import related_rows


def _neighbourhood_means(values: Array) -> Array:
    names = text_column("ames", "neighbourhood")[: len(values)]
    return np.array([values[names == name].mean() for name in np.unique(names)])


@exercise(
    hints=[
        "The formula cannot see that the rows are copies. It treats them as new people.",
        "The standard error is the noise divided by √Sxx. The noise stays nearly the same. What "
        "happens to Sxx?",
    ],
    about=0.03,
    mistakes={
        (
            "true error given",
            "That is the true standard error, as copies add no information. But the question asks "
            "what the formula reports, and it counts every row as new.",
        ): lambda error, copies: error,
        (
            "no square root",
            "That divides by the number of copies. Sxx grows by that factor, but it is under a "
            "square root.",
        ): lambda error, copies: error / copies,
        (
            "multiplied by the root",
            "That makes the standard error larger. Sxx grows, and the formula divides by its root.",
        ): lambda error, copies: error * copies**0.5,
        (
            "multiplied by the copies",
            "That multiplies by the number of copies. More rows make the formula's result smaller.",
        ): lambda error, copies: error * copies,
        (
            "square for root",
            "That divides by the square of the number of copies. The formula has a square root.",
        ): lambda error, copies: error / copies**2,
        (
            "root of everything",
            "That takes the root of the standard error too. Only the number of copies goes under "
            "the root.",
        ): lambda error, copies: (error / copies) ** 0.5,
    },
    quantities={
        "the square root of the number of copies": lambda error, copies: copies**0.5,
    },
)
def error_after_copying(error: float = 0.6, copies: int = 9) -> float:
    """Sxx is 9 times as large, so the formula reports a third of the standard error. But copies
    hold no new information, so the slope is exactly as uncertain as before."""
    return error / np.sqrt(copies)


@exercise(
    hints=[
        "A change is a value minus the one before it. `np.diff([1, 2, 4])` gives `[1, 2]`.",
        "Find the changes in x, and the changes in y. Give both to `ols`, and return its `slope`.",
    ],
    cases=[
        floats([1, 2, 4, 8, 11], [3, 7, 8, 19, 23]),
        floats([10, 13, 12, 18, 20, 27], [50, 46, 49, 41, 42, 30]),
        columns("yearly", "income", "spending"),
    ],
    slips=related_rows.CHANGE_SLIPS,
    quantities=related_rows.OF_CHANGES,
)
def change_slope(x: Array, y: Array) -> float:
    """A steady rise adds the same amount to every change. The intercept takes that amount, so the
    slope says whether y rises more than usual when x does."""
    x_changes = np.diff(x)
    y_changes = np.diff(y)
    return ols(x_changes, y_changes).slope


@exercise(
    hints=[
        'The formula is `"price ~ area"`. Which column says where in the town a house is?',
        'Give `fit` the options `cov_type="cluster"` and `cov_kwds={"groups": ...}`, with that '
        'column in place of the dots. The slope\'s standard error is `bse["area"]`.',
    ],
    given=columns("ames", "area", "price"),
    slips=related_rows.CLUSTER_SLIPS,
    mistakes={
        (
            "usual error",
            "That is the usual standard error, which treats every house as independent. Ask "
            '`fit` for `cov_type="cluster"`.',
        ): lambda x, y: ols(x, y).standard_errors[1],
        (
            "robust error",
            "That is the robust (HC3) standard error. It corrects for a fan, but it still treats "
            "every house as independent.",
        ): related_rows.robust_error,
        (
            "neighbourhood means",
            "That comes from a fit to each neighbourhood's means. Area varies inside a "
            "neighbourhood, so that fit has a different slope. Keep every row.",
        ): lambda x, y: ols(_neighbourhood_means(x), _neighbourhood_means(y)).standard_errors[1],
        **related_rows.NEIGHBOURHOOD_AS_INPUT,
        (
            "slope for error",
            "That is the slope, which clustering does not change. Its standard error is in `bse`.",
        ): slope,
    },
    quantities=OF_POINTS,
)
def clustered_error() -> float:
    """It is about eight times the usual standard error. Houses in one neighbourhood have similar
    errors, so these rows hold much less evidence than the same number of independent rows."""
    import statsmodels.formula.api as smf

    ames = load("ames")
    model = smf.ols("price ~ area", ames)
    fit = model.fit(cov_type="cluster", cov_kwds={"groups": ames.neighbourhood}, use_t=True)
    return fit.bse["area"]


@exercise(
    hints=[
        "`values[person == 0]` holds the values of person 0.",
        "Loop over `np.unique(person)`, and add each person's mean to a list.",
    ],
    cases=[
        [np.array([0, 0, 1, 1, 1]), [60, 64, 70, 71, 78]],
        [np.array([2, 0, 1, 0, 2, 2, 0, 2]), [5, 1, 9, 2, 7, 12, 6, 4]],
        [np.array([1, 3, 0, 2, 3, 1, 0, 3, 2, 3]), [8, -2, 4, 7, 1, 3, 5, 9, 10, 2]],
    ],
    slips=related_rows.MEAN_SLIPS,
    mistakes={
        (
            "one mean for everyone",
            "That is the mean of all the rows. Return one mean for each person.",
        ): lambda person, values: values.mean(),
        (
            "first person only",
            "That is the mean for person 0 only. If `return` is inside your loop, it ends the "
            "function at the first person.",
        ): lambda person, values: values[person == 0].mean(),
        (
            "last person only",
            "That is the mean for the last person only. Keep each person's mean in a list.",
        ): lambda person, values: values[person == person.max()].mean(),
    },
    quantities=related_rows.OF_PEOPLE,
)
def person_means(person: Array, values: Array) -> Array:
    """Now one row is one person. If the people are independent, so are these rows."""
    means = []
    for one in np.unique(person):
        means.append(values[person == one].mean())
    return np.array(means)


define_question(
    "what_a_fan_spoils",
    "The residuals form a fan, which widens as ŷ grows. What is spoiled?",
    {
        "The slope, which is too steep on average.": (
            "The wide end looks as if it should pull the line. It pulls up as much as down, so "
            "the slope is right on average."
        ),
        "The slope's usual standard error.": "The usual standard errors, and "
        "the intervals made from them, assume one spread everywhere.",
        "Nothing at all, provided that R² is high.": (
            "A high R² looks good, but it measures the size of the residuals and ignores their "
            "pattern."
        ),
    },
    right=1,
)
define_question(
    "wide_but_honest",
    "Two inputs have a VIF of 20, and every assumption holds. How many of the 95% intervals for "
    "their slopes contain the truth?",
    {
        "About 95%, but they are wide.": "The slopes vary a lot from sample to sample, and the "
        "standard error grows by the same amount.",
        "Far fewer, until one input is dropped.": "Many guides say so. But the standard error "
        "is already larger for nearly collinear inputs, and dropping an input that matters biases "
        "the other's slope.",
        "All, as they are so wide.": "They are wider, but the slopes vary more, by just as much.",
    },
    right=0,
)
define_question(
    "more_pupils_or_schools",
    "You study whether schools with longer days have higher marks. You have 30 pupils from each "
    "of 10 schools, and the schools differ in many ways. Which 300 new rows would help most?",
    {
        "30 more pupils from each of the 10 schools.": "You would know each school's mean a "
        "little better. But you would still be comparing only 10 schools.",
        "Any 300: only the number of rows matters.": "That is true for independent rows. Pupils "
        "in one school share a part of their error.",
        "10 pupils from each of 30 new schools.": "The length of the day belongs to the school, "
        "so the evidence comes from comparing schools. You would have four times as many.",
    },
    right=2,
)
own_words(
    "trust_the_interval",
    model_answer="""The interval is probably too narrow. It treats the 600 rows as independent, but
    they come from only 6 shops, and the rows of one shop share a part of their error. The days are
    in order too, so a trend could link music and sales. I would look at the residual plots, and
    ask for more shops. Even a correct interval would not show a cause. A confounder, such as the
    size of the shop, could raise both the music and the sales. To learn the effect, I would choose
    at random which shops play music, or on which days.""",
    points=[
        "Did you say that 600 rows from 6 shops are not 600 independent rows?",
        "Did you say that the interval is therefore probably too narrow?",
        "Did you say that a slope is not a cause, and name a possible confounder?",
        "Did you suggest something better, such as more shops, or choosing at random?",
    ],
    hints=[
        "What is one row here, and what do the rows share?",
        "Suppose that the interval is correct. What else could make music and sales rise together?",
    ],
)
