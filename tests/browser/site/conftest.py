import os
import shutil
from pathlib import Path

import pytest

from tests.browser.conftest import require
from tests.harness.site import PHONE, build_site, served


@pytest.fixture(scope="package")
def site(lab, tmp_path_factory):
    """Building takes a minute. BESTFIT_SITE can name a site that is built already."""
    folder = Path(os.environ.get("BESTFIT_SITE") or tmp_path_factory.mktemp("host") / "cours d'été")
    if not folder.exists():
        require(shutil.which("npm"), "npm")
        build_site(folder)
    with served(folder) as site:
        yield site


@pytest.fixture
def visitor(site, lab):
    with site.visitor(lab.browser) as visitor:
        yield visitor


@pytest.fixture
def phone(site, lab):
    with site.visitor(lab.browser, **PHONE) as visitor:
        yield visitor
