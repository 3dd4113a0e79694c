"""Scores on rows that the model has not seen."""

import numpy as np
import pandas as pd
import pytest

from tests.harness.studies import study


def test_cross_validation_is_in_time_order_for_dates():
    x, y = np.arange(60), np.arange(60.0) ** 2
    found = study({"x": pd.date_range("2020", periods=60)[::-1], "y": y[::-1]}).scores
    ends = range(10, 60, 10)
    model = [y[e : e + 10] - np.polyval(np.polyfit(x[:e], y[:e], 1), x[e : e + 10]) for e in ends]
    baseline = [y[e : e + 10] - y[:e].mean() for e in ends]
    wanted = np.sqrt([np.mean(np.square(model)), np.mean(np.square(baseline))])
    assert [found.model, found.baseline] == pytest.approx(wanted)


def test_cross_validation_sees_through_useless_inputs():
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 16))).add_prefix("x")
    assert "no better than the baseline" in study(table, "x0", [*table][1:]).reading()
