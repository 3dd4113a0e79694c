"""Judge a scatter plot: the right things on the right axes, for the right rows, with labels."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Any

import numpy as np

from bestfit.checker.errors.value_kinds import kind_of
from helpers.inputs import Array

from .plot_reading import Plot, figure_just_shown, plots_in

NEAR = 1e-3  # two dots are the same if they differ by less than this share of each axis's range
MOST_DOTS = 5_000  # more than this are not compared with the data

Fault = tuple[str, str | None]  # what to say, and a short label if it names a cause

AFTER_SHOW = (
    " `plt.show()` finishes a picture, so `plt.gca()` or `plt.gcf()` after it starts an empty one. "
    "Put that line before `plt.show()`."
)


@dataclass(frozen=True)
class Axis:
    quantity: str  # its name among the task's quantities
    words: str  # a pattern for words that a label of this quantity may have, and the other's not


@dataclass(frozen=True)
class ScatterTask:
    """Each name must read well in "Your plot has NAME on the x axis, for ROWS."."""

    x: Axis
    y: Axis
    rows: str
    quantities: Mapping[str, Array]  # all that a learner may plot, with a value for every row
    row_sets: Mapping[str, Any]  # all the rows that they may plot, as positions
    advice: Mapping[str, str] = field(default_factory=dict)  # for a wrong quantity or set of rows
    other_words: str = ""  # a pattern for words that belong to the labels of some other plot
    flat_line: float | None = None  # the height of one that the plot must have

    def points(self, x: str, y: str, rows: str) -> Array:
        points = np.column_stack([self.quantities[x], self.quantities[y]])[self.row_sets[rows]]
        return points[np.isfinite(points).all(axis=1)]

    @property
    def wanted(self) -> Array:
        return self.points(self.x.quantity, self.y.quantity, self.rows)


def judge_scatter(answer: Any, task: ScatterTask, praise: str) -> tuple[Any, ...]:
    """What an exercise's `judge` gives. In a figure with several plots, one must be right."""
    plots = plots_in(answer)
    if plots is None:
        return False, *_not_a_plot(answer)
    if all(plot.is_empty for plot in plots) and (shown := figure_just_shown(answer)):
        plots, praise = plots_in(shown) or [], f"{praise}\nAbout the empty picture:{AFTER_SHOW}"
    drawn = [plot for plot in plots if not plot.is_empty]
    if not drawn:
        return False, f"This plot has no dots. Did you use `plt.show()`?{AFTER_SHOW}", None
    if right := [plot for plot in drawn if _has_the_dots(plot, task.wanted)]:
        faults = [_fault_in_labels(plot, task) or _fault_in_line(plot, task) for plot in right]
        return (True, praise) if None in faults else (False, *(faults[0] or ()))
    return False, *_fault_in_dots(drawn[0], task)


def _not_a_plot(answer: Any) -> Fault:
    advice = (
        "Give `check` the plot itself: the `ax` from `fig, ax = plt.subplots()`, or what "
        "`plt.gca()` gives after you have drawn."
    )
    if answer is None:
        return f"That is `None`, which is what `plt.show()` gives, for example. {advice}", None
    return f"That is {kind_of(answer)}. {advice}", "not a plot"


def _is_among(points: Array, others: Array, wanted: Array) -> Any:
    """For each point, whether one of the others is in the same place."""
    near = NEAR * np.ptp(wanted, axis=0)
    return (abs(points[:, None] - others[None]) <= near).all(axis=2).any(axis=1)


def _are_same(points: Array, wanted: Array) -> bool:
    """In any order. Dots that were drawn twice look the same, so they count once."""
    if len(points) > MOST_DOTS or not _is_among(points[:1], wanted, wanted).all():
        return False
    return bool(_is_among(points, wanted, wanted).all() and _is_among(wanted, points, wanted).all())


def _is_straight(points: Array) -> bool:
    return bool(np.linalg.matrix_rank(points - points[0], rtol=1e-7) < 2)


def _data_dots(plot: Plot) -> list[Array]:
    """All its dots, and then all but those that an added line or a single mark is made of."""
    scattered = [points for points in plot.dots if not _is_straight(points)]
    return [np.concatenate(sets) for sets in (plot.dots, scattered) if sets]


def _has_the_dots(plot: Plot, wanted: Array) -> bool:
    return any(_are_same(points, wanted) for points in _data_dots(plot))


