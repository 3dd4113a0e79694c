"""The file reader: untidy files give the clean table, and doubtful ones give a message."""

import csv
import datetime
import io
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bestfit.reader import MAX_BYTES, numbers, read_table, reading, row_numbers
from bestfit.reader.cells import looks_numeric

FILES = Path(__file__).parent / "untidy"
CLEAN = {"area": [50.5, 80.0, 120.25], "price": [1250, 2300, 1250000]}


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **options):
        (tmp_path / "data.csv").write_bytes(text.encode(encoding))
        return read_table(tmp_path / "data.csv", **options)

    return read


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


def values(table):
    return table.astype(object).where(table.notna(), None).to_dict("list")


def notes(table):
    return " ".join(table.attrs["notes"])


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
    ("text", "expected"),
    [
        ("1,5;2,25\n3,5;4,75\n", {"column 1": [1.5, 3.5], "column 2": [2.25, 4.75]}),
        ("1.5,2\n3,4.5\n", {"column 1": [1.5, 3], "column 2": [2, 4.5]}),
        ("height\n1,5\n2,25\n3\n", {"height": [1.5, 2.25, 3]}),
        ("height\n1,5\n2,25\n", {"height": [1.5, 2.25]}),
        ("body height\n1.5\n2\n", {"body height": [1.5, 2]}),
        ("x,y\n1,5\n2,25\n", {"x": [1, 2], "y": [5, 25]}),
        ("x,y\n1.234,5\n2.345,6\n", {"x": [1.234, 2.345], "y": [5, 6]}),
        ("x;y\n1.234;0,5\n2.345;6\n", {"x": [1234, 2345], "y": [0.5, 6]}),
        ("x;y\n1,234;0,5\n2,345;6\n", {"x": [1.234, 2.345], "y": [0.5, 6]}),
        ("x;y\n1,234;0.5\n2,345;6\n", {"x": [1234, 2345], "y": [0.5, 6]}),
        ("x,y\n−1.5,(20)\n+2,-$3\n1e-3,($4)\n", {"x": [-1.5, 2, 0.001], "y": [-20, -3, -4]}),
        ("x,y\n1,12%\n2,7.5 %\n", {"x": [1, 2], "y": [12, 7.5]}),
        ("x,y\n1,?\nn/a,2\n3,-\n4,\n", {"x": [1, None, 3, 4], "y": [None, 2, None, None]}),
        ("town,2019,2020\nA,1,2\nB,3,4\n", {"town": ["A", "B"], "2019": [1, 3], "2020": [2, 4]}),
        ("2019,2020\n1.5,2\n3,4\n", {"2019": [1.5, 3], "2020": [2, 4]}),
        ("2019,2.5\n2020,3\n", {"column 1": [2019, 2020], "column 2": [2.5, 3]}),
        (",y\n2019,2\n2020,3\n", {"column 1": [2019, 2020], "y": [2, 3]}),
        ("x,y\n５０．５,1.5-\n2,3\n", {"x": [50.5, 2], "y": [-1.5, 3]}),
        ("°C,£\n1,2\n", {"°C": [1], "£": [2]}),
        (
            "n,x,y\nAl,ill,late\nBo,2,3\n",
            {"n": ["Al", "Bo"], "x": ["ill", "2"], "y": ["late", "3"]},
        ),
        ("x,x\n1,2\n", {"x": [1], "x (2)": [2]}),
        ('x,note\n1,"a\nb"\n2,"c, d"\n', {"x": [1, 2], "note": ["a\nb", "c, d"]}),
        ("day;y\n01.02.2024;1\n02.02.2024;2\n", {"day": ["01.02.2024", "02.02.2024"], "y": [1, 2]}),
        ("<b>,$x$,面积\n1,2,3\n", {"<b>": [1], "$x$": [2], "面积": [3]}),
        ("tags,y\na;b,1\nc;d,2\n", {"tags": ["a;b", "c;d"], "y": [1, 2]}),
        ("x,y\na,1\nb,2\nc,3\nd,4\n,10\n", {"x": ["a", "b", "c", "d"], "y": [1, 2, 3, 4]}),
        (
            "home town   floor area\nNew York    50\nLeeds       80\n",
            {"home town": ["New York", "Leeds"], "floor area": [50, 80]},
        ),
        (
            "floor area  price\n        50    1.5\n        80    2.5\n",
            {"floor area": [50, 80], "price": [1.5, 2.5]},
        ),
    ],
)
def test_values(read, text, expected):
    assert values(read(text)) == expected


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


