"""Where a panel puts data and ticks, in pixels."""

from itertools import pairwise

import numpy as np
import pytest
from matplotlib.ticker import MaxNLocator

from bestfit.live import Axis, Dots, Panel, Text
from bestfit.live.panel import LETTER, round_ticks


def test_data_goes_to_pixels_with_y_upwards(panel):
    left, top, width, height = panel.box
    (placed,) = panel.place([Dots(np.array([10, 30, 15]), np.array([-4, 4, 2]))])
    assert placed.x == pytest.approx([left, left + width, left + width / 4])
    assert placed.y == pytest.approx([top + height, top, top + height / 4])


def test_a_log_axis_gives_each_power_of_ten_the_same_room():
    assert Axis.log(1, 1000, "").share(np.array([1, 10, 1000])) == pytest.approx([0, 1 / 3, 1])


def test_equal_axes_make_a_unit_as_long_across_as_up():
    panel = Panel(Axis(0, 3), Axis(0, 20), "A test.", equal=True)
    across, up = np.ptp(panel.pixels(np.array([0, 1]), np.array([0, 1])), axis=1)
    assert across == pytest.approx(up)


@pytest.mark.parametrize("span", [1.3, 680, 678_400, 2.1e6])
def test_the_x_axis_has_at_least_two_labels_and_they_do_not_touch(span):
    for low in np.linspace(-span, span, 201):
        panel = Panel(Axis(low, low + span), Axis(0, 1e11), "A test.", size=(360, 200))
        under_the_axis = panel.box[1] + panel.box[3] + 14
        labels = [m for m in panel.furniture() if isinstance(m, Text) and m.y == under_the_axis]
        labels = [label for label in labels if label.room <= 360]  # the page hides the rest
        assert len(labels) >= 2, low
        for left, right in pairwise(labels):
            assert right.x - left.x > LETTER * (len(left.text) + len(right.text)) / 2, low


def test_each_tick_is_labelled_where_its_value_is_drawn(panel):
    texts = {m.text: m for m in panel.furniture() if isinstance(m, Text)}
    left, top, width, height = panel.box
    assert texts["20"].x == pytest.approx(left + width / 2)
    assert texts["−2"].y == pytest.approx(top + 0.75 * height, abs=6)
    assert texts["across"].y > top + height and texts["up"].x < left


@pytest.mark.parametrize("most", [2, 3, 5, 8])
def test_round_ticks_are_matplotlibs(most):
    random = np.random.default_rng(most)
    for _ in range(200):
        low = random.normal() * 10 ** random.uniform(-6, 9)
        high = low + abs(low) * 10 ** random.uniform(-5, 2)
        theirs = MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(low, high)
        inside = [tick for tick in theirs if low <= tick <= high]
        assert round_ticks(low, high, most) == pytest.approx(inside, abs=1e-6 * (high - low))


def test_a_tick_at_the_very_end_of_an_axis_is_kept():
    assert round_ticks(-0.2, 0.3, 6) == [-0.2, -0.1, 0, 0.1, 0.2, 0.3]
