"""One page's Python. worker.js passes each of the page's messages to a method of `Session`."""

import json
from collections.abc import Callable
from typing import Any

import helpers
from bestfit import shell
from bestfit.live import Explorer
from bestfit.records.cell_code import names_in

from .lesson import built, names_used_by, unpacked
from .page_record import PageRecorder
from .page_shell import PageShell

TOOLS = "import numpy as np\nfrom helpers import check, hint, practice, solution"


class Session:
    """`answers` gives, for each exercise's cell, the last code that the learner ran to its end."""

    def __init__(self, lesson: str, post: Callable[[str], None]) -> None:
        self.lesson = unpacked(lesson)
        self._post = post
        self.recorder = PageRecorder(keep=lambda event: self._tell(event=event))
        self.shell = shell.page = PageShell(self.recorder, self.lesson.left_out)
        self._is_set_up = False
        self._explorers: dict[str, Explorer] = {}
        self._has_run: dict[str, str] = {}  # each cell's code, when it was last run here

    def receive(self, text: str) -> None:
        message = json.loads(text)
        self.recorder.read(message.get("record", ()))
        result = getattr(self, message["method"])(*message["arguments"])
        if "id" in message:
            self._tell(id=message["id"], result=result)

    def open(self, cell: str, answers: dict[str, str]) -> dict[str, Any]:
        """Make a cell's explorer or question, and give its scene."""
        if cell in self.lesson.questions:
            explorer = self._question(self.lesson.questions[cell])
        else:
            recipe = self.lesson.explorers[cell]
            if used := names_used_by(recipe):
                self._prepare(used, [*self.lesson.exercises], answers)
            explorer = built(recipe, self.shell.names)
        explorer.send = lambda frame: self._tell(cell=cell, frame=frame)  # type: ignore[method-assign, assignment, misc]
        self._explorers[cell] = explorer
        return explorer.scene

    def hear(self, cell: str, request: dict[str, Any]) -> None:
        self._explorers[cell].hear(request)

    def run(self, cell: str, source: str, answers: dict[str, str]) -> dict[str, list[str]]:
        """Its outputs, and the explorers that its answer drives."""
        names, order = names_in(source), [*self.lesson.exercises]
        self._prepare(names.needed, order[: order.index(cell)], answers)
        outputs = self.shell.run_cell(cell, source)
        self._has_run[cell] = source
        driven = [c for c, r in self.lesson.explorers.items() if names_used_by(r) & names.defined]
        return {"outputs": outputs, "driven": driven}

    def help(self, call: str) -> list[str]:
        """The outputs of a call to `hint` or `solution`."""
        self._set_up()
        return self.shell.run_cell("help", call)

    def _set_up(self) -> None:
        """The lesson's own names. They wait until they are needed, so that a drag does not."""
        if not self._is_set_up:
            self._is_set_up = True
            self.shell.names |= self.lesson.values
            for source in [TOOLS, *self.lesson.definitions]:
                self.shell.execute(source)

    def _prepare(self, needed: set[str], cells: list[str], answers: dict[str, str]) -> None:
        """Run those of the cells that define what is needed, as Run All does in a notebook."""
        self._set_up()
        for position, cell in enumerate(cells):
            source = answers.get(cell, self.lesson.exercises[cell])
            names = names_in(source)
            if names.defined & needed and self._has_run.get(cell) != source:
                self._prepare(names.needed, cells[:position], answers)
                self.shell.run_cell(cell, source)
                self._has_run[cell] = source

    def _question(self, name: str) -> Explorer:
        quiz = helpers.ask(name)
        quiz.answer = self.recorder.last_pick(name, quiz.controls["answer"].options)
        return quiz

    def _tell(self, **message: Any) -> None:
        self._post(json.dumps(message))
