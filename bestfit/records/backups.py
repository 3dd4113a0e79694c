"""The dated folders that an update moves old copies to."""

import contextlib
import itertools
import os
from datetime import date
from pathlib import Path

from .files import create

OLD_COPIES = "old-lessons-"  # the start of a backup's name

# A backup holds this file until its answers are in the new lessons, so a later run can finish.
UNFINISHED = ".update-unfinished"


def back_up(folder: Path, names: list[str]) -> None:
    """Move these copies to a new dated folder."""
    backup = _new_backup(folder)
    (backup / UNFINISHED).touch()
    for name in names:
        copy = folder / name
        if copy.is_symlink():  # moved, a relative link would break. What it points to is left.
            about = copy.stat()
            create(backup / name, copy.read_bytes())
            os.utime(backup / name, (about.st_atime, about.st_mtime))
            copy.unlink()
        else:
            copy.rename(backup / name)


def unfinished(folder: Path) -> list[Path]:
    """The backups whose answers have not all been carried over, oldest first."""
    marks = folder.glob(f"{OLD_COPIES}*/{UNFINISHED}")
    return [mark.parent for mark in sorted(marks, key=lambda mark: mark.stat().st_mtime_ns)]


def finish(backup: Path) -> None:
    (backup / UNFINISHED).unlink()


def _new_backup(folder: Path) -> Path:
    """It is never one that was there before."""
    name = f"{OLD_COPIES}{date.today()}"
    backup, turns = folder / name, itertools.count(2)
    while True:
        with contextlib.suppress(FileExistsError):
            backup.mkdir()
            return backup
        backup = folder / f"{name}-{next(turns)}"
