"""Upload or name a file, see how it was read, and pick its columns."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd
from IPython.display import display

from bestfit.live import Button, Choice, Explorer, Frame, TextBox, Toggle, Upload
from bestfit.png import Bundle
from bestfit.reader import MAX_BYTES, read_table
from bestfit.reader.date_cells import ORDERS, AmbiguousDates
from bestfit.records.saving import NOTICE
from bestfit.study import Source, Study, first_picks
from bestfit.study.outputs import as_html
from helpers.datasets import EXAMPLE

from .preview import preview
from .saved_choices import SavedChoices
from .uploads import save_upload

PICKS = ("y", "x", "log", "dates")


class Chooser(Explorer):
    """The traits are `path` (empty for the example, or the DataFrame), `y`, `x`, `log`, `dates`."""

    path: str
    y: str
    x: Any
    log: bool
    dates: str
    _study: tuple[Any, Study | ValueError] | None = None  # with the picks that it was made from

    def __init__(
        self, given: tuple[str, pd.DataFrame] | None, asked: dict[str, Any], options: dict[str, Any]
    ) -> None:
        self._given, self._asked, self._options = given, asked, options
        self._saved, self._ready, self._summary = SavedChoices(asked["path"]), False, None
        self._table: pd.DataFrame | None = None
        self._fault, self._stamp, self._unsaved = "", None, ""
        self._owners = {name: ["", ""] for name in options}  # each one's text, and its file
        controls = [
            Upload("upload", "Upload a file", action=_upload, limit=MAX_BYTES),
            TextBox("path", "or type its path, then Enter"),
            Choice("y", "Predict this column (y)", ""),
            Choice("x", "from these (x)", ()),
            Choice("dates", "In these dates, which comes first?", ""),
            Toggle("log", "log y, and read effects in percentages"),
            Button("Read it again", lambda _: self.read()),
            Button("Use the DataFrame" if given else "Use the example", _go_back),
        ]
        super().__init__("Choose your data", controls, [], Chooser._show)
        self._ready = True
        self.observe(self._changed, ["path", *PICKS])

    def prepare(self) -> None:
        """What the learner last picked, except where the cell has been changed to say otherwise."""
        record = self._saved.recall()
        before = record.get("asked", {})
        wanted = {
            name: record[name] if name in record and before.get(name) == value else value
            for name, value in self._asked.items()
        }
        self.path = wanted["path"]
        # An option is meant for the file that was chosen when it was typed.
        for name, value in self._options.items():
            text, owner = record.get("options", {}).get(name, ("", ""))
            owner = owner if text == repr(value) else self._asked["path"] or self.path
            self._owners[name] = [repr(value), owner]
        self.controls["dates"].options = ORDERS
        self.log, self.dates = wanted["log"], wanted["dates"]
        self.controls["y"].options, self.controls["x"].options = [wanted["y"]], wanted["x"]
        self.y, self.x = wanted["y"], wanted["x"]
        self.read(keep_picks=True)
        if record or self._options:
            self._remember()

    @property
    def _source(self) -> Source:
        if self._given and not self.path.strip():
            return Source(variable=self._given[0])
        path = (
            Path(os.path.expanduser(self.path.strip().strip("\"'")))
            if self.path.strip()
            else EXAMPLE
        )
        return Source(
            path, {n: v for n, v in self._options.items() if self._owners[n][1] == self.path}
        )

    def _on_disk(self) -> Any:
        with contextlib.suppress(OSError, ValueError):
            about = self._source.path and self._source.path.stat()
            return about and (self.path, about.st_mtime_ns, about.st_size)
        return self.path

    def read(self, keep_picks: bool = False) -> None:
        """Read the file. The picks stay if it has their columns, and are guessed if it has not."""
        with self._together(), self._quietly():
            source, self._stamp = self._source, self._on_disk()
            try:
                table = read_table(source.path, **source.options) if source.path else self._given[1]  # type: ignore[index]
            except (ValueError, OSError) as error:
                self._table, self._fault = None, str(error)
                if isinstance(error, FileNotFoundError):
                    self._fault += " Put it back, or choose another."
                return
            self._table, self._fault, names = table, "", [*table]
            lost = [name for name in [self.y, *self.x] if name and name not in names]
            if lost and keep_picks:
                names += lost  # the study then says which column is not there
            self.controls["y"].options = self.controls["x"].options = names
            y, x = ("", ()) if lost and not keep_picks else (self.y, self.x)
            guess = first_picks(table.drop(columns=[*x], errors="ignore"), y)
            self.y, self.x = guess[0], x or guess[1]

    @contextlib.contextmanager
    def _quietly(self) -> Iterator[None]:
        """Make several changes, and act on them once."""
        ready, self._ready = self._ready, False
        try:
            yield
        finally:
            self._ready = ready
            self._changed({"name": ""})

    def _changed(self, change: Any) -> None:
        if not self._ready:
            return
        if change["name"] == "path":
            with self._quietly():
                self.dates = ""
                self.read()
            return
        self._remember()
        self._fitted()
        if self._summary:
            self._summary.update(self._summary_line(), raw=True)

    def _remember(self) -> None:
        picks = {name: getattr(self, name) for name in ("path", *PICKS)}
        try:
            self._saved.store({**picks, "asked": self._asked, "options": self._owners})
        except OSError as error:
            self._unsaved = f"Your picks will not outlast a restart: {error.strerror}."

    @property
    def table(self) -> pd.DataFrame:
        if self._ready and self._stamp != self._on_disk():
            self.read(keep_picks=True)
        if self._table is None:
            raise ValueError(self._fault or "No file has been read yet.")
        return self._table

    def _fitted(self) -> Study | ValueError:
        """The study of the picks, or why there is none. A change expires the one before."""
        key = [self._stamp, self._fault, *(getattr(self, name) for name in PICKS)]
        if not self._study or self._study[0] != key:
            self._expire()
            made: Study | ValueError = ValueError(self._fault)
            try:
                if self._table is not None:
                    made = Study(
                        self._table, self.y, self.x, self._source, self.log, self.dates or None
                    )
                    made.shown.has_page = self._saved.key["cell"] != ""
                    made.shown.is_current = lambda: self._is_current(made)
            except ValueError as error:
                made = error
            self._study = key, made
            asking = self.dates or isinstance(made, AmbiguousDates)
            self.controls["dates"].options = ORDERS if asking else ()
        return self._study[1]

    def _expire(self) -> None:
        if self._study and isinstance(self._study[1], Study):
            self._study[1].shown.expire()

    def _is_current(self, study: Any) -> bool:
        return bool(self._study and self._study[1] is study and self._stamp == self._on_disk())

    def study(self) -> Study:
        """The columns that are picked now, fitted. The file is read again if it has changed."""
        _ = self.table
        if isinstance(made := self._fitted(), ValueError):
            raise ValueError(str(made))
        return made

    def _show(self) -> Frame:
        if self._table is None:
            return Frame([], self._notices(), problem=self._fault)
        picked = [self.y, *self.x]
        return preview(self._table, self._source, picked, self._fitted(), self._notices())

    def _notices(self) -> list[str]:
        notices = [self._unsaved] if self._unsaved else []
        idle = [f"{name}=" for name in self._options if name not in self._source.options]
        if idle:
            notices.append(
                f"{', '.join(idle)} was given for another file, and is not used for this one. To "
                f"use it here, name this file in the cell: explore.choose({self.path!r}, ...)."
            )
        return notices

    def _summary_line(self) -> dict[str, str]:
        study = self._fitted()
        text = repr(study) if isinstance(study, Study) else f"No fit yet for {self._source.name}."
        return {"text/plain": text, "text/html": as_html(text)}

    def stand_in(self) -> Bundle:
        return {"text/plain": f"{self.title}. ({NOTICE})"}, {}

    def _ipython_display_(self) -> None:
        """The line under the widget follows the picks, so a saved notebook names the right file."""
        data, metadata = self._repr_mimebundle_()
        display(data, metadata=metadata, raw=True)
        self._summary = display(self._summary_line(), raw=True, display_id=True)

    def close(self) -> None:
        self._expire()
        self._ready, self._study = False, None
        self._table, self._fault = None, "This chooser is closed. Run its cell again."
        super().close()


def _go_back(chooser: Chooser) -> None:
    chooser.path = ""


def _upload(chooser: Chooser, name: str, content: bytes) -> None:
    chooser.path = save_upload(name, content).as_posix()
    _ = chooser.table
