"""A polynomial's degree against its training and test error."""

import numpy as np
from numpy.polynomial.legendre import legvander

from bestfit.live import Axis, Dots, Explorer, Frame, Line, Panel, Slider, tinted
from bestfit.live.marks import BEST, DATA, MARKER, TEST
from helpers.formatting import number
from helpers.inputs import Array, Numbers
from helpers.maths.precision import triangle

from .parts.train_test_plot import CURVE_KEYS, split_scene
from .scene import handle


def degree(x: Numbers, y: Numbers, x_test: Numbers, y_test: Numbers) -> Explorer:
    """Goes up to degree 20, or as far as the distinct values of x can support."""
    scene, picture, (x, y, x_test, y_test) = split_scene(x, y, x_test, y_test)
    span, y_mean = Axis(x.min(), x.max()), y.mean()

    def basis(x: Array) -> Array:
        """These columns make the same curves as 1, x, x², ..., and lose no digits doing it."""
        return legvander(2 * span.share(x) - 1, 20)

    # The first columns of one triangle solve every lower degree too.
    train, test = triangle(basis(x), y - y_mean), triangle(basis(x_test), y_test - y_mean)
    grid = scene.x_axis.grid(240)
    curves, errors = [], []
    for size in range(1, min(21, len(x)) + 1):
        if np.linalg.cond(train[:size, :size]) > 1e10:
            break
        weights = np.zeros(21)
        weights[:size] = np.linalg.solve(train[:size, :size], train[:size, -1])
        curves.append(y_mean + basis(grid) @ weights)
        misses = (np.sum((rows[:, -1] - rows[:, :-1] @ weights) ** 2) for rows in (train, test))
        errors.append(np.fromiter(misses, float) / [len(x), len(x_test)])
    degrees, mses = np.arange(len(curves)), np.array(errors)
    variance = scene.y_spread**2
    height = Axis.log(max(mses.min() / 2, variance * 1e-4), 50 * variance, "MSE")

    def draw(e: Explorer) -> Frame:
        training, testing = (number(mse if mse > 1e-14 * variance else 0) for mse in mses[e.degree])
        return Frame(
            [[Line(grid, curves[e.degree], BEST)], [Line(e.degree, height.ends, MARKER)]],
            [f"Degree {e.degree}: training MSE {training}, test MSE {tinted(testing, 'score')}"],
        )

    chart = Panel(
        Axis(-0.5, degrees[-1] + 0.5, "degree", degrees[:: 1 + len(degrees) // 12].tolist()),
        height,
        "Training and test MSE against degree.",
        [
            kind(degrees, column, style.but(size=6))
            for column, style in zip(mses.T, (DATA, TEST), strict=True)
            for kind in (Line, Dots)
        ],
        drag=handle("degree"),
    )
    slider = Slider("degree", "degree", 1, 0, len(curves) - 1, 1, whole=True)
    return Explorer("How much should it bend?", [slider], [picture, chart], draw, CURVE_KEYS)
