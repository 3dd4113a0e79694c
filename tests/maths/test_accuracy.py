"""Descent starts where it is told to and claims no more than it did; overlap costs few digits."""

import numpy as np
import pytest

from helpers import gradient_descent, ols
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y
from tests.harness.oracles import digits, exact_fit
from tests.harness.peers import peer_mse, peer_path


@pytest.mark.parametrize("rate", [None, 0.001])
def test_descent_starts_at_the_line_that_it_is_given(rate):
    path = gradient_descent(x, y, rate=rate, steps=3, start=(2, -5))
    assert [path.m[0], path.b[0], path.mse[0]] == pytest.approx([2, -5, peer_mse(x, y, 2, -5)])


@pytest.mark.parametrize(("steps", "arrived"), [(2000, False), (4000, False), (12_000, True)])
def test_converged_means_right_to_the_digits_that_are_printed(steps, arrived):
    line = peer_path(x, y, (0, 0), 0.005, steps)[-1]
    assert (digits(line, exact_fit(x, y)[::-1]) > 5) == arrived
    assert gradient_descent(x, y, rate=0.005, steps=steps).converged == arrived


@pytest.mark.parametrize("gap", [1e-2, 1e-3, 1e-4, 1e-5, 1e-6])
def test_inputs_that_nearly_copy_each_other_lose_only_the_digits_that_they_must(gap):
    """The normal equations would lose twice as many."""
    first, other, noise = np.random.default_rng(3).normal(size=(3, 40))
    X = np.column_stack([first, first + gap * other])
    y = X @ [2, 3] + 1 + gap * noise / 100
    fit = ols(X, y)
    assert digits([fit.intercept, *fit.slopes], exact_fit(X, y)) > 14 + np.log10(gap)
