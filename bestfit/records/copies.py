"""A learner's folder of lessons: what it lacks, and what is out of date."""

import os
from pathlib import Path

from helpers.folders import shipped_folder

from .editions import is_older, stamped
from .files import create

LESSONS = shipped_folder("notebooks")
# A lesson opens each of these by its bare name. Copies are never updated, so one must never change.
DATA_FILES = [LESSONS / "old_cars.csv"]


def shipped() -> list[Path]:
    return sorted([*LESSONS.glob("[!.]*.ipynb"), *LESSONS.glob("[!.]*.md")])


def copy_lessons(folder: Path) -> list[str]:
    """Copy the lessons and data files that the folder lacks, and return the lessons' names."""
    folder.mkdir(parents=True, exist_ok=True)
    copy_data_files(folder)
    missing = [lesson for lesson in shipped() if not os.path.lexists(folder / lesson.name)]
    return [lesson.name for lesson in missing if create(folder / lesson.name, stamped(lesson))]


def copy_data_files(folder: Path) -> None:
    """A file that already has the name is the learner's, and stays."""
    for file in DATA_FILES:
        create(folder / file.name, file.read_bytes())


def out_of_date(folder: Path) -> dict[str, str]:
    """The name of each copy that an update would replace, and why."""
    reasons = {}
    for lesson in shipped():
        copy = folder / lesson.name
        try:
            if copy.is_file() and is_older(copy, lesson):
                reasons[copy.name] = "is older than the course's version"
        except (ValueError, OSError):
            reasons[copy.name] = "cannot be read as a lesson"
    return reasons
