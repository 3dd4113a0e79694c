"""The axes of a panel that shares a phone's width with another."""

from itertools import pairwise

import numpy as np
import pytest

from bestfit.live import Axis, Panel, Text
from bestfit.live.narrow_panel import NarrowPanel
from bestfit.live.panel import LETTER


@pytest.mark.parametrize("span", [0.0013, 68_000, 678_400, 2.1e6, 1.4e11])
def test_two_or_more_labels_show_without_touching(span):
    for low in np.linspace(-span, 3 * span, 101):
        panel = NarrowPanel.of(Panel(Axis(0, 1), Axis(low, low + span), "A test."))
        left = panel.box[0]
        beside = [m for m in panel.furniture() if isinstance(m, Text) and m.x < left]
        assert len(beside) >= 2, low
        for lower, upper in pairwise(label for label in beside if label.upright):
            assert lower.y - upper.y > LETTER * (len(lower.text) + len(upper.text)) / 2, low


def test_long_labels_are_turned_and_leave_most_of_the_width_to_the_plot():
    panel = NarrowPanel.of(Panel(Axis(0, 1), Axis(0, 1.4e11, "MSE"), "A test."))
    (label,) = [m for m in panel.furniture() if isinstance(m, Text) and m.text == "100 billion"]
    _, top, width, height = panel.box
    assert label.upright and label.y == pytest.approx(top + height * 0.4 / 1.4)
    assert width > 0.7 * panel.size[0]
