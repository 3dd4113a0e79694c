"""Write a workbook's sheet as text, to be read like any other file."""

import csv
import io
import re
import warnings
from typing import Any
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from .cells import looks_numeric

Grid = list[list[Any]]


def sheet_as_text(raw: bytes, sheet: str | None, notes: list[str]) -> tuple[str, bool]:
    """Give a sheet's cells between tabs, and whether numbers such as 1,250 are typed as text."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(raw))
        archive = ZipFile(io.BytesIO(raw)) if raw.startswith(b"PK") else None
        name, grid = _choose_sheet(book, archive, sheet)
    except (CalamineError, BadZipFile, ElementTree.ParseError):
        cure = "It may be damaged, zipped or locked. Save it again as .xlsx or as CSV UTF-8."
        raise ValueError(f"This is not a workbook that can be read. {cure}") from None
    sheets = book.sheet_names
    others = f" Pass sheet= to choose from {sheets}." if len(sheets) > 1 else ""
    notes += [f"Read the sheet {name!r}.{others}", "A cell formatted as 12% is read as 0.12."]

    # The mark of typed numbers is yet to be judged, so beside them stored ones are written 1·234.
    texts = {cell for row in grid for cell in row if isinstance(cell, str)}
    point = "·" if any(re.search(r"[.,]\d", c) and looks_numeric(c) for c in texts) else "."
    csv.writer(text := io.StringIO(), delimiter="\t").writerows(
        [repr(c).removesuffix(".0").replace(".", point) if type(c) is float else c for c in row]
        for row in grid
    )
    return text.getvalue(), point != "."


def _choose_sheet(book: Any, archive: ZipFile | None, asked: str | None) -> tuple[str, Grid]:
    """The sheet asked for, or the first visible one with rows of numbers, or the longest."""
    if asked not in [None, *book.sheet_names]:
        raise ValueError(f"There is no sheet {asked!r}. Pass sheet= one of {book.sheet_names}.")
    visible = [s.name for s in book.sheets_metadata if str(s.visible).endswith(".Visible")]
    grids = {}
    for name in [asked] if asked else visible or book.sheet_names:
        if archive and "xl/workbook.xml" in archive.namelist():
            _check_extent(archive, name)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            grids[name] = book.get_sheet_by_name(name).to_python(skip_empty_area=False)
        if has_rows_of_numbers(grids[name]):
            return name, grids[name]
    return max(grids.items(), key=lambda named: len(named[1]))


def has_rows_of_numbers(grid: Grid) -> bool:
    """`Leeds, 3` and `York, 5`, unlike a longer sheet of notes."""
    return sum(any(type(cell) in (int, float) for cell in row) for row in grid[:100]) > 1


def _check_extent(archive: ZipFile, sheet: str) -> None:
    """Refuse an .xlsx sheet that is nearly all empty, as the library would fill in every cell."""
    book, links = (archive.read(f"xl/{n}") for n in ("workbook.xml", "_rels/workbook.xml.rels"))
    ids = [e.attrib.values() for e in ElementTree.XML(book).iter() if e.get("name") == sheet]
    parts = [e.attrib["Target"] for e in ElementTree.XML(links) if e.get("Id") in ids[0]]
    xml = b"".join(archive.read(n) for n in archive.namelist() if f"/{n}".endswith(tuple(parts)))
    if cells := re.findall(rb'<(?:\w+:)?c r="([A-Z]+)(\d+)"[^>/]*>(?!</)', xml):
        letters = max({column for column, _ in cells}, key=lambda c: (len(c), c))
        width = sum((letter - 64) * 26**i for i, letter in enumerate(reversed(letters)))
        depth = int(cells[-1][1])
        if width * depth > max(2_000_000, 50 * len(cells)):
            fault = f"is nearly empty, but it reaches column {letters.decode()} and row {depth}"
            raise ValueError(
                f"The sheet {sheet!r} {fault}. Delete the cells that are outside the table."
            )
