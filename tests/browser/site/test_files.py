"""The built site's files, read without a browser."""

import re
from urllib.parse import unquote, urlsplit

import html5lib
import pytest

JUPYTERS_WORDS = r"shift ?\+ ?enter|run all|run (this|the next) cell|new cell|\bkernel\b"


@pytest.fixture(scope="module")
def pages(site):
    files = site.folder.glob("*.html")
    return {f.name: html5lib.parse(f.read_bytes(), namespaceHTMLElements=False) for f in files}


def test_no_page_speaks_of_jupyters_keys_or_menus(pages):
    for name, page in pages.items():
        text = " ".join(page.find(".//main").itertext())
        text += " ".join(image.get("alt") for image in page.iter("img"))
        assert not re.findall(JUPYTERS_WORDS, text, re.IGNORECASE), name


def test_every_link_is_relative_and_leads_somewhere(site, pages):
    for name, page in pages.items():
        for element in page.iter():
            link = urlsplit(element.get("href") or element.get("src") or "")
            if link.scheme:
                assert element.tag == "a" or link.scheme == "data", (name, link)
                continue
            target = unquote(link.path) or name
            assert not target.startswith("/") and (site.folder / target).is_file(), (name, target)
            if link.fragment:
                assert unquote(link.fragment) in {each.get("id") for each in pages[target].iter()}


def test_the_front_page_lists_every_lesson_once(site, pages):
    listed = [a.get("href") for a in pages["index.html"].iterfind(".//li/a")]
    lessons = sorted(path.stem for path in site.folder.glob("notebooks/*.ipynb"))
    assert listed == [f"{lesson}.html" for lesson in lessons]


def test_all_that_the_pages_can_fetch_is_under_15_mb(site):
    files = [
        path for part in ("*.html", "assets/*", "pictures/*") for path in site.folder.glob(part)
    ]
    assert sum(path.stat().st_size for path in files) < 15_000_000
