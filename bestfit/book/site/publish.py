"""Put the site's files in a folder, and overwrite only what an earlier build put there."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from bestfit.records.files import overwrite
from helpers.formatting import listed

MANIFEST = ".bestfit-site.json"  # the digest of each file as it was written
MOST_NAMED = 5


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def refuse_to_overwrite(folder: Path, names: Iterable[str]) -> None:
    """A FileExistsError names any files that are in the way."""
    if os.path.lexists(folder) and not folder.is_dir():
        raise FileExistsError(None, "it is not a folder")
    ours = _ours(folder)
    theirs = [name for name in names if os.path.lexists(folder / name) and name not in ours]
    if len(theirs) > MOST_NAMED:
        theirs[MOST_NAMED:] = ["others"]
    if theirs:
        raise FileExistsError(None, f"that would overwrite your own {listed(theirs)}")


def publish(folder: Path, files: Mapping[str, bytes]) -> None:
    refuse_to_overwrite(folder, files)
    old, new = _ours(folder), {name: digest(content) for name, content in files.items()}
    _note(folder, [*old.items(), *new.items()])  # both, in case this is interrupted
    for name, content in files.items():
        if old.get(name) != new[name]:
            overwrite(folder / name, content)
    for name in old.keys() - new.keys():
        (folder / name).unlink()
    _note(folder, new.items())


def _ours(folder: Path) -> dict[str, str]:
    """The files that a build wrote, and nobody has changed since."""
    try:
        written = json.loads((folder / MANIFEST).read_bytes())
        return {name: known for name, known in written if _digest_of(folder, name) == known}
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError):
        raise FileExistsError(None, f"its {MANIFEST} cannot be read") from None


def _digest_of(folder: Path, name: str) -> str:
    path = folder / name
    is_inside = path.resolve() == folder.resolve() / name and path.is_relative_to(folder)
    return digest(path.read_bytes()) if is_inside and path.is_file() else ""


def _note(folder: Path, written: Iterable[tuple[str, str]]) -> None:
    overwrite(folder / MANIFEST, json.dumps(sorted(written)).encode())
