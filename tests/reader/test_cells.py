"""Cells as numbers: their marks, their signs, and what counts as missing."""

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bestfit.reader.cells import looks_numeric
from tests.harness.tables import notes, values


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


def test_a_mark_deep_in_a_file_is_not_guessed(read):
    with pytest.raises(ValueError, match=r"'1.000' \(row 502\)"):
        read("x;y\n" + "1;999\n" * 500 + "1;1.000\n")


def test_a_stray_word_past_the_first_block_that_pandas_reads(read):
    table = read("x,y\n" + "1,2.5\n" * 300_000 + "1,oops\n")
    assert table["y"].iloc[[0, -1]].tolist() == ["2.5", "oops"]
    assert "row 300002" in notes(table)


def test_a_number_that_means_missing(read):
    assert values(read("x,y\n1,-999.0\n2,3\n", missing=[-999]))["y"] == [None, 3]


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


def test_a_number_given_as_missing_blanks_that_number_and_no_other(read):
    table = read("x,y\n1,-1000\n2,-999.0\n3,-998\n4,999\n", missing=[-999])
    assert values(table)["y"] == [-1000, None, -998, 999]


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


def test_an_ambiguous_number_is_offered_both_ways(read):
    with pytest.raises(ValueError, match=r'"\." to read it as 25900, .*"," to read it as 25\.9\.'):
        read('x,y\n1,"25,900"\n2,"28,200"\n')


def test_looks_numeric():
    assert all(map(looks_numeric, [" 3 ", "$1,250", "12.5k", "7.8*"]))
    assert not any(map(looks_numeric, ["", "-", "***", "2021-03", "01.02.2024", "12 kg"]))


def test_codes_keep_their_zeros_in_a_file_that_pandas_reads_in_parts(read):
    table = read("code,y\n" + "007,2\n" * 2_000_000 + "A12,2.5\n")
    assert table.iloc[[0, -1]].to_numpy().tolist() == [["007", 2], ["A12", 2.5]]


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


def test_a_dash_for_no_cents_is_not_a_minus(read):
    assert values(read("x;y\n12,-;1\n13,50;2\n-20,–;3\n"))["x"] == [12, 13.5, -20]
    assert "'2-' as -2" in notes(read("x;y\n2-;1\n3;2\n"))


@pytest.mark.parametrize("labels", [("1.", "2."), ("01.2024", "02.2024")])
def test_ranks_and_months_prove_no_decimal_point(read, labels):
    with pytest.raises(ValueError, match="as 1250"):
        read("x;y\n{};1.250\n{};990\n".format(*labels))
