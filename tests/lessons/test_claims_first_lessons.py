"""What the first lessons say in prose, where no cell's output shows it."""

import builtins
import re

import nbformat
import numpy as np
import pandas as pd
import pytest

from tests.harness.oracles import DIAMETER, LESSONS, NUMBERED, PRICE


def prose(lesson):
    cells = nbformat.read(lesson, 4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


def test_the_first_page_lists_every_lesson_in_order_by_its_title():
    listed = re.findall(r"^\| \[(.+?)\]\((.+?)\)", prose(NUMBERED["00"]), re.MULTILINE)
    assert [file for _, file in listed] == [lesson.name for lesson in LESSONS]
    titles = [prose(lesson).splitlines()[0].removeprefix("# ") for lesson in LESSONS]
    assert [title for title, _ in listed] == [f"00 {titles[0]}", *titles[1:]]


def test_a_line_close_to_the_pizzas_prices_twelve_inches_at_13_to_14_and_a_half():
    m, b = np.meshgrid(np.linspace(0, 2, 201), np.linspace(-5, 10, 301))
    residuals = PRICE - (m[..., None] * DIAMETER + b[..., None])
    rmse = np.sqrt(np.mean(residuals**2, axis=-1))
    prices = (12 * m + b)[rmse < 1.1 * rmse.min()]
    assert 13 < prices.min() < prices.max() < 14.5


def test_each_format_code_gives_the_result_in_its_table():
    rows = re.findall(r'\| `(f".+?")` \| `(.+?)` \|', prose(NUMBERED["00b"]))
    assert len(rows) == 4
    assert [eval(example) for example, _ in rows] == [result for _, result in rows]


def test_each_mistake_gives_the_error_in_its_table():
    rows = re.findall(r"^\| `(.+?)` \| `(\w+Error)` \|", prose(NUMBERED["00b"]), re.MULTILINE)
    assert len(rows) == 5
    for mistake, error in rows:
        with pytest.raises(getattr(builtins, error)):
            eval(mistake, {"np": np, "prices": np.array([7, 9, 13, 17.5, 18])})


def test_a_caret_on_whole_numbers_gives_a_wrong_answer_and_no_error():
    assert "With whole numbers, `^` gives a wrong answer" in prose(NUMBERED["00b"])
    assert (np.array([6, 8, 10, 14, 18]) ^ 2).tolist() == [4, 10, 8, 12, 16]


def test_an_array_has_no_cov_and_its_var_divides_by_n():
    x = np.array([1, 2, 3, 4])  # Sxx is 5
    assert not hasattr(x, "cov")
    assert [x.var(), pd.Series(x).var()] == pytest.approx([5 / 4, 5 / 3])


def test_the_first_page_gives_the_times_that_part_1_gives():
    def minutes(number):
        return int(re.search(r"about (\d+) minutes", prose(NUMBERED[number]))[1])

    said = f"lesson 05b about {minutes('05b')}, and each other lesson about 30."
    assert said in prose(NUMBERED["00"])
    assert {minutes(number) for number in ("00b", "01", "02", "03", "04", "04b", "05")} == {30}


def test_a_higher_rate_is_faster_until_it_is_very_near_the_limit():
    design = np.column_stack([DIAMETER, np.ones(5)])
    curvatures = np.linalg.eigvalsh(2 * design.T @ design / 5)
    low, high, near, above = (
        abs(1 - rate * curvatures).max()  # the part of the distance that one step leaves
        for rate in (0.001, 0.0065, 0.0069, 0.007)
    )
    assert high < near < low < 1 < above
