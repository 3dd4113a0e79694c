"""No network, the dark theme, a narrow window, and WCAG 2.1 AA."""

import os

import pytest
from playwright.sync_api import expect

from tests.harness.lab import command, run_all, write_notebook
from tests.harness.scenes import DATA, SCENES

WCAG = {"runOnly": {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]}}
OTHERS = [
    "explore.diagnostics(ols(x, y))",
    "explore.choose()",
    "q = ask('low_r2')\nq.answer = 'There is no relation.'\nq",
    "explore.line(x, y, predict=lambda *_: 1 / 0)",
]


@pytest.mark.parametrize("theme", ["JupyterLab Dark", "JupyterLab Light"])
def test_every_widget_offline_in_a_narrow_window(lab, theme):
    if not os.environ.get("CI"):
        pytest.importorskip("axe_playwright_python", reason="the accessibility group is missing")
    from axe_playwright_python.sync_playwright import Axe

    cells = [DATA.format(rows=6), *SCENES.values(), *OTHERS, "check('mse', lambda y, y_hat: y ^ 2)"]
    write_notebook(lab.root / "all.ipynb", *cells)
    with lab.notebook("all.ipynb", width=900) as page:
        outside = []
        local = (lab.address, "blob:", "data:")
        page.route(lambda url: not url.startswith(local), lambda r: outside.append(r) or r.abort())
        command(page, "apputils:change-theme", theme=theme)
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
        run_all(page)
        explorers = page.locator(".bf-explorer")
        expect(explorers).to_have_count(len(SCENES) + len(OTHERS))
        assert not outside
        assert not any(explorers.evaluate_all("all => all.map(e => e.scrollWidth > e.clientWidth)"))
        widths = page.locator("input[type=range]").evaluate_all(
            "all => all.map(e => e.offsetWidth)"
        )
        assert min(widths) >= 150
        results = Axe().run(page, context=".jp-OutputArea-output", options=WCAG)
        assert results.violations_count == 0, results.generate_report()
