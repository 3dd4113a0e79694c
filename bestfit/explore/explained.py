"""The squares about the mean beside the squares about a line: R² is the share that has gone."""

import numpy as np

from bestfit.live import Area, Button, Explorer, Frame, Key, Line, Slider, tinted
from bestfit.live.marks import GUIDE, RESIDUAL, TRUTH
from helpers.formatting import number
from helpers.inputs import Numbers

from .parts.line_drag import LineDrag
from .parts.residual_squares import residual_squares
from .scene import DATA_KEY, YOURS_KEY, Scene

TOTAL, LEFT_OVER = GUIDE.but(width=0.9), RESIDUAL.but(width=0.9)
MOST_SQUARES = 100  # more would hide one another


def explained(x: Numbers, y: Numbers) -> Explorer:
    """Buttons move the line to the baseline, where R² is 0, and to the best line."""
    scene = Scene(x, y)
    bowl, line_drag = scene.bowl, LineDrag(scene)
    if not np.ptp(scene.all_y):
        raise ValueError("y is constant, so there is nothing to explain. Choose a y that varies.")
    baseline = np.array([0, bowl.mean[1]])
    total = bowl.rows * bowl.mse(baseline)
    some = np.linspace(0, len(scene.x) - 1, min(len(scene.x), MOST_SQUARES)).astype(int)
    if len(some) < bowl.rows:
        scene.note = f"Squares for {len(some)} of {bowl.rows:,} rows; sums use all"
    xs, ys = scene.x[some], scene.y[some]

    before = scene.panel(title="Total: misses from the mean", rigid=True)
    before.fixed = [residual_squares(before, xs, ys, baseline[1], TOTAL), *before.fixed]
    before.alt = "Scatter plot with a flat line at the mean, and a square on each miss."
    after = scene.panel(title="Left over: misses from your line", rigid=True, drag=line_drag)

    def draw(e: Explorer) -> Frame:
        left_over = bowl.rows * bowl.mse([e.m, e.b])
        r2 = round(1 - left_over / total, 4)
        squares = residual_squares(after, xs, ys, scene.predict(xs, e.m, e.b), LEFT_OVER)
        verdict = (
            f"removes {number(100 * r2)}% of the total"
            if r2 > 0
            else "is worse than the baseline"
            if r2
            else "does no better than the baseline"
        )
        return Frame(
            [
                [scene.line(0, baseline[1], TRUTH)],
                [squares, scene.line(e.m, e.b), *line_drag.marks(e.m, e.b)],
            ],
            [
                f"R² = 1 − left over / total = 1 − {number(left_over)} / {number(total)} = "
                + tinted(number(r2), "score"),
                f"{scene.equation(e.m, e.b)} {verdict}.",
            ],
        )

    def go_to(label: str, line: Numbers) -> Button:
        def move(e: Explorer) -> None:
            e.m, e.b = line

        return Button(label, move)

    m, b = (  # they reach the baseline too, and start half way from it to the best line
        Slider.over(s.name, s.label, (flat + best) / 2, min(s.low, flat), max(s.high, flat), s.step)
        for s, flat, best in zip(scene.sliders(), baseline, bowl.best, strict=True)
    )
    controls = [m, b, go_to("Baseline", baseline), go_to("Best line", bowl.best)]
    keys: list[Key] = [DATA_KEY, (Line, TRUTH, "baseline"), (Area, TOTAL, "total")]
    keys += [YOURS_KEY, (Area, LEFT_OVER, "left over")]
    return Explorer("How much does the line explain?", controls, [before, after], draw, keys)
