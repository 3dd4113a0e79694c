import ast
import re
from collections import Counter
from fractions import Fraction
from operator import itemgetter

import nbformat
import numpy as np
import pandas as pd
import pytest

from bestfit.checker.answer_key import key_of
from bestfit.checker.choices import is_choice, words_in
from bestfit.checker.define import EXERCISES, QUESTIONS
from bestfit.checker.lookup import load_lessons
from bestfit.checker.runner import run
from bestfit.records.copies import copy_data_files
from helpers import ask, check, hint, solution
from tests.harness.oracles import DIAMETER, LESSONS, PRICE

load_lessons()
MISTAKES = [(name, m.label) for name, exercise in EXERCISES.items() for m in exercise.mistakes]


def cells(lesson):
    return [c.source for c in nbformat.read(lesson, 4).cells if c.cell_type == "code"]


def named(function, lesson):
    return re.findall(rf'\b{function}\("(\w+)"', "\n".join(cells(lesson)))


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_that_is_shown_passes(name, tmp_path, monkeypatch):
    copy_data_files(tmp_path)
    monkeypatch.chdir(tmp_path)
    shown, pasted = solution(name), {}
    exec(shown.code, pasted)
    assert check(name, pasted[name]).passed
    assert len(shown.message) > 20


def as_class(method):
    class Mistaken:
        def fit(self, x, y):
            self.rows = x, y
            return self

        def predict(self, x):
            return method(*self.rows, x)

    return Mistaken


def made(exercise, mistake):
    if exercise.cases:
        return as_class(mistake.method) if exercise.use else mistake.method
    return mistake.method(*(exercise.given or exercise.numbers.values()))


@pytest.mark.parametrize(("name", "label"), MISTAKES)
@pytest.mark.slow
def test_each_known_mistake_is_named_along_with_any_that_gives_the_same_result(name, label):
    exercise = EXERCISES[name]

    def outcome(mistake):
        if is_choice(exercise):
            return np.array([hash(words_in(mistake.method()))])
        results = key_of(exercise).results_of(mistake.method)  # None where it cannot run
        return np.hstack([np.nan if result is None else result for result in results])

    (mistake,) = (each for each in exercise.mistakes if each.label == label)
    result, ours = check(name, made(exercise, mistake)), outcome(mistake)
    if result.cause == "order of the values":  # true for every exercise, so it is said first
        assert check(name, ours[::-1]).passed
        return
    assert not result.passed and label in result.cause and mistake.explanation in result.message
    for other in exercise.mistakes:
        theirs = outcome(other)
        if theirs.shape == ours.shape and np.allclose(theirs, ours, 1e-7, 0):
            assert other.explanation in result.message


@pytest.mark.parametrize("name", [name for name in EXERCISES if EXERCISES[name].cases])
def test_every_argument_varies_across_the_cases(name):
    for values in zip(*EXERCISES[name].cases, strict=True):
        assert len({repr(value) for value in values}) > 1


def test_neither_length_nor_position_gives_a_question_away():
    asked = QUESTIONS.values()
    picks = [lambda options: max(options, key=len), lambda options: min(options, key=len)]
    for pick in [*picks, *map(itemgetter, range(3))]:
        assert 0.24 <= np.mean([pick([*q.options]) == q.right for q in asked]) <= 0.42


@pytest.mark.parametrize("lesson", LESSONS[1:], ids=lambda path: path.stem)
def test_each_blank_is_not_attempted_yet(lesson):
    assert 3 <= len(named("check", lesson)) <= (12 if "on_your_own" in lesson.stem else 9)
    assert 2 <= len(named("ask", lesson)) <= 3
    from helpers import EXAMPLE, load, read_table

    for source in cells(lesson):
        if 'check("' in source:
            *setup, call = ast.parse(source).body
            names = {"check": check, "load": load, "read_table": read_table, "EXAMPLE": EXAMPLE}
            exec(ast.unparse(setup), names)
            result = eval(ast.unparse(call), names)
            assert not result.passed and result.message.startswith("Not attempted yet")


def test_lessons_and_definitions_name_the_same_things():
    for function, defined in (("check", EXERCISES), ("ask", QUESTIONS)):
        used = [name for lesson in LESSONS[1:] for name in named(function, lesson)]
        assert sorted(used) == sorted(defined)


@pytest.mark.parametrize(
    ("value", "says"),
    [
        (1.2204, "5/4 of the right slope"),
        (0.9321, "x and y are swapped"),
        (1.1292, "origin"),
        (0.9167, "first and last"),
        (1.9655, "That is the intercept"),
        (0.98, "close"),
        (-0.9763, "sign"),
        (42, "not the answer"),
        ("about 0.9763", "text"),
        ([0.9763, 2], "1 number"),
        (np.nan, "NaN"),
        (1j, "complex"),
        ({}, "dict"),
        (len, "not been called"),
        (None, "`print(...)`"),
    ],
)
def test_wrong_pizza_slopes(value, says):
    result = check("pizza_slope", value)
    assert not result.passed and says in result.message
    assert "0.976" not in result.message


