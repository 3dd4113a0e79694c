"""What a chooser knows: its table, picks, study and earlier models. There is no widget here."""

import gc
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

import pandas as pd

from bestfit.reader.questions import Question, Remedy
from bestfit.study import Source, Study
from bestfit.study.choices import Choices

from .picks import DEFAULTS, carried_over, changed, in_use, is_same_model, with_guesses, with_inputs
from .record import Record, read_record
from .saved_choices import NAME, SavedChoices, home_folder
from .tables import Cell, Tables, row_digests

MOST_TRIED = 12  # each is fitted again for the table of models
LARGE_TABLE = 200_000  # cells: from here, the time to collect garbage is worth the memory


@dataclass(frozen=True)
class Undo:
    """How things were before a remedy."""

    label: str
    picks: Mapping[str, Any]  # only those that it changed
    answers: Mapping[str, Any]


class ChooserState:
    """Each public method leaves `table` and `result` in step with the file and the picks."""

    def __init__(self, cell: Cell) -> None:
        self.cell, self.tables = cell, Tables(cell, home_folder())
        self.saved = SavedChoices(cell.path, self.tables.home)
        self.table: pd.DataFrame | None = None
        self.result: Study | ValueError = ValueError("No file has been read yet.")
        self.undos: list[Undo] = []
        self.notices: list[str] = []
        self._stamp: tuple[int, int] | None = None
        self._version = 0  # goes up whenever the study is replaced
        self._is_closed = False
        saved = self.saved.recall()
        record, damaged = read_record(saved) if saved else (Record(cell.path), [])
        if damaged:
            self.notices.append(f"In {NAME}, {', '.join(damaged)} could not be read. Choose again.")
        self._resume(record)
        # Only looking at the example leaves no file behind.
        self._worth_saving = bool(saved or self.key or cell.options or in_use(cell.picks))
        if saved or cell.options:
            self._remember()

    def _resume(self, record: Record) -> None:
        """Go on from the last run, except where the cell has been changed to say otherwise."""
        self.path = record.path if self.cell.frame is None else ""
        self.picks, self._picked_in, self._tried = record.picks, record.picked_in, record.tried
        self.tables.answers = record.answers
        self._digests = record.row_digests
        for name, value in self.cell.options.items():
            text, owner = record.options.get(name, ("", ""))
            if text != repr(value) or self.cell.frame is not None:
                owner = self.cell.path or self.key  # the table that is showing as it is typed
            if text != repr(value):
                self.tables.answers.get(owner, {}).pop(name, None)
            self.tables.owners[name] = owner
        edits = {n: v for n, v in asdict(self.cell.picks).items() if v != getattr(record.asked, n)}
        if self.path == self.cell.path and self._picked_in != self.key:
            edits |= in_use(self.cell.picks)
        self._read(edits)

    @property
    def key(self) -> str:
        return self.tables.key(self.path)

    @property
    def source(self) -> Source:
        return self.tables.source(self.path)

    @property
    def answers(self) -> dict[str, Any]:
        """The reading options that were clicked for this table."""
        return self.tables.answers.get(self.key, {})

    @property
    def idle_options(self) -> list[str]:
        """The cell's options that were typed for another table."""
        return [name for name, owner in self.tables.owners.items() if owner != self.key]

    def open(self, path: str) -> None:
        """Move to another table. A corrected copy keeps the options, picks and models tried."""
        columns = [] if self.table is None else list(self.table.columns)
        self.tables.pass_on_options(self.path, path, columns)
        self.path, self.undos, self.notices = path, [], []
        self._read()
        self._save_change()

    def read_again(self) -> None:
        self._read()
        if self._worth_saving:
            self._remember()

    def refresh(self) -> None:
        """Catch up with a file that has changed, or with a new working folder."""
        if self._is_closed:
            return
        has_moved = isinstance(self.result, Study) and self.result.source.path != self.source.path
        if has_moved or self._stamp != self.tables.stamp(self.path):
            self.read_again()

    def pick(self, changes: Mapping[str, Any]) -> None:
        self.picks = changed(self.picks, changes)
        self._fit()
        self._save_change()

    def apply(self, remedy: Remedy) -> None:
        """Make the remedy's changes. The models before and after it both count as tried."""
        picks = changed(self.picks, {n: v for n, v in remedy.changes.items() if n in DEFAULTS})
        options = {n: v for n, v in remedy.changes.items() if n not in DEFAULTS}
        before = {n: v for n, v in asdict(self.picks).items() if v != getattr(picks, n)}
        self.undos.append(Undo(remedy.label, before, self.answers))
        self._note_tried()
        self._move_to(picks, self.answers | options)
        self._note_tried()
        self._save_change()

    def undo(self) -> None:
        last = self.undos.pop()
        picks = replace(self.picks, **last.picks)
        self._move_to(with_inputs(picks, picks.x), last.answers)
        self._save_change()

    def forget_answers(self) -> None:
        self.undos = []
        self._move_to(self.picks, {})
        self._save_change()

    def use_idle_options(self) -> None:
        self.tables.owners = dict.fromkeys(self.tables.owners, self.key)
        self.read_again()

    def study(self) -> Study:
        """The study of the picks, which from now on counts as tried."""
        self.refresh()
        if isinstance(self.result, ValueError):
            raise _bare(self.result)
        self._note_tried()
        if self._worth_saving:
            self._remember()
        return self.result

    def close(self) -> None:
        """Let go of the data: a notebook's `Out` keeps every chooser that it has shown."""
        self._replace_result(ValueError("This chooser is closed. Run its cell again."))
        self.table, self.cell.frame, self._is_closed = None, None, True

    def _move_to(self, picks: Choices, answers: Mapping[str, Any]) -> None:
        self.picks = picks
        if answers == self.answers:
            self._fit()
        else:
            self.tables.answers[self.key] = dict(answers)
            self._digests = {}  # the rows are the same, though they are read in a new way
            self._read()

    def _read(self, edits: Mapping[str, Any] | None = None) -> None:
        self._stamp = self.tables.stamp(self.path)
        try:
            self.table = self.tables.read(self.path)
        except (ValueError, OSError) as error:
            self.table, self.picks = None, changed(self.picks, edits or {})
            self._replace_result(_bare(error))
            return
        if self._picked_in != self.key:
            self._carry_picks_over(self.table)
        self._check_rows_left_out(self.table)
        self.picks = with_guesses(changed(self.picks, edits or {}), self.table)
        self._fit()

    def _carry_picks_over(self, table: pd.DataFrame) -> None:
        carried = carried_over(self.picks, table.columns)
        was_example = self._picked_in == ""
        if carried.y and not was_example and self.key not in self._tried:
            earlier = self._tried.get(self._picked_in or "", [])
            self._tried[self.key] = [model for model in earlier if not model.leave_out]
        self.picks, self._picked_in = carried, self.key

    def _check_rows_left_out(self, table: pd.DataFrame) -> None:
        """Once a row is corrected or deleted, its number stands for a row that should be used."""
        now = row_digests(table, self.picks.leave_out)
        new = [
            row
            for row in self.picks.leave_out
            if row not in self.cell.picks.leave_out
            and self._digests.get(str(row), now[str(row)]) != now[str(row)]
        ]
        if new:
            rows = ", ".join(map(str, new))
            self.notices.append(f"No longer left out, as the values there are new: row {rows}.")
            kept = tuple(row for row in self.picks.leave_out if row not in new)
            self.picks = replace(self.picks, leave_out=kept)

    def _fit(self) -> None:
        if self.table is None:
            return
        self._digests = row_digests(self.table, self.picks.leave_out)
        try:
            study = Study(self.table, self.picks, self.source)
        except ValueError as error:
            self._replace_result(_bare(error))
            return
        self._replace_result(study)
        version = self._version
        study.is_current = lambda: self._is_current(version)
        study.shown.has_page = self.saved.key["cell"] != ""
        study.tried = [
            model
            for model in self._tried.get(self.key, [])
            if not is_same_model(model, self.picks) and {model.y, *model.x} <= {*self.table}
        ]

    def _replace_result(self, result: Study | ValueError) -> None:
        was_large = False
        if isinstance(self.result, Study):
            self.result.shown.expire()
            was_large = self.result.table.size > LARGE_TABLE
        self.result = result
        self._version += 1
        if was_large:
            gc.collect()  # a study has reference cycles, and Python would let dozens pile up

    def _is_current(self, version: int) -> bool:
        return version == self._version and self._stamp == self.tables.stamp(self.path)

    def _note_tried(self) -> None:
        """Past the limit, the oldest model goes, except for the first: it is the starting point."""
        tried = self._tried.setdefault(self.key, [])
        if isinstance(self.result, Study) and not any(is_same_model(m, self.picks) for m in tried):
            tried.append(self.picks)
        if len(tried) > MOST_TRIED:
            del tried[1]

    def _save_change(self) -> None:
        self._worth_saving = True
        self._remember()

    def _remember(self) -> None:
        owners = self.tables.owners
        options = {name: [repr(value), owners[name]] for name, value in self.cell.options.items()}
        record = Record(
            self.path, self.picks, self._picked_in, self.cell.picks,
            options, self.tables.answers, self._tried, self._digests,
        )  # fmt: skip
        try:
            self.saved.store(record.as_json())
        except OSError as error:
            reason = error.strerror or "another notebook is using the file"
            notice = f"Your choices will be lost when the kernel restarts: {reason}."
            if notice not in self.notices:
                self.notices.append(notice)


def _bare(error: Exception) -> ValueError:
    """The same message, without the traceback, whose frames would keep a table in memory."""
    if isinstance(error, Question):
        return Question(error.text, error.remedies)
    return ValueError(str(error))
