"""Score a learner's own model of the Ames prices, on houses whose prices it is not given."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

import numpy as np

from bestfit.checker.runner import as_numbers
from helpers.datasets import load
from helpers.formatting import listed
from helpers.inputs import Array

from .house_probes import OUTSIDE, leak_in, uses_sale_condition

if TYPE_CHECKING:
    import pandas as pd

TO_BEAT = 20_300  # an MAE, in dollars
TOO_GOOD = 12_000  # far below what forests and boosted trees reach with these columns

Answer = Callable[["pd.DataFrame", "pd.DataFrame"], Any]
Fault = tuple[str, str]  # what to say, and a short label for the cause
Verdict = tuple[Any, ...]  # whether it passes, what to say, and the label if there is a cause

AFTER_THE_SALE = (
    " Your predictions use `sale_condition`, which describes the sale itself. You would not know "
    "it for a house that is still to be sold, so try your model without it."
)


@cache
def _split() -> tuple[pd.DataFrame, pd.DataFrame]:
    """Lesson 11's training and test rows."""
    from sklearn.model_selection import train_test_split

    ames = load("ames")
    common = ames.neighbourhood.map(ames.neighbourhood.value_counts()) >= 20
    houses = ames.assign(neighbourhood=ames.neighbourhood.where(common, "Other"))
    train, test = train_test_split(houses, test_size=0.2, random_state=1)
    return train.sort_index(), test


def judge_prices(answer: Any) -> Verdict:
    """The answer is a function of (known, new), or a scikit-learn model."""
    if isinstance(answer, type):
        advice = f"That is a class. Add brackets to make a model: `{answer.__name__}()`."
        return False, advice, "model not made"
    if hasattr(answer, "fit") and hasattr(answer, "get_params"):
        answer = partial(_fit_and_predict, answer)
    if not callable(answer):
        advice = (
            "Give `check` the function itself, with no brackets after its name, or a scikit-learn "
            "model. The check gives it the houses."
        )
        return False, advice, "not a function"
    try:
        return _contest(answer)
    except (KeyError, AttributeError, ValueError) as error:
        if fault := _fault_behind(error):
            return False, *fault
        raise


def _contest(answer: Answer) -> Verdict:
    import pandas as pd
    from sklearn.model_selection import KFold

    train, test = _split()
    splits = KFold(5, shuffle=True, random_state=0).split(train)
    rounds = [*((train.iloc[a], train.iloc[b]) for a, b in splits), (train, test)]
    misses: list[Array] = []
    for known, new in rounds:
        result = _ask(answer, known, new)
        if result is ...:
            return False, ""
        prices = as_numbers(result)
        if prices is None:
            return False, *_not_numbers(result)
        if fault := _wrong_count(prices, np.shape(result), new) or _not_dollars(prices, known):
            return False, *fault
        if not misses:  # early, so that a model which the notebook keeps ends on real prices
            pricer = partial(_prices_if_any, answer)
            leak = leak_in(pricer, known, pd.concat([new, test]))
            remark = AFTER_THE_SALE if uses_sale_condition(pricer, known, new) else ""
        misses.append(np.abs(new.price.to_numpy() - prices))
    if leak:
        return False, *leak
    return _verdict(np.concatenate(misses[:-1]).mean(), misses[-1].mean(), remark)


def _ask(answer: Answer, known: pd.DataFrame, new: pd.DataFrame) -> Any:
    """Row labels would say where in the file each price is."""
    return answer(known.reset_index(drop=True), new.drop(columns="price").reset_index(drop=True))


def _prices_if_any(answer: Answer, known: pd.DataFrame, new: pd.DataFrame) -> Array | None:
    """To fail on tables that the check has altered is no fault of the learner's."""
    try:
        prices = as_numbers(_ask(answer, known, new))
    except Exception:
        return None
    if prices is None or len(prices) != len(new) or not np.isfinite(prices).all():
        return None
    return prices


def _fit_and_predict(model: Any, known: pd.DataFrame, new: pd.DataFrame) -> Any:
    from sklearn.base import clone

    return clone(model).fit(known.drop(columns="price"), known.price).predict(new)


