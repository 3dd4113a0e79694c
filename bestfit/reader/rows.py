"""Have pandas read the rows of a text file, once the few odd ones are put right."""

import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd

from .headers import Heading
from .layout import COMMENT, Row, lines_of, split
from .odd_rows import find_odd_rows
from .repairs import repair_rows


def read_rows(
    data: memoryview, file: Path | None, top: Heading, skip: set[int], quick: bool, **options: Any
) -> pd.DataFrame:
    """Give the rows of UTF-8 text that lie under its heading, indexed by their numbers."""
    first, start = top.rows[0].number, top.rows[0].place
    sep = top.separator if len(top.separator.encode()) == 1 else "\t"  # pandas takes one byte.
    found = find_odd_rows(data, top, skip) if quick and sep == top.separator else None
    if found:
        odd, last = found
    else:
        odd = list(split([*lines_of(data[start:])], top.separator, first, start, strict=True))
        last = odd[-1].number
    proper, notes = repair_rows([row for row in odd if row.number not in skip], last, top)
    gone = [row.number - first for row in odd if row.number not in proper]
    numbers = np.delete(np.arange(first, last + 1, dtype=np.int32), gone)
    if not len(numbers):
        raise ValueError("There are no rows under the header.")

    options |= {"sep": r"\s+" if sep == " " else sep, "header": None, "compression": None}
    options["skipinitialspace"] = top.rows[0].text.count(f"{sep} ") >= len(top.names) - 1
    # pandas reads a path on several cores, so it gets the file itself, or else a corrected copy.
    if file and not _has_titles(top) and not any(row.text.strip("\r\n") for row in odd):
        table = _read_csv(file, skiprows=first - 1, **options)
    else:
        with TemporaryDirectory() as folder:
            _write_corrected(Path(folder, "rows"), data, start, odd, proper, sep)
            table = _read_csv(Path(folder, "rows"), **options)
    top.notes.extend(notes)
    return table.set_axis(pd.Index(numbers, copy=False))


def _has_titles(top: Heading) -> bool:
    """Whether more than names stands above the data. A quotation mark there misleads pandas."""
    named = any(not COMMENT.match(row.text) for row in top.above)
    return top.rows[0].number > (2 if named else 1)


def _write_corrected(
    path: Path, data: memoryview, start: int, odd: list[Row], proper: dict[int, list[str]], sep: str
) -> None:
    with path.open("wb") as copy:
        for row in odd:
            cells = ['"' + cell.replace('"', '""') + '"' for cell in proper.get(row.number, [])]
            line = sep.join(cells) + "\n" if cells else ""
            copy.writelines([data[start : row.place], line.encode()])
            start = row.place + len(row.text.encode())
        copy.write(data[start:])


def _read_csv(file: Path, **options: Any) -> pd.DataFrame:
    """pandas reads in parts. Where it found numbers in one and text in another, ask for text."""
    with warnings.catch_warnings(action="ignore"):
        table = pd.read_csv(file, **options)
        kinds = {i: pd.api.types.infer_dtype(table[i]) for i in table if table[i].dtype == object}
        mixed = {i: str for i in kinds if kinds[i] not in ("string", "boolean")}
        return pd.read_csv(file, dtype=mixed, **options) if mixed else table
