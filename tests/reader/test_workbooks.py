"""Spreadsheets: their sheets, their cells and their kinds of file."""

import datetime

import numpy as np
import openpyxl
import pytest

from bestfit.reader import row_numbers
from helpers import read_table
from tests.harness.tables import FILES, notes, values


@pytest.fixture
def workbook(tmp_path):
    def workbook(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "data.xlsx")
        return tmp_path / "data.xlsx"

    return workbook


def test_workbook(workbook):
    rows = [
        ["Survey"],
        [],
        [None, "day", "share", 2020],
        [None, datetime.date(2024, 1, 31), 1.234, "1.250,50 €"],
        [None, datetime.date(2024, 2, 1), "n/a", 7],
    ]
    path = workbook(Empty=[], Cover=[["About"], ["Made in", 2024]], Data=rows, More=[["x"], [1]])
    table = read_table(path)
    assert values(table) == {
        "day": ["2024-01-31", "2024-02-01"],
        "share": [1.234, None],
        "2020": [1250.5, 7],
    }
    assert "'More'" in notes(table)
    assert values(read_table(path, sheet="More")) == {"x": [1]}
    with pytest.raises(ValueError, match="no sheet 'Other'"):
        read_table(path, sheet="Other")


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_read_only_when_it_is_named(workbook, state):
    path = workbook(Old=[["a", "b"], [1, 2], [3, 4]], New=[["a", "b"], [5, 6], [7, 8]])
    book = openpyxl.load_workbook(path)
    book.active, book["Old"].sheet_state = 1, state
    book.save(path)
    assert values(read_table(path)) == {"a": [5, 7], "b": [6, 8]}
    assert values(read_table(path, sheet="Old")) == {"a": [1, 3], "b": [2, 4]}


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_workbooks_saved_by_libreoffice(kind):
    table = read_table(FILES / f"libreoffice.{kind}")
    assert values(table) == {
        "day": ["2024-01-31", "2024-02-01", "2024-02-02", "2024-02-03"],
        "depth": [1.234, None, 2.468, 4],
        "share": [0.12, 0.5, 0.25, 0.13],
        "iced": [True, False, False, True],
    }
    assert row_numbers(table).tolist() == [4, 5, 7, 8]


def test_a_stray_cell_far_down_a_sheet_is_refused(workbook):
    book = openpyxl.load_workbook(path := workbook(A=[["x"], [1], [2]], B=[["y"], [3], [4]]))
    book["A"]["Z1048576"] = "oops"
    book.save(path)
    with pytest.raises(ValueError, match="column Z and row 1048576"):
        read_table(path)
    assert values(read_table(path, sheet="B")) == {"y": [3, 4]}


def test_stored_numbers_prove_nothing_about_typed_ones(workbook):
    path = workbook(A=[["area", "grade", 0.5], ["1.250", 2.1, 1.125], [2.5, "First", 3.375]])
    with pytest.raises(ValueError, match="as 1250"):
        read_table(path, header=1)
    assert values(read_table(path, header=1, decimal=",")) == {
        "area": [1250, 2.5],
        "grade": ["2.1", "First"],
        "0.5": [1.125, 3.375],
    }


def test_a_workbooks_text_and_numbers_come_through_whole(workbook):
    texts, stored = ['a\tb "c"', "# d\ne", "% f"], [1 / 3, 1e-9, -2.5e20]
    table = read_table(workbook(A=[["n", "y"], *zip(texts, stored, strict=True)]))
    assert table["n"].tolist() == texts and row_numbers(table).tolist() == [2, 3, 4]
    np.testing.assert_allclose(table["y"], stored, rtol=1e-14)


def test_a_sheet_of_numbers_comes_before_a_longer_sheet_of_words(workbook):
    path = workbook(About=[["Some words"]] * 9, Data=[["x", "y"], [1, 2], [3, 4]])
    assert values(read_table(path)) == {"x": [1, 3], "y": [2, 4]}
