"""Numbers, dates and categories as inputs."""

import numpy as np
import pandas as pd
import pytest

from tests.harness.studies import study


@pytest.mark.parametrize(
    ("step", "unit", "days"), [(3, "day", 1), (60, "month", 30.4375), (400, "year", 365.25)]
)
def test_the_slope_is_in_a_unit_that_suits_the_span(step, unit, days):
    when = pd.Timestamp("2001-01-01") + pd.to_timedelta(step * np.arange(8), "D")
    found = study({"x": when.date, "y": 2.0 * step * np.arange(8)})
    assert f"1 {unit} later" in found.reading()
    assert found.effects.estimate["x"] == pytest.approx(2 * days)


@pytest.mark.parametrize(
    ("cells", "says"),
    [
        (["1", "2", "1", "2", "oops", "1"], "oops"),
        (["2020-01-01"] * 5 + ["soon"], "'soon', which is not a date"),
        (["13/01/2020", "01/13/2020"] * 3, "one way"),
        ([f"F{n}" for n in range(6)], "names or ids"),
        ([f"a very nice flat, no. {n}" for n in range(6)], "free text"),
    ],
)
def test_columns_that_are_no_input(cells, says):
    with pytest.raises(ValueError, match=says):
        study({"x": cells, "y": [1, 2, 3, 5, 8, 13]})
