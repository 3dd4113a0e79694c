"""What lesson 05b's two plots should show, and what else a learner may draw."""

from typing import Any

from helpers.inputs import Array

from .fuel_data import KEPT, NO_GAPS, TEST, TRAINING, X, Y, column, predictions, row_sets
from .fuel_tables import Verdict
from .plot_judging import Axis, ScatterTask, judge_scatter

PREDICTIONS, RESIDUALS = "the predictions", "the residuals"
REVERSED, SIZES, SQUARES = "ŷ − y", "the residuals without their signs", "the squared residuals"
WORKED_EXAMPLE = r"horsepower|\bseconds\b"  # in a label that was copied, and not changed


def _quantities() -> dict[str, Array]:
    residuals = column(Y) - predictions()
    return {f"`{name}`": column(name) for name in (X, Y, "horsepower", "seconds")} | {
        PREDICTIONS: predictions(),
        RESIDUALS: residuals,
        REVERSED: -residuals,
        SIZES: abs(residuals),
        SQUARES: residuals**2,
    }


def _row_sets() -> dict[str, Any]:
    return row_sets() | {"all the cars in the file": slice(None)}


def judge_data_plot(answer: Any) -> Verdict:
    task = ScatterTask(
        x=Axis(f"`{X}`", "weight|mass|kg"),
        y=Axis(f"`{Y}`", "km|litre|liter|fuel"),
        rows=KEPT,
        quantities=_quantities(),
        row_sets=_row_sets(),
        advice={NO_GAPS: "The cars whose only gap is in `horsepower` are missing."},
        other_words=WORKED_EXAMPLE,
    )
    praise = (
        "The dots are right, and both axes have labels. Does each label give its unit? Now look "
        "at the dots: do they rise or fall? Would a straight line follow them from end to end?"
    )
    return judge_scatter(answer, task, praise)


def judge_residual_plot(answer: Any) -> Verdict:
    task = ScatterTask(
        x=Axis(PREDICTIONS, "predict|fitted|ŷ|hat"),
        y=Axis(RESIDUALS, "resid|error|miss|minus|differ"),
        rows=TEST,
        quantities=_quantities(),
        row_sets=_row_sets(),
        advice={
            REVERSED: "A residual is y − ŷ: the real value minus the prediction.",
            SIZES: "Keep the signs: they show where the line is too high or too low.",
            SQUARES: "Do not square them: their signs show where the line is too high or too low.",
            f"`{X}`": "Residuals against the input is a useful plot too, but it is another one.",
            TRAINING: "That plot is useful too, but here we look at the cars that you scored.",
        },
        other_words=f"{WORKED_EXAMPLE}|^weight",
        flat_line=0,
    )
    praise = (
        "The dots and the line are right, and both axes have labels. Now read it from left to "
        "right. Where are most dots above 0, and where are most below? Where are the largest "
        "misses?"
    )
    return judge_scatter(answer, task, praise)
