"""Have pandas read the rows of a text file, once the few odd ones are put right."""

import re
import warnings
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd

from .cells import MISSING, looks_numeric
from .headers import Heading, skipped
from .layout import COMMENT, LINE, Row, is_comment, lines_of, right_edges, split

_BLOCK = 2**18  # Bytes to count at a time: few enough to stay in the processor's cache.
_END, _RETURN, _SPACE, _QUOTE, _HASH = b'\n\r "#'


def read_rows(
    data: memoryview, file: Path | None, top: Heading, skip: set[int], quick: bool, **options: Any
) -> pd.DataFrame:
    """Give the rows of UTF-8 text that lie under its heading, indexed by their numbers."""
    first, start = top.rows[0].number, top.rows[0].place
    sep = top.separator if len(top.separator.encode()) == 1 else "\t"  # pandas takes one byte.
    if quick and sep == top.separator and (found := _odd_rows(data, top, skip)):
        odd, last = found
    else:
        odd = list(split([*lines_of(data[start:])], top.separator, first, start, strict=True))
        last = odd[-1].number
    proper, notes = _repair_rows([row for row in odd if row.number not in skip], last, top)
    gone = [row.number - first for row in odd if row.number not in proper]
    if not len(numbers := np.delete(np.arange(first, last + 1, dtype=np.int32), gone)):
        raise ValueError("There are no rows under the header.")

    # pandas reads a path on several cores, so it gets the file itself, or else a corrected copy.
    options |= {"sep": r"\s+" if sep == " " else sep, "header": None, "compression": None}
    options["skipinitialspace"] = top.rows[0].text.count(f"{sep} ") >= len(top.names) - 1
    titled = first > 1 + any(not COMMENT.match(row.text) for row in top.above)  # May hide a quote.
    with TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        if not file or titled or any(row.text.strip("\r\n") for row in odd):
            file, first = Path(folder, "rows"), 1
            with file.open("wb") as copy:
                for row in odd:
                    cells = ['"' + c.replace('"', '""') + '"' for c in proper.get(row.number, [])]
                    line = sep.join(cells) + "\n" if cells else ""
                    copy.writelines([data[start : row.place], line.encode()])
                    start = row.place + len(row.text.encode())
                copy.write(data[start:])
        table = pd.read_csv(file, skiprows=first - 1, **options)
        # pandas reads in parts, and may have found numbers in one and text in another.
        kinds = {i: pd.api.types.infer_dtype(table[i]) for i in table if table[i].dtype == object}
        if mixed := {i: str for i in kinds if kinds[i] not in ("string", "boolean")}:
            table = pd.read_csv(file, skiprows=first - 1, dtype=mixed, **options)
    top.notes.extend(notes)
    return table.set_axis(pd.Index(numbers, copy=False))


def _odd_rows(data: memoryview, top: Heading, skip: set[int]) -> tuple[list[Row], int] | None:
    """Give the rows that are skipped, empty or uneven, and the number of the last row of all.

    A block passes if its separators add up, since pandas objects to a long row that hides a short
    one. Give None if a stray quotation mark or line end leaves the count in doubt.
    """
    sep, (number, _, _, place), size, odd = top.separator, top.rows[0], _BLOCK, list[Row]()
    void = re.compile(rf'\n([{re.escape(sep)}" \t\r]*\n|#\D)'.encode())  # Empty, or a comment.
    wanted = len(top.names) - (sep != " ")  # Between spaces, it is the words that are counted.
    while place < len(data):
        text = b"\n" + data[place : next(LINE.finditer(data, place + size)).end()]
        signs = np.frombuffer(text := text + b"\n" * (text[-1:] != b"\n"), np.uint8)
        ends, low = signs == _END, (signs <= _HASH) | (cuts := signs == ord(sep))
        cuts = (signs > _SPACE) & np.roll(signs <= _SPACE, 1) if sep == " " else cuts
        if _RETURN in text and ((signs[:-1] == _RETURN) & ~ends[1:]).any():
            return None
        if _QUOTE in text:
            if (outside := _unquoted(signs, sep)) is None:
                if (size := 2 * size) > 2 * len(data):
                    return None
                continue  # A cell may go on past this block.
            ends, cuts = ends & outside, cuts & outside
        # The low signs are spaces, quotes and the like. Two of them begin only a few rows.
        starts = np.flatnonzero(ends[:-1] & (signs == _HASH if sep == " " else low)[1:])
        bare = low.take(starts + 2, mode="clip") | ends[starts + 1] | (signs[starts + 1] == _HASH)
        voids = [i for i in starts[bare].tolist() if void.match(text, i)]
        count = int(np.count_nonzero(ends)) - 1
        skips = [n - number for n in skip if 0 <= n - number < count]
        if voids or skips or np.count_nonzero(cuts) != wanted * count or place == top.rows[0].place:
            edges = np.flatnonzero(ends)
            uneven = np.flatnonzero(np.add.reduceat(cuts, edges[:-1], dtype=np.int32) != wanted)
            picked = np.unique([*uneven, *edges.searchsorted(voids), *skips]).astype(int)
            for i, a, b in np.transpose([picked, edges[picked], edges[picked + 1]]).tolist():
                row = Row(number + i, [], text[a + 1 : b + 1].decode(), place + a)
                empty = not row.text.strip(f"{sep}\r\n")  # Excel may save a million of these.
                odd += [row] if empty else split([row.text], sep, row.number, row.place)
        number, place, size = number + count, place + len(text) - 1, _BLOCK
    return odd, number - 1


