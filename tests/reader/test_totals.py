"""Totals and summaries are told from data."""

import pytest

from helpers import read_table
from tests.harness.tables import FILES, values


def test_a_word_alone_does_not_make_a_summary():
    assert read_table(FILES / "rated_average.csv")["price"].tolist() == [4, 7, 9, 6, 5, 11]


def test_a_total_under_many_rows(read):
    rows = "".join(f"Shop {n},{n},{2 * n}\n" for n in range(1, 301))
    assert len(read(f"shop,x,y\n{rows}Everywhere,45150,90300\n")) == 300


@pytest.mark.parametrize(
    ("ending", "count"),
    [
        ("Class average,12.4,66.4\n", 5),
        ("Total,62,332\nMean,12.4,66.4\nRange,1,25\n", 5),
        ("All pupils,12.4,332\n", 5),
        ("All Saints,12,70\n", 6),
        ("Average,12,66\nGood,13,70\n", 7),
        ("Average,12,66\nAverage,13,70\n", 7),
        ("Min,12,55\nMax,13,80\n", 5),
        ("Median,12,66\nAverages,12.4,66.4\nHighest,13,80\n", 5),
        ("Max,13,64\nAverage,12.5,66\n", 6),
    ],
)
def test_a_block_of_summaries(read, ending, count):
    assert len(read(f"n,x,y\nA,12,55\nB,13,70\nC,12,61\nD,13,80\nE,12,66\n{ending}")) == count


def test_a_total_with_a_thousands_mark_raises_no_doubt(read):
    assert values(read('n,y\nA,500\nB,400\nC,353\nTotal,"1,253"\n'))["y"] == [500, 400, 353]


def test_an_exact_total_goes_and_an_unknown_row_under_it_is_named(read):
    table = read("n,x,y\nA,10,12\nB,11,14\nC,15,13\nTotal,36,39\nOut of,80,80\n")
    assert table["n"].tolist() == ["A", "B", "C", "Out of"]
    assert "Row 6 is kept as data: 'Out of 80 80'." in table.attrs["notes"]
