"""Drag, add and remove points while the least squares table and line follow."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from bestfit.live import Button, Dots, Explorer, Frame, Key, Line, Mark, Panel, Slider
from bestfit.live.marks import BEST, DATA, GUIDE, MARKER
from helpers.formatting import number
from helpers.inputs import Array, Numbers

from .parts.cost_surface import Bowl
from .scene import BEST_KEY, DATA_KEY, Scene, axis_of, dots

HALO = DATA.but(size=22, opacity=0.3)
GRAB = 24  # pixels: a press this near a point picks it up, and further away it adds one
SPOTS = np.linspace(0.15, 0.85, 9)
TABLE_ROWS = 7


class MovablePoints:
    """The points as they are now, and which of them the two sliders move."""

    def __init__(self, start: Array, panel: Panel, sliders: list[Slider]) -> None:
        self.start, self.panel, self.sliders = start, panel, sliders
        self.restore()

    def restore(self) -> None:
        self.xy, self.chosen = self.start.copy(), 0

    def choose(self, e: Explorer, index: int) -> None:
        self.chosen = index % len(self.xy)
        e.x, e.y = self.xy[self.chosen].tolist()

    def add(self, e: Explorer, x: float, y: float) -> None:
        self.xy = np.vstack([self.xy, self._snapped(x, y)])
        self.choose(e, -1)

    def free_place(self) -> Array:
        """Of some places across the picture, the one furthest from any point."""
        x, y = self.panel.x, self.panel.y
        places = np.stack(np.meshgrid(x.at(SPOTS), y.at(SPOTS)), -1).reshape(-1, 2)
        gaps = (places[:, None] - self.xy) / [np.ptp(x.ends), np.ptp(y.ends)]
        return places[np.linalg.norm(gaps, axis=-1).min(axis=1).argmax()]

    def remove(self, e: Explorer) -> None:
        if len(self.xy) == 1:
            raise ValueError("That is the last point. Add another, or press Reset.")
        self.xy = np.delete(self.xy, self.chosen, axis=0)
        self.choose(e, self.chosen - 1)

    def drag(self, e: Explorer, x: float, y: float, first: bool) -> None:
        if not first:
            e.x, e.y = self._snapped(x, y)
            return
        pixels = self.panel.pixels
        distance = np.hypot(*(np.array(pixels(*self.xy.T)).T - pixels(x, y)).T)
        if distance.min() <= GRAB:
            self.choose(e, int(distance.argmin()))
        else:
            self.add(e, x, y)

    def follow_slider(self, change: dict[str, Any]) -> None:
        self.xy[self.chosen, "xy".index(change["name"])] = change["new"]

    def _snapped(self, x: float, y: float) -> tuple[float, float]:
        return self.sliders[0].snap(x), self.sliders[1].snap(y)


def points(x: Numbers, y: Numbers) -> Explorer:
    """The traits `x` and `y` are the position of the chosen point."""
    scene = Scene(x, y, shift=False)
    undrawn = [np.delete(column, scene.drawn) for column in (scene.all_X, scene.all_y)]
    rest = Bowl.of(*undrawn) if len(undrawn[0]) else None
    sliders = [
        Slider.over(name, f"chosen point's {name}", 0, *axis.ends)
        for name, axis in (("x", scene.x_axis), ("y", scene.y_axis))
    ]
    for slider in sliders:
        slider.loose = False  # a point outside the picture could not be seen
    sliders[0].value, sliders[1].value = scene.x[0], scene.y[0]
    scene.x_axis = axis_of(sliders[0], scene.x_axis.label)
    scene.y_axis = axis_of(sliders[1], scene.y_axis.label)
    fine = np.array([scene.bowl.spread[0], scene.y_spread]) / 1000
    panel = scene.panel(data=False, size=(600, 300))
    movable = MovablePoints(np.column_stack([scene.x, scene.y]), panel, sliders)

    def draw(e: Explorer) -> Frame:
        xy = movable.xy
        bowl = Bowl.of(*xy.T) + rest if rest else Bowl.of(*xy.T)
        marks: list[Mark] = [Dots(e.x, e.y, HALO), dots(*xy.T)]
        table = _table(xy, movable.chosen, bowl, fine)
        if bowl.spread[0] < sliders[0].step * 1e-6:
            problem = "One point is" if bowl.rows == 1 else "Points that all share one x are"
            problem += " not enough to give a slope. Move or add a point, or press Reset."
            return Frame([marks], [], table, problem)
        (m, b), (x_mean, y_mean), (Sxx, Sxy) = bowl.best, bowl.mean, bowl.rows * bowl.covariance[0]
        marks += [
            Line([[x_mean] * 2, panel.x.ends], [panel.y.ends, [y_mean] * 2], GUIDE),
            scene.line(m, b, BEST),
            Dots(x_mean, y_mean, MARKER),
        ]
        (x_fine, y_fine), (m_text,) = fine, scene.formatter.slopes([m])
        sums = f"{number(Sxy, 6, x_fine * y_fine)} / {number(Sxx, 6)}"
        means = f"x̄ = {number(x_mean, 6, x_fine)} and ȳ = {number(y_mean, 6, y_fine)}"
        lines = [
            scene.equation(m, b),
            f"m = Sxy / Sxx = {sums} = {m_text}",
            f"{means}, so b = ȳ − m·x̄ = {scene.formatter.y(b)}",
        ]
        return Frame([marks], lines, table)

    panel.drag = movable.drag
    buttons = [
        Button("Next point", lambda e: movable.choose(e, movable.chosen + 1)),
        Button("Add point", lambda e: movable.add(e, *movable.free_place())),
        Button("Remove point", movable.remove),
    ]
    keys: list[Key] = [
        DATA_KEY,
        (Dots, HALO.but(size=14), "chosen point"),
        BEST_KEY,
        (Dots, MARKER, "(x̄, ȳ)"),
    ]
    controls = [*sliders, *buttons]
    explorer = Explorer(
        "The points and their best line", controls, [panel], draw, keys, movable.restore
    )
    explorer.observe(movable.follow_slider, ["x", "y"])
    return explorer


def _table(xy: Array, chosen: int, bowl: Bowl, fine: Array) -> list[list[str]]:
    """The working: every row of a small table, or the chosen row and the rest, then the sums."""
    within = [*fine, *fine, 1000 * fine.prod(), 1000 * fine[0] ** 2]

    def written(cells: Iterable[float]) -> list[str]:
        return [number(cell, 5, gap) for cell, gap in zip(cells, within, strict=True)]

    table = [["point", "x", "y", "x − x̄", "y − ȳ", "product", "(x − x̄)²"]]
    for row in range(len(xy)) if bowl.rows <= TABLE_ROWS else [chosen]:
        dx, dy = xy[row] - bowl.mean
        cells = np.array([*xy[row], dx, dy, dx * dy, dx**2])
        name = f"▸ {row + 1}" if row == chosen else f"{row + 1}"
        table.append([name, *written(cells)])
    sums = bowl.rows * np.array([*bowl.mean, 0, 0, *bowl.covariance[0, ::-1]])
    if bowl.rows > TABLE_ROWS:
        table.append([f"other {bowl.rows - 1:,}", *written(sums - cells)])
    return [*table, [f"sum of {bowl.rows:,}", *written(sums)]]
