"""Guess the correlation of one scatter after another, and keep the score."""

from functools import lru_cache

import numpy as np

from bestfit.live import Axis, Button, Dots, Explorer, Frame, Key, Line, Mark, Panel, Slider, tinted
from bestfit.live.marks import BEST, DATA
from helpers.formatting import count, number
from helpers.inputs import Array

from .parts.correlated_points import CorrelatedPoints

ACROSS, UP = Axis(-2.6, 2.6, "x", ticks=[]), Axis(-4, 4, "y", ticks=[])
OPENING = (0.7, -0.9, 0.3, 0.97, -0.5)  # the first rounds visit strong and weak, up and down


@lru_cache(8)
def _scatter(turn: int) -> tuple[Array, Array, float, float]:
    """x, y, their correlation and the best slope. The height varies, so steepness is no clue."""
    random, cloud = np.random.default_rng([1, turn]), CorrelatedPoints(turn)
    r = OPENING[turn] if turn < len(OPENING) else random.integers(-98, 99) / 100
    y = cloud.y(r)
    height = random.uniform(0.45, 0.95) * UP.high / abs(y).max()
    return cloud.x, height * y, r, height * r


def guess() -> Explorer:
    """Only the first guess at each scatter counts."""
    turn = 0
    guesses: dict[int, float] = {}
    misses: list[float] = []

    def forget() -> None:
        nonlocal turn
        turn = 0
        guesses.clear()
        misses.clear()

    def mark(e: Explorer) -> None:
        if turn not in guesses:
            guesses[turn] = e.r
            misses.append(abs(e.r - _scatter(turn)[2]))

    def move_on(e: Explorer) -> None:
        nonlocal turn
        turn, e.r = turn + 1, 0

    def draw(e: Explorer) -> Frame:
        x, y, r, m = _scatter(turn)
        marks: list[Mark] = [Dots(x, y, DATA.but(size=7))]
        if turn in guesses:
            marks.append(Line(ACROSS.ends, m * ACROSS.ends, BEST))
            news = (
                f"r = {number(r)}. You said {number(guesses[turn])}, "
                f"and missed by {number(misses[-1])}."
            )
        else:
            news = f"is r about {number(e.r)}? Choose a value, and then check it."
        score = "No score yet."
        if misses:
            average = tinted(f"{np.mean(misses):.2f}", "score")
            score = f"Your average miss over {count(len(misses), 'scatter')}: {average}"
        return Frame([marks], [f"Scatter {turn + 1}: {news}", score])

    alt = "Scatter plot of simulated points, whose correlation is to be guessed."
    panel = Panel(ACROSS, UP, alt, note="Simulated", size=(440, 340), rigid=True)
    controls = [
        Slider("r", "your guess at r", 0, -1, 1, 0.01),
        Button("Check", mark),
        Button("Next scatter", move_on),
    ]
    keys: list[Key] = [(Dots, DATA, "data"), (Line, BEST, "best line")]
    return Explorer("Guess the correlation", controls, [panel], draw, keys, forget)
