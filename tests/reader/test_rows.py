"""Rows that are empty, uneven or broken, wherever they are in a file."""

import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bestfit.reader import row_numbers
from helpers import read_table
from tests.harness.tables import values


@pytest.mark.parametrize("row", ["1,2.5,3", "1", "1,5,"])
def test_an_uneven_row_deep_in_a_file(read, row):
    with pytest.raises(ValueError, match="Line 5002 has"):
        read("x,y\n" + "1,2.5\n" * 5000 + row + "\n1,2.5\n")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("header", [["a,b"], []])
def test_a_row_of_separators_is_skipped_and_a_row_of_missing_values_is_kept(tmp_path, end, header):
    path = tmp_path / "t.csv"
    path.write_bytes(end.join([*header, "1.5,2", ",", "NA,NA", '"",""', "3.5,4", ","]).encode())
    table = read_table(path)
    assert table.fillna(0).to_numpy().tolist() == [[1.5, 2], [0, 0], [3.5, 4]]
    assert "Skipped 3 empty rows." in table.attrs["notes"] and not table.attrs["plain"]


def test_a_weather_station_file(read):
    table = read(
        "Hilltop\nLocation: 4509E 2072N, Lat 51.7 Lon -1.2, 63 metres amsl\n"
        "Estimates are marked with a * after the value.\n"
        "   yyyy  mm   tmax     sun\n"
        "              degC   hours\n"
        "   1990   1    8.4     ---\n"
        "   1990   2    3.2*   50.1#\n"
        "   1990   3    7.7\n"
        "   1990   4   12.6    99.0#  Provisional\n"
        "Site closed\n"
    )
    assert values(table[["tmax", "sun"]]) == {
        "tmax": [8.4, 3.2, 7.7, 12.6],
        "sun": [None, 50.1, None, 99],
    }


def test_a_remark_after_a_column_that_begins_empty(read):
    rows = "".join(f"{year}  8.4   ---\n" for year in range(1850, 2000))
    table = read(
        f"yyyy  max   sun\n{rows}2000  9.1  50.1#  Provisional\n\nExample -- Value is : 40\n"
    )
    assert len(table) == 151 and table.iloc[-1].tolist() == [2000, 9.1, 50.1]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("town      x     y\nSite 1  2.5   1.5\nSite 2        6.5\nSite 3  4.5   7.5\n", 3),
        ("film,x,y\nA,9,47\nB,11,106\nC,1,22\nIn the cold, in the dark,1.2,38\n", 5),
        ("x,y\n1,2\n2,3\n4;6\n3,5\n", 4),
        ("n,team,sex,x,y\nA,Red,F,1,2\nB,Red,M,3,4\nC,Red,F,5,6\nD,Red,M,7\n", 5),
        ('x,y\n1,2\n3,"4\n', 3),
        ('x,y\n1,"a\n2,b\n3,"c\n', 2),
    ],
)
def test_a_broken_row_of_data_is_never_dropped_or_guessed(read, text, line):
    with pytest.raises(ValueError, match=f"Line {line} has"):
        read(text)


@pytest.mark.slow
@pytest.mark.parametrize("extra", ["1,2.5,3\n4\n", "4\n1,2.5,3\n", "4\r5,6\n"])
def test_faults_that_cancel_out_far_down_a_file(read, extra):
    with pytest.raises(ValueError, match="Line 100002 has"):
        read("x,y\n" + "1,2.5\n" * 100_000 + extra + "1,2.5\n")


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=80,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    cells=st.lists(
        st.sampled_from(["a", "a b", "a,b;c", 'a"b', "a\nb", "é"]), min_size=3, max_size=12
    ),
    extras=st.lists(st.sampled_from(["", "", "\n", " \n", "# moved\n"]), min_size=12, max_size=12),
    separator=st.sampled_from(",;\t"),
    end=st.sampled_from(["\n", "\r\n"]),
    block=st.integers(1, 40),
)
def test_rows_come_back_wherever_the_blocks_end(
    read, monkeypatch, cells, extras, separator, end, block
):
    monkeypatch.setattr("bestfit.reader.odd_rows._BLOCK", block)
    writer = csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=end)
    writer.writerow(["x", "y"])
    for n, cell in enumerate(cells):
        writer.writerow([n, cell])
        text.write(extras[n])
    table = read(text.getvalue(), separator=separator)
    assert values(table) == {"x": list(range(len(cells))), "y": cells}
    expected = [2 + n + sum(map(bool, extras[:n])) for n in range(len(cells))]
    assert row_numbers(table).tolist() == expected


def test_a_cell_longer_than_the_csv_modules_limit(read):
    usual = csv.field_size_limit()
    table = read(f"x,y,text\n1,2,{'a' * (usual + 1)}\n3,4,b\n")
    assert table.text.str.len().tolist() == [usual + 1, 1]
    with pytest.raises(ValueError, match="empty"):
        read("")
    assert csv.field_size_limit() == usual
