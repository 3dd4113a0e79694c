"""Build the site, serve it on loopback as a plain host would, and open its pages in Chromium."""

import contextlib
import subprocess
import sys
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote

from playwright.sync_api import Browser, BrowserContext, Locator, Page

DESKTOP = {"viewport": {"width": 1280, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
START_MS = 90_000


def build_site(folder: Path, *options: str) -> None:
    command = [sys.executable, "-c", "from bestfit.command import main; main()"]
    subprocess.run([*command, "--site", str(folder), *options], check=True)


@dataclass
class Site:
    folder: Path
    address: str  # it ends in a slash
    sent: list[Path] = field(default_factory=list)  # each file, each time that it was sent whole

    @contextlib.contextmanager
    def visitor(self, browser: Browser, **options: Any) -> Iterator[BrowserContext]:
        """A browser profile that has never been here."""
        with browser.new_context(base_url=self.address, **(DESKTOP | options)) as context:
            yield context


class _PlainHost(SimpleHTTPRequestHandler):
    """It compresses nothing, and says nothing about caching but each file's date."""

    server: Any

    def copyfile(self, source: Any, outputfile: Any) -> None:
        self.server.sent.append(Path(source.name))
        with contextlib.suppress(ConnectionError):  # the page was closed
            super().copyfile(source, outputfile)

    def log_message(self, *_: Any) -> None:
        pass


@contextlib.contextmanager
def served(folder: Path) -> Iterator[Site]:
    """The folder is a sub-path of the host."""
    handler = partial(_PlainHost, directory=str(folder.parent))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        site = Site(folder, f"http://127.0.0.1:{server.server_port}/{quote(folder.name)}/")
        vars(server)["sent"] = site.sent
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield site
        finally:
            server.shutdown()


def opened(visitor: BrowserContext, name: str) -> Page:
    page = visitor.new_page()
    page.goto(name)
    return page


def live(cell: Locator) -> Locator:
    """Scroll to an explorer's or a question's cell, and wait until Python has made it."""
    cell.scroll_into_view_if_needed()
    explorer = cell.locator(".bf-explorer")
    explorer.wait_for(timeout=START_MS)
    return explorer


def answer(cell: Locator, code: str) -> Locator:
    """Type an exercise's whole cell, press Check, and give the replies once they have come."""
    cell.scroll_into_view_if_needed()
    editor, replies = cell.get_by_role("textbox"), cell.locator(".replies").first
    editor.focus()
    cell.page.keyboard.press("Control+A")
    cell.page.keyboard.insert_text(code)
    cell.locator(".replies[aria-busy=true]").wait_for(state="detached", timeout=START_MS)
    cell.get_by_role("button", name="Check").click()
    cell.locator(".replies[aria-busy=true]").wait_for(state="detached", timeout=START_MS)
    return replies
