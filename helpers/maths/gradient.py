"""Gradient descent: find the best line by walking downhill (lessons 05 and 06)."""

from ..inputs import Numbers
from .descent_setup import Descent, DescentSetup
from .least_squares import ols


def gradient_descent(
    X: Numbers, y: Numbers, rate: float | None = None, steps: int = 100_000, start: Numbers = None
) -> Descent:
    """Walk downhill from `start`, which is (m, b) and zero by default, for at most `steps` steps.

    With a `rate`, this is plain gradient descent on X as it is. Without one, it standardises X,
    picks a safe rate, and converts the path back, so that it works whatever the units.
    """
    setup = DescentSetup(ols(X, y), rate, steps, start)  # gets ready, and knows when to stop
    x, y, n = setup.x, setup.y, len(setup.y)
    m, b, rate = setup.m, setup.b, setup.rate

    path = [(m, b)]
    for _ in range(steps):
        residuals = y - (x @ m + b)
        dm = -2 * (residuals @ x) / n  # −2 times the mean of x·residual
        db = -2 * residuals.sum() / n  # −2 times the mean residual
        if setup.is_over(dm, db):  # the ground is flat, or the steps have exploded
            break
        m, b = m - rate * dm, b - rate * db  # m and b change together
        path.append((m, b))
    return setup.result(path)
