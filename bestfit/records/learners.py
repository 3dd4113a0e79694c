"""Find the learners in what was given to `bestfit --progress`."""

import glob
import os
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from .backups import OLD_COPIES
from .course import exercises
from .folders import Work, holds_work, work_in
from .log import FOLDER

Warn = Callable[[str], None]


def find_learners(names: list[str], warn: Warn) -> dict[str, Work]:
    """A folder is one learner, and so is a file. What cannot be read is named, and passed over."""
    paths = dict.fromkeys(Path(os.path.abspath(path)) for name in names for path in _expanded(name))
    found: dict[Path, Work] = {}
    for path in paths:
        work = _read(path, warn)
        if work is None:
            continue
        files = _files_of_several(path, work)
        if files and len(paths) == 1:
            warn(
                f"{path} holds the same exercises in several files, so each file is counted as a "
                "learner. To count files together, put each learner's in a folder of their own."
            )
            found |= {file: _in_file(file) for file in files}
            continue
        found[path] = work
        for line in _doubts(path, work):
            warn(line)
    return dict(zip(_names([*found]), found.values(), strict=True))


def _expanded(name: str) -> list[str]:
    """cmd and PowerShell leave `class/*` to the program. A bracket is part of a name."""
    name = os.path.expanduser(name)
    if os.path.lexists(name):
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]


def _read(path: Path, warn: Warn) -> Work | None:
    if os.path.isdir(path):
        work = work_in(path)
    elif holds_work(path):
        work = _in_file(path)
    else:
        warn(f"{path} is not a folder, a notebook or a record.")
        return None
    for line in work.problems:
        warn(line)
    if work.problems and not (work.notebooks or work.logs):
        return None  # a row of dashes would say that they had done nothing
    return work


def _in_file(path: Path) -> Work:
    work = Work()
    work.read([path])
    return work


def _files_of_several(folder: Path, work: Work) -> list[Path]:
    """The files of a flat folder of downloads, such as ann_01.ipynb and bo_01.ipynb."""
    notebooks = [path for path in work.notebooks if path.parent == folder]
    logs = [path for path in work.logs if path.parent == folder and folder.name != FOLDER]
    checked = Counter(name for path in notebooks for name in work.notebooks[path].answers)
    is_repeated = len(logs) > 1 or any(count > 1 for count in checked.values())
    is_a_learners = any(os.path.exists(folder / name) for name in (FOLDER, "reference.md"))
    if is_repeated and not is_a_learners:
        return sorted([*notebooks, *logs])
    return []


def _doubts(folder: Path, work: Work) -> Iterator[str]:
    """Signs that a folder is not one learner's, when its rows would look plausible all the same."""
    current = [path for path in work.notebooks if not path.parent.name.startswith(OLD_COPIES)]
    homes = {path.parent for path in current if path.stem in exercises()}
    advice = f"which are counted as one learner's. For a class, give {folder / '*'}"
    if not (work.notebooks or work.logs):
        yield f"{folder} holds no notebooks."
    elif len(homes) > 1 and folder not in homes:
        yield f"{folder} holds {len(homes)} folders of lessons, {advice}"
    elif _files_of_several(folder, work):
        yield f"{folder} holds the same exercises in several files, {advice}"


def _own_name(path: Path) -> str:
    """The site saves Ana's record as Ana-bestfit-record.jsonl."""
    return path.name if path.is_dir() else path.stem.removesuffix(f"-{FOLDER}")


def _names(paths: list[Path]) -> list[str]:
    """For each, the shortest of its name, that with its parent's, and its path that is unique."""
    choices = [(_own_name(path), f"{path.parent.name}/{path.name}", str(path)) for path in paths]
    uses = Counter(name for names in choices for name in set(names))
    return [next((name for name in names if uses[name] == 1), names[-1]) for names in choices]
