import contextlib
import os
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bestfit.records.copies import copy_lessons
from tests.harness.firefox import FIREFOX, firefox
from tests.harness.lab import CHROMIUM, jupyterlab, run_all, write_notebook
from tests.harness.loopback import free_port

expect.set_options(timeout=20_000)
SETUP = "from helpers import *\npizza = load('pizza')\nx, y = pizza.diameter, pizza.price"


def require(found, name):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not on the PATH")


@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    require(CHROMIUM, "Chromium")
    root = tmp_path_factory.mktemp("browser") / "mes leçons"
    copy_lessons(root)
    with jupyterlab(root) as lab:
        yield lab


@pytest.fixture
def in_firefox(lab):
    require(FIREFOX, "Firefox")
    with firefox(free_port()) as browser:
        yield replace(lab, browser=browser)


@pytest.fixture
def in_notebook_7(lab):
    return replace(lab, route="notebooks")


@pytest.fixture
def scratch(lab, request):
    """Opens and runs a notebook: a cell that loads the pizzas as x and y, then the given cells."""
    with contextlib.ExitStack() as pages:

        def run(*cells, lab=lab, **options):
            name = f"{request.node.originalname}.ipynb"
            write_notebook(lab.root / name, SETUP, *cells)
            page = pages.enter_context(lab.notebook(name, **options))
            run_all(page)
            return page

        yield run
