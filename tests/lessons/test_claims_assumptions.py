"""What lessons 07, 07b, 08 and 09d say, by simulation and against statsmodels."""

import re

import numpy as np
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats
from statsmodels.stats.diagnostic import het_breuschpagan, linear_reset
from statsmodels.stats.outliers_influence import variance_inflation_factor

from bestfit.explore.parts.violations import Violations
from bestfit.live import Area, Line
from bestfit.live.marks import INK
from helpers import explore, load
from helpers.colours import BEST
from tests.harness.geometry import pictures
from tests.harness.peers import peer

AMES = load("ames")


def readout(**broken):
    """Real standard error, claimed standard error, percentage held, average slope."""
    numbers = re.findall(r"\d+\.?\d*", " ".join(explore.assumptions(**broken).frame().lines))
    return [float(numbers[i]) for i in (0, 1, 3, 4)]


def test_the_readout_is_that_of_fitting_every_sample():
    world, broken = Violations(), {"curve": 0.2, "linked": 0.4, "fan": 0.7, "skew": 0.5}
    misses = world.misses(**broken)
    samples = [world.sample(which, misses, 0.3) for which in range(1000)]
    fits = [peer(np.column_stack([x1, x2]), y) for x1, x2, y in samples]
    slopes, claims = np.array([(fit.params[1], fit.bse[1]) for fit in fits]).T
    held = np.mean(abs(slopes - 2) < stats.t.ppf(0.975, 117) * claims)
    real, claimed, percent, average = readout(**broken, twins=0.3)
    assert [real, claimed] == pytest.approx([slopes.std(ddof=1), claims.mean()], abs=6e-4)
    assert [percent / 100, average] == pytest.approx([held, slopes.mean()], abs=6e-3)
    every_row = np.vstack([fit.model.exog for fit in fits])
    assert world.vif(0.3) == pytest.approx(variance_inflation_factor(every_row, 1), rel=0.02)


def simulated_coverage(broken, samples=4000):
    """The explorer's world at the end of one slider, built again with other random numbers."""
    random, shape = np.random.default_rng(1), (samples, 120)
    x1 = random.uniform(0, 10, shape)
    x1 = np.take_along_axis(x1, np.argsort(x1 + random.normal(0, 2.5, shape)), axis=1)
    x2, errors = random.normal(size=(2, *shape))
    if broken == "twins":
        x2 += np.sqrt(15) * x1 / x1.std()
    if broken == "linked":
        steps = abs(np.subtract.outer(range(120), range(120)))
        errors = errors @ np.linalg.cholesky(0.95**steps).T
    if broken == "fan":
        errors *= np.exp(0.35 * x1)
    if broken == "skew":
        errors = np.exp(errors)
    y = 2 * x1 + 5 + 2 * errors / errors.std()
    if broken == "curve":
        y += 0.4 * (x1 - 5) ** 2
    A = np.stack([np.ones(shape), x1, x2], axis=2)
    inverse = np.linalg.inv(A.transpose(0, 2, 1) @ A)
    coefficients = inverse @ A.transpose(0, 2, 1) @ y[..., None]
    noise_squared = np.sum((y - (A @ coefficients)[..., 0]) ** 2, axis=1) / 117
    margins = stats.t.ppf(0.975, 117) * np.sqrt(noise_squared * inverse[:, 1, 1])
    return 100 * np.mean(abs(coefficients[:, 1, 0] - 2) < margins)


@pytest.mark.parametrize(
    ("broken", "in_lesson_09d"),
    [(None, 95), ("twins", 95), ("skew", 96), ("curve", 90), ("fan", 85), ("linked", 32)],
)
def test_which_sliders_spoil_the_intervals_and_that_none_biases_the_slope(broken, in_lesson_09d):
    real, claimed, percent, average = readout(**({broken: 1} if broken else {}))
    assert percent == in_lesson_09d and average == pytest.approx(2, abs=0.02)
    assert percent == pytest.approx(simulated_coverage(broken), abs=2)
    assert (real > 1.1 * claimed) == (percent < 93)


def test_twins_only_widen():
    assert readout(twins=1)[:2] == pytest.approx(4 * np.array(readout()[:2]), rel=0.05)


def test_the_pile_has_the_real_spread_and_the_bell_the_claimed_one():
    pile = pictures(explore.assumptions(), linked=0.5)[-1]
    shapes = [*pile.shapes(Area, BEST), *pile.shapes(Line, INK)]
    areas = [np.trapezoid(y, x) for x, y in (shape.T for shape in shapes)]
    spreads = [np.cov(x, aweights=y, ddof=0) ** 0.5 for x, y in (shape.T for shape in shapes)]
    assert spreads == pytest.approx(readout(linked=0.5)[:2], rel=0.03)
    assert areas[0] == pytest.approx(areas[1], rel=0.01)


def test_a_start_beyond_the_slider_is_refused():
    with pytest.raises(ValueError, match="from 0 to 1"):
        explore.assumptions(fan=2)


def test_robust_errors_mend_the_intervals_of_a_fan_and_a_log_bends_it():
    random, x = np.random.default_rng(3), np.linspace(0, 10, 100)
    fans = 2 * x + 5 + random.normal(0, 0.1 + x**3 / 200, (2000, 100))
    fits = [peer(x, y) for y in fans]
    misses = np.array([abs(fit.params[1] - 2) for fit in fits])
    assert np.mean(misses < [2 * fit.bse[1] for fit in fits]) < 0.89
    assert np.mean(misses < [2 * fit.HC3_se[1] for fit in fits]) > 0.93
    assert linear_reset(peer(x, np.log(fans[0])), use_f=True).pvalue < 0.001


