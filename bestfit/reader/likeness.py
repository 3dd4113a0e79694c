"""Score how much a row looks like column names, and not like a title or a group's heading."""

import re
from typing import NamedTuple

from .cells import looks_numeric
from .layout import Row, right_edges
from .opening import UNIT, Opening

SENTENCE = re.compile(r":|[a-z]{4}\.\s*$|\b(the|and|are|is|was|by|for|from|of|with)\b")


class Likeness(NamedTuple):
    """More is better. Each part decides only between rows that tie on the parts before it."""

    fits_the_table: bool
    names_the_numbers: bool
    names: int
    is_no_remark: bool
    is_no_group_heading: bool
    names_the_first_column: bool
    gaps_above: int
    is_no_prose: bool


def likeness(opening: Opening, i: int, data: int) -> Likeness:
    """Score row `i`, given the place of the first row of data."""
    row, has_numbers = opening.rows[i], bool(opening.numeric)  # In a table of text, first is best.
    return Likeness(
        fits_the_table=fits_the_table(opening, row, data),
        names_the_numbers=names_the_numbers(opening, i),
        names=count_names(opening, row),
        is_no_remark=not (is_remark(row) or is_only_units(row)),
        is_no_group_heading=has_numbers and not is_group_heading(opening, i, data),
        names_the_first_column=has_numbers and names_the_first_column(row),
        gaps_above=count_gaps_above(row, i) if has_numbers else 0,
        is_no_prose=not is_prose(opening, row),
    )


def fits_the_table(opening: Opening, row: Row, data: int) -> bool:
    """`Rain, wind, sun, snow` is too long for names over two columns."""
    if 2 * len(row.cells) <= opening.width:
        return False
    return not any(row.cells[opening.width :]) or lines_up_with_the_data(opening, row, data)


def lines_up_with_the_data(opening: Opening, row: Row, data: int) -> bool:
    """`yyyy  tmax  sun`, over aligned rows that have no `sun` yet."""
    below = opening.rows[data % len(opening.rows)]
    return opening.spaced and {*right_edges(below.text)} <= {*right_edges(row.text)}


def names_the_numbers(opening: Opening, i: int) -> bool:
    """`name,x,y` has a different word for each column of numbers, unlike `Al,ill,ill`."""
    cells = opening.rows[i].cells
    words = {cells[k] for k in opening.numeric if k < len(cells)}
    return bool(opening.measured[i]) and len(words) >= min(2, len(opening.numeric))


def count_names(opening: Opening, row: Row) -> int:
    """`name,x,y` has more than `Class 7,Spring,`. The first column often has none."""
    cells = row.cells[1 : opening.width + 1]
    return sum(cell.isalpha() or cell not in opening.missing for cell in cells)


def is_remark(row: Row) -> bool:
    """`Teacher:,Ms Lee`."""
    return any(": " in cell or cell.endswith(":") or looks_numeric(cell) for cell in row.cells)


def is_only_units(row: Row) -> bool:
    """`(s),(kg)`."""
    return all(not cell.isalpha() and UNIT.fullmatch(cell) for cell in row.cells if cell)


def is_group_heading(opening: Opening, i: int, data: int) -> bool:
    """`Site,Soil,Soil` over `plot,sand,clay`."""
    cells = opening.rows[i].cells
    longer_than_units = 3 * len(opening.numeric)
    if i + 1 < data and len("".join(opening.measured[i + 1])) > longer_than_units:
        return len({*cells}) < len(cells)
    return 2 * len({*cells}) <= len(cells)


def names_the_first_column(row: Row) -> bool:
    """`town,men,women` is better than `,North,South` above it."""
    return bool(row.cells[0])


def count_gaps_above(row: Row, i: int) -> int:
    """`x,y` after an empty line is better than `School,Hillside` before it."""
    return row.number - i


def is_prose(opening: Opening, row: Row) -> bool:
    """`Heights, by age`."""
    if opening.spaced:
        return bool(SENTENCE.search(row.text))
    return opening.separator == "," and ", " in row.text
