"""Score a learner's own model of the Ames prices, on houses whose prices it is not given."""

from functools import cache, partial
from typing import Any

import numpy as np
import pandas as pd

from bestfit.checker.runner import as_numbers
from helpers.datasets import load
from helpers.inputs import Array

TO_BEAT = 20_300  # an MAE, in dollars


@cache
def _split() -> tuple[pd.DataFrame, pd.DataFrame]:
    """Lesson 11's training and test rows."""
    from sklearn.model_selection import train_test_split

    ames = load("ames")
    common = ames.neighbourhood.map(ames.neighbourhood.value_counts()) >= 20
    houses = ames.assign(neighbourhood=ames.neighbourhood.where(common, "Other"))
    train, test = train_test_split(houses, test_size=0.2, random_state=1)
    return train.sort_index(), test


def judge_prices(answer: Any) -> tuple[bool, str]:
    """The answer is a function of (known, new), or a scikit-learn model."""
    from sklearn.model_selection import KFold

    if isinstance(answer, type):
        return False, f"That is a class. Add brackets to make a model: `{answer.__name__}()`."
    if hasattr(answer, "fit") and hasattr(answer, "get_params"):
        answer = partial(_fit_and_predict, answer)
    if not callable(answer):
        return False, (
            "Hand in the function itself, with no brackets after its name, or a scikit-learn "
            "model. The check gives it the houses."
        )
    train, test = _split()
    folds = KFold(5, shuffle=True, random_state=0).split(train)
    misses = []
    for known, new in [(train, test), *((train.iloc[a], train.iloc[b]) for a, b in folds)]:
        # Row labels would say where in the file each price is.
        unsold = new.drop(columns="price").reset_index(drop=True)
        try:
            result = answer(known.reset_index(drop=True), unsold)
        except (KeyError, AttributeError, ValueError) as error:
            if advice := _advice(error):
                return False, advice
            raise
        if result is ...:
            return False, ""
        prices = as_numbers(result)
        if prices is None:
            return False, "Your function must `return` numbers: a price for each row of `new`."
        if problem := _problem(prices, np.shape(result), known.price, len(new)):
            return False, problem
        misses.append(np.abs(new.price.to_numpy() - prices))
    return _verdict(np.concatenate(misses[1:]).mean(), misses[0].mean())


def _fit_and_predict(model: Any, known: pd.DataFrame, new: pd.DataFrame) -> Any:
    from sklearn.base import clone

    return clone(model).fit(known.drop(columns="price"), known.price).predict(new)


def _advice(error: Exception) -> str:
    if "'price'" in str(error):
        return "`new` has no `price`: that is what you are predicting, so it cannot be an input."
    if "could not convert string" in str(error):
        return (
            "The model was given a column of words. Name the columns to use, and turn each "
            "category into 0s and 1s, as `make_model` does."
        )
    return ""


def _problem(prices: Array, shape: tuple[int, ...], seen: pd.Series, rows: int) -> str:
    if len(prices) != rows:
        got = f"an array of shape {shape}" if shape else "one number"
        return f"`new` has {rows} rows, but you returned {got}. Return one price for each row."
    if not np.isfinite(prices).all():
        return (
            "Some prices are missing or infinite. Look for the log of a 0, or `np.exp` of a "
            "price that was already in dollars."
        )
    middle = np.median(prices)
    if any(log(seen.min()) <= middle <= log(seen.max()) for log in (np.log, np.log10)):
        return f"Your middle price is {middle:.1f}, which looks like a log. Undo it for dollars."
    if not seen.min() <= middle <= seen.max():
        return f"Your middle price is {middle:,.4g}, unlike any in `known`. Return dollars."
    return ""


def _verdict(in_folds: float, on_test: float) -> tuple[bool, str]:
    scores = (
        f"Your cross-validated MAE is {in_folds:,.0f} dollars, and the score to beat is "
        f"{TO_BEAT:,}."
    )
    if in_folds >= TO_BEAT:
        return False, f"{scores} Try one change at a time with `report`, and keep those that help."
    scores += f" On the held-out test rows it is {on_test:,.0f}."
    if on_test >= TO_BEAT:
        return False, (
            f"{scores} So the gain did not carry over to new houses. Check that your model "
            "learns from `known` alone, and prefer changes that you can give a reason for."
        )
    return True, f"{scores} Both are under the mark."
