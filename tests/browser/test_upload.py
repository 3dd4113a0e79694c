import re
import shutil

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from playwright.sync_api import expect

from tests.harness.lab import command, run_all
from tests.harness.oracles import LESSONS, ROOT

from .actions import MEASURE, eventually, run_cell, shows

INPUTS = ROOT / "tests/inputs"


def upload(page, name, content):
    file = {"name": name, "mimeType": "text/csv", "buffer": content}
    page.locator(".bf-explorer input[type=file]").set_input_files(file)


def own_copy(lab, folder):
    (lab.root / folder).mkdir()
    shutil.copy(LESSONS[-1], lab.root / folder)
    return f"{folder}/{LESSONS[-1].name}"


def tick(chooser, group, name):
    chooser.get_by_role("group", name=group).get_by_label(name, exact=True).check()


def sign(page, name):
    """Type a name into the lesson's cell for it."""
    script = """name => {
        const cells = [...jupyterapp.shell.currentWidget.content.model.cells];
        const cell = cells.map(c => c.sharedModel).find(c => c.getSource().startsWith("my_name"));
        cell.setSource(cell.getSource().replace('""', `"${name}"`));
    }"""
    page.evaluate(script, name)


def saved_report(page, folder):
    """Run the lesson, and give the text of the report that it writes."""
    run_all(page)
    expect(page.locator(".jp-Notebook")).not_to_contain_text("Out of date")
    expect(page.locator(".jp-RenderedText[data-mime-type$=stderr]")).to_have_count(0)
    said = page.locator(".jp-OutputArea-output", has_text="Saved as").text_content()
    report = page.context.browser.new_page()
    report.goto((folder / said.removeprefix("Saved as").strip()).as_uri())
    text = report.locator("body").inner_text()
    report.close()
    return text


def test_a_curve_from_upload_through_its_remedy_to_the_report(lab):
    file = INPUTS / "curved_yield.csv"
    curved = smf.ols("Yield ~ Nitrogen + I(Nitrogen**2) + Rain", pd.read_csv(file)).fit()
    with lab.notebook(own_copy(lab, "curve"), width=1366, height=650) as page:
        run_all(page)
        chooser = page.locator(".bf-explorer").first
        upload(page, file.name, file.read_bytes())
        tick(chooser, "from these (x)", "Rain")
        expect(chooser.locator(".bf-readout")).to_contain_text("Rain")
        eventually(page, lambda: chooser.evaluate(MEASURE)["fits"], True)

        remedy = chooser.get_by_role("button", name=re.compile(r"^(?!Undo).*curve", re.I))
        remedy.dblclick()
        expect(chooser).to_contain_text(f"R² {curved.rsquared:.4f}")
        chooser.get_by_role("button", name="Undo").click()
        expect(chooser).not_to_contain_text("curve=")
        remedy.click()
        expect(chooser).to_contain_text("curve=['Nitrogen']")

        chooser.get_by_text("More choices").click()
        chooser.get_by_role("combobox", name="My aim is").select_option("to explain an effect")
        expect(chooser).to_contain_text("aim='explain'")
        eventually(page, lambda: chooser.evaluate(MEASURE)["fits"], True)
        sign(page, "A student")
        report = saved_report(page, lab.root / "curve")
    peak = -curved.params["Nitrogen"] / (2 * curved.params["I(Nitrogen ** 2)"])
    for text in ("A student", f"{peak:.1f}", f"{curved.rsquared:.3f}", "prediction interval"):
        assert text in report
    assert "smf.ols" in report and "models tried" in report.lower()


def test_a_panel_from_upload_through_clustering_to_the_report(lab):
    file = INPUTS / "panel_dates.csv"
    with lab.notebook(own_copy(lab, "panel"), width=1366, height=650) as page:
        run_all(page)
        chooser = page.locator(".bf-explorer").first
        upload(page, file.name, file.read_bytes())
        tick(chooser, "from these (x)", "Month")
        expect(chooser.locator(".bf-readout")).to_contain_text("Month")
        expect(chooser).to_contain_text("clustered by “Shop”")
        chooser.get_by_text("More choices").click()
        shared = chooser.get_by_role("combobox", name="Related rows share")
        shared.select_option("(nothing: rows are separate)")
        expect(chooser).to_contain_text("cluster=False")
        assert "clustered by “Shop”" not in saved_report(page, lab.root / "panel")
        chooser.get_by_text("More choices").click()
        shared.select_option("Shop")
        expect(chooser).to_contain_text("cluster='Shop'")
        report = saved_report(page, lab.root / "panel")
    rows = pd.read_csv(file, parse_dates=["Month"])
    rows["days"] = (rows.Month - rows.Month.min()).dt.days
    by_shop = {"cov_type": "cluster", "cov_kwds": {"groups": rows.Shop}, "use_t": True}
    fit = smf.ols("Sales ~ days + Rent", rows).fit(**by_shop)
    rent = re.search(r"“Rent” is 1 higher.*?interval.*?(−?[\d.]+) to (−?[\d.]*\d)", report)
    interval = [float(end.replace("−", "-")) for end in rent.groups()]
    # A correction for having few shops may widen statsmodels' interval, and never narrows it.
    low, high = fit.conf_int().loc["Rent"]
    assert 1.5 * low < interval[0] < low + 0.01 and high - 0.01 < interval[1] < 1.5 * high
    assert "clustered by “Shop”" in report


