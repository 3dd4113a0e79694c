"""The reference page agrees with the lessons."""

import re
from functools import cache

import nbformat
import pytest

from tests.harness.oracles import LESSONS, ROOT

PAGE = (ROOT / "notebooks" / "reference.md").read_text(encoding="utf-8")
LIBRARIES = "| | This course | scikit-learn | statsmodels |"
NAMES = "| Our words | Standard name | Lesson |"
GIVES_A_NAME = re.compile(r"standard name|full name|also called|Books (say|call)")


@cache
def prose(lesson):
    """What every edition shows: in Jupyter, on the site and on paper."""
    cells = nbformat.read(ROOT / "notebooks" / lesson, as_version=4).cells
    return "\n\n".join(
        cell.source
        for cell in cells
        if cell.cell_type == "markdown"
        and not {"notebook-only", "live-only"} & {*cell.metadata.get("tags", [])}
    )


def table(text, heading):
    """The rows under a heading row."""
    assert text.count(heading) == 1
    return text[text.index(heading) :].split("\n\n")[0].splitlines()[2:]


def standard_names():
    """Each name and each short form in brackets, with the number and the file of its lesson."""
    for row in table(PAGE, NAMES):
        _, names, link = row.strip("| ").split(" | ")
        number, lesson = re.fullmatch(r"\[(\w+)\]\((.+)\)", link).groups()
        for name in re.split(r"[,()]", names):
            if name.strip():
                yield name.strip(), number, lesson


def mentions(text, name):
    """As whole words, or their plural."""
    return re.search(rf"(?<!\w){re.escape(name)}s?(?!\w)", text.replace("**", ""), re.IGNORECASE)


def test_the_table_of_libraries_is_the_one_in_lesson_05b():
    rows = table(PAGE, LIBRARIES)
    assert rows and rows == table(prose("05b_on_your_own.ipynb"), LIBRARIES)


@pytest.mark.parametrize(("name", "number", "lesson"), list(standard_names()))
def test_a_standard_name_is_in_the_lesson_given_for_it(name, number, lesson):
    assert lesson.startswith(f"{number}_")
    assert mentions(prose(lesson), name)


def test_every_name_that_a_lesson_calls_standard_is_in_the_table():
    listed = "\n".join(table(PAGE, NAMES))
    given = [
        (lesson.name, name)
        for lesson in LESSONS
        for sentence in re.split(r"(?<=[.?])[*)]*\s|\n", prose(lesson.name))
        if (phrase := GIVES_A_NAME.search(sentence))
        for name in re.findall(r"\*\*(.+?)\*\*", sentence[phrase.end() :])
    ]
    assert ("07b_groups_and_interactions.ipynb", "reference level") in given
    assert [pair for pair in given if not mentions(listed, pair[1].removesuffix("s"))] == []


def test_the_page_reads_as_well_on_paper():
    assert re.findall(r"\b(?:cell|drag|slider|click|press|shift)\w*", PAGE, re.IGNORECASE) == []
