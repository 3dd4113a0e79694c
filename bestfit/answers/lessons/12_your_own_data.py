"""Lesson 12."""

import numpy as np

from bestfit.checker.define import define_question, exercise, own_words
from helpers.datasets import EXAMPLE
from helpers.inputs import Array
from helpers.maths.least_squares import ols

from ..cases import floats
from ..slips import gaps
from ..slips.gaps import read_table

_GAP = np.nan


@exercise(
    hints=[
        "A slope's units are those of y, divided by those of x.",
        "Every y is now a thousand times smaller, and x has not changed.",
    ],
    mistakes={
        (
            "multiplied instead of divided",
            "That is what happens when x is put in thousands. Here it is y.",
        ): lambda slope, dollars_per_unit: slope * dollars_per_unit,
        (
            "slope left unchanged",
            "That is the old slope. The relation is the same, but the slope has units, and they "
            "have changed.",
        ): lambda slope, dollars_per_unit: slope,
        (
            "factor squared",
            "That is the same as dividing by the factor twice. A slope changes in proportion to y.",
        ): lambda slope, dollars_per_unit: slope / dollars_per_unit**2,
        (
            "divided by 100",
            "That is the same as dividing by a hundred. The new prices are in thousands.",
        ): lambda slope, dollars_per_unit: slope / (dollars_per_unit / 10),
        (
            "divided by 10,000",
            "That is the same as dividing by ten thousand. The new prices are in thousands.",
        ): lambda slope, dollars_per_unit: slope / (dollars_per_unit * 10),
        (
            "fraction upside down",
            "That is the same as dividing by the slope. The slope becomes smaller as y does, so "
            "divide the slope by the factor.",
        ): lambda slope, dollars_per_unit: dollars_per_unit / slope,
    },
)
def in_thousands(slope: float = 110, dollars_per_unit: float = 1000) -> float:
    """110 dollars is 0.11 thousand dollars. R² and p have no units, and stay as they were."""
    return slope / dollars_per_unit


@exercise(
    hints=["A row with two gaps is left out only once.", "Count the rows with any gap."],
    mistakes={
        (
            "overlap counted twice",
            "That counts the row with both gaps twice.",
        ): lambda rows, no_x, no_y, neither: rows - no_x - no_y,
        (
            "rows lost for rows left",
            "That is the number of rows left out. How many remain?",
        ): lambda rows, no_x, no_y, neither: no_x + no_y - neither,
        (
            "only empty rows dropped",
            "That leaves out only the row with both gaps. A row needs both values, so one gap "
            "is enough to leave it out.",
        ): lambda rows, no_x, no_y, neither: rows - neither,
        (
            "overlap counted three times",
            "That is the same as subtracting the row with both gaps three times. "
            "It is already in "
            "both of the other counts.",
        ): lambda rows, no_x, no_y, neither: rows - no_x - no_y - neither,
        (
            "only x's gaps dropped",
            "That leaves out only the rows with no x. A row needs its y too.",
        ): lambda rows, no_x, no_y, neither: rows - no_x,
        (
            "only y's gaps dropped",
            "That leaves out only the rows with no y. A row needs its x too.",
        ): lambda rows, no_x, no_y, neither: rows - no_y,
        (
            "no rows dropped",
            "That is every row. The fit cannot use a row with a gap.",
        ): lambda rows, no_x, no_y, neither: rows,
        (
            "row with both gaps kept",
            "That is the same as keeping the row that has neither value. It must be left out too, "
            "and counted once.",
        ): lambda rows, no_x, no_y, neither: rows - no_x - no_y + 2 * neither,
        (
            "gaps counted",
            "That is the number of gaps. The question asks how many rows have none.",
        ): lambda rows, no_x, no_y, neither: no_x + no_y,
    },
    quantities={
        "the number of gaps": lambda rows, no_x, no_y, neither: no_x + no_y,
        "the number of rows with a gap": lambda rows, no_x, no_y, neither: no_x + no_y - neither,
    },
)
def rows_left(rows: int = 50, no_x: int = 4, no_y: int = 3, neither: int = 1) -> int:
    """Three rows are missing only x, two are missing only y, and one is missing both."""
    left_out = no_x + no_y - neither
    return rows - left_out


