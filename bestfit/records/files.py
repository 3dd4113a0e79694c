"""Write a file for the learner without ever writing over one."""

from itertools import count
from pathlib import Path


def keep(path: Path, content: bytes) -> Path:
    """Where the content now is: at `path` or, if other content has that name, at "name (2)"."""
    for copy in count(1):
        target = path if copy == 1 else path.with_stem(f"{path.stem} ({copy})")
        try:
            with target.open("xb") as file:
                file.write(content)
        except (FileExistsError, IsADirectoryError):
            if not (target.is_file() and target.read_bytes() == content):
                continue
        break
    return target
