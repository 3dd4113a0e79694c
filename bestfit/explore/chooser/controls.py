"""The controls for a chooser's picks, and what each of them offers for a table."""

from typing import Any

import pandas as pd

from bestfit.live import Choice, Control, Menu, Menus, TextBox, Toggle
from bestfit.study.choices import Choices
from bestfit.study.column_kinds import MOST_LEVELS, kind_of, spellings
from bestfit.study.validation import WORDS

from .picks import checked

AIMS = {"not chosen": "", "to predict new cases": "predict", "to explain an effect": "explain"}
CLUSTERS: dict[str, Any] = {"(look for a column)": None, "(nothing: rows are separate)": False}


class Checked(Control):
    """Takes from Python whatever `choose` takes. The study says if the table does not suit it."""

    def check(self, value: Any) -> Any:
        return checked(self.name, value)


class PickToggle(Checked, Toggle):
    pass


class PickMenu(Checked, Menu):
    pass


class PickMenus(Checked, Menus):
    pass


class RowsBox(Checked, TextBox):
    """Rows by their names, with commas between."""

    def state(self, value: tuple[Any, ...]) -> str:
        return ", ".join(map(str, value))

    def receive(self, explorer: Any, how: str, value: str) -> None:
        names = [name.strip() for name in value.split(",") if name.strip()]
        setattr(explorer, self.name, [int(name) if name.isdecimal() else name for name in names])


def pick_controls() -> list[Control]:
    """One for each field of `Choices`."""
    return [
        Choice("y", "Predict this column (y)", ""),
        Choice("x", "from these (x)", ()),
        PickMenu("aim", "My aim is", "", AIMS, folded=True),
        PickToggle("log", "log y, and read effects in percentages", folded=True),
        Choice("log_x", "Take the log of", (), folded=True),
        Choice("curve", "Fit a curve in", (), folded=True),
        Choice("categories", "Codes for groups", (), folded=True),
        PickMenus("slope_for_each", "Slope of", {}, folded=True),
        PickMenus("reference", "Reference level of", {}, folded=True),
        PickMenu("cluster", "Related rows share", None, CLUSTERS, folded=True),
        RowsBox("leave_out", "Leave out rows", (), folded=True),
        PickMenu("dates", "Dates have the", "", folded=True),
    ]


def offer(controls: dict[str, Any], table: pd.DataFrame | None, picks: Choices) -> None:
    """List in each control what suits the table and the inputs, and whatever is picked now."""
    if table is None:
        table = pd.DataFrame()
    kinds = {name: kind_of(table[name]) for name in picks.x if name in table}
    numeric = [name for name, kind in kinds.items() if kind == "number"]
    measured = [name for name in numeric if name not in picks.categories]
    groups = [name for name in kinds if kinds[name] == "category" or name in picks.categories]
    dated = [name for name, kind in kinds.items() if kind == "date"]
    codes = [name for name in numeric if table[name].nunique() <= MOST_LEVELS]

    columns = _joined(table.columns, [picks.y, *picks.x])
    controls["y"].options = controls["x"].options = columns
    controls["log_x"].options = _joined(measured, picks.log_x)
    controls["curve"].options = _joined([*measured, *dated], picks.curve)
    controls["categories"].options = _joined(codes, picks.categories)
    slopes = {"one for all rows": None} | {f"one for each {name}": name for name in groups}
    controls["slope_for_each"].options = dict.fromkeys(measured + dated, slopes) if groups else {}
    controls["reference"].options = {name: _levels(table[name]) for name in groups}
    controls["cluster"].options = CLUSTERS | {name: name for name in table if name != picks.y}
    orders = {"order that they show": ""} | {order: order for order in WORDS["dates"]}
    controls["dates"].options = orders if dated or picks.dates else {}


def _joined(suitable: Any, picked: Any) -> list[str]:
    return [name for name in dict.fromkeys([*suitable, *picked]) if name]


def _levels(cells: pd.Series) -> dict[str, Any]:
    if cells.dtype.kind in "iuf":
        codes = sorted(cells.dropna().unique().tolist())
        levels: dict[str, Any] = {f"{code:.15g}": code for code in codes[:MOST_LEVELS]}
    else:
        levels = {level: level for level in sorted({*spellings(cells).values()})[:MOST_LEVELS]}
    return {"(the most common)": None} | levels
