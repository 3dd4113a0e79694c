"""A notebook has cells to run, and a page of the site has buttons. A reply names the right one."""

import linecache
from collections import Counter
from types import SimpleNamespace

import pytest

from bestfit import shell
from bestfit.checker import hints
from bestfit.checker.learner_function import LearnerFunction
from helpers import check, hint

PAGE = SimpleNamespace(execution_count=1, display=print)


def last_hint():
    return [hint("change_in_y") for _ in range(9)][-1]


# What gives the reply, its words in a notebook, and its words on a page.
REPLIES = {
    "blank": (
        lambda: check("change_in_y", ...).message,
        'and run this cell again. For a hint, run `hint("change_in_y")`.',
        "and press Check again. For a hint, press Hint.",
    ),
    "no cause": (
        lambda: check("change_in_y", 987654).message,
        'For a hint, run `hint("change_in_y")`.',
        "For a hint, press Hint.",
    ),
    "misspelt": (
        lambda: check("name_the_walk", "Oscilating").message,
        "and run this cell again.",
        "and press Check again.",
    ),
    "first hint": (
        lambda: hint("change_in_y").message,
        "For the next hint, run this cell again.",
        "For the next hint, press Hint again.",
    ),
    "last hint": (
        lambda: last_hint().message,
        'more help, run `solution("change_in_y")`.',
        "more help, press Solution.",
    ),
    "in an explorer": (
        lambda: LearnerFunction(lambda x, y, m, b: ..., "gradient").diagnosis,
        "Then run its cell, and this cell again.",
        "Then press Check in its exercise.",
    ),
}


@pytest.fixture(autouse=True)
def no_hints_asked_for_yet(monkeypatch):
    monkeypatch.setattr(hints, "_asked", Counter())


@pytest.mark.parametrize("name", REPLIES)
def test_in_a_notebook_a_reply_names_a_cell(name):
    reply, words, _ = REPLIES[name]
    message = reply()
    assert message.endswith(words) and "press" not in message


@pytest.mark.parametrize("name", REPLIES)
def test_on_a_page_a_reply_names_a_button(name, monkeypatch):
    monkeypatch.setattr(shell, "page", PAGE)
    reply, _, words = REPLIES[name]
    message = reply()
    assert message.endswith(words) and "cell" not in message


@pytest.mark.parametrize(
    ("on_a_page", "words"), [(False, "restart the kernel"), (True, "reload the page")]
)
def test_a_replaced_function_comes_back_with_a_new_python(on_a_page, words, monkeypatch):
    if on_a_page:
        monkeypatch.setattr(shell, "page", PAGE)
    names = {"__name__": "__main__", "sum": 0}
    source = "def mse(y, y_hat):\n    return sum((y - y_hat) ** 2) / len(y)\n"
    monkeypatch.setitem(linecache.cache, "<cell 1>", (0, None, source.splitlines(True), "<cell 1>"))
    exec(compile(source, "<cell 1>", "exec"), names)
    assert f"Then {words}, to get the function back." in check("mse", names["mse"]).message
