import json
import os
import re
import subprocess
import sys
import urllib.error
import urllib.request

import pytest

from bestfit.command import main
from bestfit.records import class_report
from bestfit.records.saving import STATE, VIEW, drop_views

from .harness.loopback import wait_for_server
from .harness.oracles import LESSONS, ROOT


def bestfit(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["bestfit", *map(str, arguments), "--copy-only"])
    main()


def test_a_second_run_adds_what_is_missing_and_touches_nothing_else(tmp_path, monkeypatch):
    folder = tmp_path / "mes leçons" / "été 1"
    bestfit(monkeypatch, folder)
    others = {"reference.md", "old_cars.csv"}
    assert {p.name for p in folder.iterdir()} == {*others, *(p.name for p in LESSONS)}
    (folder / LESSONS[1].name).write_text("my work")
    (folder / LESSONS[2].name).unlink()
    before = {path: path.stat().st_mtime_ns for path in folder.iterdir()}
    bestfit(monkeypatch, folder)
    assert (folder / LESSONS[1].name).read_text() == "my work"
    assert (folder / LESSONS[2].name).read_bytes() == LESSONS[2].read_bytes()
    assert {path: path.stat().st_mtime_ns for path in before} == before


def test_a_file_in_the_way_is_explained(tmp_path, monkeypatch):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(SystemExit, match="Choose another folder"):
        bestfit(monkeypatch, tmp_path / "taken")
    assert (tmp_path / "taken").read_text() == "mine"


def test_progress_gets_its_arguments_as_they_were_typed(monkeypatch):
    calls = []
    monkeypatch.setattr(class_report, "report", lambda *arguments: calls.append(arguments))
    bestfit(monkeypatch, "--progress", "class/*", "~/late", "--csv")
    assert calls == [(["class/*", "~/late"], True)]


def test_a_learners_own_helpers_file_has_its_row_in_troubleshooting(tmp_path):
    def importing():
        command = [sys.executable, "-c", "from helpers import load"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stderr

    (tmp_path / "helpers.py").write_text("mine = 1")
    row = r"`(ImportError: .*?) … (.*?)` .* to `(\w+\.py)`"
    page = (ROOT / "docs/troubleshooting.md").read_text(encoding="utf-8")
    start, end, new_name = re.search(row, page).groups()
    assert f"{start} 'load' {end}" in importing()
    (tmp_path / "helpers.py").rename(tmp_path / new_name)
    assert importing() == ""


def test_an_unknown_home_is_explained(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="Cannot find where ~nobody_here/x is"):
        bestfit(monkeypatch, "~nobody_here/x")
    assert not any(tmp_path.iterdir())


@pytest.mark.slow
def test_it_opens_lesson_00_on_loopback_behind_a_token(tmp_path):
    (tmp_path / "jupyter_server_config.json").write_text('{"ServerApp": {"open_browser": false}}')
    homes = dict.fromkeys(["JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR"], str(tmp_path))
    server = subprocess.Popen(
        [sys.executable, "-c", "from bestfit.command import main; main()"],
        cwd=tmp_path, env=os.environ | homes | {"BROWSER": "true"},
        stderr=subprocess.PIPE, text=True,
    )  # fmt: skip
    with server:
        try:
            links = (
                re.search(r"(http://localhost:\d+)(/\S*)\?token=(\w+)", s) for s in server.stderr
            )
            address, page, token = next(filter(None, links)).groups()
            assert page == "/lab/tree/00_start_here.ipynb"
            wait_for_server(address)
            lesson = f"{address}/api/contents/00_start_here.ipynb"
            with pytest.raises(urllib.error.HTTPError, match="403") as refusal:
                urllib.request.urlopen(lesson)
            refusal.value.close()
            with urllib.request.urlopen(f"{lesson}?token={token}") as reply:
                assert json.load(reply)["type"] == "notebook"
        finally:
            server.terminate()


def test_saving_leaves_other_peoples_widgets_alone():
    theirs = {"data": {VIEW: {}, "text/plain": "IntSlider()"}, "metadata": {}}
    ours = {"data": {VIEW: {}, "text/plain": "A line"}, "metadata": {"bestfit": {}}}
    drop_views({"metadata": {}, "cells": [{"outputs": [theirs, ours]}, {"source": "text"}]})
    assert VIEW in theirs["data"] and ours["data"] == {"text/plain": "A line"}


def test_a_lesson_keeps_only_the_views_that_will_work():
    kept, dead, explorer = outputs = [
        {"data": {VIEW: {"model_id": name}}, "metadata": metadata}
        for name, metadata in [("kept", {}), ("dead", {}), ("explorer", {"bestfit": {}})]
    ]
    widgets = {STATE: {"state": {"kept": {}, "explorer": {}}}}
    drop_views({"metadata": {"bestfit": {}, "widgets": widgets}, "cells": [{"outputs": outputs}]})
    assert kept == {"data": {VIEW: {"model_id": "kept"}}, "metadata": {}}
    assert list(dead["data"]) == ["image/png"] and explorer["data"] == {}


def test_the_server_extension_leaves_the_maths_libraries_alone():
    code = "import sys, bestfit.server; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "bestfit.records.saving" in loaded and not {"numpy", "pandas"} & set(loaded)
