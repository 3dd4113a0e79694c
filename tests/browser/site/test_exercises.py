"""A learner at work on the site: replies, help, endless loops, and what the browser keeps."""

import csv
import io
import json
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.harness.oracles import DIAMETER, PRICE, numbers_in
from tests.harness.site import START_MS, answer, live, opened, served

ONE, THREE = "01_a_line_that_predicts.html", "03_how_wrong_is_a_line.html"
FOUR, FIVE = "04_the_formula.html", "05_gradient_descent.html"
A_CLASS = """
class MyLine:
    def fit(self, x, y):
        self.m = np.cov(x, y)[0, 1] / np.var(x, ddof=1)
        self.b = y.mean() - self.m * x.mean()
        return self

    def predict(self, x):
        return self.m * x {}
"""


def exercise(page, name):
    return page.locator(f"[data-name={name}]")


def reply(page, name, code):
    return answer(exercise(page, name), f'{code}\ncheck("{name}", {name})')


def press(cell, name):
    cell.get_by_role("button", name=name).click()


def test_each_kind_of_exercise_fails_with_its_cause_and_then_passes(visitor):
    mse = "def mse(y, y_hat):\n    return np.{}((y - y_hat) ** 2)"
    by_hand = "mse_by_hand = (0**2 + 1**2 + 2**2 + 3**2) {}"
    lessons = {
        THREE: [
            ("mse_by_hand", by_hand.format(""), "not averaged", by_hand.format("/ 4")),
            ("mse", mse.format("sum"), "not averaged", mse.format("mean")),
        ],
        FOUR: [
            ("judge_the_slope", 'judge_the_slope = "too low"', "", 'judge_the_slope = "too high"'),
            ("MyLine", A_CLASS.format(""), "intercept", A_CLASS.format("+ self.b")),
        ],
    }
    for lesson, exercises in lessons.items():
        page = opened(visitor, lesson)
        for name, wrong, cause, right in exercises:
            expect(reply(page, name, wrong)).to_contain_text(re.compile(f"Not yet.*{cause}"))
            expect(exercise(page, name)).not_to_contain_text("Done")
            expect(reply(page, name, right)).to_contain_text("✓ Correct")
            expect(exercise(page, name)).to_contain_text("Done")


def test_errors_help_and_text_that_stays_text(visitor):
    page = opened(visitor, THREE)
    for code, says in [
        ("mse_by_hand = 14 ÷ 4", "It writes ÷ as /"),
        ("mse_by_hand = 1 / 0", "ZeroDivisionError"),
        ("import pandas as pd", "pandas is not here"),
        ("mse_by_hand = pizza.price.mean()", "pizza is not here"),
        ("print('<img src=x>')\nmse_by_hand = '<b>3</b>'", "<img src=x>"),
        ("exit()", "SystemExit"),
    ]:
        replies = reply(page, "mse_by_hand", code)
        expect(replies).to_contain_text(says)
        assert not replies.locator("img").count()
    inside = "def mse(y, y_hat):\n    return pd.Series(y - y_hat).pow(2).mean()"
    expect(reply(page, "mse", inside)).to_contain_text("pd is not here")
    cell = exercise(page, "mse")
    for button, says in [("Hint", "Hint 1"), ("Hint", "Hint 2"), ("Solution", "def mse(")]:
        press(cell, button)
        expect(cell.locator(".replies").last).to_contain_text(says)


def test_an_endless_loop_never_freezes_the_page(visitor):
    page = opened(visitor, THREE)
    endless = "def mse(y, y_hat):\n    while True:\n        y = y + 1"
    expect(reply(page, "mse", endless)).to_contain_text("Not yet")

    cell = exercise(page, "mse_by_hand")
    cell.get_by_role("textbox").fill("while True:\n    print('again')")
    press(cell, "Check")
    press(cell, "Stop")
    expect(cell).to_contain_text("was stopped")
    expect(reply(page, "mse_by_hand", "mse_by_hand = 3.5")).to_contain_text("✓ Correct")
    explorer = live(page.locator(".explorer-cell").first)
    explorer.get_by_label("slope m, typed").fill("1.25")
    page.keyboard.press("Enter")
    expect(explorer.locator(".bf-readout")).to_contain_text("1.25")


def test_the_learners_function_drives_the_explorer_now_and_on_the_next_visit(visitor):
    page = opened(visitor, THREE)
    driven = page.locator(".explorer-cell").last
    expect(live(driven)).to_contain_text("not written yet")
    reply(page, "mae", "def mae(y, y_hat):\n    return np.mean(np.abs(y - y_hat))")
    for visit in range(2):
        explorer = live(driven)
        expect(explorer).not_to_contain_text("not written yet")
        m, b = (
            float(explorer.get_by_label(f"{label}, typed").input_value().replace("−", "-"))
            for label in ("slope m", "intercept b")
        )
        mae = sum(abs(y - m * x - b) for x, y in zip(DIAMETER, PRICE, strict=True)) / 5
        assert pytest.approx(mae, abs=0.006) in numbers_in(explorer.inner_text()), visit
        page.reload()


def test_practice_keeps_its_problem_while_it_is_answered(visitor):
    cell = opened(visitor, ONE).locator(".editable[data-name='']")
    cell.scroll_into_view_if_needed()
    expect(cell).to_contain_text("A pizza of", timeout=START_MS)
    question = re.search(
        r"A pizza of (\d+) inches costs ([\d.]+)\..*ŷ = (.*?)\.\s", cell.inner_text()
    )
    size, price, line = question.groups()
    predicted = eval(line.replace("·", "*").replace("−", "-"), {"x": int(size)})
    residual = float(price) - predicted
    for value, says in [(-residual, "Not yet"), (residual, "✓ Correct")]:
        code = f'problem = practice("residuals")\ncheck(problem, {value})'
        expect(answer(cell, code)).to_contain_text(says)


