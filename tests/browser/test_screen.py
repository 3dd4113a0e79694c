"""Full screen, and taking hold of what is drawn."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from playwright.sync_api import expect

from tests.harness.lab import place
from tests.harness.oracles import DIAMETER, PRICE, ROOT, numbers_in
from tests.harness.scenes import DATA, SCENES

from .actions import FINE, MEASURE, dot, drag, eventually, in_kernel, shows, swipe, type_in

PIZZA = pd.read_csv(ROOT / "data/pizza.csv")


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


def test_full_screen_fills_a_low_screen_and_shrinks_no_plot(scratch):
    names = ["line", "points", "cost", "descent", "collinear", "assumptions"]  # each layout
    page = scratch(DATA.format(rows=6), *(SCENES[name] for name in names), width=1366, height=650)
    expect(page.locator(".bf-explorer")).to_have_count(len(names))
    heights = "e => [...e.querySelectorAll('.bf-area')].map(area => area.offsetHeight)"
    for explorer in page.locator(".bf-explorer").all():
        explorer.scroll_into_view_if_needed()
        eventually(page, lambda e=explorer: e.evaluate(MEASURE), FINE)
        before = np.array(explorer.evaluate(heights))
        explorer.get_by_role("button", name="Full screen").click()
        layout = explorer.locator(".bf-layout")
        eventually(page, layout.bounding_box, {"x": 0, "y": 0, "width": 1366, "height": 650})
        eventually(page, lambda e=explorer, old=before: all(e.evaluate(heights) > old), True)
        explorer.get_by_role("button", name="Leave full screen").click()


def test_a_narrow_window_shows_a_whole_summary_and_plots_high_enough_to_read(scratch):
    page = scratch(
        "explore.assumptions()",
        "X = pizza[['diameter', 'toppings']].set_axis(['lucky_number', 'AVeryLongNameForAnInput'],"
        " axis=1)\ndisplay(ols(X * 1000, y).summary(), ols(X, y * 10_000).summary())",
        width=900,
        height=800,
    )
    tables = page.locator(".jp-RenderedHTMLCommon table")
    expect(tables).to_have_count(2)
    peer = sm.OLS(PRICE, sm.add_constant(1000 * PIZZA[["diameter", "toppings"]])).fit()
    interval = tables.first.locator("tbody tr").nth(1).locator("td").last
    expected = pytest.approx(peer.conf_int().loc["diameter"].tolist(), rel=1e-3)
    assert numbers_in(interval.text_content()) == expected
    for table in tables.all():
        table.scroll_into_view_if_needed()
        assert table.evaluate("e => e.offsetWidth <= e.parentElement.clientWidth")
    areas = page.locator(".bf-area")
    areas.first.scroll_into_view_if_needed()
    eventually(page, lambda: min(a.bounding_box()["height"] for a in areas.all()) >= 140, True)


def test_after_a_drag_the_arrow_keys_move_the_line_and_not_the_notebook(scratch):
    page = scratch("e = explore.line(x, y)\ne.m, e.b = 0, 12\ne", *["1"] * 20, height=650)
    area, slider = page.locator(".bf-draggable"), page.get_by_role("slider", name="intercept b")
    area.scroll_into_view_if_needed()
    down = eval(in_kernel(page, "1 - float(e.panels[0].y.share(12))"))
    drag(page, place(area, 0.5, down), place(area, 0.5, down - 0.1))
    eventually(page, lambda: float(slider.input_value()) > 13, True)
    where, active = (
        area.bounding_box(),
        "() => jupyterapp.shell.currentWidget.content.activeCellIndex",
    )
    dragged = float(slider.input_value())
    for _ in range(10):
        page.keyboard.press("ArrowUp")
    eventually(page, lambda: float(slider.input_value()) > dragged + 1, True)
    for _ in range(20):
        page.keyboard.press("ArrowDown")
    eventually(page, lambda: float(slider.input_value()) < dragged - 0.5, True)
    assert (area.bounding_box(), page.evaluate(active)) == (where, 1)
    page.keyboard.press("Shift+Enter")
    eventually(page, lambda: page.evaluate(active), 2)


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
