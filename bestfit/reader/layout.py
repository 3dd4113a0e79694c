"""Cut lines of text into rows of cells."""

import csv
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import mode
from typing import NamedTuple

from .cells import looks_numeric

COMMENT = re.compile(r' *"?(#+|%+|//|HDR\b)(?![^ ]*\d|[A-Z]+[/!?]|[,;\t|"])')  # Not #12 or #N/A.
LINE = re.compile(rb"[^\r\n]*(?:\r\n?|\n|\Z)")
YEAR = re.compile(r"(?:1[6-9]|2[01])\d\d")
_field_limit_lock = threading.RLock()


@contextmanager
def long_cells_allowed() -> Iterator[None]:
    """`csv` refuses a long cell. Its limit is the whole process's, so it is put back afterwards."""
    with _field_limit_lock:
        usual = csv.field_size_limit(2**31 - 1)
        try:
            yield
        finally:
            csv.field_size_limit(usual)


class Row(NamedTuple):
    number: int  # As a spreadsheet shows it.
    cells: list[str]
    text: str = ""
    place: int = 0  # How many bytes come before it.


def lines_of(data: memoryview) -> Iterator[str]:
    return (line[0].decode() for line in LINE.finditer(data) if line[0])


def right_edges(text: str) -> list[int]:
    """Where each word ends in aligned columns. A flag may stick out, and stars may run together."""
    return [word.end() for word in re.finditer(r"\S*[^\s*#$]|(?<!\S)\*+", text)]


def split(
    lines: list[str], separator: str, first: int = 1, place: int = 0, strict: bool = False
) -> Iterator[Row]:
    """Cut lines into rows of trimmed cells. A lone quotation mark in a comment opens nothing."""
    unpaired = {line for line in lines if line.count('"') % 2}
    lone = unpaired if all(map(COMMENT.match, unpaired)) else ()
    texts = [line.replace('"', "") if line in lone else line for line in lines]
    if separator[0] == " ":
        gap, separator = (r"[ \t]+", " ") if separator == " " else ("  +", "\t")
        texts = [re.sub(gap, separator, text.strip()) for text in texts]
    reader, line = csv.reader(texts, delimiter=separator, skipinitialspace=True), 0
    try:
        for cells in reader:
            if strict and unpaired.intersection(lines[line : reader.line_num]):
                next(csv.reader(texts[line : reader.line_num], reader.dialect, strict=True))
            text = "".join(lines[line : reader.line_num])
            line = reader.line_num
            yield Row(first, [cell.strip() for cell in cells], text, place)
            first, place = first + 1, place + len(text.encode())
    except csv.Error:
        cure = "It is not closed where its cell ends. Remove it, or add the closing mark."
        raise ValueError(f'Line {first} has a quotation mark ("). {cure}') from None


def is_comment(row: Row, width: int, labelled: bool) -> bool:
    """Among labels, a whole row such as `% passed,55,60` is data, though `# Ed,55,60` is not."""
    data = labelled and len(row.cells) == width and any(map(looks_numeric, row.cells[1:]))
    return bool(COMMENT.match(row.text) and (re.match("# [A-Z]", row.text) or not data))


def usual_width(rows: list[Row]) -> int:
    """The commonest number of cells. A tie goes to the later rows, as titles come first."""
    return mode(len(row.cells) for row in reversed(rows))


def skipped(rows: list[Row], kind: str) -> list[str]:
    """One note on any number of rows that were left out."""
    if not rows:
        return []
    text = " ".join(filter(None, rows[0].cells))[:60]
    more = f", and {len(rows) - 1:,} more up to line {rows[-1].number}" if rows[1:] else ""
    return [f"Skipped line {rows[0].number} as {kind}: {text!r}{more}."]


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
