"""A learner's folder of lessons.

A file only ever arrives or leaves by being renamed, so it is whole wherever the program stops.
"""

import contextlib
import itertools
import os
from datetime import date
from pathlib import Path

from helpers.folders import shipped_folder

from .editions import is_older, stamped

LESSONS = shipped_folder("notebooks")


def shipped() -> list[Path]:
    return sorted([*LESSONS.glob("[!.]*.ipynb"), *LESSONS.glob("[!.]*.md")])


def copy_lessons(folder: Path) -> list[str]:
    """Copy the lessons that the folder lacks, and return their names."""
    folder.mkdir(parents=True, exist_ok=True)
    added = []
    for lesson in shipped():
        copy, partial = folder / lesson.name, folder / f".{lesson.name}.partial"
        if os.path.lexists(copy):
            continue
        try:
            with partial.open("wb") as file:
                file.write(stamped(lesson))
                file.flush()
                os.fsync(file.fileno())
            if not os.path.lexists(copy):  # writing takes time, and a rename would overwrite
                partial.rename(copy)
                added.append(lesson.name)
        finally:
            partial.unlink(missing_ok=True)
    return added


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


def new_backup(folder: Path) -> Path:
    """Make a dated folder for old copies. It is never one that was there before."""
    name = f"old-lessons-{date.today()}"
    backup, turns = folder / name, itertools.count(2)
    while True:
        with contextlib.suppress(FileExistsError):
            backup.mkdir()
            return backup
        backup = folder / f"{name}-{next(turns)}"
