"""The site on a phone: touch, and what fits on its screen."""

import re

import pytest
from playwright.sync_api import expect

from bestfit.book.in_browser.lesson import Lesson, unpacked
from tests.browser.actions import eventually, swipe
from tests.harness.lab import place
from tests.harness.scenes import SCENES
from tests.harness.site import PHONE, live, opened

WIDTH, HEIGHT = PHONE["viewport"].values()
LESSON = re.compile('(?<=id="lesson">)[^<]+')
SCROLLS_SIDEWAYS = "document.documentElement.scrollWidth > document.documentElement.clientWidth"
FAULTS = """(explorer, height) => {
    const faults = [], box = (element) => element.getBoundingClientRect();
    const all = (selector, within = explorer) =>
        [...within.querySelectorAll(selector)].filter((element) => box(element).width);
    const overlap = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
    for (const panel of all('.bf-panel')) {
        const labels = all(':is(.bf-axes, .bf-narrow-axes) text', panel), edge = box(panel);
        labels.forEach((label, index) => {
            const at = box(label), name = label.textContent;
            if (at.left < edge.left - 2 || at.right > edge.right + 2) faults.push(`cut: ${name}`);
            if (at.top < edge.top - 3 || at.bottom > edge.bottom + 3) faults.push(`cut: ${name}`);
            for (const old of labels.slice(0, index).map(box))
                if (overlap(at, old, 'left', 'right') > 3 && overlap(at, old, 'top', 'bottom') > 3)
                    faults.push(`collides: ${name}`);
        });
        const area = box(panel.firstChild);
        if (area.width < 100 || area.height < 65) faults.push(`small: ${panel.ariaLabel}`);
    }
    const size = (element) => parseFloat(getComputedStyle(element).fontSize);
    for (const text of all('text, span, td'))
        if (size(text) < 10.9) faults.push(`small print: ${text.textContent}`);
    for (const input of all('[type=text]')) if (size(input) < 16) faults.push('iOS would zoom');
    for (const target of all('button, label, [type=range], [type=text]'))
        if (box(target).height < 34) faults.push(`small target: ${target.outerHTML}`);
    for (const track of all('[type=range]')) if (box(track).width < 170) faults.push('short track');
    const parts = all('.bf-panels, .bf-readout, .bf-slider').map(box);
    const span = Math.max(...parts.map((b) => b.bottom)) - Math.min(...parts.map((b) => b.top));
    if (span > height) faults.push(`picture, numbers and sliders need ${span} px`);
    const layout = explorer.firstChild;
    if (layout.scrollHeight > layout.clientHeight + 1) faults.push('it scrolls inside the page');
    if (layout.scrollWidth > layout.clientWidth + 1) faults.push('it is cut at the side');
    return faults;
}"""


def test_a_finger_drags_the_front_pages_line_and_scrolls_from_beside_it(phone):
    page = opened(phone, "index.html")
    explorer = live(page.locator(".explorer-cell"))
    page.evaluate("scrollTo(0, 0)")
    readout = explorer.locator(".bf-readout").bounding_box()
    assert readout["y"] + readout["height"] < HEIGHT
    intercept = explorer.get_by_role("slider", name="intercept b")
    before = float(intercept.input_value())
    x, y = place(explorer.locator("path[cursor=ns-resize]"), 0.5, 0.5)
    swipe(page, (x, y), (x, y - 60))
    eventually(page, lambda: float(intercept.input_value()) > before + 3, True)
    assert page.evaluate("scrollY") == 0
    x, y = place(explorer.locator(".bf-readout"), 0.5, 0.5)
    swipe(page, (x, y), (x, y - 200))
    eventually(page, lambda: page.evaluate("scrollY") > 100, True)


def first_of_each_kind(site):
    """The explorers as the lessons make them, with the lessons' own data."""
    found = {}
    for page in sorted(site.folder.glob("*.lecture.html")):
        for packed in LESSON.findall(page.read_text(encoding="utf-8")):
            for recipe in unpacked(packed).explorers.values():
                found.setdefault(recipe.name, recipe)
    return found


def test_every_kind_of_explorer_fits_and_can_be_read(site, phone):
    kinds = first_of_each_kind(site)
    assert set(kinds) >= {name.partition(",")[0] for name in SCENES}
    # All go on the front page, so that Python starts only once.
    cell = '<div class="live explorer-cell" data-cell="{}"><div class="still">A still</div></div>'
    html = (site.folder / "index.html").read_text(encoding="utf-8")
    html = LESSON.sub(Lesson(kinds).packed(), html)
    html = re.sub("<main.*</main>", "".join(map(cell.format, kinds)), html, flags=re.DOTALL)
    phone.route("**/index.html", lambda route: route.fulfill(body=html, content_type="text/html"))
    page, faults = opened(phone, "index.html"), {}
    for kind in kinds:
        explorer = live(page.locator(f"[data-cell={kind}]"))
        explorer.scroll_into_view_if_needed()
        expect(explorer.locator(".bf-area").last).to_be_visible()
        faults[kind] = explorer.evaluate(FAULTS, HEIGHT)
    assert {kind: found for kind, found in faults.items() if found} == {}
    assert not page.evaluate(SCROLLS_SIDEWAYS)


def test_no_page_scrolls_sideways_on_the_smallest_phone(site, lab):
    small = PHONE | {"viewport": {"width": 320, "height": 568}, "java_script_enabled": False}
    with site.visitor(lab.browser, **small) as visitor:
        page, too_wide = visitor.new_page(), []
        for path in set(site.folder.glob("*.html")) - set(site.folder.glob("*.lecture.html")):
            page.goto(path.name)
            if page.evaluate(SCROLLS_SIDEWAYS):
                too_wide.append(path.name)
    assert too_wide == []


def test_the_text_stays_still_when_an_explorer_above_it_comes_alive(phone):
    held = []
    phone.route("**/worker*.js", lambda route: held.append(route))
    page = opened(phone, "03_how_wrong_is_a_line.html")
    cell = page.locator(".explorer-cell").first
    still_height = cell.bounding_box()["height"]
    cell.evaluate("cell => scrollBy(0, cell.getBoundingClientRect().bottom - 50)")
    text = page.locator(".explorer-cell ~ .prose").first
    before = text.bounding_box()["y"]
    eventually(page, lambda: len(held), 1)
    held[0].continue_()
    cell.locator(".bf-explorer").wait_for(timeout=90_000)
    assert cell.bounding_box()["height"] > still_height + 100
    eventually(page, lambda: text.bounding_box()["y"], pytest.approx(before, abs=2))
