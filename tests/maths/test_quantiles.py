"""The quantiles that need only NumPy, against SciPy's."""

import numpy as np
import pytest
from scipy import stats

from helpers.maths.quantiles import normal_quantile, t_quantile

SHARES = [1e-4, 0.025, 0.3, 0.5, 0.51, 0.75, 0.9, 0.975, 0.995, 0.9999]


@pytest.mark.parametrize("spare", [1, 2, 3, 4, 7, 28, 79, 80, 81, 500, 2928, 10**6, 10**9])
def test_t_agrees_with_scipy(spare):
    ours = [t_quantile(spare, share) for share in SHARES]
    assert ours == pytest.approx(stats.t.ppf(SHARES, spare), rel=1e-10, abs=1e-13)


@pytest.mark.parametrize("spare", [1, 2, 5, 30, 100, 10**6])
def test_t_holds_far_into_the_tail(spare):
    assert t_quantile(spare, 1e-9) == pytest.approx(stats.t.ppf(1e-9, spare), rel=1e-6)
    assert (t_quantile(spare, 0), t_quantile(spare, 1)) == (-np.inf, np.inf)


def test_normal_agrees_with_scipy_and_keeps_the_shape():
    shares = np.reshape(SHARES, (2, 5))
    assert normal_quantile(shares) == pytest.approx(stats.norm.ppf(shares), rel=1e-13)
    assert normal_quantile(0.975) == pytest.approx(1.959963984540054)
