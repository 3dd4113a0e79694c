"""Whole files: untidy ones give the clean table, and doubtful ones give a message."""

import zipfile

import numpy as np
import pandas as pd
import pytest

from bestfit.reader import MAX_BYTES, files, numbers
from helpers import EXAMPLE, read_table
from tests.harness.tables import FILES, notes, values


@pytest.mark.parametrize("value", [3, "3", None, [1.5]])
def test_skip_lines_needs_a_list(value):
    with pytest.raises(ValueError, match="list of line numbers"):
        read_table(EXAMPLE, skip_lines=value)


CLEAN = {"area": [50.5, 80.0, 120.25], "price": [1250, 2300, 1250000]}


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("area,price\n50.5,1250\n80,2300\n120.25,1250000", "commas"),
        ("area,price\r\n50.5,1250\r\n80,2300\r\n120.25,1250000\r\n", "line 1"),
        ("area,price\r50.5,1250\r80,2300\r120.25,1250000\r", "point"),
        ("area\tprice\n50,5\t1250\n80\t2300\n120,25\t1250000\n", "tabs"),
        ("area price\n50,5 1250\n80,0 2300\n120,25 1250000\n", "spaces"),
        ("  area    price\n  50.5     1250\n    80     2300\n120.25  1250000\n", "spaces"),
        ("area;price\n50,5;1.250 €\n80;2.300 €\n120,25;1.250.000 €\n", "'1.250 €' as 1250"),
        ("area;price\n50,5;1\xa0250\n80;2\u202f300\n120,25;1 250 000\n", "as 1250"),
        ('area,price\n50.5,"$1,250"\n80,"$2,300"\n120.25,"$1,250,000"\n', "'$1,250' as 1250"),
        ('area,price\n50.5,"1,250"\n80,"2,300"\n120.25,"12,50,000"\n', "'1,250' as 1250"),
        ("sep=;\narea;price\n50.5;1250\n80;2300\n120.25;1250000\n", "names the separator"),
        ("Sales, 2024\n\narea,price\n50.5,1250\n80,2300\n120.25,1250000\n", "1 as a title"),
        (
            "Sales,\nBy: Jo,\narea,price\n50.5,1250\n80,2300\n120.25,1250000\n",
            "1 more up to line 2",
        ),
        ("Site,Hull\nYear,2024\n\narea,price\n50.5,1250\n80,2300\n120.25,1250000", "up to line 2"),
        ("area,price\n\nm²,£\n50.5,1250\n80,2300\n120.25,1250000\n", "3 as the units"),
        ("Flats, Leeds\narea,price\n50.5,1250\n80,2300\n120.25,1250000\n", "1 as a title"),
        ("area,price\nm²,£\n50.5,1250\n80,2300\n120.25,1250000\n", "2 as the units"),
        ("area,price\n50.5,1250\n\n80,2300\n,\n120.25,1250000\n", "2 empty rows"),
        (",area,price\n0,50.5,1250\n1,80,2300\n2,120.25,1250000\n", "numbers the rows"),
        ("  area price\n1 50.5 1250\n2 80 2300\n3 120.25 1250000\n", "numbers the rows"),
        ("area,price,\n50.5,1250,\n80,2300,\n120.25,1250000,\n", "column 3"),
        ("area,price\n50.5,1250,\n80,2300,\n120.25,1250000,\n", "commas"),
        ("area,price,\n50.5,1250\n80,2300\n120.25,1250000\n", "column 3"),
        (' area , price \n 50.5 , 1250\n80, "2,300"\n120.25, 1250000 \n', "commas"),
        ("area,price\n50.5,1250\n80,2300\n120.25,1250000\nTotal,1253550\n", "5 as a summary"),
        ("area,price\n50.5,1250\n80,2300\n120.25,1250000\n\nFrom a survey\n", "'From a survey'"),
    ],
)
def test_untidy_files_give_the_clean_table(read, text, note):
    table = read(text)
    pd.testing.assert_frame_equal(table, pd.DataFrame(CLEAN), check_index_type=True)
    assert note in notes(table)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(read, encoding):
    table = read("Größe;Preis\n1,5;1.250,50\xa0€\n2;3,00\xa0€\n", encoding)
    assert values(table) == {"Größe": [1.5, 2], "Preis": [1250.5, 3]}


