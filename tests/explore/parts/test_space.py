"""The 3D view."""

from bestfit.live import Text
from helpers import explore
from tests.harness.explorers import PIZZA


def test_every_axis_is_named_inside_the_picture_from_every_angle():
    explorer = explore.plane(PIZZA[["diameter", "toppings"]], PIZZA.price)
    (panel,) = explorer.panels
    for explorer.tilt in range(0, 91, 15):
        for explorer.turn in range(-180, 180, 15):
            texts = [m for m in panel.place(explorer.frame().marks[0]) if isinstance(m, Text)]
            assert {"diameter (inches)", "toppings", "price ($)"} <= {t.text for t in texts}
            for text in (text for text in texts if text.anchor == "middle"):
                assert abs(text.x - panel.size[0] / 2) + 3.3 * len(text.text) <= panel.size[0] / 2
                assert 11 <= text.y <= panel.size[1]
