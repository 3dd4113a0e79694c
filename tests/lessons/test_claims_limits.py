"""What lessons 06 to 09 say about where a method works, and where it stops working."""

import numpy as np
import pytest
import statsmodels.formula.api as smf
from scipy import stats

from helpers import load
from tests.harness.peers import peer


def test_standardising_one_input_gives_a_round_bowl_with_a_limit_of_1():
    design = np.column_stack([stats.zscore(load("houses").area), np.ones(5)])
    curvatures = np.linalg.eigvalsh(2 * design.T @ design / 5)
    assert 2 / curvatures == pytest.approx([1, 1])


def test_the_books_standardised_coefficients_are_ours_divided_by_the_sd_of_y():
    ames = load("ames")[["price", "area", "bedrooms"]]
    books = smf.ols("price ~ area + bedrooms", ames.apply(stats.zscore)).fit().params.iloc[1:]
    assert [*books * np.std(ames.price)] == pytest.approx([68_920, -24_124], abs=0.5)


def test_the_slope_through_a_curve_depends_on_the_range_of_x():
    wide, narrow = np.linspace(0, 10, 50), np.linspace(0, 5, 50)
    assert [np.polyfit(x, x**2, 1)[0] for x in (wide, narrow)] == pytest.approx([10, 5])


def test_the_two_groups_in_the_penguins_residual_plot_are_gentoos_and_the_rest():
    birds = load("penguins").dropna()
    fit = smf.ols("bill_depth ~ bill_length + mass", birds).fit()
    points = np.column_stack([fit.fittedvalues, fit.resid])
    is_gentoo = (birds.species == "Gentoo").to_numpy()
    side_of_a_line = peer(points, is_gentoo).fittedvalues > 0.5
    assert np.mean(side_of_a_line == is_gentoo) > 0.98


def bootstrap_error(x, y, random):
    draws = random.integers(0, len(x), (4000, len(x)))
    return np.std([np.polyfit(x[rows], y[rows], 1)[0] for rows in draws])


def test_the_bootstrap_matches_the_sampling_distribution_for_the_same_number_of_rows():
    random, placement = np.random.default_rng(8), load("placement")
    x, y = placement.cgpa.to_numpy(), placement.package.to_numpy()
    samples = 0.57 * x[:, None] - 0.99 + random.normal(0, 0.33, (200, 10_000))
    real = np.polyfit(x, samples, 1)[0].std()
    assert bootstrap_error(x, y, random) == pytest.approx(real, rel=0.1)


def test_the_bootstrap_is_far_too_sure_when_the_rows_are_linked():
    random, person = np.random.default_rng(9), np.repeat(np.arange(20), 10)
    x = random.uniform(0, 10, 20)[person]
    errors = random.normal(0, 6, (20, 2000))[person] + random.normal(0, 2, (200, 2000))
    real = np.polyfit(x, errors, 1)[0].std()
    assert bootstrap_error(x, errors[:, 0], random) < real / 2


def test_a_prediction_interval_needs_constant_variance_however_many_rows_there_are():
    random = np.random.default_rng(10)
    x = random.uniform(0, 10, 20_000)
    y = 2 * x + 5 + random.normal(0, 0.5 + 0.5 * x)
    low, high = peer(x, y).get_prediction().conf_int(obs=True).T
    is_inside = (low < y) & (y < high)
    assert is_inside[x < 2].mean() > 0.99 and is_inside[x > 8].mean() < 0.85
