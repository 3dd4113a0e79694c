"""Lesson 05b. Each solution repeats the steps that it needs, so that it runs by itself."""

# The solutions are shown, so they keep the lesson's names, even those that they do not use.
# ruff: noqa: RUF059

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from bestfit.checker.define import define_question, exercise, own_words

from ..fuel_data import TEST
from ..fuel_fit import BASELINE, LINE, R2, RMSE, Score, judge_model, judge_score
from ..fuel_plots import judge_data_plot, judge_residual_plot
from ..fuel_tables import judge_rows, judge_split, judge_table
from ..steps import Step

if TYPE_CHECKING:  # these solutions are only shown, and `solution` adds this import to them
    import pandas as pd

judge_rmse = partial(
    judge_score,
    wanted=Score(RMSE, LINE, TEST),
    praise="On cars that it has not seen, your line has an RMSE of {:.2f} km per litre.",
)
judge_baseline = partial(
    judge_score,
    wanted=Score(RMSE, BASELINE, TEST),
    praise="Without the weight, the RMSE is {:.2f} km per litre. How does your line compare?",
)
judge_r2 = partial(
    judge_score,
    wanted=Score(R2, LINE, TEST),
    praise="R² on the test rows is {:.2f}. That number does not show the curve that you can see "
    "in your residual plot.",
)

READ = Step(1, "car_table", judge_table)
DROP_GAPS = Step(2, "fuel_rows", judge_rows, needs=READ)
DRAW = Step(3, "fuel_plot", judge_data_plot, needs=DROP_GAPS)
SPLIT = Step(4, "fuel_split", judge_split, needs=DROP_GAPS)
FIT = Step(5, "fuel_model", judge_model, needs=SPLIT)
SCORE = Step(6, "fuel_rmse", judge_rmse, needs=FIT)
COMPARE = Step(7, "fuel_baseline_rmse", judge_baseline, needs=SPLIT)
DRAW_MISSES = Step(8, "fuel_residual_plot", judge_residual_plot, needs=FIT)
EXPLAINED = Step(10, "fuel_r2", judge_r2, needs=FIT)


@exercise(
    hints=[
        "pandas has a function that reads a CSV file and gives back a table.",
        "The function is `pd.read_csv`. Give it the file's name, in quotes, with its ending "
        "`.csv`.",
    ],
    judge=READ,
)
def car_table() -> Any:
    """`read_csv` looks for the file in the notebook's own folder, and gives back a table."""

    return pd.read_csv("old_cars.csv")


@exercise(
    hints=[
        "Which two columns does this question use? `car_table.isna().sum()` counts each "
        "column's gaps.",
        "`dropna` removes rows with gaps. Its setting `subset` is a list of the columns to "
        "look at.",
    ],
    judge=DROP_GAPS,
)
def fuel_rows() -> Any:
    """`subset` names the two columns that the question uses. A car with a gap in some other column
    is still useful, so it stays."""
    # The lesson and your earlier steps have already done this:
    car_table = pd.read_csv("old_cars.csv")

    # This step:
    return car_table.dropna(subset=["weight_kg", "km_per_litre"])


@exercise(
    hints=[
        "You know the weight, and want to predict the distance. The one that you know goes on "
        "the x axis.",
        "Start with `fig, ax = plt.subplots()`. Then use `ax.scatter`, `ax.set_xlabel` and "
        "`ax.set_ylabel`. End with `fuel_plot = ax`.",
    ],
    judge=DRAW,
)
def fuel_plot() -> Any:
    """The input goes on the x axis, and what we predict goes on the y axis. Each label has a
    unit."""
    # The lesson and your earlier steps have already done this:
    import matplotlib.pyplot as plt

    car_table = pd.read_csv("old_cars.csv")
    fuel_rows = car_table.dropna(subset=["weight_kg", "km_per_litre"])

    # This step:
    fig, ax = plt.subplots()
    ax.scatter(fuel_rows["weight_kg"], fuel_rows["km_per_litre"])
    ax.set_xlabel("weight (kg)")
    ax.set_ylabel("distance on one litre (km)")
    return ax


@exercise(
    hints=[
        "The function is `train_test_split`. It gives two tables, so start the line with "
        "`fuel_train, fuel_test =`.",
        "Give it `fuel_rows`, `test_size=0.25` and `random_state=0`. On the next line, write "
        "`fuel_split = fuel_train, fuel_test`.",
    ],
    judge=SPLIT,
)
def fuel_split() -> Any:
    """`train_test_split` puts the rows in a random order, and gives two tables. The training rows
    come first."""
    # The lesson and your earlier steps have already done this:
    from sklearn.model_selection import train_test_split

    car_table = pd.read_csv("old_cars.csv")
    fuel_rows = car_table.dropna(subset=["weight_kg", "km_per_litre"])

    # This step:
    fuel_train, fuel_test = train_test_split(fuel_rows, test_size=0.25, random_state=0)
    return fuel_train, fuel_test


