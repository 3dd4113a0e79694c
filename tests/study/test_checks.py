"""The warning signs."""

import numpy as np
import pytest

from tests.harness.studies import broken, study


@pytest.mark.parametrize("sign", broken(0))
def test_each_check_finds_its_sign_and_healthy_data_passes(sign):
    tables = [broken(seed)[sign] for seed in range(40)]
    found = [study(table, x=[n for n in table if n != "y"]).checks for table in tables]
    assert np.mean([sign in checks if sign else not checks for checks in found]) >= 0.9


@pytest.mark.parametrize(("grows", "word"), [(True, "larger"), (False, "smaller")])
@pytest.mark.parametrize("slope", [30, -30])
def test_a_fan_says_which_way_it_opens(slope, grows, word):
    random = np.random.default_rng(0)
    x = random.uniform(1, 10, 300)
    spread = x if grows == (slope > 0) else 11 - x
    said = study({"x": x, "y": 500 + slope * x + random.normal(0, spread)}).checks["fan"]
    assert f"the misses are {word} where the prediction is higher" in said
    assert ("tick log" in said) == grows