@exercise(
    hints=[
        "`np.isnan(x)` is True at each gap. Keep the rows in which neither column has one.",
        "With `keep = ~np.isnan(x) & ~np.isnan(y)`, fit `x[keep]` and `y[keep]`.",
    ],
    cases=[
        floats([1, 2, _GAP, 4], [3, _GAP, 5, 9]),
        floats([1, 2, 4], [3, 2, 7]),
        floats([_GAP, 1.3, 2.1, 5.6, _GAP, 7.4, 9.2], [4.4, 8.1, 6.7, 1.9, _GAP, _GAP, -2.3]),
    ],
    slips=gaps.GAP_SLIPS,
    mistakes=gaps.GAP_MISTAKES,
    quantities=gaps.GAP_QUANTITIES,
    wrong_steps=gaps.GAP_WRONG_STEPS,
)
def slope_with_gaps(x: Array, y: Array) -> float:
    """Using the same `keep` for both columns leaves each x with its own y."""
    keep = ~np.isnan(x) & ~np.isnan(y)
    return ols(x[keep], y[keep]).slope


@exercise(
    hints=[
        "First take the two columns that you need from `sales`. Then leave out the rows with gaps.",
        '`sales[["Basement (sq ft)", "Sale price"]].dropna()` holds the rows that you can use.',
        "`LinearRegression().fit` takes the input as a table, with two pairs of brackets, and "
        "then y. The slope is `.coef_[0]`.",
    ],
    slips=gaps.BASEMENT_SLIPS,
    mistakes=gaps.BASEMENT_MISTAKES,
    quantities=gaps.BASEMENT_QUANTITIES,
)
def basement_slope() -> float:
    """Choosing the columns before dropping gaps keeps every row that can be used."""
    from sklearn.linear_model import LinearRegression

    sales = read_table(EXAMPLE)
    rows = sales[["Basement (sq ft)", "Sale price"]].dropna()
    model = LinearRegression().fit(rows[["Basement (sq ft)"]], rows["Sale price"])
    return model.coef_[0]


define_question(
    "missing_for_a_reason",
    "In a pay survey, people with the highest pay often do not give their pay. Is it safe to drop "
    "those rows?",
    {
        "Yes, if plenty of rows remain.": "Many rows give a narrow interval, which seems safe. "
        "But it is a narrow interval around the wrong line.",
        "No: the rows that remain are not typical.": "When the gaps depend on y itself, dropping "
        "those rows gives a biased fit. Say so when you report the result.",
        "No: fill them with the mean instead.": "That keeps every row, but it gives average pay to "
        "the people whose pay is highest.",
    },
    right=1,
)
define_question(
    "low_r2",
    "On your data, R² is 0.08 and the slope's interval is far from zero. What do you report?",
    {
        "There is a relation, but it predicts single cases poorly.": "The interval describes "
        "the slope of the line, and R² describes how close the rows are to the line.",
        "There is no relation.": "Such a low R² can look like no relation. But the interval says "
        "that chance alone would seldom give this slope.",
        "The fit has failed, as the two disagree.": "They seem to disagree, but they answer "
        "different questions. With many rows, this result is common.",
    },
    right=0,
)
own_words(
    "choosing_fairly",
    model_answer="Not yet. A model with 50 inputs can follow the chance errors in its training "
    "rows, so a low training error may only be overfitting. I would compare the two models by "
    "cross-validation on the same folds, with every step that learns from the rows inside the "
    "pipeline. I would also check that each input is known when the prediction is needed, because "
    "cross-validation cannot find that kind of leak. If the scores were close, I would keep the "
    "simpler model. Last, I would score the chosen model once on test rows that we had not used.",
    points=[
        "Did you say that a lower training error can come from overfitting?",
        "Did you compare the models by cross-validation, or on other rows that they had not seen?",
        "Did you ask whether any input is a leak?",
        "Did you say what to do if the scores are close?",
        "Did you keep the test rows for one final score?",
    ],
    hints=[
        "What happens to the training error when you add inputs, even useless ones?",
        "Which rows should be used to choose a model, and which to give its final score? What "
        "kind of input can make both scores look too good?",
    ],
)
