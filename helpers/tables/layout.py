"""Find the table in a file: its separator, its header and its rows."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from typing import Any, Literal

from .cells import MISSING, marks_for

Row = tuple[int, list[Any]]  # The line a row starts on, counted from 1, and its cells.
Header = int | Literal["auto"] | None

SEPARATORS = {
    "\t": "tabs",
    ";": "semicolons",
    "|": "bars",
    ",": "commas",
    " ": "spaces",
    "  ": "two or more spaces",
}
_UNIT = re.compile(
    r"[(\[].*[)\]]|.{0,6}[%$€£°²³].{0,6}|\w{1,3}/\w{1,3}|[kcmµ]?[mgsl]|m[23]|h|min|ft|in|lbs?"
    r"|sq ?(ft|m)|units?|(year|month|day|hour|minute|second|dollar|euro)s|usd|eur|gbp",
    re.IGNORECASE,
)
_YEAR = re.compile(r"(1[89]|20)\d\d")


def split(
    lines: Iterable[str], separator: str, first: int = 1, strict: bool = False
) -> Iterator[Row]:
    """Cut lines of text into rows of cells."""
    if separator == " ":
        lines = (line.strip() + "\n" for line in lines)
    elif separator == "  ":
        lines, separator = (re.sub("  +", "\t", line.strip()) + "\n" for line in lines), "\t"
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = first
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + first
    except csv.Error:
        if strict:
            raise ValueError(
                f'Line {line} has a quotation mark (") that is not closed where its cell ends. '
                "Remove it, or add its partner."
            ) from None


def preview(rows: Iterable[Row], skip: Collection[int]) -> list[Row]:
    """The rows that hold something, as trimmed text."""
    trimmed = ((line, [str(cell).strip() for cell in cells]) for line, cells in rows)
    return [(line, cells) for line, cells in trimmed if any(cells) and line not in skip]


def usual_width(rows: list[Row]) -> int:
    """The commonest number of cells. A tie goes to the later rows, as titles come first."""
    return Counter(len(cells) for _, cells in reversed(rows)).most_common(1)[0][0]


def find_separator(lines: list[str], decimal: str | None, skip: Collection[int]) -> str:
    """Choose the separator that puts a row of names above the most intact numbers."""
    scores = {}
    for separator in SEPARATORS:
        rows = preview(split(lines, separator), skip)
        if rows and (width := usual_width(rows)) > 1:
            even = [cells for _, cells in rows if len(cells) == width]
            digits = sum(sum(map(str.isdigit, c)) for cells in even for c in cells if marks_for(c))
            named = not any(map(marks_for, even[0]))
            spaces = separator[0] == " "
            scores[separator] = (digits > 0, named, named and not spaces, digits, len(even))
    best = max(scores, key=scores.__getitem__, default=",")

    # A single column of numbers such as 1,5 or 1 250 looks like two columns.
    whole = [line.strip() for n, line in enumerate(lines, 1) if line.strip() and n not in skip]
    start = next((i for i, line in enumerate(whole) if marks_for(line)), len(whole))
    rest = [line for line in whole[start:] if line not in MISSING]
    if best in (",", " ") and rest and sum(not marks_for(line) for line in rest) <= len(rest) // 10:
        if start:
            if not scores or all(len(c) == 1 for _, c in split([whole[start - 1]], best)):
                return "\t" if any("," in line for line in whole) else ","
        elif best == decimal or not scores:
            return "\t"
        elif not (best == "," and decimal):
            raise ValueError(
                f"The first row, {whole[0]!r}, could be one number or several. Pass "
                f'separator="{best}" for several columns, or separator=";" for one.'
            )
    return best


def find_header(
    rows: list[Row], header: Header, missing: Collection[str], prose: Collection[int]
) -> tuple[int | None, int]:
    """Give the positions in `rows` of the column names (or None) and of the first row of data.

    `prose` lists the lines that are punctuated like a sentence.
    """
    width = usual_width(rows)
    grid = [(cells + [""] * width)[:width] for _, cells in rows]
    lower = [
        [c for c in column if c not in missing]
        for column in zip(*grid[len(grid) // 2 :], strict=True)
    ]
    numeric = [
        i
        for i, column in enumerate(lower)
        if sum(bool(marks_for(c)) for c in column) * 2 >= len(column) > 0
    ]

    def measured(row: int) -> list[str]:
        return [grid[row][i] for i in numeric if grid[row][i] not in missing]

    def is_data(row: int) -> bool:
        cells = measured(row)
        numbers = all(map(marks_for, cells)) or (
            bool(marks_for(grid[row][0])) and not is_years(row)
        )
        gap = row + 1 < len(rows) and rows[row + 1][0] > rows[row][0] + 1
        if gap and measured(row + 1) and not any(map(marks_for, grid[row + 1])):
            return False  # A detail such as "Year,2024", set apart from the names under it.
        return bool(cells) and numbers and 2 * len(rows[row][1]) > width

    def is_years(row: int) -> bool:
        below = [grid[r][i] for r in range(row + 1, len(grid)) for i in numeric if grid[row][i]]
        years = bool(measured(row)) and all(map(_YEAR.fullmatch, measured(row)))
        return years and sum(bool(_YEAR.fullmatch(c)) for c in below) < len(below) / 4

    def is_units(row: int) -> bool:
        words = measured(row)
        if not words or any(map(marks_for, rows[row][1])) or len(rows[row][1]) > width:
            return False
        alone = len(words) == sum(c not in missing for c in grid[row]) and width > 1
        return (alone and len(set(words)) == len(words)) or any(map(_UNIT.fullmatch, words))

    def likeness(row: int) -> tuple[int, bool, bool, int, bool]:
        """How much a row looks like column names, and not like a title."""
        line, cells = rows[row]
        names = sum(map(bool, grid[row][1:]))
        remark = cells[0].startswith("#") or any(": " in c or c.endswith(":") for c in cells)
        remark = remark or any(map(marks_for, cells))
        remark = remark or all(len(c) > 0 and not c.isalpha() and _UNIT.fullmatch(c) for c in cells)
        lower_block = line - row if numeric else 0  # It grows with each blank line passed.
        return names, not any(cells[width:]), not remark, lower_block, line not in prose

    data = next((row for row in range(len(rows)) if is_data(row)), min(len(rows), 10))
    if header is None:
        return None, next(row for row in range(len(rows)) if len(rows[row][1]) == width)
    if header != "auto":
        top = next((row for row, (line, _) in enumerate(rows) if line == header), -1)
        if top < 0:
            raise ValueError(
                f"header={header!r} is not a line with names on it. Lines count from 1."
            )
    else:
        top = max(range(data), key=likeness, default=-1)
        if top < 0 or (width > 1 and not any(rows[top][1][1:]) and any(lower[1:])):
            if not numeric:
                return 0, 1
            counting = width > 2 and grid[data] == [str(n) for n in range(width)]
            if counting or (is_years(data) and len(set(measured(data))) == 1):
                raise ValueError(
                    f"Line {rows[data][0]} could be column names or data. "
                    f"Pass header={rows[data][0]} for names, or header=None for data."
                )
            if not is_years(data):
                return None, data
            top = data
    return top, top + 1 + (top + 2 < len(rows) and is_units(top + 1))
