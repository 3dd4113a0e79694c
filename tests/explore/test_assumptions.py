"""What `explore.assumptions` draws and says."""

import numpy as np
import pytest
from scipy import stats

from bestfit.explore.assumptions import SHOWN
from bestfit.explore.parts.violations import Violations
from bestfit.live import Dots, Line
from helpers import explore
from helpers.colours import BEST, DATA
from tests.harness.explorers import assert_residual_plots, sweep, titled
from tests.harness.geometry import pictures
from tests.harness.peers import peer


@pytest.mark.parametrize(
    ("slider", "panel"), [("curve", 0), ("linked", 1), ("fan", 0), ("skew", 2)]
)
def test_each_broken_assumption_shows_in_its_plot(slider, panel):
    def sign(explorer):
        dots = explorer.frame().marks[panel][0]
        x, y = dots.x - np.mean(dots.x), dots.y
        pair = {"curve": (x**2, y), "linked": (y[1:], y[:-1]), "fan": (x, abs(y))}
        return np.mean(y**3) if slider == "skew" else np.corrcoef(*pair[slider])[0, 1]

    explorer = explore.assumptions()
    assert abs(sign(explorer)) < 0.3
    setattr(explorer, slider, 1)
    assert sign(explorer) > 0.4
    sweep(explorer)


@pytest.mark.parametrize("broken", [None, "curve", "linked", "fan", "skew", "twins"])
def test_assumptions(broken):
    panels = pictures(explore.assumptions(), **({broken: 1} if broken else {}))
    data = titled(panels, "simulated data")
    x1, y = max(data.shapes(Dots, DATA), key=len).T
    world = Violations()
    _, x2, _ = world.sample(SHOWN, world.misses(0, 0, 0, 0), twins=broken == "twins")
    assert_residual_plots(panels, peer(np.column_stack([x1, x2]), y))
    assert data.has_line(BEST, *np.polyfit(x1, y, 1))
    errors = y - (2 * x1 + 5)
    signs = {
        "curve": np.corrcoef(errors, (x1 - 5) ** 2)[0, 1] > 0.5,
        "linked": np.corrcoef(errors[1:], errors[:-1])[0, 1] > 0.5,
        "fan": errors[x1 > 5].std() > 2 * errors[x1 < 5].std(),
        "skew": stats.skew(errors) > 1.5,
        "twins": np.corrcoef(x1, x2)[0, 1] > 0.9,
    }
    assert [name for name, shows in signs.items() if shows] == [broken] * bool(broken)


def test_without_intervals_it_shows_the_same_samples_and_no_claim():
    plain, full = (explore.assumptions(fan=1, intervals=shown) for shown in (False, True))
    words = " ".join([*plain.frame().lines, *(panel.alt for panel in plain.panels)])
    assert not any(word in words.lower() for word in ("interval", "standard error", "claim"))
    assert not any(isinstance(mark, Line) for mark in plain.frame().marks[-1])
    assert repr(plain.frame().marks[:-1]) == repr(full.frame().marks[:-1])
    assert f"real {plain.frame().lines[0].split()[-1]}," in full.frame().lines[0]
    sweep(plain)
