"""Read what a learner's matplotlib plot shows: its dots, its lines and its labels."""

from collections import deque
from dataclasses import dataclass
from typing import Any

import numpy as np

from bestfit.shell import run_number, running_shell
from helpers.inputs import Array

NO_STYLE = ("None", "none", "", " ", None)  # how matplotlib says "no marker" or "no line"

_latest_figures: deque[tuple[int | None, Any]] = deque(maxlen=2)  # each with its cell's run


@dataclass(frozen=True)
class Plot:
    """One pair of axes. Each set of points is an array with a row of (x, y) for each point."""

    dots: list[Array]  # a set for each call that drew separate dots
    lines: list[Array]  # and for each that joined its points
    x_label: str
    y_label: str
    has_text: bool  # whether an axis was given words, in place of numbers

    @property
    def is_empty(self) -> bool:
        return not (self.dots or self.lines)


def plots_in(answer: Any) -> list[Plot] | None:
    """From a Figure, an Axes or anything drawn on one, or a list of those. Otherwise None."""
    found = _axes_in(answer)
    return None if found is None else [*map(_read, found)]


def _axes_in(answer: Any) -> list[Any] | None:
    from matplotlib.artist import Artist
    from matplotlib.figure import Figure, SubFigure

    if isinstance(answer, Figure | SubFigure):
        return [*answer.axes]
    if isinstance(answer, Artist):
        return [answer.axes] if answer.axes else _axes_in(answer.figure)
    if isinstance(answer, list | tuple) or (isinstance(answer, np.ndarray) and answer.ndim):
        parts = [_axes_in(part) for part in answer[:20]]
        if parts and None not in parts:
            return [*dict.fromkeys(axes for part in parts for axes in part or [])]
    return None


def _read(axes: Any) -> Plot:
    from matplotlib.category import UnitData
    from matplotlib.collections import LineCollection, PathCollection

    dots = [each.get_offsets() for each in axes.collections if isinstance(each, PathCollection)]
    lines = [
        _in_data_units(segment, each, axes)
        for each in axes.collections
        if isinstance(each, LineCollection)
        for segment in each.get_segments()
        if len(segment)
    ]
    for line in axes.lines:
        if line.get_linestyle() not in NO_STYLE:
            lines.append(_in_data_units(line.get_xydata(), line, axes))
        elif line.get_marker() not in NO_STYLE:
            dots.append(line.get_xydata())
    x_label = axes.get_xlabel() or axes.figure.get_supxlabel()
    y_label = axes.get_ylabel() or axes.figure.get_supylabel()
    has_text = any(isinstance(axis.get_units(), UnitData) for axis in (axes.xaxis, axes.yaxis))
    return Plot(_visible(dots), _visible(lines), x_label.strip(), y_label.strip(), has_text)


def _in_data_units(points: Any, artist: Any, axes: Any) -> Array:
    """`axhline` and its like keep their ends as shares of the plot's width or height."""
    axes.get_xlim()  # brings the limits up to date
    return (artist.get_transform() - axes.transData).transform(points)


def _visible(sets: list[Any]) -> list[Array]:
    """matplotlib does not draw a point that has a gap."""
    filled: list[Array] = [np.ma.filled(np.ma.asarray(points, float), np.nan) for points in sets]
    finite = [points[np.isfinite(points).all(axis=1)] for points in filled]
    return [points for points in finite if len(points)]


def remember_figures() -> None:
    """Call this before the learner draws, so that `figure_just_shown` can find their figure."""
    if not running_shell():
        return
    import matplotlib

    hook, hooks = f"{__name__}:_remember", matplotlib.rcParams["figure.hooks"]
    if hook not in hooks:
        matplotlib.rcParams["figure.hooks"] = [*hooks, hook]


def _remember(figure: Any) -> None:
    _latest_figures.append((run_number(), figure))


def figure_just_shown(answer: Any) -> Any:
    """In a notebook, `plt.show()` closes the figure, and `plt.gca()` then starts an empty one.

    If the answer belongs to that new figure, this is the one that the same cell drew before it.
    """
    if len(_latest_figures) < 2:
        return None
    (shown_in, shown), (made_in, latest) = _latest_figures
    is_the_latest = getattr(answer, "figure", None) is latest
    return shown if is_the_latest and shown_in == made_in else None
