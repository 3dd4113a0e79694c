"""Taking hold of the line."""

import numpy as np
import pytest

from helpers import explore, load
from tests.harness.oracles import DIAMETER, PRICE

GRABBED = {
    "line": ("m", "b"), "squares": ("m", "b"), "cost": ("m", "b"), "bowl": ("m", "b"),
    "compare": ("m_a", "b_a"), "descent": ("m_start", "b_start"),
}  # fmt: skip


def pull(explorer, start, end):
    for point, first in ((start, True), (end, False)):
        explorer.panels[0].drag(explorer, *point, first)


def set_up(name):
    explorer = getattr(explore, name)(DIAMETER, PRICE)
    for trait, value in zip(GRABBED[name], (0.9, 2), strict=True):
        setattr(explorer, trait, value)
    return explorer, lambda: [getattr(explorer, trait) for trait in GRABBED[name]]


@pytest.mark.parametrize("name", GRABBED)
def test_the_middle_lifts_and_an_end_turns(name):
    explorer, line = set_up(name)
    middle = explorer.panels[0].x.at(0.5)
    pull(explorer, (middle, 0.9 * middle + 2), (middle, 0.9 * middle + 3))
    assert line() == pytest.approx([0.9, 3], abs=0.03)
    pull(explorer, (18, 19.2), (18, 18))
    assert np.polyval(line(), [middle, 18]) == pytest.approx([0.9 * middle + 3, 18], abs=0.1)


@pytest.mark.parametrize("name", GRABBED)
def test_a_press_away_from_the_line_changes_nothing(name):
    explorer, line = set_up(name)
    pull(explorer, (6, 18), (7, 19))
    assert line() == [0.9, 2]


def test_taking_the_line_during_a_descent_starts_again_from_there():
    explorer = explore.descent(DIAMETER, PRICE, rate=0.001)
    explorer.step = 1
    explorer.panels[0].drag(explorer, 12, 0.3252 * 12, True)
    assert [explorer.step, explorer.m_start] == pytest.approx([0, 0.3252], abs=0.005)


def test_a_press_fetches_back_a_line_that_has_diverged():
    explorer = explore.descent(DIAMETER, PRICE, rate=0.02)
    explorer.step = 100
    pull(explorer, (12, 2), (12, 3))
    assert [explorer.step, explorer.m_start, explorer.b_start] == pytest.approx([0, 0, 3], abs=0.05)


@pytest.mark.parametrize("share", [0.2, 0.5, 0.8, 1.5])
def test_the_line_of_a_descent_follows_the_pointer_past_the_end_of_its_slider(share):
    placement = load("placement")
    explorer = explore.descent(placement.cgpa, placement.package)
    across, up = explorer.panels[0].x, explorer.panels[0].y
    pull(explorer, (across.at(0.5), 0), (across.at(0.5), up.at(share)))
    assert explorer.b_start == pytest.approx(up.at(min(share, 1)), abs=0.02)
    assert explorer.m_start == 0 and not explorer.frame().problem
