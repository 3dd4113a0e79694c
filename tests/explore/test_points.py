"""What `explore.points` draws and says."""

import numpy as np
import pytest

from helpers import explore
from helpers.colours import BEST, DATA
from tests.harness.explorers import B, M, assert_says, readout
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER, PRICE, numbers_in
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y


def test_points_follow_every_edit():
    explorer = explore.points(DIAMETER, PRICE)
    explorer.y = 5
    explorer.controls["Next point"].action(explorer)
    assert readout(explorer, y=10) == [1.05388, 0.896552]  # the other shop
    explorer.controls["Remove point"].action(explorer)
    assert readout(explorer) == pytest.approx(
        np.polyfit([6, 10, 14, 18], [5, 13, 17.5, 18], 1), 1e-5
    )


def test_points():
    (picture,) = pictures(explore.points(x, y), x=7, y=15)
    moved = np.array([7, *x[1:]]), np.array([15, *y[1:]])
    assert picture.has_dots(DATA, *moved) and not picture.has_dots(DATA, x[0], y[0])
    assert picture.has_line(BEST, *np.polyfit(*moved, 1))
    assert picture.has_dots(None, *np.mean(moved, axis=1))


def test_every_added_point_can_be_seen_and_is_accounted_for():
    explorer = explore.points(DIAMETER, PRICE)
    places = set()
    for _ in range(4):
        explorer.controls["Add point"].action(explorer)
        places.add((explorer.x, explorer.y))
    assert len(places) == 4
    _, chosen, others, total = explorer.frame().table
    assert others[0] == "other 8"
    assert float(chosen[1]) + float(others[1]) == pytest.approx(float(total[1]))
    with pytest.raises(ValueError, match="Choose a value from"):
        explorer.x = 30


def test_points_shows_its_working():
    explorer, dx, dy = explore.points(x, y), x - x.mean(), y - y.mean()
    assert_says(explorer, "Sxy", dx @ dy, dx @ dx, M)
    assert_says(explorer, "ȳ", x.mean(), y.mean(), B)
    rows = np.column_stack([x, y, dx, dy, dx * dy, dx**2])
    shown = [numbers_in(" ".join(row[1:])) for row in explorer.frame().table[1:]]
    assert np.allclose(shown, [*rows, rows.sum(axis=0)])
