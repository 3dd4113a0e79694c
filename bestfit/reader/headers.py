"""Tell the column names from the titles above them, and the units and data below."""

import re
from typing import Literal, NamedTuple

import numpy as np

from .cells import RAISED_POINT, looks_numeric
from .layout import COMMENT, YEAR, Row, is_comment, right_edges, split, usual_width

Header = int | Literal["auto"] | None
_UNIT = re.compile(
    r"(?i)[(\[].*[)\]]|\D{0,6}[%$€£°²³]\D{0,6}|[a-zµ]{1,3}/[a-z]\w{0,2}|[kcmµ]?[mgsl]|m[23]|h|min"
    r"|ft|in|lbs?|sq ?(ft|m)|units?|(year|month|day|hour|minute|second|dollar|euro)s|usd|eur|gbp"
)
_SENTENCE = re.compile(r":|[a-z]{4}\.\s*$|\b(the|and|are|is|was|by|for|from|of|with)\b")


class Heading(NamedTuple):
    separator: str
    names: list[str]
    above: list[Row]
    rows: list[Row]  # The first rows of data.
    numeric: list[int]  # Which columns hold numbers.
    notes: list[str]  # What has been left out, or read in a way that might surprise.


def find_heading(rows: list[Row], separator: str, header: Header, missing: set[str]) -> Heading:
    """Judge the first rows that hold something."""
    body = ([row for row in rows if not COMMENT.match(row.text)] or rows)[:100]
    width, labelled = usual_width(body), not looks_numeric(body[-1].cells[0])
    body[1:] = [row for row in rows if row > body[0] and not is_comment(row, width, labelled)][:99]
    grid = [["" if c in missing else c for c in (r.cells + [""] * width)[:width]] for r in body]
    lower = [list(filter(None, column)) for column in zip(*grid[len(grid) // 2 :], strict=True)]
    numeric = [i for i, c in enumerate(lower) if 2 * sum(map(looks_numeric, c)) >= len(c) > 0]
    measured = [[cells[i] for i in numeric if cells[i]] for cells in grid]
    filled, spaced = [sum(map(bool, cells)) for cells in grid], separator[0] == " "

    def is_labels(i: int) -> bool:
        """Whether a row's numbers could be names: years, or a count of the columns."""
        if (years := [*filter(looks_numeric, measured[i])]) and all(map(YEAR.fullmatch, years)):
            under = [cells[k] for cells in grid[i + 1 :] for k in numeric if grid[i][k] in years]
            unlike = 2 * len([*filter(YEAR.fullmatch, under)]) < len(under)
            running = i == 0 and {*np.diff([*map(int, years)])} == {1}
            return unlike or running or (len(years) > 3 and years == sorted(set(years)))
        count = [*map(str, range(width))]
        return i == 0 and width > 2 and grid[0] in (count, ["", *count[1:]], ["", *count[:-1]])

    def is_data(i: int) -> bool:
        found = sum(map(looks_numeric, measured[i]))
        enough = found == len(measured[i]) or looks_numeric(grid[i][0])
        return found > 0 and enough and 2 * len(body[i].cells) > width and not is_labels(i)

    def is_units(i: int) -> bool:
        words, ruled = measured[i], re.fullmatch("[-–—=]+", "".join(body[i].cells))
        alone = len({*words}) == filled[i] > 0 and any(re.fullmatch(r"\D+", w) for w in words)
        marked = ruled or (alone and width > 1) or any(map(_UNIT.fullmatch, words))
        return bool(marked) and not any(map(looks_numeric, body[i].cells))

    def likeness(i: int) -> tuple[int, ...]:
        """How much a row looks like column names, and not like a title or a group's heading."""
        number, cells, text, _ = body[i]
        aligned = spaced and {*right_edges(body[data - len(body)].text)} <= {*right_edges(text)}
        fits = 2 * len(cells) > width and (aligned or not any(cells[width:]))
        count = sum(c.isalpha() or c not in missing for c in cells[1 : width + 1])
        remark = any(": " in c or c.endswith(":") or looks_numeric(c) for c in cells)
        remark = remark or all(not c.isalpha() and _UNIT.fullmatch(c) for c in cells if c)
        prose = _SENTENCE.search(text) if spaced else separator == "," and ", " in text
        named_below = i + 1 < data and len("".join(measured[i + 1])) > 3 * len(numeric)
        group = len({*cells}) < len(cells) if named_below else 2 * len({*cells}) <= len(cells)
        late = (not group, bool(cells[0]), number - i) if numeric else ()  # Past more blank lines.
        words = {cells[k] for k in numeric if k < len(cells)}
        varied = bool(measured[i]) and len(words) >= min(2, len(numeric))  # Unlike Al,ill,ill.
        return fits, varied, count, not remark, *late, not prose

    data = next((i for i in range(len(body)) if is_data(i)), min(len(body), 10))
    used = [k for k, column in enumerate(lower) if 4 * len(column) > len(grid)]
    usual = [sum(bool(cells[k]) for k in used) for cells in grid]  # Remarks do not count.
    for i in range(data + 1, min(data + 10, len(body) - 1)):  # Past details such as "Year,2024".
        apart = body[i].number > body[i - 1].number + 1 and not looks_numeric(grid[data][0])
        wordy = measured[i] and not any(map(looks_numeric, grid[i]))
        if wordy and usual[i] + (apart and i == data + 1) > max(usual[:i]):
            data = i + 1
    top = max(range(data), key=likeness, default=0)
    if top and is_labels(top - 1) and any(map(_UNIT.fullmatch, measured[top])):
        top -= filled[top - 1] >= filled[top]  # Years, with their units under them.
    title = numeric and any(lower[1:]) and not any(body[top].cells[1:])
    named = body[top] if data and not title else None
    if header is None:
        named, data = None, next(i for i, row in enumerate(body) if len(row.cells) == width)
    elif header != "auto":
        if not (named := next((row for row in rows if row.number == header), None)):
            raise ValueError(f"header={header!r} is not a line with names. Lines count from 1.")
    elif named and is_labels(top) and _could_be_data(named, measured[top:]):
        cure = f"Pass header={named.number} for names, or header=None for data."
        raise ValueError(f"Line {named.number} could be column names or data. {cure}")
    elif data < len(body) and not (named and filled[top] >= width - 1):
        worded = [r for r in rows if r.number < body[data].number and re.search(r"\w", r.text)]
        named = worded[-1] if worded and _in_comment(worded, body[data], separator) else named
    if named:
        data = sum(row.number <= named.number for row in body)
        while data + 1 < len(body) and is_units(data):
            data += 1
    if data == len(body):
        raise ValueError("There are no rows under the header. If it is data, pass header=None.")

    above, line = rows[: rows.index(body[data])], (named or body[data]).number
    titles = [row for row in above if row.number < line]
    names = _in_comment([*titles, named], body[data], separator) or named.cells if named else []
    told = f"Line {line} is read as data. If it has the names, pass header={line}."
    told = f"The column names are on line {line}." if named else told
    notes = [*skipped(titles, "a title"), told, *skipped(above[len(titles) + 1 :], "the units")]
    rows = body[data:]
    return Heading(separator, _fitted(names, rows, spaced), above, rows, numeric, notes)


def _could_be_data(row: Row, measured: list[list[str]]) -> bool:
    """Whether a row of labels is in doubt, given the numbers from it down: Leeds,2000,1950."""
    steps = np.diff([int(cell) for cell in measured[0] if cell.isdigit()])
    alike = [bool(re.fullmatch(r"[1-3]\d{3}", cell)) for cells in measured[1:] for cell in cells]
    ordered = len(steps) and (steps.min() > 0 or steps.max() < 0)
    sure = ordered and (len(steps) > 2 or abs(steps).max() <= 10 or np.mean(alike) <= 0.5)
    return all(map(looks_numeric, measured[0])) and (not sure or row.cells[0] == "0")


def _in_comment(rows: list[Row], data: Row, separator: str) -> list[str]:
    """The names in the last of these rows, if it is a comment with one for each column."""
    if not (marker := COMMENT.match(text := rows[-1].text)):
        return []
    if separator[0] == " " or any(COMMENT.match(row.text) for row in rows[:-1]):  # Not % fat,age
        text = " " * marker.end() + text[marker.end() :]
    if text[: max(8, *right_edges(data.text)[:1])].isspace():  # No name is over the first column.
        return []
    gaps = [",", "  "] if separator == " " and _SENTENCE.search(text) else [separator, ",", "  "]
    ways = (next(split([text], gap)).cells for gap in gaps)
    return next((names for names in ways if len(names) == len(data.cells) and all(names[:2])), [])


def _fitted(names: list[str], rows: list[Row], spaced: bool) -> list[str]:
    """Allow for R's row labels, which have no name, and for a separator that ends each line."""
    names = [re.sub(r"^Unnamed: \d+$|,$", "", " ".join(name.splitlines())) for name in names]
    names = [re.sub(RAISED_POINT, ".", name) for name in names]
    counted = all(row.cells[0] in (str(i), str(i + 1)) for i, row in enumerate(rows))
    labelled = (spaced and counted) or all(row.text[0] == '"' and row.cells[-1] for row in rows)
    if (absent := usual_width(rows) - len(names)) == 1 and labelled:
        return ["", *names]
    return names + [""] * absent * (not names or not any(any(r.cells[len(names) :]) for r in rows))


def skipped(rows: list[Row], kind: str) -> list[str]:
    """One note on any number of rows that were left out."""
    more = f", and {len(rows) - 1:,} more up to line {rows[-1].number}" if rows[1:] else ""
    texts = [(row.number, " ".join(filter(None, row.cells))[:60]) for row in rows[:1]]
    return [f"Skipped line {number} as {kind}: {text!r}{more}." for number, text in texts]
