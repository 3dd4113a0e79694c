"""Problems with fresh numbers, for as long as the learner wants them.

topics, draft    what can be asked, and how it is marked
problem, review  one problem, and five from a part of the course
cell, seeds      when a cell keeps its problems, and when an answer is not to be marked
advice           what to do next
"""

import sys
from numbers import Integral

from bestfit.checker.lookup import register_topics
from bestfit.checker.note import seen
from bestfit.shell import display
from helpers.formatting import listed

from .cell import call_at
from .problem import Problem, set_problem
from .review import Review, set_review
from .topics import PARTS, TOPICS, part_called, topic_called

register_topics(topic_called)


def practice(topic: str = "", seed: int | str | None = None) -> Problem | Review:
    """A problem to do by hand or, for "part 1" to "part 4", a review of five.

    A seed, such as a student number, gives the same one again.
    """
    name = topic_called(topic) or part_called(topic)
    if not name:
        raise ValueError(
            f"Choose a topic from {listed(map(repr, TOPICS))}. "
            f"For a review, choose {listed(map(repr, PARTS), 'or')}."
        )
    if not isinstance(seed, Integral | str | None):
        raise ValueError('seed must be a whole number or text, such as 42 or "s1234567".')
    caller = sys._getframe(1)
    call = call_at(caller, is_review=name in PARTS)
    asked = int(seed) if isinstance(seed, Integral) else seed
    note = set_review(name, asked, call) if name in PARTS else set_problem(name, asked, call)
    if call.is_inside_check:
        display(note)
    return seen(note, caller, if_assigned=True)
