"""Cut lines of text into rows, and choose the separator."""

import csv
import re
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from statistics import mode
from typing import NamedTuple

from .cells import MISSING, looks_numeric

SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
SEPARATORS["  "] = "two or more spaces"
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
            text = "".join(lines[line : (line := reader.line_num)])
            yield Row(first, [cell.strip() for cell in cells], text, place)
            first, place = first + 1, place + len(text.encode())
    except csv.Error:
        cure = "It is not closed where its cell ends. Remove it, or add its partner."
        raise ValueError(f'Line {first} has a quotation mark ("). {cure}') from None


def is_comment(row: Row, width: int, labelled: bool) -> bool:
    """Among labels, a whole row such as `% passed,55,60` is data, though `# Ed,55,60` is not."""
    data = labelled and len(row.cells) == width and any(map(looks_numeric, row.cells[1:]))
    return bool(COMMENT.match(row.text) and (re.match("# [A-Z]", row.text) or not data))


def usual_width(rows: list[Row]) -> int:
    """The commonest number of cells. A tie goes to the later rows, as titles come first."""
    return mode(len(row.cells) for row in reversed(rows))


def find_separator(lines: list[str], decimal: str | None, skip: Collection[int]) -> str:
    """Choose the separator that puts a row of names above the most intact numbers."""
    lines = [line for n, line in enumerate(lines, 1) if line.strip() and n not in skip]
    listed = any(COMMENT.match(line) and "," in line for line in lines[:1])  # "# of rooms,price"
    lines = ([line for line in lines if not COMMENT.match(line)] or lines)[:100]
    scores = {}
    for separator in SEPARATORS:
        rows = [row for row in split(lines, separator) if any(row.cells)]
        if rows and (width := usual_width(rows)) > 1:
            even = [row.cells[:50] for row in rows if len(row.cells) == width]
            found = [cell for cells in even for cell in cells if looks_numeric(cell)]
            named = all(YEAR.fullmatch(cell) or not looks_numeric(cell) for cell in even[0])
            named &= len(even) > len(rows) / 2 or not found
            firm, digits = named and separator[0] != " ", sum(map(str.isdigit, "".join(found)))
            scores[separator] = (bool(found), named, firm, len(found), digits, len(even))
    best = max(scores, key=scores.__getitem__, default=",")

    # A single column of numbers such as 1,5 or 1 250 looks like two columns.
    start = next((i for i, line in enumerate(lines) if looks_numeric(line)), len(lines))
    rest = [looks_numeric(line) for line in lines[start:] if line.strip() not in MISSING]
    if best in (",", " ") and rest and rest.count(False) <= len(rest) // 10:
        above = next(split(lines[start - 1 : start], best)) if start else None
        one_name = above and len(above.cells) == 1 and above.text.count('"') % 2 == 0
        if one_name or not scores or (best == decimal and not start):
            return "\t" if any("," in line for line in lines) else ","
        if not start and not (best == "," and (decimal or listed)):
            cure = f'Pass separator="{best}" for several columns, or separator=";" for one.'
            raise ValueError(f"The first row, {lines[0].strip()!r}, could be one number. {cure}")
    return best
