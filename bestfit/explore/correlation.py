"""Set the correlation, and see what it does and does not say about a scatter."""

from bestfit.live import Axis, Dots, Explorer, Frame, Key, Line, Mark, Panel, Slider, Toggle, tinted
from bestfit.live.marks import BEST, DATA, TRUTH
from helpers.formatting import number

from .parts.correlated_points import CorrelatedPoints

ACROSS, UP = Axis(-3, 3, "x, whose sd is 1"), Axis(-4.5, 4.5, "y")


def correlation() -> Explorer:
    """Stretching y, or bending the scatter into a U, leaves r exactly as it was set."""
    cloud = CorrelatedPoints(0)

    def draw(e: Explorer) -> Frame:
        m = e.r * e.sd
        marks: list[Mark] = [
            Dots(cloud.x, e.sd * cloud.y(e.r, e.bend / 100), DATA.but(size=7)),
            Line(ACROSS.ends, m * ACROSS.ends, BEST),
        ]
        lines = [
            f"r = {tinted(number(e.r), 'score')}, and R² = r² = {number(e.r**2)}",
            f"Predicting y from x: ŷ = {number(m)}·x",
        ]
        if e.both:
            marks.append(Line(e.r / e.sd * UP.ends, UP.ends, TRUTH))
            lines.append(f"Predicting x from y: x̂ = {number(e.r / e.sd)}·y")
        return Frame([marks], lines)

    alt = "Scatter plot of simulated points with the chosen correlation, and their best line."
    panel = Panel(ACROSS, UP, alt, note="Simulated", size=(480, 360))
    controls = [
        Slider("r", "correlation r", 0.8, -1, 1, 0.01),
        Slider("sd", "sd of y", 1, 0.1, 1.25, 0.01),
        Slider("bend", "bend into a U (%)", 0, 0, 100, 1),
        Toggle("both", "Also predict x from y"),
    ]
    keys: list[Key] = [(Dots, DATA, "data"), (Line, BEST, "best line for y from x")]
    keys += [(Line, TRUTH, "best line for x from y")]
    return Explorer("What r measures", controls, [panel], draw, keys)
