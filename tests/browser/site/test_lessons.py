"""Every lesson's page, against the same lesson in ordinary Python."""

import ast
import json
import re

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
from playwright.sync_api import expect

from bestfit.live import Explorer
from bestfit.records.copies import copy_lessons
from helpers import solution
from tests.answers.keys import VALUES, WORDS
from tests.browser.actions import eventually
from tests.harness.oracles import LESSONS, numbers_in
from tests.harness.site import answer, live, opened

CHECKED = re.compile(r'^check\("(\w+)", \1\)', re.MULTILINE)
OTHER_LIBRARIES = re.compile(r"\b(load|read_table|pandas|sklearn|statsmodels|matplotlib|scipy)\b")
SLIDE = "(e, to) => { e.value = to; e.dispatchEvent(new Event('input')); }"


def right_cell(name):
    """From the independent keys if it has a value there, and otherwise the worked solution."""
    if name not in VALUES | WORDS:
        return f'{solution(name).code}\ncheck("{name}", {name})'
    value = np.array(VALUES[name], float).tolist() if name in VALUES else WORDS[name]
    return f'{name} = {value!r}\ncheck("{name}", {name})'


def code_cells(lesson):
    cells = nbformat.read(lesson, 4).cells
    hidden = {"notebook-only", "practice"}
    return [
        c for c in cells if c.cell_type == "code" and not hidden & {*c.metadata.get("tags", ())}
    ]


def explorers_in(lesson, solved):
    """By the id of their cells, with the `solved` exercises answered."""
    names, found = {}, {}
    for cell in code_cells(lesson):
        checked = CHECKED.search(cell.source)
        source = right_cell(checked[1]) if checked and checked[1] in solved else cell.source
        *body, last = ast.parse(source).body
        exec(ast.unparse(body), names)
        if not isinstance(last, ast.Expr):
            exec(ast.unparse(last), names)
        elif isinstance(shown := eval(ast.unparse(last), names), Explorer) and shown.panels:
            found[cell.id] = shown
    plt.close("all")
    return found


def agrees(shown, explorer):
    def numbers():
        return numbers_in(" ".join(shown.locator(".bf-readout p, td").all_text_contents()))

    frame = explorer.frame()
    text = " ".join([*frame.lines, *(cell for row in frame.table[1:] for cell in row)])
    eventually(shown.page, numbers, pytest.approx(numbers_in(text), rel=1e-4, abs=1e-6))
    expect(shown.locator(".bf-problem")).to_have_text(frame.problem)


def move_both(shown, explorer):
    sliders = [control for control in explorer.scene["controls"] if control["kind"] == "Slider"]
    agrees(shown, explorer)
    for slider in sliders:
        low, high, step = (slider["track"][key] for key in ("min", "max", "step"))
        box = shown.get_by_role("slider", name=slider["label"], exact=True)
        box.evaluate(SLIDE, low + step * round(0.4 * (high - low) / step))
        event = [slider["name"], "slide", json.loads(box.input_value())]
        explorer.hear({"id": [0, 0], "events": [event]})
        agrees(shown, explorer)
    for control in explorer.scene["controls"]:
        if control["kind"] == "Choice":
            option = explorer.scene["first"]["states"][control["name"]][-1][0]
            shown.get_by_label(option, exact=True).check()
            explorer.hear({"id": [0, 0], "events": [[control["name"], "set", [option]]]})
            agrees(shown, explorer)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_exercises_pass_and_explorers_give_ordinary_pythons_numbers(
    site, visitor, lesson, tmp_path, monkeypatch
):
    faults, asked = [], []
    visitor.on("weberror", lambda error: faults.append(error.error))
    visitor.on("console", lambda message: message.type == "error" and faults.append(message.text))
    visitor.on("request", lambda request: asked.append(request.url))
    page = opened(visitor, f"{lesson.stem}.html")
    solved = page.eval_on_selector_all(".editable", "all => all.map(e => e.dataset.name)")
    for name in filter(None, solved):
        cell = page.locator(f"[data-name={name}]")
        expect(answer(cell, right_cell(name))).to_contain_text(re.compile("✓ Correct|Now compare"))
    for cell in page.locator(".editable[data-name='']").all():
        cell.scroll_into_view_if_needed()
        expect(cell).to_contain_text(re.compile("Practice: |Review of Part"))
    for cell in page.locator(".question-cell").all():
        live(cell).get_by_role("radio").first.check()
        expect(cell.locator(".bf-readout")).to_contain_text(re.compile("✓ Yes|Not quite"))

    copy_lessons(tmp_path)
    monkeypatch.chdir(tmp_path)
    plt.switch_backend("agg")
    explorers = explorers_in(lesson, solved)
    assert page.locator(".explorer-cell").count() == len(explorers)
    for cell, explorer in explorers.items():
        move_both(live(page.locator(f"[data-cell='{cell}']")), explorer)
    assert not faults
    assert not [url for url in asked if not url.startswith((site.address, "blob:", "data:"))]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_an_exercise_is_live_unless_it_needs_another_library_and_then_it_says_so(site, lesson):
    html = (site.folder / f"{lesson.stem}.html").read_text(encoding="utf-8")
    names = [name for cell in code_cells(lesson) for name in CHECKED.findall(cell.source)]
    elsewhere = [name for name in names if f'data-name="{name}"' not in html]
    needs_more = [name for name in names if OTHER_LIBRARIES.search(solution(name).code)]
    assert {*elsewhere} - {"beat_the_model"} == {*needs_more} - {"beat_the_model"}  # given tables
    assert html.count(f'href="notebooks/{lesson.name}"') >= len(elsewhere)
