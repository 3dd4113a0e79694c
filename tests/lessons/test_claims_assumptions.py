"""What lessons 07, 07b and 08 say, by simulation and against statsmodels."""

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
    """Real give-or-take, claimed give-or-take, percentage held, average slope."""
    numbers = re.findall(r"\d+\.?\d*", " ".join(explore.assumptions(**broken).frame().lines))
    return [float(numbers[i]) for i in (0, 1, 3, 4)]


def test_the_readout_is_that_of_fitting_every_sample():
    world, broken = Violations(), {"curve": 0.2, "linked": 0.4, "fan": 0.7, "skew": 0.5}
    A = sm.add_constant(np.column_stack([world.x1, world.x2(0.3)]))
    fits = [sm.OLS(world.y(misses), A).fit() for misses in world.misses(**broken).T]
    slopes, claims = np.array([(fit.params[1], fit.bse[1]) for fit in fits]).T
    held = np.mean(abs(slopes - 2) < stats.t.ppf(0.975, 117) * claims)
    real, claimed, percent, average = readout(**broken, twins=0.3)
    assert [real, claimed] == pytest.approx([slopes.std(ddof=1), claims.mean()], abs=6e-4)
    assert [percent / 100, average] == pytest.approx([held, slopes.mean()], abs=6e-3)
    assert world.vif(0.3) == pytest.approx(variance_inflation_factor(A, 1))


@pytest.mark.parametrize(
    ("broken", "low", "high"),
    [
        ({}, 94, 96),
        ({"skew": 1}, 94, 96),
        ({"twins": 1}, 94, 96),
        ({"fan": 1}, 85, 85),
        ({"linked": 1}, 30, 36),
    ],
)
def test_which_sliders_spoil_the_intervals_and_that_none_biases_the_slope(broken, low, high):
    real, claimed, percent, average = readout(**broken)
    assert low <= percent <= high and average == pytest.approx(2, abs=0.02)
    assert (real > 1.25 * claimed) == (high < 90)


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
