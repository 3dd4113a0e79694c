"""Which topics a learner has got wrong, and has not since got right at the first try."""

from collections.abc import Iterable

from bestfit.records.course import exercises, lesson_of, questions
from bestfit.records.events import NOT_YET, PASSED, PICK, PRACTICE, TOTAL, TRY, Event

from .topics import PARTS, WITHIN

BY_LESSON = {lesson: topic for lessons in PARTS.values() for lesson, topic in lessons.items()}


def weak_topics(history: Iterable[Event]) -> set[str]:
    """`history` is in order of time."""
    weak: set[str] = set()
    met: set[tuple[str, str]] = set()  # the problems that were tried, or whose solution was seen
    answered: set[str] = set()  # after the right option, a learner reads why the others tempt
    for event in history:
        if event.kind == PRACTICE:
            topic = WITHIN.get(event.name, event.name)
            if event.status == NOT_YET:
                weak.add(topic)
            elif event.status == PASSED and (event.name, event.seed) not in met:
                weak.discard(topic)
            met.add((event.name, event.seed))
        elif event.kind == PICK and (event.status == PASSED or event.name in answered):
            answered.add(event.name)
        elif event.kind in (TRY, TOTAL, PICK) and (event.status == NOT_YET or event.causes):
            weak.add(_topic_of(event))
    return weak - {""}


def _topic_of(event: Event) -> str:
    """By the lesson that has the exercise or question now. It may have moved."""
    lesson = lesson_of(event.name, questions() if event.kind == PICK else exercises())
    return BY_LESSON.get(lesson.partition("_")[0], "")
