"""What practice says to do next: once, and in the words of a notebook or of the site."""

import re

import pytest

from helpers import practice, solution

from .practice_page import Page, cell_with, right_answers

DRAW = 'problem = practice("MSE")\n'
BLANK = f"{DRAW}check(problem, ...)"


@pytest.mark.parametrize(
    ("on_site", "words"),
    [
        (False, "and run this cell again. For a hint, run `hint(problem)`."),
        (True, "and press Check. For a hint, press Hint."),
    ],
)
def test_a_new_problem_is_one_note_that_ends_with_an_invitation(monkeypatch, on_site, words):
    page = Page(monkeypatch, on_site=on_site)
    assert not page.run(BLANK).passed
    (note,) = page.shown
    assert note.message.endswith(f"\nReplace the `...` with your answer, {words}")
    assert "check(" not in note.message


def test_a_blank_in_another_cell_still_gets_a_reply(monkeypatch):
    page = Page(monkeypatch)
    page.run(BLANK)
    page.run("check(problem, ...)", "another")
    assert page.shown[0].message.startswith("Not attempted yet")


def test_how_to_call_check_is_said_only_if_the_cell_has_no_such_call(monkeypatch):
    page = Page(monkeypatch)
    for source, is_said in [
        ('problem = practice("MSE", 1)', True),
        ('problem = practice("MSE", 1)\ncheck(problem, 1)', False),
        ('review = practice("part 1", 1)', True),
        (cell_with("1", call='practice("part 1", 1)'), False),
    ]:
        page.run(source)
        assert ("check(" in page.shown[0].message) == is_said


def test_the_site_names_its_buttons_and_never_a_cell(monkeypatch):
    page, said = Page(monkeypatch, on_site=True), []

    def run(source):
        page.run(source)
        said.extend(note.message for note in page.shown)
        return " ".join(note.message for note in page.shown)

    assert "not marked" in run(f"{DRAW}check(problem, 1)")
    assert "press New numbers" in run(f"{DRAW}check(problem, 123456)")
    assert "not marked" in run(cell_with("1"))
    assert "choose Problem a in the menu, and press Hint" in run(cell_with())
    assert len(page.shown) == 1
    answers = right_answers(page.names["review"])
    assert "choose Problem c in the menu" in run(cell_with(*answers[:2]))
    assert not re.search(r"\bcell\b|hint\(|check\(|practice\(", " ".join(said))


@pytest.mark.parametrize("topic", ["slope and intercept", "residuals", "log slope"])
def test_a_solution_ends_with_answer_and_so_replaces_no_function(topic):
    lines = [line for line in solution(practice(topic, 1)).code.splitlines() if line[0] != "#"]
    assert lines[-1].startswith("answer = ")


def test_a_change_of_units_is_explained_in_its_own_units_and_never_has_a_slope_of_1():
    for seed in range(200):
        problem = practice("units", seed)
        if problem.numbers:
            slope, factor = problem.numbers.values()
            why = solution(problem).message
            assert slope != 1 and f"by {factor:,}." in why
            assert ("divide" in why) == ("slope / factor" in solution(problem).code)
