"""Standard errors for rows in clusters, and how far they can be trusted when those are few."""

import numpy as np

from helpers.inputs import Array
from helpers.maths.fit import Fit

from .dependence import Clusters

MANY = 200  # with more clusters than this, the exact sums are slow and change little
USUAL_FROM = 10  # clusters; with fewer, the usual interval is always corrected
# The usual interval is the one that other software prints, so it stands unless the layout of the
# clusters is expected to take it below LEAST_COVERAGE, or Moulton's shows it to be too short.
LEAST_COVERAGE, AMPLE_COVERAGE = 0.85, 0.94
TOO_SHORT = 0.9  # an interval with this share of the right width holds 92%


def _correction(fit: Fit, clusters: Clusters) -> float:
    """Stata's and statsmodels' small-sample correction, known as CR1."""
    groups = clusters.count
    return groups / (groups - 1) * (len(clusters.codes) - 1) / fit.degrees_of_freedom


def standard_error(fit: Fit, clusters: Clusters, weights: Array) -> float:
    sums = np.bincount(clusters.codes, weights * fit.residuals)
    return float(np.sqrt(_correction(fit, clusters) * (sums @ sums)))


def _moulton_margin(fit: Fit, clusters: Clusters, weights: Array) -> float:
    """The reach of a 95% interval if all errors have one spread. It varies less than CR1's."""
    from scipy.special import stdtrit

    totals, alike = np.bincount(clusters.codes, weights), clusters.likeness
    shared = alike * (totals @ totals) * clusters.count / (clusters.count - 2)
    variance = fit.noise**2 * ((1 - alike) * (weights @ weights) + shared)
    return float(stdtrit(clusters.count - 2, 0.975) * np.sqrt(variance))


def _bias_and_freedom(fit: Fit, clusters: Clusters, weights: Array) -> tuple[float, float]:
    """The share of the true variance that CR1 is expected to find, and its degrees of freedom.

    As in Imbens and Kolesár (2016), any two errors in a cluster are taken to be equally alike.
    """
    from scipy.sparse import csr_array

    codes, alike, rows = clusters.codes, clusters.likeness, len(weights)
    squares, totals = np.bincount(codes, weights**2), np.bincount(codes, weights)
    variances = (1 - alike) * squares + alike * totals**2
    if clusters.count > MANY:
        freedom = variances.sum() ** 2 / (variances @ variances)
        return 1 - 1 / freedom, freedom - 1

    def fitted_part(values: Array) -> Array:
        by_cluster = csr_array((values, (codes, np.arange(rows))))
        slopes = by_cluster @ fit.data.dx @ fit.data.inverse_root
        return np.column_stack([np.bincount(codes, values) / np.sqrt(rows), slopes])

    own = fitted_part(weights)
    shared = np.diag(totals) - own @ fitted_part(np.ones(rows)).T
    covariance = (1 - alike) * (np.diag(squares) - own @ own.T) + alike * shared @ shared.T
    found = np.trace(covariance)
    bias = _correction(fit, clusters) * found / variances.sum()
    return float(bias), float(found**2 / (np.sum(covariance**2) or 1))


def margin(fit: Fit, clusters: Clusters, weights: Array) -> float | None:
    """How far the 95% interval reaches. None if it rests on too few clusters."""
    from scipy.special import stdtr, stdtrit

    bias, freedom = _bias_and_freedom(fit, clusters, weights)
    if bias < 0.25 or freedom < 1.2:
        return None
    usual = float(stdtrit(clusters.count - 1, 0.975))
    coverage = 2 * stdtr(freedom, usual * np.sqrt(bias)) - 1
    multiplier = usual
    if clusters.count < USUAL_FROM or coverage < LEAST_COVERAGE:
        multiplier = max(usual, float(stdtrit(freedom, 0.975) / np.sqrt(bias)))
    reach = multiplier * standard_error(fit, clusters, weights)
    moulton = _moulton_margin(fit, clusters, weights)
    return moulton if coverage < AMPLE_COVERAGE and reach < TOO_SHORT * moulton else reach
