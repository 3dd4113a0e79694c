"""The three residual plots that check a fit's assumptions."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from bestfit.live import Axis, Line, Mark, Panel
from bestfit.live.marks import RESIDUAL, TRUTH
from helpers.inputs import Array
from helpers.maths.fit import Fit
from helpers.maths.quantiles import normal_quantile

from ..scene import dots
from .sample import sample, sample_note

MOST_DRAWN = 3000  # nothing moves here, so there is time for more
SPECK = RESIDUAL.but(size=8)


def residual_panels(fitted: Axis, rows: int, reach: float, size: tuple[int, int]) -> list[Panel]:
    up, order = Axis(-reach, reach, "residual / noise"), Axis.around([0, rows - 1], "row", 0.03)
    normal = Axis(
        -max(3, np.sqrt(2 * np.log(rows))), max(3, np.sqrt(2 * np.log(rows))), "if normal"
    )
    note = sample_note(rows, "all are fitted", MOST_DRAWN)
    plots = [
        ("Residuals against ŷ", fitted, Line(fitted.ends, [0, 0], TRUTH)),
        ("Residuals in row order", order, Line(order.ends, [0, 0], TRUTH)),
        ("Q-Q plot", normal, Line(normal.ends, normal.ends, TRUTH)),
    ]
    return [
        Panel(across, up, f"{title}.", [guide], title, note, size) for title, across, guide in plots
    ]


@lru_cache(1)
def _normal_scores(rows: int) -> tuple[Array, Array]:
    """The ranks that a Q-Q plot draws, and where a normal distribution would put each."""
    ranks = np.linspace(0, rows - 1, min(rows, MOST_DRAWN)).round().astype(int)
    return ranks, normal_quantile((ranks + 0.5) / rows)


def residual_marks(fit: Fit) -> list[Sequence[Mark]]:
    rows = len(fit.data.dy)
    scaled, drawn = (
        fit.residuals / (fit.noise or 1),
        sample([fit.fitted, fit.residuals], MOST_DRAWN),
    )
    ranks, if_normal = _normal_scores(rows)
    return [
        [dots(fit.fitted[drawn], scaled[drawn], SPECK)],
        [dots(drawn, scaled[drawn], SPECK)],
        [dots(if_normal, np.sort(scaled)[ranks], SPECK)],
    ]
