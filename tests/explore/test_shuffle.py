"""What `explore.shuffle` draws and says."""

from itertools import permutations

import numpy as np
import pytest
from scipy import stats

from bestfit.live import Area, Dots
from helpers import colours, explore, load
from tests.harness.geometry import pictures
from tests.harness.oracles import numbers_in

SOME_HOUSES = load("ames")[::50]


def test_shuffle():
    x, y = SOME_HOUSES.bedrooms, SOME_HOUSES.price
    explorer, (m, b) = explore.shuffle(x, y), np.polyfit(x, y, 1)
    slopes = []
    for shuffles in range(1, 151):
        real, latest, pile = pictures(explorer, shuffles=shuffles)
        (dealt,) = latest.shapes(Dots, colours.DATA)
        assert np.allclose(np.sort(dealt, axis=0), np.sort(np.column_stack([x, y]), axis=0))
        line = np.polyfit(*dealt.T, 1)
        assert latest.has_line(colours.GUIDE, *line)
        slopes.append(line[0])
    assert real.has_dots(colours.DATA, x, y) and real.has_line(colours.BEST, m, b)

    far = np.abs(slopes) >= abs(m)
    for colour, these in (colours.RESIDUAL, far), (colours.GUIDE, ~far):
        bars = list(pile.shapes(Area, colour))
        counts = [
            np.histogram(np.compress(these, slopes), [bar[0, 0], bar[1, 0]])[0][0] for bar in bars
        ]
        heights = np.array([np.ptp(bar[:, 1]) for bar in bars])
        assert sum(counts) == these.sum() > 0
        assert heights / heights.sum() == pytest.approx(np.divide(counts, sum(counts)))
    first, second = map(numbers_in, explorer.frame().lines)
    assert first == pytest.approx([m, 150, slopes[-1]], rel=1e-3)
    assert second == pytest.approx([0, far.sum(), 150, far.mean()], rel=0.05)


@pytest.mark.parametrize("y", [[0.1, 0.1, 0.7, 0.1, 0.7, 0.7], [5, 1, 4, 2, 0, 3], [7] * 6])
def test_shuffles_approach_the_exact_p_even_with_ties(y):
    x = np.array([0, 0, 0, 1, 1, 1])
    gaps = np.abs(np.array(list(permutations(np.round(np.multiply(y, 10))))) @ (2 * x - 1))
    explorer = explore.shuffle(x, y)
    explorer.shuffles = 1000
    p = numbers_in(explorer.frame().lines[1])[-1]
    assert p == pytest.approx(np.mean(gaps >= gaps[0]), abs=0.05)


def test_no_hits_gives_a_bound_and_a_large_table_says_that_it_is_sampled():
    x = np.arange(5000.0)
    first, second = explore.shuffle(x, 2 * x).frame().lines
    assert "in a random 3,000 rows is 2." in first and "probably under" in second
    bound = stats.binomtest(0, 200, alternative="less").proportion_ci().high
    assert numbers_in(second)[-1] == pytest.approx(bound, rel=0.05)
