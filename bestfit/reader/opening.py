"""The first rows of a file, from which its layout is judged, and what each of them looks like."""

import re

import numpy as np

from .cells import looks_numeric
from .layout import COMMENT, YEAR, Row, is_comment, usual_width

ROWS_JUDGED = 100
UNIT = re.compile(
    r"(?i)[(\[].*[)\]]|\D{0,6}[%$€£°²³]\D{0,6}|[a-zµ]{1,3}/[a-z]\w{0,2}|[kcmµ]?[mgsl]|m[23]|h|min"
    r"|ft|in|lbs?|sq ?(ft|m)|units?|(year|month|day|hour|minute|second|dollar|euro)s|usd|eur|gbp"
)


class Opening:
    """The first rows that are not comments. The rules below name a row by its place, `i`."""

    def __init__(self, rows: list[Row], separator: str, missing: set[str]) -> None:
        self.separator, self.missing = separator, missing
        self.spaced = separator[0] == " "
        plain = ([row for row in rows if not COMMENT.match(row.text)] or rows)[:ROWS_JUDGED]
        self.width = usual_width(plain)
        labelled = not looks_numeric(plain[-1].cells[0])
        later = [row for row in rows if row.number > plain[0].number]
        later = [row for row in later if not is_comment(row, self.width, labelled)]
        self.rows = [plain[0], *later][:ROWS_JUDGED]
        self.grid = [self._padded(row) for row in self.rows]
        # Titles and names lie in the upper half, so the lower half shows what a column holds.
        lower_half = self.grid[len(self.grid) // 2 :]
        self.columns = [[*filter(None, cells)] for cells in zip(*lower_half, strict=True)]
        self.numeric = [k for k, cells in enumerate(self.columns) if _mostly_numbers(cells)]
        # What each row has in the columns of numbers, and how many cells it fills in all.
        self.measured = [[cells[k] for k in self.numeric if cells[k]] for cells in self.grid]
        self.filled = [sum(map(bool, cells)) for cells in self.grid]

    def _padded(self, row: Row) -> list[str]:
        cells = (row.cells + [""] * self.width)[: self.width]
        return ["" if cell in self.missing else cell for cell in cells]


def _mostly_numbers(cells: list[str]) -> bool:
    return 2 * sum(map(looks_numeric, cells)) >= len(cells) > 0


def is_data(opening: Opening, i: int) -> bool:
    """Whether a row has numbers where the rows below it have them."""
    measured = opening.measured[i]
    numbers = sum(map(looks_numeric, measured))
    if numbers == 0 or is_short_detail(opening, i) or has_numbers_for_names(opening, i):
        return False
    return numbers == len(measured) or begins_with_a_number(opening, i)


def is_short_detail(opening: Opening, i: int) -> bool:
    """`Year,2024` above a table of five columns."""
    return 2 * len(opening.rows[i].cells) <= opening.width


def begins_with_a_number(opening: Opening, i: int) -> bool:
    """`1,absent,3` is data, despite its word."""
    return looks_numeric(opening.grid[i][0])


def has_numbers_for_names(opening: Opening, i: int) -> bool:
    years = [*filter(looks_numeric, opening.measured[i])]
    if not years or not all(map(YEAR.fullmatch, years)):
        return i == 0 and counts_the_columns(opening)
    return (
        has_years_over_other_numbers(opening, i, years)
        or (i == 0 and are_consecutive_years(years))
        or are_many_rising_years(years)
    )


def counts_the_columns(opening: Opening) -> bool:
    """`,0,1,2`, which pandas writes for columns with no names."""
    count = [*map(str, range(opening.width))]
    return opening.width > 2 and opening.grid[0] in (count, ["", *count[1:]], ["", *count[:-1]])


def has_years_over_other_numbers(opening: Opening, i: int, years: list[str]) -> bool:
    """`town,2015,2020` over `Leeds,3.5,4.1`."""
    places = [k for k in opening.numeric if opening.grid[i][k] in years]
    under = [cells[k] for cells in opening.grid[i + 1 :] for k in places]
    return 2 * len([*filter(YEAR.fullmatch, under)]) < len(under)


def are_consecutive_years(years: list[str]) -> bool:
    """`town,2019,2020`, even over `Leeds,1896,2109`."""
    return {*np.diff([*map(int, years)])} == {1}


def are_many_rising_years(years: list[str]) -> bool:
    """`town,1990,2000,2010,2020`, even over numbers of that size."""
    return len(years) > 3 and years == sorted(set(years))


def is_units(opening: Opening, i: int) -> bool:
    """Whether a row under the names only says more about the columns."""
    if any(map(looks_numeric, opening.rows[i].cells)):
        return False
    rules = (
        is_ruled_line,
        has_a_known_unit,
        has_words_only_over_numbers,
        asks_a_question,
        is_survey_heading,
    )
    return any(rule(opening, i) for rule in rules)


def asks_a_question(opening: Opening, i: int) -> bool:
    """`Start date,How many hours did you revise?` under `StartDate,Q1`."""
    return any(re.search(r"\w \w+ \w.*\?", cell) for cell in opening.measured[i])


def is_survey_heading(opening: Opening, i: int) -> bool:
    """`{"ImportId":"QID1"}`, which ends the heading of a survey's export, or the row above it."""
    return any(row.cells[0].startswith('{"ImportId"') for row in opening.rows[i : i + 2])


def is_ruled_line(opening: Opening, i: int) -> bool:
    """`------` under the names."""
    return bool(re.fullmatch("[-–—=]+", "".join(opening.rows[i].cells)))


def has_a_known_unit(opening: Opening, i: int) -> bool:
    """`name,kg,kg`."""
    return any(map(UNIT.fullmatch, opening.measured[i]))


def has_words_only_over_numbers(opening: Opening, i: int) -> bool:
    """`,knots,hPa`: a different word for each column of numbers, and nothing else."""
    words = opening.measured[i]
    distinct = len({*words}) == opening.filled[i]
    return opening.width > 1 and distinct and any(re.fullmatch(r"\D+", word) for word in words)
