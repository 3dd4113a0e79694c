"""The record, as JupyterLab saves it."""

import re
import shutil

import nbformat
from playwright.sync_api import expect

from bestfit.records import in_folder, where_to_go_on
from bestfit.records.copies import copy_lessons
from bestfit.records.folders import work_in
from tests.harness.lab import command, run_all, write_notebook
from tests.harness.oracles import NUMBERED

from .actions import run_cell

TYPE = """([index, text]) =>
    jupyterapp.shell.currentWidget.content.model.cells.get(index).sharedModel.setSource(text)"""


def test_a_wrong_answer_and_then_a_right_one_are_recorded_across_kernels(lab):
    folder, name = lab.root / "a learner [1]", NUMBERED["01"].name
    copy_lessons(folder)
    cells = nbformat.read(folder / name, 4).cells
    index = next(i for i, cell in enumerate(cells) if 'check("change_in_y"' in cell.source)

    def type_in(page, value):
        page.evaluate(TYPE, [index, f'change_in_y = {value}\ncheck("change_in_y", change_in_y)'])

    def saved(page, reply):
        expect(page.locator(".jp-Cell").nth(index)).to_contain_text(reply)
        command(page, "docmanager:save")
        record = in_folder(folder)[0]["change_in_y"]
        return record.status, record.tries, record.causes

    with lab.notebook(f"{folder.name}/{name}") as page:
        type_in(page, -7)
        run_all(page)
        assert saved(page, "Not yet.") == ("not yet", 1, ["value for change"])
    with lab.notebook(f"{folder.name}/{name}") as page:  # a new kernel
        run_all(page)
        type_in(page, -12)
        run_cell(page, index)
        assert saved(page, "✓ Correct.") == ("passed", 2, ["value for change"])
        page.evaluate(TYPE, [index, "from helpers import progress\nprogress()"])
        run_cell(page, index)
        row = page.locator(".jp-Cell").nth(index).locator("tr").filter(has_text="01_")
        expect(row).to_contain_text("1 of 4")
    records, damaged = in_folder(folder)
    assert [name for name, record in records.items() if record.tries] == ["change_in_y"]
    assert where_to_go_on(folder, records) == name and not damaged


ANSWERS = {
    "change_in_y": "change_in_y = -12",
    "pizza_residual": "pizza_residual = 1.7",
    "predict": "def predict(x, m, b):\n    return m * x + b",
    "house_price": "house_price = 655873.3",
}


def passed(folder):
    return [name for name, record in in_folder(folder)[0].items() if record.status == "passed"]


def test_errors_stop_nothing_and_passes_outlive_them_and_cleared_outputs(lab, tmp_path):
    folder, name = lab.root / "errors", NUMBERED["01"].name
    copy_lessons(folder)
    sources = [cell.source for cell in nbformat.read(folder / name, 4).cells]
    cell_of = {n: next(i for i, s in enumerate(sources) if f'check("{n}"' in s) for n in ANSWERS}
    parcels_cell = next(i for i, source in enumerate(sources) if source.startswith("parcels ="))

    def type_in(page, exercise, code):
        page.evaluate(TYPE, [cell_of[exercise], f'{code}\ncheck("{exercise}", {exercise})'])

    with lab.notebook(f"{folder.name}/{name}") as page:
        cells = page.locator(".jp-Cell")
        for exercise, code in ANSWERS.items():
            type_in(page, exercise, code)
        type_in(page, "pizza_residual", "pizza_residual = sqrt(2)")
        type_in(page, "predict", "def predict(x, m, b)\n    return m * x + b")
        run_all(page)
        expect(cells.nth(cell_of["predict"] + 2)).to_contain_text("NameError")
        expect(cells.nth(cell_of["house_price"])).to_contain_text("✓ Correct.")
        assert passed(folder) == ["change_in_y", "house_price"]  # with nothing saved

        page.get_by_role("radio").first.check()
        expect(page.locator(".jp-Notebook")).to_contain_text(re.compile("Not quite|✓ Yes"))
        for exercise in ("pizza_residual", "predict"):
            type_in(page, exercise, ANSWERS[exercise])
            run_cell(page, cell_of[exercise])

        page.evaluate(TYPE, [cell_of["predict"] + 2, "from helpers import progress\nprogress()"])
        page.evaluate(TYPE, [parcels_cell, "postage"])
        command(page, "notebook:clear-all-cell-outputs")
        command(page, "docmanager:save")
    with lab.notebook(f"{folder.name}/{name}") as page:  # a new kernel
        run_all(page)
        expect(page.locator(".jp-Notebook")).to_contain_text("name 'postage' is not defined")
        run_cell(page, cell_of["predict"] + 2)
        row = page.locator(".jp-Cell").nth(cell_of["predict"] + 2).locator("tr", has_text="01_")
        expect(row).to_contain_text(re.compile(r"3 of 4.*1 optional also passed"))
        command(page, "docmanager:save")
    shutil.unpack_archive(shutil.make_archive(tmp_path / "z", "zip", folder), tmp_path / "sent")
    assert passed(tmp_path / "sent") == [*ANSWERS]
    assert len(work_in(tmp_path / "sent").records().questions) == 1


def test_a_teachers_trial_stays_with_the_teacher(lab):
    teacher, learner = lab.root / "teacher", lab.root / "pupil"
    teacher.mkdir()
    define = "from helpers import check, exercise\n@exercise\ndef area(side=3):\n  return side**2"
    write_notebook(teacher / "homework.ipynb", define, "")

    def answer(page, value, reply=None):
        page.evaluate(TYPE, [1, f'area = {value}\ncheck("area", area)'])
        if reply:
            run_all(page)
            expect(page.locator(".jp-Cell").nth(1)).to_contain_text(reply)
        command(page, "docmanager:save")

    def result():
        record = in_folder(learner)[0]["area"]
        return record.lesson, record.status, record.tries

    with lab.notebook("teacher/homework.ipynb") as page:
        answer(page, 6, "Not yet.")
        answer(page, 9, "✓ Correct.")
        answer(page, "...")
    shutil.copytree(teacher, learner)
    assert result() == ("homework", "not attempted", 0)
    with lab.notebook("pupil/homework.ipynb") as page:
        run_cell(page, 0)
        answer(page, 9, "✓ Correct.")
    assert result() == ("homework", "passed", 1)