@pytest.mark.parametrize("row", ["1,2.5,3", "1", "1,5,"])
def test_an_uneven_row_deep_in_a_file(read, row):
    with pytest.raises(ValueError, match="Line 5002 has"):
        read("x,y\n" + "1,2.5\n" * 5000 + row + "\n1,2.5\n")


def test_a_mark_deep_in_a_file_is_not_guessed(read):
    with pytest.raises(ValueError, match=r"'1.000' \(row 502\)"):
        read("x;y\n" + "1;999\n" * 500 + "1;1.000\n")


def test_a_stray_word_past_the_first_block_that_pandas_reads(read):
    table = read("x,y\n" + "1,2.5\n" * 300_000 + "1,oops\n")
    assert table["y"].iloc[[0, -1]].tolist() == ["2.5", "oops"]
    assert "row 300002" in notes(table)


def test_a_stray_word_spoils_only_its_column(read):
    text = "x;y\n1;2,5\n\n2;absent\n3;4,5\n"
    table = read(text)
    assert numbers(table, "x").tolist() == [1, 2, 3]
    with pytest.raises(ValueError, match=r"""'y' has 'absent' \(row 4\).*missing=\["absent"\]"""):
        numbers(table, "y")
    assert numbers(table.drop(index=1), "y").tolist() == [2.5, 4.5]
    assert values(read(text, missing=["absent"]))["y"] == [2.5, None, 4.5]


def test_a_number_that_means_missing(read):
    assert values(read("x,y\n1,-999.0\n2,3\n", missing=[-999]))["y"] == [None, 3]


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


def test_missing_files_and_folders(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"nothing\.csv"):
        read_table(tmp_path / "nothing.csv")
    with pytest.raises(ValueError, match="folder"):
        read_table(tmp_path)


def test_size_limit(read, tmp_path, monkeypatch):
    assert MAX_BYTES == 500_000_000
    monkeypatch.setattr(reading, "MAX_BYTES", 5000)
    with pytest.raises(ValueError, match="over the limit"):
        read("x,y\n" + "1,2\n" * 2000)
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("sheet.xml", "0" * 6000)
    with pytest.raises(ValueError, match="unpacks to"):
        read_table(tmp_path / "big.xlsx")


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    pence=st.lists(st.tuples(*[st.integers(-(10**9), 10**9)] * 2), min_size=1, max_size=6),
    separator=st.sampled_from(",;\t"),
    marks=st.sampled_from([",.", ".,", " ,", "'."]),
    sign=st.sampled_from(["", " €", "%"]),
)
def test_formatted_numbers_come_back(read, pence, separator, marks, sign):
    style = str.maketrans(",.", marks)
    rows = [[f'"{p / 100:,.2f}{sign}"'.translate(style) for p in row] for row in pence]
    table = read("\n".join(separator.join(row) for row in [["x", "y"], *rows]))
    np.testing.assert_allclose(table.to_numpy(), np.array(pence) / 100)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("header", [["a,b"], []])
def test_a_row_of_separators_is_skipped_and_a_row_of_missing_values_is_kept(tmp_path, end, header):
    path = tmp_path / "t.csv"
    path.write_bytes(end.join([*header, "1.5,2", ",", "NA,NA", '"",""', "3.5,4", ","]).encode())
    table = read_table(path)
    assert table.fillna(0).to_numpy().tolist() == [[1.5, 2], [0, 0], [3.5, 4]]
    assert "Skipped 3 empty rows." in table.attrs["notes"] and not table.attrs["plain"]


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_read_only_when_it_is_named(workbook, state):
    path = workbook(Old=[["a", "b"], [1, 2], [3, 4]], New=[["a", "b"], [5, 6], [7, 8]])
    book = openpyxl.load_workbook(path)
    book.active, book["Old"].sheet_state = 1, state
    book.save(path)
    assert values(read_table(path)) == {"a": [5, 7], "b": [6, 8]}
    assert values(read_table(path, sheet="Old")) == {"a": [1, 3], "b": [2, 4]}


