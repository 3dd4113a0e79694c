"""The table of models: rounded on the page, exact in Python, and never shown out of date."""

import pickle

import numpy as np
import pandas as pd
import pytest

from bestfit.study import outputs
from helpers import explore

SCORE = "cross-validated RMSE"


@pytest.fixture
def page(monkeypatch):
    """What a notebook would be showing, as one bundle for each output."""
    bundles = []

    def display(bundle, **_):
        bundles.append(dict(bundle))
        return bundles[-1]  # a dict has `update`, as a display handle does

    monkeypatch.setattr(outputs, "display", display)
    return bundles


@pytest.fixture
def chooser():
    x = np.arange(30.0)
    table = pd.DataFrame({"<b>$x$</b>": x, "y": 9000 * x + 7000 * np.sin(x)})
    return explore.choose(table, y="y", x=["<b>$x$</b>"])


def test_it_is_rounded_and_its_names_stay_text(chooser, page):
    models = chooser.study().models()
    models._ipython_display_()
    html, baseline = page[0]["text/html"], models[SCORE][0]
    assert baseline != round(baseline)
    assert f"<td>{baseline:,.0f}</td>" in html and f"{baseline:,.0f} " in page[0]["text/plain"]
    assert "&lt;b&gt;$x$" in html and "mathjax_ignore" in html
    assert "NaN" not in html and "report" not in html


def test_it_goes_out_of_date_with_the_picks(chooser, page):
    models = chooser.study().models()
    models._ipython_display_()
    chooser.curve = chooser.x
    models._ipython_display_()
    assert ["Out of date" in bundle["text/html"] for bundle in page] == [True, True]


def test_it_works_as_a_dataframe(chooser, page):
    models = chooser.study().models()
    for made in (models.round(), models.sort_values(SCORE), pickle.loads(pickle.dumps(models))):
        assert type(made) is pd.DataFrame and made.shape == (2, 4)
    models["my note"] = ["poor", "good"]
    models._ipython_display_()
    assert "my note" in page[0]["text/html"]


def test_in_the_example_both_logs_remove_the_fan_and_raise_the_score_a_little():
    """Lesson 12 says so, of a model that its stored outputs do not show."""
    chooser = explore.choose()
    assert "make a fan" in chooser.study().reading()
    chooser.log, chooser.log_x = True, chooser.x
    study = chooser.study()
    _, before, after = study.models()[SCORE]
    assert "make a fan" not in study.reading() and before < after < 1.05 * before
