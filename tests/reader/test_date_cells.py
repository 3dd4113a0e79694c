"""Dates in their usual spellings."""

import pandas as pd
import pytest

from bestfit.reader import dates

DAYS = pd.to_datetime(["2021-03-01", "2021-03-04", "2021-04-10", "2021-05-15", "2022-01-21"])


@pytest.mark.parametrize(
    "form",
    ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%m/%d/%y", "%Y/%m/%d", "%d %B %Y",
     "%b %d, %Y", "%d-%b-%y", "%Y-%m-%dT%H:%M:%SZ", "%d/%m/%Y %H:%M", "%a, %d %b %Y"],
)  # fmt: skip
def test_dates_in_their_usual_spellings(form):
    table = pd.DataFrame({"d": [*DAYS.strftime(form), None]})
    assert dates(table, "d").tolist() == [*DAYS, pd.NaT]


@pytest.mark.parametrize(
    "cells",
    [["2021-01", "2021-04", "2022-07"], [202101, 202104, 202207], ["Jan-21", "Apr-21", "Jul-22"],
     ["2021Q1", "2021 Q2", "Q3 2022"], ["1/2021", "04/2021", "July 2022"],
     [20210101, 20210401, 20220701], pd.PeriodIndex(["2021-01", "2021-04", "2022-07"], freq="M")],
)  # fmt: skip
def test_months_and_quarters(cells):
    wanted = pd.to_datetime(["2021-01-01", "2021-04-01", "2022-07-01"])
    assert dates(pd.DataFrame({"d": cells}), "d").tolist() == [*wanted]
