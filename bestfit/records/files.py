"""Write a learner's files. Each arrives by being renamed, so it is whole wherever writing stops."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path


@contextmanager
def _draft(folder: Path, content: bytes) -> Iterator[Path]:
    """A hidden file that holds all of the content, on the disk."""
    draft = folder / f".bestfit-{secrets.token_hex(6)}.partial"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def create(path: Path, content: bytes) -> bool:
    """Write a new file. False, with nothing changed, if the name is taken."""
    if os.path.lexists(path):
        return False
    with _draft(path.parent, content) as draft:
        try:
            os.link(draft, path)  # unlike a rename, this never overwrites
        except OSError:  # the name has just been taken, or this disk has no hard links
            if os.path.lexists(path):
                return False
            draft.rename(path)
    return True


def overwrite(path: Path, content: bytes) -> None:
    """For a file that is known to hold nobody's work. Its folder is made if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _draft(path.parent, content) as draft:
        draft.replace(path)


def rewrite(path: Path, content: bytes, modified: float) -> None:
    """Change a file, or the file that a link points to, and set its modification time."""
    path = path.resolve()
    with _draft(path.parent, content) as draft:
        shutil.copymode(path, draft)
        os.utime(draft, (modified, modified))
        draft.replace(path)


def keep(path: Path, content: bytes) -> Path:
    """Where the content now is: at `path` or, if other content has that name, at "name (2)"."""
    for copy in count(1):
        target = path if copy == 1 else path.with_stem(f"{path.stem} ({copy})")
        if create(target, content) or (target.is_file() and target.read_bytes() == content):
            break
    return target
