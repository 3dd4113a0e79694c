"""What `ols??` and its like show."""

import inspect

import pytest

from helpers import gradient_descent, mse, ols


@pytest.mark.parametrize(
    ("function", "shows"),
    [(mse, "np.mean(residuals**2)"), (ols, "Sxy / Sxx"), (gradient_descent, "m - rate * dm")],
)
def test_the_maths_reads_like_its_lesson_within_a_screen(function, shows):
    source = inspect.getsource(function)
    assert shows in source and source.count("\n") <= 25
