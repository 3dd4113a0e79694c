"""Column names are told from titles, comments and data."""

import pytest

from bestfit.reader import row_numbers
from tests.harness.tables import values


def test_many_comments_make_one_note(read):
    table = read(
        '# Ask us, or "anyone, first.\n' * 180 + "# year  mean\n  1959  315.98\n  1960  316.9\n"
    )
    assert values(table) == {"year": [1959, 1960], "mean": [315.98, 316.9]}
    assert len(table.attrs["notes"]) == 4 and row_numbers(table).tolist() == [182, 183]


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


def test_names_mark_the_columns_when_the_first_rows_are_all_short(read):
    short = "".join(f"   {year}    8.4    ---\n" for year in range(1850, 2000))
    table = read(f"   yyyy   tmax    rain    sun\n{short}   2000    9.1    50.1   61.5$\n")
    assert table.iloc[-1].tolist() == [2000, 9.1, 50.1, 61.5] and table["sun"].count() == 1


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
