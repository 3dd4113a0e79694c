"""Decide what each odd row is: a remark, a row that can be put right, or a mistake."""

import re
from itertools import pairwise

from .cells import MISSING, looks_numeric
from .headers import Heading
from .layout import Row, counted, is_comment, right_edges, skipped


def repair_rows(rows: list[Row], last: int, top: Heading) -> tuple[dict[int, list[str]], list[str]]:
    """Give the proper cells of each odd row that is data, by its number, and notes on the rest."""
    width, empty = len(top.names), sum(not any(row.cells) for row in rows)
    uneven = {row.number for row in rows if len(row.cells) != width or not any(row.cells)}
    last_even = next(number for number in range(last, -1, -1) if number not in uneven)
    rows = [row for row in rows if any(row.cells)]
    remarks = {row.number: row for row in rows if _is_remark(row, top, row.number > last_even)}
    proper = {row.number: _repair(row, top) for row in rows if row.number not in remarks}
    if bad := [row for row in rows if proper.get(row.number) == []]:
        raise ValueError(_refusal(bad, width))
    notes = [f"Skipped {counted(empty, 'empty row')}."] if empty else []
    mended = uneven & proper.keys()
    if top.separator[0] == " " and mended:
        notes.append(
            f"Line {min(mended)} is the first line that has gaps, or from which a remark was left "
            "out."
        )
    return proper, notes + skipped([*remarks.values()], "a note")


def _refusal(bad: list[Row], width: int) -> str:
    number, cells = bad[0].number, [cell[:30] for cell in bad[0].cells]
    fault = f"Line {number} has {counted(len(cells), 'field')}, and the table has {width}"
    cure = "Give it a value, or NA, for every column"
    if len(cells) > width:
        cure = "Put quotes around a value that holds the separator"
    rest = f"If it is not data, pass skip_lines=[{number}]."
    if len(bad) > 1:
        rest = f"In all, {len(bad):,} lines do not fit: check separator= and header= too."
    return f"{fault}: {cells[:8]}. {cure}. {rest}"


def _is_remark(row: Row, top: Heading, at_bottom: bool) -> bool:
    if is_comment(row, len(top.names), labelled=0 not in top.numeric):
        return True
    if len(row.cells) == len(top.names):
        return False
    if at_bottom and is_footnote(row, top):
        return True
    return is_line_of_prose(row, top)


def is_footnote(row: Row, top: Heading) -> bool:
    """`Source: the club, 2023` under the last row."""
    numbers = sum(map(looks_numeric, row.cells))
    like_data = all(looks_numeric(row.cells[i]) for i in top.numeric if i < len(row.cells))
    wordy = len(row.cells) > 3 * numbers and not like_data
    labelled = bool(re.search("[a-z]:", row.cells[0]))
    return numbers == 0 or (numbers < len(top.numeric) and (wordy or labelled))


def is_line_of_prose(row: Row, top: Heading) -> bool:
    """`Site moved here` among the rows. But `4;6` among commas is a mistyped row."""
    if any(looks_numeric(cell) or cell in MISSING for cell in row.cells if cell):
        return False
    return len(re.findall(r"\d[\d.,]*", row.text)) < len(top.numeric)


def _repair(row: Row, top: Heading) -> list[str]:
    """Give a row the right number of cells, if there is only one way to do it."""
    cells, width = row.cells, len(top.names)
    if len(cells) == width or lacks_only_unnamed_columns(row, top):
        return cells + [""] * (width - len(cells))
    if top.separator[0] != " ":
        return []
    if len(cells) > width:
        return cells[:width] if ends_with_a_remark(row, top) else []
    return cells_by_alignment(row, top)


def lacks_only_unnamed_columns(row: Row, top: Heading) -> bool:
    """`1,2` under `x,y,,`."""
    width = len(top.names)
    named = max((i + 1 for i, name in enumerate(top.names) if name), default=width)
    return named <= len(row.cells) < width


def ends_with_a_remark(row: Row, top: Heading) -> bool:
    """`2024  9.1  50.1  Provisional`."""
    width = len(top.names)
    words = {i for i, cell in enumerate(row.cells) if not (looks_numeric(cell) or cell in MISSING)}
    whole = words.isdisjoint([*top.numeric, width - 1])
    return whole and width in words and not row.cells[width][0].isdigit()


def cells_by_alignment(row: Row, top: Heading) -> list[str]:
    """`2024       50.1` or `2024******50.1`, cut where a whole row has its right-hand edges."""
    own = {end for end in right_edges(row.text) if row.text[end - 1] not in "*-"}
    for model in [*top.rows, *top.above]:
        ends = right_edges(model.text)
        whole = len(ends) == len(model.cells) == len(top.names)
        if whole and own <= {*ends} and "  " in model.text:
            return [row.text[a:b].strip("*#$ \r\n") for a, b in pairwise([0, *ends])]
    return []