def test_choosing_rows_by_y_flattens_the_slope_however_many_there_are():
    random = np.random.default_rng(0)
    cgpa = random.normal(7, 1.07, 50_000)
    package = 0.57 * cgpa - 0.99 + random.normal(0, 0.33, 50_000)
    assert np.polyfit(cgpa[package > 3], package[package > 3], 1)[0] < 0.45


def test_the_plots_to_diagnose_are_as_their_answers_say():
    houses = peer(AMES.area.to_numpy(), AMES.price.to_numpy())
    assert het_breuschpagan(houses.resid, houses.model.exog)[1] < 1e-9
    few = load("placement")[147:187]
    fit = peer(few.cgpa.to_numpy(), few.package.to_numpy())
    chances = [
        linear_reset(fit, use_f=True).pvalue,
        stats.pearsonr(fit.resid[1:], fit.resid[:-1]).pvalue,
        het_breuschpagan(fit.resid, fit.model.exog)[1],
        stats.pearsonr(fit.resid, range(40)).pvalue,
        stats.shapiro(fit.resid).pvalue,
    ]
    assert min(chances) > 0.1


def test_five_pizzas_cannot_tell_the_sign_of_a_topping():
    low, high = smf.ols("price ~ diameter + toppings", load("pizza")).fit().conf_int().iloc[2]
    assert low < -4 and high > 5


def test_the_interaction_of_area_and_era_is_in_dollars_and_hardly_in_logs():
    houses = AMES.query("year_built < 1940 or year_built >= 1980").eval("new = year_built >= 1980")
    dollars = smf.ols("price ~ area * new", houses).fit().params
    assert np.cumsum(dollars.iloc[2:]).tolist() == pytest.approx([71.22, 118.65], abs=0.005)
    logs = smf.ols("np.log(price) ~ area * new", houses).fit().params
    assert abs(logs.iloc[3] / logs["area"]) < 0.1


def test_with_twenty_people_only_means_and_clustered_errors_come_near_95_percent():
    random, held = np.random.default_rng(4), []
    person = np.repeat(np.arange(20), 10)
    for _ in range(1000):
        x = random.uniform(0, 10, 20)
        y = (75 - x + random.normal(0, 6, 20))[person] + random.normal(0, 2, 200)
        model = sm.OLS(y, sm.add_constant(x[person]))
        fits = [
            model.fit(cov_type="HC3", use_t=True),
            model.fit(cov_type="cluster", cov_kwds={"groups": person}, use_t=True),
            peer(x, y.reshape(20, 10).mean(axis=1)),
        ]
        held.append([low < -1 < high for low, high in (fit.conf_int()[1] for fit in fits)])
    robust, clustered, means = np.mean(held, axis=0)
    assert robust < 0.55 and 0.9 < clustered < means and means == pytest.approx(0.95, abs=0.015)


def test_with_five_people_clustered_intervals_are_much_too_narrow():
    random, person, held = np.random.default_rng(7), np.repeat(np.arange(5), 10), []
    for _ in range(500):
        x = random.uniform(0, 10, 5)[person]
        y = 75 - x + random.normal(0, 6, 5)[person] + random.normal(0, 2, 50)
        model = sm.OLS(y, sm.add_constant(x))
        fit = model.fit(cov_type="cluster", cov_kwds={"groups": person}, use_t=True)
        low, high = fit.conf_int()[1]
        held.append(low < -1 < high)
    assert np.mean(held) < 0.89


def test_a_split_by_row_nearly_always_looks_better_than_a_split_by_person():
    random, person, ratios = np.random.default_rng(5), np.repeat(np.arange(20), 10), []
    for _ in range(200):
        A = np.column_stack([np.ones(20), random.uniform(0, 10, 20), random.normal(size=(20, 10))])
        y = (75 - A[:, 1] + random.normal(0, 6, 20))[person] + random.normal(0, 2, 200)
        A, errors = A[person], []
        for train in (random.permutation(200) < 150, person < 15):
            residuals = y - A @ np.linalg.lstsq(A[train], y[train])[0]
            errors.append(np.sqrt(np.mean(residuals[~train] ** 2)))
        ratios.append(errors[1] / errors[0])
    assert np.quantile(ratios, 0.05) > 1 and np.median(ratios) > 2


def test_adding_time_does_not_mend_two_random_walks_and_changes_do():
    random, fooled = np.random.default_rng(6), []
    for x, y in random.normal(1, 1, (500, 2, 37)).cumsum(axis=2):
        fits = [peer(x, y), peer(np.column_stack([x, range(37)]), y), peer(np.diff(x), np.diff(y))]
        fooled.append([fit.pvalues[1] < 0.05 for fit in fits])
    values, with_time, changes = np.mean(fooled, axis=0)
    assert values > 0.99 and with_time > 0.3 and changes == pytest.approx(0.05, abs=0.025)


def test_the_yearly_table_is_the_mean_of_its_sources_in_each_year():
    yearly = load("yearly").set_index("year")
    weeks = sm.datasets.co2.load_pandas().data.co2
    quarters = sm.datasets.macrodata.load_pandas().data
    sources = quarters.groupby("year").mean().assign(co2=weeks.groupby(weeks.index.year).mean())
    expected = sources.loc[1965:2001, ["co2", "cpi", "realdpi", "realcons"]]
    assert yearly.to_numpy() == pytest.approx(expected.to_numpy(), rel=2e-4)
