"""What lessons 00 and 00b say in prose, where no cell's output shows it."""

import builtins
import re

import nbformat
import numpy as np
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
