"""What a chooser shows of a table: how it was read, its first rows, and the fit so far."""

from collections.abc import Sequence

import pandas as pd

from bestfit.live import Frame
from bestfit.reader import row_numbers
from bestfit.reader.questions import Question
from bestfit.study import Study
from bestfit.study.html_tables import cell

from .state import ChooserState

ROWS, COLUMNS = 4, 7


def preview(state: ChooserState) -> Frame:
    table, result = state.table, state.result
    # A question is shown with its buttons, by `advice`.
    problem = "" if isinstance(result, Study | Question) else str(result)
    if table is None:
        return Frame([], state.notices, problem=problem)
    size = f"From {state.source.name}: {len(table):,} rows and {table.shape[1]:,} columns."
    lines = [" ".join([size, *table.attrs.get("notes", [])]), *state.notices]
    if isinstance(result, Study):
        lines += [str(result.rows()), _equation(result)]
    return Frame([], lines, _corner(table, [state.picks.y, *state.picks.x]), problem)


def _equation(study: Study) -> str:
    line = f"{study.fit}, with R² {study.fit.r2:.4f}"
    if study.choices.log:
        return f"{line}. Here ŷ and R² are for the log of “{study.choices.y}”."
    return line


def _corner(table: pd.DataFrame, picked: Sequence[str]) -> list[list[str]]:
    """The first rows of a few columns. In a wide table, the picked ones are among them."""
    wanted = [name for name in dict.fromkeys([*picked, *table]) if name in table][:COLUMNS]
    corner = table.head(ROWS)[[name for name in table if name in wanted]]
    rows = zip(row_numbers(corner), corner.to_numpy(object), strict=True)
    return [["row", *corner], *([str(row), *map(cell, cells)] for row, cells in rows)]
