"""Judge lesson 05b's model and its scores, by comparing them with all that a learner may get."""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from bestfit.checker.comparison import rounds_to
from bestfit.checker.errors.value_kinds import kind_of
from bestfit.checker.runner import as_numbers
from helpers.formatting import listed
from helpers.inputs import Array

from .fuel_data import KEPT, TEST, TRAINING, X, Y, column, line, predictions, row_sets
from .fuel_tables import Verdict

FIT_TO_TRAINING = "Fit it to the training rows alone, so that the test rows are new to it."


def judge_model(answer: Any) -> Verdict:
    if fault := _not_a_fitted_model(answer) or _wrong_inputs(answer):
        return False, *fault
    found = _line_of(answer)
    if found is None:
        return False, f"Your model does not predict one number for a car. Its y is `{Y}` alone."
    if np.allclose(found, line(), rtol=1e-6, atol=0):
        return True, (
            f"Your line has m = {found[0]:.5f} and b = {found[1]:.2f}. The slope is for 1 kg. "
            "What does it predict for 100 kg more?"
        )
    return False, *_which_line(found)


def _not_a_fitted_model(answer: Any) -> tuple[str, str] | None:
    if isinstance(answer, type):
        advice = f"That is a class. Brackets make a model of it: `{answer.__name__}()`."
        return advice, "model not made"
    if not (hasattr(answer, "predict") and hasattr(answer, "get_params")):
        words = f"That is {kind_of(answer)}. This step needs scikit-learn's `LinearRegression`"
        return f"{words}, after its `fit`.", "not a scikit-learn model"
    if not hasattr(answer, "n_features_in_"):
        return "Your model has not been fitted. Call its `fit`, with X and y.", "model not fitted"
    return None


def _wrong_inputs(model: Any) -> tuple[str, str] | None:
    names = [*getattr(model, "feature_names_in_", [])]
    if names == [Y]:
        return (
            f"Your model's input is `{Y}`, which is what you want to predict. `fit` takes the "
            f"input X first, and then y. Here X is `{X}`."
        ), "x and y swapped"
    if model.n_features_in_ > 1 or (names and names[0] in ("horsepower", "seconds")):
        inputs = listed(f"`{name}`" for name in names) or f"{model.n_features_in_} columns"
        return f"Your model predicts from {inputs}. It needs `{X}` alone.", "other inputs"
    return None


def _line_of(model: Any) -> Array | None:
    """Its slope and intercept, from two predictions, so that a pipeline can be read too."""
    import pandas as pd

    at: Any = np.array([[0.0], [1000.0]])
    if hasattr(model, "feature_names_in_"):
        at = pd.DataFrame(at, columns=model.feature_names_in_)
    predicted = as_numbers(model.predict(at))
    if predicted is None or len(predicted) != 2:
        return None
    return np.array([(predicted[1] - predicted[0]) / 1000, predicted[0]])


def _which_line(found: Array) -> tuple[str, ...]:
    for rows, (x, y) in product(row_sets(), [(X, Y), (Y, X), (X, "seconds"), (X, X)]):
        if not np.allclose(found, line(rows, x, y), rtol=1e-6, atol=1e-9):
            continue
        words = f"That is the line that predicts `{y}` from `{x}`, fitted to {rows}."
        if (x, y) == (X, Y):
            return f"{words} {FIT_TO_TRAINING}", "fitted to other rows"
        cause = "x and y swapped" if x == Y else "another y"
        return f"{words} `fit` takes X first, which is `{X}`, and then y, which is `{Y}`.", cause
    return (
        f"Your line has m = {found[0]:.4g} and b = {found[1]:.4g}. That is not the line from "
        f"`LinearRegression()`, with no settings, for `{X}` and `{Y}` in step 4's training rows.",
    )


class Score(NamedTuple):
    measure: str
    predictor: str
    rows: str

    def __str__(self) -> str:
        return f"{self.measure} of {self.predictor}, on {self.rows}"


RMSE, MSE, MAE, R2 = "the RMSE", "the MSE", "the MAE", "the R²"
R2_SWAPPED = "the R², with y and ŷ swapped,"
ROOT_OF_RMSE = "the square root of the RMSE"
FROM_THE_LINE = "the RMSE, with the line's predictions as the real values,"
LINE, BASELINE = "the line", "the baseline"
LINE_FROM_ALL, LINE_FROM_TEST = "a line fitted to all the cars", "a line fitted to the test rows"
TEST_MEAN, OVERALL_MEAN = "predicting the test rows' mean", "predicting the mean of all the cars"

