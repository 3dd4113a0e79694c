"""The record of a learner who works on the site. The browser keeps it, as lines of JSON."""

import contextlib
import json
from collections.abc import Callable, Iterable

from bestfit.records.events import PICK, TRY, Event, digest
from bestfit.records.recorder import Recorder, running_cell


class PageRecorder(Recorder):
    """`keep` is given each new event. It is tied to no folder, so it counts in any."""

    def __init__(self, keep: Callable[[dict[str, object]], None]) -> None:
        super().__init__()
        self._place, self._keep = "", keep

    def read(self, lines: Iterable[str]) -> None:
        """What the browser holds, which another tab may have added to."""
        for line in lines:
            with contextlib.suppress(ValueError):
                event = Event.from_json(json.loads(line))
                self._events[event.id] = event

    def last_pick(self, question: str, options: Iterable[str]) -> str:
        picks = [e.answer for e in self.history() if (e.kind, e.name) == (PICK, question)]
        return next((option for option in options if [digest(option)] == picks[-1:]), "")

    def _write(self, *events: Event) -> None:
        for event in events:
            code = {"code": running_cell()} if event.kind == TRY else {}  # no notebook holds it
            self._keep(event.to_json() | code)