@exercise(
    hints=[
        "Make a `LinearRegression()`, and call its `fit` with X first and y second. Use only "
        "the training rows.",
        'X must be a table, so it needs two pairs of brackets: `fuel_train[["weight_kg"]]`. y '
        "is one column, with one pair.",
    ],
    judge=FIT,
)
def fuel_model() -> Any:
    """X is a table with one column, and y is the column to predict. Both come from the training
    rows."""
    # The lesson and your earlier steps have already done this:
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import train_test_split

    car_table = pd.read_csv("old_cars.csv")
    fuel_rows = car_table.dropna(subset=["weight_kg", "km_per_litre"])
    fuel_train, fuel_test = train_test_split(fuel_rows, test_size=0.25, random_state=0)

    # This step:
    return LinearRegression().fit(fuel_train[["weight_kg"]], fuel_train["km_per_litre"])


@exercise(
    hints=[
        "First get the model's predictions for the test rows, with `predict`. It needs a table,"
        " as `fit` did.",
        "Give `root_mean_squared_error` the test rows' real `km_per_litre`, and then those "
        "predictions.",
    ],
    judge=SCORE,
)
def fuel_rmse() -> Any:
    """Predict for the test rows, and compare with their real values. The RMSE has the unit of
    y."""
    # The lesson and your earlier steps have already done this:
    from sklearn.linear_model import LinearRegression
    from sklearn.metrics import root_mean_squared_error
    from sklearn.model_selection import train_test_split

    car_table = pd.read_csv("old_cars.csv")
    fuel_rows = car_table.dropna(subset=["weight_kg", "km_per_litre"])
    fuel_train, fuel_test = train_test_split(fuel_rows, test_size=0.25, random_state=0)
    fuel_model = LinearRegression().fit(fuel_train[["weight_kg"]], fuel_train["km_per_litre"])

    # This step:
    predicted = fuel_model.predict(fuel_test[["weight_kg"]])
    return root_mean_squared_error(fuel_test["km_per_litre"], predicted)


@exercise(
    hints=[
        "The baseline predicts the same number for every car: the mean `km_per_litre` of the "
        "training rows.",
        "Calculate that number, and call it `mean`. `np.full(len(fuel_test), mean)` repeats it "
        "for each test row. Score those predictions as in step 6.",
    ],
    judge=COMPARE,
)
def fuel_baseline_rmse() -> Any:
    """The baseline learns one number from the training rows, their mean. It is scored on the same
    test rows as the line."""
    # The lesson and your earlier steps have already done this:
    from sklearn.metrics import root_mean_squared_error
    from sklearn.model_selection import train_test_split

    car_table = pd.read_csv("old_cars.csv")
    fuel_rows = car_table.dropna(subset=["weight_kg", "km_per_litre"])
    fuel_train, fuel_test = train_test_split(fuel_rows, test_size=0.25, random_state=0)

    # This step:
    baseline = np.full(len(fuel_test), fuel_train["km_per_litre"].mean())
    return root_mean_squared_error(fuel_test["km_per_litre"], baseline)


@exercise(
    hints=[
        "Import the function first: `from sklearn.metrics import r2_score`.",
        "`r2_score?` shows its help. `y_true` means the real values, and `y_pred` means the "
        "predictions.",
    ],
    judge=EXPLAINED,
)
def fuel_r2() -> Any:
    """`r2_score` takes the real values first. The order matters, because R² compares the misses
    with the spread of its first argument."""
    # The lesson and your earlier steps have already done this:
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import train_test_split

    car_table = pd.read_csv("old_cars.csv")
    fuel_rows = car_table.dropna(subset=["weight_kg", "km_per_litre"])
    fuel_train, fuel_test = train_test_split(fuel_rows, test_size=0.25, random_state=0)
    fuel_model = LinearRegression().fit(fuel_train[["weight_kg"]], fuel_train["km_per_litre"])

    # This step:
    from sklearn.metrics import r2_score

    predicted = fuel_model.predict(fuel_test[["weight_kg"]])
    return r2_score(fuel_test["km_per_litre"], predicted)


