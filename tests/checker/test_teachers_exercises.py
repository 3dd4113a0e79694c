"""A teacher's own exercises."""

import re
import runpy

import numpy as np
import pytest

from helpers import ask, check, define_question, exercise, hint, solution
from tests.harness.oracles import ROOT

EXAMPLE = re.search(
    r"```python\n(from helpers import [^\n]*exercise.*?)```",
    (ROOT / "docs/own-exercises.md").read_text("utf-8"),
    re.DOTALL,
)[1]


def test_the_docs_example_runs_as_printed_in_a_cell_twice_and_in_a_file(cell, tmp_path):
    (tmp_path / "mine.py").write_text(EXAMPLE, encoding="utf-8")
    for define in (
        lambda: cell(EXAMPLE),
        lambda: cell(EXAMPLE),
        lambda: runpy.run_path(tmp_path / "mine.py"),
    ):
        define()
        assert check("rmse", lambda a, b: np.linalg.norm(a - b) / len(a) ** 0.5).passed
        assert check("rmse", lambda a, b: np.mean((a - b) ** 2)).cause == "root left out"
        slipped = check("rmse", lambda a, b: np.sqrt(np.mean(a - b**2)))
        assert slipped.cause == "brackets"
        assert solution("rmse").code.endswith("return ((y - y_hat) ** 2).mean() ** 0.5")


def test_everything_but_the_solution_is_optional_and_it_can_be_redefined():
    for value in (3, 4):

        @exercise
        def mine(n=value):
            return 2 * n

        assert check("mine", 2 * value).passed and "hint" not in check("mine", 1).message
    assert "no hints" in repr(hint("mine"))


def test_a_solution_can_be_withheld():
    @exercise(hints="Add.", withhold=True)
    def mine():
        return 617 + 617

    assert not re.search(
        "617|1,?234|solution\\(", f"{solution('mine')}{hint('mine')}{check('mine', 5)}"
    )


@pytest.mark.parametrize(
    ("function", "settings", "says"),
    [
        (lambda: 1 / 0, {}, "ZeroDivisionError"),
        (lambda: None, {}, "does not return numbers"),
        (lambda x: np.log(x), {"cases": [-1.0]}, "NaN"),
        (lambda x: x, {}, "needs `cases`"),
        (lambda x: x, {"cases": [[1, 2]]}, "TypeError"),
        (lambda: np.random.default_rng().random(), {}, "needs a seed"),
        (lambda: 2, {"mistakes": {"Oops.": lambda: 1 + 1}}, "gives the right answer"),
        (lambda: 2, {"mistakes": {"Oops.": lambda x: x}}, "its mistake “Oops” stops"),
        (lambda: 2, {"also": lambda: 1 / 0}, "`also` stops"),
        (lambda: 2, {"judge": lambda answer: (answer / 0, "")}, "its judge stops"),
        (lambda: 2, {"judge": lambda answer: answer > 1}, "what to say"),
        (lambda: 2, {"judge": lambda answer: (answer > 3, "More.")}, "its own solution"),
    ],
)
def test_a_fault_in_the_definition_is_not_blamed_on_the_learner(function, settings, says):
    function.__name__ = "mine"
    exercise(**settings)(function)
    result = check("mine", 2)
    assert "not yours" in result.message and says in result.message
    assert not (result.passed or result.cause or result.record)


def test_the_courses_exercises_cannot_be_replaced():
    def mse():
        return 1

    with pytest.raises(ValueError, match="another name"):
        exercise(mse)


def test_a_question():
    for right in (0, 1):
        define_question("mine", "Which?", {"a": "So.", "b": "Thus."}, right)
        quiz = ask("mine")
        quiz.answer = "ab"[right]
        assert quiz.frame().lines[0].startswith("✓")


def test_a_learners_names_do_not_change_the_answer():
    notebook = {"__name__": "__main__", "exercise": exercise}
    exec("x = 3\n@exercise\ndef mine(): return twice(x)", notebook)
    assert "not yours" in check("mine", 6).message
    exec("def twice(n): return 2 * n\nx = 50", notebook)
    assert check("mine", 6).passed and not check("mine", 100).passed


@pytest.mark.parametrize(
    "definition",
    [
        "@exercise\ndef mine(n=3): return 2 * n",
        "@exercise\ndef mine(n=3):\n    if n > 2:\n        return 6\n    return 5",
        "import math\n@exercise\ndef mine(n=36):\n    return math.sqrt(n)",
        "@exercise(cases=[1, 4])\ndef mine(x, times=6):\n    return times * x",
        "@exercise(cases=[([[1, 2], [3]],)])\ndef mine(rows):\n    return len(rows)",
        "@exercise(judge=lambda n: (n > 5, 'Over 5.'))\ndef mine():\n    return 6",
    ],
)
def test_a_solution_can_be_pasted_into_a_fresh_notebook(definition, tmp_path):
    (tmp_path / "mine.py").write_text(f"from helpers import exercise\n{definition}\n")
    runpy.run_path(tmp_path / "mine.py")
    exec(solution("mine").code, names := {})
    assert check("mine", names["mine"]).passed