def test_the_shared_mistakes_give_the_published_pizza_figures():
    y_hat = np.polyval(np.polyfit(DIAMETER, PRICE, 1), DIAMETER)
    got = [run(each.method, PRICE, y_hat).numbers for each in EXERCISES["mse"].mistakes]
    for figure in (8.7478, 1.3227, 0.8748, 37.13):
        assert any(np.allclose(value, figure, 1e-4) for value in got)
    steps = [run(each.method, DIAMETER, PRICE, 0, 0, 0.001) for each in EXERCISES["step"].mistakes]
    assert pytest.approx(0.0185, abs=5e-5) in [step.numbers[-1] for step in steps]  # from the new m


@pytest.mark.parametrize(
    "value",
    [0.9763, np.float32(0.976293), [0.976293], np.array([[0.976293]]), Fraction(453, 464),
     pd.Series([0.976293], index=["a"]), pd.DataFrame([0.976293])],
)  # fmt: skip
def test_any_form_of_the_right_number_passes(value):
    assert check("pizza_slope", value).passed


def with_a_loop(y, y_hat):
    total = 0
    for i in range(len(y)):
        print("working on row", i)
        total += (y[i] - y_hat[i]) ** 2
    return total / len(y)


def in_place(y, y_hat):
    y -= y_hat
    return np.array([y @ y / len(y)])


def rounded(y, y_hat):
    return float(f"{(pd.Series(y) - y_hat).pow(2).mean():.4g}")


@pytest.mark.parametrize("function", [with_a_loop, in_place, rounded])
def test_any_right_function_passes(function):
    assert check("mse", function).passed and check("mse", function).passed


def prints(y, y_hat):
    print(np.mean((y - y_hat) ** 2))


def forgets(y, y_hat):
    np.mean((y - y_hat) ** 2)


def caret(y, y_hat):
    return np.mean((y - y_hat) ^ 2)


def quits(y, y_hat):
    raise SystemExit


def empty(y, y_hat):
    pass


@pytest.mark.parametrize(
    ("function", "says"),
    [
        (prints, "`print` only shows"),
        (forgets, "returns `None`"),
        (caret, f"line {caret.__code__.co_firstlineno + 1} "),
        (caret, "Write `**`"),
        (quits, "SystemExit"),
        (empty, "Not attempted"),
        (lambda y: 0, "Keep the arguments"),
        (lambda y, y_hat: 1.7496, "gives 1.7496"),
        (lambda y, y_hat: np.sum((y - y_hat) ** 2) / 5, "/ 5` gives 1.8"),
        (lambda y, y_hat: np.max((y - y_hat) ** 2), "mean"),
        (lambda y, y_hat: np.mean((y.reshape(-1, 1) - y_hat) ** 2), "broadcast"),
        (1.7496, "asks for a function"),
    ],
)
def test_wrong_functions(function, says):
    result = check("mse", function)
    assert not result.passed and says in repr(result)


@pytest.mark.parametrize("flat", ["x", "new_x"])
def test_a_flat_x_or_bare_number_for_scikit_learn(flat):
    from sklearn.linear_model import LinearRegression

    def answer(x, y, new_x):
        model = LinearRegression().fit(x if flat == "x" else x[:, None], y)
        return model.predict(new_x)

    assert "scikit-learn wants X as a table" in check("fit_and_predict", answer).message


def test_check_never_raises_and_its_text_stays_text():
    class Hostile:
        def __array__(self, *_, **__):
            raise RuntimeError("<b>no</b>")

    assert "&lt;b&gt;no" in check("pizza_slope", Hostile())._repr_html_()
    assert "Did you mean 'pizza_slope'" in check("pizza_slop", 1).message
    assert "name first" in check(0.97, "pizza_slope").message


def test_hints_climb_and_then_stay(monkeypatch):
    monkeypatch.setattr("bestfit.checker.hints._asked", Counter())
    hints = EXERCISES["pizza_slope"].hints
    for expected in [*hints, hints[-1]]:
        assert hint("pizza_slope").message.startswith(expected)
    assert all(len(exercise.hints) >= 2 for exercise in EXERCISES.values())


@pytest.mark.parametrize("name", QUESTIONS)
def test_every_option_explains_itself(name):
    widget, replies = ask(name), []
    assert not widget.frame().lines
    for option, why in QUESTIONS[name].options.items():
        widget.answer = option
        replies += widget.frame().lines
        assert replies[-1].endswith(why)
    assert sum(reply.startswith("✓") for reply in replies) == 1
