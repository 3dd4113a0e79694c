"""The MSE."""

import numpy as np
import pytest

from helpers import mse


def test_mse():
    four = np.arange(1, 5)
    assert [mse(four, m * four) for m in (0, 0.5, 1, 1.5, 2)] == [7.5, 1.875, 0, 1.875, 7.5]
    assert mse(four, 2.5) == 1.25
    with pytest.raises(ValueError, match="same length"):
        mse(four, [1])
