"""Write the course as a book of HTML pages, each whole in itself. No lesson is run."""

import hashlib
import os
from pathlib import Path

import nbformat

from bestfit.records.files import overwrite

from .pages import CONTENTS, HERE, Book, read_pages
from .tags import LIVE_ONLY, NOTEBOOK_ONLY


def write_handouts(folder: Path) -> str:
    """Write the book, and say so. A FileExistsError names any files that are in its way."""
    pages = read_pages(hidden={NOTEBOOK_ONLY, LIVE_ONLY})
    names = [CONTENTS, *(page.name for page in pages)]
    if os.path.lexists(folder) and not folder.is_dir():
        raise FileExistsError(None, "it is not a folder")
    if theirs := [name for name in names if not _is_free(folder / name)]:
        raise FileExistsError(None, f"that would overwrite your own {', '.join(theirs)}")
    book = Book(pages, HERE / "handout.html.j2", style=(HERE / "handout.css").read_text("utf-8"))
    contents = book.html(nbformat.v4.new_notebook(), pages=pages)
    for name, html in {CONTENTS: contents, **book.each_page()}.items():
        overwrite(folder / name, html.encode() + _seal(html.encode()))
    return f"Wrote {len(names)} pages. Open {folder / CONTENTS} in a browser."


def _seal(html: bytes) -> bytes:
    """A page's last line. While it fits the page, the page holds nobody's work."""
    return f"\n<!-- bestfit handout {hashlib.sha256(html).hexdigest()[:12]} -->".encode()


def _is_free(path: Path) -> bool:
    """Whether there is nothing here, or only a handout that has not been edited."""
    if path.is_symlink() or not path.is_file():
        return not os.path.lexists(path)
    content = path.read_bytes()
    return content.endswith(_seal(content.rpartition(b"\n")[0]))
