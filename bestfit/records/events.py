"""What a learner did, one event at a time, and what the events add up to.

Nothing here touches a file or needs a library. docs/records.md gives the format.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Any

FORMAT = 3
PASSED, NOT_YET, NOT_ATTEMPTED = STATUSES = ("passed", "not yet", "not attempted")  # best first

TRY = "try"  # an exercise's cell was run
TOTAL = "total"  # all the tries that a notebook of version 0.1.0 or 0.2.0 had counted
PICK = "pick"  # an option of a concept question was picked
SOLUTION = "solution"  # the worked solution was shown
INHERITED = "inherited"  # the event with this id came with the folder, and is someone else's
PRACTICE = "practice"  # a practice problem was tried or, with no status, its solution was shown
REVIEW = "review"  # a review was finished or, with no status, shown
KINDS = (TRY, TOTAL, PICK, SOLUTION, INHERITED, PRACTICE, REVIEW)

NOT_SEEN, SEEN, SEEN_AFTER_PASSING = "no", "yes", "after passing"


def digest(text: str) -> str:
    return hashlib.sha256(text.strip().encode(errors="replace")).hexdigest()[:12]


@dataclass(frozen=True)
class Event:
    id: str
    kind: str
    name: str  # of the exercise, question, practice topic or review
    lesson: str = ""
    time: int = 0  # milliseconds since 1970
    status: str = NOT_ATTEMPTED
    cause: str = ""
    answer: str = ""  # a digest, so that a rerun is not another try
    cell: str = ""  # a digest of the cell that was run
    place: str = ""  # the folder in which it happened
    tries: int = 0  # of a total
    causes: tuple[str, ...] = ()  # of a total
    seed: str = ""  # of a practice problem or a review

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT} | {name: value for name, value in vars(self).items() if value}

    @classmethod
    def from_json(cls, stored: Any) -> "Event":
        """Anything else than an event of this format is a ValueError. Unknown keys are ignored."""
        if not (isinstance(stored, dict) and stored.get("format") == FORMAT):
            raise ValueError("not an event of this format")
        values = {}
        for part in fields(cls):
            value = stored.get(part.name, part.default)
            if part.name == "causes" and isinstance(value, list | tuple):
                value = tuple(map(str, value))
            elif type(value) is not part.type:
                raise ValueError(f"an event's {part.name} is missing, or of the wrong type")
            values[part.name] = value
        if values["kind"] not in KINDS or values["status"] not in STATUSES:
            raise ValueError("no such kind or status")
        return cls(**values)


@dataclass
class Record:
    """How a learner stands with one exercise or question."""

    lesson: str
    status: str = NOT_ATTEMPTED  # the best so far
    cause: str = ""  # of the latest try, until it is passed
    tries: int = 0
    causes: list[str] = field(default_factory=list)  # of every try
    solution_seen: str = NOT_SEEN


@dataclass
class Records:
    exercises: dict[str, Record] = field(default_factory=dict)
    questions: dict[str, Record] = field(default_factory=dict)
    reviews: dict[str, set[str]] = field(default_factory=dict)  # the seeds that were finished


def merge(events: Iterable[Event]) -> list[Event]:
    """Each event once, oldest first, however many files held it and in whatever order."""
    return sorted({e.id: e for e in events}.values(), key=lambda e: (e.time, e.tries, e.id))


def fold(events: Iterable[Event]) -> Records:
    exercises: dict[str, list[Event]] = {}
    questions: dict[str, list[Event]] = {}
    reviews: dict[str, set[str]] = {}
    for event in merge(events):
        if event.kind == REVIEW and event.status == PASSED:
            reviews.setdefault(event.name, set()).add(event.seed)
        elif event.kind not in (REVIEW, PRACTICE):
            histories = questions if event.kind == PICK else exercises
            histories.setdefault(event.name, []).append(event)
    return Records(
        {name: _record_of(history) for name, history in exercises.items()},
        {name: _record_of(history) for name, history in questions.items()},
        dict(sorted(reviews.items())),
    )


def _record_of(history: list[Event]) -> Record:
    record = Record(history[0].lesson)
    answers: set[str] = set()
    totalled = {(event.cell, event.status) for event in history if event.kind == TOTAL}
    latest = NOT_ATTEMPTED
    for event in history:
        if event.kind == SOLUTION and record.solution_seen == NOT_SEEN:
            record.solution_seen = SEEN_AFTER_PASSING if record.status == PASSED else SEEN
        if event.status == NOT_ATTEMPTED:
            continue
        if event.kind == PICK and record.status == PASSED:
            continue  # they are reading why the other options tempt
        is_rerun = event.answer in answers or (event.cell, event.status) in totalled
        is_another_pass = event.status == latest == PASSED
        if event.kind == TOTAL:
            record.tries = max(record.tries, event.tries)
        elif not (is_rerun or is_another_pass):
            record.tries += 1
        answers.add(event.answer)
        latest = event.status
        _add_verdict(record, event)
    return record


def _add_verdict(record: Record, event: Event) -> None:
    record.status = min(record.status, event.status, key=STATUSES.index)
    record.cause = "" if record.status == PASSED else event.cause
    for cause in (*event.causes, event.cause):
        if cause and cause not in record.causes:
            record.causes.append(cause)
