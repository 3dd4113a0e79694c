"""Residuals that follow one smooth bend are a curve, however much they look like a drift."""

import numpy as np

from helpers.inputs import Array

from .fitted import Fitted

MOST_POWERS = 7
ROWS_FOR_A_POWER = 14  # with fewer, a polynomial can follow a random walk closely
NEARLY_ALL_OF_A_BEND = {2: 0.07, 3: 0.02}  # the share that a square, or a cube, may leave


def without_powers(residuals: Array, values: Array, degree: int) -> Array:
    """What is left of the residuals when a polynomial in the values has predicted them."""
    powers = np.vander((values - values.mean()) / values.std(), degree + 1)
    return residuals - powers @ np.linalg.lstsq(powers, residuals)[0]


def _is_plain_curve(residuals: Array, values: Array) -> bool:
    """A random walk bends too, but the bend leaves much of it, and what is left drifts on."""
    rows, total = len(residuals), residuals @ residuals
    for degree in range(2, max(3, min(rows // ROWS_FOR_A_POWER, MOST_POWERS)) + 1):
        rest = without_powers(residuals, values, degree)
        left = rest @ rest / total
        if left < NEARLY_ALL_OF_A_BEND.get(degree, 0):
            return True
        # Each power that is fitted takes about 1 / rows from the link.
        link = rest[1:] @ rest[:-1] / (rest @ rest) + (degree + 1) / rows
        has_rows = rows >= ROWS_FOR_A_POWER * degree
        if has_rows and left < 0.5 and link < min(2.5 / np.sqrt(rows), 0.4):
            return True
    return False


def plainly_curved_input(model: Fitted, order: Array) -> str | None:
    """The input whose curve accounts for the drift of the residuals in this order of rows."""
    for part in model.design.parts:
        if part.kind == "number":
            values = model.X[part.labels[0]].to_numpy()
            if _is_plain_curve(model.fit.residuals[order], values[order]):
                return part.name
    return None
