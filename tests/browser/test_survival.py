"""Saving, restarting, rerunning, and a busy kernel."""

import re

import nbformat
from playwright.sync_api import expect

from tests.harness.lab import KERNEL, command, place, run_all, wait_for_kernel
from tests.harness.oracles import LESSONS, NUMBERED

from .actions import in_kernel, run_cell, shows, type_in

COUNT_SENT = f"""() => {{
    window.sent = 0;
    {KERNEL}.anyMessage.connect((_, m) =>
        window.sent += m.direction === 'send' && m.msg.header.msg_type === 'comm_msg');
}}"""


def test_a_saved_lesson_reopens_with_its_pictures_and_the_learners_work(lab):
    lesson = nbformat.read(NUMBERED["01"], 4)
    lesson.cells += nbformat.read(NUMBERED["00b"], 4).cells  # for its `interact` slider
    lesson.cells.append(nbformat.v4.new_code_cell("mine = 6 * 7\nmine"))
    nbformat.write(lesson, lab.root / "saved.ipynb")
    with lab.notebook("saved.ipynb") as page:
        run_all(page)
        expect(page.locator(".widget-interact img")).to_have_count(1)
        command(page, "docmanager:save")
    saved = nbformat.read(lab.root / "saved.ipynb", 4)
    assert [cell.source for cell in saved.cells] == [cell.source for cell in lesson.cells]
    assert saved.cells[-1].outputs[0].data["text/plain"] == "42"
    with lab.notebook("saved.ipynb") as page:
        expect(page.locator(".jp-Notebook")).to_contain_text("Run All Cells to answer")
        expect(page.locator(".jp-OutputArea-output img")).to_have_count(6)
        expect(page.locator(".jp-OutputArea-output img[alt]").first).to_be_visible()
        expect(page.locator(".jp-Notebook")).not_to_contain_text(
            re.compile("model not found|Loading widget")
        )
        run_all(page)
        type_in(page.locator(".bf-explorer").first, "slope m", 0)
        expect(page.locator(".bf-explorer").first).to_contain_text("ŷ = 0·x")


def test_a_plot_is_a_plain_output_with_its_alt_text(scratch, lab):
    alt = 'A "line" <b>from $1 to $2</b>'
    page = scratch(
        "import ipywidgets, matplotlib.pyplot as plt",
        f"plt.plot(x, y)\nshow({alt!r})",
        "@ipywidgets.interact(m=(0, 5))\ndef draw(m=1):\n    plt.plot(m * x)\n    show(f'm={m}')",
    )
    expect(page.get_by_alt_text(alt)).to_be_visible()
    expect(page.locator(".jupyter-widgets").get_by_alt_text(alt)).to_have_count(0)
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_alt_text("m=2")).to_be_visible()
    expect(page.locator(".widget-interact img")).to_have_count(1)
    command(page, "docmanager:save")
    saved = nbformat.read(next(lab.root.glob("test_a_plot_is_*")), 4)
    assert set(saved.cells[2].outputs[0].data) == {"image/png", "text/html", "text/plain"}


def test_a_learners_widget_saved_with_its_state_reopens(lab):
    source = "import ipywidgets\nout = ipywidgets.Output()\nout.append_stdout(str(6 * 7))\nout"
    lesson = nbformat.read(LESSONS[0], 4)
    lesson.cells = [nbformat.v4.new_code_cell(source)]
    nbformat.write(lesson, lab.root / "state.ipynb")
    toggle = "@jupyter-widgets/jupyterlab-manager:saveWidgetState"
    with lab.notebook("state.ipynb") as page:
        command(page, toggle)
        try:
            run_all(page)
            expect(page.locator(".widget-output")).to_contain_text("42")
            command(page, "docmanager:save")
        finally:
            command(page, toggle)
    with lab.notebook("state.ipynb") as page:
        expect(page.locator(".widget-output")).to_contain_text("42")


def test_after_a_restart_every_slider_says_what_to_do(scratch):
    page = scratch(
        "explore.descent(x, y)", "import ipywidgets\nipywidgets.interact(lambda m: m, m=3);"
    )
    page.get_by_role("button", name="Play").click()
    page.evaluate(f"() => {KERNEL}.restart()")
    expect(page.get_by_text("Python has restarted. Choose Run → Run All Cells.")).to_be_visible()
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    notice = "e => getComputedStyle(e, '::before').content"
    assert "Run All Cells" in page.locator(".widget-interact").evaluate(notice)
    wait_for_kernel(page)
    run_all(page)
    page.get_by_role("button", name="Step").click()
    expect(page.locator(".bf-explorer")).to_contain_text("After 1 step:")
    expect(page.locator(".bf-stopped")).to_be_hidden()


def test_fifty_reruns_leave_one_explorer_and_no_timer(scratch):
    page = scratch("import gc, ipywidgets", "explore.descent(x, y)")
    widgets = "len(ipywidgets.widgets.widget._instances)"
    before = in_kernel(page, widgets)
    for turn in range(50):
        if turn % 10 == 9:
            page.get_by_role("button", name="Play").click()
            expect(page.locator(".bf-explorer")).not_to_contain_text("After 0 steps")
        run_cell(page, 2)
    expect(page.locator(".bf-explorer")).to_contain_text("After 0 steps")
    assert in_kernel(page, widgets) == before
    scenes = "(gc.collect(), sum(type(o).__name__ == 'Scene' for o in gc.get_objects()))[1]"
    assert in_kernel(page, scenes) == "1"
    page.evaluate(COUNT_SENT)
    page.wait_for_timeout(500)
    assert page.evaluate("() => sent") == 0
    page.get_by_role("button", name="Step").click()
    expect(page.locator(".bf-explorer")).to_contain_text("After 1 step:")
    assert page.evaluate("() => sent") == 1


def test_a_drag_catches_up_after_a_busy_cell(scratch):
    page = scratch("e = explore.line(x, y)\ne.b = 1\ne", "import time\ntime.sleep(4)")
    explorer = page.locator(".bf-explorer")
    slider = explorer.get_by_role("slider").first
    run_cell(page, 2, wait=False)
    page.evaluate(COUNT_SENT)
    page.mouse.move(*place(slider, 0.1, 0.5))
    page.mouse.down()
    page.mouse.move(*place(slider, 0.8, 0.5), steps=30)
    page.mouse.up()
    final = float(slider.input_value())
    shows(explorer, 0, [final, 1])
    assert float(slider.input_value()) == final == float(in_kernel(page, "e.m"))
    expect(explorer).not_to_contain_text("Waiting for Python")
