"""Every key, against the answers in tests/keys. A new exercise or question needs a line there."""

import numpy as np
import pytest

from bestfit.checker.define import EXERCISES, QUESTIONS
from bestfit.checker.lookup import load_lessons
from helpers import ask, check

from .keys import CODE, OPEN, PHRASES, VALUES, WORDS

load_lessons()


def nudged(value, part, by):
    """The same numbers, with one of them out by a share of itself, or by that much if it is 0."""
    value = np.array(value, float)
    value.flat[part] += by * (value.flat[part] if abs(value.flat[part]) > 1e-9 else 1)
    return value


def test_everything_has_an_entry():
    own_words = {name for name, exercise in EXERCISES.items() if exercise.points}
    assert sorted({*VALUES, *CODE, *WORDS, *OPEN} | own_words) == sorted(EXERCISES)
    assert sorted(PHRASES) == sorted(QUESTIONS)


@pytest.mark.parametrize("name", VALUES)
def test_a_value_passes_and_its_neighbours_fail(name):
    result = check(name, VALUES[name])
    assert result.passed, result.message
    for part in range(np.size(VALUES[name])):
        for by in np.array([-1, 1]) * (0.02 + EXERCISES[name].about):
            assert not check(name, nudged(VALUES[name], part, by)).passed


@pytest.mark.parametrize("name", CODE)
def test_code_passes_and_its_neighbours_fail(name):
    right = CODE[name]
    result = check(name, right)
    assert result.passed, result.message

    def neighbour(part):
        if not isinstance(right, type):
            return lambda *given: nudged(right(*given), part, 0.02)

        class Neighbour(right):
            def predict(self, x):
                return nudged(super().predict(x), part, 0.02)

        return Neighbour

    assert not check(name, neighbour(0)).passed
    assert not check(name, neighbour(-1)).passed


@pytest.mark.parametrize("name", PHRASES)
def test_only_the_right_option_gets_a_tick(name):
    quiz, ticked = ask(name), []
    options = quiz.controls["answer"].options
    for option in options:
        quiz.answer = option
        if quiz.frame().lines[0].startswith("✓"):
            ticked.append(option)
    assert len(ticked) == 1
    assert ticked == [option for option in options if PHRASES[name] in option]


@pytest.mark.parametrize("name", WORDS)
def test_a_choice_passes_however_it_is_typed_and_another_word_lists_the_options(name):
    right = [WORDS[name]] if isinstance(WORDS[name], str) else sorted(WORDS[name])
    for typed in (WORDS[name], right[::-1], ", ".join(right).upper() + " "):
        assert check(name, typed).passed
    for wrong in ("banana", 3, [*right, "banana"]):
        result = check(name, wrong)
        assert not result.passed and result.cause is None
        assert all(f'"{word}"'.casefold().replace("_", " ") in result.message for word in right)


@pytest.mark.parametrize("name", OPEN)
def test_an_open_exercise_tells_a_good_answer_from_a_poor_one(name):
    good, poor = OPEN[name]
    assert check(name, good).passed and not check(name, poor).passed
