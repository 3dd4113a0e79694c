"""Where a study's plots put their dots and lines, against NumPy and statsmodels."""

import numpy as np
import pytest
import statsmodels.formula.api as smf

from tests.harness.studies import PENGUINS, study

BIRDS = PENGUINS.dropna()


@pytest.mark.parametrize("log", [False, True])
def test_the_line_is_the_fit(log):
    x, y = BIRDS.flipper_length, BIRDS.mass
    plot = study({"x": x, "y": y}, log=log).scatter().figure.axes[0]
    (line,), (dots,) = plot.lines, plot.collections
    across, up = line.get_xydata().T
    wanted = np.polyval(np.polyfit(x, np.log(y) if log else y, 1), across)
    assert up == pytest.approx(np.exp(wanted) if log else wanted)
    assert (across[0], across[-1]) == (x.min(), x.max())
    assert np.array_equal(dots.get_offsets(), np.column_stack([x, y]))


def test_each_group_has_its_own_line_with_other_inputs_at_its_means():
    inputs = ["flipper_length", "species", "bill_depth"]
    peer = smf.ols(f"mass ~ {' + '.join(inputs)}", BIRDS).fit()
    lines = study(BIRDS, "mass", inputs).scatter().figure.axes[0].lines
    for line, (species, birds) in zip(lines, BIRDS.groupby("species"), strict=True):
        across, up = line.get_xydata().T
        cases = birds.head(len(across)).assign(
            flipper_length=across, species=species, bill_depth=birds.bill_depth.mean()
        )
        assert up == pytest.approx(peer.predict(cases).to_numpy())


def test_the_residuals_are_drawn_against_the_predictions():
    peer = smf.ols("mass ~ flipper_length", BIRDS).fit()
    plot = study(BIRDS, "mass", ["flipper_length"]).residual_plots().figure.axes[0]
    wanted = np.column_stack([peer.fittedvalues, peer.resid / peer.scale**0.5])
    assert np.allclose(plot.collections[0].get_offsets(), wanted)
