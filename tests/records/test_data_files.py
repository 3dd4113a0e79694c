"""The file that lesson 05b opens reaches every folder of lessons, and replaces nothing."""

import pytest

from bestfit.records.copies import copy_lessons
from bestfit.records.update import update_lessons
from tests.harness.oracles import ROOT

NAME = "old_cars.csv"
each_command = pytest.mark.parametrize("command", [copy_lessons, update_lessons])


@each_command
def test_a_folder_from_before_the_file_gains_it(tmp_path, command):
    copy_lessons(tmp_path)
    (tmp_path / NAME).unlink()
    command(tmp_path)
    assert (tmp_path / NAME).read_bytes() == (ROOT / "notebooks" / NAME).read_bytes()


@each_command
def test_a_learners_own_file_of_that_name_stays(tmp_path, command):
    (tmp_path / NAME).write_text("my cars")
    command(tmp_path)
    assert (tmp_path / NAME).read_text() == "my cars"
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]  # no backup was made
