"""Read a text file or a workbook into a table, with notes on how it was read."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import numpy as np
import pandas as pd

from .cells import MISSING, find_marks
from .column_options import reinterpret
from .columns import finish
from .headers import Header, find_heading
from .layout import SEPARATORS, find_separator, lines_of, long_cells_allowed, split
from .rows import read_rows
from .totals import without_remarks
from .workbooks import sheet_as_text

MAX_BYTES = 500_000_000
_ENCODINGS = ["UTF-8", "UTF-16", "Windows-1252"]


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
    skip_lines=[7] or encoding="shift_jis". Lines count from 1.
    """
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}.')
    if separator not in (None, "  ") and not re.fullmatch(r'[^"\r\n]', str(separator)):
        raise ValueError(f'separator must be one character, such as ";", not {separator!r}.')
    several = isinstance(missing, Iterable) and not isinstance(missing, str)
    words = MISSING | {str(word).strip() for word in (missing if several else [missing])}
    skip = set(skip_lines) if isinstance(skip_lines, Iterable) else None
    if skip is None or not all(isinstance(line, int | np.integer) for line in skip):
        raise ValueError("skip_lines needs a list of line numbers, such as [3] or [1, 2, 3].")
    notes = [f"Skipped as asked: line {', '.join(map(str, sorted(skip)[:20]))}."] if skip else []

    raw = _bytes_of(file := Path(path).expanduser())
    if workbook := raw[:4] in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):  # .xlsx or .ods, and .xls
        text, typed = sheet_as_text(bytes(raw), sheet, notes)
        data, separator, decimal = memoryview(text.encode()), "\t", decimal if typed else "."
    else:
        data = _as_utf8(raw, encoding, notes)

    lines = list(islice(lines_of(data), 500))  # The table must begin within these.
    if told := re.fullmatch(r'"?sep=(.)"?\s*', "".join(lines[:1]), re.IGNORECASE):
        separator, skip = separator or told[1], skip | {1}
        notes.append("Skipped line 1, which names the separator.")
    separator = separator or find_separator(lines, decimal, skip)
    if not (rows := [r for r in split(lines, separator) if any(r.cells) and r.number not in skip]):
        raise ValueError("The file is empty, or its first lines are.")
    top = find_heading(rows, separator, header, words)
    width = len(top.names)
    seen = {r.cells[i] for r in top.rows for i in top.numeric if i < len(r.cells) <= width}
    marks = find_marks(seen, decimal, separator[0] in ", " or width == 1)
    mark = marks.asked or marks.proven or ("." if marks.point else None)
    if width > 1 and not workbook:
        notes.append(f"Columns are separated by {SEPARATORS.get(separator, separator)}.")
    if mark and not workbook and any(mark in cell for cell in seen):
        notes.append(f"The decimal mark is a {'point' if mark == '.' else 'comma'}.")

    words |= {word.replace(",", ".") for word in words if mark == ","}  # pandas matches by value.
    # With no mark known, pandas is given one that no file has, so that 1.234 stays text.
    options = {"decimal": mark if mark and mark != separator else "\x01", "na_values": words}
    same = file if data.obj is raw.obj else None
    try:
        table = read_rows(data, same, top, skip, quick=True, **options)
    except pd.errors.ParserError:  # A long row made up for a short one, so look at every row.
        table = read_rows(data, same, top, skip, quick=False, **options)
    table = finish(without_remarks(table, top), top, marks, words)
    table.attrs |= {"notes": notes + top.notes, "plain": False}
    with suppress(Exception):  # Whatever stops pandas, it does not give this table.
        table.attrs["plain"] = len(raw) < 500_000 and table.equals(pd.read_csv(file))
    return reinterpret(
        table,
        missing_in=missing_in,
        keep_codes=keep_codes,
        units=units,
        drop_strays=drop_strays,
        drop_flags=drop_flags,
        earliest_year=earliest_year,
    )


def _bytes_of(file: Path) -> memoryview:
    if not file.exists():
        raise FileNotFoundError(f"There is no file '{file}'. This notebook is in {Path.cwd()}.")
    try:
        size, verb = file.stat().st_size, "is"
        with suppress(BadZipFile), ZipFile(file) as archive:
            size, verb = max(size, sum(p.file_size for p in archive.filelist)), "unpacks to"
        if size > MAX_BYTES:
            limit = f"over the limit of {MAX_BYTES / 1e6:,.0f} MB. Save only the rows you need"
            raise ValueError(f"The file {verb} {size / 1e6:,.0f} MB, {limit}.")
        return np.fromfile(file, np.uint8).data  # Several times as quick as read_bytes.
    except OSError as error:
        why = "it is a folder" if file.is_dir() else error.strerror or error
        raise ValueError(f"Cannot open '{file}': {why}.") from None


def _as_utf8(raw: memoryview, encoding: str | None, notes: list[str]) -> memoryview:
    """Give text as UTF-8, with no byte-order mark, and line feeds for lone returns."""
    from charset_normalizer import from_bytes

    # The library scores text as prose, and to it a table full of € and − looks like noise. A tiny
    # sample and a high threshold leave the choice to which encoding can decode the whole file.
    allowed = [re.sub("(?i).sig$", "", str(encoding))] if encoding else _ENCODINGS
    raw = raw[3:] if raw[:3] == b"\xef\xbb\xbf" else raw
    shown = bytes(raw if encoding or np.max(raw, initial=0) > 127 else raw[:100])
    text = from_bytes(shown, 1, 1, 10, cp_isolation=allowed, preemptive_behaviour=False).best()
    if text is not None and text.encoding != "utf_8":
        raw = memoryview(str(raw, text.encoding).removeprefix("\ufeff").encode())
    if text is None or np.min(raw, initial=1) == 0:
        cure = 'Pass its own, such as encoding="shift_jis", or save it as CSV UTF-8 or as .xlsx.'
        raise ValueError(f"This is not text in {' or '.join(allowed)}. {cure}")
    if text.encoding == "cp1252" and not encoding and not shown.isascii():
        notes.append("Read as Windows-1252. If letters look wrong, pass encoding=.")
    if re.search(rb"\r[^\n]", raw[:10_000]):
        return memoryview(bytes(raw).replace(b"\r\n", b"\n").replace(b"\r", b"\n"))
    return raw
