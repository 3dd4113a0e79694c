"""axe in both themes, and the site by keyboard alone."""

import os

import pytest
from playwright.sync_api import expect

from tests.harness.site import answer, live, opened

# Between them they hold each kind of thing: formulas, tables, pictures, questions and practice.
PAGES = [
    "index.html",
    "09_how_sure_are_we.html",
    "05_gradient_descent.lecture.html",
    "reference.html",
    "data.html",
]
OUTLINE = "getComputedStyle(document.activeElement).outlineStyle"


def assert_axe_passes(page):
    if not os.environ.get("CI"):
        pytest.importorskip("axe_playwright_python", reason="the accessibility group is missing")
    from axe_playwright_python.sync_playwright import Axe

    for theme in ("Dark", "Light"):
        page.get_by_role("button", name=theme, exact=True).click()
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize("name", PAGES)
def test_axe_finds_nothing_once_a_page_is_live(phone, name):
    page = opened(phone, name)
    for cell in page.locator(".live:not([hidden])").all():
        live(cell)
    for cell in page.locator(".editable").all():
        cell.scroll_into_view_if_needed()
        expect(cell.get_by_role("textbox")).to_be_visible()
    assert_axe_passes(page)


def test_a_lesson_can_be_done_by_keyboard_and_its_replies_pass_axe(visitor):
    page = opened(visitor, "01_a_line_that_predicts.html")
    press = page.keyboard.press
    press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_in_viewport()
    press("Enter")
    press("Tab")
    assert page.evaluate("document.querySelector('main').contains(document.activeElement)")

    explorer = live(page.locator(".explorer-cell").first)
    before = explorer.locator(".bf-readout").text_content()
    explorer.get_by_role("slider").first.press("ArrowRight")
    assert page.evaluate(OUTLINE) == "solid"
    expect(explorer.locator(".bf-readout")).not_to_have_text(before)

    question = live(page.locator(".question-cell").first)
    question.get_by_role("radio").first.press("Space")
    expect(question.locator(".bf-readout p")).to_be_visible()

    cell = page.locator("[data-name=predict]")
    replies = answer(cell, "def predict(x, m, b):\n    return m * x - b\ncheck('predict', predict)")
    expect(replies).to_contain_text("Not yet")
    cell.get_by_role("textbox").press("Escape")
    press("Tab")
    expect(cell.get_by_role("button", name="Check")).to_be_focused()
    assert page.evaluate(OUTLINE) == "solid"
    press("Tab")
    press("Enter")
    expect(cell).to_contain_text("Hint 1")
    assert_axe_passes(page)
