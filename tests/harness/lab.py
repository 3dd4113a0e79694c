"""Start a throwaway JupyterLab on loopback, and drive it with Chromium."""

import contextlib
import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import nbformat
from playwright.sync_api import Browser, Locator, Page, sync_playwright

from .loopback import free_port, wait_for_server
from .relay import Relay, relay

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},
    "docmanager-extension/plugin": {"autosave": False},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"

Point = tuple[float, float]


def write_notebook(path: Path, *sources: str, hidden: bool = False) -> None:
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"jupyter": {"source_hidden": True}} if hidden else {}
    cells = [nbformat.v4.new_code_cell(source, metadata=metadata) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def command(page: Page, name: str, **arguments: Any) -> None:
    """Run one of JupyterLab's commands, and wait for it to finish."""
    script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }"
    page.evaluate(script, [name, arguments])


def wait_for_kernel(page: Page) -> None:
    ready = f"{KERNEL}?.status === 'idle' && {KERNEL}.connectionStatus === 'connected'"
    page.wait_for_function(f"() => {ready}", timeout=90_000)


def run_all(page: Page) -> None:
    command(page, "notebook:run-all-cells")
    page.wait_for_function("() => !document.body.textContent.includes('Loading widget')")


def place(target: Locator, across: float, down: float, within: str = "e") -> Point:
    box = target.evaluate(f"e => ({within}).getBoundingClientRect().toJSON()")
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


@dataclass
class Lab:
    root: Path
    address: str
    token: str
    browser: Browser
    relay: Relay | None = None
    route: str = "lab/tree"  # or "notebooks", for Notebook 7

    @contextlib.contextmanager
    def distant(self, rtt: float) -> Iterator["Lab"]:
        """The same server, through a relay that adds `rtt` milliseconds to a round trip."""
        with relay(urlsplit(self.address).port or 0, rtt) as network:
            yield replace(self, address=network.address, relay=network)

    @contextlib.contextmanager
    def notebook(
        self, name: str, width: int = 1440, height: int = 1000, **options: Any
    ) -> Iterator[Page]:
        """A page with the notebook open, and its kernel ready."""
        page = self.browser.new_page(viewport={"width": width, "height": height}, **options)
        try:
            page.goto(f"{self.address}/{self.route}/{quote(name)}?token={self.token}&reset")
            wait_for_kernel(page)
            yield page
        finally:
            page.evaluate("() => jupyterapp.serviceManager.sessions.shutdownAll()")
            page.close()


@contextlib.contextmanager
def jupyterlab(root: Path, windowing: bool = False, rtt: float = 0) -> Iterator[Lab]:
    """Unless `windowing` is on, cells that are scrolled out of sight are rendered too."""
    port, token = free_port(), secrets.token_hex()
    address = f"http://127.0.0.1:{port}"
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        for name, values in list(SETTINGS.items())[windowing:]:
            file = Path(home, "@jupyterlab", f"{name}.jupyterlab-settings")
            file.parent.mkdir(parents=True)
            file.write_text(json.dumps(values))
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1",
             f"--port={port}", f"--IdentityProvider.token={token}", f"--ServerApp.root_dir={root}",
             "--LabApp.expose_app_in_browser=True", "--LabApp.news_url=None",
             "--JupyterNotebookApp.expose_app_in_browser=True",
             "--LabApp.extension_manager=readonly",
             "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"],
            env={**os.environ, "JUPYTERLAB_SETTINGS_DIR": home, "JUPYTERLAB_WORKSPACES_DIR": home,
                 "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"},
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
        )  # fmt: skip
        try:
            wait_for_server(address)
            lab = Lab(root, address, token, playwright.chromium.launch(executable_path=CHROMIUM))
            with lab.distant(rtt) if rtt else contextlib.nullcontext(lab) as reached:
                yield reached
        finally:
            server.terminate()
            server.wait()
