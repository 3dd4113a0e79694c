"""What `explore.tangent` draws and says."""

import pytest

from helpers import explore
from helpers.colours import GUIDE, YOURS
from tests.harness.explorers import (
    LOWEST,
    B,
    M,
    assert_says,
    press,
    scatter_with_line,
    set_to,
    showing,
)
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.peers import peer_gradient, peer_mse


def test_tangent():
    panels = pictures(explore.tangent(x, y), m=0.7)
    scatter_with_line(panels, 0.7, B)
    curve = showing(panels, lambda p: p.has_curve(GUIDE, lambda m: peer_mse(x, y, m, B)))
    here, tilt = peer_mse(x, y, 0.7, B), peer_gradient(x, y, 0.7, B)[0]
    assert curve.has_dots(YOURS, 0.7, here) and curve.has_line(None, tilt, here - 0.7 * tilt)


@pytest.mark.parametrize(("m", "advice"), [(0.7, "raising m lowers"), (1.2, "lowering m lowers")])
def test_tangent_says_which_way_is_down(m, advice):
    explorer = set_to(explore.tangent(x, y), m=m)
    assert_says(explorer, advice, peer_gradient(x, y, m, B)[0])
    press(explorer, "Go to the bottom")
    assert_says(explorer, "MSE", M, B, LOWEST)
