"""Misses drawn as squares that are square on the screen."""

import numpy as np

from bestfit.live import Area, Panel
from bestfit.live.marks import Style
from helpers.inputs import Array, Numbers


def residual_squares(panel: Panel, x: Array, y: Array, y_hat: Numbers, style: Style) -> Area:
    """Each has a miss for one side, and lies towards the middle of the panel, which is rigid."""
    stretch = (np.ptp(panel.x.ends) / panel.box[2]) / (np.ptp(panel.y.ends) / panel.box[3])
    side, bottom = abs(y - y_hat)[:, None], np.minimum(y, y_hat)[:, None]
    left = np.where(x[:, None] > panel.x.at(0.5), x[:, None] - stretch * side, x[:, None])
    return Area(left + stretch * side * [0, 1, 1, 0], bottom + side * [0, 0, 1, 1], style)
