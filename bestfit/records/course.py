"""The exercises and questions of the installed course, by lesson."""

import json
import re
from functools import cache

from .copies import shipped
from .ipynb import source_of

# An exercise's own `check` line. One that only demonstrates `check` is given a number instead.
CHECKED = re.compile(r"""^check\(["'](\w+)["'], *\1\)""", re.MULTILINE)
ASKED = re.compile(r"""^ask\(["'](\w+)["']""", re.MULTILINE)
HEADING = re.compile(r"(#+) .*")
EXERCISE_TITLE = re.compile(r"\*\*\d+\..*?\*\*")  # as in **6. New data (optional).**
OPTIONAL = "(optional)"
OPTIONAL_LESSONS = ("00b_the_python_you_need",)
RUN_ALL_GOES_ON = "raises-exception"  # with this tag, an error in a cell does not cancel the rest


@cache
def _cells() -> dict[str, list[tuple[str, str]]]:
    """Each lesson's cells, as their type and their source."""
    lessons = (path for path in shipped() if path.suffix == ".ipynb")
    return {
        path.stem: [(c["cell_type"], source_of(c)) for c in json.loads(path.read_bytes())["cells"]]
        for path in lessons
    }


@cache
def _code() -> dict[str, str]:
    return {
        lesson: "\n".join(source for kind, source in cells if kind == "code")
        for lesson, cells in _cells().items()
    }


@cache
def exercises() -> dict[str, list[str]]:
    """Each lesson's exercises, in order."""
    return {lesson: CHECKED.findall(code) for lesson, code in _code().items()}


@cache
def questions() -> dict[str, list[str]]:
    """Each lesson's concept questions, in order."""
    return {lesson: ASKED.findall(code) for lesson, code in _code().items()}


@cache
def required() -> dict[str, list[str]]:
    """Each lesson's exercises, less those that a learner may leave out."""
    return {
        lesson: [] if lesson in OPTIONAL_LESSONS else required_in(cells)
        for lesson, cells in _cells().items()
    }


def required_in(cells: list[tuple[str, str]]) -> list[str]:
    """An exercise is optional if its own title says so, or any heading that it is under."""
    names: list[str] = []
    headings: dict[int, str] = {}  # by level
    title = ""
    for kind, source in cells:
        if kind == "code":
            if not any(OPTIONAL in text for text in [*headings.values(), title]):
                names += CHECKED.findall(source)
            continue
        for line in re.sub(r"(?s)```.*?```", "", source).splitlines():
            if heading := HEADING.match(line):
                level = len(heading[1])
                headings = {n: text for n, text in headings.items() if n < level} | {level: line}
                title = ""
            elif start := EXERCISE_TITLE.match(line):
                title = start[0]
    return names


def lesson_of(name: str, by_lesson: dict[str, list[str]]) -> str:
    """It is empty for a name that the course does not have."""
    return next((lesson for lesson, names in by_lesson.items() if name in names), "")


def code_before(exercise: str) -> str:
    """All that an exercise's lesson runs before it checks that exercise."""
    code = _code().get(lesson_of(exercise, exercises()), "")
    return code.partition(f'\ncheck("{exercise}"')[0]
