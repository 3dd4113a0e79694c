"""What holds for all the explorers, whatever their data."""

import re

import numpy as np
import pandas as pd
import pytest

from helpers import explore, ols
from tests.harness.explorers import PLAIN, TABLES, sweep
from tests.harness.oracles import DIAMETER, PRICE, ROOT


def with_second_input(x):
    return np.column_stack([x, np.cos(np.arange(len(x)))])


MAKERS = {name: getattr(explore, name) for name in PLAIN.split()} | {
    "degree": lambda x, y: explore.degree(x, y, x, y),
    "penalty": lambda x, y: explore.penalty(x, y, x, y),
    "plane": lambda x, y: explore.plane(with_second_input(x), y),
    "collinear": lambda x, y: explore.collinear(with_second_input(x), y),
    "diagnostics": lambda x, y: explore.diagnostics(ols(x, y)),
    "standardised": lambda x, y: explore.descent(x, y, standardise=True),
}


@pytest.mark.parametrize("data", TABLES)
@pytest.mark.parametrize("name", MAKERS)
def test_works_on_any_data_at_both_ends_of_every_slider(name, data):
    explorer = MAKERS[name](*TABLES[data])
    first = repr(explorer)
    sweep(explorer)
    explorer.reset()
    assert repr(explorer) == first


@pytest.mark.parametrize("name", MAKERS)
def test_bad_data_is_explained(name):
    with pytest.raises(ValueError, match="missing"):
        MAKERS[name]([1, 2, 3, np.nan, 5], PRICE)
    with pytest.raises(ValueError, match="constant"):
        MAKERS[name]([2] * 5, PRICE)


def test_names_stay_text():
    name = '<b>$x^$</b> "価格"'
    explorer = explore.line(pd.Series(DIAMETER, name=name), PRICE)
    assert "&lt;b&gt;$x^$&lt;/b&gt; &quot;価格&quot;" in explorer._scene["panels"][0]["axes"]
    data, metadata = explorer._repr_mimebundle_()  # as mathematics, $x^$ would not parse
    assert data["image/png"] and name in metadata["image/png"]["alt"]


def test_every_explorer_that_draws_is_tested_here():
    files = ROOT.glob("tests/explore/test_*.py")
    tests = "".join(path.read_text(encoding="utf-8") for path in files)
    assert [name for name in explore.__all__ if f"def test_{name}(" not in tests] == ["choose"]


@pytest.mark.parametrize("name", [*MAKERS, "assumptions", "causes", "guess", "sampling"])
def test_what_is_printed_on_paper_asks_for_no_pointer(name):
    explorer = MAKERS[name](DIAMETER, PRICE) if name in MAKERS else getattr(explore, name)()
    panels = [f"{panel.title} {panel.alt}" for panel in explorer.panels]
    assert not re.search(r"\b(drag|press|click)", " ".join([repr(explorer), *panels]), re.I)
