"""The course's files as HTML pages. The handouts and the site are both made of these."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.exporters import TemplateExporter
from nbconvert.filters import Highlight2HTML

from bestfit.records.copies import shipped
from bestfit.records.editions import COMMENT
from helpers.folders import shipped_folder

from .markdown import Prose
from .static_cells import without_live_parts

HERE = Path(__file__).parent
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
    def number(self) -> str:
        """A lesson's, such as 04b."""
        return self.source.stem.partition("_")[0]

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


def read_pages(hidden: Collection[str]) -> list[Page]:
    """The lessons, the reference and the credits, without the cells that have a `hidden` tag."""
    texts = [path for path in shipped() if path.suffix in (".ipynb", ".md")]
    pages = [_read(path, f"{path.stem}.html", hidden) for path in texts]
    return [*pages, _read(CREDITS, "data.html", hidden)]


def _read(source: Path, name: str, hidden: Collection[str]) -> Page:
    text = source.read_text(encoding="utf-8")
    if source.suffix == ".ipynb":
        return Page(source, name, without_live_parts(nbformat.reads(text, as_version=4), hidden))
    cell = nbformat.v4.new_markdown_cell(COMMENT.sub("", text))
    return Page(source, name, nbformat.v4.new_notebook(cells=[cell]))


def inside_the_page(content: str, kind: str, width: int | None) -> str:
    return f'src="data:{kind};base64,{content}"'


class Book:
    """Writes pages through one template, which is handout.html.j2 or extends it.

    `picture` gives the attributes by which an `img` finds a stored picture.
    """

    def __init__(
        self,
        pages: list[Page],
        template: Path,
        picture: Callable[[str, str, int | None], str] = inside_the_page,
        **resources: Any,
    ) -> None:
        self.pages, self.resources = pages, resources
        self.exporter = TemplateExporter(
            template_file=str(template),
            extra_template_paths=[str(HERE)],
            filters={"highlight": Highlight2HTML(pygments_lexer="python"), "picture": picture},
        )
        self.places = {page.source.name: page.name for page in pages if page.source != CREDITS}
        self.places["data/README.md"] = pages[-1].name

    def html(self, notebook: nbformat.NotebookNode, **about: Any) -> str:
        resources = {"prose": Prose(self.places), "contents": CONTENTS, **self.resources, **about}
        return self.exporter.from_notebook_node(notebook, resources)[0]

    def each_page(self) -> dict[str, str]:
        """Each page's HTML, by the name of its file."""
        neighbours = zip([None, *self.pages[:-1]], self.pages, [*self.pages[1:], None], strict=True)
        return {
            page.name: self.html(page.notebook, page=page, before=before, after=after)
            for before, page, after in neighbours
        }
