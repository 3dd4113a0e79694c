"""One self-contained page that holds a whole study."""

from collections.abc import Iterable
from html import escape
from typing import Any

import pandas as pd

from helpers.formatting import number

from . import prose
from .model import Model
from .terms import Number

MOST_ROWS = 200
STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em; }
img { max-width: 100%; } pre { background: #f4f4f4; padding: 1em; white-space: pre-wrap; }
table { border-collapse: collapse; } th, td { padding: 2px 10px; text-align: right; }
thead { border-bottom: 1px solid #888; }
"""


def cell(value: Any) -> str:
    if pd.isna(value):
        return "(missing)"
    return number(value, 10).replace(",", "") if isinstance(value, float) else str(value)[:40]


def table_html(heading: Iterable[Any], rows: Iterable[Iterable[str]]) -> str:
    def line(tag: str, cells: Iterable[Any]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(str(text))}</{tag}>' for text in cells)}</tr>"

    body = "".join(line("td", row) for row in rows)
    return f"<table><thead>{line('th', heading)}</thead><tbody>{body}</tbody></table>"


def rows_html(model: Model, positions: Any) -> str:
    """The chosen columns of some rows, under the file's own row numbers."""
    names = [model.output, *(term.name for term in model.terms)]
    values = model.table[names].iloc[positions].to_numpy(object)
    pairs = zip(model.row_numbers[positions], values, strict=True)
    return table_html(["row", *names], ([str(row), *map(cell, cells)] for row, cells in pairs))


def left_out_html(model: Model, most: int) -> str:
    """The first rows that were left out for a gap. If there are none, there is no table."""
    if not len(model.left_out):
        return ""
    return rows_html(model, model.left_out[:most])


def _paragraphs(texts: Iterable[str]) -> str:
    return "\n".join(f"<p>{escape(text)}</p>" for text in texts)


def report(model: Model, checks: dict[str, str], plots_html: str, code_html: str) -> str:
    columns = [Number(model.output, model.table_y), *model.terms]
    effects = (
        [str(label), *(cell(v) if pd.isna(v) else number(v, 4, 0) for v in row)]
        for label, row in zip(model.effects.index, model.effects.to_numpy(), strict=True)
    )
    parts = {
        "The data": _paragraphs(
            [
                f"From {model.source.name}. {' '.join(model.table.attrs.get('notes', []))}",
                *(f"“{term.name}”: {term.describe()}." for term in columns),
            ]
        )
        + f"<details><summary>The first {min(MOST_ROWS, len(model.table))} rows</summary>"
        + f"{rows_html(model, slice(MOST_ROWS))}</details>",
        "What was left out": _paragraphs([prose.rows(model)]) + left_out_html(model, MOST_ROWS),
        "Plots": plots_html,
        "Slopes": _paragraphs([*prose.effects(model), prose.method(model)])
        + table_html([f"slope for {model.y.name}", *model.effects], effects),
        "How well it predicts": _paragraphs(prose.scores(model)),
        "Checks": _paragraphs(prose.checks(model, checks)),
        "Limits": _paragraphs(prose.limits(model)),
        "The code that repeats it": code_html,
    }
    sections = "\n".join(f"<h2>{title}</h2>\n{body}" for title, body in parts.items())
    title = escape(model.title)
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>{title}</title>\n'
        f'<meta name="viewport" content="width=device-width"><style>{STYLE}</style></head>\n'
        f"<body><main><h1>{title}</h1>\n{sections}\n</main></body></html>\n"
    )
