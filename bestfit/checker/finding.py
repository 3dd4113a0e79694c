"""What `check` has to say about a wrong answer."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Finding:
    cause: str | None  # a short label; None if the message gives only facts
    message: str
    marked: str = ""  # the learner's own lines, with the place marked
    method: str = ""  # the name of the function that found it
    facts: str = ""  # about the working, which follow the message
    picture: str = ""  # as HTML
    is_a_try: bool = True  # False if nothing was judged


BLANK = Finding(None, "Not attempted yet.", is_a_try=False)


def has_a_blank(answer: Any) -> bool:
    """True of `...`, and of `(..., ...)`."""
    parts = answer if isinstance(answer, tuple | list) else [answer]
    return any(part is ... for part in parts)