MEASURES: dict[str, Callable[[Array, Array], Any]] = {
    RMSE: lambda y, y_hat: np.sqrt(np.mean((y - y_hat) ** 2)),
    MSE: lambda y, y_hat: np.mean((y - y_hat) ** 2),
    ROOT_OF_RMSE: lambda y, y_hat: np.mean((y - y_hat) ** 2) ** 0.25,
    MAE: lambda y, y_hat: np.mean(abs(y - y_hat)),
    R2: lambda y, y_hat: 1 - np.mean((y - y_hat) ** 2) / np.var(y),
    R2_SWAPPED: lambda y, y_hat: 1 - np.mean((y - y_hat) ** 2) / np.var(y_hat),
}
NOT_FROM_TEST = "The baseline must not use the test rows. It predicts the training rows' mean."
# A line's R² on its own rows can be reached with no fit at all.
SQUARED_CORRELATIONS = {
    Score(R2, LINE, TRAINING),
    Score(R2, LINE_FROM_ALL, KEPT),
    Score(R2, LINE_FROM_TEST, TEST),
}
# Many routes give one number, so each says what is needed, and never what the learner did.
ADVICE = {
    MSE: "The MSE is in squared units, and the RMSE is its square root.",
    ROOT_OF_RMSE: "The RMSE is already a square root, so it needs no other.",
    FROM_THE_LINE: f"The real values are in the column `{Y}`.",
    R2_SWAPPED: "`r2_score` takes the real values first, and the predictions second.",
    LINE_FROM_ALL: "Use the model from step 5, which has not seen the test rows.",
    LINE_FROM_TEST: "Use the predictions of step 5's model, which has not seen the test rows.",
    TEST_MEAN: NOT_FROM_TEST,
    OVERALL_MEAN: NOT_FROM_TEST,
    TRAINING: "A fair score uses rows that the model has not learned from.",
    KEPT: "A fair score leaves out the training rows, which the model has learned from.",
}


@cache
def _scores() -> dict[Score, float]:
    y, rows = column(Y), row_sets()
    lines = {LINE: TRAINING, LINE_FROM_ALL: KEPT, LINE_FROM_TEST: TEST}
    means = {BASELINE: TRAINING, TEST_MEAN: TEST, OVERALL_MEAN: KEPT}
    y_hats = {name: predictions(source) for name, source in lines.items()}
    y_hats |= {name: np.full(len(y), y[rows[source]].mean()) for name, source in means.items()}
    scores = {}
    for score in map(Score._make, product(MEASURES, y_hats, (TEST, TRAINING, KEPT))):
        if score.predictor in lines or score.measure not in (R2, R2_SWAPPED):
            at = rows[score.rows]
            scores[score] = float(MEASURES[score.measure](y[at], y_hats[score.predictor][at]))
    for name, at in product(means, (TEST, TRAINING, KEPT)):
        pair = y_hats[LINE][rows[at]], y_hats[name][rows[at]]
        scores[Score(FROM_THE_LINE, name, at)] = float(MEASURES[RMSE](*pair))
    return scores


def judge_score(answer: Any, wanted: Score, praise: str) -> Verdict:
    """`praise` has a place for the number."""
    got = as_numbers(answer)
    if got is None or got.size != 1:
        held = kind_of(answer) if got is None else f"{got.size} numbers"
        return False, f"That is {held}. This step needs one number: {wanted}.", "not one number"
    right = _scores()[wanted]
    matches = [score for score, value in _scores().items() if rounds_to(got, np.array([value]))]
    exact = [score for score in matches if np.isclose(got[0], _scores()[score], 1e-9, 0)]
    if wanted in (exact or matches):
        return True, praise.format(right)
    if rounds_to(got, np.array([right]), fewest=1):
        return False, "That is close, but has too few digits to check. Do not round it.", "rounded"
    if not exact:  # a rounded number could match one of so many scores by chance
        question = (
            f"Did you compare the real `{Y}` with the predictions, for the same cars? Did you "
            "change the score after that?"
        )
        return False, f"Your number is {got[0]:.5g}. It is not {wanted}. {question}"
    found = min(exact, key=lambda score: len({*score} - {*wanted}))
    wrong = [part for part in found if part not in wanted]
    advice = [ADVICE[part] for part in wrong if part in ADVICE]
    described = f"That number is {found}."
    if found in SQUARED_CORRELATIONS:
        described += " It is also the square of the correlation in those rows."
    words = " ".join([described, f"This step needs {wanted}.", *advice])
    return False, words, f"used {listed(part.rstrip(',') for part in wrong)}"
