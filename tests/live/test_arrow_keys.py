"""The arrow keys carry on the last drag, in every panel that can be dragged."""

import pytest

from helpers import explore
from tests.harness.oracles import DIAMETER, PRICE
from tests.harness.scenes import DATA, SCENES

RIGHT, LEFT, UP, DOWN = [1, 0], [-1, 0], [0, 1], [0, -1]


def tell(explorer, panel, how, value):
    """Send one event, and return the values of the controls."""
    sent = []
    explorer.send = sent.append
    explorer._handle_custom_msg({"id": [0, 1], "events": [[panel, how, value]]}, [])
    return sent[-1]["states"]


@pytest.mark.parametrize("scene", SCENES)
def test_whatever_a_drag_moves_a_key_moves_too(scene):
    names = {}
    exec(DATA.format(rows=6), names)
    explorer = eval(SCENES[scene], names)
    for index, panel in enumerate(explorer.panels):
        if not panel.drag:
            continue
        for height in (0.5, 0.35, 0.65, 0.2, 0.8):  # until the press takes hold of something
            pressed = tell(explorer, index, "press", [0.5, height])
            dragged = tell(explorer, index, "slide", [0.65, height + 0.05])
            if dragged != pressed:
                break
        assert dragged != pressed
        assert any(tell(explorer, index, "arrow", key) != dragged for key in (LEFT, DOWN))


def test_each_key_moves_a_point_a_little_in_its_own_direction():
    e = explore.outlier(DIAMETER, PRICE)
    (panel,) = e.panels
    tell(e, 0, "press", [0.5, 0.5])
    for key in (RIGHT, UP, LEFT, DOWN):
        x, y = panel.x.share(e.x), panel.y.share(e.y)
        tell(e, 0, "arrow", key)
        moved = [panel.x.share(e.x) - x, panel.y.share(e.y) - y]
        assert moved == pytest.approx([0.01 * key[0], 0.01 * key[1]], abs=0.004)


def test_one_key_is_one_whole_step_and_the_end_stores_up_no_presses():
    e = explore.variance()
    index = next(i for i, panel in enumerate(e.panels) if panel.drag)
    tell(e, index, "press", [0.5, 0.5])
    start = e.degree
    tell(e, index, "arrow", RIGHT)
    assert e.degree == start + 1
    for _ in range(20):
        tell(e, index, "arrow", RIGHT)
    tell(e, index, "arrow", LEFT)
    assert e.degree == e.controls["degree"].high - 1


def test_a_key_before_any_drag_changes_nothing():
    e = explore.outlier(DIAMETER, PRICE)
    before = repr(e)
    tell(e, 0, "arrow", UP)
    assert repr(e) == before
