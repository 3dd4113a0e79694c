"""The record, as JupyterLab saves it."""

import nbformat
from playwright.sync_api import expect

from bestfit.records.copies import copy_lessons
from bestfit.records.notebooks import in_folder, where_to_go_on
from tests.harness.lab import command, run_all
from tests.harness.oracles import LESSONS

from .actions import run_cell

TYPE = """([index, text]) =>
    jupyterapp.shell.currentWidget.content.model.cells.get(index).sharedModel.setSource(text)"""


def test_a_wrong_answer_and_then_a_right_one_are_recorded_across_kernels(lab):
    folder, name = lab.root / "a learner [1]", LESSONS[1].name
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
        expect(page.locator(".jp-Cell").nth(index).locator("tr").first).to_contain_text("1 of 5")
    records, damaged = in_folder(folder)
    assert [name for name, record in records.items() if record.tries] == ["change_in_y"]
    assert where_to_go_on(folder, records) == name and not damaged