def test_a_number_given_as_missing_blanks_that_number_and_no_other(read):
    table = read("x,y\n1,-1000\n2,-999.0\n3,-998\n4,999\n", missing=[-999])
    assert values(table)["y"] == [-1000, None, -998, 999]


@pytest.mark.parametrize(
    ("name", "x", "y", "rows", "slope"),
    [
        ("year_names.csv", "2019", "2020", 12, 4.949081),
        *[(path.name, "Staff", "Sales", 12, 4.949081) for path in sorted(FILES.glob("t[oi]t*"))],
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "n,a,b\nAnn,<1,>90%\nBo,2,3\n",
            {"n": ["Ann", "Bo"], "a": ["<1", "2"], "b": [">90%", "3"]},
        ),
        (",0,1\n0,5,6\n1,7,8\n", {"0": [5, 7], "1": [6, 8]}),
        (
            "x,y\n1,4.1B\n2,1.2M\n3,-12.5k\n4,7\n",
            {"x": [1, 2, 3, 4], "y": [4.1e9, 1.2e6, -12500, 7]},
        ),
        ("x,y\n300K,$5K\n5m, $-  \n", {"x": ["300K", "5m"], "y": [5000, 0]}),
        ("x,y\n2021-03,2020/5/1\n", {"x": ["2021-03"], "y": ["2020/5/1"]}),
        ("charset=windows-1252,é\n1,2\n", {"charset=windows-1252": [1], "é": [2]}),
        ("n,2019,2020\n,kg,kg\nAl,1,2\n", {"n": ["Al"], "2019": [1], "2020": [2]}),
        ("n,2019,2020\n,-,-\nAl,1,2\n", {"n": ["Al"], "2019": [1], "2020": [2]}),
        ('x,y\n5",1\n6",2\n', {"x": ['5"', '6"'], "y": [1, 2]}),
        ("% fat,id\n1,#12\n", {"% fat": [1], "id": ["#12"]}),
        ("x,y\n1,2\n2,4\n3,6\n4,8\n10,20\n", {"x": [1, 2, 3, 4, 10], "y": [2, 4, 6, 8, 20]}),
        ("n,y\nAl,4\nBo,9\nMax,9\n", {"n": ["Al", "Bo", "Max"], "y": [4, 9, 9]}),
        ("n,y\nBP,40\nEni,90\nTotal,70\n", {"n": ["BP", "Eni", "Total"], "y": [40, 90, 70]}),
        ("x,y\n1,2\n# moved, 2019\n3,4\nx,y\n5,6\n", {"x": [1, 3, 5], "y": [2, 4, 6]}),
        pytest.param(f"x,y\n1,{'a' * 200_000}\n", {"x": [1], "y": ["a" * 200_000]}, id="long cell"),
    ],
)
def test_cells_and_rows_that_are_easily_mistaken(read, text, expected):
    assert values(read(text)) == expected


def test_a_word_alone_does_not_make_a_summary():
    assert read_table(FILES / "rated_average.csv")["price"].tolist() == [4, 7, 9, 6, 5, 11]


def test_a_total_under_many_rows(read):
    rows = "".join(f"Shop {n},{n},{2 * n}\n" for n in range(1, 301))
    assert len(read(f"shop,x,y\n{rows}Everywhere,45150,90300\n")) == 300


def test_many_comments_make_one_note(read):
    table = read(
        '# Ask us, or "anyone, first.\n' * 180 + "# year  mean\n  1959  315.98\n  1960  316.9\n"
    )
    assert values(table) == {"year": [1959, 1960], "mean": [315.98, 316.9]}
    assert len(table.attrs["notes"]) == 4 and row_numbers(table).tolist() == [182, 183]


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