@pytest.mark.parametrize(
    ("text", "message", "option", "last_row"),
    [
        (
            'x,y\n1,"1,234"\n2,"2,345"\n',
            r"'y' has '1,234' \(row 2\).*decimal=",
            {"decimal": "."},
            [2, 2345],
        ),
        (
            "x;y\n1;1.234\n2;2.345\n",
            r"'y' has '1.234' \(row 2\).*decimal=",
            {"decimal": ","},
            [2, 2345],
        ),
        ("1,5\n2,25\n", 'separator=","', {"separator": ","}, [2, 25]),
        ("1,5\n2,25\n", 'separator=";"', {"separator": ";"}, [2.25]),
        (
            "x,y\n1,2\n3,4,5\n6,7\n",
            r"Line 3 has 3 fields.*skip_lines=\[3\]",
            {"skip_lines": [3]},
            [6, 7],
        ),
        ("x,y\n1,2,3\n4,5\n6,7\n", "Line 2 has 3 fields", {"skip_lines": [2]}, [6, 7]),
        ("x,y,z\n1,2\n3,4,5\n6,7,8\n", "Line 2 has 2 fields", {"skip_lines": [2]}, [6, 7, 8]),
        ("x,y\n1,2,3\n4,5,6\n", "Line 2 has 3 fields.*header=", {"header": None}, [4, 5, 6]),
        ("Al,2000\nBo,2500\n", "header=None", {"header": None}, ["Bo", 2500]),
        ("0,1,2\n5,6,7.5\n", "header=1", {"header": 1}, [5, 6, 7.5]),
    ],
)
def test_a_refusal_names_the_option_that_settles_it(read, text, message, option, last_row):
    with pytest.raises(ValueError, match=message):
        read(text)
    assert read(text, **option).iloc[-1].tolist() == last_row


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", {}, "empty"),
        ("x,y\n", {}, "no rows"),
        ("x,y\n1,\0\0\n", {}, "not text"),
        ("PK\x03\x04 and no more", {}, "not a workbook"),
        ('x,y\n1,"a\n2,b\n', {}, "Line 2 has a quotation mark"),
        ('x,y\n1,"a\nb"\n2,c\n3,d,e\n', {}, "Line 4 has 3"),
        ("x,y\n1,2\n", {"header": 0}, "count from 1"),
        ("x,y\n1,2\n", {"decimal": ";"}, "decimal must"),
        ("x,y\n1,2\n", {"separator": "tab"}, "separator must"),
    ],
)
def test_broken_files_and_options(read, text, options, message):
    with pytest.raises(ValueError, match=message):
        read(text, **options)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("x,y,z,b\n1,2.5,é,True\n2,NA,b,False\n", True),
        ('"x","y"\r\n1,"a, b"\r\n', True),
        ("x\n1\n2\n", True),
        ("x;y\n1;2\n", False),
        ("x, y\n1,2\n", False),
        ("x,y\n1, a\n", False),
        ("x,y\n1,?\n2,3\n", False),
        ("x,y\n1,$2\n", False),
        ('x,y\n1,"2,5"\n', False),
        ("1.5,2\n3,4.5\n", False),
        ("x,y\na,1\nb,2\nTotal,3\n", False),
    ],
)
def test_plain_means_that_pandas_agrees(read, tmp_path, text, plain):
    table = read(text)
    assert table.attrs["plain"] is plain
    assert table.equals(pd.read_csv(tmp_path / "data.csv")) is plain


def test_missing_files_and_folders(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"nothing\.csv"):
        read_table(tmp_path / "nothing.csv")
    with pytest.raises(ValueError, match="folder"):
        read_table(tmp_path)


def test_size_limit(read, tmp_path, monkeypatch):
    assert MAX_BYTES == 500_000_000
    monkeypatch.setattr(files, "MAX_BYTES", 5000)
    with pytest.raises(ValueError, match="over the limit"):
        read("x,y\n" + "1,2\n" * 2000)
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("sheet.xml", "0" * 6000)
    with pytest.raises(ValueError, match="unpacks to"):
        read_table(tmp_path / "big.xlsx")