@exercise(
    hints=[
        "A residual is the real value minus the prediction. Get the predictions for the test "
        "rows as in step 6.",
        "Draw it as in step 3, with the predictions as x and the residuals as y. "
        "`ax.axhline(0)` adds a flat line at 0. End with `fuel_residual_plot = ax`.",
    ],
    judge=DRAW_MISSES,
)
def fuel_residual_plot() -> Any:
    """Each test car gets a dot, at its prediction and its residual, y − ŷ. The line at 0 makes a
    pattern easier to see."""
    # The lesson and your earlier steps have already done this:
    import matplotlib.pyplot as plt
    from sklearn.linear_model import LinearRegression
    from sklearn.model_selection import train_test_split

    car_table = pd.read_csv("old_cars.csv")
    fuel_rows = car_table.dropna(subset=["weight_kg", "km_per_litre"])
    fuel_train, fuel_test = train_test_split(fuel_rows, test_size=0.25, random_state=0)
    fuel_model = LinearRegression().fit(fuel_train[["weight_kg"]], fuel_train["km_per_litre"])

    # This step:
    predicted = fuel_model.predict(fuel_test[["weight_kg"]])
    fig, ax = plt.subplots()
    ax.scatter(predicted, fuel_test["km_per_litre"] - predicted)
    ax.axhline(0, color="grey")
    ax.set_xlabel("predicted distance on one litre (km)")
    ax.set_ylabel("residual (km)")
    return ax


own_words(
    "fuel_report",
    model_answer="""Among these cars from 1970 to 1982, one that is 100 kg heavier goes about 0.7 km
    less on a litre. On test cars, the line typically missed by 1.8 km, and the baseline by 3.4 km.
    But the real pattern is a curve: the line is too low for most very heavy cars, and too high for
    most cars of middle weight. It is less accurate for light cars than for heavy ones.""",
    points=[
        "Did you give the slope with its units, for a change that is easy to imagine?",
        "Did you give the size of the misses on the test rows, beside the baseline's?",
        "Did you say what the residual plot shows: a curve, or a band that gets wider?",
        "Did you say which cars this is about? It may be wrong for today's cars.",
    ],
    hints=[
        "`fuel_model.coef_[0]` is the change in km per litre for 1 kg. Multiply it by 100. Steps 6 "
        "and 7 give the sizes of the misses.",
        "In your residual plot, the heavy cars are on the left, because their predictions are low. "
        "A dot above 0 is a car that went further than the line predicted.",
    ],
)

own_words(
    "what_makes_a_line_good",
    model_answer="""The best line is the one with the smallest mean of squared residuals on the rows
    that it was fitted to. Any data has such a line, even data with no pattern, so "best" does not
    mean "good". To find out if it is good, I would score it on test rows that it has not seen, and
    compare its misses with those of the baseline, which always predicts the mean. I would also
    draw the residuals, to see if the line misses a pattern.""",
    points=[
        "Did you say what the best line makes as small as possible?",
        "Did you say that the best line can still predict badly?",
        "Did you mention test rows, and a baseline to compare with?",
        "Did you mention a plot, of the data or of the residuals?",
    ],
    hints=[
        "Which number does `fit` make as small as it can, and on which rows?",
        "Think of what you did in this lesson after `fit`. What was each of those steps for?",
    ],
)

define_question(
    "why_not_fill_with_zero",
    "A friend wants to keep all 406 cars, and so writes 0 in each gap in km_per_litre. What does "
    "that do to the line?",
    {
        "Nothing, because a 0 adds nothing to a sum": "The line is fitted to every row. These rows "
        "would be dots at 0, far below the others, with large squared residuals.",
        "It moves the line down, towards those cars": "A gap means that we do not know, but 0 says "
        "that the car cannot move. The line treats those zeros as real measurements.",
        "It improves the line, which now has more rows to learn from": "More rows help only if "
        "they hold real measurements. These zeros are invented, and far from the truth.",
    },
    right=1,
)

define_question(
    "weight_of_a_truck",
    "A line from these cars has a high R² on the test rows. For a truck that weighs 4,000 kg, it "
    "predicts a negative distance on one litre. What went wrong?",
    {
        "The test set was too small to give a true R²": "More test cars would give a more exact "
        "score for cars like these. They would say nothing about a truck.",
        "The fit stopped before it reached the best line": "`LinearRegression` solves for the best "
        "line directly. This is the best line, for the cars that it was given.",
        "The truck is far heavier than any car in the data": "This is extrapolation. A test score "
        "describes cases like the test rows, and a falling line must pass below 0 somewhere.",
    },
    right=2,
)