def _fault_behind(error: Exception) -> Fault | None:
    words = str(error)
    if "'price'" in words or "- price" in words.splitlines():
        return (
            "Your code looked for `price` in a table without it. `new` has no `price`: that is "
            "what you are predicting, so it cannot be an input.",
            "price as an input",
        )
    if "could not convert string" in words:
        return (
            "The model was given a column of words. Name the columns to use, and turn each "
            "category into 0s and 1s, as `make_model` does.",
            "words as an input",
        )
    if "Input X contains infinity" in words:
        zeros = listed(f"`{name}`" for name, column in _split()[0].items() if (column == 0).any())
        return (
            "The model was given an infinite input, which is what the log of 0 gives. Did you log "
            f"a column that has zeros? These have some, and cannot be logged: {zeros}.",
            "infinite input",
        )
    if "Found unknown categories" in words:
        return (
            "A column that you treat as a category has a value in `new` that the fitted rows do "
            "not have. If it is a column of numbers, use it as a number. Otherwise, give "
            '`OneHotEncoder` the setting `handle_unknown="ignore"`.',
            "unknown category",
        )
    if "Feature names seen at fit time" in words or "Feature names unseen at fit time" in words:
        return (
            "The model was fitted on one set of columns, and asked to predict from another. "
            "Prepare `known` and `new` in the same way. Take care with `pd.get_dummies`, which "
            "makes columns only for the levels in the table that it is given.",
            "columns differ",
        )
    return None


def _not_numbers(result: Any) -> Fault:
    wanted = "a price for each row of `new`"
    if result is None:
        return (
            f"Your function returns `None`. It must `return` {wanted}, as `predict_prices` does. "
            "`report` and `print` only show things, and give back `None`.",
            "nothing returned",
        )
    if hasattr(result, "predict"):
        return f"Your function returns a model. Return its predictions: {wanted}.", "model returned"
    return f"Your function must `return` numbers: {wanted}.", "not numbers"


def _wrong_count(prices: Array, shape: tuple[int, ...], new: pd.DataFrame) -> Fault | None:
    if len(prices) == len(new):
        return None
    got = f"an array of shape {shape}" if shape else "one number"
    message = f"`new` has {len(new)} rows, but you returned {got}. Return one price for each row."
    train, test = _split()
    for name, rows in {
        "train": len(train),
        "test": len(test),
        "known": len(train) - len(new),
    }.items():
        if len(prices) == rows:
            message += f" It is `{name}` that has {rows} rows. Did you use it in place of `new`?"
    return message, "wrong number of prices"


def _not_dollars(prices: Array, known: pd.DataFrame) -> Fault | None:
    if np.isposinf(prices).all():
        return (
            "Every price is infinite. Did you take `np.exp` of prices that were already in "
            "dollars? A model from `make_model` undoes its own log.",
            "infinite prices",
        )
    if not np.isfinite(prices).all():
        return (
            "Some prices are missing or infinite. Look for the log of a 0, or a level in `new` "
            "that your model has no value for.",
            "prices missing",
        )
    middle, least, most = np.median(prices), known.price.min(), known.price.max()
    if any(log(least) <= middle <= log(most) for log in (np.log, np.log10)):
        return (
            f"Your median price is {middle:.1f}, which looks like a log. Convert it to dollars.",
            "log not undone",
        )
    if not least <= middle <= most:
        return (
            f"Your median price is {middle:,.4g}, far from those in `known`. Return dollars.",
            "not in dollars",
        )
    return None


def _verdict(in_folds: float, on_test: float, remark: str) -> Verdict:
    if min(in_folds, on_test) < TOO_GOOD:
        doubt = (
            "Your prices are much more accurate than these columns allow, so they get no score. "
            f"Is one of your inputs made from the prices in {OUTSIDE}? Use `known` alone."
        )
        return False, doubt, "too good to be true"
    scores = (
        f"Your cross-validated MAE is {in_folds:,.0f} dollars, and it must be under {TO_BEAT:,}."
    )
    if in_folds >= TO_BEAT:
        advice = "Try one change at a time with `report`, and keep those that help."
        return False, f"{scores} {advice}{remark}"
    scores += f" On the test rows it is {on_test:,.0f}."
    if on_test >= TO_BEAT:
        return False, (
            f"{scores} So the model is not good enough on new houses. Prefer changes that you "
            f"can give a reason for.{remark}"
        )
    return True, f"{scores} Both are under the limit.{remark}"
