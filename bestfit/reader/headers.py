"""Tell the column names from the titles above them, and the units and data below."""

import re
from typing import Literal, NamedTuple

import numpy as np

from .cells import RAISED_POINT, looks_numeric
from .layout import COMMENT, Row, right_edges, skipped, split, usual_width
from .likeness import SENTENCE, likeness
from .opening import UNIT, Opening, has_numbers_for_names, is_data, is_units

Header = int | Literal["auto"] | None
_LOOK_AHEAD = 10  # Rows to search for names, where no row of numbers shows where data begins.


class Heading(NamedTuple):
    separator: str
    names: list[str]
    above: list[Row]
    rows: list[Row]  # The first rows of data.
    numeric: list[int]  # Which columns hold numbers.
    notes: list[str]  # What has been left out, or read in a way that might surprise.


def find_heading(rows: list[Row], separator: str, header: Header, missing: set[str]) -> Heading:
    """Judge the first rows that hold something: find the names, and then the data under them."""
    opening = Opening(rows, separator, missing)
    if header is None:
        named = None
        start = next(i for i, row in enumerate(opening.rows) if len(row.cells) == opening.width)
    else:
        start = _first_data(opening)
        named = _guess_names(opening, rows, start) if header == "auto" else _line(rows, header)
    if named:
        start = _first_data_under(opening, named)
    if start == len(opening.rows):
        raise ValueError("There are no rows under the header. If it is data, pass header=None.")

    data = opening.rows[start:]
    above = rows[: rows.index(data[0])]
    line = (named or data[0]).number
    titles = [row for row in above if row.number < line]
    names, told = [], f"Line {line} is read as data. If it has the names, pass header={line}."
    if named:
        names = names_in_comment([*titles, named], data[0], separator) or named.cells
        told = f"The column names are on line {line}."
    notes = [*skipped(titles, "a title"), told, *skipped(above[len(titles) + 1 :], "the units")]
    names = _one_for_each_column(names, data, opening.spaced)
    return Heading(separator, names, above, data, opening.numeric, notes)


def _line(rows: list[Row], number: Header) -> Row:
    for row in rows:
        if row.number == number:
            return row
    raise ValueError(f"header={number!r} is not a line with names. Lines count from 1.")


def _first_data(opening: Opening) -> int:
    count = len(opening.rows)
    data = next((i for i in range(count) if is_data(opening, i)), min(count, _LOOK_AHEAD))
    for i in range(data + 1, min(data + _LOOK_AHEAD, count - 1)):
        if has_names_under_details(opening, i, data):
            data = i + 1
    return data


def has_names_under_details(opening: Opening, i: int, data: int) -> bool:
    """`name,x,y` under `Year,2024,`, which had passed for the first row of data."""
    if not opening.measured[i] or any(map(looks_numeric, opening.grid[i])):
        return False
    # A column that is nearly always empty holds remarks, and does not count.
    used = [k for k, cells in enumerate(opening.columns) if 4 * len(cells) > len(opening.grid)]
    *earlier, filled = [sum(bool(cells[k]) for k in used) for cells in opening.grid[: i + 1]]
    if follows_a_detail_and_a_gap(opening, i, data):
        return filled >= max(earlier)
    return filled > max(earlier)


def follows_a_detail_and_a_gap(opening: Opening, i: int, data: int) -> bool:
    """`Year,2024`, an empty line, and `x,y`."""
    gap = opening.rows[i].number > opening.rows[i - 1].number + 1
    return gap and i == data + 1 and not looks_numeric(opening.grid[data][0])


def _first_data_under(opening: Opening, named: Row) -> int:
    data = sum(row.number <= named.number for row in opening.rows)
    while data + 1 < len(opening.rows) and is_units(opening, data):
        data += 1
    return data


