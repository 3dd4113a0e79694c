"""Tables to study, and what every study's snippet must do."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.signal import lfilter

from bestfit.study import Source, Study
from bestfit.study.choices import Choices
from helpers import load

FLATS = Path(__file__).parents[1] / "inputs" / "flats.xlsx"
AMES, PENGUINS = load("ames"), load("penguins")


def study(table, y="y", x=("x",), **options):
    return Study(pd.DataFrame(table), Choices(y, tuple(x), **options), Source())


def broken(seed):
    random = np.random.default_rng(seed)
    x, noise = random.uniform(1, 10, 150), random.normal(size=150)
    return {
        "": {"x": x, "y": x + noise},
        "curve": {"x": x, "y": 0.3 * (x - 5) ** 2 + noise},
        "fan": {"x": x, "y": 3 * x + x * noise},
        "linked errors": {"x": x, "y": x + lfilter([1], [1, -0.7], noise)},
        "overlap": {"x": x, "inches": (x / 2.54).round(1), "y": x + noise},
        "one row": {"x": [*x, 60], "y": [*(x + noise), 30]},
    }


ODD = ["<b>it's</b>", '$x$ "q" \\', "価格 {y}"]


def odd_table():
    random = np.random.default_rng(1)
    X = random.normal(size=(30, 2)) * [1e7, 1e-3]
    rows = np.column_stack([X, X @ [2e-7, 900] + random.normal(size=30)])
    rows[4, 0] = rows[9, 2] = np.nan
    return pd.DataFrame(rows, columns=ODD)


def assert_same_fit(found, **names):
    exec(found.snippet(), names)
    fit = names["study_fit"]
    assert np.asarray(fit.fittedvalues) == pytest.approx(found.fit.fitted)
    errors = [interval.standard_error for interval in found.intervals.values()]
    if not np.isnan(errors).any():
        assert sorted(fit.bse.iloc[1:]) == pytest.approx(sorted(errors))
    assert not {"X", "y", "rows"} & {*names}
