"""What lessons 09 and 09b claim, on other random numbers than theirs."""

import numpy as np
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats

from helpers import load

TOWN = load("ames").eval("price = price / 1000").eval("area = area / 100")
HOUSES = TOWN[::50]
FORMULA = "price ~ area + bedrooms + fireplaces"


def normal(*shape):
    return np.random.default_rng(99).normal(size=shape)


def slope(y, *inputs):
    return np.linalg.lstsq(np.column_stack([*inputs, np.ones(len(y))]), y)[0][0]


def test_the_prose_reads_the_summary_rightly():
    big = smf.ols(FORMULA, HOUSES).fit()
    row = big.summary2().tables[1].loc["bedrooms"]
    assert [*map(round, row, [0, 0, 1, 3, 0, 0])] == [-29, 11, -2.6, 0.013, -52, -6]
    assert big.nobs == 59 and f"{big.f_pvalue:e}".endswith("e-14")
    assert round(big.pvalues["fireplaces"], 3) == 0.462
    assert big.compare_f_test(smf.ols("price ~ 1", HOUSES).fit())[0] == pytest.approx(big.fvalue)
    assert smf.ols(FORMULA, TOWN).fit(cov_type="HC3").pvalues["fireplaces"] < 1e-6


def test_shuffling_agrees_with_t_and_the_standard_error_is_the_width_of_the_pile():
    line = stats.linregress(HOUSES.bedrooms, HOUSES.price)
    dealt = np.random.default_rng(99).permuted(np.tile(HOUSES.price, (20_000, 1)), axis=1)
    slopes = np.polyfit(HOUSES.bedrooms, dealt.T, 1)[0]
    assert np.mean(abs(slopes) >= line.slope) == pytest.approx(line.pvalue, abs=0.004)
    assert slopes.std() == pytest.approx(line.stderr, rel=0.1)


def test_a_useless_input_soaks_up_one_noise_squared_and_gives_an_f_near_1():
    X, y = sm.add_constant(normal(59, 3)), 3 * normal(5001, 59)[1:].T
    small, big = (np.linalg.lstsq(X[:, :columns], y)[1] for columns in (2, 4))
    assert all(big <= small) and np.mean(small - big) / 2 == pytest.approx(9, rel=0.05)
    assert np.mean((small - big) / 2 / (big / 55)) == pytest.approx(1, abs=0.1)


def test_a_fan_fools_the_plain_test_and_shuffling_but_not_the_robust_test():
    area = HOUSES.area.to_numpy()
    prices = normal(600, 59) * area**2
    models = [sm.OLS(price, sm.add_constant(area)) for price in prices]
    plain, robust = (
        np.mean([model.fit(cov_type=kind, use_t=True).pvalues[1] < 0.05 for model in models])
        for kind in ("nonrobust", "HC3")
    )
    dx = area - area.mean()
    dealt = np.random.default_rng(1).permuted(np.tile(dx, (400, 1)), axis=1)
    shuffled = np.mean(abs(dealt @ prices.T) >= abs(dx @ prices.T), axis=0)
    assert plain > 0.2 and np.mean(shuffled < 0.05) > 0.2 and 0.02 < robust < 0.09


def test_one_useless_input_in_twenty_passes():
    passes = stats.pearsonr(normal(2000, 20, 59), HOUSES.price.to_numpy(), axis=-1).pvalue < 0.05
    assert passes.sum(axis=1).mean() == pytest.approx(1, abs=0.08)
    assert passes.any(axis=1).mean() == pytest.approx(0.64, abs=0.04)


def test_a_mediator_gives_the_direct_effect_only_with_its_own_confounder():
    lottery, keenness, own, luck = normal(4, 100_000)
    practice = lottery + keenness + own
    exam = lottery + practice + keenness + luck
    assert slope(exam, lottery) == pytest.approx(2, abs=0.03)
    assert slope(exam, lottery, practice) == pytest.approx(0.5, abs=0.03)
    assert slope(exam, lottery, practice, keenness) == pytest.approx(1, abs=0.03)


def test_a_collider_biases_a_lottery_as_an_input_or_as_a_filter():
    lottery, luck, own = normal(3, 100_000)
    mark = lottery + luck
    prize = lottery + mark + own
    assert slope(mark, lottery) == pytest.approx(1, abs=0.02)
    assert slope(mark, lottery, prize) == pytest.approx(0, abs=0.02)
    assert slope(mark[prize > 2], lottery[prize > 2]) < 0.6


def test_the_worst_cases_improve_to_r_times_as_far_out():
    lasting, before, after = normal(3, 100_000)
    first, second = lasting + before, lasting + after  # r = 0.5
    assert second[first > 2].mean() / first[first > 2].mean() == pytest.approx(0.5, abs=0.03)
    galton = load("galton")
    assert galton.parent.std() < galton.child.std()