def test_an_ambiguous_number_is_offered_both_ways(read):
    with pytest.raises(ValueError, match=r'"\." to read it as 25900, .*"," to read it as 25\.9\.'):
        read('x,y\n1,"25,900"\n2,"28,200"\n')


def test_no_advice_drops_a_value_or_many_rows(read):
    with pytest.raises(ValueError, match=r"'12 kg' \(row 3\).* Write it as a plain number\.$"):
        numbers(read("x,y\n1,5\n2,12 kg\n"), "y")
    with pytest.raises(ValueError, match="2 lines do not fit") as refusal:
        read("x,y,z\n1,2,3\n4,5\n6,7\n8,9,1\n2,3,4\n")
    assert "skip_lines" not in str(refusal.value)


def test_rows_are_numbered_as_in_a_spreadsheet(read):
    text = 'Title\n\nx,y\n1,"a\nb"\n\n2,c\n3,d\n-999,e\n'
    table = read(text, skip_lines=[7], missing=np.array([-999]))
    assert values(table)["x"] == [1, 2, None]
    assert row_numbers(table).tolist() == [4, 6, 8]
    assert row_numbers(pd.concat([table.iloc[2:], table.iloc[:1]])).tolist() == [8, 4]
    assert row_numbers(pd.DataFrame({"x": [1, 2]}, index=[7, 3])).tolist() == [7, 3]


def test_looks_numeric():
    assert all(map(looks_numeric, [" 3 ", "$1,250", "12.5k", "7.8*"]))
    assert not any(map(looks_numeric, ["", "-", "***", "2021-03", "01.02.2024", "12 kg"]))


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


@pytest.mark.parametrize("cell", ["a", '"a, b"', '"a\nb"', '5"'])
@pytest.mark.parametrize("extra", ["\n", ",\n", "# moved, by hand, 2019\n"])
def test_a_long_file_keeps_its_rows_and_their_numbers(read, cell, extra):
    rows = [f"{n},{cell}\n" for n in range(90_000)]
    table = read("".join(["x,y\n", *rows[:80_000], extra, *rows[80_000:]]))
    assert table["x"].tolist() == list(range(90_000)) and table["y"].nunique() == 1
    assert row_numbers(table)[[0, 79_999, 80_000]].tolist() == [2, 80_001, 80_003]


