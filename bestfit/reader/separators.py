"""Choose the separator: list the candidates, score each, and check for a single column."""

from collections.abc import Collection
from typing import NamedTuple

from .cells import MISSING, looks_numeric
from .date_cells import is_date
from .layout import COMMENT, YEAR, Row, split, usual_width
from .opening import ROWS_JUDGED
from .units import is_measurement

SEPARATORS = {
    "\t": "tabs",
    ";": "semicolons",
    "|": "bars",
    ",": "commas",
    " ": "spaces",
    "  ": "two or more spaces",
}


class Score(NamedTuple):
    """More is better. Each part decides only between separators that tie on those before it."""

    finds_numbers: bool
    finds_names: bool
    finds_names_without_spaces: bool
    numbers: int
    digits: int
    even_rows: int


def find_separator(lines: list[str], decimal: str | None, skip: Collection[int]) -> str:
    """Choose the separator that puts a row of names above the most intact numbers."""
    lines = [line for n, line in enumerate(lines, 1) if line.strip() and n not in skip]
    several_columns = bool(decimal) or (bool(lines) and is_comment_with_commas(lines[0]))
    lines = ([line for line in lines if not COMMENT.match(line)] or lines)[:ROWS_JUDGED]
    candidates = _candidates(lines)
    best = max(candidates, key=lambda sep: _score(candidates[sep], sep), default=",")

    start = next((i for i, line in enumerate(lines) if looks_numeric(line)), len(lines))
    if best not in (",", " ") or not are_single_numbers(lines[start:]):
        return best
    under_one_name = start > 0 and is_one_name(lines[start - 1], best)
    if under_one_name or not candidates or (start == 0 and best == decimal):
        return "\t" if any("," in line for line in lines) else ","  # One that splits nothing.
    if start == 0 and not (best == "," and several_columns):
        cure = f'Pass separator="{best}" for several columns, or separator=";" for one.'
        raise ValueError(f"The first row, {lines[0].strip()!r}, could be one number. {cure}")
    return best


def _candidates(lines: list[str]) -> dict[str, list[Row]]:
    """The rows that each separator gives, if it gives several columns."""
    cut = {sep: [row for row in split(lines, sep) if any(row.cells)] for sep in SEPARATORS}
    candidates = {sep: rows for sep, rows in cut.items() if rows and usual_width(rows) > 1}
    firm = {sep: rows for sep, rows in candidates.items() if sep[0] != " "}
    return firm if any(map(has_spaces_inside_values, firm.values())) else candidates


def has_spaces_inside_values(rows: list[Row]) -> bool:
    """`2023. 10. 3.,312` or `5 kg,12 cm`, in most rows."""
    spaced = [[cell for cell in cells if " " in cell] for cells in _even(rows)]
    whole = [cells for cells in spaced if any(is_date(c) or is_measurement(c) for c in cells)]
    return 2 * len(whole) >= len(rows)


def _even(rows: list[Row]) -> list[list[str]]:
    """The first cells of the rows that have the usual number of them."""
    width = usual_width(rows)
    return [row.cells[:50] for row in rows if len(row.cells) == width]


def _score(rows: list[Row], separator: str) -> Score:
    even = _even(rows)
    numbers = [cell for cells in even for cell in cells if looks_numeric(cell)]
    named = could_be_names(even[0]) and (2 * len(even) > len(rows) or not numbers)
    return Score(
        finds_numbers=bool(numbers),
        finds_names=named,
        finds_names_without_spaces=named and separator[0] != " ",
        numbers=len(numbers),
        digits=sum(map(str.isdigit, "".join(numbers))),
        even_rows=len(even),
    )


def could_be_names(cells: list[str]) -> bool:
    """`x;y` or `town;2019`, over rows such as `1,5;2,5` that commas would also cut evenly."""
    return all(YEAR.fullmatch(cell) or not looks_numeric(cell) for cell in cells)


def is_comment_with_commas(line: str) -> bool:
    """`# of rooms,price` shows that `1,2` under it is two numbers."""
    return bool(COMMENT.match(line)) and "," in line


def are_single_numbers(lines: list[str]) -> bool:
    """`1,5` or `1 250` on nearly every line: one column that looks like two."""
    numeric = [looks_numeric(line) for line in lines if line.strip() not in MISSING]
    return bool(numeric) and numeric.count(False) <= len(numeric) // 10


def is_one_name(line: str, separator: str) -> bool:
    """`height`, over `1,5`."""
    return len(next(split([line], separator)).cells) == 1 and line.count('"') % 2 == 0
