"""A study's scatter plot and residual plots, each with its alt text."""

from collections.abc import Iterator
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure

from bestfit.png import fonts, tidy
from helpers import colours

from .checks import Evidence
from .model import Model
from .terms import Category, Date, Term

MOST_DRAWN = 3000
SHAPES = "os^DvPX"
Q_Q = "Q-Q plot"


def _drawn(model: Model) -> Any:
    """Every row of a small table, or a sample that keeps the extremes of y and of the misses."""
    some = model.shuffled[:MOST_DRAWN]
    ends = [pick(v) for v in (model.y, model.fit.residuals) for pick in (np.argmin, np.argmax)]
    return np.union1d(some, ends)


def _finish(figure: Figure, alt: str, model: Model) -> tuple[Figure, str]:
    if len(model.y) > MOST_DRAWN:
        figure.suptitle(f"A sample of the {len(model.y):,} rows; all are fitted", size=9)
    tidy(figure)
    for text in figure.findobj(lambda artist: hasattr(artist, "set_parse_math")):
        text.set(parse_math=False, fontfamily=fonts())  # a column's name stays text
    return figure, alt


def _axes_of(model: Model) -> tuple[Term, Category | None]:
    """What goes across, and what gives the colour. A curve, or groups' own slopes, come first."""
    choices, terms = model.choices, {term.name: term for term in model.terms}
    numbers = [name for name in terms if name not in model.categories]
    across = [*choices.slope_for_each, *choices.curve, *numbers, *terms][0]
    group = choices.slope_for_each.get(across) or next(iter(model.categories), "")
    return terms[across], model.categories.get(group)


def _positions(plot: Any, across: Term) -> Any:
    """Where each row goes across the plot. A category's rows are spread a little, to be seen."""
    if isinstance(across, Date):
        _date_axis(plot)
    if not isinstance(across, Category):
        return across.values.to_numpy()
    plot.set_xticks(range(len(across.counts)), [name[:20] for name in across.counts.index])
    plot.tick_params("x", labelrotation=90 if len(across.counts) > 6 else 0)
    x = across.counts.index.get_indexer(pd.Index(across.values))
    return x + np.random.default_rng(0).uniform(-0.15, 0.15, len(x))


def _date_axis(plot: Any) -> None:
    plot.xaxis.set_major_locator(locator := AutoDateLocator(minticks=3, maxticks=7))
    plot.xaxis.set_major_formatter(ConciseDateFormatter(locator))


def scatter(model: Model, is_narrow: bool = False) -> tuple[Figure, str]:
    """y against one input, with the model's line for each group. A narrow one suits a phone."""
    figure = Figure((5.2, 4) if is_narrow else (7.5, 4), 90, layout="constrained")
    plot, y, drawn = figure.subplots(), model.table_y.to_numpy(), _drawn(model)
    across, group = _axes_of(model)
    x = _positions(plot, across)
    levels = group.values.to_numpy() if group else np.full(len(y), "")
    named = [*group.counts.nlargest(len(SHAPES) - 1).index.sort_values()] if group else [""]
    members = {level: levels == level for level in named} | {"(others)": ~np.isin(levels, named)}
    keys = {}
    for (level, inside), colour, shape in zip(members.items(), colours.GROUPS, cycle(SHAPES)):
        if len(rows := drawn[inside[drawn]]):
            size = 22 if len(drawn) < 300 else 9
            keys[level[:30]] = plot.scatter(x[rows], y[rows], size, colour, marker=shape, lw=0)
        if level in named and not isinstance(across, Category):
            line = _line(model, across, inside, {group.name: level} if group else {})
            plot.plot(*line, "--", c=colour if group else colours.BEST, lw=2)
    if group and group is not across:
        place: dict[str, Any] = {"loc": "outside right upper"}
        if is_narrow:
            place = {"loc": "outside lower center", "ncols": 3}
        figure.legend(keys.values(), keys, title=group.name[:30], **place)
    plot.set(xlabel=across.name[:55], ylabel=model.output[:40])
    alt = f"Scatter plot of {model.output} against {across.name}"
    return _finish(figure, alt + (f", coloured by {group.name}." if group else "."), model)


def _line(model: Model, across: Term, inside: Any, group: dict[str, str]) -> tuple[Any, Any]:
    """The model's prediction for one group, with its other inputs at that group's means."""
    values = across.values[inside]
    x = pd.Series(values.min() + (values.max() - values.min()) * np.linspace(0, 1, 30))
    usual = {term.name: term.accept(term.typical) for term in model.terms}
    along = model.columns(usual | group | {across.name: x}).to_numpy()
    moves = np.array(model.design.owners) == across.name
    means = model.fit.data.x_mean + inside @ model.fit.data.dx / inside.sum()
    y_hat = model.fit.predict(np.where(moves, along, means))
    return x, np.exp(y_hat) if model.log else y_hat


def _panels(model: Model) -> list[tuple[str, str, Any]]:
    """Each residual plot's title, and the name and values of what goes across it."""
    from scipy.special import ndtri

    fit, terms = model.fit, {term.name: term for term in model.terms}
    bent = [terms[pattern.number] for pattern in Evidence(model).curves]
    across, time = bent[0] if bent else _axes_of(model)[0], model.time
    if time and time.is_input and not bent:
        across = terms[time.name]
    second: tuple[str, str, Any] = (
        f"Residuals against {_shortened(across.name, 18)}",
        _shortened(across.name, 30),
        across,
    )
    if time and not time.is_input and model.lags is not None and not bent:
        second = ("Residuals in time order", f"{time.name[:20]}, earliest first", time.codes + 1)
    normal = ndtri((fit.residuals.argsort().argsort() + 0.5) / len(model.y))
    return [
        ("Residuals against ŷ", "ŷ, in logs" if model.log else "ŷ", fit.fitted),
        second,
        (Q_Q, "if normal", normal),
    ]


def _draw_residuals(model: Model, plot: Any, title: str, label: str, across: Any) -> None:
    drawn, scaled = _drawn(model), model.fit.residuals / (model.fit.noise or 1)
    if isinstance(across, np.ndarray):
        plot.locator_params("x", nbins=4)
    else:
        across = _positions(plot, across)
    plot.scatter(
        across[drawn], scaled[drawn], 14 if len(drawn) < 300 else 5, colours.RESIDUAL, lw=0
    )
    plot.set(title=title, xlabel=label)
    if title == Q_Q:
        plot.axline((0, 0), slope=1, ls=":", c=colours.GUIDE)
    else:
        plot.axhline(0, ls=":", c=colours.GUIDE)


def residual_plots(model: Model) -> tuple[Figure, str]:
    figure, panels = Figure((9.5, 2.9), 90, layout="constrained"), _panels(model)
    plots = figure.subplots(1, 3, sharey=True)
    for plot, panel in zip(plots, panels, strict=True):
        _draw_residuals(model, plot, *panel)
    plots[0].set_ylabel("residual / noise")
    return _finish(figure, f"Three residual plots: {', '.join(p[0] for p in panels)}.", model)


def residual_panels(model: Model) -> Iterator[tuple[Figure, str]]:
    """The same plots as separate pictures, which a narrow page can put one under another."""
    for panel in _panels(model):
        figure = Figure((4.2, 3), 90, layout="constrained")
        _draw_residuals(model, figure.subplots(), *panel)
        figure.axes[0].set_ylabel("residual / noise")
        yield _finish(figure, f"{panel[0]}.", model)


def _shortened(name: str, most: int) -> str:
    return name if len(name) <= most else f"{name[: most - 1]}…"
