"""The handouts, on a narrow screen with no network."""

from bestfit.book.handouts import write_handouts

IS_DRAWN = """() => !document.scripts.length
    && document.documentElement.scrollWidth <= innerWidth
    && [...document.images].every(image => image.naturalWidth)
    && [...document.querySelectorAll("mfrac")].every(({children: [top, bottom]}) =>
        top.getBoundingClientRect().bottom <= bottom.getBoundingClientRect().top)
"""


def test_a_browser_draws_every_page_and_asks_for_nothing_else(lab, tmp_path):
    folder = tmp_path / "été" / "week 1"
    write_handouts(folder)
    asked, paths = [], sorted(folder.iterdir())
    with lab.browser.new_page(offline=True, viewport={"width": 400, "height": 800}) as page:
        page.on("request", lambda request: asked.append(request.url))
        for path in paths:
            page.goto(path.as_uri())
            assert page.evaluate(IS_DRAWN), path.name
    assert [url for url in asked if not url.startswith("data:")] == [p.as_uri() for p in paths]