def test_work_outlasts_a_visit_and_a_rebuild_and_its_file_is_read_by_progress(site, lab, tmp_path):
    folder = shutil.copytree(site.folder, tmp_path / "site")
    with served(folder) as copy, copy.visitor(lab.browser) as visitor:
        page = opened(visitor, THREE)
        reply(page, "mse_by_hand", "mse_by_hand = 14")
        reply(page, "mse_by_hand", "mse_by_hand = 3.5")
        exercise(page, "mse").get_by_role("textbox").fill("# half an idea")
        live(page.locator(".question-cell").first).get_by_role("radio").last.check()
        expect(page.locator(".question-cell").first).to_contain_text("✓ Yes")
        page.close()
        (copy.folder / THREE).rename(copy.folder / "moved.html")

        page = opened(visitor, "moved.html")
        expect(live(page.locator(".question-cell").first)).to_contain_text("✓ Yes")
        for name, kept in [("mse_by_hand", "= 3.5.*Done"), ("mse", "half an idea")]:
            exercise(page, name).scroll_into_view_if_needed()
            expect(exercise(page, name)).to_contain_text(re.compile(kept))
        page = opened(visitor, "index.html")
        expect(page.get_by_role("listitem").filter(has_text="03 ")).to_contain_text("1 of")
        page.get_by_label("Your name").fill("Zoë")
        with page.expect_download() as download:
            press(page, "Save my progress")
        saved = tmp_path / download.value.suggested_filename
        download.value.save_as(saved)

    assert "mse_by_hand = 3.5" in saved.read_text(encoding="utf-8")
    command = [sys.executable, "-c", "from bestfit.command import main; main()", "--csv"]
    done = subprocess.run([*command, "--progress", saved], capture_output=True, text=True)
    rows = [row for row in csv.reader(io.StringIO(done.stdout)) if {"passed", "right"} & {*row}]
    assert not done.stderr and len(rows) == 2
    assert {"Zoë", "mse_by_hand", "2"} <= {*rows[0]} and "zero_mean_residual" in rows[1]


def test_a_saved_file_brings_work_back_and_overwrites_none(visitor, tmp_path):
    page = opened(visitor, THREE)
    reply(page, "mse", "# typed here")
    events = [
        {"id": name, "kind": "try", "name": name, "status": "passed", "code": "# from the file"}
        for name in ("mse", "mae")
    ]
    lines = "".join(json.dumps({"format": 3, **event}) + "\n" for event in events)
    front = opened(visitor, "index.html")
    for content, says in [("a,b\n1,2", "not a saved progress file"), (lines, "2 of")]:
        (tmp_path / "file").write_text(content)
        front.locator("[type=file]").set_input_files(tmp_path / "file")
        expect(front.locator("main")).to_contain_text(says)
    page.reload()
    for name, code in [("mse", "# typed here"), ("mae", "# from the file")]:
        exercise(page, name).scroll_into_view_if_needed()
        expect(exercise(page, name)).to_contain_text(code)


@pytest.mark.parametrize("lost", ["interpreter-*", "course-*", "worker-*"])
def test_the_text_and_the_stills_stay_if_python_cannot_start(site, lab, tmp_path, lost):
    folder = shutil.copytree(site.folder, tmp_path / "site", ignore=shutil.ignore_patterns(lost))
    with served(folder) as broken, broken.visitor(lab.browser) as visitor:
        page = opened(visitor, THREE)
        expect(page.locator("#notice")).to_contain_text("could not start", timeout=START_MS)
        still = page.locator(".explorer-cell img").first
        expect(still).to_be_visible()
        assert still.evaluate("e => e.naturalWidth") > 500
        expect(reply(page, "mse_by_hand", "mse_by_hand = 3.5")).to_contain_text("could not start")


def test_a_browser_that_keeps_nothing_says_so_and_still_checks(visitor):
    visitor.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page = opened(visitor, THREE)
    live(page.locator(".explorer-cell").first)
    expect(reply(page, "mse_by_hand", "mse_by_hand = 3.5")).to_contain_text("✓ Correct")
    expect(page.locator("#notice")).to_contain_text("not keeping your work")


def test_firefox_drags_the_line_and_checks_an_answer(site, in_firefox):
    page = in_firefox.browser.new_page({"width": 1280, "height": 1000})
    page.goto(site.address)
    page.wait_for_function("() => !!document.querySelector('.bf-draggable')", START_MS)
    readout = "document.querySelector('.bf-readout').textContent"
    before = page.evaluate(f"() => {readout}")
    box = page.evaluate("() => document.querySelector('.bf-area').getBoundingClientRect().toJSON()")
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 4)
    page.mouse.up()
    page.wait_for_function(f"() => {readout} !== {before!r}")

    page.goto(site.address + THREE)
    cell = "document.querySelector('[data-name=mse_by_hand]')"
    page.evaluate(f"() => {cell}.scrollIntoView()")
    page.wait_for_function(f"() => !!{cell}.querySelector('.cm-content')")
    page.evaluate(f"() => {cell}.querySelector('.cm-content').focus()")
    page.keyboard.type('check("mse_by_hand", 14 / 4); ')
    page.evaluate(f"() => {cell}.querySelector('.run').click()")
    page.wait_for_function(f"() => {cell}.textContent.includes('✓ Correct')", START_MS)
    page.close()
