"""Where the course's files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def shipped_folder(name: str) -> Path:
    """An installed copy keeps the folder inside this package; a clone keeps it alongside."""
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name
