"""The maths and the explorers refuse columns whose rows are out of step."""

import pandas as pd
import pytest

from helpers import explore, gradient_descent, load, mse, ols
from tests.harness.explorers import PLAIN
from tests.harness.oracles import DIAMETER, PRICE

PIZZA = load("pizza")
PAIRED = {name: getattr(explore, name) for name in PLAIN.split()} | {
    "ols": ols,
    "mse": mse,
    "gradient_descent": gradient_descent,
    "plane": lambda x, y: explore.plane(pd.DataFrame({"a": x, "b": x**2}), y),
    "collinear": lambda x, y: explore.collinear(pd.DataFrame({"a": x, "b": x**2}), y),
    "degree": lambda x, y: explore.degree(DIAMETER, PRICE, x, y),
    "penalty": lambda x, y: explore.penalty(x, y, DIAMETER, PRICE),
}


@pytest.mark.parametrize("name", PAIRED)
def test_series_that_are_out_of_step_are_refused_with_both_ways_out(name):
    for x, y in [
        (PIZZA.diameter.sort_values(ascending=False), PIZZA.price),
        (PIZZA.diameter.drop(1), PIZZA.price.drop(3)),
    ]:
        with pytest.raises(ValueError, match=r"different indexes.*one table.*to_numpy"):
            PAIRED[name](x, y)
