"""A class on a real JupyterHub, behind its real proxy."""

import runpy

import nbformat
from playwright.sync_api import expect
from traitlets.config import Config

from tests.harness.hub import CONFIG, INSTALLED, jupyterhub
from tests.harness.lab import command, place, wait_for_kernel

from .actions import eventually, in_kernel, run_cell, shows, type_in
from .conftest import require

FIRST, LATER = "my-lessons/00_start_here.ipynb", "my-lessons/03_how_wrong_is_a_line.ipynb"
CELLS = "jupyterapp.shell.currentWidget.content.model.sharedModel.cells"


def sign_in(browser, hub, learner):
    page = browser.new_page(viewport={"width": 1440, "height": 1000})  # with cookies of its own
    page.set_default_timeout(90_000)
    page.goto(hub.address)
    page.get_by_label("Username").fill(learner)
    page.get_by_label("Password").fill(hub.secret)
    page.get_by_role("button", name="Sign in").click()
    return page


def open_lesson(page):
    wait_for_kernel(page)
    return page.evaluate("() => jupyterapp.shell.currentWidget.context.path")


def write_and_save(page, text):
    page.evaluate(f"text => {CELLS}[0].setSource(text)", text)
    command(page, "docmanager:save")


def drag_the_slope(page, share):
    """Lesson 00's first cell predicts at x = 12."""
    run_cell(page, page.evaluate(f"() => {CELLS}.findIndex(c => c.cell_type === 'code')"))
    explorer = page.locator(".bf-explorer")
    type_in(explorer, "intercept b", 2)
    slider = explorer.get_by_role("slider").first
    slider.hover()
    page.mouse.down()
    page.mouse.move(*place(slider, share, 0.5), steps=10)
    slope = float(slider.input_value())
    shows(explorer, 1, [12, 12 * slope + 2])  # before the button is let go
    page.mouse.up()
    return slope


def test_two_learners_have_their_own_live_lessons_and_keep_them(lab, tmp_path):
    require(INSTALLED, "JupyterHub, or its configurable-http-proxy,")
    learners = ["learner1", "learner2"]
    with jupyterhub(tmp_path, learners) as hub:
        one, two = pages = [sign_in(lab.browser, hub, learner) for learner in learners]
        for learner, page in zip(learners, pages, strict=True):
            assert open_lesson(page) == FIRST
            assert f"/user/{learner}/" in page.url
            here = in_kernel(page, "__import__('os').getcwd()")
            assert here == repr(str(hub.homes / learner / "my-lessons"))
            assert (hub.homes / learner / "my-lessons").stat().st_mode & 0o077 == 0
        assert drag_the_slope(one, 0.2) < drag_the_slope(two, 0.8)

        write_and_save(one, "The first learner's notes")
        command(two, "docmanager:open", path=LATER)
        eventually(two, lambda: open_lesson(two), LATER)
        write_and_save(two, "The second learner's notes")

        assert two.goto(f"{hub.address}/user/learner1/lab/tree/{FIRST}").status == 403
        expect(two.locator(".jp-Notebook")).to_have_count(0)
        for page in pages:
            page.close()

    saved = {path: path.read_bytes() for path in hub.homes.glob("*/my-lessons/*.ipynb")}
    others = nbformat.read(hub.homes / "learner2" / FIRST, 4)
    assert "notes" not in others.cells[0].source
    lost = hub.homes / "learner1" / LATER
    lost.unlink()

    with jupyterhub(tmp_path, learners) as hub:
        one, two = pages = [sign_in(lab.browser, hub, learner) for learner in learners]
        assert open_lesson(two) == LATER  # where they left off
        assert two.evaluate(f"() => {CELLS}[0].getSource()") == "The second learner's notes"
        wait_for_kernel(one)
        command(one, "docmanager:open", path=FIRST)
        eventually(one, lambda: open_lesson(one), FIRST)
        assert one.evaluate(f"() => {CELLS}[0].getSource()") == "The first learner's notes"
        assert {path: path.read_bytes() for path in saved} == saved  # the lost lesson is back too
        for page in pages:
            page.close()


def test_the_recommended_hub_admits_one_group_of_real_accounts_on_loopback():
    c = Config()
    runpy.run_path(str(CONFIG), {"get_config": lambda: c})
    assert (c.JupyterHub.authenticator_class, c.JupyterHub.spawner_class) == ("pam", "localprocess")
    assert c.PAMAuthenticator == {"allowed_groups": {"bestfit"}} and "Authenticator" not in c
    assert c.JupyterHub.bind_url.startswith("http://127.0.0.1:")
