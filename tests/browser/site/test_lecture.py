"""The lecture view: one explorer or question to a screen."""

from playwright.sync_api import expect

from tests.browser.actions import drag, eventually
from tests.harness.lab import place
from tests.harness.site import live, opened

LECTURE = "03_how_wrong_is_a_line.lecture.html"
PROJECTORS = [(1920, 1080), (1280, 720), (1024, 768)]
MEASURE = """explorer => {
    const scrolls = (e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1;
    return {
        scrolls: scrolls(document.documentElement) || scrolls(explorer.firstChild),
        large: parseFloat(getComputedStyle(explorer).fontSize) > innerHeight / 45,
        fills: explorer.offsetHeight > 0.85 * innerHeight || explorer.dataset.panels === '0',
    };
}"""


def test_the_keys_turn_the_slides_even_after_a_drag(visitor):
    page = opened(visitor, LECTURE)
    slides, where = page.locator(".live"), page.locator("#place")
    count = slides.count()
    explorer = live(slides.first)
    intercept = explorer.get_by_role("slider", name="intercept b")
    before = intercept.input_value()
    x, y = place(explorer.locator("path[cursor=ns-resize]"), 0.5, 0.5)
    drag(page, (x, y), (x, y - 80))
    expect(intercept).not_to_have_value(before)
    for key, number in [("ArrowRight", 2), ("PageDown", 3), ("ArrowLeft", 2), ("PageUp", 1)]:
        page.keyboard.press(key)
        expect(where).to_have_text(f"{number} of {count}")
        expect(slides.nth(number - 1)).to_be_visible()
        expect(page.locator(".live:visible")).to_have_count(1)

    explorer.get_by_label("slope m, typed").press(
        "Tab"
    )  # a slider that Tab led to keeps the arrows
    expect(intercept).to_be_focused()
    before = float(intercept.input_value())
    page.keyboard.press("ArrowRight")
    eventually(page, lambda: float(intercept.input_value()) > before, True)
    expect(where).to_have_text(f"1 of {count}")
    page.keyboard.press("PageDown")
    page.reload()
    expect(where).to_have_text(f"2 of {count}")


def test_each_slide_fills_a_projector_without_scrolling(visitor):
    page = opened(visitor, LECTURE)
    for slide in page.locator(".live").all():
        explorer = live(slide)
        if "question-cell" in slide.get_attribute("class"):
            explorer.get_by_role("radio").first.click()
            expect(explorer.locator(".bf-readout p")).to_be_visible()
        for width, height in PROJECTORS:
            page.set_viewport_size({"width": width, "height": height})
            fine = {"scrolls": False, "large": True, "fills": True}
            eventually(page, lambda e=explorer: e.evaluate(MEASURE), fine)
        page.keyboard.press("PageDown")


def test_without_javascript_the_slides_follow_one_another(site, lab):
    with site.visitor(lab.browser, java_script_enabled=False) as visitor:
        page = opened(visitor, LECTURE)
        stills = page.locator(".still").all()
        assert len(stills) > 3 and all(still.is_visible() for still in stills)
        assert not page.get_by_role("button").count()
