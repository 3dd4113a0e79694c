"""Mouse, touch and keyboard, and the things that go wrong with them."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.harness.lab import place
from tests.harness.oracles import DIAMETER, PRICE

from .actions import dot, drag, eventually, in_kernel, shows, swipe, type_in


@pytest.mark.parametrize("move", [drag, swipe])
def test_points_and_sliders_follow_the_pointer(scratch, move):
    page = scratch("e = explore.points(x, y)\ne", has_touch=move is swipe)
    explorer = page.locator(".bf-explorer")
    move(page, dot(page, 4), (dot(page, 4)[0], dot(page, 1)[1]))
    shows(explorer, 0, np.polyfit(DIAMETER, [*PRICE[:4], 9], 1), rel=0.03)
    slider = explorer.get_by_role("slider").last
    move(page, place(slider, 0.3, 0.5), place(slider, 1.02, 0.5))
    top = float(slider.get_attribute("max"))
    shows(explorer, 0, np.polyfit(DIAMETER, [*PRICE[:4], top], 1), rel=0.03)


def test_the_point_on_the_map_moves_both_sliders(scratch):
    page = scratch("e = explore.cost(x, y)\ne")
    explorer, area = page.locator(".bf-explorer"), page.locator(".bf-draggable").nth(1)
    drag(page, place(area, 0.5, 0.5), place(area, -0.1, -0.1))
    m, b = explorer.get_by_role("slider").all()
    corner = float(m.get_attribute("min")), float(b.get_attribute("max"))
    shows(explorer, 0, [*corner, np.mean((PRICE - corner[0] * DIAMETER - corner[1]) ** 2)])
    eventually(page, lambda: (float(m.input_value()), float(b.input_value())), corner)


def test_by_keyboard_alone(scratch):
    page = scratch("explore.points(x, y)")
    explorer = page.locator(".bf-explorer")
    expect(explorer).to_be_visible()
    page.keyboard.press("Escape")
    for _ in range(30):
        if page.evaluate("() => document.activeElement.type === 'range'"):
            break
        page.keyboard.press("Tab")
    step = float(page.evaluate("() => document.activeElement.step"))
    page.keyboard.press("ArrowRight")
    shows(explorer, 0, np.polyfit([6 + step, *DIAMETER[1:]], PRICE, 1))
    for key in ["Tab"] * 6 + ["Enter"]:  # to Remove point
        page.keyboard.press(key)
    shows(explorer, 0, np.polyfit(DIAMETER[1:], PRICE[1:], 1))
    for key in ("Tab", "Space"):  # to Reset
        page.keyboard.press(key)
    shows(explorer, 0, [0.976293, 1.965517])


def test_the_save_key_works_from_a_slider(scratch, lab, request):
    page = scratch("explore.line(x, y)")
    slider, path = page.get_by_role("slider").first, lab.root / f"{request.node.name}.ipynb"
    assert "image/png" not in path.read_text("utf-8")
    slider.press("ControlOrMeta+s")
    eventually(page, lambda: "image/png" in path.read_text("utf-8"), True)
    before = slider.input_value()
    slider.press("ArrowUp")
    expect(slider).not_to_have_value(before)
    expect(slider).to_be_focused()


def test_a_late_frame_does_not_undo_the_selection_in_a_box(scratch):
    page = scratch("e = explore.points(x, y)\ne")
    box = page.get_by_label("chosen point's x, typed")
    box.press("ControlOrMeta+a")
    in_kernel(page, "setattr(e, 'x', 7)")
    expect(box).to_have_value("7")
    page.keyboard.type("11\n")
    shows(page.locator(".bf-explorer"), 0, np.polyfit([11, *DIAMETER[1:]], PRICE, 1))


def test_dead_ends_get_a_sentence_and_a_way_back(scratch):
    page = scratch("explore.points(x, y)", "explore.descent(x, y)")
    points, descent = (page.locator(".bf-explorer").nth(i) for i in (0, 1))

    def press(explorer, name):
        explorer.get_by_role("button", name=name).click()

    for _ in range(5):
        type_in(points, "chosen point's x", 11)
        press(points, "Next point")
    expect(points).to_contain_text("Points that all share one x")
    for _ in range(5):
        press(points, "Remove point")
    expect(points).to_contain_text("That is the last point")
    press(points, "Reset")
    shows(points, 0, [0.976293, 1.965517])
    type_in(points, "chosen point's y", "<b>lots")
    expect(points).to_contain_text("needs a number")
    expect(points.get_by_label("chosen point's y, typed")).to_have_value("7")

    for slider in descent.get_by_role("slider").all()[:2]:
        slider.press("End")
    expect(descent).to_contain_text(re.compile("Diverging.*100,000 steps, the line is far outside"))
    press(descent, "Reset")
    press(descent, "Step")
    shows(descent, 1, [1, 0.3252, 0.0258, np.mean((PRICE - 0.3252 * DIAMETER - 0.0258) ** 2)])
    expect(page.locator(".jp-Notebook")).not_to_contain_text("Traceback")


def test_python_and_a_stock_slider_drive_an_explorer(scratch):
    page = scratch(
        "import ipywidgets as w\ne, s = explore.line(x, y), w.FloatSlider(step=1)\n"
        "w.link((e, 'm'), (s, 'value'))\ne.m, e.b = 1, 4\nw.VBox([s, e])"
    )
    explorer = page.locator(".bf-explorer")
    shows(explorer, 0, [1, 4])
    page.locator(".noUi-handle").press("ArrowRight")
    shows(explorer, 0, [2, 4])
    type_in(explorer, "slope m", 3)
    expect(page.locator(".widget-readout")).to_have_text("3.00")


def test_a_learners_function_that_fails_leaves_the_explorer_alive(scratch):
    page = scratch(
        "def predict(x, m, b):\n    return m * x + b + 0 / m\nexplore.line(x, y, predict=predict)"
    )
    explorer = page.locator(".bf-explorer")
    type_in(explorer, "slope m", 0)
    expect(explorer).to_contain_text("line 2, at `0 / m`, with ZeroDivisionError")
    type_in(explorer, "slope m", 1)
    expect(explorer).to_contain_text("Your function matches")
