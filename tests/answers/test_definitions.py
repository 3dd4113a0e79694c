"""What the checker relies on in every exercise's slips, quantities, wrong steps and plot."""

import base64
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from bestfit.checker.answer_key import key_of
from bestfit.checker.choices import is_choice, words_in
from bestfit.checker.define import EXERCISES, load_lessons
from bestfit.checker.runner import as_numbers
from bestfit.checker.working.quantities import Quantity, quantities_of, trials_of, values_of
from helpers import check

load_lessons()


def having(setting):
    return [name for name, exercise in EXERCISES.items() if getattr(exercise, setting)]


def is_right(exercise, method):
    if is_choice(exercise):
        return words_in(method()) in [words_in(f()) for f in (exercise.solution, *exercise.also)]
    key = key_of(exercise)
    results = key.results_of(method)
    rights = [key.right, *map(key.results_of, exercise.also)]
    return any(key.agree(results, right) for right in rights)


@pytest.mark.parametrize("name", having("slips"))
def test_the_method_of_the_slips_is_the_solution_until_one_is_made(name):
    key = key_of(EXERCISES[name])
    assert key.agree(key.results_of(EXERCISES[name].slips.method), key.right, 1e-6)


@pytest.mark.parametrize("name", EXERCISES)
def test_no_mistake_slip_or_wrong_step_gives_the_right_answer(name):
    exercise = EXERCISES[name]
    wrong = [*exercise.mistakes, *exercise.wrong_steps]  # the slips are among the mistakes
    assert [each.label for each in wrong if is_right(exercise, each.method)] == []


@pytest.mark.parametrize("name", sorted({*having("quantities"), *having("wrong_steps")}))
def test_every_quantity_and_wrong_step_gives_numbers(name):
    exercise = EXERCISES[name]
    methods = [*exercise.quantities.items(), *((s.label, s.method) for s in exercise.wrong_steps)]
    for label, method in methods:
        for trial in trials_of(exercise):
            with np.errstate(all="ignore"):
                numbers = as_numbers(method(*trial))
            assert numbers is not None and numbers.size, label


@pytest.mark.parametrize("name", having("wrong_steps"))
def test_no_wrong_step_is_a_step_of_the_solution(name):
    exercise = EXERCISES[name]
    steps = [each for each in quantities_of(exercise) if each.is_in_solution]
    for step in exercise.wrong_steps:
        wrong = Quantity("", values_of(exercise, step.method))
        assert not any(right.matches(wrong.values) for right in steps), step.label


@pytest.mark.parametrize("name", having("plot"))
def test_every_plot_draws(name):
    exercise = EXERCISES[name]
    for case, right in zip(exercise.cases, key_of(exercise).right, strict=True):
        x, y, at, predicted = exercise.plot(right, *case)
        assert np.shape(x) == np.shape(y) == (len(x),)
        assert np.shape(at) == np.shape(predicted) == (len(at),)

    def too_high(*case):
        return as_numbers(exercise.solution(*case)) + 1

    if exercise.use:

        class TooHigh(exercise.solution):
            def predict(self, x):
                return super().predict(x) + 1

    picture = check(name, TooHigh if exercise.use else too_high).picture
    (drawn,) = re.findall('base64,([^"]+)', picture)
    assert ElementTree.fromstring(base64.b64decode(drawn)).tag.endswith("svg")
