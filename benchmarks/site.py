"""The site: how soon a line can be dragged, how much is fetched, and how smooth each drag is."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from bestfit.book.site.fetch import fetch
from tests.harness.lab import CHROMIUM
from tests.harness.site import START_MS, Site, build_site, live, opened, served

from . import probe

Row = dict[str, Any]

VISITS = 5
BARE_WORKER = """
import {{ loadPyodide }} from "./node_modules/pyodide/pyodide.mjs";
const wheel = fetch("wheels/{wheel}").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await wheel, "wheel");
pyodide.runPython("import numpy");
postMessage("ready");
"""
BARE_PAGE = """<!DOCTYPE html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => (window.readyAt = performance.now());
</script>"""
# Moves the first slider as soon as there is one, and notes when the picture follows.
FIRST_DRAG = """
new MutationObserver((_, watching) => {
  const slider = document.querySelector(".bf-slider [type=range]");
  if (!slider) return;
  watching.disconnect();
  new MutationObserver(() => (window.readyAt ??= performance.now()))
    .observe(document.querySelector(".bf-panels"), { childList: true, subtree: true });
  slider.stepUp(10);
  slider.dispatchEvent(new Event("input"));
}).observe(document, { childList: true, subtree: true });
"""


def write_bare(folder: Path) -> None:
    """A page that only starts Pyodide and imports NumPy, in a worker, from the published files."""
    folder.mkdir()
    fetch(folder)
    wheel = next(folder.glob("wheels/numpy-*")).name
    (folder / "worker.js").write_text(BARE_WORKER.format(wheel=wheel))
    (folder / "index.html").write_text(BARE_PAGE)


def seconds_until_ready(visitor: BrowserContext, name: str) -> float:
    with opened(visitor, name) as page:
        page.wait_for_function("() => window.readyAt", timeout=START_MS, polling=200)
        return page.evaluate("() => readyAt") / 1000


def starts(browser: Browser, site: Site, bare: Site) -> Iterator[Row]:
    """The pages take turns, and each first visit is by a browser profile that is new."""
    pages = {
        "bare Pyodide with NumPy": (bare, "index.html"),
        "front page": (site, "index.html"),
        "lesson 05": (site, "05_gradient_descent.lecture.html"),
    }
    times: dict[str, list[list[float]]] = {label: [] for label in pages}
    for _ in range(VISITS):
        for label, (host, name) in pages.items():
            with host.visitor(browser) as visitor:
                visitor.add_init_script(FIRST_DRAG)
                times[label].append([seconds_until_ready(visitor, name) for _ in range(2)])
    for label, visits in times.items():
        first, second = (round(statistics.median(each), 2) for each in zip(*visits, strict=True))
        yield {"table": "site start", "page": label, "first_s": first, "second_s": second}


def whole_course(browser: Browser, site: Site) -> Iterator[Row]:
    """One visitor opens every lesson, and drags every explorer that needs no answer of theirs."""
    site.sent.clear()
    with site.visitor(browser) as visitor:
        for lesson in sorted(site.folder.glob("notebooks/*.ipynb")):
            with opened(visitor, f"{lesson.stem}.html") as page:
                for cell in page.locator(".editable").all():
                    cell.scroll_into_view_if_needed()
                for cell in page.locator(".explorer-cell").all():
                    explorer = live(cell)
                    if not explorer.locator(".bf-problem").inner_text():
                        row = {"table": "site drags", "lesson": lesson.stem.split("_")[0]}
                        yield row | probe.slide_and_pull(explorer)
    megabytes = round(sum(path.stat().st_size for path in site.sent) / 1e6, 1)
    yield {
        "table": "site size",
        "MB": megabytes,
        "files sent twice": len(site.sent) - len({*site.sent}),
    }


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        ours, theirs = Path(name, "site"), Path(name, "bare")
        build_site(ours)
        write_bare(theirs)
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        with served(ours) as site, served(theirs) as bare:
            yield from starts(browser, site, bare)
            yield from whole_course(browser, site)
