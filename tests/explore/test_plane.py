"""What `explore.plane` draws and says."""

import pytest

from bestfit.live.marks import YOURS as YOUR_STYLE
from helpers import explore
from tests.harness.explorers import PIZZA, X, assert_plane, assert_says, press
from tests.harness.geometry import pictures
from tests.harness.oracles import PRICE as y
from tests.harness.peers import peer


@pytest.mark.parametrize(("turn", "tilt"), [(30, 20), (-110, 55)])
def test_plane(turn, tilt):
    panels = pictures(explore.plane(X, y), m1=0.8, m2=-0.5, b=4, turn=turn, tilt=tilt)
    assert_plane(panels, 0.8, -0.5, 4)


def test_the_plane_stays_in_the_box():
    explorer = explore.plane(PIZZA[["diameter", "toppings"]], PIZZA.price)
    for m1 in (1, explorer.controls["m1"].high):
        explorer.m1 = m1
        sheet = [
            mark for mark in explorer.frame().marks[0] if mark.style.colour == YOUR_STYLE.colour
        ]
        assert all(mark.y.size and abs(mark.y).max() < explorer.panels[0].y.high for mark in sheet)


def test_plane_goes_to_the_best_plane():
    explorer, fit = explore.plane(X, y), peer(X, y)
    press(explorer, "Go to the best plane")
    assert [explorer.b, explorer.m1, explorer.m2] == pytest.approx(fit.params)
    assert_says(explorer, "ŷ", fit.params[0], fit.ssr / 5)
    assert_says(explorer, "lowest", fit.ssr / 5)
