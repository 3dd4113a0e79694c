"""A column as numbers, or the reason why it cannot be."""

import pandas as pd
import pytest

from bestfit.reader import numbers
from tests.harness.tables import notes, values


def test_a_stray_word_spoils_only_its_column(read):
    text = "x;y\n1;2,5\n\n2;absent\n3;4,5\n"
    table = read(text)
    assert numbers(table, "x").tolist() == [1, 2, 3]
    with pytest.raises(ValueError, match=r"""'y' has 'absent' \(row 4\).*drop_strays=\['y'\]"""):
        numbers(table, "y")
    assert numbers(table.drop(index=1), "y").tolist() == [2.5, 4.5]
    assert values(read(text, missing=["absent"]))["y"] == [2.5, None, 4.5]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["red", "blue"], "holds text"),
        (["oops", "2"], "'oops'"),
        (["$1", "€2"], "mixes units"),
        (["12%", "0.5"], "mixes units"),
        (["1.5", "2,5"], "mixes decimal marks"),
        (["1", "inf"], "infinity"),
        (["", "NA"], "empty"),
    ],
)
def test_columns_that_cannot_be_fitted(read, cells, message):
    table = read(f"x;y\n1;{cells[0]}\n2;{cells[1]}\n")
    assert len(table) == 2
    with pytest.raises(ValueError, match=message):
        numbers(table, "y")


def test_numbers_takes_any_table():
    assert numbers(pd.DataFrame({"y": ["1.234", "2"]}), "y").tolist() == [1.234, 2]
    with pytest.raises(ValueError, match="no column 'z'"):
        numbers(pd.DataFrame({"y": [1]}), "z")


def test_dates_written_as_numbers_get_a_note(read):
    assert "looks like dates" in notes(read("day,y\n20240131,1\n20240201,2\n"))
