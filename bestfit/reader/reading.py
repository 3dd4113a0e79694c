"""Read a text file or a workbook into a table, with notes on how it was read.

The stages, in order: the text (files, workbooks), the separator (separators), the names (headers),
the decimal mark (cells), the rows (rows, remarks), the columns (finishing, totals), and last what
the learner has said that cells mean (column_options). A rule that guesses is a function whose
docstring begins with an example of the input that it is for.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pandas as pd

from .cells import MISSING, NONE_WORDS, NumberMarks, find_marks
from .column_options import as_list, reinterpret
from .files import as_utf8, bytes_of
from .finishing import finish
from .headers import Header, Heading, find_heading
from .layout import Row, lines_of, long_cells_allowed, split
from .remarks import without_remarks
from .rows import read_rows
from .separators import SEPARATORS, find_separator
from .workbooks import sheet_as_text

_FIRST_LINES = 500  # The table must begin within these.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # How .xlsx and .ods begin, and .xls.
_LARGEST_COMPARED = 500_000  # Bytes. A larger file is not read again to see if it is plain.


@long_cells_allowed()
def read_table(
    path: str | Path,
    *,
    separator: str | None = None,
    decimal: str | None = None,
    header: Header = "auto",
    sheet: str | None = None,
    missing: Iterable[object] = (),
    skip_lines: Iterable[int] = (),
    encoding: str | None = None,
    missing_in: Mapping[str, Iterable[object]] | None = None,
    keep_codes: Iterable[str] = (),
    units: Mapping[str, str] | None = None,
    drop_strays: Iterable[str] = (),
    drop_flags: Iterable[str] = (),
    earliest_year: int | None = None,
) -> pd.DataFrame:
    """Read a .csv, .tsv, .txt, .xlsx, .xls or .ods file, with numbers as numbers and blanks as NaN.

    `table.attrs["notes"]` says how it was read. Pass an option when a message asks for it, as in
    separator=";", decimal=",", header=3 (or None), sheet="Data", missing=["absent", -999],
    skip_lines=[7] or encoding="shift_jis". Lines count from 1. The options after `encoding` answer
    questions about single columns: see docs/reading-files.md.
    """
    _check_marks(separator, decimal)
    blanks = (MISSING - NONE_WORDS) | {str(word).strip() for word in as_list(missing)}
    skip = _line_numbers(skip_lines)
    notes = [f"Skipped as asked: line {', '.join(map(str, sorted(skip)[:20]))}."] if skip else []

    file = Path(path).expanduser()
    raw = bytes_of(file)
    is_workbook = raw[:4] in _WORKBOOKS
    if is_workbook:
        text, typed = sheet_as_text(bytes(raw), sheet, notes)
        data, separator, decimal = memoryview(text.encode()), "\t", decimal if typed else "."
    else:
        data = as_utf8(raw, encoding, notes)

    separator, rows = _first_rows(data, separator, decimal, skip, notes)
    top = find_heading(rows, separator, header, blanks | NONE_WORDS)
    marks = find_marks(_first_numbers(top), decimal, separator[0] in ", " or len(top.names) == 1)
    if not is_workbook:
        notes += _layout_notes(top, marks)
    if marks.decimal == ",":
        blanks |= {word.replace(",", ".") for word in blanks}  # pandas matches numbers by value.
    table = _all_rows(data, file if data.obj is raw.obj else None, top, skip, marks, blanks)
    table = finish(without_remarks(table, top), top, marks, blanks)
    plain = len(raw) < _LARGEST_COMPARED and _pandas_agrees(table, file)
    table.attrs |= {"notes": notes + top.notes, "plain": plain}
    return reinterpret(
        table,
        missing_in=missing_in,
        keep_codes=keep_codes,
        units=units,
        drop_strays=drop_strays,
        drop_flags=drop_flags,
        earliest_year=earliest_year,
    )


def _check_marks(separator: str | None, decimal: str | None) -> None:
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}.')
    if separator not in (None, "  ") and not re.fullmatch(r'[^"\r\n]', str(separator)):
        raise ValueError(f'separator must be one character, such as ";", not {separator!r}.')


def _line_numbers(skip_lines: Iterable[int]) -> set[int]:
    if isinstance(skip_lines, Iterable):
        lines = set(skip_lines)
        if all(map(pd.api.types.is_integer, lines)):
            return lines
    raise ValueError("skip_lines needs a list of line numbers, such as [3] or [1, 2, 3].")


def _first_rows(
    data: memoryview, separator: str | None, decimal: str | None, skip: set[int], notes: list[str]
) -> tuple[str, list[Row]]:
    """The separator, and the first rows that hold something."""
    lines = list(islice(lines_of(data), _FIRST_LINES))
    if told := re.fullmatch(r'"?sep=(.)"?\s*', "".join(lines[:1]), re.IGNORECASE):
        separator, skip = separator or told[1], skip | {1}
        notes.append("Skipped line 1, which names the separator.")
    separator = separator or find_separator(lines, decimal, skip)
    rows = [row for row in split(lines, separator) if any(row.cells) and row.number not in skip]
    if not rows:
        raise ValueError("The file is empty, or its first lines are.")
    return separator, rows


def _first_numbers(top: Heading) -> set[str]:
    rows = [row.cells for row in top.rows if len(row.cells) <= len(top.names)]
    return {cells[i] for cells in rows for i in top.numeric if i < len(cells)}


def _layout_notes(top: Heading, marks: NumberMarks) -> list[str]:
    notes = []
    if len(top.names) > 1:
        notes.append(f"Columns are separated by {SEPARATORS.get(top.separator, top.separator)}.")
    if marks.decimal and any(marks.decimal in cell for cell in _first_numbers(top)):
        notes.append(f"The decimal mark is a {'point' if marks.decimal == '.' else 'comma'}.")
    return notes


def _all_rows(
    data: memoryview,
    file: Path | None,
    top: Heading,
    skip: set[int],
    marks: NumberMarks,
    blanks: set[str],
) -> pd.DataFrame:
    # With no mark known, pandas is given one that no file has, so that 1.234 stays text.
    decimal = "\x01" if marks.decimal in (None, top.separator) else marks.decimal
    options = {"decimal": decimal, "na_values": blanks, "keep_default_na": False}
    try:
        return read_rows(data, file, top, skip, quick=True, **options)
    except pd.errors.ParserError:  # A long row made up for a short one, so look at every row.
        return read_rows(data, file, top, skip, quick=False, **options)


def _pandas_agrees(table: pd.DataFrame, file: Path) -> bool:
    with suppress(Exception):  # Whatever stops pandas, it does not give this table.
        return table.equals(pd.read_csv(file))
    return False
