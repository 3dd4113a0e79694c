"""Practice problems, solved again from the words of the question."""

import ast
import re

import numpy as np
import pytest

from bestfit.answers.topics import TOPICS
from helpers import check, hint, practice, solution
from tests.harness.oracles import numbers_in
from tests.harness.peers import peer_path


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


@pytest.mark.parametrize("topic", TOPICS)
def test_every_problem_has_the_answer_that_its_words_give_and_suits_a_pencil(topic):
    questions = set()
    for seed in range(60):
        problem = practice(topic, seed)
        questions.add(question := problem.message.split(" To answer")[0])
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
    assert len({problem.message.split(" To answer")[0] for problem in spellings}) == 1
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


@pytest.mark.parametrize("topic", TOPICS)
def test_no_mistake_passes_by_luck_or_is_taken_for_another(topic):
    for seed in range(15):
        problem = practice(topic, seed)
        for mistake in problem.exercise.mistakes:
            result = check(problem, mistake.method(*problem.numbers.values()))
            assert result.cause == mistake.label, (seed, result)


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
