"""Save a report. An earlier one of ours is replaced, unless someone has edited it."""

import hashlib
import time
from itertools import count
from pathlib import Path

from bestfit.records.files import create, rewrite

LARGEST_REPORT = 200_000_000  # bytes: a larger file is not ours, and is not read


def _stamp(page: bytes) -> bytes:
    return f"<!-- Best Fit report {hashlib.sha256(page).hexdigest()} -->\n".encode()


def _is_our_unedited_report(path: Path) -> bool:
    if path.is_symlink() or not path.is_file() or path.stat().st_size > LARGEST_REPORT:
        return False
    content = path.read_bytes()
    return content.endswith(_stamp(content[: -len(_stamp(b""))]))


def save_report(path: Path, page: str) -> Path:
    """Where the page now is: at `path` or, if that holds anything else, at "name (2)"."""
    content = page.encode(errors="replace")
    content += _stamp(content)
    for copy in count(1):
        target = path if copy == 1 else path.with_stem(f"{path.stem} ({copy})")
        if create(target, content):
            break
        if _is_our_unedited_report(target):
            rewrite(target, content, time.time())
            break
    return target
