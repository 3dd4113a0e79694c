"""Practice problems, solved again from the words of the question."""

import ast
import json
import re
from pathlib import Path

import numpy as np
import pytest

from bestfit.answers.practice.topics import PARTS, TOPICS
from helpers import check, hint, practice, solution
from tests.harness.oracles import numbers_in
from tests.harness.peers import peer_path

from .practice_page import Page, as_set


def points(values):
    return np.reshape(values, (-1, 2)).T


SOLVERS = {
    "residuals": lambda size, price, m, b: price - (m * size + b),
    "slope and intercept": lambda *values: np.polyfit(*points(values), 1),
    "MSE": lambda m, b, *values: np.mean(
        (np.polyval([m, b], points(values)[0]) - points(values)[1]) ** 2
    ),
    "gradient step": lambda *values: peer_path(*points(values[:8]), values[8:10], values[10], 1)[
        -1
    ],
    "standardising": lambda mean, sd, area: (area - mean) / sd,
    "r": lambda var_x, var_y, covariance: covariance / (var_x * var_y) ** 0.5,
    "r and R²": lambda *values: SOLVERS["r" if len(values) == 3 else "R squared"](*values),
    "R squared": lambda model, baseline: (baseline - model) / baseline,
    "interval": lambda slope, error, _, two: [slope - two * error, slope + two * error],
}


@pytest.mark.parametrize("topic", SOLVERS)
def test_every_problem_has_the_answer_that_its_words_give_and_suits_a_pencil(topic):
    questions = set()
    for seed in range(60):
        problem = practice(topic, seed)
        questions.add(question := problem.message.split("\nTo answer")[0])
        answer = np.array(SOLVERS[topic](*numbers_in(question)))
        assert np.allclose(answer, answer.round(3))
        assert check(problem, answer).passed, question
        assert not check(problem, answer + 0.05 + 0.02 * abs(answer)).passed
        names, worked = {}, solution(problem).code
        exec(worked, names)
        assert np.allclose(names[ast.parse(worked).body[-1].targets[0].id], answer)
        assert numbers_in(worked.splitlines()[-1].split(" is ")[-1]) == pytest.approx(
            answer.ravel()
        )
    assert len(questions) > 35
    assert not numbers_in(hint(problem).message.replace("95%", ""))


def test_a_seed_gives_the_same_problem_again_and_none_gives_a_fresh_one():
    assert (
        repr(practice("MSE", "s0123")) == repr(practice("mse", "s0123")) != repr(practice("mse", 1))
    )
    spellings = practice("a gradient step", 7), practice("gradient_step", "7")
    assert len({problem.message.split("\nTo answer")[0] for problem in spellings}) == 1
    fresh = [practice("interval") for _ in range(5)]
    assert len({problem.message for problem in fresh}) > 1
    assert practice("interval", fresh[0].seed).message == fresh[0].message


def test_the_lessons_diagnosis_works_on_the_new_numbers():
    for seed in range(20):
        problem = practice("MSE", seed)
        x, y, m, b = map(np.array, problem.numbers.values())
        result = check(problem, np.sum((y - m * x - b) ** 2))
        assert "sum for mean" in result.cause and not result.record


def test_an_unknown_topic_lists_the_topics():
    with pytest.raises(ValueError, match="'standardising'"):
        practice("juggling")


@pytest.mark.parametrize("topic", SOLVERS)
@pytest.mark.slow
def test_no_mistake_passes_by_luck_or_goes_unnamed(topic):
    for seed in range(15):
        problem = practice(topic, seed)
        for mistake in problem.exercise.mistakes:
            value = mistake.method(*problem.numbers.values())
            result = check(problem, value)
            if result.cause == "order of the values":
                assert check(problem, value[::-1]).passed
            else:
                assert mistake.label in result.cause, (seed, result)


def test_a_sum_with_no_2_is_not_a_gradient_step():
    for seed in range(20):
        problem = practice("gradient step", seed)
        x, y, m, b, rate = problem.numbers.values()
        misses = y - m * x - b
        assert not check(problem, (m + rate * x @ misses, b + rate * misses.sum())).passed


def test_a_minus_sign_is_said_to_be_lost_only_if_the_answer_has_one():
    signs = set()
    for seed in range(40):
        problem = practice("R squared", seed)
        model, baseline = problem.numbers.values()
        signs.add(negative := model > baseline)
        assert (check(problem, model / baseline - 1).cause == "minus sign lost") == negative
    assert signs == {True, False}


