"""Files to read, written for each test."""

import pytest

from helpers import read_table


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **options):
        (tmp_path / "data.csv").write_bytes(text.encode(encoding))
        return read_table(tmp_path / "data.csv", **options)

    return read