def test_codes_keep_their_zeros_in_a_file_that_pandas_reads_in_parts(read):
    table = read("code,y\n" + "007,2\n" * 2_000_000 + "A12,2.5\n")
    assert table.iloc[[0, -1]].to_numpy().tolist() == [["007", 2], ["A12", 2.5]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x\n150\n\n160\n\n", {"x": [150, 160]}),
        ("x\n1.5\n2.5\n \nSource: the club\n", {"x": [1.5, 2.5]}),
        ("x,y\n1,2\n3,4\n\nSource: the club, 2023\n", {"x": [1, 3], "y": [2, 4]}),
        (
            "x,y\n1,2\n3,4\n,it rained all day long\n",
            {"x": [1, 3, None], "y": ["2", "4", "it rained all day long"]},
        ),
        (
            "x,y\ns,kg\n1,2\nx,y\ns,kg\n3,4\n5,6\n7,8\n9,1\n",
            {"x": [1, 3, 5, 7, 9], "y": [2, 4, 6, 8, 1]},
        ),
        ("x, y\n1, 2\nx, y\n3, 4\n5, 6\n", {"x": [1, 3, 5], "y": [2, 4, 6]}),
        (
            "n,2019,2020\nA,1,2\nn,2019,2020\nB,3,4\n",
            {"n": ["A", "B"], "2019": [1, 3], "2020": [2, 4]},
        ),
        ("Site,Soil,Soil\nplot,sand,clay\nA,1,2\n", {"plot": ["A"], "sand": [1], "clay": [2]}),
        ("x,Missing\nYYYY,sq km\n1,2\n", {"x": [1], "Missing": [2]}),
        ("x,y,z\nmmol/L,AU,-\n1,2,3\n", {"x": [1], "y": [2], "z": [3]}),
        ("x,y\n1,:\n2,3\n", {"x": [1, 2], "y": [None, 3]}),
        ("x,  y\n------\n1   2.5\n2   3.5\n", {"x": [1, 2], "y": [2.5, 3.5]}),
        (
            '"x"\t"y"\n"Al"\t1\t2\n"Bo"\t3\t4\n',
            {"column 1": ["Al", "Bo"], "x": [1, 3], "y": [2, 4]},
        ),
        (
            "HDR Ice in the pond\nHDR\nHDR End\n1.5 2\n2.5 3\n",
            {"column 1": [1.5, 2.5], "column 2": [2, 3]},
        ),
        ("x y\n1 2\n#second run\n#N/A 4\n5 6\n", {"x": [1, None, 5], "y": [2, 4, 6]}),
        (
            "n,y\n% passed,55\nPupils,10\n# of rooms,3\n",
            {"n": ["% passed", "Pupils", "# of rooms"], "y": [55, 10, 3]},
        ),
        ('x,"rise\n% a year"\n1,2\n3,4\n', {"x": [1, 3], "rise % a year": [2, 4]}),
        ('% fat,"mass\n(kg)"\n1,2\n3,4\n', {"% fat": [1, 3], "mass (kg)": [2, 4]}),
        ('# of rooms,"rent, £"\n1,200\n', {"# of rooms": [1], "rent, £": [200]}),
        ('x, y\n1, "2.5"\n2, "3"\n', {"x": [1, 2], "y": [2.5, 3]}),
        ('n,y\n"Al" ,2\n"Bo" ,1\n', {"n": ["Al", "Bo"], "y": [2, 1]}),
        ("x, b\n1, True\n2, False\n", {"x": [1, 2], "b": [True, False]}),
        ("x,y\n1,2\r\r\n3,4\r\r\n", {"x": [1, 3], "y": [2, 4]}),
    ],
)
def test_headings_comments_and_notes_are_told_from_data(read, text, expected):
    assert values(read(text)) == expected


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


@pytest.mark.parametrize(
    ("cells", "missing", "expected"),
    [
        (["2,5", " -99,9 ", "3"], "-99,9", [2.5, None, 3]),
        (["2.5", "-99.999", "3"], -99.999, [2.5, None, 3]),
        (["2.5*", "-99.90", "3"], -99.9, [2.5, None, 3]),
        (["2.5", " <0.01", "3"], "<0.01", [2.5, None, 3]),
        (["5%", " -1", "3%"], -1, [5, None, 3]),
        (["1", " <5", " <9"], "<9", ["1", "<5", None]),
    ],
)
def test_missing_takes_its_own_value_however_it_is_written(read, cells, missing, expected):
    text = "x;y\n" + "".join(f"{n};{cell}\n" for n, cell in enumerate(cells))
    assert values(read(text, missing=[missing]))["y"] == expected


def test_names_mark_the_columns_when_the_first_rows_are_all_short(read):
    short = "".join(f"   {year}    8.4    ---\n" for year in range(1850, 2000))
    table = read(f"   yyyy   tmax    rain    sun\n{short}   2000    9.1    50.1   61.5$\n")
    assert table.iloc[-1].tolist() == [2000, 9.1, 50.1, 61.5] and table["sun"].count() == 1


def test_the_usual_name_for_excels_encoding(tmp_path):
    (tmp_path / "t.csv").write_text("é,y\n1,2\n", encoding="utf-8-sig")
    assert values(read_table(tmp_path / "t.csv", encoding="utf-8-sig")) == {"é": [1], "y": [2]}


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
    monkeypatch.setattr("bestfit.reader.rows._BLOCK", block)
    writer = csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=end)
    writer.writerow(["x", "y"])
    for n, cell in enumerate(cells):
        writer.writerow([n, cell])
        text.write(extras[n])
    table = read(text.getvalue(), separator=separator)
    assert values(table) == {"x": list(range(len(cells))), "y": cells}
    expected = [2 + n + sum(map(bool, extras[:n])) for n in range(len(cells))]
    assert row_numbers(table).tolist() == expected


