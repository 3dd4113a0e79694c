"""The course's tables. data/README.md says where each one comes from."""

from functools import cache
from typing import TYPE_CHECKING

from .folders import shipped_folder

if TYPE_CHECKING:
    import pandas as pd

FOLDER = shipped_folder("data")
EXAMPLE = FOLDER / "example" / "house_sales.csv"

AXIS_LABELS = {
    "diameter": "diameter (inches)",
    "price": "price ($)",
    "area": "area (sq ft)",
    "cgpa": "CGPA (simulated)",
    "package": "package (lakh rupees a year)",
    "parent": "parents' height (inches)",
    "bill_length": "bill length (mm)",
    "bill_depth": "bill depth (mm)",
    "child": "child's height (inches)",
}


@cache
def table_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.csv")))


def load(name: str) -> "pd.DataFrame":
    """One of the course's tables, such as load("pizza"). Each call gives a fresh copy."""
    if name not in table_names():
        raise ValueError(
            f"There is no table called {name!r}. Choose from: {', '.join(table_names())}. "
            "For a file of your own, use read_table."
        )
    return _read(name).copy()


@cache
def _read(name: str) -> "pd.DataFrame":
    import pandas as pd  # only now, as the web site has no pandas

    table = pd.read_csv(FOLDER / f"{name}.csv")
    table.attrs["labels"] = {
        key: (text, float(table[key].min()), float(table[key].max()))
        for key, text in AXIS_LABELS.items()
        if key in table
    }
    return table
