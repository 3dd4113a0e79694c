"""What `explore.causes` draws and says."""

from itertools import product

import numpy as np
import pytest
import statsmodels.api as sm

from bestfit.explore.causes import PLACES, simulate
from bestfit.live import Area, Dots
from helpers import colours, explore
from tests.harness.geometry import pictures
from tests.harness.oracles import numbers_in

ROLES = ("confounder", "mediator", "collider")


def slope_and_effect(role, s, adjust, randomise):
    """The slope with endless rows, and the total effect, from the covariances."""
    if role == "confounder":
        return 1 if adjust or randomise else 1 + s**2 / (1 + s**2), 1
    if role == "mediator":
        return 1 if adjust else 1 + s**2, 1 + s**2
    return (1 - s**2) / (1 + s**2) if adjust else 1, 1


@pytest.mark.parametrize("role", ROLES)
def test_causes(role):
    explorer = explore.causes()
    for s, adjust, randomise in product([0, 0.5, 1.2], [False, True], [False, True]):
        settings = {"role": role, "strength": s, "adjust": adjust, "randomise": randomise}
        diagram, scatter, ranges = pictures(explorer, **settings)
        limit, truth = slope_and_effect(role, s, adjust, randomise)
        (cloud,) = scatter.shapes(Dots, colours.DATA)
        slope = np.polyfit(*cloud.T, 1)[0]
        assert scatter.has_line(colours.BEST, slope, 0)
        assert scatter.has_line(colours.GUIDE, truth, 0)
        assert ranges.has_dots(colours.BEST, slope, 2 - adjust)
        first, second = map(numbers_in, explorer.frame().lines)
        assert first[0] == pytest.approx(slope, abs=0.005) and first[2] < limit < first[3]
        assert second[0] == pytest.approx(truth)

        tips = [head[0] for head in diagram.shapes(Area) if len(head) == 3]
        into = sorted(min(PLACES, key=lambda n: np.hypot(*(tip - PLACES[n]))) for tip in tips)
        third = {"confounder": "y" if randomise else "xy", "mediator": "zy", "collider": "zz"}
        assert into == sorted("y" + "x" * randomise + (third[role] if s else ""))


@pytest.mark.parametrize("role", ROLES)
def test_the_intervals_in_causes_are_those_of_statsmodels(role):
    x, y, z = simulate(role, 1, False, np.random.default_rng(17).normal(size=(4, 300)))
    for adjust, inputs in (False, x), (True, np.column_stack([x, z])):
        *_, ranges = pictures(explore.causes(), role=role, adjust=adjust)
        _, drawn = sorted(ranges.shapes(object, colours.BEST), key=len)
        interval = sm.OLS(y, sm.add_constant(inputs)).fit().conf_int()[1]
        assert drawn[:, 0] == pytest.approx(interval, abs=1e-4)
