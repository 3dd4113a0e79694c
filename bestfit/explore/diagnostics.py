"""A fit's residual plots, and its most influential row."""

import numpy as np

from bestfit.live import Axis, Dots, Explorer, Frame, Key, Line
from bestfit.live.marks import TRUTH
from helpers.formatting import number
from helpers.maths.fit import Fit

from .parts.residual_plots import SPECK, residual_marks, residual_panels


def diagnostics(fit: Fit) -> Explorer:
    """The residual plots of a fit from `ols`."""
    if not isinstance(fit, Fit):
        raise ValueError("diagnostics takes a fit. Try diagnostics(ols(X, y)).")
    marks = residual_marks(fit)
    reach = max(3, 1.1 * abs(marks[2][0].y).max())
    panels = residual_panels(Axis.around(marks[0][0].x, "ŷ"), len(fit.data.dy), reach, (310, 260))
    distances = fit.cooks_distance
    worst, cook = int(distances.argmax()), distances.max()
    row = (
        f"row {worst:,} (counting from 0)"
        if fit.row_numbers is None
        else f"row {fit.row_numbers[worst]}"
    )
    lines = [
        f"noise (the estimated standard deviation of the errors) = {number(fit.noise)}",
        f"The largest Cook's distance is {number(cook, 3)}, at {row}"
        if cook < np.inf
        else f"There would be no fit without {row}",
    ]
    if fit.exact:
        lines = ["The fit is exact: every residual is 0, so there is no pattern to look for."]
    keys: list[Key] = [(Dots, SPECK, "residual"), (Line, TRUTH, "what the assumptions expect")]
    return Explorer("Residual plots", [], panels, lambda _: Frame(marks, lines), keys)
