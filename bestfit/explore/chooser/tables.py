"""Find and read a chooser's tables, each with the options that belong to it."""

import contextlib
import os
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from bestfit.reader import read_table, reinterpret, row_numbers
from bestfit.study import Source
from bestfit.study.choices import Choices
from helpers.datasets import EXAMPLE


@dataclass
class Cell:
    """What the call to `choose` asks for."""

    path: str
    frame: pd.DataFrame | None
    variable: str
    picks: Choices
    options: dict[str, Any]


class Tables:
    """A table is known by its path, as typed. "" is the cell's DataFrame, or else the example."""

    def __init__(self, cell: Cell, home: Path) -> None:
        self.cell, self.home, self._working_folder = cell, home, Path.cwd()
        self.owners: dict[str, str] = {}  # for each of the cell's options, the table that it is for
        self.answers: dict[str, dict[str, Any]] = {}  # for each table, the options clicked

    def key(self, path: str) -> str:
        """The name under which a table's answers and models are remembered."""
        if path or self.cell.frame is None:
            return path
        columns = zlib.crc32(ascii(list(self.cell.frame.columns)).encode())
        return f"DataFrame {self.cell.variable} {columns:08x}"

    def options(self, path: str) -> dict[str, Any]:
        key = self.key(path)
        typed = {name: v for name, v in self.cell.options.items() if self.owners[name] == key}
        return typed | self.answers.get(key, {})

    def _file(self, path: str) -> Path | None:
        """Where the file is, whatever `%cd` has done since it was chosen."""
        if not path.strip():
            return EXAMPLE if self.cell.frame is None else None
        typed = os.path.expanduser(path.strip().strip("\"'"))
        beside_notebook = path != self.cell.path and os.path.exists(self.home / typed)
        folder = self.home if beside_notebook else self._working_folder
        return Path(typed) if folder == Path.cwd() else folder / typed

    def source(self, path: str) -> Source:
        return Source(self._file(path), self.options(path), self.cell.variable or "table")

    def stamp(self, path: str) -> tuple[int, int] | None:
        """Changes when the file does."""
        with contextlib.suppress(OSError, ValueError):
            if file := self._file(path):
                about = file.stat()
                return about.st_mtime_ns, about.st_size
        return None

    def read(self, path: str) -> pd.DataFrame:
        file, options = self._file(path), self.options(path)
        if file:
            return read_table(self._as_typed(path, file), **options)
        assert self.cell.frame is not None
        return reinterpret(self.cell.frame, **options) if options else self.cell.frame

    @staticmethod
    def _as_typed(path: str, file: Path) -> str | Path:
        """A Path would turn the // of a web address into /, and the reader would not know it."""
        return path.strip() if "://" in path else file

    def pass_on_options(self, old: str, new: str, columns: list[str]) -> None:
        """Give the old table's options to the new one, if that looks like a corrected copy."""
        options = self.options(old)
        if not (options and new) or self.options(new):
            return
        was_example = self.key(old) == ""  # so the options were typed for the file to come
        if not (was_example or _same_name(old, new)):
            options.pop("skip_lines", None)  # another file's line 3 is another row
            if not options or self._columns(new, options) != columns:
                return
        answers = {} if was_example else self.answers.get(self.key(old), {})
        self.answers[new] = {name: answers[name] for name in options if name in answers}
        self.owners |= {name: new for name in options if self.owners.get(name) == self.key(old)}

    def _columns(self, path: str, options: dict[str, Any]) -> list[str] | None:
        with contextlib.suppress(ValueError, OSError):
            return list(read_table(self._file(path) or "", **options).columns)
        return None


def row_digests(table: pd.DataFrame, rows: Sequence[Any]) -> dict[str, str]:
    """A short text for each of these rows, which changes when the row's values do."""
    if not rows:
        return {}
    names = pd.Index(row_numbers(table))
    cells = {str(row): table[names.isin([row])].to_numpy(object).tolist() for row in rows}
    return {row: f"{zlib.crc32(ascii(values).encode()):08x}" for row, values in cells.items()}


def _same_name(old: str, new: str) -> bool:
    """Whether two paths differ only as "sales.csv" and "uploads/sales (2).csv" do."""
    first, second = (re.sub(r"( ?\(\d+\))+(?=\.\w+$)", "", Path(path).name) for path in (old, new))
    return first == second
