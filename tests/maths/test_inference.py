import numpy as np
import pytest
import statsmodels.api as sm
from statsmodels.stats.outliers_influence import variance_inflation_factor

from helpers import load, ols, vif

CASES = [
    ("pizza", ["diameter"], "price"),
    ("placement", ["cgpa"], "package"),
    ("ames", ["area", "bedrooms", "bathrooms", "garage_cars"], "price"),
]


@pytest.mark.parametrize("level", [0.95, 0.8])
@pytest.mark.parametrize(("table", "x", "y"), CASES)
def test_agrees_with_statsmodels(table, x, y, level):
    data = load(table)
    fit, peer = ols(data[x], data[y]), sm.OLS(data[y], sm.add_constant(data[x])).fit()
    summary, influence = fit.summary(level), peer.get_influence()
    new = data[x].head(3) * 1.3
    bands = peer.get_prediction(sm.add_constant(new, has_constant="add"))
    for ours, theirs in [
        (fit.standard_errors, peer.bse),
        (summary.table["t"], peer.tvalues),
        (summary.table["p"], peer.pvalues),
        (summary.table[["low", "high"]], peer.conf_int(1 - level)),
        ([fit.r2, fit.adjusted_r2], [peer.rsquared, peer.rsquared_adj]),
        ([fit.f_statistic, summary.f_p], [peer.fvalue, peer.f_pvalue]),
        (fit.leverage, influence.hat_matrix_diag),
        (fit.cooks_distance, influence.cooks_distance[0]),
        (fit.confidence_interval(new, level), bands.conf_int(alpha=1 - level)),
        (fit.prediction_interval(new, level), bands.conf_int(obs=True, alpha=1 - level)),
    ]:
        np.testing.assert_allclose(ours, theirs, rtol=1e-7, atol=1e-200)


def test_vif_agrees_with_statsmodels():
    X = load("ames")[CASES[2][1]]
    expected = [variance_inflation_factor(sm.add_constant(X).to_numpy(), i) for i in (1, 2, 3, 4)]
    assert vif(X).to_dict() == pytest.approx(dict(zip(X, expected, strict=True)))


def test_95_percent_intervals_cover_95_percent():
    """With 8 rows, a multiplier of 2 in place of Student's would cover only 91%."""
    random, x, caught = np.random.default_rng(0), np.arange(8.0), []
    for _ in range(2000):
        fit = ols(x, 3 * x + 1 + random.normal(0, 2, 8))
        slope = fit.summary().table.to_numpy()[1, -2:]
        intervals = [slope, fit.confidence_interval(9), fit.prediction_interval(9)]
        truths = [3, 28, 28 + random.normal(0, 2)]
        caught.append([a < truth < b for (a, b), truth in zip(intervals, truths, strict=True)])
    assert np.mean(caught, axis=0) == pytest.approx([0.95] * 3, abs=0.015)


def test_edge_cases_are_words_or_numbers_and_never_warnings():
    with pytest.raises(ValueError, match="no extra rows"):
        ols([1, 2], [1, 5]).summary()
    with pytest.raises(ValueError, match=r"use 0\.95"):
        ols([1, 2, 3], [1, 5, 6]).summary(95)
    assert ols([1, 2, 3], [2, 4, 6]).summary().table[["t", "p"]].isna().all(axis=None)
    anscombe = load("anscombe")
    assert ols(anscombe.x4, anscombe.y4).cooks_distance[7] == np.inf
