"""Where the groups explorer draws, and what it says, against statsmodels."""

import numpy as np
import pytest
import statsmodels.formula.api as smf

from helpers import explore, load
from helpers.colours import BEST, GROUPS
from tests.harness.geometry import pictures

BIRDS = load("penguins").dropna(subset="bill_length")
x, y, species = BIRDS.bill_length, BIRDS.bill_depth, BIRDS.species
FITS = [
    smf.ols(f"bill_depth ~ bill_length {more}", BIRDS).fit()
    for more in ("", "+ species", "* species")
]


@pytest.mark.parametrize("freedom", [0, 0.3, 1, 1.6, 2])
def test_groups(freedom):
    explorer = explore.groups(x, y, species)
    (picture,) = pictures(explorer, freedom=freedom)
    y_hat = sum(max(0, 1 - abs(freedom - i)) * fit.fittedvalues for i, fit in enumerate(FITS))
    assert picture.has_line(BEST, *np.polyfit(x, y, 1))
    for colour, (name, *line) in zip(GROUPS, explorer.frame().table[1:], strict=False):
        rows = species == name
        expected = np.polyfit(x[rows], y_hat[rows], 1)
        assert picture.has_dots(colour, x[rows], y[rows]) and picture.has_line(colour, *expected)
        assert [float(text.replace("−", "-")) for text in line] == pytest.approx(expected, 1e-3)
    r2 = 1 - np.mean((y - y_hat) ** 2) / np.var(y)
    assert explorer.frame().lines[0].endswith(f"R² {r2:.4f}")


def test_each_button_goes_to_the_model_that_it_names():
    explorer = explore.groups(x, y, list(species), freedom=0.5)
    for label, fit in zip(["One line", "Parallel lines", "A slope for each"], FITS, strict=True):
        explorer.controls[label].receive(explorer, "click", None)
        assert explorer.frame().lines == [f"{label}: R² {fit.rsquared:.4f}"]


@pytest.mark.parametrize(
    ("group", "says"),
    [
        (BIRDS.sex, "Row 7 of group is missing"),
        (BIRDS.mass, "2 to 7 groups"),
        (["a"] * 342, "2 to 7 groups"),
        (["a"] * 341 + ["b"], "'b' has only one value of x"),
        (species[:10], "group has 10 rows"),
        (species[::-1], "different indexes"),
        ("species", "one column"),
    ],
)
def test_bad_groups_are_refused_in_words(group, says):
    with pytest.raises(ValueError, match=says):
        explore.groups(x, y, group)
