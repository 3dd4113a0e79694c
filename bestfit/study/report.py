"""One self-contained page that holds a whole study, to hand in."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

import numpy as np
import pandas as pd

from helpers.formatting import number

from . import comparison, plots, prose, slopes_in_words
from .html_tables import rows_html, table_html
from .model import Model
from .outputs import Code, Plot, ShownOutputs
from .terms import Number

MOST_ROWS = 200
READ_TOGETHER = (
    "The table has the numbers of the equation. Where an input is in several of its rows, they "
    "work together, so do not read one alone."
)
STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em; }
h1, p, dd, pre { overflow-wrap: anywhere; } h1 { font-size: 1.6em; line-height: 1.25; }
h2 { font-size: 1.25em; margin-top: 1.8em; border-bottom: 1px solid #ccc; break-after: avoid; }
dt { font-weight: bold; } dd { margin: 0 0 0.5em; white-space: pre-line; } img { max-width: 100%; }
pre { background: #f4f4f4; padding: 1em; white-space: pre-wrap; font-size: 0.85em; }
table { border-collapse: collapse; font-size: 0.9em; } thead { border-bottom: 1px solid #888; }
th, td { padding: 3px 6px; text-align: right; vertical-align: top; }
th:first-child, td:first-child { text-align: left; padding-left: 0; }
"""


@dataclass(frozen=True)
class Cover:
    """What the student says of their own work."""

    name: str
    question: str
    source: str
    one_row: str

    def html(self) -> str:
        entries = {
            "Name": self.name,
            "Question": self.question,
            "Source of the data": self.source,
            "One row is": self.one_row,
        }
        lines = (
            f"<dt>{label}</dt><dd>{escape(str(text or 'Not given'))}</dd>"
            for label, text in entries.items()
        )
        return f"<dl>{''.join(lines)}</dl>"


@dataclass(frozen=True)
class Results:
    """What the study found, beyond the model's own numbers."""

    prediction: str
    models: pd.DataFrame
    checks: list[str]
    snippet: Code
    shown: ShownOutputs


def _paragraphs(texts: Iterable[str]) -> str:
    return "\n".join(f"<p>{escape(text)}</p>" for text in texts)


def _how_it_was_read(study: Model) -> list[str]:
    """The reader's notes, without the sentences that name an option such as sheet=."""
    sentences = re.split(r"(?<=[.?])\s+(?=[A-Z])", " ".join(study.table.attrs.get("notes", [])))
    return [sentence for sentence in sentences if sentence and not re.search(r"\w=", sentence)]


def _data(study: Model, with_rows: bool) -> str:
    columns = [Number(study.choices.y, study.table_y), *study.terms]
    described = (f"“{term.name}”: {term.describe()}." for term in columns)
    origin = " ".join([f"From {study.source.name}.", *_how_it_was_read(study), prose.rows(study)])
    html = _paragraphs([origin, *described])
    if with_rows:
        shown = np.arange(min(MOST_ROWS, len(study.table)))
        html += rows_html(study, study.left_out[:MOST_ROWS])
        html += f"<details><summary>The first {len(shown)} rows</summary>"
        html += f"{rows_html(study, shown)}</details>"
    return html


def _slopes(study: Model) -> str:
    effects = study.effects[["estimate", "low", "high"]]
    cells = (
        [str(label), *("none" if pd.isna(value) else number(value) for value in row)]
        for label, row in zip(effects.index, effects.to_numpy(), strict=True)
    )
    words = _paragraphs([*slopes_in_words.effects(study), prose.method(study)])
    if study.choices.curve or study.choices.slope_for_each:
        words += _paragraphs([READ_TOGETHER])
    return words + table_html([f"Slope for {study.y.name}", *effects], cells)


def page(study: Model, cover: Cover, results: Results, with_rows: bool) -> str:
    parts = {
        "The data": _data(study, with_rows),
        "The model": _paragraphs(prose.equation(study))
        + Plot(*plots.scatter(study, is_narrow=True), results.shown).html(),
        "Slopes": _slopes(study),
        "How well it predicts": _paragraphs(prose.scores(study)),
        "A prediction": _paragraphs([results.prediction]),
        "The models tried": comparison.as_html(results.models),
        "Checks": _paragraphs(results.checks)
        + "".join(Plot(*panel, results.shown).html() for panel in plots.residual_panels(study)),
        "Limits": _paragraphs([*prose.cautions(study), *prose.limits(study)]),
        "The code that repeats it": results.snippet.html(),
    }
    sections = "\n".join(f"<h2>{title}</h2>\n{body}" for title, body in parts.items())
    title = escape(study.title)
    return (
        f'<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8"><title>{title}</title>\n'
        f'<meta name="viewport" content="width=device-width"><style>{STYLE}</style></head>\n'
        f"<body><main><h1>{title}</h1>\n{cover.html()}\n{sections}\n</main></body></html>\n"
    )
