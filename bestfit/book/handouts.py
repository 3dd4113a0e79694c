"""Write the course as a book of HTML pages, each whole in itself. No lesson is run."""

import hashlib
import os
import re
from dataclasses import dataclass
from pathlib import Path

import nbformat
from nbconvert.exporters import TemplateExporter
from nbconvert.filters import Highlight2HTML

from bestfit.records.copies import shipped
from bestfit.records.editions import COMMENT
from helpers.folders import shipped_folder

from .markdown import Prose
from .static_cells import without_live_parts

CONTENTS = "index.html"
CREDITS = shipped_folder("data") / "README.md"


@dataclass
class Page:
    source: Path
    name: str
    notebook: nbformat.NotebookNode

    @property
    def is_lesson(self) -> bool:
        return self.source.suffix == ".ipynb"

    @property
    def title(self) -> str:
        return self._opening(r"^# (.+)") or self.source.stem

    @property
    def question(self) -> str:
        """A lesson opens with one, in bold."""
        return self._opening(r"^\*\*(.+)\*\*$")

    def _opening(self, pattern: str) -> str:
        found = re.search(pattern, self.notebook.cells[0].source, re.MULTILINE)
        return found[1] if found else ""


def write_handouts(folder: Path) -> str:
    """Write the book, and say so. A FileExistsError names any files that are in its way."""
    pages = [_read(path, f"{path.stem}.html") for path in shipped()]
    pages.append(_read(CREDITS, "data.html"))
    names = [CONTENTS, *(page.name for page in pages)]
    if os.path.lexists(folder) and not folder.is_dir():
        raise FileExistsError(None, "it is not a folder")
    if theirs := [name for name in names if not _is_free(folder / name)]:
        raise FileExistsError(None, f"that would overwrite your own {', '.join(theirs)}")
    folder.mkdir(parents=True, exist_ok=True)
    for name, html in _book(pages).items():
        partial = folder / f".{name}.partial"
        try:
            partial.write_bytes(html.encode() + _seal(html.encode()))
            partial.replace(folder / name)
        finally:
            partial.unlink(missing_ok=True)
    return f"Wrote {len(names)} pages. Open {folder / CONTENTS} in a browser."


def _read(source: Path, name: str) -> Page:
    text = source.read_text(encoding="utf-8")
    if source.suffix == ".ipynb":
        return Page(source, name, without_live_parts(nbformat.reads(text, as_version=4)))
    cell = nbformat.v4.new_markdown_cell(COMMENT.sub("", text))
    return Page(source, name, nbformat.v4.new_notebook(cells=[cell]))


def _book(pages: list[Page]) -> dict[str, str]:
    """Each page's HTML, by the name of its file."""
    exporter = TemplateExporter(
        template_file=str(Path(__file__).parent / "handout.html.j2"),
        filters={"highlight": Highlight2HTML(pygments_lexer="python")},
    )
    style = (Path(__file__).parent / "handout.css").read_text(encoding="utf-8")
    places = {page.source.name: page.name for page in pages if page.source != CREDITS}
    places["data/README.md"] = pages[-1].name

    def export(notebook: nbformat.NotebookNode, **about: object) -> str:
        resources = {"style": style, "prose": Prose(places), "contents": CONTENTS, **about}
        return exporter.from_notebook_node(notebook, resources)[0]

    book = {CONTENTS: export(nbformat.v4.new_notebook(), pages=pages)}
    for before, page, after in zip([None, *pages[:-1]], pages, [*pages[1:], None], strict=True):
        book[page.name] = export(page.notebook, page=page, before=before, after=after)
    return book


def _seal(html: bytes) -> bytes:
    """A page's last line. While it fits the page, the page holds nobody's work."""
    return f"\n<!-- bestfit handout {hashlib.sha256(html).hexdigest()[:12]} -->".encode()


def _is_free(path: Path) -> bool:
    """Whether there is nothing here, or only a handout that has not been edited."""
    if path.is_symlink() or not path.is_file():
        return not os.path.lexists(path)
    content = path.read_bytes()
    return content.endswith(_seal(content.rpartition(b"\n")[0]))
