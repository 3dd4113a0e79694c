"""Files that are read wrongly without one guessing rule, under that rule's name."""

import pytest

from tests.harness.tables import values

XY = {"x": [1, 3, 5], "y": [2, 4, 6]}
NXY = {"n": ["A", "B", "C"], "x": [1, 3, 5], "y": [2, 4, 6]}
ROWS = "A,1,2\nB,3,4\nC,5,6\n"
CASES = {
    "are_many_rising_years": (
        "n,1990,2000,2010,2020\nA,1850,1700,1900,1650\n",
        {"n": ["A"], "1990": [1850], "2000": [1700], "2010": [1900], "2020": [1650]},
    ),
    "asks_a_question": (f"n,x,y\nName,How old are you?,Mark\n{ROWS}", NXY),
    "begins_with_a_number": (
        "1,absent\n3,4\n5,6\n",
        {"column 1": [1, 3, 5], "column 2": ["absent", "4", "6"]},
    ),
    "follows_a_detail_and_a_gap": (
        "Week,12\n\nn,y\nA,2\nB,4\nC,6\n",
        {"n": ["A", "B", "C"], "y": [2, 4, 6]},
    ),
    "follows_an_empty_row": (f"n,x,y\n{ROWS}\nProvisional,,\n", NXY),
    "has_names_under_details": (f"Week,12,\nn,x,y\n{ROWS}", NXY),
    "is_group_heading": (
        "Site,Soil,Soil,Air\nplot,sand,clay,wind\nA,1,2,3\n",
        {"plot": ["A"], "sand": [1], "clay": [2], "wind": [3]},
    ),
    "is_line_of_prose": ("x,y\n1,2\nSite moved here\n3,4\n5,6\n", XY),
    "is_lone_title": (
        "Pond depths\n1;2\n3;4\n5;6\n",
        {"column 1": [1, 3, 5], "column 2": [2, 4, 6]},
    ),
    "is_price_in_thousands": ('x,y\n1,"$1,250"\n2,"$2,500"\n', {"x": [1, 2], "y": [1250, 2500]}),
    "is_remark": ("Teacher:,Ms Lee\nx,y\n1,2\n3,4\n5,6\n", XY),
    "is_short_detail": (
        "Gain,12\n" * 12 + "a,b,c,d\n" + "A,2,3,4\n" * 20,
        {"a": ["A"] * 20, "b": [2] * 20, "c": [3] * 20, "d": [4] * 20},
    ),
    "is_total_of_more_rows": (f"n,x,y\n{ROWS}Total,14,20\n", NXY),
    "is_units_under_years": (
        "n,2019,2020\nname,kg,g\nA,1,2\n",
        {"n": ["A"], "2019": [1], "2020": [2]},
    ),
    "leaves_the_first_column_bare": (
        "#\n#            decimal  mean\n1958  2\n1959  4\n",
        {"column 1": [1958, 1959], "column 2": [2, 4]},
    ),
    "lines_up_with_the_data": (
        "Our station\n   yyyy   tmax    sun\n"
        "   2000    8.5\n   2001    9.5\n   2002    7.5\n   2003    6.5   61.5\n",
        {
            "yyyy": [2000, 2001, 2002, 2003],
            "tmax": [8.5, 9.5, 7.5, 6.5],
            "sun": [None] * 3 + [61.5],
        },
    ),
    "reads_as_a_note": (f"n,x,y\n{ROWS}* estimated,,\n", NXY),
}


@pytest.mark.parametrize("rule", CASES)
def test_a_file_that_needs_the_rule(read, rule):
    text, expected = CASES[rule]
    assert values(read(text)) == expected
