"""What students' files hold. The slopes are those of the same tables, tidied."""

import gzip
import json
import zipfile

import numpy as np
import pandas as pd
import pytest

from bestfit.reader import dates, holds_dates, holds_numbers, numbers, read_table, reinterpret
from bestfit.reader.questions import Question
from tests.harness.tables import FILES, notes, values


def slopes(y, *inputs):
    rows = pd.concat([y, *inputs], axis=1).dropna().to_numpy(float)
    design = np.column_stack([rows[:, 1:], np.ones(len(rows))])
    return len(rows), *np.linalg.lstsq(design, rows[:, 0])[0][:-1]


def remedies(function, *arguments):
    with pytest.raises(Question) as asked:
        function(*arguments)
    return [remedy.changes for remedy in asked.value.remedies]


def column(*cells):
    return pd.DataFrame({"c": cells})


@pytest.mark.parametrize(
    ("name", "y", "inputs", "expected"),
    [
        ("total_first.csv", "Trees", ["Homes"], (12, 0.065587)),
        ("units_in_cells.csv", "Price", ["Engine", "Driven"], (14, 3.200821, -0.022756)),
        ("units_few_values.csv", "Price", ["Memory"], (24.33375,)),
        ("capital_k.csv", "Range", ["Volume"], (1.104284e-06,)),
        ("survey_three_headers.csv", "Q2", ["Q1"], (3.063063,)),
    ],
)
def test_files_that_need_no_question(name, y, inputs, expected):
    table = read_table(FILES / name)
    found = slopes(table[y], *(table[x] for x in inputs))
    assert found[-len(expected) :] == pytest.approx(expected, rel=2e-5)


@pytest.mark.parametrize(
    ("name", "y", "x", "asked", "expected"),
    [
        ("sentinel_999.csv", "Ozone", "Temp", "Ozone", (36, 0.897307)),
        ("several_strays.csv", "Price", "Area", "Area", (25, 3.006748)),
        ("flag_letters.tsv", "2020", "2015", "2020", (1.094708,)),
    ],
)
def test_one_answer_settles_a_column(name, y, x, asked, expected):
    answer = remedies(numbers, read_table(FILES / name), asked)[0]
    table = read_table(FILES / name, **answer)
    found = slopes(numbers(table, y), numbers(table, x))
    assert found[-len(expected) :] == pytest.approx(expected, rel=1e-6)
    assert json.loads(json.dumps(table.attrs)) == table.attrs
    assert not table.attrs["plain"] and "Kept as text" not in notes(table)


@pytest.mark.parametrize(
    ("name", "order", "unit", "slope"),
    [
        ("two_digit_years.csv", None, "365.25D", 2.000419),
        ("year_first_short.csv", "year first", "1D", 0.499323),
        ("spaced_dates.csv", None, "1D", 0.826424),
        ("clock_times.csv", None, "1min", -1.502376),
        ("form_timezone.csv", None, "1D", 99.3131),
    ],
)
def test_files_with_dates_and_times(name, order, unit, slope):
    table = read_table(FILES / name)
    when, y = table.columns
    assert holds_dates(table[when])
    times = dates(table, when, order)
    elapsed = (times - times.min()) / pd.Timedelta(unit)
    assert slopes(table[y], elapsed)[1] == pytest.approx(slope, rel=2e-6)


def test_none_is_a_level_among_categories():
    table = read_table(FILES / "none_level.csv")
    heavy, light = (table["Fertiliser"] == level for level in ("Heavy", "Light"))
    found = slopes(table["Yield"], heavy, light, table["Rain"])
    assert found[:3] == pytest.approx((20, 9.557315, 3.391414))
    assert "'None' is kept as a category" in notes(table)
    assert read_table(FILES / "none_level.csv", missing=["None"])["Fertiliser"].count() == 10