def _fault_in_dots(plot: Plot, task: ScatterTask) -> Fault:
    needed = (
        f"This step needs {task.x.quantity} on the x axis and {task.y.quantity} on the y axis, "
        f"for {task.rows}."
    )
    if any(_are_same(points, task.wanted) for points in plot.dots):
        return (
            "The right dots are there, but the same plot has other dots too. Start a new plot in "
            "this cell, with `fig, ax = plt.subplots()`, and draw one set of dots on it."
        ), "other dots too"
    if plot.has_text:
        return (
            "An axis of your plot was given text, in place of numbers. A column's name in quotes "
            f'is only text, and `table["name"]` gives its numbers. {needed}'
        ), "text plotted"
    if not plot.dots:
        return (
            "Your plot has a line and no separate dots. `plot` joins the points, one row after "
            f"another. `scatter` draws a dot for each row. {needed}"
        ), "points joined"
    if shown := _identify(_data_dots(plot), task):
        return _compare(shown, task, needed)
    count = sum(map(len, plot.dots))
    return (
        f"Your plot has {count:,} {'dot' if count == 1 else 'dots'}. The check expects "
        f"{len(task.wanted):,} particular dots, and cannot tell what your plot shows. {needed}"
    ), None


def _identify(sets: Sequence[Array], task: ScatterTask) -> tuple[str, str, str] | None:
    """What is on each axis, and for which rows. The task's own rows are tried first."""
    for rows in dict.fromkeys([task.rows, *task.row_sets]):
        for x, y in permutations(task.quantities, 2):
            candidate = task.points(x, y, rows)
            if any(_are_same(points, candidate) for points in sets):
                return x, y, rows
    return None


def _compare(shown: tuple[str, str, str], task: ScatterTask, needed: str) -> Fault:
    x, y, rows = shown
    asked = (task.x.quantity, task.y.quantity, task.rows)
    words = [f"Your plot has {x} on the x axis and {y} on the y axis, for {rows}.", needed]
    if (x, y) == asked[:2]:
        words = [f"The axes are right, but your dots are {rows}. This step needs {task.rows}."]
    elif rows == task.rows:
        words = [
            f"Your plot has {x} on the x axis and {y} on the y axis.",
            f"This step needs {asked[0]} on the x axis and {asked[1]} on the y axis.",
        ]
    words += [task.advice[name] for name in shown if name in task.advice and name not in asked]
    if (y, x) == asked[:2]:
        return " ".join([*words, "`scatter` takes x first, and y second."]), "axes swapped"
    if (x, y) == asked[:2]:
        return " ".join(words), "other rows plotted"
    return " ".join(words), "other values plotted"


def _fault_in_labels(plot: Plot, task: ScatterTask) -> Fault | None:
    labels = {"x": plot.x_label, "y": plot.y_label}
    if missing := [side for side, label in labels.items() if not label]:
        where = "neither axis has a" if len(missing) == 2 else f"the {missing[0]} axis has no"
        calls = " and ".join(f'`ax.set_{side}label("...")`' for side in missing)
        return (
            f"The dots are right, but {where} label. Say what is measured, and in what unit, with "
            f"{calls}. The label goes in round brackets, with no `=`, and before any `plt.show()`."
        ), "axis not labelled"
    if _is_about(plot.x_label, task.y, task.x) and _is_about(plot.y_label, task.x, task.y):
        return "The dots are right, but the two labels are on the wrong axes.", "labels swapped"
    if plot.x_label == plot.y_label:
        return "The dots are right, but both axes have the same label.", "label does not fit"
    for side, axis in (("x", task.x), ("y", task.y)):
        if _has(task.other_words, labels[side]) or not re.search(r"\w", labels[side]):
            return (
                f'The dots are right, but the {side} axis has the label "{labels[side]}". That '
                f"axis shows {axis.quantity}. Make its label say so."
            ), "label does not fit"
    return None


def _fault_in_line(plot: Plot, task: ScatterTask) -> Fault | None:
    height = task.flat_line
    if height is None:
        return None
    near_x, near_y = NEAR * np.ptp(task.wanted, axis=0)
    left, right = task.wanted[:, 0].min(), task.wanted[:, 0].max()
    heights = [
        points[0, 1]
        for points in [*plot.lines, *plot.dots]  # a row of dots is a line too
        if np.ptp(points[:, 1]) <= near_y
        and min(points[:, 0].max(), right) - max(points[:, 0].min(), left) > near_x
    ]
    if any(abs(each - height) <= near_y for each in heights):
        return None
    found, cause = "no flat line passes through the dots", "no flat line"
    if heights:
        found, cause = f"your flat line is at {heights[0]:.3g}", "line at another height"
    elif any(np.ptp(x) <= near_x and np.ptp(y) > near_y for x, y in map(np.transpose, plot.lines)):
        found, cause = "your line is vertical", "vertical line"
    return (
        f"The dots are right, but {found}. This step needs a flat line at {height:g}, from left "
        f"to right. `ax.axhline({height:g})` draws one: the h is for horizontal."
    ), cause


def _is_about(label: str, axis: Axis, other: Axis) -> bool:
    return _has(axis.words, label) and not _has(other.words, label)


def _has(words: str, label: str) -> bool:
    return bool(words and re.search(words, label, re.IGNORECASE))
