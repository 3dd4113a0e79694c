"""One short visit in each front end but JupyterLab with Chromium, which has all the other tests."""

import pytest

from tests.harness.lab import command, run_all, write_notebook
from tests.harness.oracles import numbers_in

from .actions import eventually, in_kernel
from .conftest import SETUP

SLIDER, BOX = ".bf-slider [type=range]", "[aria-label='slope m, typed']"


def ask(page, selector, expression):
    """An expression about `e`, the first match, once there is one. Firefox has no locators."""
    find = f"document.querySelector({selector!r})"
    page.wait_for_function(f"() => !!{find}")
    return page.evaluate(f"() => (e => {expression})({find})")


def point_at(page, selector, across):
    box = ask(page, selector, "e.getBoundingClientRect().toJSON()")
    page.mouse.move(box["x"] + across * box["width"], box["y"] + box["height"] / 2)


def shows_slope(page, m):
    def line():
        return numbers_in(ask(page, ".bf-readout p", "e.textContent"))[-2:]

    eventually(page, line, pytest.approx([m, 1]))
    assert float(in_kernel(page, "e.m")) == m
    return ask(page, ".bf-panel", "e.innerHTML")


@pytest.mark.parametrize("front_end", ["in_firefox", "in_notebook_7"])
def test_drag_type_save_and_reopen(front_end, request):
    lab, name = request.getfixturevalue(front_end), f"{front_end}.ipynb"
    write_notebook(lab.root / name, SETUP, "e = explore.line(x, y)\ne.b = 1\ne")
    with lab.notebook(name) as page:
        run_all(page)
        ask(page, SLIDER, "e.scrollIntoView({block: 'center'})")
        point_at(page, SLIDER, 0.3)
        page.mouse.down()
        for across in 0.5, 0.7, 0.9, 1.02:
            point_at(page, SLIDER, across)
        page.mouse.up()
        dragged = shows_slope(page, float(ask(page, SLIDER, "e.max")))
        ask(page, BOX, "(e.focus(), e.select())")
        page.keyboard.type("0.75\n")
        assert shows_slope(page, 0.75) != dragged
        command(page, "docmanager:save")
    with lab.notebook(name) as page:
        size = "e.decode().then(() => e.getBoundingClientRect().width)"
        assert ask(page, ".jp-OutputArea-output img", size) > 200
        text = ask(page, ".jp-Notebook", "e.textContent")
        assert "model not found" not in text and "Loading widget" not in text
