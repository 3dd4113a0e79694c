"""After `%cd`, files are looked for in the working folder, which is not the notebook's."""

import pytest

from helpers import read_table


def test_a_missing_file_names_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(FileNotFoundError) as error:
        read_table("absent.csv")
    assert str(error.value).endswith(f"The working folder is {tmp_path.resolve()}.")
    assert "notebook" not in str(error.value)
