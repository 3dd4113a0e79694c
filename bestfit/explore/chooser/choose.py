"""`explore.choose`: check what the cell asks for, and make the widget."""

import inspect
import os
import sys
from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from bestfit.reader import read_table

from .widget import Chooser


def choose(
    path: str | os.PathLike[str] | pd.DataFrame = "",
    y: str | None = None,
    x: Any = (),
    *,
    log: bool = False,
    dates: str = "",
    **options: Any,
) -> Chooser:
    """Takes a path or a DataFrame, or starts on the example. `options` go to `read_table`."""
    known = [*inspect.signature(read_table).parameters][1:]
    unknown = [name for name in options if name not in known]
    if unknown:
        raise ValueError(f"There is no option {unknown[0]}=. Choose from: {', '.join(known)}.")
    given = None
    if isinstance(path, pd.DataFrame):
        given = _variable_name(path, sys._getframe(1).f_globals), _with_text_names(path)
        path = ""
    if not isinstance(path, str | os.PathLike):
        raise ValueError('Give choose a path in quotes, such as "flats.csv", or a DataFrame.')
    inputs = [str(name) for name in ([x] if isinstance(x, str | int) else x)]
    asked = {"path": os.fspath(path), "y": "" if y is None else str(y), "x": inputs}
    for name, value in options.items():
        if isinstance(value, Iterator):  # the file may be read more than once
            options[name] = list(value)
    return Chooser(given, asked | {"log": bool(log), "dates": dates}, options)


def _variable_name(table: pd.DataFrame, notebook: Mapping[str, Any]) -> str:
    """What the notebook calls this table, for the snippet to use."""
    for name, value in notebook.items():
        if value is table and not name.startswith("_"):
            return name
    return "table"


def _with_text_names(table: pd.DataFrame) -> pd.DataFrame:
    copy = table.rename(columns=str).copy()
    repeated = copy.columns[copy.columns.duplicated()]
    if len(repeated) > 0:
        raise ValueError(f"Two columns are called {repeated[0]!r}. Rename one.")
    return copy