@pytest.mark.parametrize("name", ["t.zip", "t.gz", "t.xlsx"])
def test_a_file_is_told_by_its_content_and_not_its_name(tmp_path, name):
    (tmp_path / name).write_text("x,y\n1,2\n")
    assert values(read_table(tmp_path / name)) == {"x": [1], "y": [2]}


@pytest.mark.parametrize(
    ("text", "names", "count"),
    [
        ("n,1999,2000\nA,NA,NA\nB,1.5,2\nC,2.5,3\nD,3.5,3\n", ["n", "1999", "2000"], 4),
        ("n,1999,2000\nA,x,x\nB,1.5,2\nC,2.5,3\nD,3.5,3\n", ["n", "1999", "2000"], 4),
        ("n,2019,2020\nA,638,1609\nB,1896,2109\nC,1888,1743\n", ["n", "2019", "2020"], 3),
        ('"","sex","y"\n"A","F",NA\n"B","M",18\n"C","F",10\n', ["column 1", "sex", "y"], 3),
        (
            "n,x,y,\nA,3,6,\nB,2,5,\nC,out,out,ill\nD,3,6,\nE,4,5,\nF,1,2,\n",
            ["n", "x", "y", "column 4"],
            6,
        ),
        ("t,Temp,Temp,Volt\ns,C,F,V\n1,2,3,4\n5,6,7,8\n", ["t", "Temp", "Temp (3)", "Volt"], 2),
        (",x,y\n\nA,out,out\nB,3,6\nC,2,5\nD,4,5\n", ["column 1", "x", "y"], 4),
        ("n,y\nA,2\nB,2\nC,4\nD,5\nE,13\n", ["n", "y"], 5),
        ("n,x,y\nA,517,6.4\nB,174,5.3\nC,596,3.2\nEngland,1287,4.8\n", ["n", "x", "y"], 3),
        ("n,x,y\nA,500,6.4\nB,200,5.3\nC,300,3.2\nD,1000,4.8\n", ["n", "x", "y"], 4),
        (",0,1\n0,1,0\n1,0,1\n2,3,0\n", ["0", "1"], 3),
        (",y\nA,5\nB,NA\nC,7\n,y\nD,4\nE,\nF,6\nG,2\n", ["column 1", "y"], 7),
        ("n,x,y\nA,2,47\nB,3,106\nC,4,22\nMint Total,7,80\n", ["n", "x", "y"], 4),
        ("n,y\nA,1\nB,9\nC,2\nD,5\nMax,9\nAverage,5.2\n", ["n", "y"], 5),
        ("n,y\nA,12.5\nB,18.7\nC,11.8\nD,23.3\nE,27.0\nAverage,18.64\n", ["n", "y"], 5),
        ("n,x,y\nA,150,40\nB,160,50\n# Ed,1600,50\nC,155,45\n", ["n", "x", "y"], 3),
    ],
)
def test_rows_that_look_like_names_or_summaries(read, text, names, count):
    table = read(text)
    assert list(table) == names and len(table) == count


def test_an_exact_total_goes_and_an_unknown_row_under_it_is_named(read):
    table = read("n,x,y\nA,10,12\nB,11,14\nC,15,13\nTotal,36,39\nOut of,80,80\n")
    assert table["n"].tolist() == ["A", "B", "C", "Out of"]
    assert "Row 6 is kept as data: 'Out of 80 80'." in table.attrs["notes"]


def test_a_dash_for_no_cents_is_not_a_minus(read):
    assert values(read("x;y\n12,-;1\n13,50;2\n-20,–;3\n"))["x"] == [12, 13.5, -20]
    assert "'2-' as -2" in notes(read("x;y\n2-;1\n3;2\n"))


@pytest.mark.parametrize("labels", [("1.", "2."), ("01.2024", "02.2024")])
def test_ranks_and_months_prove_no_decimal_point(read, labels):
    with pytest.raises(ValueError, match="as 1250"):
        read("x;y\n{};1.250\n{};990\n".format(*labels))
