"""A study's scatter plot and residual plots, each with its alt text."""

from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure

from bestfit.png import fonts, tidy
from helpers import colours

from .model import Model
from .terms import Category, Date

MOST_DRAWN = 3000
SHAPES = "os^DvPX"


def _drawn(model: Model) -> Any:
    """Every row of a small table, or a sample that keeps the extremes of y and of the misses."""
    rows = len(model.y)
    some = np.random.default_rng(0).permutation(rows)[:MOST_DRAWN]
    ends = [pick(v) for v in (model.y, model.fit.residuals) for pick in (np.argmin, np.argmax)]
    return np.union1d(some, ends)


def _finish(figure: Figure, alt: str, model: Model) -> tuple[Figure, str]:
    if len(model.y) > MOST_DRAWN:
        figure.suptitle(f"A sample of the {len(model.y):,} rows; all are fitted", size=9)
    tidy(figure)
    for text in figure.findobj(lambda artist: hasattr(artist, "set_parse_math")):
        text.set(parse_math=False, fontfamily=fonts())  # a column's name stays text
    return figure, alt


def scatter(model: Model) -> tuple[Figure, str]:
    """y against the first input that is not a category, coloured by the first that is."""
    figure, drawn = Figure((7.5, 4), 90, layout="constrained"), _drawn(model)
    plot, y = figure.subplots(), model.table_y.to_numpy()
    group = next((term for term in model.terms if isinstance(term, Category)), None)
    across = next((term for term in model.terms if not isinstance(term, Category)), model.terms[0])
    x = across.values.to_numpy()
    if isinstance(across, Category):
        plot.set_xticks(range(len(across.counts)), [n[:20] for n in across.counts.index])
        plot.tick_params("x", labelrotation=90 if len(across.counts) > 6 else 0)
        x = across.counts.index.get_indexer(pd.Index(across.values))
        x = x + np.random.default_rng(0).uniform(-0.15, 0.15, len(x))
    levels = group.values.to_numpy() if group else np.full(len(y), "")
    named = [*group.counts.nlargest(len(SHAPES) - 1).index.sort_values()] if group else [""]
    members = {level: levels == level for level in named} | {"(others)": ~np.isin(levels, named)}
    keys = {}
    for (level, inside), colour, shape in zip(members.items(), colours.GROUPS, cycle(SHAPES)):
        if len(rows := drawn[inside[drawn]]):
            size = 22 if len(drawn) < 300 else 9
            keys[level[:30]] = plot.scatter(x[rows], y[rows], size, colour, marker=shape, lw=0)
        if level in named and not isinstance(across, Category):
            plot.plot(*_line(model, across, inside), "--", c=colour if group else colours.BEST)
    if group and group is not across:
        figure.legend(keys.values(), keys, title=group.name[:30], loc="outside right upper")
    if isinstance(across, Date):
        plot.xaxis.set_major_formatter(ConciseDateFormatter(AutoDateLocator()))
    plot.set(xlabel=across.name[:70], ylabel=model.output[:45])
    alt = f"Scatter plot of {model.output} against {across.name}"
    return _finish(figure, alt + (f", coloured by {group.name}." if group else "."), model)


def _line(model: Model, across: Any, inside: Any) -> tuple[Any, Any]:
    """The model's prediction for one group, with its other inputs at that group's means."""
    values = across.values[inside]
    x = pd.Series(values.min() + (values.max() - values.min()) * np.linspace(0, 1, 30))
    rows = np.tile(model.X[inside].mean(), (30, 1))
    rows[:, model.fit.names.index(across.name)] = across.columns(x).iloc[:, 0]
    y_hat = model.fit.predict(rows)
    return x, np.exp(y_hat) if model.log else y_hat


def residual_plots(model: Model) -> tuple[Figure, str]:
    from scipy.special import ndtri

    fit, drawn, rows = model.fit, _drawn(model), len(model.y)
    scaled = fit.residuals / (fit.noise or 1)
    normal = ndtri((scaled.argsort().argsort() + 0.5) / rows)
    when = next((term for term in model.terms if isinstance(term, Date)), None)
    order = model.used_rows if model.used_rows.dtype.kind in "iu" else np.arange(rows)
    panels = [
        ("Residuals against ŷ", "ŷ, in logs" if model.log else "ŷ", fit.fitted),
        ("Residuals in date order", when.name[:30], when.values.to_numpy())
        if when
        else ("Residuals in row order", "row", order),
        ("Q-Q plot", "if normal", normal),
    ]
    figure = Figure((9.5, 2.9), 90, layout="constrained")
    plots = figure.subplots(1, 3, sharey=True)
    for plot, (title, label, x) in zip(plots, panels, strict=True):
        plot.scatter(x[drawn], scaled[drawn], 14 if rows < 300 else 5, colours.RESIDUAL, lw=0)
        plot.set(title=title, xlabel=label)
        if x is normal:
            plot.axline((0, 0), slope=1, ls=":", c=colours.GUIDE)
        else:
            plot.axhline(0, ls=":", c=colours.GUIDE)
    plots[0].locator_params("x", nbins=4)
    plots[0].set_ylabel("residual / noise")
    if when:
        plots[1].xaxis.set_major_locator(locator := AutoDateLocator(minticks=3, maxticks=6))
        plots[1].xaxis.set_major_formatter(ConciseDateFormatter(locator))
    return _finish(figure, f"Three residual plots: {', '.join(p[0] for p in panels)}.", model)
