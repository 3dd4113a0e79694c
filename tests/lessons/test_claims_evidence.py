"""What lessons 09, 09b and 09c claim, on other random numbers than theirs."""

import numpy as np
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats

from helpers import explore, load

TOWN = load("ames").eval("price = price / 1000").eval("area = area / 100")
HOUSES = TOWN[::50]
FORMULA = "price ~ area + bedrooms + fireplaces"


def normal(*shape):
    return np.random.default_rng(99).normal(size=shape)


def slope(y, *inputs):
    return np.linalg.lstsq(np.column_stack([*inputs, np.ones(len(y))]), y)[0][0]


def test_the_prose_reads_the_summary_rightly():
    big = smf.ols(FORMULA, HOUSES).fit(cov_type="HC3", use_t=True)
    row = big.summary2().tables[1].loc["bedrooms"]
    assert [*map(round, row, [0, 0, 1, 3, 0, 0])] == [-29, 13, -2.3, 0.028, -55, -3]
    assert big.nobs == 59 and f"{big.f_pvalue:e}".endswith("e-08")
    assert round(big.pvalues["fireplaces"], 3) == 0.579
    town = smf.ols(FORMULA, TOWN).fit(cov_type="HC3", use_t=True)
    assert [*town.conf_int().loc["fireplaces"].round()] == [13, 21]


def test_the_prose_quotes_the_explorers_last_p():
    explorer = explore.shuffle(HOUSES.bedrooms, HOUSES.price)
    explorer.shuffles = 1000
    assert "16 of 1,000" in explorer.frame().lines[1]


def test_the_robust_p_is_larger_because_the_rows_far_from_the_mean_vary_most():
    model = smf.ols("price ~ bedrooms", HOUSES)
    plain, robust = model.fit(), model.fit(cov_type="HC3", use_t=True)
    assert round(plain.pvalues["bedrooms"], 3) == 0.012
    assert round(robust.pvalues["bedrooms"], 4) == 0.0504
    spread = HOUSES.groupby("bedrooms").price.std()
    assert [spread[4] / spread[2], spread[4] / spread[3]] == pytest.approx([2, 2], abs=0.3)
    is_far = abs(HOUSES.bedrooms - HOUSES.bedrooms.mean()) > 1
    assert plain.resid[is_far].std() > 1.5 * plain.resid[~is_far].std()


def test_shuffling_agrees_with_t_and_the_standard_error_is_the_width_of_the_pile():
    line = stats.linregress(HOUSES.bedrooms, HOUSES.price)
    dealt = np.random.default_rng(99).permuted(np.tile(HOUSES.price, (20_000, 1)), axis=1)
    slopes = np.polyfit(HOUSES.bedrooms, dealt.T, 1)[0]
    assert np.mean(abs(slopes) >= line.slope) == pytest.approx(line.pvalue, abs=0.004)
    assert slopes.std() == pytest.approx(line.stderr, rel=0.1)


def test_a_useless_input_lowers_the_sum_by_one_noise_squared_and_gives_an_f_near_1():
    X, y = sm.add_constant(normal(59, 3)), 3 * normal(5001, 59)[1:].T
    small, big = (np.linalg.lstsq(X[:, :columns], y)[1] for columns in (2, 4))
    assert all(big <= small) and np.mean(small - big) / 2 == pytest.approx(9, rel=0.05)
    assert np.mean((small - big) / 2 / (big / 55)) == pytest.approx(1, abs=0.1)


def test_an_unequal_spread_misleads_the_plain_test_and_shuffling_but_not_the_robust_test():
    bedrooms = HOUSES.bedrooms.to_numpy()
    prices = normal(1000, 59) * np.where(bedrooms >= 4, 150, 75)
    models = [sm.OLS(price, sm.add_constant(bedrooms)) for price in prices]
    plain, robust = (
        np.mean([model.fit(cov_type=kind, use_t=True).pvalues[1] < 0.05 for model in models])
        for kind in ("nonrobust", "HC3")
    )
    dx = bedrooms - bedrooms.mean()
    dealt = np.random.default_rng(1).permuted(np.tile(dx, (1000, 1)), axis=1)
    shuffled = np.mean(abs(dealt @ prices.T) >= abs(dx @ prices.T), axis=0)
    assert plain > 0.08 and np.mean(shuffled < 0.05) > 0.08 and 0.03 < robust < 0.07


def test_a_useless_input_raises_adjusted_r2_about_one_time_in_three():
    x, errors, *useless = normal(1002, 200)
    y = x + errors
    before = sm.OLS(y, sm.add_constant(x)).fit().rsquared_adj
    after = [sm.OLS(y, np.column_stack([x**0, x, each])).fit().rsquared_adj for each in useless]
    assert np.mean(np.array(after) > before) == pytest.approx(1 / 3, abs=0.05)


def test_an_interval_contains_fewer_than_95_in_100_of_the_estimates_from_new_samples():
    ours, new = normal(2, 100_000)
    assert np.mean(abs(new - ours) < 1.96) < 0.9


def test_a_confounder_adds_its_effect_times_its_slope_on_x_until_x_is_random():
    income, own, luck, lottery = normal(4, 100_000)
    coaching = income + own
    mark = coaching + 2 * income + luck
    assert slope(mark, coaching) == pytest.approx(2, abs=0.03)
    assert slope(mark, coaching) == pytest.approx(1 + 2 * slope(income, coaching), abs=0.02)
    assert slope(mark, coaching, income) == pytest.approx(1, abs=0.02)
    rich = abs(income - 1.5) < 0.05
    assert slope(mark[rich], coaching[rich]) == pytest.approx(1, abs=0.1)
    assert slope(lottery + 2 * income + luck, lottery) == pytest.approx(1, abs=0.03)


def test_the_confounders_in_ames_are_as_the_lesson_describes():
    assert (
        0 < slope(TOWN.price, TOWN.fireplaces, TOWN.area) < slope(TOWN.price, TOWN.fireplaces) / 2
    )
    for confounder in (TOWN.area, TOWN.year_built):
        assert slope(TOWN.central_air == "Y", confounder) > 0 and slope(TOWN.price, confounder) > 0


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
