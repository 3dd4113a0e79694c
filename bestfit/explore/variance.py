"""Fit one polynomial to sample after sample, and split its error into bias and variance."""

from functools import lru_cache

import numpy as np
from numpy.polynomial.legendre import legvander

from bestfit.live import Axis, Dots, Explorer, Frame, Key, Line, Panel, Slider, tinted
from bestfit.live.marks import BEST, DATA, MARKER, RESIDUAL, TEST, TRUTH
from helpers import colours
from helpers.inputs import Array

from .scene import dots, handle

FITS, MOST_ROWS, DEGREES = 10, 200, np.arange(13)
FIT = BEST.but(width=1, dash=(), opacity=0.45)
BIAS = RESIDUAL.but(width=2.5, dash=(6, 3))
VARIANCE = RESIDUAL.but(colour=colours.GROUPS[2], width=2.5, dash=(1, 4))


def wave(x: Array) -> Array:
    return np.sin(0.7 * x)


def basis(x: Array) -> Array:
    """These columns make the same curves as 1, x, x², ..., and lose no digits doing it."""
    return legvander(x / 5 - 1, DEGREES[-1])


def variance() -> Explorer:
    """Every sample has the same evenly spaced x, and fresh errors around the wave sin(0.7x).

    Bias² and variance are exact: they are what endless samples would give, averaged over x.
    """
    errors = np.random.default_rng(3).normal(size=(FITS, MOST_ROWS))
    grid, fine = np.linspace(0, 10, 61), np.linspace(0, 10, 201)
    on_grid, on_fine = basis(grid), basis(fine)
    height = Axis.log(0.001, 10, "squared error")

    @lru_cache(1)
    def design(n: int) -> tuple[Array, Array, Array, Array, Array]:
        """With columns made perpendicular over the rows, each degree adds one term to a fit."""
        x = np.linspace(0, 10, n)
        on_rows, triangle = np.linalg.qr(basis(x))
        inverse = np.linalg.inv(triangle)
        terms = on_fine @ inverse
        averages = np.cumsum(terms * (wave(x) @ on_rows), axis=1)
        biases = np.mean((averages - wave(fine)[:, None]) ** 2, axis=0)
        return x, on_rows, on_grid @ inverse, biases, np.cumsum(np.mean(terms**2, axis=0))

    def draw(e: Explorer) -> Frame:
        x, on_rows, terms, biases, spreads = design(e.n)
        ys = wave(x) + e.noise * errors[:, : e.n]
        fitted = on_rows[:, : e.degree + 1] @ terms[:, : e.degree + 1].T
        variances = e.noise**2 * spreads
        totals = biases + variances + e.noise**2
        parts = np.round([biases[e.degree], variances[e.degree], e.noise**2], 3)
        return Frame(
            [
                [Line(grid, ys @ fitted, FIT), dots(x, ys[0]), Line(grid, wave(x) @ fitted, BEST)],
                [
                    Line(DEGREES, biases, BIAS),
                    Line(DEGREES, variances, VARIANCE),
                    Line(DEGREES, totals, TEST),
                    Dots(DEGREES, totals, TEST),
                    Line(e.degree, height.ends, MARKER),
                ],
            ],
            [
                "bias² {:.3f} + variance {:.3f} + noise² {:.3f}".format(*parts)
                + f" = MSE on new rows {tinted(f'{sum(parts):.3f}', 'score')}",
                f"With these rows and this noise, degree {totals.argmin()} does best.",
            ],
        )

    panels = [
        Panel(
            Axis(-0.3, 10.3, "x (simulated)"),
            Axis(-2.4, 2.4, "y"),
            f"The true wave, and the curves fitted to {FITS} samples from it.",
            [Line(fine, wave(fine), TRUTH)],
            f"Fits to {FITS} samples",
        ),
        Panel(
            Axis(-0.5, DEGREES[-1] + 0.5, "degree", DEGREES[::2].tolist()),
            height,
            "Bias squared, variance and the MSE on new rows, against degree.",
            [],
            "Over very many samples (log scale)",
            drag=handle("degree"),
        ),
    ]
    controls = [
        Slider("degree", "degree", 1, 0, int(DEGREES[-1]), 1, whole=True),
        Slider("n", "rows in a sample", 15, 14, MOST_ROWS, 1, whole=True),
        Slider("noise", "noise", 0.3, 0.1, 1, 0.05),
    ]
    keys: list[Key] = [
        (Dots, DATA, "one sample"),
        (Line, FIT, "each fit"),
        (Line, BEST, "average fit"),
        (Line, TRUTH, "the truth"),
        (Line, BIAS, "bias²"),
        (Line, VARIANCE, "variance"),
        (Dots, TEST, "MSE on new rows"),
    ]
    return Explorer("Bias and variance", controls, panels, draw, keys)
