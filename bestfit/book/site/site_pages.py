"""The site's HTML: each lesson with its live cells marked, its lecture view, and the front page."""

import re
from typing import Any

import nbformat

from bestfit.records.course import CHECKED

from ..in_browser.lesson import Lesson, names_used_by
from ..pages import CONTENTS, Book, Page
from .fetch import HERE

PART = re.compile(r"^### (Part [^\n]+)(.*?)(?=^#|\Z)", re.MULTILINE | re.DOTALL)
ELSEWHERE = "needs the notebook"
PROBLEMS = re.compile(r"^check\(([^,]+),", re.MULTILINE)  # as `hint` and `solution` take them


def site_pages(pages: list[Page], lessons: dict[str, Lesson], **resources: Any) -> dict[str, str]:
    """Each page's HTML, by the name of its file. `lessons` goes by the names of their pages."""
    book = Book(pages, HERE / "site.html.j2", **resources)
    html = {}
    for page in pages:
        if page.is_lesson:
            lesson = lessons[page.name]
            _mark(page.notebook, lesson)
            slides = _shown_to_all(page.notebook, lesson)
            html[lecture_of(page)] = book.html(slides, page=page, is_lecture=True)
    first = _shown_to_all(pages[0].notebook, lessons[pages[0].name])
    del first.cells[1:]
    html[CONTENTS] = book.html(first, parts=_parts(pages), pages=pages)
    return html | book.each_page()


def lecture_of(page: Page) -> str:
    return f"{page.source.stem}.lecture.html"


def _mark(notebook: nbformat.NotebookNode, lesson: Lesson) -> None:
    """Put in the metadata what site.html.j2 needs."""
    notebook.metadata.for_python = lesson.packed()
    notebook.metadata.exercises = []
    for cell in notebook.cells:
        checked = CHECKED.search(cell.source) if cell.cell_type == "code" else None
        if cell.id in lesson.explorers:
            cell.metadata.role = "explorer"
        elif cell.id in lesson.questions:
            cell.metadata.role = "question"
        elif cell.id in lesson.exercises:
            cell.metadata.role = "exercise" if checked else "practice"
            cell.metadata.problems = PROBLEMS.findall(cell.source)
            if checked:
                cell.metadata.answers = checked[1]
                notebook.metadata.exercises.append(checked[1])
        elif checked or (cell.cell_type == "code" and "explore." in cell.source):
            cell.metadata.role = ELSEWHERE
    roles = [cell.metadata.get("role") for cell in notebook.cells]
    is_all_tables = not lesson.explorers and roles.count(ELSEWHERE) > roles.count("exercise")
    notebook.metadata.needs_the_notebook = is_all_tables


def _shown_to_all(notebook: nbformat.NotebookNode, lesson: Lesson) -> nbformat.NotebookNode:
    """Only the questions, and the explorers that need no learner's answer."""
    explorers = {cell: made for cell, made in lesson.explorers.items() if not names_used_by(made)}
    cells = [cell for cell in notebook.cells if cell.id in explorers | lesson.questions]
    for_python = Lesson(explorers, lesson.questions).packed()
    return nbformat.v4.new_notebook(cells=cells, metadata={"for_python": for_python})


def _parts(pages: list[Page]) -> dict[str, list[Page]]:
    """The first lesson lists them all, under a heading for each part."""
    text = "\n".join(cell.source for cell in pages[0].notebook.cells)
    return {
        title: [page for page in pages if f"| [{page.number} " in section]
        for title, section in PART.findall(text)
    }
