"""Untidy files, and ways to look at the table that is read from one."""

from pathlib import Path

FILES = Path(__file__).parents[1] / "reader" / "untidy"


def values(table):
    return table.astype(object).where(table.notna(), None).to_dict("list")


def notes(table):
    return " ".join(table.attrs["notes"])
