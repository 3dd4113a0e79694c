import pytest

from bestfit.checker.define import own_words
from helpers import check, solution

MODEL = "Squares stop the residuals from cancelling."


@pytest.fixture(autouse=True)
def defined():
    own_words("why_square", MODEL, ["Did you say what cancels?"], ["Add up +2 and −2."])


@pytest.mark.parametrize("answer", [..., "...", "\n...\n", "", "No idea.", 42, None])
def test_the_model_answer_stays_hidden_until_there_is_a_sentence(answer):
    result = check("why_square", answer)
    assert not result.passed and result.heading == "○"
    assert MODEL not in repr(result) + result._repr_html_()


def test_their_words_stand_beside_the_model_answer_as_text_and_are_not_called_correct():
    result = check("why_square", "I think <b>that</b> the moon\n   is made of cheese.")
    for shown in (repr(result), result._repr_html_()):
        assert MODEL in shown and "Did you say what cancels?" in shown
        assert shown.count("moon is made of cheese") == 1 and "Correct" not in shown
    assert "&lt;b&gt;that" in result._repr_html_()


def test_the_solution_is_the_model_answer():
    assert MODEL in solution("why_square").code
