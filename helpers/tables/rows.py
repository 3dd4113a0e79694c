"""Gather the rows under a header, making sure that each has the right number of fields."""

import io
import warnings
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from .cells import marks_for
from .layout import Row


def quickly(
    data: bytes,
    file: Path | None,
    above: list[str],
    separator: str,
    width: int,
    decimal: str | None,
    notes: list[str],
) -> pd.DataFrame | None:
    """Let pandas read the rows if each is one line of `width` fields, or else give None.

    pandas pads a short row, and can cut a long one or make an index of it, so we count first.
    `data` is UTF-8, and `file` holds the same text, if given: pandas reads a file on several cores.
    `above` is the lines before the first row. The table's index holds the rows' line numbers.
    """
    if len(separator.encode()) > 1:
        return None
    top = "".join(above).encode()
    others = bytes(set(range(256)) - set(f'{separator}"\r\n'.encode()))
    outline = data.translate(None, others)[len(top.translate(None, others)) :]
    if b'"' in outline:
        signs = np.frombuffer(outline, np.uint8)
        quoted = np.logical_xor.accumulate(signs == ord('"'))
        if (quoted & ((signs == ord("\n")) | (signs == ord("\r")))).any():
            return None
        outline = (signs * ~quoted).tobytes().translate(None, b'"\0')
    outline = outline.rstrip(b"\r\n") if width > 1 else outline
    ending = b"\r\n" if b"\r" in outline else b"\n"
    row = separator.encode() * (width - 1) + ending
    outline += ending if width > 1 or not data.endswith(b"\n") else b""
    count = len(outline) // len(row)
    if outline != row * count:
        return None

    def read(**options: object) -> pd.DataFrame:
        # With no mark known, one that no file has leaves 1.234 as text, to be judged later.
        options.update(sep=separator, header=None, decimal=decimal or "\x01")
        options.update(skiprows=len(above), compression=None)
        return pd.read_csv(file or io.BytesIO(data), **options)  # type: ignore[call-overload]

    try:
        with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
            table = read()
        # pandas reads in blocks, and may find numbers in one block and text in the next.
        loose = [i for i in range(table.shape[1]) if table[i].dtype == object]
        if mixed := [i for i in loose if pd.api.types.infer_dtype(table[i]) != "string"]:
            table[mixed] = read(usecols=mixed, dtype=str)
    except ValueError:
        return None
    if table.shape != (count, width):
        return None
    table.index = pd.RangeIndex(len(above) + 1, len(above) + 1 + count)

    # A row of nothing but separators is no row, though one of "NA" is.
    probe = next((i for i in table if table[i].dtype.kind != "O"), 0)  # Numbers check fastest.
    gaps = table.loc[table[probe].isna()]
    blank = gaps.index[gaps.isna().all(axis=1)].to_numpy()
    if len(blank):
        breaks = np.flatnonzero(np.frombuffer(data, np.uint8, offset=len(top)) == ord("\n"))
        ends = np.concatenate([[0], breaks, [len(data)]]) + len(top)
        spans = zip(ends[blank - len(above) - 1], ends[blank - len(above)], strict=True)
        empty = blank[[not data[a:b].strip(f'{separator}" \r\n'.encode()) for a, b in spans]]
        _note_empty(len(empty), notes)
        table = table.drop(empty)
    return table


def _note_empty(rows: int, notes: list[str]) -> None:
    if rows:
        notes.append(f"Skipped {rows:,} empty {'row' if rows == 1 else 'rows'}.")


def carefully(
    rows: Iterable[Row], names: list[str], skip: Collection[int], notes: list[str]
) -> pd.DataFrame:
    """Check the rows one by one. The table's index holds their line numbers."""
    lines, kept, empty, joined = [], [], 0, []
    for line, cells in rows:
        if line in skip:
            continue
        if (text := "".join(map(str, cells))).strip():
            lines.append(line)
            kept.append(tuple(cells))
            joined += [line] if "\n" in text else []
        else:
            empty += 1
    _note_empty(empty, notes)
    if joined:
        notes.append(f"Some cells run over several lines, first on line {joined[0]}.")
    while len(names) > 1 and len(kept) > 1 and len(kept[-1]) == 1 and not marks_for(kept[-1][0]):
        notes.append(f"Skipped line {lines.pop()}, a note under the table: {kept.pop()[0]!r}.")

    # A trailing separator on the header alone, or on the rows alone, does no harm.
    named = max(i + 1 for i, name in enumerate(names) if name or i == 0)
    usual = Counter(map(len, kept)).most_common(1)[0][0]
    for line, row in zip(lines, kept, strict=True):
        trailing = len(row) == usual >= named and not any(row[named:])
        if len(row) != len(names) and not trailing:
            raise ValueError(_uneven(line, row, len(names)))
    width = len(names)
    even = [row if len(row) == width else (row + ("",) * width)[:width] for row in kept]
    return pd.DataFrame(even, index=lines, dtype=object)


def _uneven(line: int, row: tuple[str, ...], width: int) -> str:
    cure = "Put quotes round a value that holds the separator" if len(row) > width else "Correct it"
    return (
        f"Line {line} has {len(row)} {'field' if len(row) == 1 else 'fields'} where {width} "
        f"{'was' if width == 1 else 'were'} expected: {list(row[:8])}. {cure}, or pass "
        f"skip_lines=[{line}] to leave it out. If no row fits, pass separator= or header=."
    )
