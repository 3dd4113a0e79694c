"""A review's cell, filled in one answer at a time, across kernels."""

import re

import pytest

from bestfit.answers.practice.topics import PARTS
from helpers import check, practice, progress
from tests.records.learners import run_in, save

from .practice_page import Page, as_set, cell_with, right_answers


def begin(page):
    page.run(cell_with())
    return page.names["review"]


def topics_of(review):
    return {problem.topic for problem in review.problems}


@pytest.mark.parametrize("part", PARTS)
def test_a_review_mixes_this_part_with_earlier_ones_and_has_nothing_later(part):
    place, met = [*PARTS].index(part), set()
    earlier = {topic for each in [*PARTS][:place] for topic in PARTS[each].values()}
    for seed in range(40):
        topics = topics_of(practice(part, seed))
        assert len(topics) == 5 and len(topics & {*PARTS[part].values()}) >= 2
        assert topics & earlier or not place
        met |= topics
    assert met == (earlier | {*PARTS[part].values()}) - {"arrays"}


def test_answers_are_added_one_at_a_time_and_a_blank_gets_no_reply(monkeypatch, tmp_path):
    page = Page(monkeypatch, tmp_path)
    review = begin(page)
    assert page.shown == [review] and "hint(review.a)" in review.message
    assert not [*tmp_path.iterdir()]
    answers = right_answers(review)
    for done in range(1, 5):
        last = page.run(cell_with(*answers[:done]))
        assert as_set(page.names["review"]) == as_set(review)
        assert len(page.shown) == done + 2 and f"{done} of 5 right" in last.message
    assert "Still to do: (e)" in page.run(cell_with(*answers[:4], "123456")).message
    assert "Review" not in repr(progress(tmp_path))
    for _ in range(2):
        assert "You have finished" in page.run(cell_with(*answers)).message
    assert re.search("Review of Part 1 +1 finished", repr(progress(tmp_path)))
    assert as_set(begin(page)) != as_set(review)


def test_a_new_kernel_brings_back_the_review_that_was_being_answered(monkeypatch, tmp_path):
    page = Page(monkeypatch, tmp_path)
    review = begin(page)
    answers = right_answers(review)
    page.run(cell_with(*answers[:2]))
    assert "2 of 5 right" in Page(monkeypatch, tmp_path).run(cell_with(*answers[:2])).message
    page = Page(monkeypatch, tmp_path)
    assert "not marked" in page.run(cell_with(*answers[:3])).message
    assert as_set(page.names["review"]) == as_set(review)
    assert "3 of 5 right" in page.run(cell_with(*answers[:3])).message


def test_a_review_that_was_only_saved_comes_back_too(monkeypatch, tmp_path):
    review = begin(Page(monkeypatch, tmp_path))
    save(tmp_path / "notebook.ipynb", (cell_with(), review.record))
    page = Page(monkeypatch, tmp_path)
    page.run(cell_with("3"))
    assert as_set(page.names["review"]) == as_set(review)


def test_answers_to_a_review_that_is_lost_are_marked_by_no_new_kernel(monkeypatch, tmp_path):
    for _ in range(2):
        page = Page(monkeypatch, tmp_path)
        assert "not marked" in page.run(cell_with("1", "2", "3")).message
        assert len(page.shown) == 2
    assert {event.status for event in page.recorder.history()} == {"not attempted"}


def test_it_leans_on_mistakes_and_prints_how_to_repeat_it(monkeypatch):
    page = Page(monkeypatch)
    assert "wrong answer" not in begin(page).message
    page.run('check("change_in_y", 7)')
    page.run('check(practice("R squared", 1), 55)', "other")
    page.run('check(practice("log slope", 1), 5555)', "later")
    for _ in range(5):
        review = begin(page)
        assert topics_of(review) >= {"residuals", "r and R²"}
        assert "wrong answers, it has problems on: residuals; r and R²." in review.message
    again = re.search(r"`(practice\(.*\))`", review.message)[1]
    other = Page(monkeypatch).run(again)
    assert as_set(other) == as_set(review) and "wrong answer" not in other.message


@pytest.mark.parametrize(("first", "stays"), [("", False), ("solution(problem)", True)])
def test_a_topic_comes_back_until_a_problem_is_right_with_no_help(monkeypatch, first, stays):
    page = Page(monkeypatch)
    page.recorder.tried("change_in_y", "not yet", "", "", "")
    page.run(f'problem = practice("residuals", 1)\n{first}', "other")
    page.run("x, y, m, b = problem.numbers.values()\ncheck(problem, y - m * x - b)", "other")
    assert ("wrong answer" in begin(page).message) == stays


def test_a_seed_gives_everyone_the_same_review(monkeypatch):
    plain = as_set(practice("Part 2", 7))
    page = Page(monkeypatch)
    page.recorder.tried("change_in_y", "not yet", "", "", "")
    assert as_set(page.run('practice("part 2", "7")')) == plain


def test_hints_and_solutions_are_for_one_problem(monkeypatch):
    page = Page(monkeypatch)
    review = begin(page)
    assert "`review.a`" in check(review, 3).message
    said = [page.run("hint(review.c)", "other").message for _ in range(2)]
    assert "solution(review.c)" in said[-1]
    assert page.run("solution(review.c)", "other").code


def test_a_solution_in_words_explains_each_name():
    problem = next(p for seed in range(9) if "columns" in (p := practice("leak", seed)).message)
    said = problem.solution().message
    assert all(f'"{name}" is' in said for name in re.findall('`"(.*?)"`:', problem.message))


@pytest.mark.slow
def test_real_kernels_keep_a_review_and_show_nothing_for_a_blank(tmp_path):
    def outputs():
        cells = run_in(tmp_path, "n.ipynb", "from helpers import practice", *sources).cells
        return [output.data["text/plain"] for output in cells[-1].outputs]

    sources = [cell_with(), cell_with("123456")]
    first = outputs()
    del sources[0]
    assert outputs() == first and len(first) == 3 and first[1].startswith("(a) Not yet.")
