"""What lessons 04 to 07b say, against simulation and other libraries."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats
from sklearn.linear_model import SGDRegressor
from sklearn.metrics import mean_squared_error, r2_score

from helpers import check, gradient_descent, load
from tests.harness.peers import peer_mse


@pytest.mark.parametrize("seed", range(5))
def test_the_identities_of_the_best_line(seed):
    x, noise = np.random.default_rng(seed).exponential(3, (2, 20))
    y = noise - 0.4 * x
    fit, r = sm.OLS(y, sm.add_constant(x)).fit(), stats.pearsonr(x, y).statistic
    assert [fit.resid.sum(), x @ fit.resid] == pytest.approx([0, 0], abs=1e-9)
    assert fit.ess + fit.ssr == pytest.approx(np.sum((y - y.mean()) ** 2))
    assert [fit.rsquared, fit.params[1]] == pytest.approx([r**2, r * y.std() / x.std()])
    assert stats.linregress(y, x).slope == pytest.approx(r * x.std() / y.std())
    other = fit.fittedvalues + 1
    assert np.sum((other - y.mean()) ** 2 + (y - other) ** 2) > fit.centered_tss + 1


def test_a_clear_curve_has_a_high_r_and_a_u_has_none():
    x = np.linspace(0, 10, 40)
    line = stats.linregress(x, x**2)
    assert line.rvalue == pytest.approx(0.97, abs=5e-3)
    is_above = x**2 > line.slope * x + line.intercept
    assert is_above[0] and is_above[-1] and np.count_nonzero(np.diff(is_above)) == 2
    assert stats.pearsonr(x, (x - 5) ** 2).statistic == pytest.approx(0, abs=1e-12)


def test_training_rows_flatter_most_when_they_are_few():
    random, ratios = np.random.default_rng(0), []
    for rows in (5, 50):
        x, y, x_new, y_new = random.normal(size=(4, 400, rows))
        lines = [np.polyfit(*pair, 1) for pair in zip(x, y, strict=True)]
        train, test = (
            np.mean([peer_mse(a, b, *line) for a, b, line in zip(*data, lines, strict=True)])
            for data in ((x, y), (x_new, y_new))
        )
        ratios.append(test / train)
    assert ratios[0] > 2 > ratios[1] > 1


def test_the_pizza_test_score_falls_for_two_reasons():
    old, new = load("pizza"), load("pizza_test")
    y_hat = np.polyval(np.polyfit(old.diameter, old.price, 1), new.diameter)
    assert r2_score(new.price, y_hat) == pytest.approx(0.6620, abs=5e-5)
    same_spread = 1 - mean_squared_error(new.price, y_hat) / np.var(old.price)
    assert same_spread == pytest.approx(0.80, abs=5e-3)


def test_the_residuals_to_judge_belong_to_a_line_that_is_too_steep():
    assert np.polyfit([1, 2, 3, 4], [2, -1, 2, -3], 1)[0] < 0


def test_an_oscillating_walk_turns_at_every_step_and_settles():
    walk = gradient_descent([1, 2, 3, 4], [1, 2, 3, 4], rate=0.11)
    assert (np.diff(np.sign(np.diff(walk.m[:5]))) != 0).all()
    assert walk.m[-1] == pytest.approx(1)


def limit(X):
    """Descent on the MSE is stable below 2 over its largest curvature."""
    A = sm.add_constant(X)
    return 2 / np.linalg.eigvalsh(2 * A.T @ A / len(A)).max()


def test_the_limit_before_and_after_standardising():
    x, noise = np.random.default_rng(1).normal(50, 10, (2, 500))
    assert limit(x) == pytest.approx(1 / np.mean(x**2), rel=0.01)
    assert limit(stats.zscore(x)) == pytest.approx(1)
    apart = sm.OLS(noise, sm.add_constant(x)).fit().resid
    assert limit(stats.zscore(np.column_stack([x, apart]))) == pytest.approx(1)
    assert limit(stats.zscore(np.column_stack([x, x + noise]))) < 0.65


def test_sgd_has_a_penalty_by_default_and_diverges_on_square_feet():
    houses = load("houses")
    sgd = SGDRegressor(max_iter=100, tol=None, random_state=0).fit(houses[["area"]], houses.price)
    assert sgd.penalty == "l2" and sgd.alpha > 0
    assert abs(sgd.coef_[0]) > 1e6


@pytest.mark.parametrize("settings", [{}, {"penalty": None, "max_iter": 100, "tol": None}])
def test_the_sgd_exercise_accepts_any_seed(settings):
    birds = load("penguins").dropna(subset="mass")
    length, mass = birds[["flipper_length"]].to_numpy(), birds.mass.to_numpy()
    for seed in range(10):
        sgd = SGDRegressor(random_state=seed, **settings).fit(stats.zscore(length), mass)
        assert check("grams_per_mm", sgd.coef_[0] / length.std()).passed


def test_without_the_gentoos_the_bills_trend_is_not_reversed():
    birds = load("penguins").dropna(subset="bill_length")
    others = birds[birds.species != "Gentoo"]
    assert stats.linregress(birds.bill_length, birds.bill_depth).slope < 0
    assert stats.linregress(others.bill_length, others.bill_depth).slope > 0


def test_separate_slopes_add_little_for_the_penguins_and_for_log_prices():
    houses = load("ames").query("year_built < 1940 or year_built >= 1980")
    for formula, table, said in [
        ("bill_depth ~ bill_length {} species", load("penguins"), [0.769, 0.770]),
        ("np.log(price) ~ area {} I(year_built >= 1980)", houses, [0.699, 0.699]),
    ]:
        scores = [sm.OLS.from_formula(formula.format(sign), table).fit().rsquared for sign in "+*"]
        assert scores == pytest.approx(said, abs=5e-4)
