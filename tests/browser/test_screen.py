"""Full screen, and taking hold of what is drawn."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.harness.lab import place
from tests.harness.oracles import DIAMETER, PRICE

from .actions import eventually, in_kernel, shows, type_in
from .test_input import dot, drag, swipe


def test_full_screen_scales_the_text_and_the_marks(scratch):
    page = scratch("explore.cost(x, y)")
    page.set_viewport_size({"width": 1920, "height": 1080})
    explorer = page.locator(".bf-explorer")
    sizes = """e => [getComputedStyle(e.querySelector('.bf-axes text')).fontSize,
        getComputedStyle(e.querySelector('.bf-moving path')).strokeWidth].map(parseFloat)"""
    before = explorer.evaluate(sizes)
    explorer.get_by_role("button", name="Full screen").click()
    leave = explorer.get_by_role("button", name="Leave full screen")
    expect(leave).to_be_visible()
    assert all(new > 1.7 * old for new, old in zip(explorer.evaluate(sizes), before, strict=True))
    assert explorer.locator(".bf-panels").bounding_box()["height"] > 800
    type_in(explorer, "slope m", 1)
    expect(explorer).to_contain_text("ŷ = 1·x")
    leave.click()
    eventually(page, lambda: explorer.evaluate(sizes), before)


@pytest.mark.parametrize("move", [drag, swipe])
def test_the_line_is_lifted_by_its_middle_and_turned_by_an_end(scratch, move):
    page = scratch("e = explore.squares(x, y)\ne.m, e.b = 0, 12\ne", has_touch=move is swipe)
    explorer, area = page.locator(".bf-explorer"), page.locator(".bf-draggable")
    expect(explorer).to_contain_text("ŷ = 0·x + 12")

    def at(x, y):
        shares = f"[float(e.panels[0].x.share({x})), 1 - float(e.panels[0].y.share({y}))]"
        return place(area, *eval(in_kernel(page, shares)))

    cursor = "([x, y]) => getComputedStyle(document.elementFromPoint(x, y)).cursor"
    found = [page.evaluate(cursor, at(*spot)) for spot in [(12, 12), (18, 12), (7, 19)]]
    assert found == ["ns-resize", "grab", "default"]
    move(page, at(12, 12), at(12, 13))
    slider = explorer.get_by_role("slider").last
    eventually(page, lambda: float(slider.input_value()), pytest.approx(13, abs=0.1))
    move(page, at(18, 13), at(18, 19))
    eventually(page, lambda: eval(in_kernel(page, "e.m")), pytest.approx(1, abs=0.03))
    eventually(page, lambda: float(slider.input_value()), pytest.approx(1, abs=0.4))


def test_a_typed_value_goes_to_the_point_that_it_was_typed_for(scratch):
    page = scratch("e = explore.points(x, y)\ne")
    explorer = page.locator(".bf-explorer")
    box = explorer.get_by_label("chosen point's y, typed")
    box.press("ControlOrMeta+a")
    box.press_sequentially("5")
    page.mouse.click(*dot(page, 4))
    shows(explorer, 0, np.polyfit(DIAMETER, [5, *PRICE[1:]], 1))
