"""The slips in scoring a fit to several inputs on test rows (lesson 07).

Each method takes the whole of every column, with the price last.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.inputs import Array

from ..mistakes import SCORED_ON_TRAINING
from ..quantities import OF_PREDICTIONS, applied_to
from .goodness_of_fit import SCORES_FOR_RMSE
from .several_inputs import solved, with_ones

INPUTS = ("area", "year_built", "basement_area", "garage_cars")


def _split(rows: int) -> dict[str, NDArray[np.int_]]:
    """The positions that `train_test_split` gives, with the question's settings."""
    order, hidden = np.random.RandomState(0).permutation(rows), math.ceil(rows / 4)
    return {"test": order[:hidden], "train": order[hidden:], "all": order}


def _real_and_predicted(
    *columns: Array,
    inputs: Sequence[str] = INPUTS,
    fitted: str = "train",
    scored: str = "test",
    design: Method = with_ones,
) -> tuple[Array, Array]:
    price, rows = columns[-1], _split(len(columns[-1]))
    A = design(np.column_stack([columns[INPUTS.index(name)] for name in inputs]))
    coefficients = solved(A[rows[fitted]], price[rows[fitted]])
    return price[rows[scored]], A[rows[scored]] @ coefficients


def _rmse(residuals: Array) -> float:
    return np.mean(residuals**2) ** 0.5


def _score(*columns: Array, score: Method = _rmse, **choices: Any) -> float:
    real, predicted = _real_and_predicted(*columns, **choices)
    return score(real - predicted)


def _baseline_rmse(*columns: Array) -> float:
    price, rows = columns[-1], _split(len(columns[-1]))
    return _rmse(price[rows["test"]] - price[rows["train"]].mean())


# On these rows, pandas' standard deviation is too near to the RMSE to be told from a rounding.
_SCORES = {
    (label, explanation): score
    for (label, explanation), score in SCORES_FOR_RMSE.items()
    if label != "pandas' spread for RMSE"
}
RMSE_SLIPS = Slips(
    _score,
    {
        **{words: {"score": score} for words, score in _SCORES.items()},
        SCORED_ON_TRAINING: {"scored": "train"},
        (
            "scored on all rows",
            "That scores all the houses, including the training rows. Score `test` alone.",
        ): {"scored": "all"},
        (
            "fitted on the test rows",
            "The model is fitted to all the houses, so it has seen the test rows. Fit it to "
            "`train` alone.",
        ): {"fitted": "all"},
        (
            "fitted on the test rows alone",
            "The model is fitted to the test rows. Fit it to `train`, and do not fit it again.",
        ): {"fitted": "test"},
        ("first input only", "The model has only `area`. Give it all four inputs."): {
            "inputs": INPUTS[:1]
        },
        **{
            (f"{name} left out", f"The model does not have `{name}`. Give it all four inputs."): {
                "inputs": [other for other in INPUTS if other != name]
            }
            for name in INPUTS
        },
        (
            "no column of ones",
            "The model has no intercept. `LinearRegression` fits one by default.",
        ): {"design": np.asarray},
    },
)
RMSE_MISTAKES: Mistakes = {
    (
        "R² for RMSE",
        "That is R², which is what `score` gives. For the RMSE, compare the predictions with the "
        "real prices.",
    ): lambda *columns: OF_PREDICTIONS["R²"](*_real_and_predicted(*columns)),
    (
        "baseline for the model",
        "That is the RMSE of predicting the training rows' mean for every house. Use the model's "
        "predictions.",
    ): _baseline_rmse,
}
ON_THE_TEST_ROWS: Mapping[str, Method] = {
    f"{name} on the test rows": method
    for name, method in applied_to(_real_and_predicted, OF_PREDICTIONS).items()
    if name != "the number of rows"
}