def _unquoted(signs: np.ndarray, sep: str) -> np.ndarray | None:
    """Which bytes lie outside quoted cells, or None if the quotation marks do not enclose cells."""
    quotes, bounds = np.flatnonzero(signs == _QUOTE), f"{sep}\n".encode() + b"\t" * (sep == " ")
    before, after = signs.take(quotes - 1).tobytes(), signs.take(quotes + 1).tobytes()
    beside = before[::2] + after[1::2].translate(None, b"\r ")
    if len(quotes) % 2 or beside.translate(None, bounds + b'"'):
        inches = before.translate(None, bounds + b" ") == before  # None of them begins a cell.
        return np.ones(len(signs), bool) if inches else None
    lengths = np.diff(quotes + 1, prepend=0, append=len(signs))
    return np.repeat(np.arange(len(lengths)) % 2 == 0, lengths)


def _repair_rows(
    rows: list[Row], last: int, top: Heading
) -> tuple[dict[int, list[str]], list[str]]:
    """Give the proper cells of each odd row that is data, by its number, and notes on the rest."""
    width, empty = len(top.names), sum(not any(row.cells) for row in rows)
    uneven = {row.number for row in rows if len(row.cells) != width or not any(row.cells)}
    last = next(number for number in range(last, -1, -1) if number not in uneven)
    rows = [row for row in rows if any(row.cells)]
    remarks = {row.number: row for row in rows if _is_remark(row, top, row.number > last)}
    proper = {row.number: _repair(row, top) for row in rows if row.number not in remarks}
    if bad := [row for row in rows if proper.get(row.number) == []]:
        number, cells = bad[0].number, [cell[:30] for cell in bad[0].cells]
        fault = f"has {len(cells)} field{'s' * (len(cells) > 1)}, and the table has {width}"
        long = "Put quotes round a value that holds the separator"
        cure = long if len(cells) > width else "Give it a value, or NA, for every column"
        many = f"In all, {len(bad):,} lines do not fit: check separator= and header= too."
        rest = many if len(bad) > 1 else f"If it is not data, pass skip_lines=[{number}]."
        raise ValueError(f"Line {number} {fault}: {cells[:8]}. {cure}. {rest}")
    notes = [f"Skipped {empty:,} empty row{'s' * (empty > 1)}."] if empty else []
    if top.separator[0] == " " and (mended := uneven & proper.keys()):
        notes.append(f"Line {min(mended)} is the first with gaps, or a remark left out.")
    return proper, notes + skipped([*remarks.values()], "a note")


def _is_remark(row: Row, top: Heading, at_bottom: bool) -> bool:
    """Whether a row is a comment, a repeated title, a line of prose or a footnote."""
    width, needed = len(top.names), len(top.numeric)
    if (comment := is_comment(row, width, 0 not in top.numeric)) or len(row.cells) == width:
        return comment
    values = sum(map(looks_numeric, row.cells))
    shaped = all(looks_numeric(row.cells[i]) for i in top.numeric if i < len(row.cells))
    wordy = (len(row.cells) > 3 * values and not shaped) or re.search("[a-z]:", row.cells[0])
    footnote = at_bottom and (not values or (values < needed and wordy))
    bare = not values and MISSING.isdisjoint(filter(None, row.cells))
    prose = bare and len(re.findall(r"\d[\d.,]*", row.text)) < needed  # 4;6 is a mistyped row.
    return bool(footnote or prose or any(row.cells == title.cells for title in top.above))


def _repair(row: Row, top: Heading) -> list[str]:
    """Give a row the right number of cells, if there is only one way to do it."""
    cells, width, aligned = row.cells, len(top.names), top.separator[0] == " "
    named = max((i + 1 for i, name in enumerate(top.names) if name), default=width)
    if named <= len(cells) <= width:
        return cells + [""] * (width - len(cells))  # Only columns with no name are absent.
    if aligned and len(cells) > width:  # A remark, such as "Provisional", after the numbers.
        words = {i for i, cell in enumerate(cells) if not (looks_numeric(cell) or cell in MISSING)}
        whole = words.isdisjoint([*top.numeric, width - 1]) and width in words
        return cells[:width] if whole and not cells[width][0].isdigit() else []
    own = {end for end in right_edges(row.text) if row.text[end - 1] not in "*-"}
    for model in [*top.rows, *top.above] if aligned else ():  # Empty cells, or runs of stars.
        ends = right_edges(model.text)
        if len(ends) == len(model.cells) == width and own <= {*ends} and "  " in model.text:
            return [row.text[a:b].strip("*#$ \r\n") for a, b in pairwise([0, *ends])]
    return []
