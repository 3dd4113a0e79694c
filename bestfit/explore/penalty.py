"""A ridge or lasso penalty against the curve and its coefficients."""

import numpy as np

from bestfit.live import Area, Axis, Choice, Explorer, Frame, Line, Panel, Stops, tinted
from bestfit.live.controls import round_step
from bestfit.live.marks import BEST, GUIDE
from helpers.formatting import number
from helpers.inputs import Array, Numbers
from helpers.maths.precision import triangle

from .parts.build_time import at_build_time
from .parts.train_test_plot import CURVE_KEYS, split_scene

BAR = BEST.but(width=1, dash=())


def penalty(x: Numbers, y: Numbers, x_test: Numbers, y_test: Numbers) -> Explorer:
    """Fits standardised powers, up to 12, of standardised x. `alpha` is scikit-learn's."""
    scene, picture, (x, y, x_test, y_test) = split_scene(x, y, x_test, y_test)
    (x_mean, y_mean), x_spread, rows = scene.bowl.mean, scene.bowl.spread[0], len(x)
    degree = min(12, len(np.unique(x)) - 1)  # any more would be collinear

    def powers(x: Array) -> Array:
        return np.vander((x - x_mean) / x_spread, degree + 1, increasing=True)[:, 1:]

    table = powers(x)
    centre, spread = table.mean(axis=0), np.maximum(table.std(axis=0), 1e-9)
    train = triangle((table - centre) / spread, y - y_mean)
    test = triangle((powers(x_test) - centre) / spread, y_test - y_mean)
    sizes = np.array([rows, len(x_test)])
    grid = scene.x_axis.grid(240)
    grid_powers = (powers(grid) - centre) / spread

    # Lasso's coefficients change along straight lines between these knots, so the path is exact.
    unit = scene.y_spread * rows / len(train)
    knots, path = _lasso_path(train[:, :-1], train[:, -1] / unit)
    knots, path = knots[::-1] * scene.y_spread, path[:, ::-1] * unit

    # Ridge shrinks the fit along each of these directions, and most where the data spreads least.
    left, spreads, directions = np.linalg.svd(train[:, :-1], full_matrices=False)
    pulls = spreads * (train[:, -1] @ left)

    def draw(e: Explorer) -> Frame:
        if e.method == "ridge":
            weights = (pulls / (spreads**2 + e.alpha)) @ directions
        else:
            weights = np.array([np.interp(e.alpha, knots, row) for row in path])
            weights[abs(weights) < 1e-12 * scene.y_spread] = 0
        mses = [
            np.sum((part[:, -1] - part[:, :-1] @ weights) ** 2) for part in (train, test)
        ] / sizes
        sides = np.arange(1, degree + 1)[:, None] + [-0.35, 0.35, 0.35, -0.35]
        bars = Area(sides[weights != 0], weights[weights != 0, None] * [0, 0, 1, 1], BAR)
        return Frame(
            [[Line(grid, y_mean + grid_powers @ weights, BEST)], [bars]],
            [
                f"Training MSE {number(mses[0])}, test MSE {tinted(number(mses[1]), 'score')}",
                f"{np.count_nonzero(weights)} of the {degree} coefficients are not zero",
            ],
        )

    one = round_step(2 * scene.y_spread)
    ticks = (one * np.array([-100, -10, -1, 0, 1, 10, 100])).tolist()
    chart = Panel(
        Axis(0.4, degree + 0.6, "power of x", range(1, degree + 1)),
        Axis(
            -200 * one, 200 * one, "coefficient", ticks, lambda v: np.arcsinh(np.divide(v, one / 5))
        ),
        "A bar for each coefficient, on a scale that gives large values less space.",
        [Line([0, degree + 1], [0, 0], GUIDE)],
    )
    low = round_step(2e-4 * scene.y_spread)
    controls = [
        Stops.log(
            "alpha",
            "penalty, alpha",
            max(low, round_step(4e-6 * rows)),
            low,
            max(100 * rows, 2 * knots[-1]),
        ),
        Choice("method", "Kind of penalty", "ridge", ["ridge", "lasso"]),
    ]
    return Explorer("A penalty on large coefficients", controls, [picture, chart], draw, CURVE_KEYS)


@at_build_time
def _lasso_path(X: Array, y: Array) -> tuple[Array, Array]:
    """Each alpha at which a coefficient leaves or reaches zero, and all the coefficients there."""
    from sklearn.linear_model import lars_path

    knots, _, path = lars_path(X, y, method="lasso", alpha_min=1e-5)
    return knots, path
