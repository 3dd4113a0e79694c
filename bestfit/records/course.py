"""The exercises and questions of the installed course, by lesson."""

import json
import re
from functools import cache

from .copies import shipped
from .ipynb import source_of

# An exercise's own `check` line. One that only demonstrates `check` is given a number instead.
CHECKED = re.compile(r"""^check\(["'](\w+)["'], *\1\)""", re.MULTILINE)
ASKED = re.compile(r"""^ask\(["'](\w+)["']""", re.MULTILINE)
RUN_ALL_GOES_ON = "raises-exception"  # with this tag, an error in a cell does not cancel the rest


@cache
def _code() -> dict[str, str]:
    code = {}
    for path in shipped():
        if path.suffix == ".ipynb":
            cells = json.loads(path.read_bytes())["cells"]
            sources = (source_of(cell) for cell in cells if cell["cell_type"] == "code")
            code[path.stem] = "\n".join(sources)
    return code


@cache
def exercises() -> dict[str, list[str]]:
    """Each lesson's exercises, in order."""
    return {lesson: CHECKED.findall(code) for lesson, code in _code().items()}


@cache
def questions() -> dict[str, list[str]]:
    """Each lesson's concept questions, in order."""
    return {lesson: ASKED.findall(code) for lesson, code in _code().items()}


def lesson_of(name: str, by_lesson: dict[str, list[str]]) -> str:
    """It is empty for a name that the course does not have."""
    return next((lesson for lesson, names in by_lesson.items() if name in names), "")


def code_before(exercise: str) -> str:
    """All that an exercise's lesson runs before it checks that exercise."""
    code = _code().get(lesson_of(exercise, exercises()), "")
    return code.partition(f'\ncheck("{exercise}"')[0]
