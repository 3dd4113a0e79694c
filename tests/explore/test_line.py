"""What `explore.line` draws and says."""

import re

from helpers import explore
from helpers.colours import DATA, GUIDE, YOURS
from tests.harness.explorers import scatter_with_line
from tests.harness.geometry import pictures
from tests.harness.oracles import DIAMETER as x
from tests.harness.oracles import PRICE as y


def test_line():
    panels = pictures(explore.line(x, y, at=12, residuals=True), m=1.3, b=-2)
    scatter_with_line(panels, 1.3, -2)
    assert panels[0].has_dots(None, 12, 13.6)


def test_line_with_the_learners_function():
    (picture,) = pictures(explore.line(x, y, predict=lambda x, m, b: m * (x + b)), m=1.5, b=2)
    assert picture.has_line(YOURS, 1.5, 3) and picture.has_line(GUIDE, 1.5, 2)


def test_a_line_on_years_is_drawn_where_its_equation_says():
    explorer = explore.line(x + 2000, y)
    (picture,) = pictures(explorer, m=2, b=11)
    origin = re.search(r"x − ([\d,]+)", repr(explorer))[1].replace(",", "")
    assert picture.has_line(YOURS, 2, 11 - 2 * int(origin))
    assert picture.has_dots(DATA, x + 2000, y)
