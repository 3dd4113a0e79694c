"""An explorer made again from its recipe, with NumPy alone, is the one that the lesson made."""

import pickle
from functools import cache

import pandas as pd
import pytest

from bestfit.explore.recipes import recipe
from helpers import explore, load, ols
from tests.harness.numpy_only import worked, worked_with_numpy_alone
from tests.harness.scenes import DATA, SCENES

TABLES = """
import pandas as pd
pizza, houses, penguins = load("pizza"), load("houses"), load("penguins").dropna()
sizes = pd.cut(penguins.bill_length, 3)
backwards = pd.Categorical(penguins.species, sorted(set(penguins.species), reverse=True))
"""
CALLS = SCENES | {
    "units": "explore.cost(houses.area, houses.price)",
    "units lost": "explore.cost(houses.area, np.log(houses.price))",
    "keywords": "explore.line(x=pizza.diameter, y=pizza.price.astype('Float64'), at=12)",
    "lists": "explore.squares([1, 2, 3], (2, 5, 4))",
    "two columns": "explore.plane(pizza[['diameter', 'toppings']], pizza.price)",
    "names": "explore.groups(penguins.bill_length, penguins.bill_depth, penguins.species)",
    "intervals": "explore.groups(penguins.bill_length, penguins.bill_depth, sizes, freedom=2)",
    "ordered": "explore.groups(penguins.bill_length, penguins.bill_depth, backwards)",
    "a fit": "explore.diagnostics(ols(pizza[['diameter', 'toppings']], pizza.price))",
    "own function, unwritten": "explore.line(x, y, predict=...)",
}


class Recipes:
    """Stands in for `explore`, and gives each call's recipe."""

    def __getattr__(self, name):
        return lambda *args, **kwargs: recipe(name, args, kwargs)


@cache
def variables():
    found = {}
    exec(DATA.format(rows=400) + TABLES, found)
    return found


@cache
def on_the_page(with_checker):
    """One Python for the explorers that are given a learner's function, and one for the rest."""
    making = variables() | {"explore": Recipes()}
    calls = {name: call for name, call in CALLS.items() if ("own" in name) == with_checker}
    return worked_with_numpy_alone({name: eval(call, making) for name, call in calls.items()})


@pytest.mark.slow
@pytest.mark.parametrize("name", CALLS)
def test_every_frame_is_the_same_with_numpy_alone(name):
    assert on_the_page("own" in name)[name] == worked(eval(CALLS[name], variables()))


def test_every_explorer_is_tried():
    tried = {call.split("(")[0].removeprefix("explore.") for call in CALLS.values()}
    assert tried == set(explore.__all__) - {"choose"}


def test_a_recipe_keeps_labels_and_can_be_built_twice():
    houses = load("houses")
    made = recipe("cost", (houses.area, houses.price), {})
    assert b"pandas" not in pickle.dumps(made)
    for _ in range(2):
        assert made.build().panels[0].x.label == houses.attrs["labels"]["area"][0]
    assert explore.cost([1, 2, 3], [2, 5, 4]).panels[0].x.label == "x"


def test_a_function_is_left_as_it_is():
    def predict(x, m, b):
        return m * x + b

    for given in (predict, ...):
        made = recipe("line", ([1, 2, 3], [2, 5, 4]), {"predict": given})
        assert made.kwargs["predict"] is given


def test_a_recipe_holds_only_the_columns_that_it_uses():
    ames = load("ames")
    for made in (
        recipe("line", (ames.area, ames.price), {}),
        recipe("diagnostics", (ols(ames.area, ames.price),), {}),
    ):
        assert len(pickle.dumps(made)) < 2 * 8 * len(ames) + 2000


def test_bad_arguments_are_refused_while_the_site_is_built():
    x = pd.Series([1, 2, 3])
    with pytest.raises(ValueError, match="different indexes"):
        recipe("line", (x, x[::-1]), {})
    with pytest.raises(ValueError, match="only in a notebook"):
        recipe("choose", (), {})
