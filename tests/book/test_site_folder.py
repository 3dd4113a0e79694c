"""bestfit --site: what it needs, and whose files it may replace."""

import json
import os
import subprocess
import sys

import pytest

from bestfit.book.site.publish import MANIFEST, publish
from tests.harness.oracles import ROOT

FIRST = {"index.html": b"one", "assets/a-1.js": b"a"}
SECOND = {"index.html": b"two", "assets/a-2.js": b"b"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def bestfit(*arguments, path=os.environ["PATH"], without="nothing"):
    code = f"import sys; sys.modules[{without!r}] = None; from bestfit.command import main; main()"
    command, env = [sys.executable, "-c", code, *arguments], os.environ | {"PATH": str(path)}
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)


def test_a_rebuild_replaces_its_own_files_and_keeps_everyone_elses(tmp_path):
    publish(tmp_path, FIRST | {"edited.html": b"ours"})
    mine = {"CNAME": b"mine", "edited.html": b"now mine"}
    for name, content in mine.items():
        (tmp_path / name).write_bytes(content)
    publish(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND | mine


@pytest.mark.parametrize("is_built", [False, True])
def test_a_file_of_theirs_stops_it_before_anything_is_written(tmp_path, is_built):
    if is_built:
        publish(tmp_path, FIRST)
    (tmp_path / "index.html").write_bytes(b"my own page")
    before = contents(tmp_path)
    with pytest.raises(FileExistsError, match=r"your own index\.html"):
        publish(tmp_path, SECOND)
    assert contents(tmp_path) == before


def test_a_build_that_was_interrupted_can_be_finished(tmp_path):
    publish(tmp_path, FIRST)
    (tmp_path / "blocked").write_bytes(b"a file, where a folder is needed")
    with pytest.raises(OSError):
        publish(tmp_path, SECOND | {"blocked/x": b"x"})
    (tmp_path / "blocked").unlink()
    publish(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND


def test_a_manifest_cannot_make_it_remove_a_file_outside_the_folder(tmp_path):
    publish(tmp_path, {"outside": b"a"})
    ((_, known),) = json.loads((tmp_path / MANIFEST).read_bytes())
    (tmp_path / "site").mkdir()
    names = ["../outside", str(tmp_path / "outside")]
    (tmp_path / "site" / MANIFEST).write_text(json.dumps([[name, known] for name in names]))
    publish(tmp_path / "site", FIRST)
    assert (tmp_path / "outside").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("programs", "says"),
    [
        ([], "needs npm"),
        (["npm", "node"], "needs pip"),
        (["npm", "node", "pip"], "npm could not fetch Pyodide and the editor"),
    ],
)
def test_a_missing_or_failing_tool_is_named_and_nothing_is_written(tmp_path, programs, says):
    for name in programs:
        (tmp_path / name).write_text("#!/bin/sh\necho no network >&2\nexit 1\n")
        (tmp_path / name).chmod(0o755)
    done = bestfit("--site", tmp_path / "site", path=tmp_path, without="pip")
    assert done.returncode == 1 and says in done.stderr and "Traceback" not in done.stderr
    assert not (tmp_path / "site").exists()


@pytest.mark.slow
def test_their_own_front_page_is_refused_before_anything_is_fetched(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = bestfit("--site", tmp_path, path="")
    assert done.returncode == 1 and "your own index.html" in done.stderr


@pytest.mark.parametrize(
    "arguments", [["--url", "https://example.org"], ["--site", "a", "--update"]]
)
def test_options_that_do_not_go_together_are_refused(arguments):
    done = bestfit(*arguments)
    assert done.returncode == 2 and "--site" in done.stderr.splitlines()[-1]
