"""`explore.choose`: check what the cell asks for, and make the widget."""

import inspect
import os
import sys
from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from bestfit.reader import read_table

from .picks import DEFAULTS, NOTHING, changed
from .state import ChooserState
from .tables import Cell
from .widget import Chooser


def choose(
    path: str | os.PathLike[str] | pd.DataFrame = "",
    y: str | None = None,
    x: Any = (),
    *,
    log: bool = False,
    log_x: Any = (),
    curve: Any = (),
    categories: Any = (),
    slope_for_each: Mapping[str, str] | None = None,
    reference: Mapping[str, Any] | None = None,
    cluster: str | bool | None = None,
    leave_out: Any = (),
    dates: str = "",
    aim: str = "",
    **options: Any,
) -> Chooser:
    """Takes a path or a DataFrame, or starts on the example. `options` go to `read_table`.

    `log` fits the log of y. `log_x`, `curve` and `categories` list the inputs to take the log of,
    to add the square of, and to treat as codes for groups. `slope_for_each={"Area": "District"}`
    adds an interaction, and `reference={"District": "North"}` sets a reference level. `cluster`
    names the column that related rows share, `leave_out` lists rows, and `aim` is "predict" or
    "explain".
    """
    arguments = {
        "y": y, "x": x, "log": log, "log_x": log_x, "curve": curve, "categories": categories,
        "slope_for_each": slope_for_each, "reference": reference, "cluster": cluster,
        "leave_out": leave_out, "dates": dates, "aim": aim,
    }  # fmt: skip
    options = _checked_options(options)
    if isinstance(path, pd.DataFrame):
        frame, variable = _with_text_names(path), _variable_name(path, sys._getframe(1).f_globals)
        path = ""
    elif isinstance(path, str | os.PathLike):
        frame, variable = None, ""
    else:
        raise ValueError('Give choose a path in quotes, such as "flats.csv", or a DataFrame.')
    picks = changed(NOTHING, {name: v for name, v in arguments.items() if v is not None})
    return Chooser(ChooserState(Cell(os.fspath(path), frame, variable, picks, options)))


def _checked_options(options: Mapping[str, Any]) -> dict[str, Any]:
    known = [*inspect.signature(read_table).parameters][1:]
    unknown = [name for name in options if name not in known]
    if unknown:
        names = ", ".join([*DEFAULTS, *known])
        raise ValueError(f"There is no option {unknown[0]}=. Choose from: {names}.")
    # The file may be read more than once, and an iterator can be used only once.
    return {name: list(v) if isinstance(v, Iterator) else v for name, v in options.items()}


def _variable_name(table: pd.DataFrame, notebook: Mapping[str, Any]) -> str:
    """What the notebook calls this table, for the snippet to use."""
    for name, value in notebook.items():
        if value is table and not name.startswith("_"):
            return name
    return "table"


def _with_text_names(table: pd.DataFrame) -> pd.DataFrame:
    if isinstance(table.columns, pd.MultiIndex):
        raise ValueError(
            "This table's columns have names on several levels. Give each one name first: "
            'table.columns = [" ".join(map(str, name)).strip() for name in table.columns]'
        )
    copy = table.rename(columns=str).copy()
    repeated = copy.columns[copy.columns.duplicated()]
    if len(repeated) > 0:
        raise ValueError(f"Two columns are called {repeated[0]!r}. Rename one.")
    return copy