@pytest.mark.parametrize(
    ("name", "x", "y", "rows", "slope"),
    [
        ("year_names.csv", "2019", "2020", 12, 4.949081),
        *[
            (path.name, "Staff", "Sales", 12, 4.949081)
            for path in sorted(FILES.glob("t[oi]t*_[!f]*"))
        ],
        ("group_headings.xlsx", "Staff", "Sales", 12, 4.949081),
        ("hash_shifted_names.txt", "column 3", "column 4", 6, 1.776363),
        ("hash_comments.txt", "year", "depth", 6, 1.994286),
        ("percent_comments.txt", "Year", "Depth", 6, 1.994286),
        ("flags_and_remark.txt", "yyyy", "depth", 6, 1.994286),
        ("stars_missing.csv", "Year", "Depth", 6, 1.994286),
        ("stacked_header.csv", "sun", "warmth", 6, 1.994286),
        ("k_suffix.csv", "2000", "2020", 6, 1.041444),
        ("stars_run_together.txt", "Year", "Spr", 6, 19.942857),
    ],
)
def test_untidy_files_give_the_right_slope(name, x, y, rows, slope):
    table = read_table(FILES / name)[[x, y]].dropna()
    assert len(table) == rows
    assert np.polyfit(table[x], table[y], 1)[0] == pytest.approx(slope, abs=1e-6)


@pytest.mark.parametrize(
    ("name", "message", "options", "column", "expected"),
    [
        ("no_header.csv", "header=None", {"header": None}, 1, [2000, 1400, 3000, 1200]),
        ("thousands_points.csv", "as 1902", {"decimal": ","}, 0, [1902, 1605, 980, 1210]),
        ("shift_jis.csv", "encoding=", {"encoding": "shift_jis"}, 1, [1, 2, 3, 4, 5, 6]),
    ],
)
def test_doubtful_files_ask(name, message, options, column, expected):
    with pytest.raises(ValueError, match=message):
        read_table(FILES / name)
    assert read_table(FILES / name, **options).iloc[:, column].tolist() == expected


def test_no_advice_drops_a_value_or_many_rows(read):
    with pytest.raises(ValueError, match=r"'12 kg' \(row 3\).* Read it in kg"):
        numbers(read("x,y\n1,5\n2,12 kg\n"), "y")
    with pytest.raises(ValueError, match="2 lines do not fit") as refusal:
        read("x,y,z\n1,2,3\n4,5\n6,7\n8,9,1\n2,3,4\n")
    assert "skip_lines" not in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x,y\n1.902,1\n980,2\n", [1.902, 980]),
        ("x\n1.902\n980\n", [1.902, 980]),
        ("x\ty\n1.902\t1.5\n980\t2.5\n", [1.902, 980]),
        ("x;y\n1,902;1,5\n980;2,5\n", [1.902, 980]),
        ("# of rooms,price\n1,2\n3,4\n", [1, 3]),
        ("x,y\n40,BP\n50,Eni\n170,Total Energies\n", [40, 50, 170]),
        ("x,y\n1,a\n1,b\n2,c\n4,d\n8,e\n16,f\n", [1, 1, 2, 4, 8, 16]),
        ('# Ask us,"or anyone\n1.5,2\n3,4\n', [1.5, 3]),
    ],
)
def test_ordinary_files_lose_no_row_and_raise_no_doubt(read, text, expected):
    assert read(text).iloc[:, 0].tolist() == expected


def test_the_usual_name_for_excels_encoding(tmp_path):
    (tmp_path / "t.csv").write_text("é,y\n1,2\n", encoding="utf-8-sig")
    assert values(read_table(tmp_path / "t.csv", encoding="utf-8-sig")) == {"é": [1], "y": [2]}


@pytest.mark.parametrize("name", ["t.zip", "t.gz", "t.xlsx"])
def test_a_file_is_told_by_its_content_and_not_its_name(tmp_path, name):
    (tmp_path / name).write_text("x,y\n1,2\n")
    assert values(read_table(tmp_path / name)) == {"x": [1], "y": [2]}