def test_a_word_with_no_wrong_options_is_not_given_away():
    @exercise(withhold=True)
    def mine():
        return "upwards"

    assert check("mine", "Upwards").passed
    assert not any("upwards" in check("mine", wrong).message for wrong in ("down", 3))


def test_a_judge_that_stops_on_a_fair_answer_does_not_blame_it():
    @exercise(judge=lambda guess: (1 / guess(1) > 0, "Try again."))
    def mine(x):
        return x

    assert "not yours" in check("mine", lambda x: 0).message
    broken = check("mine", lambda x: x + "one")
    assert "not yours" not in broken.message


@pytest.mark.parametrize(
    "typed", ["def dubble(x):\n return 2 * x", "def Double(x):\n return x", ""]
)
def test_the_solution_does_not_pass_for_a_misnamed_answer(cell, typed):
    cell("@exercise(cases=[1, 4])\ndef double(x):\n return x + x")
    result = cell(typed, "double")
    assert not result.passed and "exactly that name" in result.message
    assert cell("def double(x):\n return 2 * x", "double").passed


@pytest.mark.parametrize(
    ("case", "right", "wrong"),
    [
        (
            ["a", "b", "c"],
            lambda items: (len(items), items.clear())[0],
            lambda items: items.clear() or 0,
        ),
        (
            ["a", "b"],
            lambda items: items.pop() and len(items) + 1,
            lambda items: items.pop() and len(items),
        ),
        (
            {"a": 1, "b": 2},
            lambda items: items.popitem() and len(items) + 1,
            lambda items: items.clear() or 0,
        ),
        (
            [["a"], ["b"]],
            lambda items: items[0].clear() or 2,
            lambda items: items.append([]) or len(items),
        ),
    ],
)
def test_each_run_gets_its_own_copy_of_a_case(case, right, wrong):
    before = repr(case)

    @exercise(cases=[[case]])
    def mine(items):
        return len(items)

    for _ in range(2):
        assert not check("mine", wrong).passed
        assert check("mine", right).passed
    assert repr(case) == before


@pytest.mark.parametrize(
    ("key", "rights", "wrongs"),
    [
        (3.2e-10, [3.2e-10, 3.2001e-10], [0, 3.3e-10, -3.2e-10, 1e-12]),
        (7.654321e-15, [7.65e-15], [0, 7e-15]),
        (2930, [2930, 2930.0, np.int64(2930)], [2929, 2931, 2930.4]),
        (2024, [2024], [2025, 2023, 2020]),
        (1_234_567, [1_234_567], [1_234_568, 1_230_000]),
        (0, [0, 3e-16], [0.001]),
    ],
)
def test_closeness_is_relative_and_a_whole_number_is_exact(key, rights, wrongs):
    @exercise
    def mine():
        return key

    assert [value for value in [*rights, *wrongs] if check("mine", value).passed] == rights


SPREADS = [[[2, 2]], [[1, 3]], [[1, 2, 6]], [[0, 4, 5, 7]]]


def test_a_function_passes_if_it_is_one_right_method_on_every_case():
    @exercise(cases=SPREADS, also=lambda x: x.var(ddof=1))
    def spread(x):
        return x.var()

    assert check("spread", lambda x: np.mean((x - x.mean()) ** 2)).passed
    assert check("spread", lambda x: np.sum((x - x.mean()) ** 2) / (len(x) - 1)).passed
    assert not check("spread", lambda x: x.var(ddof=len(x) % 2)).passed
    assert "ZeroDivisionError" in check("spread", lambda x: 1 / (len(x) - 2)).message
    # It agrees with the second method until the last case, so that is the one to show.
    partly = check("spread", lambda x: x.var(ddof=1) if len(x) < 4 else 0)
    assert "x = [0, 4, 5, 7]" in partly.message


def test_about_widens_what_a_function_may_give_but_not_to_a_listed_mistake():
    @exercise(cases=SPREADS, about=0.05, mistakes={"Too large.": lambda x: 1.02 * x.sum()})
    def total(x):
        return x.sum()

    assert check("total", lambda x: 0.97 * x.sum()).passed
    assert not check("total", lambda x: 0.9 * x.sum()).passed
    assert check("total", lambda x: x.sum() * 102 / 100).cause == "Too large"


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"also": lambda x: x[2]}, "`also` stops with IndexError"),
        ({"also": np.median, "mistakes": {"Median.": np.median}}, "gives the right answer"),
    ],
)
def test_another_method_that_no_function_could_fairly_match_is_a_fault(settings, words):
    @exercise(cases=SPREADS, **settings)
    def centre(x):
        return x.mean()

    assert words in check("centre", lambda x: x.mean()).message
