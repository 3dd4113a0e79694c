"""What `explore.compare` draws and says."""

import pytest

from helpers import explore
from tests.harness.explorers import assert_says, scatter_with_line, set_to, titled
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.peers import peer_mse


def test_compare():
    panels = pictures(explore.compare(x, y), m_a=0.5, b_a=7, m_b=1.4, b_b=-3)
    scatter_with_line([titled(panels, "A")], 0.5, 7)
    scatter_with_line([titled(panels, "B")], 1.4, -3)


@pytest.mark.parametrize(("a", "b", "winner"), [(1, 1.4, "A"), (1.4, 1, "B")])
def test_compare_names_the_closer_line(a, b, winner):
    explorer = set_to(explore.compare(x, y), m_a=a, b_a=2, m_b=b, b_b=2)
    assert_says(explorer, f"Line {winner} is closer")
    assert_says(explorer, "A:", a, 2, peer_mse(x, y, a, 2) ** 0.5)
    assert_says(explorer, "B:", b, 2, peer_mse(x, y, b, 2) ** 0.5)
