"""The Python of a page, made from a small lesson and run here, with no browser."""

import json

import nbformat
import pytest

from bestfit import shell
from bestfit.book.in_browser.session import Session
from bestfit.book.site.lesson_run import run_lessons

CELLS = {
    "setup": """import numpy as np
import pandas as pd
from helpers import check, explore, load
pizza = load("pizza")
sizes, long = np.array([6.0, 8]), np.zeros(5000)
def double(x):
    return 2 * x
def rows():
    return len(pizza)""",
    "predict": 'def predict(x, m, b):\n    return ...\n\ncheck("predict", predict)',
    "line": "explore.line(pizza.diameter, pizza.price, predict=predict)",
    "by_hand": 'mse_by_hand = ...\ncheck("mse_by_hand", mse_by_hand)',
    "table": 'pizza_slope = ...\ncheck("pizza_slope", pizza_slope)',
}
PREDICT = 'def predict(x, m, b):\n    return m * x + b\n\ncheck("predict", predict)'


@pytest.fixture(scope="module")
def lesson():
    cells = [nbformat.v4.new_code_cell(source, id=name) for name, source in CELLS.items()]
    return run_lessons([nbformat.v4.new_notebook(cells=cells)])[0]


@pytest.fixture
def page(lesson, monkeypatch):
    monkeypatch.setattr(shell, "page", None)  # so that it is put back
    posted = []
    session = Session(lesson.packed(), lambda text: posted.append(json.loads(text)))
    session.posted = posted
    return session


def shown(page, source, answers=None):
    return " ".join(page.run("by_hand", source, answers or {})["outputs"])


def test_only_what_needs_numpy_alone_goes_to_the_page(lesson):
    assert [*lesson.exercises] == ["predict", "by_hand"] and [*lesson.explorers] == ["line"]
    assert [*lesson.values] == ["sizes"]
    assert {"pizza", "pd", "rows", "long"} <= lesson.left_out


def test_a_cell_has_the_lessons_names_and_shows_things_in_order(page):
    assert shown(page, "print('<a>')\nint(double(sizes).sum())") == (
        "<pre>&lt;a&gt;\n</pre> <pre>28</pre>"
    )


def test_an_earlier_answer_is_run_when_a_cell_or_an_explorer_needs_it(page):
    assert "not written yet" in page.open("line", {})["first"]["problem"]
    assert shown(page, "predict(2, 3, 1)", {"predict": PREDICT}) == "<pre>7</pre>"
    assert not page.open("line", {"predict": PREDICT})["first"]["problem"]
    assert page.run("predict", PREDICT, {})["driven"] == ["line"]


def test_a_name_that_only_the_notebook_has_is_called_that_inside_a_function_too(page):
    inside = PREDICT.replace("m * x + b", "m * pd.Series(x) + b")
    for source in ("pd", inside):
        assert "pd is not here" in shown(page, source) and "import" not in shown(page, source)


def test_a_try_is_handed_to_the_page_with_its_code_and_no_folder(page):
    source = 'check("mse_by_hand", 14 / 4)'
    assert "Correct" in shown(page, source)
    (event,) = (message["event"] for message in page.posted)
    assert (event["status"], event["code"]) == ("passed", source) and "place" not in event


def test_endless_printing_is_cut_short(page):
    assert len(shown(page, "for i in range(100_000):\n    print(i)")) < 21_000
