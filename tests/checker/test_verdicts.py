"""Right answers pass, wrong ones do not, and a near miss is asked about."""

import json

import pytest

from helpers import check, exercise
from tests.harness.oracles import NUMBERED


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("name_the_walk", "Oscilating", "oscillating"),
        ("name_the_walk", "divergeing", "diverging"),
        ("taxi_model", "seperate slopes", "separate slopes"),
        ("taxi_model", "parallel", "parallel lines"),
        ("closer_shop", "Shop A", "a"),
    ],
)
def test_a_near_miss_is_asked_about(name, typed, meant):
    result = check(name, typed)
    assert not (result.passed or result.cause)
    assert f'Did you mean `"{meant}"`' in result.message and "in quotes" not in result.message


def test_none_is_taken_for_the_word():
    assert check("diagnose_students", None).passed
    wrong = check("diagnose_houses", None)
    assert not wrong.passed and wrong.message == check("diagnose_houses", "none").message


@pytest.mark.parametrize("typed", ["OSCILLATING", " oscillating. ", ["oscillating"]])
def test_case_and_stray_marks_make_no_difference(typed):
    assert check("name_the_walk", typed).passed


def test_a_denial_is_not_taken_for_the_word():
    result = check("name_the_walk", "not oscillating")
    assert not result.passed and "Did you mean" not in result.message


def test_two_values_are_a_pair():
    assert (
        check("interval_by_hand", 0.1, 0.2).message == check("interval_by_hand", (0.1, 0.2)).message
    )
    assert check("adverts_that_fail", "posters", "leaflets").passed


@pytest.mark.parametrize(
    "source",
    [
        "small_class_rmse = 0.3314",
        "small_class_rmse = 0.331",
        "without_the_outlier = 0.345",
        "log_residual = 183000",
        "house_slope = 136",
        "loaded_pizza = f'${14.4:.2f}'",
        "four_times_the_rows = 0.08 * math.sqrt(48 / 198)",
        "def normal_equations(X, y):\n f = ols(X, y)\n return f.intercept, f.slopes",
        "h = 1e-7\ndef gradient(x, y, m, b):\n c = lambda m, b: mse(y, m * x + b)\n"
        " return (c(m + h, b) - c(m - h, b)) / (2 * h), (c(m, b + h) - c(m, b - h)) / (2 * h)",
    ],
)
def test_right_answers_pass(answer, source):
    result = answer(source)
    assert result.passed and result.cause is None


def test_three_figures_pass_even_if_a_listed_mistake_lies_near():
    def mine():
        return 0.331432

    exercise(mine)
    assert [value for value in (0.331, 0.332, 0.33) if check("mine", value).passed] == [0.331]
    exercise(mistakes={"Nearly the same.": lambda: 0.330712})(mine)
    assert check("mine", 0.331).passed and not check("mine", 0.330712).passed


def test_the_pizza_slope_cannot_be_copied_from_the_lesson():
    names = {}
    for each in json.loads(NUMBERED["02"].read_text(encoding="utf-8"))["cells"]:
        if each["cell_type"] == "code" and "show(" not in "".join(each["source"]):
            exec("".join(each["source"]), names)
    values = [getattr(value, "slope", value) for value in names.values()]
    assert not any(check("pizza_slope", v).passed for v in values if isinstance(v, float))


def test_a_hint_or_a_check_shows_from_any_line_of_a_cell(cell):
    cell(
        "hint('mae')\nfor value in (12, 6):\n"
        "  check('doubled_residuals', value)\nkept = hint('mae')\n0"
    )
    assert [each.heading[:4] for each in cell.shown] == ["Hint", "✓ Co", "Not "]
