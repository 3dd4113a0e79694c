"""What `explore.cost` draws and says."""

import numpy as np
import pytest

from helpers import explore
from helpers.colours import GUIDE, YOURS
from tests.harness.explorers import (
    HOUSES,
    LOWEST,
    assert_rings,
    assert_says,
    scatter_with_line,
    set_to,
    showing,
)
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.peers import peer_mse


def test_cost():
    panels = pictures(explore.cost(x, y), m=0.6, b=4)
    scatter_with_line(panels, 0.6, 4)
    assert_rings(showing(panels, lambda p: p.has_dots(YOURS, 0.6, 4)), x)
    here = peer_mse(x, y, 0.6, 4)
    in_m = showing(panels, lambda p: p.has_curve(GUIDE, lambda m: peer_mse(x, y, m, 4)))
    in_b = showing(panels, lambda p: p.has_curve(GUIDE, lambda b: peer_mse(x, y, 0.6, b)))
    assert in_m.has_dots(YOURS, 0.6, here) and in_b.has_dots(YOURS, 4, here)


@pytest.mark.parametrize("name", ["m", "b"])
def test_most_of_a_sliders_travel_keeps_the_cost_in_the_picture(name):
    explorer, seen = explore.cost(HOUSES.area, HOUSES.price), []
    for value in np.linspace(explorer.controls[name].low, explorer.controls[name].high, 21):
        setattr(explorer, name, value)
        seen.append("off the picture" not in "".join(explorer._message()["svg"]))
    assert np.mean(seen) >= 0.75


def test_cost_scores_the_line_and_the_bottom():
    explorer = set_to(explore.cost(x, y), m=0.6, b=4)
    assert_says(explorer, "ŷ", 0.6, 4, peer_mse(x, y, 0.6, 4))
    assert_says(explorer, "lowest", LOWEST)
