"""A distant server, a connection that drops, a slow `draw` and a slow page."""

import time

import pytest
from playwright.sync_api import expect

from tests.harness.lab import KERNEL, place, run_all, wait_for_kernel, write_notebook

from .actions import eventually, in_kernel, run_cell, shows, type_in
from .conftest import SETUP

SLOW = """
import time
from helpers.explore.scene import Scene
from helpers.live import Explorer, Frame, Slider

scene, drawn = Scene(x, y), []

def draw(e):
    drawn.append((time.time(), e.b))
    time.sleep(0.2)
    return Frame(marks=[[scene.line(0, e.b)]], lines=[f"b is {e.b}"])

e = Explorer("Slow", [Slider("b", "height", 10, 5, 20, 0.05)], [scene.panel()], draw)
e"""

# anywidget makes an address for a widget's script as it starts to load the widget.
STALL = """() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = blob => {
        for (const end = performance.now() + 2300; performance.now() < end; );
        window.stalled = true;
        return create(blob);
    };
}"""


@pytest.fixture
def far(lab):
    with lab.distant(100) as distant:
        yield distant


@pytest.fixture
def scratch(far, scratch):
    """As usual, but 100 ms from the server. The relay outlasts the page."""
    return lambda *cells: scratch(*cells, lab=far)


def grab(slider):
    slider.hover()
    slider.page.mouse.down()


def sweep(slider, start, end, seconds):
    """Move the mouse along the slider at an even pace."""
    (left, y), (right, _) = place(slider, start, 0.5), place(slider, end, 0.5)
    began = time.monotonic()
    while (share := (time.monotonic() - began) / seconds) < 1:
        slider.page.mouse.move(left + share * (right - left), y)
    slider.page.mouse.move(right, y)


def release(slider):
    """Let go, and return the value at which the learner left the handle."""
    slider.page.mouse.up()
    return float(slider.input_value())


def drop(far, page):
    # JupyterLab complains in a dialog, if one of its polls falls in the gap.
    page.add_style_tag(content=".jp-Dialog { display: none !important }")
    far.relay.drop()
    page.wait_for_function(f"() => {KERNEL}.connectionStatus !== 'connected'")


def restore(far, page):
    far.relay.restore()
    page.evaluate(f"() => {KERNEL}.reconnect()")  # left alone, JupyterLab may wait 30 seconds
    wait_for_kernel(page)


@pytest.mark.parametrize("when", ["idle", "dragging", "dragging until after release"])
def test_sliders_work_after_the_connection_drops(scratch, far, when):
    page = scratch("e = explore.line(x, y)\ne.b = 1\ne")
    explorer = page.locator(".bf-explorer")
    slider = explorer.get_by_role("slider").first

    def all_agree_on(m):
        shows(explorer, 0, [m, 1])
        assert float(slider.input_value()) == m == float(in_kernel(page, "e.m"))
        expect(explorer).not_to_contain_text("Python", use_inner_text=True)  # no notice is left

    grab(slider)
    sweep(slider, 0.1, 0.4, 0.5)
    if when == "idle":
        all_agree_on(m := release(slider))
    drop(far, page)
    if when == "dragging":
        sweep(slider, 0.4, 0.6, 0.5)
        restore(far, page)
        sweep(slider, 0.6, 0.8, 0.5)
        m = release(slider)
    else:
        if when != "idle":
            sweep(slider, 0.4, 0.8, 0.5)
            m = release(slider)
        restore(far, page)
    all_agree_on(m)
    grab(slider)
    sweep(slider, 0.8, 0.6, 0.5)
    again = release(slider)
    assert again != m
    all_agree_on(again)


def test_a_last_move_lost_with_the_connection_leaves_slider_and_picture_agreeing(scratch, far):
    page = scratch("e = explore.line(x, y)\ne.b = 1\ne")
    explorer = page.locator(".bf-explorer")
    slider = explorer.get_by_role("slider").first
    grab(slider)
    sweep(slider, 0.1, 0.8, 0.5)
    drop(far, page)  # the last 50 ms of the drag are still inside the relay
    release(slider)
    restore(far, page)
    eventually(page, lambda: float(slider.input_value()) - float(in_kernel(page, "e.m")), 0)
    shows(explorer, 0, [float(slider.input_value()), 1])


@pytest.mark.parametrize("busy", [False, True])
def test_a_slow_draw_leaves_no_backlog(scratch, lab, busy):
    gate = "import pathlib\nwhile pathlib.Path('busy').exists():\n    time.sleep(0.02)"
    page = scratch(SLOW, gate)
    explorer = page.locator(".bf-explorer")
    slider = explorer.get_by_role("slider")
    grab(slider)
    if busy:
        (lab.root / "busy").touch()
        run_cell(page, 2, wait=False)
        page.wait_for_function(f"() => {KERNEL}.status === 'busy'")
    sweep(slider, 0.1, 0.9, 2)
    b, released = release(slider), time.time()
    (lab.root / "busy").unlink(missing_ok=True)
    shows(explorer, 0, [b])
    page.wait_for_timeout(1000)  # for any draw that is still to come
    after = [value for began, value in eval(in_kernel(page, "drawn")) if began > released]
    assert 1 <= len(after) <= 3
    assert after[-1] == b == float(slider.input_value())


def test_an_explorer_draws_although_the_page_stalls_while_it_loads(lab):
    write_notebook(lab.root / "stall.ipynb", SETUP, "explore.line(x, y)")
    with lab.notebook("stall.ipynb") as page:
        page.evaluate(STALL)
        run_all(page)
        page.wait_for_function("() => window.stalled")
        explorer = page.locator(".bf-explorer")
        expect(explorer.locator(".bf-panel")).to_be_visible()
        type_in(explorer, "slope m", 0)
        expect(explorer).to_contain_text("ŷ = 0·x")
