"""What `explore.batches` draws and says."""

import numpy as np
import pytest
from scipy import stats

from bestfit.live import Line
from helpers import explore
from helpers.colours import YOURS
from tests.harness.explorers import assert_rings, set_to, showing, titled, z
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.oracles import numbers_in
from tests.harness.peers import peer, peer_path


def test_batches():
    panels = pictures(explore.batches(x, y), rate=0.1, size=5, step=10)
    paths = {}
    for name in ("Batch", "Mini-batch", "Stochastic"):
        picture = titled(panels, name)
        paths[name] = showing(picture.shapes(Line, YOURS), lambda s: len(s) == 11)
        assert picture.has_dots(YOURS, *paths[name][-1])
        assert_rings(picture, z)
    whole = peer_path(z, y, paths["Batch"][0], 0.1, 10)
    assert np.allclose(paths["Batch"], whole) and np.allclose(paths["Mini-batch"], whole)
    path = paths["Stochastic"]
    used = [
        row
        for step in range(10)
        for row in range(5)
        if np.allclose(path[step + 1], peer_path(z[[row]], y[[row]], path[step], 0.1, 1)[1])
    ]
    assert sorted(used[:5]) == sorted(used[5:]) == [0, 1, 2, 3, 4]


def test_batches_counts_the_rows_read_and_scores_where_descent_has_got_to():
    explorer, z = set_to(explore.batches(x, y), rate=0.1, size=2, step=60), stats.zscore(x)
    rows = {row[0]: numbers_in(" ".join(row[1:])) for row in explorer.frame().table[1:]}
    assert rows["batch"] == pytest.approx([5, 300, peer(z, y).ssr / 5], rel=1e-3)
    assert rows["mini-batch"][:2] == [2, 120] and rows["stochastic"][:2] == [1, 60]
