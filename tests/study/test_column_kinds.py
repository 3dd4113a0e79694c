"""What a column holds, and which columns are picked first."""

import numpy as np
import pandas as pd
import pytest

from helpers import explore
from tests.harness.studies import study


def test_first_picks_pass_over_ids_text_and_empty_columns():
    columns = {"n": range(1, 7), "name": [*"abcdef"], "StudentID": [9, 4, 7, 12, 30, 2]}
    columns |= {"hours": [1, 3, 2, 5, 4, 4], "mark": [2, 5, 4, 9, 9, 7], "year": [2020, 2021] * 3}
    chooser = explore.choose(pd.DataFrame(columns | {"later": np.nan}))
    assert (chooser.y, chooser.x) == ("mark", ("hours",))


def test_spellings_of_one_level_are_one_level():
    found = study(
        {"x": ["North", "north ", "North", "South", "South", "South", "South"], "y": range(7)}
    )
    assert found.effects.estimate.to_dict() == {"x: North": pytest.approx(1 - 4.5)}