def test_none_is_no_value_elsewhere(read):
    table = read(
        "n,x,d,b,e\n1,2.5,2024-01-05,True,None\n2,None,None,None,None\n3,4,2024-02-05,False,None\n"
    )
    assert table.count().tolist() == [3, 2, 2, 2, 0]
    assert values(table)["x"] == [2.5, None, 4] and values(table)["b"] == [True, None, False]


def test_one_unit_is_dropped_and_noted(read):
    table = read(
        "mass,stay,net,era\n5 kg,1 night,4G,1980s\n NA,2 nights,5G,1990s\n7.5kg,3 nights,4G,1990s\n"
    )
    assert values(table) == {
        "mass": [5, None, 7.5],
        "stay": [1, 2, 3],
        "net": ["4G", "5G", "4G"],
        "era": ["1980s", "1990s", "1990s"],
    }
    assert "removed the unit 'kg'" in notes(table)


def test_a_doubtful_comma_before_a_unit_spoils_only_its_column(read):
    text = 'mass,y\n"1,234 kg",1\n"2,345 kg",2\n'
    with pytest.raises(ValueError, match="could be two numbers"):
        numbers(read(text), "mass")
    assert values(read(text, decimal=","))["mass"] == [1.234, 2.345]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["2 kg", "500 g", "3 kg"], [2, 0.5, 3]),
        (["512 GB", "1 TB", "256 GB"], [512, 1024, 256]),
        (["20 kmpl", "26 km/kg", "18 kmpl"], [20, np.nan, 18]),
        (["5 mW", "1 MW", "6 mW", "7 mW", "8 mW"], [5, np.nan, 6, 7, 8]),
        (["5 kg", "unknown", "6 kg"], [5, np.nan, 6]),
        (["950", "1.2K", "3K"], [950, 1200, 3000]),
        (["5", "12 kg"], [5, 12]),
        (["5", "6 p", ": c", "7 e"], [5, 6, np.nan, 7]),
        ([1, np.inf, 3], [1, np.nan, 3]),
    ],
)
def test_the_first_remedy_gives_the_numbers(cells, expected):
    frame = column(*cells)
    assert holds_numbers(frame["c"])
    answer = remedies(numbers, frame, "c")[0]
    np.testing.assert_allclose(numbers(reinterpret(frame, **answer), "c"), expected)
    assert frame["c"].tolist() == cells and not frame.attrs


def test_a_second_answer_keeps_the_first():
    frame = reinterpret(pd.DataFrame({"a": ["1", "x"], "b": ["2", "y"]}), drop_strays=["a"])
    assert remedies(numbers, frame, "b") == [{"drop_strays": ["a", "b"]}]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"drop_strays": ["d"]}, "names 'd'"),
        ({"units": "kg"}, "names each column"),
        ({"earliest_year": 60}, "needs a year"),
        ({"sheet": "A"}, "not for a DataFrame"),
    ],
)
def test_mistaken_options(options, message):
    with pytest.raises(ValueError, match=message):
        reinterpret(column(1, 2), **options)


@pytest.mark.parametrize(
    ("cells", "codes"),
    [
        ([18, 40, 65, 99, 99], [99]),
        ([0, 120, 400, -99], [-99]),
        ([18, 40, 65, -1, -1], [-1]),
        ([150, 170, 190, 9999], [9999]),
        ([1, 2, 5, 998, 999, 999], [998, 999]),
    ],
)
def test_a_code_for_no_value_is_asked_about(cells, codes):
    blank, keep = remedies(numbers, column(*cells), "c")
    assert blank == {"missing_in": {"c": codes}}
    assert numbers(reinterpret(column(*cells), **keep), "c").tolist() == cells


