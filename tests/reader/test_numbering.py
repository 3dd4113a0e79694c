"""Rows keep the numbers that a spreadsheet shows."""

import json

import numpy as np
import pandas as pd
import pytest

from bestfit.reader import row_numbers
from helpers import read_table
from tests.harness.tables import FILES, values


def test_rows_are_numbered_as_in_a_spreadsheet(read):
    text = 'Title\n\nx,y\n1,"a\nb"\n\n2,c\n3,d\n-999,e\n'
    table = read(text, skip_lines=[7], missing=np.array([-999]))
    assert values(table)["x"] == [1, 2, None]
    assert row_numbers(table).tolist() == [4, 6, 8]
    assert row_numbers(pd.concat([table.iloc[2:], table.iloc[:1]])).tolist() == [8, 4]
    assert row_numbers(pd.DataFrame({"x": [1, 2]}, index=[7, 3])).tolist() == [7, 3]


@pytest.mark.parametrize("cell", ["a", '"a, b"', '"a\nb"', '5"'])
@pytest.mark.parametrize("extra", ["\n", ",\n", "# moved, by hand, 2019\n"])
def test_a_long_file_keeps_its_rows_and_their_numbers(read, cell, extra):
    rows = [f"{n},{cell}\n" for n in range(90_000)]
    table = read("".join(["x,y\n", *rows[:80_000], extra, *rows[80_000:]]))
    assert table["x"].tolist() == list(range(90_000)) and table["y"].nunique() == 1
    assert row_numbers(table)[[0, 79_999, 80_000]].tolist() == [2, 80_001, 80_003]


@pytest.mark.parametrize(
    "name", ["totals_stats.csv", "hash_comments.txt", "title_year.xlsx", "libreoffice.ods"]
)
def test_attrs_survive_the_json_that_to_parquet_saves_them_as(name):
    table = read_table(FILES / name)
    saved = table.copy()
    saved.attrs = json.loads(json.dumps(table.attrs))
    assert saved.attrs == table.attrs
    assert row_numbers(saved).tolist() == row_numbers(table).tolist()


def test_attrs_stay_small_when_every_other_line_is_empty(read):
    table = read("x,y\n" + "".join(f"{n},{n % 7}\n\n" for n in range(20_000)))
    assert np.array_equal(row_numbers(table), np.arange(2, 40_002, 2))
    assert len(json.dumps(table.attrs)) < 2000
