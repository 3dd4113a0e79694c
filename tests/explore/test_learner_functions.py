"""A learner's own function drives an explorer, and may be broken."""

import numpy as np
import pytest

from helpers import explore
from tests.harness.explorers import readout, sweep
from tests.harness.oracles import DIAMETER, PRICE


def looped_gradient(x, y, m, b):
    dm = db = 0
    for i in range(len(x)):
        residual = y[i] - (m * x[i] + b)
        dm, db = dm - 2 * x[i] * residual / len(x), db - 2 * residual / len(x)
    return dm, db


@pytest.mark.parametrize(("factor", "says"), [(1, "follows"), (-1, "cost rise"), (0.5, "no 2")])
def test_the_learners_gradient_steers(factor, says):
    def gradient(*at):
        return factor * np.array(looped_gradient(*at))

    explorer = explore.descent(DIAMETER, PRICE, 0.001, gradient=gradient)
    assert says in repr(explorer)
    assert readout(explorer, 1, step=1)[1:3] == pytest.approx([factor * 0.3252, factor * 0.0258])
    sweep(explorer)


def test_the_learners_predict_and_cost_drive_the_picture():
    line = explore.line(DIAMETER, PRICE, predict=lambda x, m, b: [m * v + b for v in x])
    assert "matches" in repr(line)
    assert "differs" in repr(explore.line(DIAMETER, PRICE, predict=lambda x, m, b: b * x + m))
    bowl = explore.bowl(DIAMETER, PRICE, cost=lambda y, y_hat: sum(abs(y - y_hat)) / len(y))
    assert readout(bowl, 2, m=1, b=2) == [1.3]


@pytest.mark.parametrize(
    ("function", "says"),
    [
        (lambda *_: 1 / 0, "ZeroDivisionError"),
        (lambda *_: "high", "text"),
        (lambda *_: [1, 2, 3], "3 numbers"),
        (lambda *_: ..., "not written yet"),
        (7, "asks for a function"),
    ],
)
@pytest.mark.parametrize("maker", ["line:predict", "bowl:cost", "descent:gradient"])
def test_a_broken_function_is_explained_in_place(maker, function, says):
    name, keyword = maker.split(":")
    explorer = getattr(explore, name)(DIAMETER, PRICE, **{keyword: function})
    assert says.lower() in explorer.frame().problem.lower()
    assert explorer.frame().marks


@pytest.mark.parametrize(
    ("maker", "function"),
    [
        ("line:predict", lambda x, m, b: x * np.nan),
        ("bowl:cost", lambda y, y_hat: np.nan),
        ("descent:gradient", lambda x, y, m, b: (np.nan, np.nan)),
    ],
)
def test_nan_in_a_result_of_the_right_size_is_explained_in_place(maker, function):
    name, keyword = maker.split(":")
    frame = getattr(explore, name)(DIAMETER, PRICE, **{keyword: function}).frame()
    assert "NaN" in frame.problem and frame.marks


def test_an_explorer_recovers_when_the_function_does():
    explorer = explore.line(DIAMETER, PRICE, predict=lambda x, m, b: m * x + b + 0 / m)
    explorer.m = 0
    assert "ZeroDivisionError" in explorer.frame().problem
    explorer.m = 1
    assert not explorer.frame().problem
