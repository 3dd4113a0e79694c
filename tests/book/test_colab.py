"""The site's files for Colab. `.ci/installs colab` runs them on Colab's versions."""

import base64
import csv
import hashlib
import io
import re
import subprocess
import sys
import zipfile
from types import SimpleNamespace
from unittest.mock import Mock

import html5lib
import jinja2
import nbformat
import pytest
import yaml

from bestfit.book.pages import Page
from bestfit.book.site.colab import colab_files
from bestfit.book.site.fetch import HERE, BuildError
from tests.harness.oracles import LESSONS, ROOT

SITE = "https://example.org/stats/"
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)


@pytest.fixture(scope="module")
def files():
    return colab_files(SITE)


@pytest.fixture
def pip(monkeypatch, tmp_path):
    """It stands in for pip, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(subprocess, "run", Mock(return_value=SimpleNamespace(returncode=0)))
    return subprocess.run


def cells_of(files, name="00_start_here.ipynb"):
    notebook = nbformat.reads(files[f"colab/{name}"].decode(), as_version=4)
    nbformat.validate(notebook)
    return notebook.cells


@pytest.mark.parametrize(
    "url",
    [
        *["example.org/stats", "ftp://example.org", "file:///site", "https://", "https:///stats"],
        *["https://example.org/?a=1", "https://example.org/#top", "https://example.org/index.html"],
        *["https://ann:secret@example.org", "https://example.org:port", "https://example.org/a b"],
        *["https://example.org/\n", "https://exa'mple.org", "http://[::1"],
    ],
)
def test_a_bad_address_is_told_what_to_give(url):
    with pytest.raises(BuildError, match=r"such as https://example\.org/bestfit/"):
        colab_files(url)


def test_the_same_site_gives_the_same_bytes_with_or_without_a_last_slash(files):
    assert colab_files(SITE.removesuffix("/")) == files


@pytest.mark.parametrize(
    ("url", "site"),
    [
        ("http://localhost:8000", "http://localhost:8000/"),
        ("https://a.org/it's/(é)/${HOME}", "https://a.org/it%27s/%28%C3%A9%29/%24%7BHOME%7D/"),
        ("https://a.org/my%20class/", "https://a.org/my%20class/"),
    ],
)
def test_the_address_stays_text_and_pip_takes_no_dependencies(url, site, pip):
    exec(cells_of(colab_files(url))[0].source, {})
    (command,) = pip.call_args.args
    assert command[:4] == [sys.executable, "-m", "pip", "install"]
    assert command[-3:] == ["--no-deps", "--requirement", f"{site}wheel/requirements.txt"]


def test_colabs_widget_manager_is_enabled(files, pip, monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", colab := Mock())
    exec(cells_of(files)[0].source, {})
    colab.output.enable_custom_widget_manager.assert_called_once_with()


def test_a_failed_install_stops_and_says_what_to_do(files, pip, capsys):
    pip.return_value = SimpleNamespace(returncode=1, stderr="ERROR: 404")
    with pytest.raises(RuntimeError, match=f"Check that {SITE} opens"):
        exec(cells_of(files)[0].source, {})
    assert capsys.readouterr().out == "ERROR: 404\n"


def test_a_data_file_is_fetched_for_its_lesson_and_never_overwritten(
    files, pip, monkeypatch, tmp_path
):
    monkeypatch.setattr("urllib.request.urlopen", lambda url: io.BytesIO(files[url[len(SITE) :]]))
    cars, set_up = tmp_path / "old_cars.csv", cells_of(files, "05b_on_your_own.ipynb")[0].source
    exec(cells_of(files)[0].source, {})
    assert not cars.exists()
    exec(set_up, {})
    assert cars.read_bytes() == (ROOT / "notebooks" / cars.name).read_bytes()
    cars.write_text("mine")
    exec(set_up, {})
    assert cars.read_text() == "mine"


@each_lesson
def test_a_copy_is_its_lesson_with_links_to_the_sites_pages(files, lesson):
    _, differences, *cells = cells_of(files, lesson.name)
    assert "not in Colab itself" in differences.source
    pages = {f"{SITE}{path.stem}.html" for path in LESSONS} | {f"{SITE}reference.html"}
    for cell, original in zip(cells, nbformat.read(lesson, as_version=4).cells, strict=True):
        if cell.cell_type == "code":
            assert cell == original
            continue
        target = r"\]\(([^)#]*)[^)]*\)"
        assert re.sub(target, "", cell.source) == re.sub(target, "", original.source)
        for link in re.findall(target, cell.source):
            assert link in pages or (link.startswith("http") and not link.startswith(SITE))


def test_the_requirements_name_a_whole_wheel(files):
    course, *others = files["wheel/requirements.txt"].decode().splitlines()
    assert others == ["python-calamine"]
    wheel = zipfile.ZipFile(io.BytesIO(files[course.removeprefix(f"bestfit @ {SITE}")]))
    names = set(wheel.namelist())
    wanted = {"helpers/data/pizza.csv", "helpers/notebooks/old_cars.csv", "bestfit/live/widget.js"}
    assert names >= wanted | {f"helpers/notebooks/{lesson.name}" for lesson in LESSONS}
    assert not [name for name in names if name.endswith((".pyc", "refresh.py"))]

    (record,) = (name for name in names if name.endswith("/RECORD"))
    listed = {name: digest for name, digest, _ in csv.reader(wheel.read(record).decode().split())}
    assert listed.keys() == names
    for name in names - {record}:
        digest = base64.urlsafe_b64decode(listed[name].removeprefix("sha256=") + "=")
        assert digest == hashlib.sha256(wheel.read(name)).digest()


def front_page_part(url):
    pages = [Page(path, "", nbformat.read(path, as_version=4)) for path in LESSONS]
    pages.append(Page(ROOT / "notebooks" / "reference.md", "", pages[0].notebook))
    template = jinja2.Template((HERE / "notebooks.html.j2").read_text(encoding="utf-8"))
    html = template.render(resources={"url": url, "pages": pages})
    return html5lib.parse(html, namespaceHTMLElements=False)


def test_the_front_page_offers_the_copies_only_if_there_is_an_address(files):
    page = front_page_part(SITE)
    downloads = {link.get("href") for link in page.iterfind(".//a[@download]")}
    assert downloads == {name for name in files if name.endswith(".ipynb")}
    words = "".join(page.itertext())
    assert f'"{SITE}wheel/requirements.txt"' in words and "not been tested in Colab" in words
    assert "Colab" not in "".join(front_page_part("").itertext())


def test_only_the_job_that_deploys_may_write():
    workflow = yaml.safe_load((ROOT / ".github/workflows/pages.yml").read_bytes())
    assert workflow["permissions"] == {}
    assert set(workflow["jobs"]["build"]["permissions"].values()) == {"read"}
    assert workflow["jobs"]["deploy"]["permissions"] == {"pages": "write", "id-token": "write"}
