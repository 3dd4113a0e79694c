"""A learner's folder of lessons: what it lacks, and what is out of date."""

import os
from pathlib import Path

from helpers.folders import shipped_folder

from .editions import is_older, stamped
from .files import create

LESSONS = shipped_folder("notebooks")


def shipped() -> list[Path]:
    return sorted([*LESSONS.glob("[!.]*.ipynb"), *LESSONS.glob("[!.]*.md")])


def copy_lessons(folder: Path) -> list[str]:
    """Copy the lessons that the folder lacks, and return their names."""
    folder.mkdir(parents=True, exist_ok=True)
    missing = [lesson for lesson in shipped() if not os.path.lexists(folder / lesson.name)]
    return [lesson.name for lesson in missing if create(folder / lesson.name, stamped(lesson))]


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
