"""Whose are the events in a folder that has been copied, or in a notebook that has left its folder?

The learner's own, if they moved their work; a teacher's, if the teacher handed it out. Nobody signs
in, so the saved cells decide: a learner's answers come along, and a teacher has put `...` back.
"""

from collections.abc import Iterable

from .events import INHERITED, PASSED, PICK, REVIEW, TOTAL, TRY, Event

# For each exercise or review that a saved cell checks, the digests of those with an answer.
Answers = dict[str, set[str]]


def learners_own(events: list[Event], answers: Answers) -> list[Event]:
    """Of events that happened in other folders, those that count in this one."""
    inherited = {event.id for event in events if event.kind == INHERITED}
    places: dict[str, list[Event]] = {}
    for event in events:
        if event.id not in inherited:
            places.setdefault(event.place, []).append(event)
    own = places.pop("", [])  # these are tied to no folder
    for from_one_place in places.values():
        own.extend(_with_their_answers(from_one_place, answers))
    return own


def _with_their_answers(events: list[Event], answers: Answers) -> Iterable[Event]:
    runs = [event for event in events if event.kind in (TRY, TOTAL) and event.name in answers]
    if runs and not any(run.cell in answers[run.name] for run in runs):
        return []  # none of the answers that were run there is here
    if not runs:  # only a review's own cell can show whose it is
        return (event for event in events if not _is_a_review_put_back(event, answers))
    put_back = {run.name for run in runs if not answers[run.name]}
    return (event for event in events if event.kind == PICK or event.name not in put_back)


def _is_a_review_put_back(event: Event, answers: Answers) -> bool:
    return (event.kind, event.status) == (REVIEW, PASSED) and answers.get(event.name) == set()