def test_the_worked_solution_shows_the_arithmetic():
    problem = practice("slope and intercept", 7)
    x, y = problem.numbers.values()
    products, squares = (x - x.mean()) * (y - y.mean()), (x - x.mean()) ** 2
    lines = dict(re.findall(r"#   (.*?) is (.*)", solution(problem).code))
    assert numbers_in(lines["dx * dy"]) == products.tolist()
    assert numbers_in(lines["m"]) == pytest.approx(
        [products.sum(), squares.sum(), np.polyfit(x, y, 1)[0]]
    )


def solved(problem):
    question = re.split("\nTo answer|\nThis cell", problem.message)[0]
    return SOLVERS["MSE"](*numbers_in(question))


def test_two_numbers_are_a_pair():
    problem = practice("slope and intercept", 3)
    m, b = np.polyfit(*problem.numbers.values(), 1)
    assert check(problem, m, b).passed and not check(problem, b, m).passed


@pytest.mark.parametrize("words", ["residuals", "MSE", "R squared", "Gradient step", "z"])
def test_a_topic_in_place_of_a_problem_says_how_practice_works(words):
    said = check(words, 1.5).message
    assert "`problem = practice(" in said and "log_residual" not in said
    for function in (hint, solution):
        with pytest.raises(ValueError, match="practice topic"):
            function(words)


def test_a_topic_that_is_nearly_an_exercise_offers_both():
    assert "the exercise 'mse'" in check("MSE", 1).message


@pytest.fixture
def cell(monkeypatch):
    """Runs a notebook's cell, and gives its `problem` and its result."""
    page = Page(monkeypatch)

    def cell(source, cell_id="first"):
        result = page.run(source, cell_id)
        return page.names.get("problem"), result

    return cell


DRAW = 'problem = practice("MSE")\n'


@pytest.mark.parametrize("cell_id", ["first", "another", None])
def test_an_answer_in_the_same_cell_is_marked_against_the_problem_that_was_seen(cell, cell_id):
    problem, _ = cell(DRAW)
    assert not cell(f"{DRAW}check(problem, -1)", cell_id)[1].passed
    for _ in range(2):
        again, result = cell(f"{DRAW}check(problem, {solved(problem)})", cell_id)
        assert result.passed and again.seed == problem.seed
    assert cell(f'check(practice("MSE"), {solved(problem)})', cell_id)[1].passed
    assert len({cell(f"{DRAW}check(problem, ...)", cell_id)[0].seed for _ in range(4)}) > 1


def test_a_passed_cell_keeps_its_problem_when_another_cell_draws_one(cell):
    source = f"{DRAW}check(problem, {solved(cell(DRAW)[0])})"
    cell(DRAW, "another")
    assert cell(source)[1].passed


@pytest.mark.parametrize("then", [DRAW, ""])
def test_an_answer_typed_before_the_problem_was_drawn_is_not_marked(cell, then):
    problem, result = cell(f"{DRAW}hint(problem)\nsolution(problem)\ncheck(problem, 7.5)")
    assert "not marked" in result.message and result.cause is None
    assert cell(f"{then}check(problem, {solved(problem)})")[1].passed


def test_a_seed_is_marked_at_once_unless_the_cell_has_just_changed_it(cell):
    source = f'problem = practice("MSE", 7)\ncheck(problem, {solved(practice("MSE", 7))})'
    assert cell(source)[1].passed
    assert "not marked" in cell(source.replace('", 7', '", 8'))[1].message


def test_an_answer_computed_from_the_problem_is_marked_at_once(cell):
    working = "x, y, m, b = problem.numbers.values()\n"
    working += "check(problem, mse(y, [m * each + b for each in x]))"
    assert cell(DRAW + working)[1].passed


def test_a_seed_gives_the_problem_that_it_gave_in_the_release():
    """released_problems.json has the seeds 0 to 7, from the version that first had each topic."""
    released = json.loads(Path(__file__).with_name("released_problems.json").read_bytes())
    for topic, questions in released.items():
        for seed, question in enumerate(questions):
            assert as_set(practice(topic, seed)).startswith(question)
    assert {*released} >= {*TOPICS, *PARTS}


@pytest.mark.parametrize("work", ["hint(problem)", "total = 3 + 4\ncheck(problem, ...)"])
def test_a_cell_keeps_its_problem_for_a_hint_or_for_working(cell, work):
    problem, _ = cell(f"{DRAW}check(problem, ...)")
    assert {cell(DRAW + work)[0].seed for _ in range(3)} == {problem.seed}