def test_the_flats_from_upload_to_report_through_a_restart(lab):
    lesson, flats = own_copy(lab, "flats"), next(ROOT.glob("tests/**/flats.xlsx"))
    with lab.notebook(lesson) as page:
        run_all(page)
        chooser, notebook = page.locator(".bf-explorer").first, page.locator(".jp-Notebook")
        upload(page, "flats.xlsx", flats.read_bytes())
        for name in ("Rooms", "Balcony", "District"):
            chooser.get_by_role("checkbox", name=name).check()
            expect(chooser.locator(".bf-readout")).to_contain_text(f"·{name}")
        expect(chooser).to_contain_text("with R² 0.9836")
        expect(notebook).to_contain_text("Out of date")
        expect(notebook).not_to_contain_text("is on average 111.5")
        command(page, "docmanager:save")
    saved = (lab.root / lesson).read_text(encoding="utf-8")
    assert "in flats.xlsx" in saved and "house_sales" not in saved

    with lab.notebook(lesson) as page:
        run_all(page)
        notebook = page.locator(".jp-Notebook")
        expect(notebook).to_contain_text("“Rent” is on average 42.18 higher")
        expect(notebook).to_contain_text("Saved as report.html")
        expect(notebook).not_to_contain_text("Out of date")
        report = page.context.browser.new_page()
        report.goto((lab.root / "flats/report.html").as_uri())
        expect(report.locator("main")).to_contain_text("57 rows are used")
        assert all(report.locator("img").evaluate_all("all => all.map(i => i.naturalWidth)"))
        report.close()

    (lab.root / "flats/uploads/flats.xlsx").unlink()
    with lab.notebook(lesson) as page:
        run_all(page)
        expect(page.locator(".bf-problem").first).to_contain_text("no file 'uploads/flats.xlsx'")
        expect(page.locator(".jp-Notebook")).not_to_contain_text("house_sales")


def test_a_file_corrected_on_disk_is_read_again(lab, scratch):
    (lab.root / "mend.csv").write_text("a,b\n1,2\n2,4\n3,60\n4,8\n")
    page = scratch("c = explore.choose('mend.csv')\nc", "c.study().reading()")
    (lab.root / "mend.csv").write_text("a,b\n1,2\n2,4\n3,6\n4,8\n")
    run_cell(page, 2)
    expect(page.locator(".bf-explorer")).to_contain_text("ŷ = 2·a + 0")
    expect(page.locator(".jp-Notebook")).to_contain_text("is on average 2 higher")


def test_an_upload_is_fitted_and_survives_run_all(lab):
    rows = ["Menu 2026", "", "<b>$x$</b>;note;Preis €", "6;a;7,00 €", "8;b;9,00 €", "9;c;"]
    rows += ["10;d;13,00 €", "14;e;17,50 €", "18;f;18,00 €"]
    with lab.notebook(own_copy(lab, "menu")) as page:
        run_all(page)
        chooser = page.locator(".bf-explorer").first
        upload(page, "menü.csv", "\r\n".join(rows).encode("cp1252"))
        expect(chooser).to_contain_text("ŷ = 0.976293·<b>$x$</b> + 1.96552, with R² 0.9100")
        expect(chooser).to_contain_text("1 left out for a missing value: row 6")

        chooser.get_by_role("checkbox", name="note").check()
        expect(chooser.locator(".bf-problem")).to_contain_text("names or ids")
        chooser.get_by_role("checkbox", name="note").uncheck()
        expect(chooser.locator(".bf-problem")).to_be_empty()

        run_all(page)
        notebook = page.locator(".jp-Notebook")
        expect(notebook).to_contain_text("“<b>$x$</b>” is 1 higher, “Preis €” is on average 0.9763")
        expect(notebook).to_contain_text("read_table('uploads/menü.csv')")
        expect(notebook.get_by_alt_text("Preis € against <b>$x$</b>")).to_be_visible()
        expect(page.locator(".jp-OutputArea-output mjx-container")).to_have_count(0)


def test_an_upload_larger_than_one_message(scratch):
    x = np.arange(900_000)
    y = 3 * x + (x % 7) * 1000
    content = "a,b\n" + "".join(f"{a},{b}\n" for a, b in zip(x, y, strict=True))
    assert len(content) > 11e6
    page = scratch("explore.choose()")
    upload(page, "large.csv", content.encode())
    expect(page.locator(".bf-explorer")).to_contain_text("All 900,000 rows are used")
    shows(page.locator(".bf-explorer"), 2, [*np.polyfit(x, y, 1), np.corrcoef(x, y)[0, 1] ** 2])
