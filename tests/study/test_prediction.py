"""A prediction for one case, and its interval."""

from statistics import NormalDist

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from tests.harness.oracles import numbers_in
from tests.harness.studies import PENGUINS, broken, study


def test_predict():
    found = study(PENGUINS, "bill_depth", ["bill_length", "species"])
    case = {"bill_length": 45, "species": "Gentoo"}
    peer = smf.ols("bill_depth ~ bill_length + species", PENGUINS).fit()
    wanted = peer.get_prediction(pd.DataFrame([case])).conf_int(obs=True)[0]
    said = found.predict(case)
    assert [said.low, said.high] == pytest.approx(wanted) and not said.outside
    assert numbers_in(said)[-2:] == pytest.approx(wanted, rel=1e-3)
    assert "outside the data" in found.predict(case | {"bill_length": 90})
    for wrong, says in [
        (case | {"species": "King"}, "'Adelie', 'Chinstrap', 'Gentoo'"),
        ({"species": "Gentoo"}, "bill_length"),
        (case | {"bill_length": "long"}, "needs a number"),
        (45, "a value for each input"),
    ]:
        with pytest.raises(ValueError, match=says):
            found.predict(wrong)


def test_under_a_fan_the_prediction_interval_follows_the_spread():
    found = study(broken(0)["fan"])
    for x in (2, 9):
        said = found.predict({"x": x})
        assert (said.high - said.low) / 2 == pytest.approx(1.96 * x, rel=0.35)


@pytest.mark.parametrize("gap", [0, 20])
def test_a_prediction_interval_holds_in_the_noisy_group_and_in_the_quiet_one(gap):
    random, held = np.random.default_rng(3), {"quiet": [], "noisy": []}
    for _ in range(15):
        x, noisy = random.uniform(0, 10, 120), np.arange(120) % 3 == 0
        y = x + gap * noisy + random.normal(0, np.where(noisy, 5, 1))
        table = pd.DataFrame({"x": x, "kind": np.where(noisy, "noisy", "quiet"), "y": y})
        found = study(table, x=["x", "kind"])
        assert {"fan", "uneven groups"} & {*found.checks}
        for kind, mean, sd in [("quiet", 5, 1), ("noisy", 5 + gap, 5)]:
            said, truth = found.predict({"x": 5, "kind": kind}), NormalDist(mean, sd)
            held[kind].append(truth.cdf(said.high) - truth.cdf(said.low))
    assert [np.mean(shares) for shares in held.values()] == pytest.approx([0.95] * 2, abs=0.03)


def test_a_date_is_read_in_the_order_that_its_column_shows():
    days = pd.date_range("2024-01-01", periods=300)
    found = study({"x": days.strftime("%d/%m/%Y"), "y": np.arange(300) + np.arange(300) % 7})
    assert "2024-09-05" in found.predict({"x": "05/09/2024"})
