"""Find marks by kind, colour and shape, so that adding to a picture breaks no test."""

import numpy as np

from bestfit.live import Dots, Line


class Picture:
    """What one panel of an explorer shows now, in data units."""

    def __init__(self, panel, moving):
        self.panel, self.marks = panel, [*panel.fixed, *moving]

    def shapes(self, kind, colour=None):
        """The (x, y) rows of each line, polygon or set of dots."""
        for mark in self.marks:
            if isinstance(mark, kind) and colour in (None, mark.style.colour):
                points = np.atleast_2d(np.stack(np.broadcast_arrays(mark.x, mark.y), axis=-1))
                if points.size:
                    yield from points.reshape(-1, *points.shape[-2:]).astype(float)

    def has_dots(self, colour, x, y):
        return any(holds(shape, x, y) for shape in self.shapes(Dots, colour))

    def has_corners(self, kind, colour, x, y):
        return any(holds(shape, x, y) for shape in self.shapes(kind, colour))

    def has_curve(self, colour, height, rtol=1e-6):
        """Does some line lie on y = height(x)?"""
        return any(
            np.ptp(x) > 0 and np.allclose(y, height(x), rtol, rtol * abs(y).max())
            for x, y in (shape.T for shape in self.shapes(Line, colour))
        )

    def has_line(self, colour, m, b):
        return self.has_curve(colour, lambda x: m * x + b)

    def has_sticks(self, colour, x, y, y_hat):
        rows = zip(x, y, y_hat, strict=True)
        return all(self.has_corners(Line, colour, at, ends) for at, *ends in rows)


def holds(shape, x, y):
    """Is every one of these points a corner of the shape?"""
    wanted = np.column_stack(np.broadcast_arrays(x, y))
    return np.isclose(wanted[:, None], shape, 1e-6, 1e-8).all(axis=-1).any(axis=-1).all()


def pictures(explorer, **settings):
    """Set the controls, and look at each panel."""
    for name, value in settings.items():
        setattr(explorer, name, value)
    frame = explorer.frame()
    assert not frame.problem
    return [Picture(*pair) for pair in zip(explorer.panels, frame.marks, strict=True)]
