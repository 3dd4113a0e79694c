"""Break each assumption with a slider: see which plot shows it, and what it spoils."""

from dataclasses import replace

import numpy as np

from bestfit.live import Area, Axis, Dots, Explorer, Frame, Key, Line, Mark, Panel, Slider, tinted
from bestfit.live.marks import BEST, MARKER, TRUTH
from helpers.formatting import number
from helpers.inputs import Array
from helpers.maths.least_squares import ols
from helpers.maths.quantiles import t_quantile

from .parts.residual_plots import SPECK, residual_marks, residual_panels
from .parts.violations import ROWS, SAMPLES, SLOPE, Violations
from .scene import BEST_KEY, DATA_KEY, dots

SIZE, BAR = (310, 205), BEST.but(width=0.9, dash=(), fill=0.4)
SHOWN = 930  # a sample with no chance pattern, which stays in view at the end of each slider
SLOPES = Axis(SLOPE - 0.75, SLOPE + 0.75, "slope of x₁")


def assumptions(
    *,
    curve: float = 0,
    linked: float = 0,
    fan: float = 0,
    skew: float = 0,
    twins: float = 0,
    intervals: bool = True,
) -> Explorer:
    """Simulated: y = 2·x₁ + 5 + error. The fit is also given x₂, which has no effect on y.

    The numbers are where the sliders start, from 0 to 1. `intervals=False` leaves out everything
    about standard errors and intervals.
    """
    world, x_axis = Violations(), Axis(-0.5, 10.5, "x₁")

    def draw(e: Explorer) -> Frame:
        misses = world.misses(e.curve, e.linked, e.fan, e.skew)
        slopes, errors = world.fits(misses, e.twins)
        x1, x2, y = world.sample(SHOWN, misses, e.twins)
        fit = ols(np.column_stack([x1, x2]), y)
        line = Line(x_axis.ends, np.polyval(np.polyfit(x1, y, 1), x_axis.ends), BEST)
        truth = "the curve's average slope is" if e.curve else "the truth is"
        average = (
            f"Average slope {slopes.mean():.2f} ({truth} {SLOPE}). "
            f"VIF about {number(world.vif(e.twins), 2)}"
        )
        if intervals:
            pile, spread = _pile(slopes, errors.mean()), _coverage(slopes, errors)
        else:
            pile, spread = (
                _pile(slopes),
                f"Standard deviation of the slopes {slopes.std(ddof=1):.3f}",
            )
        return Frame([*residual_marks(fit), [dots(x1, y), line], pile], [spread, average])

    first, *beside = residual_panels(Axis(0, 30, "ŷ"), ROWS, 5.5, SIZE)
    unnamed = replace(first.y, label="")  # the three share a row, so one name serves them all
    bell = ", with the bell curve that their fits claim" if intervals else ""
    panels = [
        first,
        *(replace(panel, y=unnamed) for panel in beside),
        Panel(x_axis, Axis(-4, 40, "y"), "y against x₁.", title="The simulated data", size=SIZE),
        Panel(
            SLOPES,
            Axis(0, 1.05, "samples", ticks=[]),
            f"Histogram of many samples' slopes{bell}.",
            [Line([SLOPE, SLOPE], [0, 1.05], TRUTH)],
            f"Slopes of {SAMPLES:,} samples",
            size=SIZE,
        ),
    ]
    controls = [
        Slider("curve", "bend the line", curve, 0, 1, 0.005),
        Slider("linked", "link the errors", linked, 0, 1, 0.005),
        Slider("fan", "vary the spread", fan, 0, 1, 0.005),
        Slider("skew", "skew the errors", skew, 0, 1, 0.005),
        Slider("twins", "make x₂ copy x₁", twins, 0, 1, 0.005),
    ]
    keys: list[Key] = [(Dots, SPECK, "residual"), DATA_KEY, BEST_KEY]
    if intervals:
        keys += [(Area, BAR, "real slopes"), (Line, MARKER, "claimed")]
    else:
        keys += [(Area, BAR, "slopes")]
    return Explorer("When an assumption is false", controls, panels, draw, keys)


def _coverage(slopes: Array, errors: Array) -> str:
    held = np.mean(abs(slopes - SLOPE) <= t_quantile(ROWS - 3, 0.975) * errors)
    return (
        f"Standard error: real {slopes.std(ddof=1):.3f}, claimed {errors.mean():.3f}. "
        f"Of the 95% intervals, {tinted(f'{held:.0%}', 'score')} contain the truth"
    )


def _pile(slopes: Array, claimed: float | None = None) -> list[Mark]:
    """A histogram of the slopes and, to the same scale, a bell with any claimed spread."""
    edges = SLOPES.grid(46)
    heights = np.histogram(slopes, edges)[0] / (len(slopes) * (edges[1] - edges[0]))
    outline = np.r_[0, heights.repeat(2), 0]
    if claimed is None:
        return [Area(edges.repeat(2), outline / heights.max(), BAR)]
    z = np.linspace(-3.5, 3.5, 43)
    bell = np.exp(-(z**2) / 2) / (claimed * np.sqrt(2 * np.pi))
    top = max(heights.max(), bell.max())
    return [
        Area(edges.repeat(2), outline / top, BAR),
        Line(SLOPE + claimed * z, bell / top, MARKER),
    ]
