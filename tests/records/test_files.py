"""A learner's file is whole or absent, and is never written over."""

import contextlib
import errno
import itertools
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from bestfit.records.files import keep

from .file_faults import Killed, contents, fail_at


@pytest.mark.parametrize("failure", [Killed, OSError, KeyboardInterrupt])
def test_a_failed_write_leaves_no_part_of_a_file(tmp_path, failure):
    for step in itertools.count():
        (folder := tmp_path / str(step)).mkdir()
        (folder / "a.csv").write_bytes(b"earlier")
        with pytest.MonkeyPatch.context() as patch:
            failed = fail_at(step, failure, patch)
            with contextlib.suppress(failure):
                keep(folder / "a.csv", b"1,2\n3,4\n")
        whole = {"a.csv": b"earlier", "a (2).csv": b"1,2\n3,4\n"}
        assert contents(folder) in (whole, {"a.csv": b"earlier"})
        keep(folder / "a.csv", b"1,2\n3,4\n")
        assert contents(folder) == whole
        if not failed:
            break
    assert step >= 4


def test_writers_at_once_each_get_a_name(tmp_path):
    texts = [str(n).encode() * 1000 for n in range(8)]
    with ThreadPoolExecutor(8) as pool:
        paths = [*pool.map(lambda text: keep(tmp_path / "a.csv", text), texts)]
    assert [path.read_bytes() for path in paths] == texts
    assert len([*tmp_path.iterdir()]) == 8


def test_a_disk_without_hard_links(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", refuse)
    for text in (b"one", b"two", b"one"):
        keep(tmp_path / "a.csv", text)
    assert contents(tmp_path) == {"a.csv": b"one", "a (2).csv": b"two"}