@pytest.mark.parametrize(
    "cells",
    [[40, 72, 95, 99, 99], [199, 249, 399, 999, 999], [-1, -1, 0, 1, 1], [-9, -9, -6, 0, 8]],
)
def test_real_nines_are_not_asked_about(cells):
    assert numbers(column(*cells), "c").tolist() == cells


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["Jan-60", "Feb-75"], ["1960-01-01", "1975-02-01"]),
        (["15-Jun-98", "15-Jun-03"], ["1998-06-15", "2003-06-15"]),
        (["98-03-01", "99-04-02"], ["1998-03-01", "1999-04-02"]),
        (["13. 10. 2023", "14 / 10 / 2023"], ["2023-10-13", "2023-10-14"]),
        (["2024/04/01 1:15:07 PM GMT+5:30"], ["2024-04-01 13:15:07"]),
        (["2024-03-10 1:30 AM EST", "2024-03-10 3:30 AM EDT"],
         ["2024-03-10 1:30", "2024-03-10 2:30"]),
        (["2024-03-31T01:30+01:00", "2024-03-31T03:30+0200"],
         ["2024-03-31 1:30", "2024-03-31 2:30"]),
        (["9 am", "12:30 PM", "1:05 pm"],
         ["2000-01-01 9:00", "2000-01-01 12:30", "2000-01-01 13:05"]),
        (["23:30", "00:30"], ["2000-01-01 23:30", "2000-01-02 0:30"]),
        (["06:00", "19:00"], ["2000-01-01 6:00", "2000-01-01 19:00"]),
    ],
)  # fmt: skip
def test_dates_and_times(cells, expected):
    assert holds_dates(column(*cells)["c"])
    assert dates(column(*cells), "c").tolist() == [*map(pd.Timestamp, expected)]


def test_minutes_and_seconds_are_no_time_of_day():
    assert not holds_dates(column("19:30", "25:30", "22:10")["c"])


def test_a_year_that_may_come_first_is_asked_about():
    asked = remedies(dates, read_table(FILES / "year_first_short.csv"), "Date")
    assert asked == [{"dates": "day first"}, {"dates": "year first"}]


def test_the_century_is_asked_for_where_years_run_past_today():
    years = range(pd.Timestamp.now().year - 105, pd.Timestamp.now().year - 90)
    frame = column(*(f"Jan-{year % 100:02}" for year in years))
    answer = remedies(dates, frame, "c")[0]
    assert dates(reinterpret(frame, **answer), "c").dt.year.tolist() == [*years]


def test_stray_dates_go_in_one_step():
    frame = column("2024-01-05", "soon", "2024-01-07", "later", "2024-01-09")
    assert dates(reinterpret(frame, **remedies(dates, frame, "c")[0]), "c").count() == 3


@pytest.mark.parametrize(
    ("path", "message"),
    [("https://example.org/t.csv", "web address"), ("D:\\data\new\table.csv", "Put r before")],
)
def test_paths_that_are_no_file(path, message):
    with pytest.raises(ValueError, match=message):
        read_table(path)


def test_files_that_are_no_table(tmp_path):
    with zipfile.ZipFile(tmp_path / "t.zip", "w") as archive:
        archive.writestr("sales.csv", "x,y\n1,2\n")
    (tmp_path / "t.gz").write_bytes(gzip.compress(b"x,y\n1,2\n"))
    (tmp_path / "t.csv").write_text('\n\n<!DOCTYPE html>\n<html lang="en">\n')
    kinds = {"t.zip": "holds 'sales.csv'. Unpack", "t.gz": "compressed", "t.csv": "web page"}
    for name, kind in kinds.items():
        with pytest.raises(ValueError, match=kind):
            read_table(tmp_path / name)


def test_a_word_among_units_is_the_only_cell_named():
    with pytest.raises(Question, match=r"has 'unknown' \(row 1\), which is not a number"):
        numbers(column("5 kg", "unknown", "6 kg"), "c")


def test_an_accent_is_one_letter_however_it_is_stored(read):
    assert read("n,y\nCaf\u00e9,1\nCafe\u0301,2\n")["n"].tolist() == ["Caf\u00e9"] * 2


def test_numbered_levels_are_no_numbers():
    assert not holds_numbers(column("1 low", "1 low", "2 high", "3 top")["c"])
    assert not holds_numbers(column("red", "blue")["c"])
    assert holds_numbers(column("3 rooms", "1 room", "ask")["c"])
