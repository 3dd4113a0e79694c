"""What most explorers share: the data, ranges chosen from it, and the usual panels and marks."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from bestfit.live import Axis, Dots, Line, Mark, Panel, Slider
from bestfit.live.marks import BEST, DATA, GUIDE, RESIDUAL, YOURS, Key, Style
from helpers.inputs import Array, Numbers

from .parts.contours import contours, levels_for
from .parts.sample import Sample

DATA_KEY: Key = (Dots, DATA, "data")
YOURS_KEY: Key = (Line, YOURS, "your line")
BEST_KEY: Key = (Line, BEST, "best line")
RESIDUAL_KEY: Key = (Line, RESIDUAL, "residual")
MAP_KEYS: list[Key] = [(Line, GUIDE, "equal MSE; bluer is lower"), (Dots, BEST, "lowest MSE")]


def dots(x: Array, y: Array, style: Style = DATA) -> Dots:
    """Dots that are smaller when there are many."""
    return Dots(
        x, y, style if len(x) <= 40 else style.but(size=5 if len(x) <= 500 else 3, opacity=0.8)
    )


def handle(across: str, up: str = "") -> Callable[[Any, float, float, bool], None]:
    """Dragging in a panel moves the sliders with these names."""

    def drag(explorer: Any, x: float, y: float, first: bool) -> None:
        for name, value in ((across, x), (up, y)):
            if name:
                setattr(explorer, name, explorer.controls[name].snap(value))

    return drag


def axis_of(slider: Slider, label: str = "") -> Axis:
    return Axis.around([slider.low, slider.high], label or slider.label, 0.03)


class Scene(Sample):
    """One x and one y. Lines are ŷ = m·u + b, where u is x unless it is shifted or standardised."""

    def __init__(self, x: Numbers, y: Numbers, **options: bool) -> None:
        super().__init__(x, y, 1, **options)
        self.x = self.X[:, 0]
        self.x_axis = Axis.around(np.append(self.x, self.all_X.mean()), self.labels[0])
        self.y_axis = Axis.around(self.y, self.labels[1], 0.25)

    def u(self, x: Numbers) -> Numbers:
        return (x - self.origin[0]) / self.unit[0]

    def sliders(self, reach: float = 1.3, swing: float = 3.2) -> list[Slider]:
        """m and b. They start at a poor line, and are fine enough to come within 1% of the best.

        Moving m alone also lifts the line, but by no more than `swing` spreads of y either way.
        """
        (m, b), (u_mean, y_mean), u_spread = self.bowl.best, self.bowl.mean, self.bowl.spread[0]
        dm = self.y_spread / max(u_spread / reach, abs(u_mean) / swing)
        db = min(dm, 1.3 * self.y_spread / u_spread) * abs(u_mean) + 1.5 * self.y_spread
        finest = 0.14 * np.sqrt(self.bowl.lowest) or np.inf
        m_start = m - np.clip(0.7 * m, -dm / 2, dm / 2) if abs(m) > dm / 10 else dm / 3
        b_start = y_mean - m_start * u_mean - 0.7 * self.y_spread
        return [
            Slider.over("m", "slope m", m_start, m - dm, m + dm, finest / u_spread),
            Slider.over("b", "intercept b", b_start, b - db, b + db, finest),
        ]

    def predict(self, x: Numbers, m: Numbers, b: Numbers) -> Numbers:
        return m * self.u(x) + b

    def line(self, m: Numbers, b: Numbers, style: Style = YOURS) -> Line:
        return Line(self.x_axis.ends, self.predict(self.x_axis.ends, m, b), style)

    def sticks(self, m: float, b: float) -> Line:
        return sticks(self.x, self.y, self.predict(self.x, m, b))

    def panel(self, extra: Sequence[Mark] = (), data: bool = True, **options: Any) -> Panel:
        """The scatter plot."""
        alt = f"Scatter plot of {self.y_axis.label} against {self.x_axis.label}, with a line."
        marks = [*extra, dots(self.x, self.y)] if data else extra
        options.setdefault("note", self.note)
        options.setdefault("cursor", getattr(options.get("drag"), "cursor", "crosshair"))
        return Panel(self.x_axis, self.y_axis, alt, marks, **options)

    def contour_map(self, m: Axis, b: Axis, **options: Any) -> Panel:
        """Every point is a line. Each ring is about twice as far out as the one inside it."""
        panel = Panel(m, b, "Contour map of the MSE over m and b.", **options)
        levels = levels_for(self.bowl, self.y_spread * 2.0 ** np.arange(-2, 5))
        rings = contours(self.bowl, levels, panel, np.zeros(2), 241)
        panel.fixed = [*rings, Dots.of(self.bowl.best, BEST)]
        return panel

    def best_line(self, style: Style = BEST) -> Line:
        return self.line(self.bowl.best[0], self.bowl.best[1], style)


def sticks(x: Array, y: Array, y_hat: Array) -> Line:
    style = RESIDUAL if len(x) <= 40 else RESIDUAL.but(width=0.9)
    return Line(x[:, None], np.column_stack([y, y_hat]), style)
