"""The chooser's widget: it passes what is done to the state, and shows what the state holds."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import pandas as pd
from IPython.display import display

from bestfit.live import Button, Explorer, Frame, Offers, TextBox, Upload
from bestfit.png import Bundle
from bestfit.reader import MAX_BYTES
from bestfit.reader.questions import Question
from bestfit.records.saving import NOTICE
from bestfit.study import Study
from bestfit.study.outputs import as_html

from .advice import advice
from .controls import offer, pick_controls
from .picks import DEFAULTS
from .preview import preview
from .state import ChooserState
from .uploads import save_upload


class Chooser(Explorer):
    """The traits are `path` (empty for the example, or the DataFrame) and each of `Choices`."""

    path: str
    y: str
    x: Any

    def __init__(self, state: ChooserState) -> None:
        self._state, self._summary = state, None
        way_back = "Use the example" if state.cell.frame is None else "Use the DataFrame"
        controls = [
            Upload("upload", "Upload a file", action=Chooser._upload, limit=MAX_BYTES),
            TextBox("path", "or type its path, then Enter"),
            *pick_controls(),
            Button("Read it again", Chooser.read),
            Button(way_back, lambda chooser: setattr(chooser, "path", "")),
            Offers("advice", "What to do next", run=Chooser._act),
        ]
        super().__init__("Choose your data", controls, [], Chooser._show)
        self.observe(self._trait_changed, ["path", *DEFAULTS])

    def prepare(self) -> None:
        self._copy_state()

    @property
    def table(self) -> pd.DataFrame:
        """The table as read. The file is read again if it has changed."""
        self._act(self._state.refresh)
        if self._state.table is None:
            raise ValueError(str(self._state.result))
        return self._state.table

    def study(self) -> Study:
        """The columns that are picked now, fitted. The file is read again if it has changed."""
        with self._following_state():
            try:
                return self._state.study()
            except Question as question:
                if self._summary:  # the chooser is on the page, with a button for each answer
                    question.add_note("Click an answer in the chooser, and run this cell again.")
                raise

    def read(self) -> None:
        self._act(self._state.read_again)

    def _act(self, action: Callable[[], None]) -> None:
        with self._following_state():
            action()

    @contextlib.contextmanager
    def _following_state(self) -> Iterator[None]:
        """Change the state. If that gave a new result, the controls and the summary follow."""
        with self._lock:
            before = self._state.result
            try:
                yield
            finally:
                if self._state.result is not before:
                    with self._together():
                        self._copy_state()

    def _trait_changed(self, change: Mapping[str, Any]) -> None:
        name, value = change["name"], change["new"]
        if name == "path":
            if value != self._state.path:
                self._act(lambda: self._state.open(value))
        elif value != getattr(self._state.picks, name):
            self._act(lambda: self._state.pick({name: value}))

    def _copy_state(self) -> None:
        state = self._state
        offer(self.controls, state.table, state.picks)
        self.path = state.path
        for name in DEFAULTS:
            setattr(self, name, getattr(state.picks, name))
        if state.table is None:  # the picks wait, unseen, for a table that can be read
            for name in ("y", "x"):
                self.controls[name].options = ()
        if self._summary:
            self._summary.update(self._summary_line(), raw=True)

    def _upload(self, name: str, content: bytes) -> None:
        self.path = save_upload(self._state.tables.home, name, content).as_posix()
        self._act(self._state.refresh)

    def _show(self) -> Frame:
        self.controls["advice"].offers = []  # so that none outlasts an error in the next line
        self.controls["advice"].offers = advice(self._state)
        return preview(self._state)

    def _summary_line(self) -> dict[str, str]:
        result = self._state.result
        no_fit = f"No fit yet for {self._state.source.name}."
        text = repr(result) if isinstance(result, Study) else no_fit
        return {"text/plain": text, "text/html": as_html(text)}

    def __repr__(self) -> str:
        shown = super().__repr__()
        offers = self.controls["advice"].offers if self.controls else []
        return "\n".join([shown, *(each.text for each in offers if each.text)])

    def stand_in(self) -> Bundle:
        return {"text/plain": f"{self.title}. ({NOTICE})"}, {}

    def _ipython_display_(self) -> None:
        """The line under the widget follows the picks, so a saved notebook names the right file."""
        data, metadata = self._repr_mimebundle_()
        display(data, metadata=metadata, raw=True)
        self._summary = display(self._summary_line(), raw=True, display_id=True)

    def close(self) -> None:
        self._state.close()
        super().close()
