"""One self-contained page that holds a whole study."""

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING, Any

import pandas as pd

from helpers.formatting import number

from . import prose
from .terms import Number

if TYPE_CHECKING:
    from .analysis import Study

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


def rows_html(study: "Study", positions: Any) -> str:
    """The chosen columns of some rows, under the file's own row numbers."""
    names = [study.output, *(term.name for term in study.terms)]
    values = study.table[names].iloc[positions].to_numpy(object)
    pairs = zip(study.row_numbers[positions], values, strict=True)
    return table_html(["row", *names], ([str(row), *map(cell, cells)] for row, cells in pairs))


def _paragraphs(texts: Iterable[str]) -> str:
    return "\n".join(f"<p>{escape(text)}</p>" for text in texts)


def report(study: "Study") -> str:
    columns = [Number(study.output, study.table_y), *study.terms]
    effects = (
        [str(label), *(cell(v) if pd.isna(v) else number(v, 4, 0) for v in row)]
        for label, row in zip(study.effects.index, study.effects.to_numpy(), strict=True)
    )
    left_out, first = study.left_out[:MOST_ROWS], slice(MOST_ROWS)
    parts = {
        "The data": _paragraphs(
            [
                f"From {study.source.name}. {' '.join(study.table.attrs.get('notes', []))}",
                *(f"“{term.name}”: {term.describe()}." for term in columns),
            ]
        )
        + f"<details><summary>The first {min(MOST_ROWS, len(study.table))} rows</summary>"
        + f"{rows_html(study, first)}</details>",
        "What was left out": _paragraphs([prose.rows(study)])
        + rows_html(study, left_out) * bool(len(left_out)),
        "Plots": study.scatter().html() + study.residual_plots().html(),
        "Slopes": _paragraphs([*prose.effects(study), prose.method(study)])
        + table_html([f"slope for {study.y.name}", *study.effects], effects),
        "How well it predicts": _paragraphs(prose.scores(study)),
        "Checks": _paragraphs(prose.checks(study)),
        "Limits": _paragraphs(prose.limits(study)),
        "The code that repeats it": study.snippet().html(),
    }
    sections = "\n".join(f"<h2>{title}</h2>\n{body}" for title, body in parts.items())
    title = escape(study.title)
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>{title}</title>\n'
        f'<meta name="viewport" content="width=device-width"><style>{STYLE}</style></head>\n'
        f"<body><main><h1>{title}</h1>\n{sections}\n</main></body></html>\n"
    )
