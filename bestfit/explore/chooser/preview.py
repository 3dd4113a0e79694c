"""What a chooser shows of a table: how it was read, its first rows, and the fit so far."""

from collections.abc import Sequence

import pandas as pd

from bestfit.live import Frame
from bestfit.reader import row_numbers
from bestfit.study import Source, Study
from bestfit.study.report import cell

ROWS, COLUMNS = 4, 7


def preview(
    table: pd.DataFrame,
    source: Source,
    picked: Sequence[str],
    study: Study | ValueError,
    notices: Sequence[str],
) -> Frame:
    size = f"From {source.name}: {len(table):,} rows and {table.shape[1]:,} columns."
    lines = [" ".join([size, *table.attrs.get("notes", [])]), *notices]
    corner = _corner(table, picked)
    if isinstance(study, ValueError):
        return Frame([], lines, corner, str(study))
    fitted = f"{study.fit}, with R² {study.fit.r2:.4f}"
    return Frame([], [*lines, str(study.rows()), fitted], corner)


def _corner(table: pd.DataFrame, picked: Sequence[str]) -> list[list[str]]:
    """The first rows of a few columns. In a wide table, the picked ones are among them."""
    wanted = [name for name in dict.fromkeys([*picked, *table]) if name in table][:COLUMNS]
    corner = table.head(ROWS)[[name for name in table if name in wanted]]
    rows = zip(row_numbers(corner), corner.to_numpy(object), strict=True)
    return [["row", *corner], *([str(row), *map(cell, cells)] for row, cells in rows)]
