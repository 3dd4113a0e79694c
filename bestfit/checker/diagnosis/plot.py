"""Draw what a function predicts against the points, beside what it should predict."""

import numpy as np

from .attempt import Attempt

ALT = "The points, with your predictions in orange and the right ones in green."
SIZE = (380, 230)


def plot_of(attempt: Attempt) -> str:
    """As HTML, or nothing if the result cannot be drawn."""
    # Only now, since most replies need no drawing.
    from bestfit.live.marks import BEST, DATA, YOURS, Dots, Line, Mark
    from bestfit.live.panel import Axis, Panel
    from bestfit.live.standalone import image_of

    case, got = attempt.exercise.cases[attempt.case], attempt.run.numbers
    assert attempt.exercise.plot is not None
    x, y, at, yours = attempt.exercise.plot(got, *case)
    right = attempt.exercise.plot(attempt.key.right[attempt.case], *case)[-1]
    x_axis = Axis.around(np.append(x, at), "x")
    y_axis = Axis.around(np.concatenate([y, right, yours]), "y")
    panel = Panel(x_axis, y_axis, ALT, size=SIZE)
    order = np.argsort(at)
    marks: list[Mark]
    if len(at) > 1:
        shapes = "solid line", "dashed line"
        marks = [Line(at[order], right[order], BEST), Line(at[order], yours[order], YOURS)]
        marks.append(Dots(x, y, DATA))
    else:  # each is smaller than the one under it, so that none can hide another
        shapes = "dot", "square"
        marks = [Dots(at, right, BEST.but(size=18)), Dots(at, yours, YOURS.but(size=14))]
        marks.append(Dots(x, y, DATA))
    image = image_of(panel, marks)
    key = f"Blue: the points. Orange {shapes[0]}: yours. Green {shapes[1]}: the right one."
    return f"<div>{image}<br>{key}</div>"


def can_be_plotted(attempt: Attempt) -> bool:
    got = attempt.run.numbers
    if not (attempt.exercise.plot and attempt.exercise.cases) or got is None:
        return False
    return got.size == attempt.key.right[attempt.case].size and bool((abs(got) < 1e12).all())
