"""Where lessons 09b to 12 say that a result has a limit, and the replies to near misses."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy.special import expit

from helpers import EXAMPLE, check, explore, load, read_table
from tests.harness.lesson_results import final_model_by_formula, lesson

AMES = load("ames")


def clustered(formula, table=AMES, use_t=True):
    groups = {"groups": table.neighbourhood}
    return smf.ols(formula, table).fit(cov_type="cluster", cov_kwds=groups, use_t=use_t)


def test_the_towns_interval_for_a_fireplace_is_too_narrow_but_stays_above_zero():
    formula = "price ~ area + bedrooms + fireplaces"
    robust, linked = smf.ols(formula, AMES).fit(cov_type="HC3"), clustered(formula)
    assert round(robust.params["fireplaces"], -3) == 17_000
    assert linked.bse["fireplaces"] > 2 * robust.bse["fireplaces"]
    assert linked.conf_int().loc["fireplaces", 0] > 0


def test_neighbourhoods_weaken_the_evidence_for_the_land():
    assert round(clustered("price ~ area + lot_area").pvalues["lot_area"], 2) == 0.04


@pytest.mark.parametrize("use_t", [True, False])
def test_the_clustered_p_for_the_land_is_recognised(use_t):
    p = clustered("price ~ area + lot_area", use_t=use_t).pvalues["lot_area"]
    assert "the better test" in check("p_for_the_land", p).message


def test_an_hour_adds_more_than_the_lines_slope_in_the_middle_and_less_at_the_ends():
    s = lesson("09d")
    slope = np.polyfit(s.exam.hours, s.exam.passed, 1)[0]
    assert round(slope, 2) == 0.15
    hours = np.arange(11)
    for probability in (expit(hours - 5), s.curve.predict(pd.DataFrame({"hours": hours}))):
        rises = np.diff(probability)
        assert min(rises[4], rises[5]) > slope > 5 * max(rises[0], rises[-1])


def test_shuffled_rows_of_a_series_score_far_better_than_its_later_rows():
    random, time, ratios = np.random.default_rng(2), np.arange(100), []
    for _ in range(200):
        y, errors = random.normal(size=100).cumsum(), []
        for train in (random.permutation(100) < 75, time < 75):
            residuals = y - np.polyval(np.polyfit(time[train], y[train], 1), time)
            errors.append(np.mean(residuals[~train] ** 2))
        ratios.append(errors[1] / errors[0])
    assert np.median(ratios) > 2


def test_most_samples_of_25_rows_give_a_worse_curve_than_the_lessons():
    s, random = lesson("10"), np.random.default_rng(3)

    def error(x, y):
        return np.mean((s.y_new - np.polyval(np.polyfit(x, y, 5), s.x_new)) ** 2)

    samples = random.uniform(0, 10, (200, 25))
    others = [error(x, np.sin(0.7 * x) + random.normal(0, 0.3, 25)) for x in samples]
    assert np.mean(np.array(others) > error(s.x, s.y)) > 0.75


def test_old_houses_are_missed_by_larger_percentages_but_fewer_dollars():
    train, fit = lesson("11").train, final_model_by_formula()
    old, in_dollars = train.year_built < 1940, train.price - np.exp(fit.fittedvalues)
    assert fit.resid[old].std() > fit.resid[~old].std()
    assert in_dollars[old].std() < in_dollars[~old].std()


def test_no_huge_house_is_a_test_row():
    s = lesson("11")
    assert s.test.area.max() < 4000 < s.train.area.max()


def test_the_robust_intervals_of_the_final_model_are_too_narrow_some_by_half():
    robust = final_model_by_formula()
    linked = clustered(robust.model.formula, lesson("11").train)
    ratios = (linked.bse / robust.bse).filter(regex="^(?!neighbourhood|Intercept)")
    assert len(ratios) == 6 and ratios.min() > 1
    assert ratios.nlargest(2).between(1.7, 2.5).all()


def test_a_limit_of_4000_square_feet_also_removes_two_very_expensive_houses():
    train = lesson("11").train
    removed = train[train.area > 4000]
    assert len(removed) == 5
    assert (removed.price > train.price.quantile(0.99)).sum() == 2


def test_clustering_the_example_by_neighbourhood_widens_its_robust_interval():
    sales = read_table(EXAMPLE)
    names = {"Sale price": "price", "Living area (sq ft)": "area", "Neighbourhood": "neighbourhood"}
    houses = sales[list(names)].rename(columns=names).dropna()
    robust = smf.ols("price ~ area", houses).fit(cov_type="HC3", use_t=True)
    assert robust.params["area"] == pytest.approx(111.5, abs=0.05)
    assert clustered("price ~ area", houses).bse["area"] > 1.2 * robust.bse["area"]


def test_both_logs_raise_the_examples_rmse_by_less_than_2_percent(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chooser = explore.choose()
    chooser.study()
    chooser.log, chooser.log_x = True, chooser.x
    _, before, after = chooser.study().models()["cross-validated RMSE"]
    assert before < after < 1.02 * before


def test_linked_errors_matter_most_when_x_is_similar_in_the_linked_rows():
    random, days = np.random.default_rng(0), np.arange(120)
    link = 0.9 ** abs(np.subtract.outer(days, days))

    def spread_against_independent_errors(x):
        centred = x - x.mean()
        return np.sqrt(centred @ link @ centred / (centred @ centred))

    assert spread_against_independent_errors(days) > 3
    assert spread_against_independent_errors(random.permutation(days)) < 1.5


def test_a_shuffle_test_may_count_the_real_order_as_one_more_shuffle():
    def shuffle_test(x, y, orders):
        real = abs(np.polyfit(x, y, 1)[0])
        as_far = sum(abs(np.polyfit(x, y[order], 1)[0]) >= real for order in orders)
        return (as_far + 1) / (len(orders) + 1)

    assert check("shuffle_test", shuffle_test).passed


def test_the_range_for_2000_square_feet_contains_about_90_percent():
    fit = smf.ols("np.log(price) ~ np.log(area)", AMES).fit()
    ends = np.exp(fit.get_prediction(pd.DataFrame({"area": [2000]})).conf_int(obs=True)[0])
    prices = AMES.price[AMES.area.between(1800, 2200)]
    assert prices.between(*ends).mean() == pytest.approx(0.9, abs=0.015)


def test_neighbourhood_as_an_input_is_recognised_with_each_kind_of_error():
    formula = "price ~ area + neighbourhood"
    model = smf.ols(formula, AMES)
    for fit in (model.fit(), model.fit(cov_type="HC3"), clustered(formula)):
        cause = check("clustered_error", fit.bse["area"]).cause
        assert cause.startswith("neighbourhood as an input")


@pytest.mark.parametrize("alpha", [0.01, 0.03])
def test_counting_only_the_positive_slopes_is_recognised(alpha):
    s = lesson("10b")
    model = s.with_pairs(s.Lasso(alpha, max_iter=100_000)).fit(s.train[s.inputs], s.y_train)
    cause = check("ames_lasso", (alpha, np.sum(model[-1].coef_ > 0))).cause
    assert cause.endswith("negative slopes not counted")


def test_a_variance_from_other_rows_than_the_covariance_is_recognised():
    def slope(x, y):
        return pd.Series(x).cov(pd.Series(y)) / pd.Series(x).var()

    sales = read_table(EXAMPLE)
    basement = slope(sales["Basement (sq ft)"], sales["Sale price"])
    assert check("slope_with_gaps", slope).cause == "variance from other rows"
    assert check("basement_slope", basement).cause == "variance from other rows"
