"""Training rows and test rows in one scatter plot."""

from bestfit.live import Axis, Dots, Line, Panel
from bestfit.live.marks import BEST, DATA, TEST
from helpers.inputs import Array, Numbers, as_columns

from ..scene import Scene, dots
from .sample import sample

CURVE_KEYS = [(Dots, DATA, "training"), (Dots, TEST, "test"), (Line, BEST, "fitted curve")]


def split_scene(
    x: Numbers, y: Numbers, x_test: Numbers, y_test: Numbers
) -> tuple[Scene, Panel, list[Array]]:
    """A scatter plot of training and test rows, and the four columns as arrays."""
    scene = Scene(x, y, shift=False)
    columns = [scene.all_X[:, 0], scene.all_y, *as_columns(x_test, y_test, "x_test", "y_test")]
    drawn = sample(columns[2:])
    scene.x_axis = Axis.around(scene.x, scene.x_axis.label, 0.04)
    return scene, scene.panel([dots(columns[2][drawn], columns[3][drawn], TEST)]), columns
