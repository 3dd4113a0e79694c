"""Find out what a model of house prices learns from, by changing the tables that it is given."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from helpers.inputs import Array

if TYPE_CHECKING:
    import pandas as pd

# A price for each new house. None if the model cannot cope with the changed tables.
Pricer = Callable[["pd.DataFrame", "pd.DataFrame"], Array | None]

LOW, HIGH = 140_000, 190_000  # ordinary prices, which a cap or a filter in dollars leaves alone
FOLLOWS = 0.9  # the least share of a change in `known` that an honest model passes on
STILL = 1e-3  # a share that counts as no change
FEW = 5  # houses whose exact price may be hit by luck

OUTSIDE = "`train`, `test`, `houses` or `ames`, or a model that is already fitted"
WHY = (
    "Those contain the houses whose prices you must predict, so this gets no score. Fit inside "
    "your function, on `known` alone."
)


def leak_in(pricer: Pricer, known: pd.DataFrame, new: pd.DataFrame) -> tuple[str, str] | None:
    """What to say, and its label, if the predictions come from somewhere other than `known`.

    The model is fitted once with every price near LOW, and once with every price near HIGH.
    Whatever its method, its predictions should rise in the same proportion.
    """
    wobble = np.random.default_rng(0).uniform(0.99, 1.01, len(known))
    low, high = (pricer(known.assign(price=(at * wobble).astype(int)), new) for at in (LOW, HIGH))
    if low is None or high is None:  # it may need both cheap and expensive houses
        low, high = pricer(known, new), pricer(known.assign(price=known.price * 11 // 10), new)
        return None if low is None or high is None else _unmoved(low, high, new)
    if found := _unmoved(low, high, new):
        return found
    rise, wanted = high.mean() / low.mean() - 1, HIGH / LOW - 1
    if rise >= FOLLOWS * wanted:
        return None
    return (
        f"When the check raised every price in `known` by {wanted:.0%}, your predictions changed "
        f"by {rise:.0%}. A model that has learnt all of its prices from `known` would rise "
        f"as much. Does yours also use {OUTSIDE}? {WHY}",
        "follows known only in part",
    )


def _unmoved(low: Array, high: Array, new: pd.DataFrame) -> tuple[str, str] | None:
    real = new.price.to_numpy()
    if np.sum((abs(low - real) < 1) & (abs(high - real) < 1)) > FEW:
        return (
            "The check changed the prices in `known`, and you still returned the exact sale "
            "prices of houses in `new`. So your function has them from somewhere else, such as "
            f"{OUTSIDE}. {WHY}",
            "has seen the prices",
        )
    if np.allclose(low, high, rtol=STILL):
        return (
            "The check changed the prices in `known`, and your predictions stayed the same. So "
            f"they are not learnt from `known`. Does your function use {OUTSIDE}? {WHY}",
            "ignores known",
        )
    return None


def uses_sale_condition(pricer: Pricer, known: pd.DataFrame, new: pd.DataFrame) -> bool:
    """Each house is priced twice in one call, so a model with no seed is fitted only once."""
    import pandas as pd

    prices = pricer(known, pd.concat([new, new.assign(sale_condition="Normal")]))
    if prices is None:
        return False
    as_sold, as_normal = np.split(prices, 2)
    is_changed = ~np.isclose(as_sold, as_normal, rtol=1e-6)
    return bool(is_changed.any() and not is_changed[new.sale_condition == "Normal"].any())
