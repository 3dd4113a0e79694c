"""Things that a learner does on the page."""

import time

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.harness.lab import KERNEL, command, place
from tests.harness.oracles import numbers_in


def type_in(explorer, label, value):
    box = explorer.get_by_label(f"{label}, typed", exact=True)
    box.press("ControlOrMeta+a")
    box.press_sequentially(str(value))  # real keys, which `fill` would bypass
    box.press("Enter")


def dot(page, index):
    """Where on the page the explorer `e` draws one of the pizzas."""
    shares = f"[float(e.panels[0].x.share(x[{index}])), 1 - float(e.panels[0].y.share(y[{index}]))]"
    return place(page.locator(".bf-draggable"), *eval(in_kernel(page, shares)))


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=8)
    page.mouse.up()


def swipe(page, start, end):
    session = page.context.new_cdp_session(page)
    for share, kind in zip(np.linspace(0, 1, 6), ["touchStart", *["touchMove"] * 5], strict=True):
        x, y = (a + share * (b - a) for a, b in zip(start, end, strict=True))
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def eventually(page, read, expected):
    deadline = time.monotonic() + 20
    while read() != expected and time.monotonic() < deadline:
        page.wait_for_timeout(50)
    assert (last := read()) == expected, (last, expected)


def shows(explorer, line, numbers, rel=1e-3):
    """That line of the readout comes to end with these numbers."""
    readout = explorer.locator(".bf-readout p").nth(line)
    expected = pytest.approx(list(numbers), rel=rel)
    eventually(explorer.page, lambda: numbers_in(readout.text_content())[-len(numbers) :], expected)


def run_cell(page, index, wait=True):
    page.evaluate("i => { jupyterapp.shell.currentWidget.content.activeCellIndex = i; }", index)
    if wait:
        command(page, "notebook:run-cell")
    else:
        page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell'); }")


def in_kernel(page, expression):
    """The repr of an expression, worked out by the notebook's kernel."""
    script = f"""async value => {{
        const request = {{code: '', silent: true, user_expressions: {{value}}}};
        const reply = await {KERNEL}.requestExecute(request).done;
        return reply.content.user_expressions.value.data['text/plain'];
    }}"""
    return page.evaluate(script, expression)


MEASURE = """e => {
    const layout = e.querySelector('.bf-layout'), view = e.closest('.jp-WindowedPanel-outer');
    const sizes = [...e.querySelectorAll('text, span, td')]
        .map(t => parseFloat(getComputedStyle(t).fontSize));
    const areas = [...e.querySelectorAll('.bf-area')]
        .map(a => Math.min(a.offsetWidth, a.offsetHeight));
    return {
        fits: e.offsetHeight <= view.clientHeight && layout.scrollHeight <= layout.clientHeight + 1,
        readable: Math.min(...sizes.filter(Boolean)) >= 10.9,
        roomy: Math.min(...areas) >= 100,
    };
}"""
FINE = {"fits": True, "readable": True, "roomy": True}


def assert_all_fit(page):
    for width, height in ((1366, 650), (900, 800)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#filebrowser")).to_be_visible()
        for explorer in page.locator(".bf-explorer").all():
            explorer.scroll_into_view_if_needed()  # JupyterLab does not lay out a hidden cell
            title = explorer.get_attribute("aria-label")
            eventually(page, lambda e=explorer, t=title: (t, e.evaluate(MEASURE)), (title, FINE))
