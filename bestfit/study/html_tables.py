"""Tables for a page. Every cell is escaped, so a learner's text stays text."""

from collections.abc import Iterable
from html import escape
from typing import Any

import pandas as pd

from helpers.formatting import number

from .model import Model


def cell(value: Any) -> str:
    if pd.isna(value):
        return "(missing)"
    return number(value, 10).replace(",", "") if isinstance(value, float) else str(value)[:40]


def table_html(heading: Iterable[Any], rows: Iterable[Iterable[str]]) -> str:
    def line(tag: str, cells: Iterable[Any]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(str(text))}</{tag}>' for text in cells)}</tr>"

    body = "".join(line("td", row) for row in rows)
    table = f"<table><thead>{line('th', heading)}</thead><tbody>{body}</tbody></table>"
    return f'<div style="overflow-x: auto">{table}</div>'


def rows_html(model: Model, positions: Any) -> str:
    """The chosen columns of some rows, under the file's own row numbers. No rows, no table."""
    if not len(positions):
        return ""
    names = [model.choices.y, *model.choices.x]
    values = model.table.iloc[positions][names].to_numpy(object)
    pairs = zip(model.row_numbers[positions], values, strict=True)
    return table_html(["row", *names], ([str(row), *map(cell, cells)] for row, cells in pairs))
