"""The sliders and the sample that explorers share."""

import re

import numpy as np
import pytest

from helpers import explore
from tests.harness.explorers import TABLES, readout
from tests.harness.oracles import DIAMETER, PRICE, numbers_in


@pytest.mark.parametrize("data", ["pizza", "houses", "billion", "tiny", "high y", "tight", "large"])
def test_the_sliders_can_come_within_one_percent_of_the_lowest_mse(data):
    x, y = map(np.asarray, TABLES[data])
    explorer = explore.squares(x, y)
    origin = re.search(r"\(x − ([\d,]+)\)", repr(explorer))
    x = x - (float(origin[1].replace(",", "")) if origin else 0)
    best = np.polyfit(x, y - y.mean(), 1) + np.array([0, y.mean()])
    m = explorer.controls["m"].snap(best[0])
    b = explorer.controls["b"].snap(np.mean(y - m * x))
    reached = np.mean((y - m * x - b) ** 2)
    assert reached <= 1.01 * np.mean((y - np.polyval(best, x)) ** 2)
    assert readout(explorer, m=m, b=b)[-1] == pytest.approx(reached, rel=1e-4)


def test_a_large_table_is_drawn_as_a_labelled_sample_and_scored_whole():
    x, y = TABLES["large"]
    explorer = explore.cost(x, y)
    assert "Sample of 300 of 2,000 rows" in explorer._scene["panels"][0]["axes"]
    assert readout(explorer, m=1, b=2)[-1] == pytest.approx(np.mean((y - x - 2) ** 2), rel=1e-4)
    assert readout(explore.points(x, y)) == pytest.approx(np.polyfit(x, y, 1), rel=1e-5)


def test_rare_values_are_drawn():
    x = np.zeros(5000)
    x[[700, 1400, 2100, 2800, 3500]] = 1
    y = 10 * x + np.sin(np.arange(5000))
    assert explore.line(x, y).panels[0].x.high > 1
    assert not explore.descent(x, y, gradient=lambda x, y, m, b: (m, b)).frame().problem
    explorer = explore.penalty(x, y, x, y)
    explorer.alpha = explorer.controls["alpha"].low
    wanted = np.mean((y - np.polyval(np.polyfit(x, y, 1), x)) ** 2)
    assert numbers_in(explorer.frame().lines[0])[0] == pytest.approx(wanted, rel=1e-3)


def test_m_and_b_take_their_sliders_colours():
    explorer = explore.squares(DIAMETER, PRICE)
    explorer.m, explorer.b = 1, 2
    tints = {tint: text for text, tint in explorer.frame().parts[0]}
    assert [tints["m"], tints["b"], tints["score"]] == ["1", "2", "1.85"]
    assert [control.get("tint") for control in explorer._scene["controls"][:2]] == ["m", "b"]
