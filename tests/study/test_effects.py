"""Slopes and their intervals, against statsmodels and by simulation."""

import pandas as pd
import pytest
import statsmodels.formula.api as smf

from helpers import explore
from tests.harness.studies import FLATS, PENGUINS, study


def test_a_category_reverses_the_penguins_slope():
    alone = explore.choose(PENGUINS, "bill_depth", "bill_length").study()
    both = explore.choose(PENGUINS, "bill_depth", ["bill_length", "species"]).study()
    peer = smf.ols("bill_depth ~ bill_length + species", PENGUINS).fit(cov_type="HC3", use_t=True)
    wanted = pd.concat([peer.params, peer.conf_int()], axis=1).iloc[[3, 1, 2]]
    assert alone.effects.estimate.tolist() == pytest.approx([-0.0850], abs=5e-5)
    assert both.effects.to_numpy() == pytest.approx(wanted.to_numpy())
    assert "“species” is “Gentoo” rather than “Adelie”" in both.reading()
    plot = both.scatter()
    assert [len(c.get_offsets()) for c in plot.figure.axes[0].collections] == [151, 68, 123]
    assert "coloured by species" in plot.alt


def test_the_flats():
    inputs = ["Area (m²)", "Rooms", "Balcony", "District"]
    found = explore.choose(FLATS, "Rent", inputs).study()
    assert (len(found.y), found.fit.r2) == (57, pytest.approx(0.983626, abs=1e-6))
    assert found.effects.estimate["Rooms"] == pytest.approx(42.183745)
    more = explore.choose(FLATS, "Rent", [*inputs, "Lift", "Listed"]).study()
    assert "“Lift” is “yes” rather than “no”" in more.reading()
    assert "“Listed” is 1 month later" in more.reading() and "Newey–West" in more.reading()


def test_a_level_seen_once_gets_no_interval_and_spoils_no_other():
    rows = PENGUINS.dropna().assign(species=lambda t: t.species.mask(t.index == 0, "King"))
    effects = study(rows, "mass", ["species"]).effects
    peer = smf.ols("mass ~ species", rows[1:]).fit(cov_type="HC3", use_t=True).conf_int()
    assert effects.loc["species: King"].isna().tolist() == [False, True, True]
    assert effects[["low", "high"]].to_numpy()[:2] == pytest.approx(peer.to_numpy()[1:], rel=1e-4)