def _guess_names(opening: Opening, rows: list[Row], data: int) -> Row | None:
    best = max(range(data), key=lambda i: likeness(opening, i, data), default=0)
    if best and is_units_under_years(opening, best):
        best -= 1
    named = opening.rows[best] if data and not is_lone_title(opening, best) else None
    if named and has_numbers_for_names(opening, best) and could_be_data(opening, best):
        cure = f"Pass header={named.number} for names, or header=None for data."
        raise ValueError(f"Line {named.number} could be column names or data. {cure}")
    complete = named and opening.filled[best] >= opening.width - 1
    if complete or data == len(opening.rows):
        return named
    first = opening.rows[data]
    worded = [row for row in rows if row.number < first.number and re.search(r"\w", row.text)]
    return worded[-1] if worded and names_in_comment(worded, first, opening.separator) else named


def is_units_under_years(opening: Opening, i: int) -> bool:
    """`,kg,kg` under `name,2019,2020`."""
    units = any(map(UNIT.fullmatch, opening.measured[i]))
    fuller_above = opening.filled[i - 1] >= opening.filled[i]
    return units and fuller_above and has_numbers_for_names(opening, i - 1)


def is_lone_title(opening: Opening, i: int) -> bool:
    """`Pond depths`, over two columns that have no names."""
    several_columns = any(opening.columns[1:])
    return bool(opening.numeric) and several_columns and not any(opening.rows[i].cells[1:])


def could_be_data(opening: Opening, i: int) -> bool:
    """`Leeds,2000,1950`, or `0,1,2`."""
    if not all(map(looks_numeric, opening.measured[i])):
        return False
    steps = np.diff([int(cell) for cell in opening.measured[i] if cell.isdigit()])
    in_order = len(steps) > 0 and (steps.min() > 0 or steps.max() < 0)
    if not in_order or opening.rows[i].cells[0] == "0":
        return True
    if len(steps) > 2 or abs(steps).max() <= 10:  # Many years, or years close together.
        return False
    below = [cell for cells in opening.measured[i + 1 :] for cell in cells]
    like_years = [cell for cell in below if re.fullmatch(r"[1-3]\d{3}", cell)]
    return not below or 2 * len(like_years) > len(below)


def names_in_comment(rows: list[Row], data: Row, separator: str) -> list[str]:
    """`# year  mean`, if it is the last of these rows and has a name for each column."""
    text = rows[-1].text
    marker = COMMENT.match(text)
    if not marker:
        return []
    if separator[0] == " " or any(COMMENT.match(row.text) for row in rows[:-1]):  # Not % fat,age
        text = " " * marker.end() + text[marker.end() :]
    if leaves_the_first_column_bare(text, data):
        return []
    gaps = [",", "  "] if separator == " " and SENTENCE.search(text) else [separator, ",", "  "]
    ways = (next(split([text], gap)).cells for gap in gaps)
    return next((names for names in ways if len(names) == len(data.cells) and all(names[:2])), [])


def leaves_the_first_column_bare(text: str, data: Row) -> bool:
    """`#            decimal  monthly`, which is only part of a heading."""
    return text[: max([8, *right_edges(data.text)[:1]])].isspace()


def _one_for_each_column(names: list[str], rows: list[Row], spaced: bool) -> list[str]:
    names = [re.sub(r"^Unnamed: \d+$|,$", "", " ".join(name.splitlines())) for name in names]
    names = [re.sub(RAISED_POINT, ".", name) for name in names]
    absent = usual_width(rows) - len(names)
    if absent == 1 and have_row_labels(rows, spaced):
        return ["", *names]
    if not names or end_with_separators(rows, len(names)):
        return names + [""] * absent
    return names


def have_row_labels(rows: list[Row], spaced: bool) -> bool:
    """`"Al" 1 2` under `"x" "y"`, as R writes a table."""
    counted = all(row.cells[0] in (str(i), str(i + 1)) for i, row in enumerate(rows))
    return (spaced and counted) or all(row.text[0] == '"' and row.cells[-1] for row in rows)


def end_with_separators(rows: list[Row], width: int) -> bool:
    """`1,2,` under `x,y`."""
    return not any(any(row.cells[width:]) for row in rows)
